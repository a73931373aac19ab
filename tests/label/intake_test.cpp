// Files that are added, removed, or that come back with labels.

#include "core/io/input.h"
#include "core/label/hand_back.h"
#include "core/output/paper_table.h"
#include "tests/cli/program.h"
#include "tests/label/projects.h"

namespace attune {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Projects, AddOnlyTheNewRowsOfACumulativeFile) {
  for (const std::string column : {"id", "region"}) {
    path = folder / column;
    const auto january = column + ",text,label\n1,late again,post\n2,fine,\n3,too dear,\n";
    auto project = make("jan.csv", january);
    give(project, 0, "delivery");
    give(project, 2, "price", "Ann");
    const auto intake = add(project, folder.write("feb.csv", january + "4,fine,good\n5,broke,\n"));
    EXPECT_EQ(intake.summary.at(0).text(),
              "feb.csv: new rows: 2. Known rows, which are not added again: 3. Labels: 2.");
    EXPECT_THAT(labelsOfRows(project), ElementsAre("delivery", "", "price", "good", ""));
    EXPECT_TRUE(project.labelling().disputedRows().empty());
    remove(project, "jan.csv");
    EXPECT_THAT(labelsOfRows(project), ElementsAre("delivery", "", "price", "good", ""));
    project.undo();
    EXPECT_EQ(project.undo()->text(), R"(Took back the adding of "feb.csv".)");
    EXPECT_THAT(labelsOfRows(project), ElementsAre("delivery", "", "price"));
  }
}

TEST_F(Projects, TakeAMonthThatCountsFromOneAgainAsNewRows) {
  auto project = make("jan.csv", "id,text\n1,fine\n2,fine\n3,too dear\n4,it broke\n");
  give(project, 0, "good");
  EXPECT_EQ(add(project,
                folder.write("feb.csv", "id,text,label\n1,fine,bad\n2,late,\n3,fine,\n4,rude,\n"))
                .newRows,
            4U);
  EXPECT_THAT(labelsOfRows(project), ElementsAre("good", "good", "", "", "bad", "", "good", ""));
}

TEST_F(Projects, TakeNoShortAnswerForAKnownRowBecauseItsIdRecursByChance) {
  const std::string january = "id,text\n1,fine\n2,too dear\n3,it broke\n";
  const std::string february = "1,fine\n2,late\n3,rude\n";
  auto project = make("jan.csv", january);
  EXPECT_EQ(add(project, folder.write("feb.csv", "id,text\n" + february)).newRows, 3U);
  project.undo();
  EXPECT_EQ(add(project, folder.write("both.csv", january + february)).newRows, 3U);
}

TEST_F(Projects, TakeAColleaguesCopyAsAnswersAndUndoItWhole) {
  auto project = make("a.csv", "id,text\n1,late\n2,dear\n3,broke\n");
  give(project, 0, "post");
  give(project, 1, "price");
  const auto copy =
      folder.write("Ann.csv", "text,id,label\nbroke,3,quality\ndear,2,post\nlate,1,post\n");
  const auto intake = add(project, copy);
  EXPECT_EQ(intake.disputes, 1U);
  EXPECT_THAT(labelsOfRows(project), ElementsAre("post", "tie", "quality"));
  EXPECT_EQ(project.labelling().verdicts[0]->coders(), "Ann; me");
  EXPECT_EQ(import(project, copy).recorded, 0U);
  EXPECT_THAT(test::refusalOf(
                  [&] { import(project, folder.write("other/Ann.csv", test::contentsOf(copy))); }),
              HasSubstr("whose these are"));
  import(project, folder.write("Ann.csv", "text,id,label\nbroke,3,\ndear,2,post\n"));
  EXPECT_THAT(labelsOfRows(project), ElementsAre("post", "tie", ""));
  remove(project, "Ann.csv");
  EXPECT_THAT(labelsOfRows(project), ElementsAre("post", "price", ""));
  for (int step = 0; step < 2; ++step) project.undo();
  EXPECT_EQ(project.undo()->text(), R"(Took back the import of "Ann.csv".)");
  EXPECT_THAT(labelsOfRows(project), ElementsAre("post", "price", ""));
}

TEST_F(Projects, TakeAQuestionMarkAmongLabelsAsUnsure) {
  auto project = make("a.csv", "id,text\n1,late\n2,dear\n", {.target = kMultiple});
  import(project, folder.write("Ann.csv", "id,text,label\n1,late,post; ?\n2,dear,post; price\n"));
  EXPECT_THAT(labelsOfRows(project), ElementsAre("?", "post; price"));
  EXPECT_THAT(project.labelling().classes, ElementsAre("post", "price"));
}

TEST_F(Projects, JoinASecondSheetOfTheSameWorkbook) {
  const std::vector<PaperTable::Row> header{{{"day"}, {"text"}}};
  const std::array tables{
      PaperTable{"Jan", "", header, {{{"2025-01-01"}, {"it came late"}}, {{""}, {"far too dear"}}}},
      PaperTable{"Feb",
                 "",
                 header,
                 {{{"2025-02-01 12:00:00"}, {"the lid broke"}}, {{"2025-02-30"}, {"rude staff"}}}}};
  writeTablesWorkbook(folder / "m.xlsx", tables);
  LabelProject::create(path, {.files = {folder / "m.xlsx"}, .options = {.sheet = "Jan"}});
  auto project = reopen();
  add(project, folder / "m.xlsx", {.sheet = "Feb"});
  EXPECT_EQ(project.rows().present, 4U);
  handBack(folder / "joined.xlsx", project.labelling(), {});
  EXPECT_THAT(
      *unzip(test::contentsOf(folder / "joined.xlsx"), "xl/worksheets/sheet1.xml", kMegabyte, {}),
      testing::AllOf(HasSubstr(R"(s="4"><v>45658</v>)"), HasSubstr(R"(s="5"><v>45689.5</v>)"),
                     HasSubstr(">2025-02-30<")));
  EXPECT_THAT(test::refusalOf([&] { remove(project, "m.xlsx"); }), HasSubstr("m.xlsx:Feb"));
  remove(project, "m.xlsx:Jan");
  EXPECT_THAT(project.rows().texts, ElementsAre("the lid broke", "rude staff"));
}

TEST_F(Projects, RefuseAFileThatTakesThemPastTheLimitOfRows) {
  auto project = make("a.csv", "id,text\n1,late\n2,dear\n");
  std::string lines = "id,text\n";
  for (std::size_t row = 1; row < kMostProjectRows; ++row) lines += std::to_string(row) + ",same\n";
  EXPECT_THAT(test::refusalOf([&] { add(project, folder.write("b.csv", lines)); }),
              HasSubstr("at most"));
  const LabelProject again(path, LabelLog::Access::Read);
  EXPECT_EQ(again.rows().present, 2U);
  EXPECT_TRUE(again.warnings().empty());
}

TEST_F(Projects, BecomeAsPrivateAsTheirMostPrivateFile) {
  using std::filesystem::perms;
  permissions(folder.path(), perms::all);
  auto project = make("a.csv", "id,text\n1,late\n2,dear\n");
  const auto secret = folder.write("b.csv", "id,text,label\n1,a diagnosis,health\n");
  permissions(path / kLabelLogName, perms::owner_write | perms::owner_read | perms::others_read);
  permissions(secret, perms::owner_read);
  add(project, secret);
  EXPECT_EQ(status(path / kLabelLogName).permissions(), perms::owner_read | perms::owner_write);
}

// Writes the project's export, with the first `from` in it changed.
std::filesystem::path mendedExport(const LabelProject& project, const test::TempFolder& folder,
                                   const std::string& from, const std::string& to) {
  handBack(folder / "out.csv", project.labelling(), {});
  auto lines = test::contentsOf(folder / "out.csv");
  return folder.write("mended.csv", lines.replace(lines.find(from), from.size(), to));
}

TEST_F(Projects, LetAnExportSettleATieInTheOwnersFavour) {
  auto project = make("a.csv", "id,text\n1,late\n2,dear\n");
  give(project, 0, "post");
  give(project, 0, "price", "Ann");
  const auto file = mendedExport(project, folder, "late,", "late,post");
  EXPECT_EQ(import(project, file).recorded, 1U);
  EXPECT_THAT(labelsOfRows(project), ElementsAre("post", ""));
  EXPECT_EQ(import(project, file).recorded, 0U);
}

TEST_F(Projects, FollowAMendedCellThatIsChangedBack) {
  auto project = make("a.csv", "id,text\n1,late\n2,dear\n");
  give(project, 0, "post");
  import(project, mendedExport(project, folder, "late,post", "late,price"));
  EXPECT_THAT(labelsOfRows(project), ElementsAre("price", ""));
  import(project, folder.write("mended.csv", test::contentsOf(folder / "out.csv")));
  EXPECT_THAT(labelsOfRows(project), ElementsAre("post", ""));
}

TEST_F(Projects, KeepTheLabelsOfAMendedRowsCopies) {
  auto project = make("a.csv", "id,text\n1,fine\n2,fine\n3,fine\n");
  give(project, 0, "good");
  import(project, mendedExport(project, folder, "1,fine,good", "1,fine,bad"));
  EXPECT_THAT(labelsOfRows(project), ElementsAre("bad", "good", "good"));
}

TEST_F(Projects, GiveBackTheKeysThatARemovedImportReplaced) {
  auto project = make("a.csv", "id,text\n1,late\n2,dear\n");
  give(project, 0, "post");
  import(project, mendedExport(project, folder, "late,post", "late,price"));
  remove(project, "mended.csv");
  EXPECT_THAT(labelsOfRows(project), ElementsAre("post", ""));
  project.undo();
  EXPECT_THAT(labelsOfRows(project), ElementsAre("price", ""));
}

TEST_F(Projects, KnowTheirOwnExport) {
  auto project = make("a.csv", "id,text\n1,late\n2,dear\n3,slow\n4,costly\n5,broke\n6,fine\n");
  give(project, 0, "post");
  give(project, 1, "price");
  give(project, 5, "price");
  Suggestions guesses{.classes = 2};
  for (int text = 0; text < 6; ++text)
    guesses.probabilities.insert(guesses.probabilities.end(), {0.75F, 0.25F});
  handBack(folder / "out.csv", project.labelling(), guesses);
  EXPECT_EQ(test::rowsOfCsv(folder / "out.csv").at(2).at("label_confidence"), "0.75");
  auto mended = test::contentsOf(folder / "out.csv");
  for (const auto& [from, to] : {std::pair<std::string, std::string>("costly,post", "costly,price"),
                                 {"broke,post,model", "broke,post,person"},
                                 {"fine,price", "fine,"}})
    mended.replace(mended.find(from), from.size(), to);
  const auto file = folder.write("mended.csv", mended);

  give(project, 0, "late");  // since the export, which must not take that back
  EXPECT_EQ(add(project, file).recorded, 2U);
  EXPECT_THAT(labelsOfRows(project), ElementsAre("late", "price", "", "price", "post", ""));
  path = folder / "another";
  EXPECT_THAT(labelsOfRows(make("mended.csv", mended)),
              ElementsAre("post", "price", "", "price", "post", ""));

  const auto old = folder.write(
      "old.csv", "id,text,final_label,label_source\n2,dear,price,person\n3,slow,price,model\n");
  EXPECT_EQ(import(project, old).recorded, 0U);
  EXPECT_THAT(test::refusalOf([&] {
                import(project, folder.write("bare.csv", "id,text,final_label\n3,slow,post\n"));
              }),
              HasSubstr("cannot be told from labels"));
}

}  // namespace
}  // namespace attune
