#include "core/predict/metrics.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/data/readers/records.h"
#include "core/predict/messages.h"

namespace attune {
namespace {

double ratio(double part, double whole) {
  return whole > 0 ? part / whole : 0;
}

double varianceOfMean(std::span<const double> values, double mean) {
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  return ratio(squares, std::pow(values.size(), 2));
}

// Wilson's interval for the number of rows at which a share would vary as much as the score. So it
// stays within 0 and 1, and few rows without an error do not make it a point.
Interval intervalOfScore(const Metrics& metrics, double score, double variance) {
  const auto all = static_cast<double>(metrics.rows);
  double mentions = 0;
  for (const auto& one : metrics.perClass) mentions += static_cast<double>(one.rows);
  const double most = std::max(all, mentions);
  const double worth = variance > 1e-15 ? std::min(most, score * (1 - score) / variance) : all;
  return intervalOfShare(score, ratio(worth * metrics.effectiveRows.value_or(all), all));
}

void addScores(const Verdicts& verdicts, std::span<const std::string> classes, Metrics& metrics) {
  LabelTally pooled;
  double seen = 0;
  for (std::size_t i = 0; const auto& tally : tallyLabels(verdicts, classes.size())) {
    metrics.perClass.push_back(classMetricsOf(classes[i++], tally));
    metrics.macroPrecision += tally.precision();
    metrics.macroRecall += tally.recall();
    metrics.macroF1 += tally.f1();
    seen += tally.rows + tally.given > 0 ? 1 : 0;
    pooled = {pooled.rows + tally.rows, pooled.given + tally.given, pooled.hits + tally.hits};
  }
  const auto right = contributions(verdicts, Measure::Accuracy);
  metrics.accuracy = ratio(std::reduce(right.begin(), right.end()), metrics.rows);
  metrics.macroF1 = ratio(metrics.macroF1, seen);
  metrics.macroPrecision = ratio(metrics.macroPrecision, seen);
  metrics.macroRecall = ratio(metrics.macroRecall, seen);
  metrics.microF1 = pooled.f1();
  metrics.macroF1Variance =
      varianceOfMean(contributions(verdicts, Measure::MacroF1), metrics.macroF1);
  metrics.microF1Variance =
      varianceOfMean(contributions(verdicts, Measure::MicroF1), metrics.microF1);
}

}  // namespace

void Answers::add(std::span<const float> ofText, LabelSet given) {
  probabilities.insert(probabilities.end(), ofText.begin(), ofText.end());
  labels.push_back(std::move(given));
}

ClassMetrics classMetricsOf(std::string name, const LabelTally& tally) {
  return {std::move(name), std::llround(tally.rows),  tally.precision(),       tally.recall(),
          tally.f1(),      std::llround(tally.given), std::llround(tally.hits)};
}

Metrics computeMetrics(const Answers& answers, const Examples& rows,
                       std::span<const std::string> classes,
                       const std::optional<LabelSet>& commonest) {
  Metrics metrics{.rows = std::ssize(answers.labels), .target = rows.target};
  const bool exclusive = !rows.target.isMultiLabel();
  if (exclusive)
    metrics.confusion.assign(classes.size(), std::vector<std::int64_t>(classes.size()));
  const auto known = answers.probabilities.size() / std::max<std::size_t>(metrics.rows, 1);
  LabelSetNumbers numberOf;
  std::vector<int> labels;
  std::vector<int> predicted;
  double lossRows = 0;
  double usualRows = 0;
  for (std::size_t row = 0; row < answers.labels.size(); ++row) {
    const auto truth = rows.labelsOf(row);
    labels.push_back(numberOf(truth));
    predicted.push_back(numberOf(answers.labels[row]));
    usualRows += truth == commonest ? 1 : 0;
    if (exclusive) ++metrics.confusion[truth.front()][answers.labels[row].front()];
    if (exclusive && std::cmp_greater_equal(truth.front(), known)) continue;
    metrics.loss += rows.target.crossEntropy(
        std::span(answers.probabilities).subspan(row * known, known), truth);
    ++lossRows;
  }
  metrics.loss = ratio(metrics.loss, lossRows);
  addScores({labels, predicted, numberOf.sets()}, classes, metrics);
  if (commonest) metrics.majority = ratio(usualRows, metrics.rows);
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

// F1 is 2J / (1 + J), where J is the share of hits among the rows that have or get the label.
Interval ClassMetrics::f1Interval() const {
  const auto either = static_cast<double>(rows + given - hits);
  const auto [low, high] = intervalOfShare(ratio(hits, either), either);
  return {2 * low / (1 + low), 2 * high / (1 + high)};
}

double Metrics::value(Measure measure) const {
  return std::array{accuracy, macroF1, microF1, macroPrecision, macroRecall}.at(
      static_cast<std::size_t>(measure));
}

Interval Metrics::macroF1Interval() const {
  return intervalOfScore(*this, macroF1, macroF1Variance);
}

Interval Metrics::microF1Interval() const {
  return intervalOfScore(*this, microF1, microF1Variance);
}

Interval Metrics::interval(Measure measure) const {
  if (measure == Measure::Accuracy) return accuracyInterval();
  return measure == Measure::MicroF1 ? microF1Interval() : macroF1Interval();
}

std::vector<std::string> Metrics::neverPredicted() const {
  std::vector<std::string> names;
  for (const auto& one : perClass) {
    if (one.rows > 0 && one.given == 0) names.push_back(one.name);
  }
  return names;
}

std::vector<Message> remarksOn(std::optional<double> majority,
                               const std::vector<std::string>& neverPredicted, Target target) {
  std::vector<Message> remarks;
  if (majority) {
    remarks.emplace_back(
        target.isMultiLabel() ? messages::commonestLabelsScore : messages::majorityScores,
        fmt::format("{:.1f}%", 100 * *majority));
  }
  if (!neverPredicted.empty())
    remarks.emplace_back(messages::classesNeverPredicted, quotedList(neverPredicted));
  return remarks;
}

}  // namespace attune
