#pragma once

#include <gtest/gtest.h>

#include "core/nn/compute.h"
#include "core/nn/ops.h"

namespace attune::test {

// The processor, and CUDA where there is a card.
inline std::vector<at::Device> devices() {
  if (resolveDevice("auto").is_cuda()) return {at::kCPU, at::kCUDA};
  return {at::kCPU};
}

inline Tensor normal(at::IntArrayRef shape, std::uint64_t seed) {
  return ops::normalNoise(shape, at::empty({0}), Random(seed));
}

// Up to `texts` lengths from 1 to `longest`, longest first.
inline std::vector<std::int64_t> randomLengths(Random& random, int texts, int longest) {
  std::vector<std::int64_t> lengths(1 + random.bits() % texts);
  for (auto& length : lengths) length = static_cast<std::int64_t>(1 + random.bits() % longest);
  std::ranges::sort(lengths, std::greater());
  return lengths;
}

// The tolerance is relative to the largest expected value.
inline testing::AssertionResult near(const Tensor& actual, const Tensor& expected,
                                     double tolerance = 1e-5) {
  if (actual.sizes() != expected.sizes()) return testing::AssertionFailure() << "shapes differ";
  const auto wanted = expected.detach().to(at::kCPU, at::kDouble);
  const auto gap = (actual.detach().to(at::kCPU, at::kDouble) - wanted).abs().max().item<double>();
  const auto size = wanted.abs().max().item<double>();
  if (gap <= tolerance * std::max(size, 1e-3)) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "off by " << gap << " among values up to " << size;
}

}  // namespace attune::test
