#include "core/models/linear.h"

#include <gmock/gmock.h>

#include <algorithm>

namespace attune::test {
namespace {

using Tokens = std::vector<std::string>;

int labelOf(const LinearModel& model, const Tokens& tokens) {
  const auto scores = model.scores(tokens);
  return static_cast<int>(std::ranges::max_element(scores) - scores.begin());
}

Corpus corpusOf(const std::vector<Tokens>& texts) {
  Corpus corpus;
  for (const auto& text : texts) corpus.add(text);
  return corpus;
}

TEST(LinearModel, LearnsFromWordOrderWhicheverClassComesFirst) {
  const std::vector<Tokens> texts{
      {"dog", "bites", "man"}, {"man", "bites", "dog"}, {"cat", "naps"}};
  for (const std::vector<int>& labels : {std::vector{0, 1, 1}, {1, 0, 0}, {2, 0, 1}}) {
    const auto corpus = corpusOf(texts);
    const std::size_t classes = std::ranges::max(labels) + 1;
    for (const auto& model : fitLinearModels({corpus, labels, classes, true})) {
      for (std::size_t i = 0; i < texts.size(); ++i) {
        EXPECT_EQ(labelOf(model, texts[i]), labels[i]) << nameOf(model.variant);
      }
      EXPECT_THAT(model.scores({}), testing::Each(testing::Not(testing::IsNan())));
    }
  }
}

TEST(LinearModel, IsTheSameOnAnyNumberOfThreads) {
  const auto corpus = corpusOf({{"a", "b"}, {"b", "c"}, {"c", "a", "a"}, {"d"}});
  const std::vector labels{0, 1, 2, 1};
  EXPECT_EQ(fitLinearModels({corpus, labels, 3, false, 1})[1].weights,
            fitLinearModels({corpus, labels, 3, false, 4})[1].weights);
}

TEST(LinearModel, KnowsANewWordByItsPieces) {
  const auto corpus = corpusOf({{"delightful"}, {"好吃"}, {"dreadful"}, {"难喝"}, {"a"}, {"a"}});
  const std::vector labels{1, 1, 0, 0, 0, 1};
  for (const auto& model :
       fitLinearModels({.corpus = corpus, .labels = labels, .classes = 2, .pieces = true})) {
    EXPECT_GT(model.scores(Tokens{"delighted"})[1], model.scores({})[1]);
    EXPECT_GT(model.scores(Tokens{"好看"})[1], model.scores({})[1]);
    EXPECT_LT(model.scores(Tokens{"dreaded"})[1], model.scores({})[1]);
    EXPECT_LT(model.scores(Tokens{"难看"})[1], model.scores({})[1]);
  }
  const auto plain = fitLinearModels({corpus, labels, 2})[0];
  EXPECT_EQ(plain.scores(Tokens{"delighted", "好看"}), plain.scores({}));
}

TEST(LinearModel, AMixAnswersTheWeightedMeanOfItsTwoModels) {
  const auto corpus = corpusOf({{"a", "b"}, {"b", "c"}, {"c", "a", "a"}, {"d"}});
  const std::vector labels{0, 1, 2, 1};
  const auto models = fitLinearModels({corpus, labels, 3});
  const Tokens text{"c", "a", "a", "b"};
  const auto both = mix(models[0], models[1], 0.25).scores(text);
  for (std::size_t i = 0; i < 3; ++i) {
    EXPECT_NEAR(both[i], 0.75 * models[0].scores(text)[i] + 0.25 * models[1].scores(text)[i], 1e-6);
  }
}

TEST(Vocabulary, OrdersWordsByCountAndKeepsOnlyRepeatedPairs) {
  const auto vocabulary = Vocabulary::learn(
      corpusOf({{"not", "good", "good"}, {"not", "good", "food", "uncut"}}), {3, 100, 100});
  EXPECT_THAT(vocabulary.words(), testing::ElementsAre("", "good", "not", "food"));
  EXPECT_EQ(vocabulary.encode(Tokens{"not", "good", "food", "new", "cut"}, 4),
            (EncodedText{{2}, {1, 4}, {3}, {kUnknownWord}}));
  EXPECT_EQ(vocabulary.encode({}, 4), EncodedText{{kUnknownWord}});
}

TEST(Defaults, AdaptToFewRowsAndGiveWayToWhatIsGiven) {
  EXPECT_EQ(withDefaults({}, {10000, 2}).integer("batch_size"), 64);
  EXPECT_EQ(withDefaults({}, {400, 2}).integer("batch_size"), 16);
  EXPECT_EQ(withDefaults({{"batch_size", 5}}, {400, 2}).integer("batch_size"), 5);
  EXPECT_EQ(withDefaults({{"model", "attention-bilstm"}}, {}).text("perturbation"), "none");
  EXPECT_THROW(withDefaults({{"model", "avcb"}}, {}), InputError);
}

TEST(Presets, TurnOffWhatThePapersDoNotHave) {
  for (const auto& [name, description, settings] : presets()) {
    const auto complete = withDefaults(settings, {400, 2});
    EXPECT_FALSE(complete.flag("blend")) << name;
    EXPECT_EQ(complete.real("average"), 0) << name;
    EXPECT_EQ(complete.integer("bigrams"), 0) << name;
  }
}

}  // namespace
}  // namespace attune::test
