#include "core/explain/calibration.h"

#include <algorithm>
#include <cmath>

#include "core/predict/trained_model.h"

namespace attune {
namespace {

struct Answer {
  float confidence = 0;
  bool right = false;
};

Answer answerOf(float confidence, bool right) {
  return {std::isfinite(confidence) ? confidence : 0, right};
}

Reliability reliabilityOf(std::span<const Answer> answers, int count) {
  std::vector<ReliabilityBin> bins(count);
  for (const auto& answer : answers) {
    auto& bin = bins[std::min(count - 1, static_cast<int>(answer.confidence * count))];
    ++bin.rows;
    bin.confidence += answer.confidence;
    bin.accuracy += answer.right ? 1 : 0;
  }
  Reliability result;
  for (int i = 0; i < count; ++i) {
    const auto& sums = bins[i];
    if (sums.rows == 0) continue;
    const auto rows = static_cast<double>(sums.rows);
    result.bins.push_back({1.0 * i / count, (i + 1.0) / count, sums.rows, sums.confidence / rows,
                           sums.accuracy / rows});
    result.ece += std::abs(sums.confidence - sums.accuracy) / static_cast<double>(answers.size());
  }
  return result;
}

// A threshold cannot part rows of equal confidence, so no point lies among them.
std::vector<CoveragePoint> coverageOf(std::vector<Answer> answers) {
  constexpr std::size_t kPoints = 200;
  std::ranges::sort(answers, std::greater(), &Answer::confidence);
  std::vector<CoveragePoint> points;
  double right = 0;
  std::size_t lastSlot = 0;
  for (std::size_t count = 1; count <= answers.size(); ++count) {
    const auto& answer = answers[count - 1];
    right += answer.right ? 1 : 0;
    const auto slot = count * kPoints / answers.size();
    const bool tied = count < answers.size() && answers[count].confidence == answer.confidence;
    if (tied || slot == lastSlot) continue;
    lastSlot = slot;
    const auto answered = static_cast<double>(count);
    points.push_back(
        {answer.confidence, answered / static_cast<double>(answers.size()), right / answered});
  }
  return points;
}

}  // namespace

Calibration measureCalibration(const Inspection& inspection, int bins, const Progress& progress) {
  progress.update(0);
  std::vector<Answer> fitted;
  std::vector<Answer> raw;
  for (std::size_t i = 0; i < inspection.rows.size(); ++i) {
    const auto& row = inspection.rows[i];
    fitted.push_back(answerOf(row.confidence, row.right()));
    raw.push_back(answerOf(inspection.rawConfidence[i], inspection.rawPredicted[i] == row.label));
  }
  bins = std::max(bins, 1);
  Calibration result{.fitted = reliabilityOf(fitted, bins), .raw = reliabilityOf(raw, bins)};
  result.coverage = coverageOf(std::move(fitted));
  const auto& model = inspection.model->trained();
  if (model.network) result.networkTemperature = 1 / model.blend.network;
  if (model.linear) result.linearTemperature = 1 / model.blend.linear;
  return result;
}

}  // namespace attune
