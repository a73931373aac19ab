#include "core/nn/perturbation.h"

#include <cmath>
#include <limits>

#include "core/nn/kernels.h"

namespace attune {
namespace {

// Both forms divide by a text's largest value first: squares of tiny gradients would underflow.
constexpr float kTiniest = std::numeric_limits<float>::min();

Tensor fusedPerturbation(const Tensor& direction, const Layout& layout, double epsilon,
                         EpsilonScale scale) {
  auto result = at::empty_like(direction);
  const auto width = direction.size(1);
  const float* in = direction.data_ptr<float>();
  auto* out = result.data_ptr<float>();
#pragma omp parallel for schedule(static, 16)
  for (std::int64_t text = 0; text < layout.texts(); ++text) {
    const auto length = layout.lengths[text];
    const auto eachToken = [&](const auto& body) {
      for (std::int64_t position = 0; position < length; ++position) {
        body(layout.row(text, position) * width);
      }
    };
    float largest = kTiniest;
    eachToken(
        [&](auto at) { largest = std::max(largest, kernels::largestMagnitude(in + at, width)); });
    double squares = 0;
    eachToken([&](auto at) {
      kernels::scaleInto(in + at, 1 / largest, out + at, width);
      squares += kernels::dot(out + at, out + at, width);
    });
    const double norm = scale == EpsilonScale::Token ? epsilon * std::sqrt(length) : epsilon;
    const auto factor = static_cast<float>(squares == 0 ? 0 : norm / std::sqrt(squares));
    eachToken([&](auto at) { kernels::scaleInto(out + at, factor, out + at, width); });
  }
  return result;
}

}  // namespace

Tensor perturbation(const Tensor& direction, const Packing& packing, double epsilon,
                    EpsilonScale scale) {
  const auto constant = direction.detach().contiguous();
  if (usesOwnKernels(constant)) return fusedPerturbation(constant, packing, epsilon, scale);
  auto padded = packing.pad(constant, 0);  // [B, T, D]
  padded = padded / padded.abs().amax({1, 2}, true).clamp_min(kTiniest);
  padded = padded / padded.square().sum({1, 2}, true).sqrt().clamp_min(kTiniest);
  if (scale == EpsilonScale::Token) padded *= packing.lengthsLike(padded).sqrt().view({-1, 1, 1});
  return packing.unpad(padded) * epsilon;
}

}  // namespace attune
