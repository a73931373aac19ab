#include "core/predict/review_policy.h"

#include <gmock/gmock.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/nn/random.h"

namespace attune::test {
namespace {

// A model whose log-odds are `boldness` times the true ones.
std::vector<GradedAnswer> simulatedAnswers(int rows, double skill, double boldness,
                                           Random& random) {
  std::vector<GradedAnswer> answers;
  for (int row = 0; row < rows; ++row) {
    const double odds = 2 * skill * random.uniform();
    answers.push_back({static_cast<float>(1 / (1 + std::exp(-boldness * odds))),
                       random.uniform() < 1 / (1 + std::exp(-odds))});
  }
  return answers;
}

TEST(ReviewPolicy, AGoalIsMetOnUnseenRowsByNineOfTenSimulatedModels) {
  Random random(1);
  int met = 0;
  int refused = 0;
  double answered = 0;
  for (int models = 0; models < 100;) {
    const double skill = 2 + 2 * random.uniform();
    const double boldness = 0.7 + 0.7 * random.uniform();
    const int rows = 300 + static_cast<int>(1700 * random.uniform());
    auto policy = fitReviewPolicy(simulatedAnswers(rows, skill, boldness, random), 0.95);
    ASSERT_LT(refused += policy.threshold ? 0 : 1, 25);
    if (!policy.threshold) continue;
    policy.measureOn(simulatedAnswers(20'000, skill, boldness, random), true);
    met += static_cast<double>(policy.right) >= 0.95 * static_cast<double>(policy.answered) ? 1 : 0;
    answered += static_cast<double>(policy.answered) / 20'000 / 100;
    ++models;
  }
  RecordProperty("met", met);
  RecordProperty("refused", refused);
  EXPECT_GE(met, 90);
  EXPECT_GT(answered, 0.6);
}

TEST(ReviewPolicy, NeedsAsManyRowsAsTheBinomialTestDoes) {
  EXPECT_EQ(fewestRowsFor(0.95), 59);  // 0.95^59 = 0.048
  EXPECT_EQ(fitReviewPolicy(std::vector<GradedAnswer>(59, {0.75F, true}), 0.95).threshold, 0.75);
  const auto refused = fitReviewPolicy(std::vector<GradedAnswer>(58, {0.75F, true}), 0.95);
  EXPECT_FALSE(refused.trusts(1));
  EXPECT_EQ(refused.supportedGoal, 0.94);
  EXPECT_EQ(toJson(reviewPolicyOf(toJson(refused))), toJson(refused));
  EXPECT_EQ(fitReviewPolicy({}, 0.95).supportedGoal, 0);
}

TEST(ReviewPolicy, NeverCutsBetweenEqualConfidencesAndCountsCopiesOnce) {
  std::vector<GradedAnswer> answers(100, {0.875F, true});
  answers.resize(200, {0.75F, true});
  answers.resize(230, {0.75F, false});
  const auto policy = fitReviewPolicy(answers, 0.95);
  EXPECT_EQ(policy.threshold, 0.875);
  EXPECT_EQ(policy.answered, 100);
  EXPECT_EQ(withoutCopies(answers, std::vector<std::string>(230, "the same")).size(), 1);
}

}  // namespace
}  // namespace attune::test
