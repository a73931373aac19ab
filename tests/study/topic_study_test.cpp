#include <gmock/gmock.h>

#include "core/paper/report.h"
#include "core/study/cell_run.h"
#include "core/study/recipes.h"
#include "core/topics/catalog.h"
#include "tests/support/files.h"
#include "tests/support/refusal.h"
#include "tests/topics/planted_themes.h"

namespace attune::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class TopicStudy : public testing::Test {
 protected:
  // As the queue would, but in this process.
  StudyResults resultsOf(const Study& study) const {
    const StudyFolder prepared(study, out);
    for (const auto& cell : prepared.cells()) {
      if (readCellStatus(out, cell.name).state == CellState::Done) continue;
      Controls controls;
      try {
        runCell(out, cell.name, 1, controls);
      } catch (const Error&) {
        continue;  // its status tells
      }
    }
    return readStudyResults(out);
  }
  StudyResults results() const { return resultsOf(experiment.study()); }

  TempFolder folder;
  std::filesystem::path out = folder / "out";
  TopicExperiment experiment{.data = {.train = {folder.write("themes.tsv", plantedTexts(300))}},
                             .models = {"lda"},
                             .probing = {.probes = {"knn", "tree"}},
                             .settings = tinyTopicSettings()};
};

TEST_F(TopicStudy, TheHeadBringsInALabelThatTheThemesHide) {
  experiment.data.train = {folder.write("moods.tsv", plantedTexts(600, false))};
  experiment.models = {"lda", "avbc-unsupervised", "avbc-head"};
  experiment.assign({{"epochs", 8}, {"topics", 2}});
  const auto found = results();
  ASSERT_EQ(found.comparisons.size(), 2);
  for (std::size_t probe = 0; const auto& one : found.comparisons) {
    EXPECT_EQ(std::tuple(one.row, one.against, one.criterion.probe), std::tuple(2U, 1U, probe++));
    EXPECT_NEAR(one.difference.value().mean,
                found.rows[2].in(one.criterion).mean - found.rows[1].in(one.criterion).mean, 1e-9);
  }
  EXPECT_GT(found.comparisons[0].difference.value().low, 0.1);
  EXPECT_NEAR(found.rows[0].majority.mean, 0.5, 0.02);
}

TEST_F(TopicStudy, ValidationChoosesTheNumberOfTopics) {
  experiment.settings.erase("topics");
  experiment.settings.set("epochs", 30);
  std::string sixThemes = "label\ttext\n";
  Random random(1);
  for (int row = 0; row < 300; ++row) {
    const std::string theme(1, "uvwxyz"[row % 6]);
    sixThemes += theme + '\t';
    for (int word = 0; word < 12; ++word)
      sixThemes += theme + "abcdefghij"[random.bits() % 10] + ' ';
    sixThemes += '\n';
  }
  experiment.data.train = {folder.write("six.tsv", sixThemes)};
  auto study = experiment.study();
  study.search.grid["topics"] = {std::int64_t{2}, std::int64_t{12}};
  const auto found = resultsOf(study);
  EXPECT_EQ(describe(found.rows[0].choices), "topics=12");
  EXPECT_EQ(topicTable(found, found.rows[0]).body.size(), 12);
  EXPECT_THAT(wordsCsv(found),
              AllOf(HasSubstr("words,run\n"), HasSubstr(found.cells[0].cell.name)));

  study.search.grid = {{"lambda", {0.1, 0.2}}};
  EXPECT_THAT(refusalOf([&] { cellsOf(study); }), HasSubstr("affects none"));
}

TEST_F(TopicStudy, AFitThatDivergesIsNamedAndTheRestGoOn) {
  experiment.models = {"vae", "avbc", "lda"};
  experiment.settings.set("lr.inference", 1e30);
  const auto found = results();
  EXPECT_EQ(found.count(CellState::Diverged), 2);
  EXPECT_EQ(found.rows[2].cells.size(), 1);
  EXPECT_THAT(toMarkdown(found), AllOf(HasSubstr("Lower lr.inference"), HasSubstr("2 diverged")));
}

TEST_F(TopicStudy, ValidationRowsServeOnRequestAndWhenThereIsNoTest) {
  const auto expectValidation = [&] {
    const auto found = results();
    EXPECT_EQ(std::ssize(readOutcome(found.runOf(0)).labels),
              found.cells[0].status.summary.scores.at("valid").rows);
    EXPECT_THAT(toMarkdown(found),
                AllOf(HasSubstr("validation rows"), Not(HasSubstr("test rows"))));
    EXPECT_THAT(toCsv(found), HasSubstr("lda,counts,1,tree,valid,"));
  };
  experiment.probing.scoreOn = "valid";
  expectValidation();
  experiment.probing.scoreOn = "test";
  experiment.settings.set("test_share", 0);
  expectValidation();
}

TEST_F(TopicStudy, FinishedFitsAreKeptUnlessTheyAreDamagedOrTheDataHasChanged) {
  const auto first = results().runOf(0);
  const auto fittedAt = last_write_time(outcomeFileOf(first));
  experiment.seeds = {1, 2};
  const auto second = results().runOf(1);
  EXPECT_EQ(last_write_time(outcomeFileOf(first)), fittedAt);

  for (const auto& file :
       {second / "topics.json", second / "summary.json", outcomeFileOf(folderOfProbe(second, 1))}) {
    std::filesystem::remove(file);
    EXPECT_EQ(readStudyResults(out).count(CellState::Failed), 1) << file;
    EXPECT_EQ(results().count(CellState::Done), 2) << file;
  }
  folder.write("themes.tsv", plantedTexts(300, true, 2));
  EXPECT_THAT(refusalOf([&] { results(); }), HasSubstr("has changed"));
}

TEST_F(TopicStudy, ItsPapersTablesHaveAColumnForEachProbeAndOnlyItsOwnSettings) {
  const auto found = results();
  EXPECT_THAT(textOf(scoreTables(found, {}).front()).front(),
              ElementsAre("Model", "themes: 5-NN: Accuracy (%)", "themes: Tree: Accuracy (%)",
                          "themes: NPMI"));
  const auto [tables, warnings] = describingTables(found);
  ASSERT_EQ(tables.size(), 3);
  EXPECT_EQ(tables[0].caption, "LDA · Counts on themes, with seed 1");
  EXPECT_THAT(textOf(tables[1]), AllOf(Contains(ElementsAre("Topics", "3")),
                                       Not(Contains(Contains(settingTitle("batch_size"))))));
  EXPECT_TRUE(warnings.empty());
}

TEST_F(TopicStudy, ReportsKeepTheUsersTextAsText) {
  experiment.data.train = {
      folder.write("odd.tsv", plantedTexts(30) + "x\t=xa <b>|\ny\tya <b>|\nz\tza <b>|\n")};
  experiment.assign({{"tokenizer", "spaces"}, {"strip_html", false}});
  experiment.data.test = folder.write("test.tsv", plantedTexts(6, true, 2));
  experiment.data.valid = folder.write("valid.tsv", plantedTexts(6, true, 3));
  experiment.probing.topWords = 100;
  writeReports(results());
  const auto csv = contentsOf(out / "vectors-lda-counts.csv");
  EXPECT_EQ(std::ranges::count(csv, '\n'), 1 + 33 + 6 + 6);
  EXPECT_THAT(csv,
              AllOf(HasSubstr("part,label,text,topic_1,topic_2,topic_3\n"), HasSubstr("'=xa")));
  EXPECT_THAT(contentsOf(out / "results.md"), HasSubstr("\\<b\\>\\|"));

  experiment.assign({{"topics", 4}});
  writeReports(results());
  EXPECT_THAT(contentsOf(out / "vectors-lda-counts.csv"), HasSubstr("topic_4\n"));
  EXPECT_TRUE(exists(out / "earlier/1/words.csv"));
}

TEST_F(TopicStudy, WhatCannotBeRunIsRefusedWithItsRemedy) {
  const auto refusalAfter = [&](auto TopicExperiment::* part,
                                std::decay_t<decltype(experiment.*part)> value) {
    auto wrong = experiment;
    wrong.*part = std::move(value);
    return refusalOf([&] { resultsOf(wrong.study()); });
  };
  using Lists = TopicExperiment;
  EXPECT_THAT(refusalAfter(&Lists::models, {"lsa"}), HasSubstr("Choose from: lda, vae"));
  EXPECT_THAT(refusalAfter(&Lists::inputs, {"tf", "tf", "tfidf"}),
              HasSubstr("inputs lists tf twice"));
  EXPECT_THAT(refusalAfter(&Lists::inputs, {}), HasSubstr("inputs lists no values"));
  EXPECT_THAT(refusalAfter(&Lists::probing, {.probes = {}}), HasSubstr("probes lists no values"));
  EXPECT_THAT(refusalAfter(&Lists::probing, {.scoreOn = "train"}), HasSubstr("test, valid"));
  EXPECT_THAT(refusalAfter(&Lists::settings, {{"topics", 1}}), HasSubstr("2 or more"));
  EXPECT_THAT(refusalAfter(&Lists::settings, {{"seed", 1}}), HasSubstr("list of seeds"));
  EXPECT_THAT(refusalAfter(&Lists::settings, {{"encoder", "auto"}}),
              HasSubstr("no pretrained encoder"));
  auto mixed = experiment.study();
  mixed.variants.push_back({.name = "classifier"});
  EXPECT_THAT(refusalOf([&] { resultsOf(mixed); }), HasSubstr("\"classifier\" does not fit"));
  EXPECT_FALSE(exists(out));
}

TEST_F(TopicStudy, AnExperimentFileThatIsWrongIsRefusedAtItsLine) {
  const auto refusalOfFile = [&](const char* text) {
    return refusalOf([&] { readTopicExperiment(folder.write("e.toml", text)); });
  };
  EXPECT_THAT(refusalOfFile("\nmodels = ['lsa']"), HasSubstr("e.toml:2: There is no topic model"));
  EXPECT_THAT(refusalOfFile("\n[model.lda]\nseed = 3"), HasSubstr("e.toml:2: A topic experiment"));
  EXPECT_THAT(refusalOfFile("[model.lsa]"), HasSubstr("e.toml:1: There is no topic model"));
  EXPECT_THAT(refusalOfFile("format = 2"), HasSubstr("format"));
}

TEST(TopicFiles, AnExperimentOfFormat1BecomesAStudy) {
  const auto file = sourceFile("tests/study/formats/experiment-1.toml");
  const auto study = readTopicExperiment(file).study();
  EXPECT_THAT(filesOf(study, 0).train, ElementsAre(file.parent_path() / "reviews.tsv"));
  EXPECT_EQ(study.probing, (topics::Probing{{"tree"}, "valid"}));
  const auto cells = cellsOf(study);
  ASSERT_EQ(cells.size(), 4);
  EXPECT_EQ(study.variants[cells[3].variant].name, "avbc-tf");
  EXPECT_EQ(cells[3].seed, 7);
  EXPECT_EQ(cells[3].settings.integer("epochs"), 5);
  EXPECT_EQ(cells[3].settings.text("optimizer"), "rmsprop");
  EXPECT_EQ(cells[3].settings.real("lr.critic"), 0.5);
}

TEST(TopicFiles, AStoredStudyAndAStoredFitStillOpen) {
  const TempFolder folder;
  const auto study = readStudyFile(sourceFile("tests/study/formats/topics-4.toml"));
  EXPECT_EQ(cellsOf(study).back().name, "reviews-avbc-tf-s7-16a8cd057f5e");
  writeStudyFile(folder / "a.toml", study);
  EXPECT_TRUE(readStudyFile(folder / "a.toml") == study);

  const auto fitted = readTopics(sourceFile("tests/study/formats/fit-1"));
  EXPECT_EQ(fitted.coherence(), -0.25);
  EXPECT_EQ(fitted.measure, Measure::MacroF1);
  EXPECT_THAT(fitted.topics.back().words, ElementsAre("好吃", "味道"));
}

TEST(TopicFiles, TheBundledOneHoldsThePapersTable) {
  const auto study =
      readTopicExperiment(sourceFile("resources/studies/topics.toml"), "sets").study();
  EXPECT_EQ(filesOf(study, 0).test, "sets/nlpcc2014-product-zh/test.tsv");
  EXPECT_EQ(cellsOf(study).size(), topics::modelChoices().size() * 3 * 3);
  EXPECT_EQ(study.settings.integer("epochs"), 50);
  EXPECT_EQ(study.settings.real("lr.inference"), 0.01);
}

}  // namespace
}  // namespace attune::test
