#include "core/nn/random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numbers>

namespace attune {

Random Random::keyed(std::string_view purpose) const {
  Random result = *this;
  for (const unsigned char letter : purpose) result = result.keyed(letter);
  return result;
}

void Random::fillNormal(float* values, std::int64_t count) {
  for (std::int64_t i = 0; i < count; i += 2) {  // Box and Muller's transform
    const float radius = std::sqrt(-2 * std::log(1 - uniform()));
    const float angle = 2 * std::numbers::pi_v<float> * uniform();
    values[i] = radius * std::cos(angle);
    if (i + 1 < count) values[i + 1] = radius * std::sin(angle);
  }
}

void Random::fillDropoutMask(float* values, std::int64_t count, double drop) {
  const auto threshold = static_cast<std::int32_t>(drop * 65536);
  const auto kept = static_cast<float>(1 / (1 - drop));
  std::array<std::uint16_t, 64> draws{};  // four to a call, and in blocks that vectorise
  for (std::int64_t start = 0; start < count; start += std::ssize(draws)) {
    const auto size = std::min(std::ssize(draws), count - start);
    for (std::int64_t i = 0; i < size; i += 4) {
      const auto word = bits();
      std::memcpy(&draws[i], &word, sizeof word);
    }
    for (std::int64_t i = 0; i < size; ++i) values[start + i] = draws[i] >= threshold ? kept : 0.0F;
  }
}

}  // namespace attune
