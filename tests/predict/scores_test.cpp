#include <gtest/gtest.h>

#include <cmath>
#include <random>

#include "core/predict/blend.h"
#include "core/predict/metrics.h"

namespace attune::test {
namespace {

Metrics metricsOfLikeliest(std::span<const float> probabilities, const std::vector<int>& labels,
                           std::span<const std::string> classes,
                           std::optional<int> commonest = {}) {
  const auto known = probabilities.size() / labels.size();
  Answers answers;
  for (std::size_t at = 0; at < probabilities.size(); at += known)
    answers.add(probabilities.subspan(at, known),
                Target().decide(probabilities.subspan(at, known)));
  return computeMetrics(answers, {.labels = labels}, classes,
                        commonest ? std::optional(LabelSet{*commonest}) : std::nullopt);
}

TEST(Metrics, MatchAHandWorkedCaseWithAClassThatTheModelLacks) {
  const std::vector<float> probabilities{0.9, 0.1, 0.4, 0.6, 0.2, 0.8, 0.7, 0.3};
  const std::vector<std::string> classes{"a", "b", "unseen"};
  const auto metrics = metricsOfLikeliest(probabilities, std::vector{0, 0, 1, 2}, classes);
  EXPECT_EQ(metrics.accuracy, 0.5);
  EXPECT_NEAR(metrics.macroF1, (0.5 + 2.0 / 3 + 0) / 3, 1e-12);
  EXPECT_NEAR(metrics.loss, -std::log(0.9 * 0.4 * 0.8) / 3, 1e-6);
  EXPECT_EQ(metrics.confusion,
            (std::vector<std::vector<std::int64_t>>{{1, 1, 0}, {0, 1, 0}, {1, 0, 0}}));
  EXPECT_EQ(metrics.perClass[1].precision, 0.5);
  EXPECT_EQ(metrics.perClass[1].recall, 1);
}

TEST(Metrics, SayHowSureTheyAreAndWhatIsNeverPredicted) {
  const auto wilson = intervalOfShare(0.8, 15);
  EXPECT_NEAR(wilson.low, 0.5481, 1e-4);
  EXPECT_NEAR(wilson.high, 0.9295, 1e-4);

  const std::vector<float> probabilities{0.9, 0.1, 0.8, 0.2, 0.7, 0.3, 0.6, 0.4};
  const std::vector<std::string> classes{"common", "rare"};
  const auto metrics = metricsOfLikeliest(probabilities, std::vector{0, 0, 0, 1}, classes, 0);
  EXPECT_EQ(metrics.majority, 0.75);
  EXPECT_EQ(metrics.neverPredicted(), std::vector<std::string>{"rare"});
}

TEST(Metrics, TheIntervalOfMacroF1HoldsTheTruthNineteenTimesInTwenty) {
  // A fifth of the rows are rare; 60% of those are found, and 90% of the others.
  const double truth = (2 * 0.12 / (0.2 + 0.2) + 2 * 0.72 / (0.8 + 0.8)) / 2;
  std::mt19937 random(1);
  int held = 0;
  for (int sample = 0; sample < 400; ++sample) {
    std::vector<float> probabilities;
    std::vector<int> labels;
    for (int row = 0; row < 200; ++row) {
      labels.push_back(random() % 5 == 0 ? 1 : 0);
      const float rare = random() % 10 < (labels.back() == 1 ? 6 : 1) ? 0.9F : 0.1F;
      probabilities.insert(probabilities.end(), {1 - rare, rare});
    }
    const auto [low, high] =
        metricsOfLikeliest(probabilities, labels, std::vector<std::string>(2)).macroF1Interval();
    held += low <= truth && truth <= high ? 1 : 0;
  }
  EXPECT_NEAR(held / 400.0, 0.95, 0.035);
}

// Labels drawn from a known blend of two independent parts.
struct Drawn {
  Drawn(int rows, const Blend& truth) {
    std::mt19937 random(1);
    std::normal_distribution<float> normal;
    for (int i = 0; i < 2 * rows; ++i) {
      scores.network.push_back(normal(random));
      scores.linear.push_back(normal(random));
    }
    const auto probabilities = truth.probabilities(scores);
    for (int row = 0; row < rows; ++row) {
      labels.push_back(std::bernoulli_distribution(probabilities[2 * row + 1])(random) ? 1 : 0);
    }
  }
  PartScores scores{.classes = 2};
  std::vector<int> labels;
};

TEST(Blend, RecoversKnownWeightsFromManyRows) {
  const Drawn drawn(30000, {0.7, 1.2});
  const auto blend = fitBlend({drawn.scores, drawn.labels});
  EXPECT_NEAR(blend.network, 0.7, 0.1);
  EXPECT_NEAR(blend.linear, 1.2, 0.1);
}

TEST(Blend, GivesAMisleadingPartNoNegativeWeight) {
  const Drawn drawn(3000, {1, -1});
  const auto blend = fitBlend({drawn.scores, drawn.labels});
  EXPECT_GE(blend.linear, 0);
  EXPECT_LT(blend.linear, 0.01);
}

TEST(Blend, OverrulesANetworkThatIsCertainAtRandom) {
  Drawn drawn(500, {0, 3});
  for (std::size_t i = 0; i < drawn.scores.network.size(); i += 2) {
    const bool first = drawn.scores.network[i] > 0;
    drawn.scores.network[i] = first ? 0 : -1e6;
    drawn.scores.network[i + 1] = first ? -1e6 : 0;
  }
  const auto accuracy = [&](const Blend& blend) {
    return metricsOfLikeliest(blend.probabilities(drawn.scores), drawn.labels,
                              std::vector<std::string>(2))
        .accuracy;
  };
  EXPECT_NEAR(accuracy(fitBlend({drawn.scores, drawn.labels})), accuracy({0, 1}), 0.02);
}

TEST(Blend, CrossFittingDoesNotSeeARowsOwnLabel) {
  Drawn drawn(20, {1, 1});
  const auto before = crossFittedAnswers({drawn.scores, drawn.labels}).probabilities;
  drawn.labels[0] = 1 - drawn.labels[0];
  const auto after = crossFittedAnswers({drawn.scores, drawn.labels}).probabilities;
  EXPECT_EQ(after[0], before[0]);
  EXPECT_NE(after[2], before[2]);
}

}  // namespace
}  // namespace attune::test
