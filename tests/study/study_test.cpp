#include <set>

#include "core/study/report_csv.h"
#include "core/study/variants.h"
#include "tests/study/chosen_results.h"
#include "tests/support/refusal.h"

namespace attune::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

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

using Results = ChosenResults;

TEST_F(Results, ValidationChoosesEvenWhenTheTestRowsDisagree) {
  const auto results = resultsWith([](const Cell& cell) -> std::pair<double, int> {
    if (cell.variant == 0) return {0.5, 71};
    if (cell.choice.real("epsilon") == 1) return {0.6, 99};
    return {0.6 + 0.1 * cell.seed, 68 + 4 * cell.seed};
  });
  const auto& row = results.rows.at(1);
  EXPECT_EQ(describe(row.choices), "epsilon=2");
  EXPECT_NEAR(row.test.mean, 0.74, 1e-12);
  EXPECT_EQ(inWords(results.comparisons.at(0)).english(), "+3.0 points, within noise");

  const auto curves = curvesOf(results, 1);
  EXPECT_NEAR(curves.at("valid.accuracy").at(0).value.deviation, 0.0707, 1e-4);
  EXPECT_EQ(curves.at("train.clean").at(0).value.mean, 1.5);
  const auto sweeps = sweepsOf(results, "epsilon", results.measure);
  ASSERT_EQ(sweeps.size(), 1);
  EXPECT_EQ(sweeps[0].points.at(0).test.mean, 0.99);

  EXPECT_THAT(toCsv(results), HasSubstr("\n'=a|b_&%,second,"));
}

TEST_F(Results, AChoiceCannotWinByMissingASeed) {
  const auto results = resultsWith([](const Cell& cell) -> std::pair<double, int> {
    if (cell.variant == 1 && cell.choice.real("epsilon") == 2)
      return {0.9, cell.seed == 1 ? 90 : -1};
    return {0.5, 50};
  });
  EXPECT_EQ(describe(results.rows.at(1).choices), "epsilon=1");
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
}

TEST_F(Results, RowsThatShareNoRunHaveNoWinner) {
  study.search = {};
  const auto results = resultsWith([](const Cell& cell) -> std::pair<double, int> {
    return {0.5, cell.seed == static_cast<int>(cell.variant) + 1 ? 40 * cell.seed : -1};
  });
  for (const auto& row : results.rows) EXPECT_EQ(row.standing, Standing::None);
}

TEST_F(Results, ASearchedRampMustFitTheEpochs) {
  study.settings.set("epochs", 2);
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
