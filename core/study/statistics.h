#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "core/store/outcome.h"

namespace attune {

struct Spread {
  std::size_t count = 0;  // with 0, the other fields mean nothing
  double mean = 0;
  double deviation = 0;  // the sample's standard deviation; 0 for one value
};

Spread spreadOf(std::span<const double> values);

// The kinds of luck that an interval allows for.
enum class Coverage {
  Rows,          // one run each: the draw of the test rows, but not the seed
  SeedsAndRows,  // several seeds on one split: both, but not the draw of the training rows
  Splits,        // several folds or splits: all three, corrected for their shared training rows
};

// The first minus the second, in shares from 0 to 1, with a 95% confidence interval.
struct Difference {
  std::size_t pairs = 0;
  double mean = 0;
  double low = 0;
  double high = 0;
  double pValue = 1;  // two-sided
  Coverage coverage = Coverage::Rows;

  bool withinNoise() const { return low <= 0 && high >= 0; }
};

struct OutcomePair {
  Outcome first;
  Outcome second;
};

// Pairs that were not tested on the same rows, at least two of them, are left out. Empty when none
// remains. docs/studies.md gives the formulas.
std::optional<Difference> pairedDifference(std::span<const OutcomePair> pairs, Measure measure);

// Holm's step-down correction, in the given order. It holds whatever the tests' dependence.
std::vector<double> holmCorrected(std::span<const double> pValues);

}  // namespace attune
