#include "core/predict/metrics.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/data/records.h"
#include "core/predict/messages.h"

namespace attune {
namespace {

double ratio(double part, double whole) {
  return whole > 0 ? part / whole : 0;
}

}  // namespace

Metrics computeMetrics(std::span<const float> probabilities, std::span<const int> labels,
                       std::span<const std::string> classes, std::optional<int> commonestClass) {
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
    metrics.macroPrecision += metrics.perClass.back().precision;
    metrics.macroRecall += metrics.perClass.back().recall;
    metrics.macroF1 += metrics.perClass.back().f1;
    classesSeen += actual + predicted > 0 ? 1 : 0;
  }
  metrics.accuracy = ratio(right, metrics.rows);
  metrics.macroF1 = ratio(metrics.macroF1, classesSeen);
  metrics.macroPrecision = ratio(metrics.macroPrecision, classesSeen);
  metrics.macroRecall = ratio(metrics.macroRecall, classesSeen);
  if (commonestClass)
    metrics.majority = ratio(metrics.perClass[*commonestClass].rows, metrics.rows);
  return metrics;
}

Interval intervalOfShare(double share, double rows) {
  constexpr double kZ = 1.959964;
  if (rows <= 0) return {};
  const double pull = kZ * kZ / rows;
  const double centre = (share + pull / 2) / (1 + pull);
  const double margin = std::sqrt(pull * share * (1 - share) + pull * pull / 4) / (1 + pull);
  return {std::clamp(centre - margin, 0.0, share), std::clamp(centre + margin, share, 1.0)};
}

// The variance comes from the delta method over the cells of the confusion matrix. The interval is
// Wilson's for the number of rows at which a share would vary as much, so it stays within 0 and 1,
// and few rows without an error do not make it a point.
Interval Metrics::macroF1Interval() const {
  const auto size = perClass.size();
  std::vector<double> totals(size);  // a class's rows plus its predictions
  for (std::size_t i = 0; i < size; ++i) {
    for (std::size_t j = 0; j < size; ++j) totals[i] += confusion[i][j] + confusion[j][i];
  }
  const auto seen = static_cast<double>(size - std::ranges::count(totals, 0.0));
  double variance = 0;
  for (std::size_t i = 0; i < size; ++i) {
    for (std::size_t j = 0; j < size; ++j) {
      if (confusion[i][j] == 0) continue;
      const double slope =
          (i == j ? 2 / totals[i] : 0) - perClass[i].f1 / totals[i] - perClass[j].f1 / totals[j];
      variance += static_cast<double>(confusion[i][j]) * std::pow(slope / seen, 2);
    }
  }
  const auto all = static_cast<double>(rows);
  const double worth = variance > 0 ? std::min(all, macroF1 * (1 - macroF1) / variance) : all;
  return intervalOfShare(macroF1, rows > 0 ? worth * effectiveRows.value_or(all) / all : 0);
}

std::vector<std::string> Metrics::neverPredicted() const {
  std::vector<std::string> names;
  for (std::size_t i = 0; i < perClass.size(); ++i) {
    const auto predicts = [&](const auto& row) { return row[i] > 0; };
    if (perClass[i].rows > 0 && std::ranges::none_of(confusion, predicts)) {
      names.push_back(perClass[i].name);
    }
  }
  return names;
}

std::vector<Message> remarksOn(std::optional<double> majority,
                               const std::vector<std::string>& neverPredicted) {
  std::vector<Message> remarks;
  if (majority)
    remarks.emplace_back(messages::majorityScores, fmt::format("{:.1f}%", 100 * *majority));
  if (!neverPredicted.empty())
    remarks.emplace_back(messages::classesNeverPredicted, quotedList(neverPredicted));
  return remarks;
}

}  // namespace attune
