#include "core/explain/heat_scale.h"

#include <algorithm>
#include <cmath>

namespace attune {
namespace {

HeatScale rangeOf(std::span<const float> weights) {
  const auto finite = [](float weight) { return std::isfinite(weight); };
  if (weights.empty() || !std::ranges::all_of(weights, finite)) return {};
  const auto [low, high] = std::ranges::minmax(weights);
  return {.low = low, .high = high};
}

float magnitudeOf(const HeatScale& scale) {
  return std::max(std::abs(scale.low), std::abs(scale.high));
}

}  // namespace

HeatScale scaleRow(std::span<const float> weights) {
  // Relative to the largest weight, because a softmax over 400 tokens has only small ones.
  constexpr float kLeastSpread = 0.15F;
  auto scale = rangeOf(weights);
  const float spread = scale.high - scale.low;
  if (spread == 0) return scale;
  for (const float weight : weights) scale.shares.push_back((weight - scale.low) / spread);
  scale.flat = spread < kLeastSpread * magnitudeOf(scale);
  return scale;
}

HeatScale scaleSignedRow(std::span<const float> weights) {
  constexpr float kLeastLogOdds = 0.04F;  // moves a probability by one point at most
  auto scale = rangeOf(weights);
  const float largest = magnitudeOf(scale);
  if (largest == 0) return scale;
  for (const float weight : weights) scale.shares.push_back(weight / largest);
  scale.flat = largest < kLeastLogOdds;
  return scale;
}

}  // namespace attune
