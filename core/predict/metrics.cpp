#include "core/predict/metrics.h"

#include <algorithm>
#include <cmath>

namespace attune {
namespace {

double ratio(double part, double whole) {
  return whole > 0 ? part / whole : 0;
}

}  // namespace

Metrics computeMetrics(std::span<const float> probabilities, std::span<const int> labels,
                       std::span<const std::string> classes) {
  constexpr float kSmallestProbability = 1e-30F;
  Metrics metrics{.rows = std::ssize(labels)};
  metrics.confusion.assign(classes.size(), std::vector<std::int64_t>(classes.size()));
  const auto known = labels.empty() ? 0 : probabilities.size() / labels.size();
  double lossRows = 0;
  for (std::size_t row = 0; row < labels.size(); ++row) {
    const auto answer = probabilities.subspan(row * known, known);
    ++metrics.confusion[labels[row]][std::ranges::max_element(answer) - answer.begin()];
    if (labels[row] >= std::ssize(answer)) continue;
    metrics.loss -= std::log(std::max(answer[labels[row]], kSmallestProbability));
    ++lossRows;
  }
  metrics.loss = ratio(metrics.loss, lossRows);

  double right = 0;
  double classesSeen = 0;
  for (std::size_t i = 0; i < classes.size(); ++i) {
    std::int64_t actual = 0;
    std::int64_t predicted = 0;
    for (std::size_t j = 0; j < classes.size(); ++j) {
      actual += metrics.confusion[i][j];
      predicted += metrics.confusion[j][i];
    }
    const double hits = metrics.confusion[i][i];
    metrics.perClass.push_back({classes[i], actual, ratio(hits, predicted), ratio(hits, actual),
                                ratio(2 * hits, actual + predicted)});
    right += hits;
    metrics.macroF1 += metrics.perClass.back().f1;
    classesSeen += actual + predicted > 0 ? 1 : 0;
  }
  metrics.accuracy = ratio(right, metrics.rows);
  metrics.macroF1 = ratio(metrics.macroF1, classesSeen);
  return metrics;
}

}  // namespace attune
