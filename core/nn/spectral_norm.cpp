#include "core/nn/spectral_norm.h"

#include "core/nn/kernels.h"
#include "core/nn/ops.h"

namespace attune {
namespace {

constexpr double kSmallestNorm = 1e-12;

Tensor unit(const Tensor& vector) {
  return vector / vector.norm().clamp_min(kSmallestNorm);
}

// weights [1, rows] · matrix, without a copy of the matrix and without BLAS and its threads.
Tensor mixOfRows(const Tensor& weights, const Tensor& matrix) {
  if (!usesOwnKernels(matrix)) return weights.mm(matrix);
  const auto columns = matrix.size(1);
  auto mix = at::zeros({1, columns});
  const float* weight = weights.data_ptr<float>();
  const float* values = matrix.data_ptr<float>();
  auto* sum = mix.data_ptr<float>();
  for (std::int64_t row = 0; row < weights.size(1); ++row) {
    kernels::addScaled(values + row * columns, weight[row], sum, columns);
  }
  return mix;
}

}  // namespace

SpectralNorm::SpectralNorm(ParameterSet& parameters, const std::string& name, Tensor matrix)
    : matrix_(std::move(matrix)),
      direction_(parameters.declare(name + ".direction", {1, matrix_.size(1)}, 1, "")) {}

void SpectralNorm::advance() {
  const at::NoGradGuard noGradient;
  const auto image = unit(ops::linear(direction_, matrix_));  // [1, rows]
  direction_.copy_(unit(mixOfRows(image, matrix_)));
}

Tensor SpectralNorm::value() const {
  return ops::linear(unit(direction_), matrix_).norm().clamp_min(kSmallestNorm);
}

}  // namespace attune
