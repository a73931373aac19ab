#pragma once

#include "core/explain/inspection.h"

namespace attune {

struct ThresholdPoint {
  double threshold = 0;
  LabelTally tally;
};

// One class's precision against its recall on an inspection's rows, as its threshold falls. With
// one label, a class is given only where it is the most probable one.
class ThresholdCurve {
 public:
  ThresholdCurve(const Inspection& inspection, int label);

  // By falling threshold, each halfway between two rows' probabilities. At most 400.
  std::vector<ThresholdPoint> points() const;
  LabelTally at(double threshold) const;

 private:
  double rows_ = 0;
  std::vector<float> probabilities_;  // falling
  std::vector<double> hits_{0};       // among the first so many
};

}  // namespace attune
