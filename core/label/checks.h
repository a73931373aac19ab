#pragma once

#include "core/label/labelling.h"

// Checks are a random sample of the rows that have no label. docs/labelling.md gives the reasons.
namespace attune {

// Texts among which the checks have come equally far.
struct CheckStratum {
  std::vector<std::size_t> checks;  // answered, and still in the sample
  double reach = 0;  // a text of m rows was drawn with the probability 1 - exp(-m · reach)
};

struct CheckSample {
  std::vector<CheckStratum> strata;  // the first has come furthest, and the others are newer rows
  std::map<std::size_t, std::size_t> stratumOfBatch;
  std::vector<std::size_t> toDraw;  // the next checks, in their order

  bool lags() const;  // some new rows have too few checks of their own
};

CheckSample sampleOfChecks(const Labelling& labelling);

// The choice for training must not know which texts are checks, or they would be no random sample
// of the rest.
inline bool seemsUnlabelled(const TextStatus& status) {
  return status.open > 0 || (status.check && status.keyed > 0);
}

}  // namespace attune
