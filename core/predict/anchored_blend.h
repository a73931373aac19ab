#pragma once

#include "core/predict/blend.h"

namespace attune {

// From left-out `scores` of the probe and, if there is one, of the linear model.
Blend fitProbeBlend(const BlendProblem& problem);

// fitBlend for a problem with an anchor. The network is made as sure as the anchor is of the same
// texts, which takes no label. The rows' labels then only move its share and the temperature.
Blend fitAnchoredBlend(const BlendProblem& problem, std::span<const double> rowWeights);

}  // namespace attune
