#include "core/study/statistics.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <random>

namespace attune::test {
namespace {

// Of 100 rows, those from `from` up to `to` are right.
Outcome rightOn(int from, int to, const std::string& rows = "same") {
  Outcome outcome{rows, 400, std::vector(100, 0), std::vector(100, 1)};
  std::fill(outcome.predicted.begin() + from, outcome.predicted.begin() + to, 0);
  return outcome;
}

Difference differenceOf(const std::vector<OutcomePair>& pairs,
                        Measure measure = Measure::Accuracy) {
  return pairedDifference(pairs, measure).value();
}

TEST(PairedDifference, OneRunEachIsAPairedTTestOverTheRows) {
  // 15 rows gained and 5 lost: variance 19/99, and t(0.975, 99) = 1.984217.
  const auto difference = differenceOf({{rightOn(5, 85), rightOn(0, 70)}});
  EXPECT_EQ(difference.coverage, Coverage::Rows);
  EXPECT_NEAR(difference.mean, 0.1, 1e-12);
  EXPECT_NEAR(difference.high - difference.mean, 1.984217 * std::sqrt(19.0 / 99 / 100), 1e-6);
}

TEST(PairedDifference, SeedsThatAgreeDoNotHideTheLuckOfTheTestRows) {
  const OutcomePair pair{rightOn(10, 83), rightOn(0, 70)};
  EXPECT_TRUE(differenceOf({pair, pair, pair}).withinNoise());
  EXPECT_NEAR(differenceOf({pair, pair, pair}).low, differenceOf({pair}).low, 1e-9);
}

TEST(PairedDifference, FoldsAreCorrectedForTheirSharedTrainingRows) {
  std::vector<OutcomePair> pairs;
  for (const int gain : {0, 10, 20, 30, 40}) {
    pairs.push_back(
        {rightOn(0, 50 + gain, std::to_string(gain)), rightOn(0, 50, std::to_string(gain))});
  }
  // Variance 0.025, a test set a quarter of the training set, and t(0.975, 4) = 2.776445.
  EXPECT_NEAR(differenceOf(pairs).high, 0.2 + 2.776445 * std::sqrt((1.0 / 5 + 1.0 / 4) * 0.025),
              1e-6);
}

TEST(PairedDifference, EqualRunsAreWithinNoiseAndOtherRowsAreNoPair) {
  EXPECT_TRUE(differenceOf({{rightOn(0, 70), rightOn(0, 70)}}).withinNoise());
  const std::vector<OutcomePair> unpaired{{rightOn(0, 70), rightOn(0, 70, "other")}};
  EXPECT_FALSE(pairedDifference(unpaired, Measure::Accuracy));
}

TEST(PairedDifference, RowsThatAllAgreeStillLeaveRoomForOthers) {
  // None in 100 has the exact 95% interval 0 to 0.036217.
  const OutcomePair tie{rightOn(0, 70), rightOn(0, 70)};
  const OutcomePair elsewhere{rightOn(0, 60, "other"), rightOn(0, 60, "other")};
  for (const auto& pairs : {std::vector{tie}, {tie, tie, tie}, {tie, elsewhere}}) {
    EXPECT_NEAR(differenceOf(pairs).low, -0.036217, 1e-6);
    EXPECT_NEAR(differenceOf(pairs).high, 0.036217, 1e-6);
    EXPECT_EQ(differenceOf(pairs).pValue, 1);
  }
  // Two rows won of two is a sign test with p = 0.5.
  const auto won = differenceOf({{{"", 9, {0, 1}, {0, 1}}, {"", 9, {0, 1}, {1, 0}}}});
  EXPECT_TRUE(won.withinNoise());
  EXPECT_DOUBLE_EQ(won.pValue, 0.5);
}

TEST(PairedDifference, MacroF1DiffersByExactlyTheScores) {
  const Outcome perfect{"", 9, {0, 0, 0, 1}, {0, 0, 0, 1}};
  const Outcome constant{"", 9, {0, 0, 0, 1}, {0, 0, 0, 0}};
  EXPECT_NEAR(differenceOf({{perfect, constant}}, Measure::MacroF1).mean, 1 - (6.0 / 7 + 0) / 2,
              1e-12);
}

// Two models of equal skill on three unequal classes. Each finds its own rows hard, and each seed
// has its own luck.
std::vector<OutcomePair> equalModels(int seeds, double seedLuck, std::mt19937& random) {
  std::normal_distribution<double> normal;
  std::vector<int> labels(200);
  for (int& label : labels) label = std::max(0, static_cast<int>(random() % 5) - 2);
  std::vector<OutcomePair> pairs(seeds);
  for (const auto side : {&OutcomePair::first, &OutcomePair::second}) {
    std::vector<double> ease(labels.size());
    for (double& value : ease) value = 1 + normal(random);
    for (auto& pair : pairs) {
      pair.*side = {"", 1000, labels, labels};
      const double luck = seedLuck * normal(random);
      for (std::size_t i = 0; i < labels.size(); ++i) {
        if (ease[i] + luck + 0.5 * normal(random) < 0)
          (pair.*side).predicted[i] = (labels[i] + 1) % 3;
      }
    }
  }
  return pairs;
}

TEST(PairedDifference, TheIntervalCoversTheTruthAbout95TimesIn100) {
  std::mt19937 random(1);
  for (const auto measure : {Measure::Accuracy, Measure::MacroF1}) {
    for (const auto& [seeds, luck] : {std::pair(1, 0.0), {3, 0.0}, {3, 0.2}, {5, 0.5}}) {
      constexpr int trials = 600;
      double covered = 0;
      for (int trial = 0; trial < trials; ++trial) {
        covered += differenceOf(equalModels(seeds, luck, random), measure).withinNoise() ? 1 : 0;
      }
      EXPECT_NEAR(covered / trials, 0.955, 0.035) << seeds << " seeds with luck " << luck;
    }
  }
}

TEST(Holm, MultipliesInRisingOrderNeverFallsAndStopsAtOne) {
  const auto corrected = holmCorrected(std::vector{0.04, 0.01, 0.9, 0.035, 0.6});
  const std::vector expected{0.14, 0.05, 1.0, 0.14, 1.0};
  for (std::size_t i = 0; i < expected.size(); ++i)
    EXPECT_NEAR(corrected.at(i), expected[i], 1e-12);
}

}  // namespace
}  // namespace attune::test
