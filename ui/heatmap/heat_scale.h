#pragma once

#include <span>
#include <vector>

namespace attune::ui {

// One row of a heatmap, min-max scaled.
struct HeatScale {
  float low = 0;
  float high = 0;
  std::vector<float> shares;  // from 0 to 1; empty for one token or equal weights: no scale exists
  bool flat = true;           // the differences are so small that scaling paints noise as signal
};

HeatScale scaleRow(std::span<const float> weights);

}  // namespace attune::ui
