#include "core/models/probe.h"

#include <gmock/gmock.h>

#include <cmath>
#include <numeric>

#include "core/nn/random.h"
#include "core/predict/anchored_blend.h"

namespace attune::test {
namespace {

constexpr std::size_t kWidth = 6;

TEST(Ridge, ALeftOutAnswerIsThatOfAFitWithoutTheRowsFamily) {
  constexpr std::size_t kRows = 20;
  std::vector<float> vectors(kRows * kWidth);
  Random(1).fillNormal(vectors.data(), std::ssize(vectors));
  std::vector<LabelSet> labels;
  std::vector<std::uint64_t> families;
  std::vector<float> weights;
  for (int row = 0; std::cmp_less(row, kRows); ++row) {
    labels.push_back({row % 3});
    families.push_back(std::min(row, 17));  // the last three are one
    weights.push_back(1.0F + static_cast<float>(row % 2));
  }
  const auto fitOf = [&](std::size_t rows) {
    return fitRidge({std::span(vectors).first(rows * kWidth),
                     std::span(labels).first(rows),
                     3,
                     {2},
                     100,
                     std::span(families).first(rows),
                     std::span(weights).first(rows)});
  };
  const auto marginOf = [&](const RidgeFit& fit, std::size_t row) {
    double sum = 0;
    for (std::size_t other = 0; other < fit.duals.size() / 3; ++other)
      sum += fit.duals[3 * other] * std::inner_product(&vectors[row * kWidth],
                                                       &vectors[row * kWidth] + kWidth,
                                                       &vectors[other * kWidth], 1.0);
    return sum;
  };
  const auto whole = fitOf(kRows);
  for (std::size_t row = 17; row < kRows; ++row)
    EXPECT_NEAR(marginOf(whole, row) - whole.ownPull[3 * row], marginOf(fitOf(17), row), 1e-4);
}

// Two classes, whose true log-odds are the probe's margin. The network sees the same with more
// noise, and is ten times too sure.
struct AnchoredDraw {
  AnchoredDraw(std::size_t rows, float networkSignal, std::uint64_t seed) {
    Random random(seed);
    for (std::size_t row = 0; row < rows; ++row) {
      std::array<float, 2> normal{};
      random.fillNormal(normal.data(), 2);
      const float odds = 2.5F * normal[0];
      labels.push_back(random.uniform() < 1 / (1 + std::exp(-odds)) ? 1 : 0);
      scores.probe.insert(scores.probe.end(), {0, odds});
      const float said = std::clamp(10 * (networkSignal * odds + normal[1]), -29.0F, 29.0F);
      scores.network.insert(scores.network.end(), {std::min(-said, 0.0F), std::min(said, 0.0F)});
    }
  }

  std::pair<double, double> accuracyAndConfidence(const Blend& blend) const {
    const auto answers = blend.probabilities(scores);
    std::pair<double, double> means;
    for (std::size_t row = 0; row < labels.size(); ++row) {
      means.first +=
          answers[2 * row + labels[row]] > 0.5 ? 1.0 / static_cast<double>(labels.size()) : 0;
      means.second +=
          std::max(answers[2 * row], answers[2 * row + 1]) / static_cast<double>(labels.size());
    }
    return means;
  }

  PartScores scores{.classes = 2};
  std::vector<int> labels;
};

const Anchor kTrueAnchor{{.network = 0, .probe = 1}};

TEST(AnchoredBlend, IsHonestFromFiveValidationRows) {
  const AnchoredDraw test(3000, 1, 99);
  double excess = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    const AnchoredDraw valid(5, 1, seed);
    const auto [accuracy, confidence] = test.accuracyAndConfidence(
        fitBlend({.scores = valid.scores, .labels = valid.labels, .anchor = kTrueAnchor}));
    excess += (confidence - accuracy) / 20;
  }
  EXPECT_NEAR(excess, 0, 0.04);
}

TEST(AnchoredBlend, DoesNotFollowARuinedNetwork) {
  const AnchoredDraw valid(300, 0, 1);
  const AnchoredDraw test(3000, 0, 2);
  EXPECT_GT(
      test.accuracyAndConfidence(
              fitBlend({.scores = valid.scores, .labels = valid.labels, .anchor = kTrueAnchor}))
          .first,
      test.accuracyAndConfidence(kTrueAnchor.blend).first - 0.01);
}

}  // namespace
}  // namespace attune::test
