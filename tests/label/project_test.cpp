// A project's log, and what becomes of the labels when the user's file changes.

#include "core/label/project.h"

#include <gmock/gmock.h>

#include "core/io/input.h"
#include "core/label/breakdown.h"
#include "core/label/hand_back.h"
#include "core/label/project_data.h"
#include "tests/data/archives.h"
#include "tests/support/files.h"
#include "tests/support/refusal.h"

namespace attune {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Names = std::vector<std::string>;

Names labelsOfRows(const LabelProject& project) {
  Names labels;
  for (const auto& row : project.rows()->rows) {
    const auto status = project.statusOf(row.text);
    labels.push_back(status.labels ? joinedName(*status.labels, project.book().classNames()) : "");
  }
  return labels;
}

class Projects : public testing::Test {
 protected:
  LabelProject make(const std::string& name, const std::string& bytes) {
    LabelProject::create(path, {.files = {folder.write(name, bytes)}});
    return reopen();
  }
  LabelProject reopen() const { return {path, LabelLog::Access::Write}; }
  static void give(LabelProject& project, std::size_t row, const std::string& label) {
    project.record({project.labelEvent({&project.rows()->rows[row].text, 1}, Names{label})});
  }

  test::TempFolder folder;
  std::filesystem::path path = folder / "project";
};

TEST(StoredProjects, OfVersion1Open) {
  const LabelProject project(test::sourceFile("tests/label/formats/project-1"),
                             LabelLog::Access::Read);
  EXPECT_THAT(labelsOfRows(project), ElementsAre("quality", "delivery", ""));
  EXPECT_TRUE(project.statusOf(1).check && project.statusOf(1).passed);
  EXPECT_EQ(project.book().classes()[1].description, "late or lost");
  EXPECT_TRUE(project.warnings().empty());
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
  EXPECT_THAT(labelsOfRows(reopen()), ElementsAre("new", "refund", "account", "post"));
  folder.write("a.csv", "label,text\nhacked,my password is locked\n");
  auto project = reopen();
  project.addFile(folder.write("b.csv", "id,text\n1,I want my money back\n2,hello\n"), {});
  EXPECT_THAT(labelsOfRows(project), ElementsAre("hacked", "refund", ""));
}

TEST_F(Projects, KeepAMendedLabelWhileAFileIsAwayAndFollowItsNewName) {
  {
    auto project = make("a.csv", "text,label\nit came late,price\nfine,other\n");
    project.addFile(folder.write("b.csv", "text,label\nit came late,post\nonly here,post\n"), {});
    give(project, 0, "quality");
  }
  rename(folder / "b.csv", folder / "c.csv");
  reopen().addFile(folder / "c.csv", {});
  folder.write("a.csv", "text\nit came late\nfine\n");
  const auto project = reopen();
  EXPECT_THAT(labelsOfRows(project), ElementsAre("quality", "other", "quality", "post"));
  EXPECT_TRUE(project.warnings().empty());
}

TEST_F(Projects, TrainOnLabelsThatWereTypedIntoTheFileSince) {
  make("a.csv", "text,label\none,a\ntwo,b\nthree,\n");
  folder.write("a.csv", "text,label\none,a\ntwo,b\nthree,typed\n");
  EXPECT_THAT(test::contentsOf(withProjectsAsFiles({.train = {path}}).train.at(0)),
              HasSubstr("typed"));
}

TEST_F(Projects, MergeClassesAndUndoOneStepAtATime) {
  auto project = make("a.txt", "one\ntwo\nthree\n");
  for (std::size_t row = 0; const auto* label : {"a", "b", "c"}) give(project, row++, label);
  project.record({{.kind = LabelEvent::Kind::Rename, .name = "a", .other = "C"}});
  EXPECT_THAT(labelsOfRows(project), ElementsAre("c", "b", "c"));
  project.record({{.kind = LabelEvent::Kind::Undo}, {.kind = LabelEvent::Kind::Undo}});
  EXPECT_THAT(labelsOfRows(project), ElementsAre("a", "b", ""));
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
  for (const auto& part : breakDown(*project.rows(), "When")) values.push_back(part.value);
  EXPECT_THAT(values, ElementsAre("", "2025-01", "2025-02"));
  project.addFile(folder.write("b.csv", "day,text\n1/2/2025,other words\n"), {});
  EXPECT_THAT(test::refusalOf([&] { breakDown(*project.rows(), "day"); }),
              HasSubstr("its day or with its month"));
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
  EXPECT_THAT(unzip(copy, "xl/one.xml", kMegabyte, {}).value(), HasSubstr(R"(ref="A1:D2")"));
  EXPECT_THAT(test::refusalOf([&] { handBack(folder / "a.xlsx", project.labelling(), {}); }),
              HasSubstr("is an input"));
}

}  // namespace
}  // namespace attune
