#include "ui/heatmap/heat_scale.h"

#include <algorithm>
#include <cmath>

namespace attune::ui {

HeatScale scaleRow(std::span<const float> weights) {
  // Relative to the largest weight, because a softmax over 400 tokens has only small ones.
  constexpr float leastSpread = 0.15F;
  const auto finite = [](float weight) { return std::isfinite(weight); };
  if (weights.empty() || !std::ranges::all_of(weights, finite)) return {};
  const auto [low, high] = std::ranges::minmax(weights);
  HeatScale scale{.low = low, .high = high};
  if (low == high) return scale;
  for (const float weight : weights) scale.shares.push_back((weight - low) / (high - low));
  scale.flat = high - low < leastSpread * std::max(std::abs(low), std::abs(high));
  return scale;
}

}  // namespace attune::ui
