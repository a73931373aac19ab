#include <gmock/gmock.h>

#include <cmath>

#include "core/nn/random.h"
#include "core/topics/bags.h"
#include "core/topics/catalog.h"
#include "core/topics/words.h"

namespace attune::topics {
namespace {

using testing::ElementsAre;
using testing::FieldsAre;
using testing::FloatEq;

std::vector<EncodedText> textsOf(const std::vector<std::vector<std::int32_t>>& words) {
  std::vector<EncodedText> texts;
  for (const auto& text : words) {
    texts.emplace_back();
    for (const auto word : text) texts.back().push_back({word});
  }
  return texts;
}

Matrix matrixOf(std::size_t columns, std::vector<float> values) {
  Matrix matrix(values.size() / columns, columns);
  matrix.values = std::move(values);
  return matrix;
}

TEST(Bags, EachInputWeighsTheCommonestWordsItsOwnWay) {
  const auto bagOf = [](const char* input) {
    return BagReader(input, {9, 1, 6, 9}, 2).read(textsOf({{2, 1, 0, 1, 3}}).front());
  };
  EXPECT_THAT(bagOf("counts"), ElementsAre(FieldsAre(1, 2, 2), FieldsAre(2, 1, 1)));
  EXPECT_THAT(bagOf("tf"),
              ElementsAre(FieldsAre(1, 2, FloatEq(2.0F / 3)), FieldsAre(2, 1, FloatEq(1.0F / 3))));
  EXPECT_THAT(bagOf("tfidf"), ElementsAre(FieldsAre(1, 2, 0.25), FieldsAre(2, 1, 0.75)));
}

TEST(Coherence, MatchesItsFormulaOnFourTexts) {
  const Cooccurrence texts(textsOf({{1, 2, 2, 5, 6}, {1, 2, 3, 5, 6}, {1, 5, 6}, {3, 4, 5, 6}}));
  const double oneTwo = std::log(0.5 / (0.75 * 0.5)) / std::log(2);
  const double oneThree = std::log(0.25 / (0.75 * 0.5)) / std::log(4);
  EXPECT_DOUBLE_EQ(texts.npmi(1, 2), oneTwo);
  EXPECT_DOUBLE_EQ(texts.npmi(2, 3), 0);  // independent
  EXPECT_DOUBLE_EQ(texts.npmi(1, 4), -1);
  EXPECT_DOUBLE_EQ(texts.npmi(5, 6), 0);
  EXPECT_DOUBLE_EQ(texts.coherence(std::vector{1, 2, 3}), (oneTwo + oneThree) / 3);
  EXPECT_DOUBLE_EQ(Cooccurrence(textsOf({{1, 2}, {3}})).npmi(1, 2), 1);
}

TEST(TopWords, PassOverPunctuationAndWhatEveryTopicShares) {
  const std::vector<std::string> spellings{"", "the", "。", "cat", "狗"};
  const auto probabilities = matrixOf(5, {0.1, 0.4, 0.3, 0.19, 0.01, 0, 0.4, 0, 0.1, 0.5});
  EXPECT_THAT(topWords(probabilities, spellings, 9),
              ElementsAre(ElementsAre(3, 1, 4), ElementsAre(4, 1, 3)));
}

// Three rings around the origin, which no straight line tells apart.
struct Rings {
  Rings(std::size_t rows, std::uint64_t seed) : points(rows, 2) {
    Random random(seed);
    for (std::size_t row = 0; row < rows; ++row) {
      labels.push_back(static_cast<int>(row % 3));
      const float radius = static_cast<float>(2 * labels.back()) + random.uniform() / 2;
      const float angle = 6.2832F * random.uniform();
      points[row][0] = radius * std::cos(angle);
      points[row][1] = radius * std::sin(angle);
    }
  }
  Matrix points;
  std::vector<int> labels;
};

class Probe : public testing::TestWithParam<const char*> {
 protected:
  static std::vector<int> answer(const Matrix& known, const std::vector<int>& labels,
                                 const Matrix& asked, const Progress& progress = {}) {
    return probeChoice(GetParam()).answer(known, labels, asked, progress);
  }
  double accuracy() const {
    const auto answers = answer(known.points, known.labels, asked.points);
    double right = 0;
    for (std::size_t row = 0; row < answers.size(); ++row)
      right += answers[row] == asked.labels[row];
    return right / static_cast<double>(answers.size());
  }
  Rings known{600, 1};
  Rings asked{600, 2};
};

INSTANTIATE_TEST_SUITE_P(Each, Probe, testing::Values("svm", "knn", "tree"));

TEST_P(Probe, TellsSeparableClassesApartInSilence) {
  testing::internal::CaptureStdout();
  EXPECT_GT(accuracy(), 0.97);
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "");
}

TEST_P(Probe, StaysAtChanceOnShuffledLabels) {
  Random(3).shuffle(known.labels);
  Random(4).shuffle(asked.labels);
  EXPECT_NEAR(accuracy(), 1.0 / 3, 0.06);
}

TEST_P(Probe, NamesTheMajorityWhenAllVectorsAreTheSame) {
  EXPECT_THAT(answer(Matrix(4, 2), {0, 1, 1, 1}, Matrix(2, 2)), ElementsAre(1, 1));
}

TEST_P(Probe, CanBeCancelled) {
  std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(answer(known.points, known.labels, asked.points, {.stop = stop.get_token()}),
               Cancelled);
}

TEST(Probes, FiveNeighboursOutvoteWhatTheTreeLearnsByHeart) {
  const auto known = matrixOf(1, {0, 1, 2, 3, 4, 10, 11});
  const std::vector labels{0, 0, 1, 1, 0, 1, 1};
  const auto asked = matrixOf(1, {1.4, 1.6, 3.4, 3.6, 7.5});
  EXPECT_THAT(probeWithTree(known, labels, asked, {}), ElementsAre(0, 1, 1, 0, 1));
  EXPECT_THAT(probeWithNeighbours(known, labels, asked, {}), ElementsAre(0, 0, 0, 0, 1));
}

}  // namespace
}  // namespace attune::topics
