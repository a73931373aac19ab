#pragma once

#include "core/label/features.h"
#include "core/nn/compute.h"

// The features' vectors as tensors.
namespace attune {

inline Tensor matrixOver(std::span<const float> values, std::size_t columns) {
  return at::from_blob(
      const_cast<float*>(values.data()),
      {static_cast<std::int64_t>(values.size() / columns), static_cast<std::int64_t>(columns)});
}

inline Tensor vectorsOf(const TextFeatures& features) {
  return matrixOver(features.vectors, features.width);
}

inline Tensor placesOf(std::span<const std::size_t> texts) {
  return at::tensor(std::vector<std::int64_t>(texts.begin(), texts.end()));
}

inline Tensor ofUnitLength(const Tensor& rows) {
  return rows / rows.norm(2, 1, true).clamp_min(1e-8);
}

// For centred rows. Some encoders have dimensions that hardly vary, hence the floor.
inline Tensor standardisingScales(const Tensor& rows) {
  const auto variance = rows.norm(2, 0).square() / rows.size(0);
  return (variance + 0.01 * variance.median() + 1e-10).rsqrt();
}

// Every so-manieth text is enough to learn the shape of all.
inline std::int64_t strideOver(const TextFeatures& features) {
  return 1 + static_cast<std::int64_t>(features.size()) / 6000;
}

// For a ridge regression on these rows, which are about 1 long: the Cholesky factor of XᵀX + ridge.
inline Tensor covarianceFactorOf(const Tensor& rows, double ridgePerRow = 0.002) {
  auto products = rows.t().mm(rows);
  products.diagonal().add_(ridgePerRow *
                           static_cast<double>(std::max<std::int64_t>(rows.size(0), 500)));
  return at::linalg_cholesky(products).contiguous();
}

}  // namespace attune
