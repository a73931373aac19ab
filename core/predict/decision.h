#pragma once

#include <span>
#include <vector>

#include "core/predict/blend.h"

namespace attune {

// Rows with their labels, each with the best class other than the commonest, and that one's lead in
// log-odds.
class ThresholdSearch {
 public:
  ThresholdSearch(std::size_t classes, int commonest) : classes_(classes), commonest_(commonest) {}

  void add(std::span<const double> logits, int label);

  // The threshold with the best macro-F1, or a lower one that is nearly as good.
  double bestThreshold() const;

  // A threshold as a distance from the leads of the commonest class's rows, and back.
  double deviationsOf(double threshold) const;
  double thresholdAt(double deviations) const;

 private:
  struct Row {
    double lead = 0;
    int rival = 0;
    int label = 0;
  };

  std::pair<double, double> meanAndDeviation() const;
  double lowestThreshold() const;
  double smoothedMacroF1(double threshold, double width) const;

  std::size_t classes_;
  int commonest_;
  std::vector<Row> rows_;
};

// From margins [rows, classes].
Decision::OutOfFold fitOutOfFold(std::span<const float> margins, std::span<const int> labels,
                                 std::size_t classes, int commonest);

}  // namespace attune
