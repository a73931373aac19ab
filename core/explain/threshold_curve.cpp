#include "core/explain/threshold_curve.h"

#include <algorithm>
#include <cmath>

namespace attune {

ThresholdCurve::ThresholdCurve(const Inspection& inspection, int label) {
  std::vector<std::pair<float, bool>> candidates;
  for (std::size_t row = 0; row < inspection.rows.size(); ++row) {
    const auto answer = inspection.probabilitiesOf(row);
    const bool has = holds(inspection.truthOf(row), label);
    rows_ += has ? 1 : 0;
    if (std::isfinite(answer[label]) &&
        (inspection.model->target().isMultiLabel() || argmax(answer) == label))
      candidates.emplace_back(answer[label], has);
  }
  std::ranges::sort(candidates, std::greater());
  for (const auto& [probability, has] : candidates) {
    probabilities_.push_back(probability);
    hits_.push_back(hits_.back() + (has ? 1 : 0));
  }
}

LabelTally ThresholdCurve::at(double threshold) const {
  const auto given =
      std::ranges::upper_bound(probabilities_, threshold, std::greater()) - probabilities_.begin();
  return {rows_, static_cast<double>(given), hits_[given]};
}

std::vector<ThresholdPoint> ThresholdCurve::points() const {
  constexpr double kSteps = 199;
  std::vector<ThresholdPoint> points;
  const auto count = probabilities_.size();
  for (std::size_t given = 1, last = 0; given <= count; ++given) {
    const bool gains = hits_[given] - hits_[last] >= std::max(1.0, rows_ / kSteps);
    if (!gains && given < count && kSteps * static_cast<double>(given - last) < count) continue;
    const double threshold =
        given < count ? (0.0 + probabilities_[given - 1] + probabilities_[given]) / 2 : 0;
    points.push_back({threshold, at(threshold)});
    last = given;
  }
  return points;
}

}  // namespace attune
