#include "core/predict/decision.h"

#include <algorithm>
#include <cmath>

namespace attune {

void ThresholdSearch::add(std::span<const double> logits, int label) {
  int rival = commonest_ == 0 ? 1 : 0;
  for (int other = 0; other < std::ssize(logits); ++other) {
    if (other != commonest_ && logits[other] > logits[rival]) rival = other;
  }
  rows_.push_back({logits[rival] - logits[commonest_], rival, label});
}

std::pair<double, double> ThresholdSearch::meanAndDeviation() const {
  constexpr double kLeastDeviation = 1e-6;
  double count = 0;
  double sum = 0;
  double squares = 0;
  for (const auto& row : rows_) {
    if (row.label != commonest_) continue;
    ++count;
    sum += row.lead;
    squares += row.lead * row.lead;
  }
  if (count < 2) return {sum, 1};
  const double variance = std::max(0.0, squares - sum * sum / count) / (count - 1);
  return {sum / count, std::max(kLeastDeviation, std::sqrt(variance))};
}

double ThresholdSearch::deviationsOf(double threshold) const {
  const auto [mean, deviation] = meanAndDeviation();
  return (threshold - mean) / deviation;
}

double ThresholdSearch::thresholdAt(double deviations) const {
  const auto [mean, deviation] = meanAndDeviation();
  return mean + deviations * deviation;
}

// A row within about `width` of the threshold counts partly for each side, so that no single row
// decides where the best threshold lies.
double ThresholdSearch::smoothedMacroF1(double threshold, double width) const {
  std::vector<double> hits(classes_);
  std::vector<double> totals(classes_);  // a class's rows plus its predictions
  for (const auto& [lead, rival, label] : rows_) {
    const double passes = 1 / (1 + std::exp((threshold - lead) / width));
    totals[label] += 1;
    totals[rival] += passes;
    totals[commonest_] += 1 - passes;
    hits[label] += label == rival ? passes : label == commonest_ ? 1 - passes : 0;
  }
  double sum = 0;
  for (std::size_t i = 0; i < classes_; ++i) sum += totals[i] > 0 ? 2 * hits[i] / totals[i] : 0;
  return sum / static_cast<double>(classes_);
}

// The lead that 10% of the commonest class's rows pass, or as large a share as the other
// classes have.
double ThresholdSearch::lowestThreshold() const {
  constexpr double kMostFalseAlarms = 0.1;
  std::vector<double> leads;
  for (const auto& row : rows_) {
    if (row.label == commonest_) leads.push_back(row.lead);
  }
  if (leads.empty()) return 0;
  const auto count = static_cast<double>(leads.size());
  const double share =
      std::clamp(1 - count / static_cast<double>(rows_.size()), kMostFalseAlarms, 0.5);
  const auto passing = leads.begin() + static_cast<std::ptrdiff_t>(share * count);
  std::ranges::nth_element(leads, passing, std::greater());
  return *passing;
}

// Macro-F1 is flat around its best, and the more so the weaker the model. Within that range,
// finding the rare classes matters more.
double ThresholdSearch::bestThreshold() const {
  constexpr int kCandidates = 200;
  constexpr double kWidth = 0.1;      // in deviations
  constexpr double kTolerance = 0.1;  // of the best score's distance from 1
  if (rows_.empty()) return 0;
  const double deviation = meanAndDeviation().second;
  const double highest = std::ranges::max(rows_, {}, &Row::lead).lead;
  const auto candidate = [&, lowest = lowestThreshold()](std::ptrdiff_t index) {
    return std::lerp(lowest, highest, static_cast<double>(index) / kCandidates);
  };
  std::vector<double> scores(kCandidates);
  for (int i = 0; i < kCandidates; ++i)
    scores[i] = smoothedMacroF1(candidate(i), kWidth * deviation);
  const double enough = 1 - (1 + kTolerance) * (1 - std::ranges::max(scores));
  return candidate(std::ranges::find_if(scores, [&](double score) { return score >= enough; }) -
                   scores.begin());
}

Decision::OutOfFold fitOutOfFold(std::span<const float> margins, std::span<const int> labels,
                                 std::size_t classes, int commonest) {
  ThresholdSearch search(classes, commonest);
  for (std::size_t row = 0; row < labels.size(); ++row) {
    const auto ofRow = margins.subspan(row * classes, classes);
    search.add(std::vector<double>(ofRow.begin(), ofRow.end()), labels[row]);
  }
  const double threshold = search.bestThreshold();
  return {threshold, search.deviationsOf(threshold)};
}

}  // namespace attune
