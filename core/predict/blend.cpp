#include "core/predict/blend.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/predict/anchored_blend.h"
#include "core/predict/decision.h"
#include "core/predict/label_blend.h"

namespace attune {
namespace {

using Pair = std::array<double, 2>;  // the network's, then the linear model's

// Without a floor, a ruined network's certainty would outvote the linear model at any weight.
constexpr float kLowestLogProbability = -30;

Pair partsAt(const PartScores& scores, std::size_t index) {
  return {scores.network.empty() ? 0 : std::max(scores.network[index], kLowestLogProbability),
          scores.linear.empty() ? 0 : scores.linear[index]};
}

template <typename Value>
void writeLogits(const PartScores& scores, std::size_t row, const Blend& blend,
                 std::span<Value> result) {
  for (std::size_t i = 0; i < scores.classes; ++i) {
    const auto parts = partsAt(scores, row * scores.classes + i);
    result[i] = static_cast<Value>(
        blend.network * parts[0] + blend.linear * parts[1] +
        (scores.probe.empty() ? 0 : blend.probe * scores.probe[row * scores.classes + i]) +
        (blend.offsets.empty() ? 0 : blend.offsets[i]));
  }
}

// Writes the row's probabilities, and returns the log of the softmax's denominator.
double softmaxRow(const PartScores& scores, std::size_t row, const Blend& blend,
                  std::span<double> result) {
  writeLogits(scores, row, blend, result);
  const auto largest = std::ranges::max(result);
  double sum = 0;
  for (auto& value : result) sum += value = std::exp(value - largest);
  for (auto& value : result) value /= sum;
  return largest + std::log(sum);
}

// The weighted cross-entropy, plus pull · (weight - centre)² / 2 for each part. It is convex.
struct BlendLoss {
  const BlendProblem& problem;
  std::span<const double> rowWeights;
  Pair centre;
  Pair pull;
  double smoothing = 0;  // the share of each row's label that goes to its best rival

  struct Value {
    double loss = 0;
    Pair slope{};
    std::array<Pair, 2> curvature{};
  };

  Value at(Pair weights) const {
    const auto& scores = problem.scores;
    Value value;
    std::vector<double> answer(scores.classes);
    for (std::size_t row = 0; row < rowWeights.size(); ++row) {
      if (rowWeights[row] == 0) continue;
      const double logSum = softmaxRow(scores, row, {weights[0], weights[1]}, std::span(answer));
      auto truth = partsAt(scores, row * scores.classes + problem.labels[row]);
      Pair mean{};
      Pair rival{-INFINITY, 0};  // the best other class
      std::array<Pair, 2> moment{};
      for (std::size_t i = 0; i < scores.classes; ++i) {
        const auto parts = partsAt(scores, row * scores.classes + i);
        if (std::cmp_not_equal(i, problem.labels[row]) && parts[0] + parts[1] > rival[0] + rival[1])
          rival = parts;
        for (const int a : {0, 1}) {
          mean[a] += answer[i] * parts[a];
          for (const int b : {0, 1}) moment[a][b] += answer[i] * parts[a] * parts[b];
        }
      }
      for (const int a : {0, 1}) truth[a] = std::lerp(truth[a], rival[a], smoothing);
      value.loss += rowWeights[row] * (logSum - weights[0] * truth[0] - weights[1] * truth[1]);
      for (const int a : {0, 1}) {
        value.slope[a] += rowWeights[row] * (mean[a] - truth[a]);
        for (const int b : {0, 1}) {
          value.curvature[a][b] += rowWeights[row] * (moment[a][b] - mean[a] * mean[b]);
        }
      }
    }
    for (const int a : {0, 1}) {
      value.loss += pull[a] * std::pow(weights[a] - centre[a], 2) / 2;
      value.slope[a] += pull[a] * (weights[a] - centre[a]);
      value.curvature[a][a] += pull[a];
    }
    return value;
  }
};

// Newton's method with halved steps. A part whose centre is 0 stays out; the others stay above 0,
// so that an answer never loses its order of classes.
Pair minimise(const BlendLoss& loss) {
  constexpr double kLeast = 1e-3;
  auto weights = loss.centre;
  auto value = loss.at(weights);
  for (int round = 0; round < 30; ++round) {
    const auto isFree = [&](int a) {
      return loss.centre[a] > 0 && (weights[a] > kLeast || value.slope[a] < 0);
    };
    const auto& h = value.curvature;
    Pair move{};
    if (isFree(0) && isFree(1)) {
      const double determinant = h[0][0] * h[1][1] - h[0][1] * h[1][0];
      move = {(h[1][1] * value.slope[0] - h[0][1] * value.slope[1]) / determinant,
              (h[0][0] * value.slope[1] - h[1][0] * value.slope[0]) / determinant};
    } else {
      for (const int a : {0, 1}) move[a] = isFree(a) ? value.slope[a] / h[a][a] : 0;
    }
    if (!(std::abs(move[0]) + std::abs(move[1]) > 1e-4)) break;
    for (int halvings = 0; halvings < 12; ++halvings) {
      auto next = weights;
      for (const int a : {0, 1}) {
        if (isFree(a)) next[a] = std::max(kLeast, weights[a] - std::ldexp(move[a], -halvings));
      }
      if (const auto nextValue = loss.at(next); nextValue.loss < value.loss) {
        weights = next;
        value = nextValue;
        break;
      }
    }
  }
  return weights;
}

std::vector<double> rowWeightsOf(const BlendProblem& problem) {
  if (problem.scores.target.isMultiLabel()) return std::vector<double>(problem.sets.size(), 1);
  const auto classes = static_cast<int>(problem.scores.classes);
  std::vector<double> counts(classes);
  for (const int label : problem.labels) {
    if (label < classes) ++counts[label];
  }
  const auto evenShare = static_cast<double>(problem.labels.size()) / classes;
  std::vector<double> weights;
  for (const int label : problem.labels) {
    weights.push_back(label >= classes ? 0 : problem.balanced ? evenShare / counts[label] : 1);
  }
  return weights;
}

Blend fitWeights(const BlendProblem& problem, std::span<const double> rowWeights) {
  // As if half a row more had been right, and half a row wrong (Jeffreys's prior). A handful of
  // rows that are all right, and that chose the epoch too, would otherwise make the model sure of
  // anything.
  const auto rows = std::ranges::count_if(rowWeights, [](double weight) { return weight > 0; });
  const double smoothing = problem.doubtsFewRows ? 0.5 / (static_cast<double>(rows) + 1) : 0;

  // Each part alone, loosely held to its usual size, puts the two on one scale.
  constexpr Pair kUsual{1, 2};
  const auto alone = [&](int part) {
    Pair centre{};
    centre[part] = kUsual[part];
    return minimise({problem, rowWeights, centre, {1, 0.25}, smoothing})[part];
  };
  if (problem.scores.linear.empty()) return {alone(0), 0};
  if (problem.scores.network.empty()) return {0, alone(1)};

  // The pull allows each weight a spread of a tenth of its size alone, or about as much as
  // several hundred rows would.
  constexpr double kPull = 100;
  const Pair scale{alone(0), alone(1)};
  const auto& share = problem.shares;
  const auto weights = minimise({problem,
                                 rowWeights,
                                 {share[0] * scale[0], share[1] * scale[1]},
                                 {kPull / (scale[0] * scale[0]), kPull / (scale[1] * scale[1])},
                                 smoothing});
  return {weights[0], weights[1]};
}

Blend fitOn(const BlendProblem& problem, std::span<const double> rowWeights) {
  if (problem.anchor) return fitAnchoredBlend(problem, rowWeights);
  if (problem.scores.target.isMultiLabel()) return fitLabelBlend(problem, rowWeights);
  auto blend = fitWeights(problem, rowWeights);
  if (!problem.decision) return blend;
  const auto& scores = problem.scores;
  const auto& [commonest, outOfFold] = *problem.decision;
  ThresholdSearch search(scores.classes, commonest);
  std::vector<double> logits(scores.classes);
  for (std::size_t row = 0; row < rowWeights.size(); ++row) {
    if (rowWeights[row] == 0) continue;
    writeLogits(scores, row, blend, std::span(logits));
    search.add(logits, problem.labels[row]);
  }
  // The network has no answers out of fold, so with one, the threshold keeps its distance instead.
  blend.offsets.resize(scores.classes);
  blend.offsets[commonest] = !outOfFold               ? search.bestThreshold()
                             : scores.network.empty() ? blend.linear * outOfFold->threshold
                                                      : search.thresholdAt(outOfFold->deviations);
  return blend;
}

// A text on another subject may well get a large margin, above all between two classes, but few of
// its grams are known. That share gets a little more say than the margin, or nearly all of it.
double knownWeightOf(const Blend& blend, const BlendProblem& problem) {
  constexpr double kLeastSpreadOfKnown = 0.1;
  const auto& scores = problem.scores;
  const auto spreadOf = [rows = scores.known.size()](const auto& valueAt) {
    double sum = 0;
    double squares = 0;
    for (std::size_t row = 0; row < rows; ++row) {
      sum += valueAt(row) / static_cast<double>(rows);
      squares += std::pow(valueAt(row), 2) / static_cast<double>(rows);
    }
    return std::sqrt(std::max(squares - sum * sum, 0.0));
  };
  return (problem.marginsGrowWithLength ? 20 : 1.3) *
         spreadOf([&](std::size_t row) { return blend.familiarity(scores, row); }) /
         std::max(spreadOf([&](std::size_t row) { return scores.known[row]; }),
                  kLeastSpreadOfKnown);
}

void writeProbabilities(const PartScores& scores, std::size_t row, const Blend& blend,
                        std::span<float> result) {
  writeLogits(scores, row, blend, result);
  scores.target.link(result);
}

}  // namespace

std::vector<float> Blend::logits(const PartScores& scores) const {
  std::vector<float> result(scores.texts() * scores.classes);
  for (std::size_t row = 0; row < scores.texts(); ++row)
    writeLogits(scores, row, *this,
                std::span(result).subspan(row * scores.classes, scores.classes));
  return result;
}

std::vector<float> Blend::probabilities(const PartScores& scores) const {
  auto result = logits(scores);
  for (std::size_t at = 0; at < result.size(); at += scores.classes)
    scores.target.link(std::span(result).subspan(at, scores.classes));
  return result;
}

double Blend::familiarity(const PartScores& scores, std::size_t text) const {
  if (!scores.similarity.empty()) {
    return scores.similarity[text] +
           (scores.linear.empty()
                ? 0
                : std::ranges::max(
                      std::span(scores.linear).subspan(text * scores.classes, scores.classes)));
  }
  std::vector<double> logits(scores.classes);
  writeLogits(scores, text, {.network = network, .linear = linear, .probe = probe},
              std::span(logits));
  return std::ranges::max(logits) +
         (scores.logNormalisers.empty() ? 0 : network * scores.logNormalisers[text]) +
         (scores.known.empty() ? 0 : knownWeight * scores.known[text]);
}

Answers Blend::answer(const PartScores& scores) const {
  Answers answers{probabilities(scores)};
  for (std::size_t row = 0; row < scores.texts(); ++row) {
    const auto ofRow =
        std::span(answers.probabilities).subspan(row * scores.classes, scores.classes);
    const bool refused = refusesUnfamiliar && familiarity(scores, row) < leastFamiliarity;
    answers.labels.push_back(refused ? LabelSet() : scores.target.decide(ofRow, thresholds));
  }
  return answers;
}

// The k-th least of n validation texts leaves k / (n + 1) of new texts below it, on average.
std::optional<double> leastFamiliarityOf(const Blend& blend, const BlendProblem& problem) {
  std::vector<double> values;
  for (std::size_t row = 0; row < problem.labels.size(); ++row) {
    if (std::cmp_less(problem.labels[row], problem.scores.classes))
      values.push_back(blend.familiarity(problem.scores, row));
  }
  const auto rank = static_cast<std::size_t>(kUnfamiliarShare * (values.size() + 1.0));
  if (rank == 0) return {};
  std::ranges::sort(values);
  return values[rank - 1];
}

Blend fitBlend(const BlendProblem& problem) {
  auto blend = fitOn(problem, rowWeightsOf(problem));
  blend.knownWeight = knownWeightOf(blend, problem);
  blend.leastFamiliarity = leastFamiliarityOf(blend, problem);
  blend.familiarityRows = problem.labels.size();
  return blend;
}

Answers crossFittedAnswers(const BlendProblem& problem, const PartScores* answered) {
  constexpr std::size_t kFolds = 5;
  const auto& scores = answered != nullptr ? *answered : problem.scores;
  Answers answers{std::vector<float>(scores.texts() * scores.classes),
                  std::vector<LabelSet>(scores.texts())};
  for (std::size_t fold = 0; fold < kFolds; ++fold) {
    auto weights = rowWeightsOf(problem);
    for (auto row = fold; row < weights.size(); row += kFolds) weights[row] = 0;
    const auto blend = fitOn(problem, weights);
    for (auto row = fold; row < weights.size(); row += kFolds) {
      const auto ofRow =
          std::span(answers.probabilities).subspan(row * scores.classes, scores.classes);
      writeProbabilities(scores, row, blend, ofRow);
      answers.labels[row] = scores.target.decide(ofRow, blend.thresholds);
    }
  }
  return answers;
}

}  // namespace attune
