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
