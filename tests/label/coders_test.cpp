// Several coders: their sheets, their disputes, and how far they agree.

#include <fmt/format.h>

#include <random>
#include <set>

#include "core/io/input.h"
#include "core/label/agreement.h"
#include "core/label/colleague_sheet.h"
#include "core/label/next_rows.h"
#include "core/label/project_data.h"
#include "core/label/shares.h"
#include "tests/label/projects.h"

namespace attune {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Coders : public Projects {
 protected:
  LabelProject makeRows(int count, const ReadOptions& options = {}) {
    std::string lines = "id,text,secret\n";
    for (int row = 1; row <= count; ++row) lines += fmt::format("{0},message {0},hidden\n", row);
    return make("a.csv", lines, options);
  }

  SourceFile send(LabelProject& project, const std::string& name, const SheetRequest& request) {
    auto draft = project.draft();
    writeColleagueSheet(folder / name, draft, request);
    project.commit(std::move(draft));
    return readSourceFile(folder / name,
                          {.options = {.textColumns = {"text"}, .labelColumn = "label"}}, kSingle,
                          {}, {});
  }

  // The sheet as CSV, upside down, and with this label everywhere.
  std::filesystem::path filled(const SourceFile& sheet, const std::string& label) {
    std::string lines;
    for (const auto& line : sheet.lines)
      lines.insert(0, fmt::format("{},{},{}\n", label, line.text, line.rowId));
    return folder.write("back.csv", "label,text,attune_row\n" + lines);
  }
};

// The example is from Krippendorff's "Computing Krippendorff's Alpha-Reliability" (2011). The
// figures are those of scikit-learn and of PyPI's krippendorff.
TEST_F(Coders, AgreeAsTheReferenceProgramsSay) {
  auto project = makeRows(12);
  for (char coder = 'A'; const std::string answers :
                         {"123321412---", "1233224125-3", "-3332342251-", "12332441251-"}) {
    for (std::size_t row = 0; row < answers.size(); ++row) {
      if (answers[row] != '-') give(project, row, {answers[row]}, {coder});
    }
    ++coder;
  }
  const auto disputes = project.labelling().disputedRows();
  EXPECT_THAT(disputes, ElementsAre(1, 5, 7));
  for (const auto row : disputes) give(project, row, "5", kOwner, true);  // which changes no figure
  const auto agreement = measureAgreement(project.labelling());
  EXPECT_EQ(agreement.disputes, 0U);
  EXPECT_NEAR(agreement.all.overall.alpha->value, 0.743421052631579, 1e-12);
  EXPECT_NEAR(agreement.all.ofClass[1].alpha->value, 2.0 / 3, 1e-12);
  const auto& pair = agreement.pairs.at(3);
  EXPECT_THAT(pair.coders, ElementsAre("B", "C"));
  EXPECT_EQ(pair.overall.rows, 9U);
  EXPECT_NEAR(pair.overall.agreement->value, 2.0 / 3, 1e-12);
  EXPECT_NEAR(pair.overall.kappa->value, 0.5423728813559321, 1e-12);
  EXPECT_NEAR(pair.overall.alpha->value, 0.5565217391304349, 1e-12);
  EXPECT_NEAR(pair.ofClass[1].kappa->value, 0.3076923076923076, 1e-12);
  EXPECT_THAT(agreement.inWords().at(1).text(), HasSubstr("0.74: enough for tentative"));
  EXPECT_EQ(agreement.confusions.at(0).rows, 2U);
}

// Each coder gives the true class, or else with some chance one at random by the classes' shares.
// κ and α are then both the square of the chance of the first.
TEST_F(Coders, GetIntervalsThatHoldTheTruth) {
  const auto project = makeRows(60);
  std::mt19937 random(1);
  const auto anyClass = [&] { return std::array{0, 0, 0, 0, 0, 0, 1, 1, 1, 2}.at(random() % 10); };
  for (const double care : {0.7, 0.97}) {
    std::array<int, 2> held{};
    for (int trial = 0; trial < 300; ++trial) {
      auto labelling = project.labelling();
      for (auto& verdict : labelling.verdicts) {
        std::vector<RowAnswer> answers{{{"Ann"}}, {{"Bo"}}};
        for (const int truth = anyClass(); auto& answer : answers)
          answer.labels = {random() % 1000 < 1000 * care ? truth : anyClass()};
        verdict = std::make_shared<Verdict>(decideAmong(answers, Target()));
      }
      labelling.classes = {"a", "b", "c"};
      const auto figures = measureAgreement(labelling).all.overall;
      for (int i = 0; const auto& estimate : {*figures.kappa, *figures.alpha})
        held.at(i++) += estimate.low <= care * care && care * care <= estimate.high ? 1 : 0;
    }
    EXPECT_THAT(held, testing::Each(testing::Ge(276))) << care;
  }
}

TEST_F(Coders, DecideByMajorityUntilARowIsSettledAndTeachNothingByATie) {
  auto project = makeRows(4);
  for (const auto* coder : {kOwner, "Ann", "Bo"}) {
    give(project, 0, coder[0] == 'm' ? "a" : "b", coder);
    give(project, 1, coder, coder);
    give(project, 2, "a", coder);
  }
  EXPECT_THAT(labelsOfRows(project), ElementsAre("b", "tie", "a", ""));
  EXPECT_THAT(test::contentsOf(withProjectsAsFiles({.train = {path}}).train.at(0)),
              Not(HasSubstr("message 2")));
  give(project, 3, "a");
  const Suggestions none;
  EXPECT_EQ(
      overallShares(project.labelling(), none).ofClass.at(project.labelling().classes.size()).value,
      0.25);
  give(project, 0, "a", kOwner, true);
  EXPECT_THAT(labelsOfRows(project), ElementsAre("a", "tie", "a", "a"));
  EXPECT_THAT(project.labelling().disputedRows(), ElementsAre(1));
}

TEST_F(Coders, VoteOnEachOfSeveralLabels) {
  auto project = makeRows(2, {.target = kMultiple});
  project.answer(std::array{GivenLabels{0, Names{"a", "b"}}, GivenLabels{1, Names{"a"}}});
  project.answer(std::array{GivenLabels{0, Names{"a", "c"}}, GivenLabels{1, Names{}}}, {"Ann"});
  project.answer(std::array{GivenLabels{0, Names{"b"}}}, {"Bo"});
  EXPECT_THAT(labelsOfRows(project), ElementsAre("a; b", "tie"));
  const auto pair = measureAgreement(project.labelling()).pairs.at(0);
  EXPECT_EQ(pair.overall.agreement->value, 0);
  EXPECT_EQ(pair.ofClass[0].agreement->value, 0.5);
}

TEST_F(Coders, GetABlindSheetThatComesBackUnderTheirName) {
  auto project = makeRows(100);
  project.record(
      {{Change::Kind::Class, "post", R"(late, "lost" & <wet>)"}, {Change::Kind::Class, "price"}});
  for (std::size_t row = 0; row < 4; ++row) give(project, row, "price");
  const auto sheet = send(project, "ann.xlsx", {.count = 20, .overlap = 0.5});
  EXPECT_THAT(sheet.layout.columns, ElementsAre("attune_row", "#", "text", "label"));
  const auto xml =
      unzip(test::contentsOf(folder / "ann.xlsx"), "xl/worksheets/sheet1.xml", kMegabyte, {});
  EXPECT_THAT(*xml, testing::AllOf(HasSubstr("'Classes'!$A$2:$A$4"), Not(HasSubstr("price")),
                                   Not(HasSubstr("hidden")), HasSubstr(R"(<c r="B2"><v>1</v>)")));
  EXPECT_THAT(
      *unzip(test::contentsOf(folder / "ann.xlsx"), "xl/worksheets/sheet2.xml", kMegabyte, {}),
      HasSubstr(R"(<row r="5" ht="32">)"));  // the advice takes two lines

  // Four rows are labelled already, so the owner is asked for six more, and for none of the others.
  std::set<std::string> sent;
  for (const auto& line : sheet.lines) sent.insert(line.text);
  std::vector<std::size_t> shared;
  for (const auto& next : chooseNext(project.labelling(), {}, {}, 60)) {
    if (sent.contains(project.rows().texts[next.text])) shared.push_back(next.text);
  }
  ASSERT_EQ(shared.size(), 6U);
  project.record({{Change::Kind::Rename, "post", "delivery"}});
  const auto intake = import(project, filled(sheet, "Post"), "Ann");
  EXPECT_EQ(std::tuple(intake.matched, intake.recorded, intake.disputes), std::tuple(20, 20, 4));
  for (const auto row : shared) give(project, row, "delivery");
  const auto pair = measureAgreement(project.labelling()).pairs.at(0);
  EXPECT_THAT(pair.coders, ElementsAre("me", "Ann"));
  EXPECT_DOUBLE_EQ(pair.overall.agreement->value, 0.6);

  const auto second =
      send(project, "bo.xlsx", {.count = 20, .overlap = 0.5, .columns = {"Secret"}});
  EXPECT_EQ(second.lines.at(0).record.cells.at(3), "hidden");
  EXPECT_EQ(
      std::ranges::count_if(second.lines, [&](auto& line) { return sent.contains(line.text); }),
      10);
  auto scrambled = second;
  std::swap(scrambled.lines[0].text, scrambled.lines[1].text);
  EXPECT_THAT(test::refusalOf([&] { import(project, filled(scrambled, "price"), "Bo"); }),
              HasSubstr("only some columns were sorted"));
}

}  // namespace
}  // namespace attune
