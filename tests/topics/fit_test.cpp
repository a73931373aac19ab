#include "core/topics/fit.h"

#include <gmock/gmock.h>

#include <set>

#include "core/topics/probes.h"
#include "tests/support/files.h"
#include "tests/topics/planted_themes.h"

namespace attune::topics {
namespace {

using test::plantedTexts;

bool leadsWithOneTheme(const Topic& topic) {
  return std::ranges::all_of(std::span(topic.words).first(5),
                             [&](const auto& word) { return word[0] == topic.words[0][0]; });
}

class Topics : public testing::Test {
 protected:
  TrainingData dataFor(const Spec& spec) const {
    return prepare(files, settingsFor(spec, settings), true, {}, {});
  }
  Fit fitOf(const std::string& model) const {
    return fit(dataFor({model, "counts"}), model, 10, {});
  }

  test::TempFolder folder;
  DataSpec files{.train = {folder.write("themes.tsv", plantedTexts(300))}};
  Settings settings = test::tinyTopicSettings();
};

class EachModel : public Topics, public testing::WithParamInterface<const char*> {};

INSTANTIATE_TEST_SUITE_P(Of, EachModel,
                         testing::Values("lda", "vae", "prodlda", "avb", "avbc-unsupervised",
                                         "avbc", "avbc-head"));

TEST_P(EachModel, FindsPlantedThemesInEveryInput) {
  settings.set("epochs", 30);
  Matrix earlier;
  for (const char* input : {"counts", "tf", "tfidf"}) {
    const auto data = dataFor({GetParam(), input});
    const auto [topics, vectors] = fit(data, GetParam(), 10, {});
    const auto answers =
        probeWithNeighbours(vectors.front(), data.split.train.labels, vectors.back(), {});
    EXPECT_GT(scoreOf({data.split.test.labels, answers}, Measure::Accuracy), 0.95) << input;
    // Not every topic: a Gaussian axis may lie between two themes.
    EXPECT_TRUE(std::ranges::any_of(topics, leadsWithOneTheme)) << input;
    EXPECT_NE(std::exchange(earlier, vectors.front()), vectors.front()) << input;
  }
}

TEST_P(EachModel, RepeatsWithItsSeedAndIgnoresTheTestRows) {
  files.test = folder.write("test.tsv", plantedTexts(30, true, 2));
  const auto first = fitOf(GetParam());
  EXPECT_EQ(fitOf(GetParam()).vectors, first.vectors);

  files.test = folder.write("other.tsv", "label\ttext\nx\tunheard of\ny\txa za za\n");
  const auto otherTest = fitOf(GetParam());
  EXPECT_EQ(otherTest.vectors.front(), first.vectors.front());
  EXPECT_EQ(otherTest.topics, first.topics);

  settings.set("seed", 2);
  EXPECT_NE(fitOf(GetParam()).vectors.front(), first.vectors.front());
}

TEST_P(EachModel, TakesBatchesOfOneAndTextsWithNoWordThatItReads) {
  settings.overlay({{"batch_size", 1}, {"topic_words", 1}, {"epochs", 1}, {"train_rows", 30}});
  EXPECT_EQ(fitOf(GetParam()).topics.size(), 3);
}

TEST_P(EachModel, NeedsWordVectorsOnlyWithItsClassifier) {
  settings.set("skip_gram", true);
  const auto without = prepare(files, settingsFor({GetParam(), "counts"}, settings), false, {}, {});
  EXPECT_EQ(fit(without, GetParam(), 10, {}).vectors != fitOf(GetParam()).vectors,
            affects(GetParam(), "skip_gram"));
}

TEST_F(Topics, LdaAndProdLdaGiveEachThemeATopicOfItsOwn) {
  settings.set("epochs", 30);
  for (const char* model : {"lda", "prodlda"}) {
    const auto [topics, vectors] = fitOf(model);
    std::set<char> themes;
    for (const auto& topic : topics) {
      themes.insert(topic.words[0][0]);
      EXPECT_GT(topic.coherence, 0.5);
      EXPECT_THAT(topic.words, testing::Each(testing::StartsWith(topic.words[0].substr(0, 1))));
    }
    EXPECT_EQ(themes.size(), 3) << model;
    const auto shares = vectors.back()[0];
    EXPECT_NEAR(shares[0] + shares[1] + shares[2], 1, 1e-5);
  }
}

TEST_F(Topics, AvbcWithoutItsClassifierIsAvbcWithNoLambda) {
  const auto unsupervised = fitOf("avbc-unsupervised").vectors;
  EXPECT_NE(fitOf("avbc").vectors, unsupervised);
  settings.set("lambda", 0);
  EXPECT_EQ(fitOf("avbc").vectors, unsupervised);
}

}  // namespace
}  // namespace attune::topics
