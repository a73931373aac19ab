#pragma once

#include "core/predict/blend.h"

namespace attune {

// fitBlend for several labels, on the rows whose weight is not 0: the weights of the two parts, an
// offset for each label, and the thresholds.
Blend fitLabelBlend(const BlendProblem& problem, std::span<const double> rowWeights);

}  // namespace attune
