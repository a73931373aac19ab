// A project's log, and what becomes of the labels when the user's file changes.

#include "core/io/input.h"
#include "core/label/breakdown.h"
#include "core/label/estimates.h"
#include "core/label/hand_back.h"
#include "core/label/project_data.h"
#include "core/label/shares.h"
#include "tests/data/archives.h"
#include "tests/label/projects.h"
#include "tests/support/size_limit.h"

namespace attune {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(StoredProjects, OfVersion1Open) {
  const LabelProject project(test::sourceFile("tests/label/formats/project-1"),
                             LabelLog::Access::Read);
  EXPECT_THAT(labelsOfRows(project), ElementsAre("quality", "delivery", ""));
  EXPECT_TRUE(project.labelling().statuses[1].check && project.labelling().statuses[1].passed);
  EXPECT_EQ(project.book().classes()[1].description, "late or lost");
  EXPECT_THAT(project.labelling().editedRows(), ElementsAre(1));
}

TEST(StoredProjects, OfVersion2Open) {
  const LabelProject project(test::sourceFile("tests/label/formats/project-2/project"),
                             LabelLog::Access::Read);
  EXPECT_THAT(labelsOfRows(project), ElementsAre("delivery", "tie", "price", "price", "?", ""));
  EXPECT_EQ(project.labelling().verdicts[0]->coders(), "Ann; me");
  EXPECT_EQ(project.book().classes()[0].description, "late or lost");
  EXPECT_EQ(project.book().redoable()->inWords().text(), R"(the label "price" (rows: 1))");
  EXPECT_TRUE(project.warnings().empty());
}

TEST_F(Projects, OfVersion1FollowTheirCellsOnceUpgraded) {
  copy(test::sourceFile("tests/label/formats/project-0.2"), folder.path(),
       std::filesystem::copy_options::recursive);
  auto expected = labelsOfRows(reopen());
  EXPECT_THAT(test::contentsOf(path / kLabelLogName), HasSubstr(R"("version":2,)"));
  auto texts = test::contentsOf(folder / "texts.csv");
  texts.replace(texts.find("Nothing,price"), 13, "Nothing,");
  folder.write("texts.csv", texts);
  expected.at(54) = "delivery";  // as the other blank copy has had since version 1
  EXPECT_EQ(labelsOfRows(reopen()), expected);
}

TEST_F(Projects, KeepLabelsThroughSortingEditingAndNewRows) {
  {
    auto project = make("a.csv",
                        "text,label\nthe parcel never came at all,\nmy password is locked,login\nI "
                        "want my money back,\nI WANT my money  back,\n");
    give(project, 0, "post");
    give(project, 1, "account");
    give(project, 2, "refund");
    EXPECT_THAT(labelsOfRows(project), ElementsAre("post", "account", "refund", "refund"));
    EXPECT_THAT(test::refusalOf([&] { reopen(); }), HasSubstr("another window"));
  }
  folder.write("a.csv",
               "label,text\nnew,something else\n,I want my money back\nlogin,my password is "
               "locked\n,the parcel never arrived at all\n");
  auto project = reopen();
  EXPECT_THAT(labelsOfRows(project), ElementsAre("new", "refund", "account", "post"));
  EXPECT_THAT(project.labelling().editedRows(), ElementsAre(3));
  EXPECT_THAT(project.warnings().at(0).text(), HasSubstr("edited"));
  give(project, 3, "post");
  EXPECT_TRUE(project.warnings().empty());
}

TEST_F(Projects, AskAgainWhenAMendedCellChanges) {
  {
    auto project = make("a.csv", "text,label\nmy password is locked,login\nfine,other\n");
    give(project, 0, "account");
  }
  folder.write("a.csv", "text,label\nmy password is locked,hacked\nfine,\n");
  const auto project = reopen();
  EXPECT_THAT(labelsOfRows(project), ElementsAre("account", ""));
  EXPECT_THAT(project.labelling().disputedRows(), ElementsAre(0));
}

TEST_F(Projects, GiveEachCopyItsOwnLabelAndAKeyOnlyToThoseWithout) {
  auto project = make("a.csv", "text,label\nNothing,pos\nNothing,neg\nNothing,\nnothing,\n");
  EXPECT_THAT(labelsOfRows(project), ElementsAre("pos", "neg", "", ""));
  give(project, 2, "none");
  project.record({{Change::Kind::Rename, "pos", "good"}});
  EXPECT_THAT(labelsOfRows(project), ElementsAre("good", "neg", "none", "none"));
}

TEST_F(Projects, CountEachCopyUnderItsOwnLabel) {
  std::string lines = "text,label\nNothing,neg\n";
  for (int copy = 0; copy < 9; ++copy) lines += "Nothing,pos\n";
  const auto project = make("a.csv", lines);
  const Suggestions none;
  const auto shares = overallShares(project.labelling(), none);
  EXPECT_DOUBLE_EQ(shares.ofClass.at(project.book().findClass("pos").value()).low, 0.9);
}

TEST_F(Projects, KeepTwoClassesSwappedWhateverTheCellsSay) {
  {
    auto project = make("a.csv", "text,label\nfriendly staff,bad\ncold soup,good\n");
    for (const auto& [from, to] : {std::pair("bad", "other"), {"good", "bad"}, {"other", "good"}})
      project.record({{Change::Kind::Rename, from, to}});
  }
  EXPECT_THAT(labelsOfRows(reopen()), ElementsAre("good", "bad"));
}

TEST_F(Projects, KnowRowsByTheirIdsUnlessThoseStartAgain) {
  {
    auto project =
        make("a.csv", "id,text\n1,I would recommend this shop\n2,late\n3,too dear\n4,broke\n");
    for (std::size_t row = 0; const auto* label : {"good", "post", "price", "quality"})
      give(project, row++, label);
  }
  folder.write(
      "a.csv",
      "id,text\n4,broke\n3,too dear\n2,it never came\n9,I would never recommend this shop\n");
  EXPECT_THAT(labelsOfRows(reopen()), ElementsAre("quality", "price", "post", ""));
  folder.write("a.csv", "id,text\n1,broke\n2,too dear\n3,it never came\n");
  EXPECT_THAT(labelsOfRows(reopen()), ElementsAre("quality", "price", "post"));
  folder.write("a.csv", "id,text\n1,another\n2,month\n3,entirely\n");
  EXPECT_THAT(labelsOfRows(reopen()), ElementsAre("", "", ""));
}

TEST_F(Projects, GiveNoLabelToAnotherRowThatTookOverItsId) {
  const std::string start = "id,text\n1,slow\n2,rude\n3,cold\n";
  {
    auto project = make("a.csv", start + "4,too dear\n5,stale\n6,broke\n");
    give(project, 3, "price");
    give(project, 5, "quality");
  }
  folder.write("a.csv", start + "4,stale\n5,broke\n");
  EXPECT_THAT(labelsOfRows(reopen()), ElementsAre("", "", "", "", "quality"));
  folder.write("a.csv", "id,text\n5,another\n6,month\n7,entirely\n");
  EXPECT_THAT(labelsOfRows(reopen()), ElementsAre("", "", ""));
}

TEST_F(Projects, KeepAMendedLabelWhileAFileIsAwayAndFollowItsNewName) {
  {
    auto project = make("a.csv", "text,label\nit came late,price\nfine,other\n");
    add(project, folder.write("b.csv", "text,label\nit came late,post\nonly here,post\n"));
    give(project, 0, "quality");
  }
  rename(folder / "b.csv", folder / "c.csv");
  {
    auto project = reopen();
    add(project, folder / "c.csv");
  }
  folder.write("a.csv", "text\nit came late\nfine\n");
  const auto project = reopen();
  EXPECT_THAT(labelsOfRows(project), ElementsAre("quality", "other", "post", "post"));
  EXPECT_TRUE(project.warnings().empty());
}

TEST_F(Projects, TrainOnLabelsThatWereTypedIntoTheFileSince) {
  make("a.csv", "text,label\none,a\ntwo,b\nthree,\n");
  folder.write("a.csv", "text,label\none,a\ntwo,b\nthree,typed\n");
  EXPECT_THAT(test::contentsOf(withProjectsAsFiles({.train = {path}}).train.at(0)),
              HasSubstr("typed"));
}

TEST_F(Projects, SayWhatUndoAndRedoDoAndFreeAnOldName) {
  auto project = make("a.txt", "one\ntwo\nthree\n");
  for (std::size_t row = 0; const auto* label : {"a", "b", "c"}) give(project, row++, label);
  project.record({{Change::Kind::Rename, "a", "C"}, {Change::Kind::Rename, "b", "c"}});
  give(project, 1, "a");
  EXPECT_THAT(labelsOfRows(project), ElementsAre("c", "a", "c"));
  EXPECT_EQ(project.undo()->text(), R"(Took back the label "a" (rows: 1).)");
  EXPECT_EQ(project.undo()->text(), R"(Took back the change of "a", "b" to "c".)");
  EXPECT_THAT(labelsOfRows(project), ElementsAre("a", "b", "c"));
  EXPECT_THAT(project.redo()->text(), testing::StartsWith("Restored the change"));
  give(project, 0, "d");
  EXPECT_FALSE(project.redo());
}

TEST_F(Projects, TakeOneExampleOfEachClassButNoColumnOfIds) {
  std::string examples = "text,label\n";
  std::string numbers = examples;
  for (char letter = 'a'; letter < 'n'; ++letter) {
    examples += std::string("a text of kind ") + letter + ",kind " + letter + '\n';
    numbers += std::string("a text of kind ") + letter + ',' + std::to_string(letter) + '\n';
  }
  EXPECT_THAT(test::refusalOf([&] { make("a.csv", numbers); }), HasSubstr("holds ids"));
  EXPECT_EQ(make("a.csv", examples).labelling().counts().labelled, 13U);
}

TEST_F(Projects, RecordNothingOfAnActionThatTheDiskHasNoRoomFor) {
  auto project = make("a.txt", "one\ntwo\nthree\n");
  const auto log = test::contentsOf(path / kLabelLogName);
  {
    const test::FileSizeLimit limit(log.size() + 150);
    EXPECT_THROW(project.answer(std::array{GivenLabels{0, Names{"a"}}, GivenLabels{1, Names{"b"}}}),
                 Error);
  }
  EXPECT_EQ(test::contentsOf(path / kLabelLogName), log);
  give(project, 1, "c");
  EXPECT_THAT(labelsOfRows({path, LabelLog::Access::Read}), ElementsAre("", "c", ""));
}

TEST_F(Projects, LoseNoWholeLineWhereverTheLogIsCut) {
  std::vector<std::size_t> lengths;
  {
    auto project = make("a.txt", "one\ntwo\nthree\n");
    for (const std::size_t row : {0, 1}) {
      give(project, row, "a");
      lengths.push_back(file_size(path / kLabelLogName));
    }
  }
  const auto log = test::contentsOf(path / kLabelLogName);
  for (auto length = lengths[0]; length + 1 < lengths[1]; ++length) {
    folder.write("project/labels.jsonl", log.substr(0, length));
    {
      auto project = reopen();
      give(project, 2, "b");
    }
    const auto project = reopen();
    ASSERT_THAT(labelsOfRows(project), ElementsAre("a", "", "b")) << length;
    ASSERT_TRUE(project.warnings().empty());
  }
}

TEST_F(Projects, TakeNoOtherColumnForLabelsAndCountByMonth) {
  auto project =
      make("a.csv", "when,rating,text\n31/1/2025,5,so good\n2/2/25 10:30,1,so bad\n,5,fine\n");
  EXPECT_TRUE(project.book().classes().empty());
  Names values;
  for (const auto& part : breakDown(project.rows(), "When")) values.push_back(part.value);
  EXPECT_THAT(values, ElementsAre("2025-01", "2025-02", ""));
  add(project, folder.write("b.csv", "day,text\n1/2/2025,other words\n"));
  EXPECT_THAT(test::refusalOf([&] { breakDown(project.rows(), "day"); }),
              HasSubstr("its day, its month or its year"));
}

TEST_F(Projects, HandAWorkbookBackWithAllThatItHeld) {
  const std::string cells =
      R"(<x:row r="2" ht="30"><x:c r="A2" t="inlineStr"><x:is><x:t>late &amp; cold&#13;</x:t></x:is></x:c><x:c r="B2" s="1"><x:f>1+2</x:f><x:v>3</x:v></x:c>)";
  const test::Members members{
      {"[Content_Types].xml",
       R"(<Types><Override ContentType="spreadsheetml.sheet.main+xml"/></Types>)"},
      {"_rels/.rels", R"(<R><R Id="r" Type="/officeDocument" Target="xl/workbook.xml"/></R>)"},
      {"xl/workbook.xml", R"(<workbook><sheets><sheet name="Rows" id="r1"/></sheets></workbook>)"},
      {"xl/_rels/workbook.xml.rels", R"(<R><R Id="r1" Type="/worksheet" Target="one.xml"/></R>)"},
      {"xl/media/picture.png", "not XML"},
      {"xl/one.xml",
       R"(<x:worksheet><x:sheetData><x:row r="1"><x:c t="inlineStr"><x:is><x:t>text</x:t></x:is></x:c></x:row>)" +
           cells +
           R"(<x:c r="D2" s="2"/><x:c r="F2" s="2"/></x:row></x:sheetData><x:autoFilter ref="A1:B2"/></x:worksheet>)"}};
  auto project = make("a.xlsx", test::pack(members));
  give(project, 0, "=<post>");
  handBack(folder / "back.xlsx", project.labelling(), {});
  const auto copy = test::contentsOf(folder / "back.xlsx");
  EXPECT_EQ(unzip(copy, "xl/media/picture.png", kMegabyte, {}), "not XML");
  EXPECT_THAT(
      unzip(copy, "xl/one.xml", kMegabyte, {}).value(),
      HasSubstr(
          cells +
          R"(<x:c r="C2" s="0" t="inlineStr"><x:is><x:t xml:space="preserve">=&#60;post&#62;</x:t></x:is></x:c><x:c r="D2" s="0" t="inlineStr">)"));
  EXPECT_THAT(unzip(copy, "xl/one.xml", kMegabyte, {}).value(), HasSubstr(R"(ref="A1:G2")"));
  EXPECT_THAT(test::refusalOf([&] { handBack(folder / "a.xlsx", project.labelling(), {}); }),
              HasSubstr("is an input"));
}

}  // namespace
}  // namespace attune
