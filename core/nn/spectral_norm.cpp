#include "core/nn/spectral_norm.h"

#include "core/nn/ops.h"

namespace attune {
namespace {

constexpr double kSmallestNorm = 1e-12;

Tensor unit(const Tensor& vector) {
  return vector / vector.norm().clamp_min(kSmallestNorm);
}

}  // namespace

SpectralNorm::SpectralNorm(ParameterSet& parameters, const std::string& name, Tensor matrix)
    : matrix_(std::move(matrix)),
      direction_(parameters.declare(name + ".direction", {1, matrix_.size(1)}, 1, "")) {}

void SpectralNorm::advance() {
  const at::NoGradGuard noGradient;
  const auto image = unit(ops::linear(direction_, matrix_));  // [1, rows]
  direction_.copy_(unit((matrix_ * image.t()).sum(0, true)));
}

Tensor SpectralNorm::value() const {
  return ops::linear(unit(direction_), matrix_).norm().clamp_min(kSmallestNorm);
}

}  // namespace attune
