// Scores and thresholds for several labels, and the answer "none of these".

#include <gmock/gmock.h>

#include <cmath>
#include <numeric>
#include <random>

#include "core/predict/blend.h"

namespace attune {
namespace {

// The expected values are scikit-learn's, on the columns a, b and c.
TEST(LabelScores, AgreeWithTheUsualDefinitions) {
  const Examples rows{.target = Target(true), .sets = {{0, 1}, {0}, {}, {1, 2}, {2}, {0}}};
  const Answers answers{std::vector<float>(24, 0.5), {{0}, {0}, {1}, {1, 2}, {}, {0, 2}}};
  const std::vector<std::string> classes{"a", "b", "c", "absent"};
  const auto metrics = computeMetrics(answers, rows, classes, LabelSet{0});
  EXPECT_DOUBLE_EQ(metrics.accuracy, 2.0 / 6);
  EXPECT_DOUBLE_EQ(metrics.macroF1, 2.0 / 3);
  EXPECT_DOUBLE_EQ(metrics.microF1, 5.0 / 7);
  EXPECT_DOUBLE_EQ(metrics.perClass[1].precision, 0.5);
  EXPECT_EQ(metrics.majority, 2.0 / 6);
  EXPECT_NEAR(metrics.loss, 4 * std::log(2), 1e-6);
}

struct DrawnLabels {
  PartScores scores{.classes = 3, .target = Target(true)};
  Examples rows{.target = Target(true)};
};

// True log-odds, around a mean for each label.
DrawnLabels drawLabels(std::size_t rows, std::mt19937& random) {
  DrawnLabels drawn;
  std::normal_distribution<float> normal(0, 1.5);
  for (std::size_t row = 0; row < rows; ++row) {
    auto& set = drawn.rows.sets.emplace_back();
    for (int label = 0; const float mean : {0.0F, -2.0F, -4.0F}) {
      const float odds = drawn.scores.network.emplace_back(mean + normal(random));
      if (std::bernoulli_distribution(1 / (1 + std::exp(-odds)))(random)) set.push_back(label);
      ++label;
    }
  }
  return drawn;
}

const std::vector<std::string> kThree{"a", "b", "c"};

TEST(LabelScores, HaveIntervalsThatHoldTheTruth) {
  std::mt19937 random(1);
  const Blend blend{.thresholds = {0.4, 0.3, 0.15}};
  const auto measure = [&](std::size_t rows) {
    const auto drawn = drawLabels(rows, random);
    return computeMetrics(blend.answer(drawn.scores), drawn.rows, kThree);
  };
  const auto truth = measure(100'000);
  const auto covers = [](Interval interval, double value) {
    return interval.low <= value && value <= interval.high ? 1 : 0;
  };
  std::array<int, 3> held{};
  for (int trial = 0; trial < 300; ++trial) {
    const auto metrics = measure(300);
    held[0] += covers(metrics.macroF1Interval(), truth.macroF1);
    held[1] += covers(metrics.microF1Interval(), truth.microF1);
    held[2] += covers(metrics.perClass[1].f1Interval(), truth.perClass[1].f1);
  }
  EXPECT_THAT(held, testing::Each(testing::AllOf(testing::Ge(273), testing::Le(297))));
}

TEST(LabelBlend, UndoesAnOverconfidentAndShiftedNetworkAndLeavesOutNoise) {
  std::mt19937 random(3);
  auto [scores, rows] = drawLabels(6000, random);
  const auto truth = Blend().probabilities(scores);
  std::normal_distribution<float> noise;
  for (std::size_t i = 0; i < scores.network.size(); ++i) {
    scores.network[i] = 3 * scores.network[i] + (i % 3 == 1 ? 1.5F : 0);
    scores.linear.push_back(noise(random));
  }
  const auto blend = fitBlend({.scores = scores, .sets = rows.sets});
  EXPECT_NEAR(blend.network, 1.0 / 3, 0.03);
  EXPECT_LT(blend.linear, 0.05);
  EXPECT_NEAR(blend.offsets[1] - blend.offsets[0], -0.5, 0.15);
  EXPECT_THAT(blend.probabilities(scores), testing::Pointwise(testing::FloatNear(0.05), truth));
}

TEST(LabelScores, AreTheMeansOfTheRowsContributions) {
  const std::vector<LabelSet> sets{{}, {0}, {1}, {0, 1}};
  const std::vector labels{1, 3, 0, 2, 3};
  const std::vector predicted{1, 1, 2, 2, 3};
  const std::array expected{0.6, (1 + 2.0 / 3) / 2, 5.0 / 6, (1 + 2.0 / 3) / 2, (1 + 2.0 / 3) / 2};
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const auto values = contributions({labels, predicted, sets}, static_cast<Measure>(i));
    EXPECT_NEAR(std::reduce(values.begin(), values.end()) / 5, expected.at(i), 1e-12);
  }
}

TEST(Thresholds, FromFewRowsBeatOneHalfAndRareLabelsShareOne) {
  std::mt19937 random(2);
  auto valid = drawLabels(300, random);
  const auto test = drawLabels(20'000, random);
  const auto scoreOf = [&](const Blend& blend) {
    return computeMetrics(blend.answer(test.scores), test.rows, kThree).macroF1;
  };
  EXPECT_GT(scoreOf(fitBlend({.scores = valid.scores, .sets = valid.rows.sets})),
            scoreOf({}) + 0.05);

  valid = drawLabels(30, random);
  const auto few = fitBlend({.scores = valid.scores, .sets = valid.rows.sets}).thresholds;
  EXPECT_EQ(few[1], few[2]);
  EXPECT_NE(few[0], few[1]);
}

TEST(Thresholds, WithOneLabelRefuseTheUnsureAndTheUnfamiliar) {
  PartScores scores{.classes = 2};
  std::vector<int> labels;
  for (int row = 0; row < 99; ++row) {
    scores.network.insert(scores.network.end(), {std::log(0.8F), std::log(0.2F)});
    scores.logNormalisers.push_back(static_cast<float>(row));
    labels.push_back(row % 5 == 0 ? 1 : 0);
  }
  auto blend = fitBlend({scores, labels});
  const auto refused = [&] { return std::ranges::count(blend.answer(scores).labels, LabelSet()); };
  EXPECT_EQ(refused(), 0);
  blend.refusesUnfamiliar = true;
  EXPECT_EQ(refused(), 3);
  blend.thresholds = {0.9, 0};
  EXPECT_EQ(refused(), 99);
}

}  // namespace
}  // namespace attune
