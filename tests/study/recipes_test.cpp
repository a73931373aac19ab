#include "core/study/recipes.h"

#include <gmock/gmock.h>

#include "core/study/names.h"
#include "core/study/variants.h"
#include "tests/support/files.h"

namespace attune::test {
namespace {

using testing::ElementsAre;

constexpr std::size_t kRunRows = 2000;

RunEntry runWith(const Settings& given) {
  return {.record = {.data = {.train = {"/data/mr/train.tsv"}},
                     .settings = withDefaults(given, {kRunRows, 2})}};
}

TEST(Recipes, AnAblationRepeatsTheRunAsItEndedAndThenTakesOutEachPart) {
  auto run = runWith({{"hidden_dim", 9}, {"split_seed", 4}, {"use_z", false}, {"blend", false}});
  run.summary.changes = {{10, 1, "epsilon", 2.0}};
  const auto study = ablationOf(run).value_or(Study());
  EXPECT_THAT(variantTitles(study),
              ElementsAre("AVBC", "AVBC without α", "AVBC without β", "AVBC without γ",
                          "AVBC without perturbation", "AVBC without λ"));
  const auto cells = cellsOf(study);
  checkVariantsDiffer(study, cells);
  EXPECT_EQ(withDefaults(cells.front().settings, {kRunRows, 2}), run.finalSettings());
  EXPECT_FALSE(ablationOf(runWith({{"model", "linear"}})));
}

TEST(Recipes, NoRowHoldsAValueOfTheRunThatWouldOverrideTheSettingsForAll) {
  const auto run = runWith({{"epochs", 40}, {"hidden_dim", 9}});
  for (const auto& composed : {ablationOf(run), sweepOf(run, "epsilon"), sweepOf(run, "lambda")}) {
    auto study = composed.value_or(Study());
    EXPECT_EQ(study.settings.integer("epochs"), 40);
    EXPECT_EQ(study.variants.at(0).settings, (Settings{{"model", "avbc"}}));
    study.settings.set("epochs", 3);
    for (const auto& cell : cellsOf(study)) EXPECT_EQ(cell.settings.integer("epochs"), 3);
  }
}

TEST(Recipes, ASweepSurroundsTheRunsOwnValueAndSwitchesThePerturbationOn) {
  const auto study =
      sweepOf(runWith({{"epsilon", 2}, {"perturbation", "none"}}), "epsilon").value_or(Study());
  EXPECT_THAT(study.search.grid.at("epsilon"), ElementsAre(0.0, 1.0, 2.0, 4.0, 8.0));
  EXPECT_EQ(cellsOf(study).size(), 15U);
  EXPECT_THAT(sweepOf(runWith({}), "lambda").value_or(Study()).search.grid.at("lambda"),
              ElementsAre(0.2, 2.0, 20.0, 200.0));
  EXPECT_FALSE(sweepOf(runWith({{"model", "bilstm"}}), "lambda"));
}

TEST(Names, AUsersNameStaysAndAnAutomaticOneIsPutIntoWords) {
  Study study{.variants = {{.name = "avbc mine", .settings = {{"model", "avbc"}}},
                           {.settings = {{"model", "avbc"}, {"lr.critic", 0.5}}},
                           {.settings = {{"model", "pooled"}, {"encoder", "someone/tiny"}}}}};
  nameVariants(study);
  EXPECT_EQ(study.variants[1].name, "avbc lr.critic=0.5");
  EXPECT_THAT(variantTitles(study), ElementsAre("avbc mine", "AVBC (Learning rate (Critic) = 0.5)",
                                                "Mean of the states + tiny"));
}

TEST(Names, ATitleTellsOfSettingsThatOnlyTheFirstVariantHas) {
  const Study study{
      .variants = {
          {.name = "avbc", .settings = {{"model", "avbc"}, {"hidden_dim", 16}}},
          {.name = "avbc use_z=false", .settings = {{"model", "avbc"}, {"use_z", false}}}}};
  EXPECT_EQ(variantTitles(study).back(), "AVBC without z (Hidden width = default)");
}

TEST(StudyFile, KeepsPredictionsAsAListOrByDataSet) {
  const TempFolder folder;
  const Study study{.name = "s",
                    .dataFolder = folder / "data",
                    .data = {{"a", {.train = {"a.tsv"}}}, {"b \"", {.train = {"b.tsv"}}}},
                    .variants = {{.name = "list", .predictions = {{"", {"1.csv", "2.csv"}}}},
                                 {.name = "table", .predictions = {{"b \"", {"3.csv"}}}}}};
  writeStudyFile(folder / "s.toml", study);
  EXPECT_EQ(readStudyFile(folder / "s.toml"), study);
}

}  // namespace
}  // namespace attune::test
