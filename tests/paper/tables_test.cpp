#include "core/paper/report.h"
#include "tests/study/chosen_results.h"

namespace attune::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class PaperTables : public ChosenResults {
 protected:
  static PaperTable tableOf(const StudyResults& results, const std::string& id,
                            std::size_t against = 0) {
    const auto tables =
        paperTables(results, {{Measure::Accuracy}, against}, Language::English).tables;
    return tables.at(std::ranges::find(tables, id, &PaperTable::id) - tables.begin());
  }

  // The second variant is better on validation at ε = 2, where it scores 72 and 76 against 71.
  StudyResults searchedResults() const {
    return resultsWith([](const Cell& cell) -> std::pair<double, int> {
      if (cell.variant == 0) return {0.5, 71};
      if (cell.choice.real("epsilon") == 1) return {0.6, 99};
      return {0.6 + 0.1 * cell.seed, 68 + 4 * cell.seed};
    });
  }
};

TEST_F(PaperTables, TheReportHasOnlyTheColumnsThatSayAnything) {
  const auto tables = reportTables(searchedResults());
  ASSERT_EQ(tables.size(), 2);
  EXPECT_THAT(textOf(tables[0]),
              ElementsAre(ElementsAre("Data", "Variant", "Runs", "Validation", "Test", "Rank",
                                      "Seconds", "Chosen"),
                          Contains("tie"),
                          ElementsAre("=a|b_&%", "second", "2", "75.00 ± 7.07", "74.00 ± 2.83",
                                      "best", "0.0", "epsilon=2")));
  EXPECT_THAT(textOf(tables[1]).at(1), Contains("+3.0 points, within noise"));
}

TEST_F(PaperTables, TheReportAndThePaperGiveTheSameFigures) {
  const auto results = searchedResults();
  const auto report = reportTables(results);
  EXPECT_THAT(textOf(report[0]).at(2), Contains(tableOf(results, "main").body.at(1).at(1).text));
  const auto paper = textOf(tableOf(results, "differences"));
  ASSERT_THAT(paper[0],
              ElementsAre("Model", "Measure", "Difference", "95% interval", "p", "p (Holm)"));
  EXPECT_EQ(paper[1][2], "+3.00");
  EXPECT_THAT(textOf(report[1]).at(1), testing::IsSupersetOf({paper[1][3], paper[1][4]}));
  EXPECT_EQ(textOf(tableOf(results, "differences", 1))[1][2], "−3.00");
}

TEST_F(PaperTables, NamesStayTextInTheReports) {
  const auto results = searchedResults();
  EXPECT_THAT(toMarkdown(results), AllOf(HasSubstr("# \\<b\\>"), HasSubstr("| =a\\|b\\_\\&% |")));
  EXPECT_THAT(toLatex(results),
              AllOf(HasSubstr(R"(=a\textbar{}b\_\&\% & {[}first]\textbackslash{}input\{x\})"),
                    Not(HasSubstr("±")), Not(HasSubstr("cmidrule")), Not(HasSubstr("{table}"))));
}

TEST_F(PaperTables, ASweepHasBothScoresAtEachValue) {
  EXPECT_THAT(textOf(tableOf(searchedResults(), "sweep-epsilon")),
              ElementsAre(ElementsAre("ε", "second: Validation", "second: Test"),
                          ElementsAre("1", "60.00 ± 0.00", "99.00 ± 0.00"),
                          ElementsAre("2", "75.00 ± 7.07", "74.00 ± 2.83")));
}

TEST_F(PaperTables, StarsStandInTheirOwnGroupAndAreCorrectedOverAllGroups) {
  study.search = {};
  study.seeds = {1};
  study.sizes = {50, 0};
  // Five rows of 100 give p = 0.025 alone, and twenty give far less.
  const auto results = resultsWith([](const Cell& cell) {
    return std::pair(0.5, cell.variant == 0 ? 60 : cell.size == 0 ? 80 : 65);
  });
  const auto main = tableOf(results, "main");
  EXPECT_THAT(textOf(main).at(2), ElementsAre("second", "65.00*", "80.00***"));
  EXPECT_THAT(textOf(main).at(1), ElementsAre(testing::_, "60.00", "60.00"));
  EXPECT_THAT(main.notes, Contains(HasSubstr("(m = 2)")));
  EXPECT_NEAR(results.comparisons[1].holmP, 2 * results.comparisons[1].difference.value().pValue,
              1e-15);
}

TEST_F(PaperTables, AnUnfinishedStudyIsBoldByTheRunsThatBothRowsHaveAndSaysSo) {
  study.search = {};
  const auto results = resultsWith([](const Cell& cell) -> std::pair<double, int> {
    if (cell.variant == 0) return {0.5, cell.seed == 1 ? 90 : 60};
    return {0.5, cell.seed == 1 ? 80 : -1};
  });
  const auto main = tableOf(results, "main");
  const auto classes = tableOf(results, "classes");
  EXPECT_TRUE(main.body[0][1].bold && classes.body[0][1].bold);
  EXPECT_FALSE(main.body[1][1].bold || classes.body[0][2].bold);
  for (const auto& table : {main, classes, reportTables(results).front()})
    EXPECT_THAT(table.notes, AllOf(Contains(HasSubstr("runs that both have")),
                                   Contains(HasSubstr("1 of 4 runs"))))
        << table.id;
}

TEST_F(PaperTables, RowsThatShareNoRunAreNeitherBoldNorCompared) {
  study.search = {};
  const auto results = resultsWith([](const Cell& cell) -> std::pair<double, int> {
    return {0.5, cell.seed == static_cast<int>(cell.variant) + 1 ? 40 * cell.seed : -1};
  });
  const auto tables = scoreTables(results, {});
  ASSERT_EQ(tables.size(), 1);
  for (const auto& row : tables[0].body) EXPECT_FALSE(row[1].bold);
  EXPECT_THAT(tables[0].notes.front(), HasSubstr("of one run"));
}

TEST_F(PaperTables, AStudyWithNoRunYetHasAReport) {
  const auto results = resultsWith([](const Cell&) { return std::pair(0.0, -1); });
  EXPECT_THAT(toMarkdown(results), AllOf(HasSubstr("| 0 of 2 |"), HasSubstr("6 of 6 runs")));
}

TEST_F(PaperTables, DataThatCannotBeReadCostsOnlyItsOwnTable) {
  const auto results = searchedResults();
  std::filesystem::remove(folder / "a.tsv");
  const auto [tables, warnings] = describingTables(results);
  ASSERT_EQ(warnings.size(), 1);
  EXPECT_THAT(warnings[0].english(), HasSubstr("are left out"));
  std::vector<std::string> names;
  for (const auto& file : writeTables(folder / "paper", results, tables)) {
    if (exists(file)) names.push_back(file.filename());
  }
  EXPECT_THAT(names,
              ElementsAre("table-classes.tex", "table-settings.tex", "table-cost.tex",
                          "all-tables.tex", "all-tables.md", "all-tables.html", "all-tables.xlsx"));
}

TEST_F(PaperTables, TheFootnoteNamesTheTestThatWasMade) {
  const auto expectTest = [&](const char* name) {
    std::filesystem::remove_all(folder / "out");
    const auto results =
        resultsWith([](const Cell& cell) { return std::pair(0.5, cell.variant == 0 ? 60 : 70); });
    for (const char* id : {"main", "differences"}) {
      auto notes = tableOf(results, id).notes;
      std::erase_if(notes, [](const auto& note) { return note.find("t-test") == note.npos; });
      EXPECT_THAT(notes, ElementsAre(HasSubstr(name))) << id;
    }
  };
  expectTest("crossed random effects");
  study.seeds = {1};
  expectTest("paired by test row");
  study.folds = 2;
  expectTest("corrected resampled t-test");
}

TEST_F(PaperTables, TheSettingsTableGivesTheScalingAndTheRampAsItWasRun) {
  study.settings.set("epochs", 2);
  const auto results = resultsWith([](const Cell&) { return std::pair(0.5, 50); });
  std::map<std::string, std::string> values;
  for (const auto& row : tableOf(results, "settings").body) values[row[0].text] = row[1].text;
  EXPECT_EQ(values["Epochs over which ε rises"], "1");
  EXPECT_EQ(values["ε scale"], "ε·√T for a text of T tokens");
}

}  // namespace
}  // namespace attune::test
