#include <set>

#include "core/paper/tables.h"
#include "core/store/run_folder.h"
#include "core/study/report.h"
#include "core/study/variants.h"
#include "tests/support/files.h"
#include "tests/support/refusal.h"

namespace attune::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

Study oldStudy() {
  return readStudyFile(sourceFile("tests/study/formats/study-1.toml"));
}

std::set<std::string> namesOf(const Study& study) {
  std::set<std::string> names;
  for (const auto& cell : cellsOf(study)) names.insert(cell.name);
  return names;
}

TEST(StudyFile, OpensFormat1AndCrossesItsAxes) {
  const auto study = oldStudy();
  EXPECT_EQ(filesOf(study, 0).test, sourceFile("tests/study/formats/sets/mr/test.tsv"));
  const auto cells = cellsOf(study);
  // The rate is searched neither for the linear model nor for the variant that sets it.
  ASSERT_EQ(cells.size(), (1 + 1 + 2 * 3) * 2 * 2);
  EXPECT_EQ(namesOf(study).size(), cells.size());
  EXPECT_EQ(cells[1].settings, (Settings{{"model", "adv-attention-bilstm"},
                                         {"blend", false},
                                         {"pool", true},
                                         {"pooling", "sum"},
                                         {"split_seed", 7},
                                         {"perturbation", "none"},
                                         {"lr.classifier", 0.01},
                                         {"train_rows", 100},
                                         {"seed", 1}}));
  // A study that is under way finds its runs by these names and draws.
  EXPECT_EQ(cells[2].name, "mr-adv-attention-bilstm-n100-s1-3f0e90799170");
  EXPECT_EQ(describe(cells[2].choice),
            "epsilon=1.95, hidden_dim=9, lr.classifier=0.001, optimizer=adam");
  EXPECT_THAT(readOutcome(sourceFile("tests/study/formats/cell-1")).predicted,
              ElementsAre(0, 1, 0));
  EXPECT_THAT(readOutcome(sourceFile("tests/study/formats/cell-2")).sets.back(), ElementsAre(0, 1));
}

TEST(StudyFile, ComparesNetworksAloneAndOnlyOnTheSameRows) {
  auto study = oldStudy();
  study.settings.erase("blend");
  EXPECT_FALSE(cellsOf(study)[1].settings.flag("blend"));
  study.data[0].settings.erase("pool");
  study.variants[1].preset = "avbc-product";
  EXPECT_THAT([&] { cellsOf(study); },
              testing::ThrowsMessage<InputError>(testing::HasSubstr("differ in pool")));
}

TEST(StudyFile, ASettingThatIsSwitchedOffIsNotSearched) {
  Study study{.data = {{"a", {.train = {"a.tsv"}}}},
              .variants = {{.name = "clean", .settings = {{"perturbation", "none"}}},
                           {.name = "off", .settings = {{"epsilon_on", false}}},
                           {.name = "on"}},
              .search = {.grid = {{"epsilon", {0.5, 1.0}}}},
              .seeds = {1}};
  const auto choices = [&] {
    std::vector<std::string> all;
    for (const auto& cell : cellsOf(study)) all.push_back(describe(cell.choice));
    return all;
  };
  EXPECT_THAT(choices(), ElementsAre("", "", "epsilon=0.5", "epsilon=1"));
  study.variants.pop_back();
  EXPECT_THAT(choices, testing::ThrowsMessage<InputError>(HasSubstr("switched off")));
  study.variants = {{.name = "both"}};
  study.search.grid["perturbation"] = {std::string("none"), std::string("adversarial")};
  EXPECT_THAT(choices(), ElementsAre("perturbation=none", "epsilon=0.5, perturbation=adversarial",
                                     "epsilon=1, perturbation=adversarial"));
}

TEST(StudyFile, RoundTrips) {
  const TempFolder folder;
  auto study = oldStudy();
  study.name = "\"]] \\ \n评论";
  study.folds = 3;
  study.data[0].files.options = {.sheet = "2", .textColumns = {"a"}, .classMap = {{"a.b", "c"}}};
  writeStudyFile(folder / "a.toml", study);
  EXPECT_TRUE(readStudyFile(folder / "a.toml") == study);
}

TEST(StudyFile, ALargerStudyKeepsTheRunsOfTheSmaller) {
  auto study = oldStudy();
  const auto before = namesOf(study);
  study.seeds.push_back(9);
  study.variants[2].search.trials = 5;
  study.search.grid["lr.classifier"].emplace_back(0.1);
  study.dataFolder = "/moved";
  EXPECT_TRUE(std::ranges::includes(namesOf(study), before));
  study.settings.set("epochs", 2);
  for (const auto& name : namesOf(study)) EXPECT_FALSE(before.contains(name));
}

TEST(StudyFile, OnlyPlainSumsTakeUpTheRunsOfFormat1) {
  const TempFolder folder;
  const auto namesWith = [&](const std::string& line) {
    return namesOf(readStudyFile(folder.write(
        "a.toml",
        line + "\nseeds = 1\nmodels = ['avbc', 'bilstm']\n[[data]]\ntrain = 'reviews.tsv'")));
  };
  const auto* avbc = "reviews-avbc-s1-129dd01f1296";
  const auto* rival = "reviews-bilstm-s1-95d4e5d12109";
  EXPECT_THAT(namesWith("format = 1"), ElementsAre(avbc, rival));
  EXPECT_THAT(namesWith("settings.pooling = 'sum'"), ElementsAre(avbc, rival));
  EXPECT_THAT(namesWith(""), ElementsAre(testing::Ne(avbc), rival));
  EXPECT_EQ(namesWith(""), namesWith("settings.pooling = 'sqrt'"));
  EXPECT_EQ(namesWith(""), namesWith("format = 1\nsettings.pooling = 'sqrt'"));
}

TEST(StudyFile, OpensFormat2WithTheDefaultPooling) {
  const auto cells = cellsOf(readStudyFile(sourceFile("tests/study/formats/study-2.toml")));
  ASSERT_EQ(cells.size(), 2);
  EXPECT_EQ(cells[0].settings.text("pooling"), "sqrt");
  EXPECT_EQ(cells[1].settings.text("pooling"), "sum");
}

TEST(StudyFile, RandomTrialsFillTheirRanges) {
  auto study = oldStudy();
  study.variants[2].search.trials = 400;
  double small = 0;
  double all = 0;
  std::set<std::int64_t> widths;
  for (const auto& cell : cellsOf(study)) {
    if (cell.variant != 2) continue;
    const auto epsilon = cell.choice.real("epsilon");
    EXPECT_TRUE(epsilon >= 0.01 && epsilon <= 10) << epsilon;
    small += epsilon < 0.1 ? 1 : 0;
    all += 1;
    widths.insert(cell.choice.integer("hidden_dim"));
  }
  EXPECT_NEAR(small / all, 1.0 / 3, 0.08);
  EXPECT_THAT(widths, ElementsAre(8, 9));
}

TEST(StudyFile, MistakesAreRefusedWithTheirCause) {
  const std::vector<std::pair<std::string, const char*>> cases{
      {"format = 5", "newer version"},
      {"seed = 3", ":1: There is no key \"seed\""},
      {"models = [\"bert\"]", ":1: "},
      {"models = [\"avbc\", \"AVBC\"]", "twice"},
      {"seeds = [1, 1]", "twice"},
      {"seeds = []", "no seeds"},
      {"folds = 1", "2 to 100"},
      {"settings.seed = 2", "Give seeds"},
      {"settings.until_stopped = true", "never"},
      {"grid.split_seed = [1, 2]", "cannot be searched"},
      {"grid.epsilon = [1, -1]", ":1: The setting epsilon"},
      {"grid.epsilon = []", "no values"},
      {"grid.epsilon = { low = 1, high = 2 }", "belongs in the table random"},
      {"grid.epsilon = [1]\nsettings.epsilon = 2", "both set and searched"},
      {"random.epsilon = { low = 0, high = 1, log = true }", "low above 0"},
      {"models = \"linear\"\ngrid.epsilon = [1, 2]", "affects none"},
      {"seeds = 1000\nfolds = 100\nsizes = [1, 2]", "more than 100000"}};
  const TempFolder folder;
  for (const auto& [text, cause] : cases) {
    const auto file = folder.write("a.toml", text + "\n[[data]]\ntrain = \"a.tsv\"\n");
    EXPECT_THAT(refusalOf([&] { readStudyFile(file); }),
                AllOf(HasSubstr("a.toml"), HasSubstr(cause)))
        << text;
  }
}

// Runs with scores of the test's choosing: 100 test rows, of which the first so many are right.
class Results : public testing::Test {
 protected:
  StudyResults resultsWith(
      const std::function<std::pair<double, int>(const Cell&)>& validAndRight) const {
    const StudyFolder prepared(study, folder / "out");
    for (const auto& cell : prepared.cells()) {
      const auto [valid, right] = validAndRight(cell);
      if (right < 0) continue;
      const auto run = runsOfStudy(prepared.path()) / cell.name;
      auto writer = RunWriter::create(run, makeRunRecord(filesOf(study, 0), cell.settings));
      writer.append(StepEvent{1, 0.5, {{"clean", 1}}});
      writer.append(StepEvent{2, 1, {{"clean", 2}}});
      writer.append(ValidationEvent{2, 1, {{"accuracy", valid}}, true});
      writer.writeSummary(
          {.state = RunState::Finished,
           .scores = {{"valid", {.accuracy = valid}}, {"test", {.accuracy = right / 100.0}}}});
      Outcome outcome{std::to_string(cell.fold), 180, std::vector(100, 0), std::vector(100, 1)};
      std::fill_n(outcome.predicted.begin(), right, 0);
      outcome.classes = {"a", "b"};
      writeOutcome(run, outcome);
    }
    return readStudyResults(prepared.path());
  }

  static PaperTable tableOf(const StudyResults& results, const std::string& id) {
    std::vector<Message> warnings;
    const auto tables = paperTables(results, {.measures = {Measure::Accuracy}}, warnings);
    return tables.at(std::ranges::find(tables, id, &PaperTable::id) - tables.begin());
  }

  TempFolder folder;
  Study study{.name = "<b>",
              .data = {{"=a|b_&%", {.train = {folder.write("a.tsv", keywordReviews(200))}}}},
              .variants = {{"[first]\\input{x}", "", {{"model", "linear"}}},
                           {"second", "", {{"model", "avbc"}}}},
              .search = {.grid = {{"epsilon", {1.0, 2.0}}}},
              .seeds = {1, 2}};
};

TEST_F(Results, ValidationChoosesEvenWhenTheTestRowsDisagree) {
  const auto results = resultsWith([](const Cell& cell) -> std::pair<double, int> {
    if (cell.variant == 0) return {0.5, 71};
    if (cell.choice.real("epsilon") == 1) return {0.6, 99};
    return {0.6 + 0.1 * cell.seed, 68 + 4 * cell.seed};
  });
  const auto& row = results.rows.at(1);
  EXPECT_EQ(describe(row.choices), "epsilon=2");
  EXPECT_THAT(scoreTable(results)[2], testing::Contains("74.00 ± 2.83"));
  EXPECT_EQ(inWords(results.comparisons.at(0)).english(), "+3.0 points, within noise");

  const auto curves = curvesOf(results, 1);
  EXPECT_NEAR(curves.at("valid.accuracy").at(0).value.deviation, 0.0707, 1e-4);
  EXPECT_EQ(curves.at("train.clean").at(0).value.mean, 1.5);
  const auto sweeps = sweepsOf(results, "epsilon", results.measure);
  ASSERT_EQ(sweeps.size(), 1);
  EXPECT_EQ(sweeps[0].points.at(0).test.mean, 0.99);

  EXPECT_THAT(toCsv(results), HasSubstr("\n'=a|b_&%,second,"));
  EXPECT_THAT(toMarkdown(results), AllOf(HasSubstr("# \\<b\\>"), HasSubstr("| =a\\|b\\_\\&% |")));
  EXPECT_THAT(toLatex(results),
              AllOf(HasSubstr(R"(=a\textbar{}b\_\&\% & {[}first]\textbackslash{}input\{x\})"),
                    HasSubstr(R"(\resizebox{\ifdim\width>\linewidth)"), Not(HasSubstr("±"))));
}

TEST_F(Results, AChoiceCannotWinByMissingASeed) {
  const auto results = resultsWith([](const Cell& cell) -> std::pair<double, int> {
    if (cell.variant == 1 && cell.choice.real("epsilon") == 2)
      return {0.9, cell.seed == 1 ? 90 : -1};
    return {0.5, 50};
  });
  EXPECT_EQ(describe(results.rows.at(1).choices), "epsilon=1");
  EXPECT_THAT(footnotes(results).back().english(), HasSubstr("1 of 6 runs"));
}

TEST_F(Results, AnUnfinishedStudyHasTheWinnerOfTheRunsThatBothRowsHave) {
  study.search = {};
  // The first seed is the easy one, and the second row has no other yet.
  const auto results = resultsWith([](const Cell& cell) -> std::pair<double, int> {
    if (cell.variant == 0) return {0.5, cell.seed == 1 ? 90 : 60};
    return {0.5, cell.seed == 1 ? 80 : -1};
  });
  EXPECT_LT(results.rows[0].test.mean, results.rows[1].test.mean);
  EXPECT_NEAR(results.comparisons.at(0).difference.value().mean, -0.1, 1e-9);
  EXPECT_EQ(results.rows[0].standing, Standing::Best);
  EXPECT_EQ(results.rows[1].standing, Standing::None);
  const auto main = tableOf(results, "main");
  EXPECT_TRUE(main.body[0][1].bold);
  EXPECT_FALSE(main.body[1][1].bold);
  EXPECT_THAT(main.notes, testing::Contains(HasSubstr("runs that both have")));
  const auto byClass = tableOf(results, "classes").body.at(0);
  EXPECT_TRUE(byClass[1].bold);
  EXPECT_FALSE(byClass[2].bold);
}

TEST_F(Results, RowsThatShareNoRunHaveNoWinner) {
  study.search = {};
  const auto results = resultsWith([](const Cell& cell) -> std::pair<double, int> {
    return {0.5, cell.seed == static_cast<int>(cell.variant) + 1 ? 40 * cell.seed : -1};
  });
  for (const auto& row : results.rows) EXPECT_EQ(row.standing, Standing::None);
  const auto main = tableOf(results, "main");
  for (const auto& row : main.body) EXPECT_FALSE(row[1].bold);
  EXPECT_THAT(main.notes.front(), HasSubstr("of one run"));
}

TEST_F(Results, TheFootnoteNamesTheTestThatWasMade) {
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

TEST_F(Results, TheSettingsTableGivesTheScalingAndTheRampAsItWasRun) {
  study.settings.set("epochs", 2);
  const auto results = resultsWith([](const Cell&) { return std::pair(0.5, 50); });
  std::map<std::string, std::string> values;
  for (const auto& row : tableOf(results, "settings").body) values[row[0].text] = row[1].text;
  EXPECT_EQ(values["Epochs over which ε rises"], "1");
  EXPECT_EQ(values["ε scale"], "ε·√T for a text of T tokens");

  study.search.grid = {{"epsilon_ramp", {0.0, 4.0}}};
  EXPECT_THAT(refusalOf([&] { checkVariantsDiffer(study, cellsOf(study)); }),
              HasSubstr("the ramp is cut to 1"));
}

TEST_F(Results, EachFoldChoosesForItselfAndSizesFormACurve) {
  study.seeds = {1};
  study.folds = 2;
  study.sizes = {0, 50};
  const auto results = resultsWith([](const Cell& cell) -> std::pair<double, int> {
    const bool suits = cell.variant == 1 && cell.choice.real("epsilon") == cell.fold;
    return {suits ? 0.9 : 0.5, suits ? 80 : 10};
  });
  EXPECT_EQ(describe(results.rows.at(1).choices), "epsilon=1; epsilon=2");
  EXPECT_EQ(results.comparisons.at(1).difference->coverage, Coverage::Splits);
  const auto points = sweepsOf(results, "train_rows", results.measure).at(1).points;
  EXPECT_EQ(formatSetting(points.at(0).value) + " " + formatSetting(points.at(1).value), "50 180");
}

}  // namespace
}  // namespace attune::test
