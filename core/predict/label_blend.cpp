#include "core/predict/label_blend.h"

#include <cmath>
#include <numeric>
#include <utility>

namespace attune {
namespace {

using RowList = std::vector<std::size_t>;

// Every pair of a row and a label is a question with two classes, no and yes.
Blend weighParts(const BlendProblem& problem, const RowList& rows) {
  constexpr std::size_t kMostQuestions = 20'000;
  const auto& scores = problem.scores;
  PartScores questions{.classes = 2};
  std::vector<int> truths;
  const auto stride = 1 + rows.size() * scores.classes / kMostQuestions;
  for (std::size_t i = 0; i < rows.size(); i += stride) {
    for (int label = 0; std::cmp_less(label, scores.classes); ++label) {
      const auto at = rows[i] * scores.classes + label;
      if (!scores.network.empty())
        questions.network.insert(questions.network.end(), {0, scores.network[at]});
      if (!scores.linear.empty())
        questions.linear.insert(questions.linear.end(), {-scores.linear[at], scores.linear[at]});
      truths.push_back(holds(problem.sets[rows[i]], label) ? 1 : 0);
    }
  }
  if (truths.empty()) return {scores.network.empty() ? 0 : 1.0, scores.linear.empty() ? 0 : 2.0};
  const auto fitted = fitBlend({.scores = questions,
                                .labels = truths,
                                .shares = problem.shares,
                                .doubtsFewRows = problem.doubtsFewRows});
  return {fitted.network, 2 * fitted.linear};
}

struct LabelCase {
  double probability = 0;
  bool holds = false;
};

// Moves the log-odds by the offset with the least cross-entropy, drawn towards 0. Returns that.
double calibrateLabel(std::vector<LabelCase>& cases) {
  constexpr double kPull = 2;
  const auto moved = [](double probability, double factor) {
    return probability * factor / (probability * factor + 1 - probability);
  };
  double offset = 0;
  for (int round = 0; round < 8; ++round) {
    double slope = kPull * offset;
    double curvature = kPull;
    for (const double factor = std::exp(offset); const auto& one : cases) {
      const double probability = moved(one.probability, factor);
      slope += probability - (one.holds ? 1 : 0);
      curvature += probability * (1 - probability);
    }
    offset -= std::clamp(slope / curvature, -1.0, 1.0);
  }
  for (auto& one : cases) one.probability = moved(one.probability, std::exp(offset));
  return offset;
}

// The threshold with the best F1. A few hundred rows place it badly, so a row counts as having the
// label partly by its truth, and partly by its probability, which is far steadier.
double bestThresholdOf(std::vector<LabelCase> cases) {
  constexpr double kCasesOfEvenTrust = 200;  // that have the label
  const auto held = static_cast<double>(std::ranges::count(cases, true, &LabelCase::holds));
  const double trust = held / (held + kCasesOfEvenTrust);
  const auto truthOf = [&](const LabelCase& one) {
    return std::lerp(one.probability, one.holds ? 1 : 0, trust);
  };
  std::ranges::sort(cases, std::greater(), &LabelCase::probability);
  LabelTally tally;
  for (const auto& one : cases) tally.rows += truthOf(one);
  double best = 0;
  double threshold = 0.5;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    tally.given += 1;
    tally.hits += truthOf(cases[i]);
    const double next = i + 1 < cases.size() ? cases[i + 1].probability : 0;
    if (next == cases[i].probability || tally.f1() <= best) continue;
    best = tally.f1();
    threshold = (cases[i].probability + next) / 2;
  }
  // Rows that are all near 0 or 1 say nothing of the gap between them.
  return std::clamp(threshold, 0.05, 0.5 + trust / 2);
}

}  // namespace

Blend fitLabelBlend(const BlendProblem& problem, std::span<const double> rowWeights) {
  constexpr std::ptrdiff_t kRowsForOwnThreshold = 10;
  RowList rows(rowWeights.size());
  std::iota(rows.begin(), rows.end(), 0);
  std::erase_if(rows, [&](std::size_t row) { return rowWeights[row] == 0; });
  auto blend = weighParts(problem, rows);
  const auto classes = static_cast<int>(problem.scores.classes);
  const auto probabilities = blend.probabilities(problem.scores);
  std::vector<LabelCase> shared;
  for (int label = 0; label < classes; ++label) {
    std::vector<LabelCase> cases;
    for (const auto row : rows) {
      const double probability = probabilities[row * classes + label];
      cases.push_back(
          {std::isfinite(probability) ? probability : 0, holds(problem.sets[row], label)});
    }
    blend.offsets.push_back(calibrateLabel(cases));
    const bool own = problem.measure == Measure::MacroF1 &&
                     std::ranges::count(cases, true, &LabelCase::holds) >= kRowsForOwnThreshold;
    if (!own) shared.insert(shared.end(), cases.begin(), cases.end());
    blend.thresholds.push_back(own ? bestThresholdOf(std::move(cases)) : -1);
  }
  // A text's labels are likeliest to be all right when each is its likelier way.
  std::ranges::replace(blend.thresholds, -1,
                       problem.measure == Measure::Accuracy ? 0.5 : bestThresholdOf(shared));
  return blend;
}

}  // namespace attune
