#include "core/explain/calibration.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

namespace attune {
namespace {

GradedAnswer answerOf(float confidence, bool right) {
  return {std::isfinite(confidence) ? confidence : 0, right};
}

Reliability reliabilityOf(std::span<const GradedAnswer> answers) {
  constexpr int kBins = 10;
  std::vector<ReliabilityBin> bins(kBins);
  for (const auto& answer : answers) {
    auto& bin = bins[std::min(kBins - 1, static_cast<int>(answer.confidence * kBins))];
    ++bin.rows;
    bin.confidence += answer.confidence;
    bin.accuracy += answer.right ? 1 : 0;
  }
  Reliability result;
  for (int i = 0; i < kBins; ++i) {
    const auto& sums = bins[i];
    if (sums.rows == 0) continue;
    const auto rows = static_cast<double>(sums.rows);
    result.bins.push_back({1.0 * i / kBins, (i + 1.0) / kBins, sums.rows, sums.confidence / rows,
                           sums.accuracy / rows});
    result.ece += std::abs(sums.confidence - sums.accuracy) / static_cast<double>(answers.size());
  }
  return result;
}

// The answers from the surest down, with the number of right ones among the first so many.
class SortedAnswers {
 public:
  explicit SortedAnswers(std::vector<GradedAnswer> answers) : answers_(std::move(answers)) {
    std::ranges::sort(answers_, std::greater(), &GradedAnswer::confidence);
    for (const auto& answer : answers_) right_.push_back(right_.back() + (answer.right ? 1 : 0));
  }

  std::size_t size() const { return answers_.size(); }
  float confidenceAt(std::size_t index) const { return answers_[index].confidence; }

  AnsweredRows atLeast(float threshold) const {
    const std::size_t rows =
        std::ranges::upper_bound(answers_, threshold, std::greater(), &GradedAnswer::confidence) -
        answers_.begin();
    if (rows == 0) return {};
    return {rows, static_cast<double>(rows) / static_cast<double>(size()),
            right_[rows] / static_cast<double>(rows)};
  }

 private:
  std::vector<GradedAnswer> answers_;
  std::vector<double> right_{0};
};

std::vector<CoveragePoint> coverageOf(std::span<const GradedAnswer> answers,
                                      std::span<const std::string> texts) {
  constexpr std::size_t kPoints = 200;
  // The different texts go to the halves in turn, in an order that is as good as random.
  const auto keys = fingerprints(texts, Equivalence::Literal);
  const std::set<Fingerprint> different(keys.begin(), keys.end());
  const std::vector ordered(different.begin(), different.end());
  std::array<std::vector<GradedAnswer>, 2> halves;
  for (std::size_t row = 0; row < answers.size(); ++row) {
    halves[(std::ranges::lower_bound(ordered, keys[row]) - ordered.begin()) % 2].push_back(
        answers[row]);
  }
  const SortedAnswers choosing(std::move(halves[0]));
  const SortedAnswers judged(std::move(halves[1]));
  const auto lowest = std::ranges::min(answers, {}, &GradedAnswer::confidence).confidence;
  const auto count = std::min(kPoints, choosing.size());
  std::vector<CoveragePoint> points;
  for (std::size_t i = 1; i <= count; ++i) {
    float threshold = choosing.confidenceAt(i * choosing.size() / count - 1);
    if (choosing.atLeast(threshold).rows == choosing.size()) threshold = lowest;
    if (!points.empty() && points.back().threshold == threshold) continue;
    points.push_back({threshold, choosing.atLeast(threshold), judged.atLeast(threshold)});
  }
  return points;
}

}  // namespace

std::vector<GradedAnswer> gradeRows(const Inspection& inspection) {
  const auto& model = *inspection.model;
  std::vector<GradedAnswer> graded;
  for (const auto& row : inspection.rows) {
    const bool refused =
        !model.target().isMultiLabel() && row.predicted >= std::ssize(model.classes());
    graded.push_back({refused ? 0 : row.confidence, !refused && row.right()});
  }
  return withoutCopies(graded, inspection.texts());
}

Calibration measureCalibration(const Inspection& inspection, const Progress& progress) {
  progress.update(0);
  std::vector<GradedAnswer> fitted;
  std::vector<GradedAnswer> raw;
  for (std::size_t i = 0; i < inspection.rows.size(); ++i) {
    const auto& row = inspection.rows[i];
    fitted.push_back(answerOf(row.confidence, row.right()));
    raw.push_back(answerOf(inspection.rawConfidence[i], inspection.rawPredicted[i] == row.label));
  }
  Calibration result{.fitted = reliabilityOf(fitted), .raw = reliabilityOf(raw)};
  result.coverage = coverageOf(fitted, inspection.texts());
  const auto& model = *inspection.model;
  if (model.hasNetwork()) result.networkTemperature = 1 / model.blend().network;
  if (model.hasLinear() && model.blend().linear > 0)
    result.linearTemperature = 1 / model.blend().linear;
  return result;
}

}  // namespace attune
