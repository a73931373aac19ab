#include <gmock/gmock.h>

#include <set>

#include "core/nn/random.h"
#include "core/topics/catalog.h"
#include "core/topics/report.h"
#include "tests/support/files.h"
#include "tests/support/refusal.h"

namespace attune::topics {
namespace {

using test::refusalOf;
using testing::HasSubstr;

// Each text draws on one of three themes, of ten words each, that all start with its letter. Its
// label is the theme, or else a last word that has nothing to do with the theme.
std::string plantedTexts(int rows, bool labelIsTheme = true, std::uint64_t seed = 1) {
  Random random(seed);
  std::string file = "label\ttext\n";
  for (int row = 0; row < rows; ++row) {
    const std::string theme(1, "xyz"[row % 3]);
    const std::string mood = row % 2 == 0 ? "glad" : "sad";
    file += (labelIsTheme ? theme : mood) + '\t';
    for (int word = 0; word < 12; ++word) file += theme + "abcdefghij"[random.bits() % 10] + ' ';
    file += (labelIsTheme ? "" : mood) + '\n';
  }
  return file;
}

bool leadsWithOneTheme(const Topic& topic) {
  return std::ranges::all_of(std::span(topic.words).first(5),
                             [&](const auto& word) { return word[0] == topic.words[0][0]; });
}

class Topics : public testing::Test {
 protected:
  test::TempFolder folder;
  Experiment experiment{.data = {.train = {folder.write("themes.tsv", plantedTexts(300))}},
                        .models = {"lda"},
                        .probes = {"knn"},
                        .settings = {{"topics", 3},
                                     {"epochs", 2},
                                     {"batch_size", 30},
                                     {"topic_hidden_dim", 16},
                                     {"embedding_dim", 4},
                                     {"hidden_dim", 4},
                                     {"test_share", 0.2},
                                     {"average", 0},
                                     {"lr.inference", 0.01},
                                     {"lr.generator", 0.02},
                                     {"lr.critic", 0.01},
                                     {"precision", "fp32"},
                                     {"threads", 1}}};
};

class EachModel : public Topics, public testing::WithParamInterface<const char*> {
 protected:
  EachModel() { experiment.models = {GetParam()}; }
};

INSTANTIATE_TEST_SUITE_P(Of, EachModel,
                         testing::Values("lda", "vae", "prodlda", "avb", "avbc-unsupervised",
                                         "avbc", "avbc-head"));

TEST_P(EachModel, FindsPlantedThemesInEveryInput) {
  experiment.inputs = {"counts", "tf", "tfidf"};
  experiment.settings.set("epochs", 30);
  const auto results = runExperiment(experiment);
  EXPECT_NEAR(results.majority.accuracy, 1.0 / 3, 0.02);
  for (const auto& row : results.rows) {
    ASSERT_EQ(row.fits.size(), 1);
    EXPECT_GT(row.fits[0].probes[0].accuracy, 0.95) << row.input;
    // Not every topic: a Gaussian axis may lie between two themes.
    EXPECT_TRUE(std::ranges::any_of(row.fits[0].topics, leadsWithOneTheme)) << row.input;
  }
  EXPECT_NE(*results.rows[0].vectors, *results.rows[1].vectors);
  EXPECT_NE(*results.rows[1].vectors, *results.rows[2].vectors);
}

TEST_P(EachModel, RepeatsWithItsSeedAndIgnoresTheTestRows) {
  experiment.data.test = folder.write("test.tsv", plantedTexts(30, true, 2));
  const auto first = runExperiment(experiment).rows[0];
  EXPECT_EQ(runExperiment(experiment).rows[0].fits, first.fits);

  experiment.data.test = folder.write("other.tsv", "label\ttext\nx\tunheard of\ny\txa za za\n");
  const auto otherTest = runExperiment(experiment).rows[0];
  EXPECT_EQ(otherTest.vectors->front(), first.vectors->front());
  EXPECT_EQ(otherTest.fits[0].topics, first.fits[0].topics);

  experiment.seeds = {2};
  EXPECT_NE(runExperiment(experiment).rows[0].vectors->front(), first.vectors->front());
}

TEST_P(EachModel, TakesBatchesOfOneAndTextsWithNoWordThatItReads) {
  experiment.assign({{"batch_size", 1}, {"topic_words", 1}, {"epochs", 1}, {"train_rows", 30}});
  EXPECT_EQ(runExperiment(experiment).done(), 1);
}

TEST_F(Topics, LdaAndProdLdaGiveEachThemeATopicOfItsOwn) {
  experiment.models = {"lda", "prodlda"};
  experiment.settings.set("epochs", 30);
  const auto results = runExperiment(experiment);
  for (const auto& row : results.rows) {
    std::set<char> themes;
    for (const auto& topic : row.fits[0].topics) {
      themes.insert(topic.words[0][0]);
      EXPECT_GT(topic.coherence, 0.5);
      EXPECT_THAT(topic.words, testing::Each(testing::StartsWith(topic.words[0].substr(0, 1))));
    }
    EXPECT_EQ(themes.size(), 3) << row.model;
    const auto shares = row.vectors->back()[0];
    EXPECT_NEAR(shares[0] + shares[1] + shares[2], 1, 1e-5);
  }
}

TEST_F(Topics, AvbcWithoutItsClassifierIsAvbcWithNoLambda) {
  experiment.models = {"avbc-unsupervised", "avbc"};
  experiment.modelSettings["avbc"] = {{"lambda", 0}};
  const auto without = runExperiment(experiment);
  EXPECT_EQ(*without.rows[0].vectors, *without.rows[1].vectors);
  experiment.assign({{"lambda", 1}});
  const auto with = runExperiment(experiment);
  EXPECT_NE(*with.rows[0].vectors, *with.rows[1].vectors);
}

TEST_F(Topics, TheHeadBringsInALabelThatTheThemesHide) {
  experiment.data.train = {folder.write("moods.tsv", plantedTexts(600, false))};
  experiment.models = {"avbc-unsupervised", "avbc-head"};
  experiment.assign({{"epochs", 8}, {"topics", 2}});
  const auto contrasts = contrastsOf(runExperiment(experiment));
  ASSERT_EQ(contrasts.size(), 1);
  EXPECT_EQ(contrasts[0].row, 1);
  EXPECT_GT(contrasts[0].differences[0].low, 0.1);
}

TEST_F(Topics, ACancelledExperimentLeavesItsFinishedFits) {
  experiment.seeds = {1, 2, 3};
  std::stop_source stop;
  Results kept;
  std::vector<double> shares;
  const Observer observer{.status = [&](const Message&, double share) { shares.push_back(share); },
                          .results =
                              [&](const Results& results) {
                                kept = results;
                                if (results.done() == 2) stop.request_stop();
                              }};
  EXPECT_THROW(runExperiment(experiment, observer, stop.get_token()), Cancelled);
  EXPECT_TRUE(std::ranges::is_sorted(shares));
  EXPECT_NEAR(shares.back(), 2.0 / 3, 0.05);
  EXPECT_THAT(toMarkdown(kept), HasSubstr("Only 2 of 3 fits"));
}

TEST_F(Topics, AFitThatDivergesIsNamedAndTheRestGoOn) {
  experiment.models = {"vae", "avbc", "lda"};
  experiment.settings.set("lr.inference", 1e30);
  const auto results = runExperiment(experiment);
  EXPECT_EQ(results.rows[2].fits.size(), 1);
  ASSERT_EQ(results.failures.size(), 2);
  for (const auto& failure : results.failures) {
    EXPECT_THAT(failure.english(), HasSubstr("Lower lr.inference"));
  }
}

TEST_F(Topics, ValidationRowsServeOnRequestAndWhenThereIsNoTest) {
  experiment.scoreOn = "valid";
  const auto asked = runExperiment(experiment);
  EXPECT_EQ(asked.rows[0].fits[0].probes[0].predicted.size(), asked.split->valid.size());
  experiment.scoreOn = "test";
  experiment.settings.set("test_share", 0);
  EXPECT_THAT(toMarkdown(runExperiment(experiment)), HasSubstr("validation rows"));
}

TEST_F(Topics, ExportsKeepTheUsersTextAsText) {
  experiment.data.train = {
      folder.write("odd.tsv", plantedTexts(30) + "x\t=xa <b>|\ny\tya <b>|\nz\tza <b>|\n")};
  experiment.settings.set("tokenizer", "spaces");
  experiment.settings.set("strip_html", false);
  experiment.data.test = folder.write("test.tsv", plantedTexts(6, true, 2));
  experiment.data.valid = folder.write("valid.tsv", plantedTexts(6, true, 3));
  experiment.topWords = 100;
  const auto results = runExperiment(experiment);
  const auto csv = vectorsCsv(results, results.rows[0]);
  EXPECT_EQ(std::ranges::count(csv, '\n'), 1 + 33 + 6 + 6);
  EXPECT_THAT(csv, HasSubstr("part,label,text,topic_1,topic_2,topic_3\n"));
  EXPECT_THAT(csv, HasSubstr("'=xa"));
  EXPECT_THAT(toMarkdown(results), HasSubstr("\\<b\\>\\|"));
}

TEST_F(Topics, WhatCannotBeRunIsRefusedWithItsRemedy) {
  const auto refusalAfter = [&](auto Experiment::* part,
                                std::decay_t<decltype(experiment.*part)> value) {
    auto wrong = experiment;
    wrong.*part = std::move(value);
    return refusalOf([&] { runExperiment(wrong); });
  };
  EXPECT_THAT(refusalAfter(&Experiment::models, {"lsa"}), HasSubstr("Choose from: lda, vae"));
  EXPECT_THAT(refusalAfter(&Experiment::inputs, {"tf", "tf", "tfidf"}), HasSubstr("has tf twice"));
  EXPECT_THAT(refusalAfter(&Experiment::probes, {}), HasSubstr("probes is empty"));
  EXPECT_THAT(refusalAfter(&Experiment::seeds, firstSeeds(101)), HasSubstr("100 seeds at most"));
  EXPECT_THAT(refusalAfter(&Experiment::scoreOn, "train"), HasSubstr("test, valid"));
  EXPECT_THAT(refusalAfter(&Experiment::settings, {{"topics", 1}}), HasSubstr("2 or more"));
  EXPECT_THAT(refusalAfter(&Experiment::settings, {{"seed", 1}}), HasSubstr("list of seeds"));
  EXPECT_THAT(refusalAfter(&Experiment::data, {}), HasSubstr("--train FILE"));
}

TEST_F(Topics, AFileThatIsWrongIsRefusedAtItsLine) {
  const auto refusalOfFile = [&](const char* text) {
    return refusalOf([&] { readExperimentFile(folder.write("e.toml", text)); });
  };
  EXPECT_THAT(refusalOfFile("\nmodels = ['lsa']"), HasSubstr("e.toml:2: There is no topic model"));
  EXPECT_THAT(refusalOfFile("[model.lda]\nepochs = 3\ntokenizer = 'words'"),
              HasSubstr("e.toml:3: All models read the same"));
  EXPECT_THAT(refusalOfFile("[model.lsa]"), HasSubstr("e.toml:1: There is no topic model"));
  EXPECT_THAT(refusalOfFile("format = 2"), HasSubstr("format"));
}

TEST(TopicFiles, FormatOneStillOpens) {
  const auto file = test::sourceFile("tests/topics/formats/experiment-1.toml");
  const auto experiment = readExperimentFile(file);
  EXPECT_THAT(experiment.data.train, testing::ElementsAre(file.parent_path() / "reviews.tsv"));
  EXPECT_THAT(experiment.seeds, testing::ElementsAre(4, 7));
  EXPECT_EQ(experiment.scoreOn, "valid");
  EXPECT_EQ(experiment.settings.integer("epochs"), 5);
  EXPECT_EQ(experiment.modelSettings.at("avbc").real("lr.critic"), 0.5);
}

TEST(TopicFiles, TheBundledOneHoldsThePapersTable) {
  const auto experiment =
      readExperimentFile(test::sourceFile("resources/studies/topics.toml"), "sets");
  EXPECT_EQ(experiment.data.test, "sets/nlpcc2014-product-zh/test.tsv");
  EXPECT_EQ(experiment.models.size(), modelChoices().size());
  EXPECT_EQ(experiment.settings.integer("epochs"), 50);
  EXPECT_EQ(experiment.settings.real("lr.inference"), 0.01);
}

}  // namespace
}  // namespace attune::topics
