#pragma once

#include <span>
#include <vector>

namespace attune {

// One row of a heatmap, scaled for painting.
struct HeatScale {
  float low = 0;  // the raw range
  float high = 0;
  std::vector<float> shares;  // one for each token; empty when no scale exists
  bool flat = true;           // the differences are so small that scaling paints noise as signal
};

// For attention: min-max, so shares go from 0 to 1. One token or equal weights have no scale.
HeatScale scaleRow(std::span<const float> weights);

// For attributions, in log-odds: over the largest magnitude, so shares go from -1 to 1 and zero
// stays zero. A row of zeros has no scale.
HeatScale scaleSignedRow(std::span<const float> weights);

}  // namespace attune
