#include "core/explain/inspection.h"

#include <algorithm>
#include <cmath>

#include "core/data/dataset.h"
#include "core/data/records.h"
#include "core/explain/messages.h"
#include "core/explain/sampling.h"

namespace attune {
namespace {

constexpr float kSmallestProbability = 1e-30F;  // as in the metrics

ScoredRow scoredRow(const Prediction& prediction, int label) {
  const auto& answer = prediction.probabilities;
  const float ofLabel = label < std::ssize(answer) ? answer[label] : 0;
  ScoredRow row{label, prediction.label, answer[prediction.label],
                std::abs(std::log(std::max(ofLabel, kSmallestProbability)))};
  if (!prediction.network.empty()) {
    row.networkPredicted = argmax(prediction.network);
    row.networkConfidence = prediction.network[row.networkPredicted];
  }
  if (!prediction.linear.empty()) {
    row.linearPredicted = argmax(prediction.linear);
    row.linearConfidence = prediction.linear[row.linearPredicted];
  }
  return row;
}

// The largest of softmax(margins), from softmax(scale · margins).
float unscaledConfidence(std::span<const float> probabilities, double scale) {
  const double largest = std::ranges::max(probabilities);
  double sum = 0;
  for (const float probability : probabilities) sum += std::pow(probability / largest, 1 / scale);
  return static_cast<float>(1 / sum);
}

}  // namespace

Inspection inspect(std::shared_ptr<const Predictor> model,
                   std::shared_ptr<const InspectedRows> source, int threads,
                   const Progress& progress) {
  Inspection result{.model = std::move(model), .source = std::move(source), .threads = threads};
  result.classes = result.model->classes();
  const auto known = std::ssize(result.classes);
  const auto labels =
      relabel({.classes = result.source->classes, .rows = {.labels = result.source->rows.labels}},
              result.classes)
          .labels;
  if (std::ranges::none_of(labels, [&](int label) { return label < known; })) {
    throw InputError(messages::rowsShareNoClass, quotedList(result.source->classes),
                     quotedList(result.model->classes()));
  }

  const double linearScale = result.model->linearScale();
  result.probabilities.reserve(labels.size() * known);
  result.model->predictEach(
      result.texts(), {.threads = threads}, progress,
      [&](std::size_t index, const Prediction& prediction) {
        const auto& row = result.rows.emplace_back(scoredRow(prediction, labels[index]));
        std::ranges::copy(prediction.probabilities, std::back_inserter(result.probabilities));
        const bool hasNetwork = row.networkPredicted >= 0;
        result.rawPredicted.push_back(hasNetwork ? row.networkPredicted : row.predicted);
        result.rawConfidence.push_back(hasNetwork
                                           ? row.networkConfidence
                                           : unscaledConfidence(prediction.linear, linearScale));
      });
  result.metrics =
      computeMetrics(result.probabilities, labels, result.classes, result.model->commonestClass());
  result.metrics.trainedRows = result.source->trainedRows;
  const auto* trained = result.model->trainedTexts();
  result.metrics.effectiveRows =
      effectiveRows(result.texts(), trained ? trained->likeness : Likeness::Spelling);
  return result;
}

}  // namespace attune
