#include "core/encoder/plain_layer.h"

#include "core/encoder/weights.h"
#include "core/nn/ops.h"

namespace attune {

PlainLayer::PlainLayer(const TransformerShape& shape, const WeightOf& weightOf,
                       std::optional<Precision> precision)
    : shape_(shape), precision_(precision) {
  for (const auto& part : layerParts(shape)) weights_[part.name] = weightOf(part);
}

Tensor PlainLayer::operator()(const Tensor& states, const PaddedPieces& padded,
                              const Dropout& dropout) const {
  const auto dense = [&](const std::string& name, const Tensor& x) {
    return ops::linear(x, weights_.at(name + ".weight"), weights_.at(name + ".bias"), precision_);
  };
  const auto normalised = [&](const std::string& name, const Tensor& x) {
    return at::layer_norm(x, {shape_.width}, weights_.at(name + ".weight"),
                          weights_.at(name + ".bias"), shape_.normFloor);
  };
  const auto mixed = ops::selfAttention(dense("qkv", states), padded, shape_.heads,
                                        [&](const Tensor& x) { return dropout(x, "weights"); });
  const auto attended =
      normalised("attended_norm", states + dropout(dense("attended", mixed), "attended"));
  return normalised(
      "contract_norm",
      attended + dropout(dense("contract", at::gelu(dense("expand", attended))), "contract"));
}

Tensor widenedTensor(const ArrayFile& weights, const std::string& name) {
  auto tensor = at::empty(weights.arrays.at(name).shape, at::kFloat);
  const auto width = tensor.size(-1);
  auto* values = tensor.data_ptr<float>();
  for (std::int64_t row = 0; row < tensor.numel() / width; ++row)
    widenRow(weights, name, row, values + row * width);
  return tensor;
}

}  // namespace attune
