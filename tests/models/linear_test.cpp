#include "core/models/linear.h"
#include "core/models/svm.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <numeric>
#include <random>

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

TEST(LinearModel, ScoresATextWithoutEachTokenAsItWouldTheShorterText) {
  const Tokens words{"a", "b", "delightful", "好吃", "好", "难"};
  std::mt19937 random(1);
  std::vector<Tokens> texts(30);
  std::vector<int> labels;
  for (auto& text : texts) {
    for (auto left = 1 + random() % 9; left > 0; --left)
      text.push_back(words[random() % words.size()]);
    labels.push_back(static_cast<int>(labels.size() % 3));
  }
  const auto corpus = corpusOf(texts);
  const auto pair =
      fitLinearModels({.corpus = corpus, .labels = labels, .classes = 3, .charNgrams = true});
  const auto model = mix(pair[0], pair[1], 0.5F);
  for (const auto& text : texts) {
    for (std::size_t position = 0; position < text.size(); ++position) {
      auto shorter = text;
      shorter.erase(shorter.begin() + static_cast<std::ptrdiff_t>(position));
      EXPECT_EQ(model.scoresWithout(text, {&position, 1}), model.scores(shorter));
    }
  }
}

TEST(LinearModel, KnowsANewWordByItsCharacterNgrams) {
  const auto corpus = corpusOf({{"delightful"}, {"好吃"}, {"dreadful"}, {"难喝"}, {"a"}, {"a"}});
  const std::vector labels{1, 1, 0, 0, 0, 1};
  for (const auto& model :
       fitLinearModels({.corpus = corpus, .labels = labels, .classes = 2, .charNgrams = true})) {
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
  const auto vocabulary =
      Vocabulary::learn(corpusOf({{"not", "good", "good"}, {"not", "good", "food", "uncut"}}),
                        {.window = {3}, .words = 100, .bigrams = 100});
  EXPECT_THAT(vocabulary.words(), testing::ElementsAre("", "good", "not", "food"));
  EXPECT_EQ(vocabulary.encode(Tokens{"not", "good", "food", "new", "cut"}, {4}),
            (EncodedText{{2}, {1, 4}, {3}, {kUnknownWord}}));
  EXPECT_EQ(vocabulary.encode({}, {4}), EncodedText{{kUnknownWord}});
}

TEST(Vocabulary, HoldsNoWordOrPairOfFewerThanThreeFamilies) {
  const auto corpus = corpusOf({{"the", "secret", "of", "the"},
                                {"the", "secret", "of", "the"},
                                {"the", "secret", "of", "the", "!"},
                                {"the", "of"}});
  const std::vector<std::uint64_t> families{1, 1, 2, 3};
  const auto vocabulary = Vocabulary::learn(corpus, {.bigrams = 9, .families = families});
  EXPECT_THAT(vocabulary.words(), testing::ElementsAre("", "the", "of"));
  EXPECT_THAT(vocabulary.bigrams(), testing::IsEmpty());

  const auto ofOldRun = Vocabulary::learn(corpus, {.families = families, .dropsRare = false});
  EXPECT_TRUE(Vocabulary::isConcealed(ofOldRun.words().at(ofOldRun.rowOf("secret"))));
}

TEST(Linear, ARareWordSaysWhichClassItLeansToAndNotWhichTextItIsFrom) {
  Corpus corpus;
  std::vector<int> labels;
  std::vector<std::uint64_t> families;
  const auto name = [](int row) { return "name" + std::string(1, 'a' + row); };
  for (int row = 0; row < 21; ++row) {
    auto tokens = Tokens(1 + row % 5, "said");
    tokens.push_back(name(row));
    if (row == 0) tokens.emplace_back("鄢");
    corpus.add(tokens);
    labels.push_back(row == 20 ? 2 : row % 2);
    families.push_back(row);
  }
  for (const auto& model :
       fitLinearModels({.corpus = corpus, .labels = labels, .classes = 3, .families = families})) {
    const auto scoresOf = [&](int row) { return model.scores(Tokens{name(row)}); };
    EXPECT_GT(scoresOf(0)[0], scoresOf(1)[0]);
    EXPECT_GT(scoresOf(1)[1], scoresOf(0)[1]);
    for (int row = 2; row < 20; ++row) EXPECT_EQ(scoresOf(row), scoresOf(row % 2));
    // The class of a single text would spell that text out.
    EXPECT_EQ(scoresOf(20), model.scores({}));
    EXPECT_EQ(model.scores(Tokens{"said"})[2], model.scores({})[2]);

    const auto knownShare = [&](const std::string& word) {
      float share = -1;
      model.scores(Tokens{word}, &share);
      return share;
    };
    EXPECT_EQ(knownShare("鄢"), 0);
    int mistaken = 0;
    for (int guess = 0; guess < 3200; ++guess)
      mistaken += knownShare("w" + std::to_string(guess)) > 0 ? 1 : 0;
    EXPECT_NEAR(mistaken, 100, 40);
  }
}

TEST(Vocabulary, DoesNotKeepTheOrderOfAText) {
  Tokens text{"one", "two", "three", "four", "five", "six"};
  const auto forwards = Vocabulary::learn(corpusOf({text}), {});
  std::ranges::reverse(text);
  EXPECT_EQ(Vocabulary::learn(corpusOf({text}), {}).words(), forwards.words());
}

TEST(LinearModel, KeepsTheRareWordsThatNameEachOfManyClasses) {
  constexpr int kClasses = 700;
  std::mt19937 random(1);
  Corpus corpus;
  std::vector<int> labels;
  for (int row = 0; row < 3 * kClasses; ++row) {
    Tokens text{"name" + std::to_string(row)};
    for (int i = 0; i < 25; ++i) text.push_back("w" + std::to_string(random() % 3000));
    corpus.add(text);
    labels.push_back(row % kClasses);
  }
  const auto model = fitLinearModels({corpus, labels, kClasses, false, 2}).front();
  ASSERT_FALSE(model.starts.empty()) << "This should be a model that cannot keep every weight.";
  int right = 0;
  for (int label = 0; label < kClasses; ++label) {
    right += labelOf(model, {"name" + std::to_string(label)}) == label ? 1 : 0;
  }
  EXPECT_GT(right, 0.95 * kClasses);
}

TEST(Svm, ReachesTheOptimumOfItsObjective) {
  constexpr int kWidth = 6;
  std::mt19937 random(1);
  std::normal_distribution<float> normal;
  SparseRows rows{.width = kWidth};
  std::vector<float> values;
  std::vector<int> labels;
  for (int row = 0; row < 60; ++row) {
    labels.push_back(row % 2);
    for (int column = 0; column < kWidth; ++column) {
      rows.columns.push_back(column);
      values.push_back(0.3F * normal(random) + (column == labels.back() ? 0.3F : 0));
    }
    rows.starts.push_back(values.size());
  }
  const auto objective = [&](const std::vector<float>& w) {
    double sum = std::inner_product(w.begin(), w.end(), w.begin(), 0.0) / 2;
    for (std::size_t row = 0; row < labels.size(); ++row) {
      const double margin =
          std::inner_product(w.begin(), w.end() - 1, &values[row * kWidth], double{w.back()});
      const double slack = std::max(0.0, 1 - (labels[row] == 1 ? margin : -margin));
      sum += (labels[row] == 1 ? 2 : 1) * slack * slack;
    }
    return sum;
  };
  const auto fitted = fitSvm({rows, values, labels, 1, 2, 1});
  for (int column = 0; column <= kWidth; ++column) {
    for (const float step : {-0.1F, 0.1F}) {
      auto moved = fitted;
      moved[column] += step;
      EXPECT_GT(objective(moved), objective(fitted)) << column;
    }
  }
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
