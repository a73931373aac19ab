#pragma once

#include <span>

#include "core/store/events.h"

namespace attune {

// Of two networks' scores on the same rows, from each row's contribution to them (see measure.h).
// `look` counts the comparisons of this pair, from 1. The interval widens with it, so that the
// chance that any of them ever misses stays under 5%. `independent` is the share of the rows that
// count as independent.
ControlDifference differenceToControl(std::span<const double> ofRun,
                                      std::span<const double> ofControl, std::int64_t look,
                                      double independent = 1);

}  // namespace attune
