#include "core/encoder/plain_layer.h"

#include <cmath>

#include "core/encoder/weights.h"
#include "core/nn/ops.h"

namespace attune {

PaddedPieces::PaddedPieces(std::span<const std::int64_t> lengths, at::Device device) {
  const auto longest = std::ranges::max(lengths);
  const auto limits = at::tensor(at::IntArrayRef(lengths.data(), lengths.size())).unsqueeze(1);
  const auto isPiece = at::arange(longest).unsqueeze(0) < limits;
  slots = isPiece.flatten().nonzero().squeeze(1).to(device);
  mask = isPiece.to(at::kFloat).log().view({-1, 1, 1, longest}).to(device);
}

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
  const auto texts = padded.mask.size(0);
  const auto longest = padded.mask.size(3);
  const auto depth = shape_.width / shape_.heads;
  const auto qkv = states.new_zeros({texts * longest, 3 * shape_.width})
                       .index_copy_(0, padded.slots, dense("qkv", states))
                       .view({texts, longest, 3, shape_.heads, depth})
                       .permute({2, 0, 3, 1, 4})
                       .unbind(0);  // each [texts, heads, longest, depth]
  const auto scores = padded.mask.add(qkv[0].matmul(qkv[1].transpose(2, 3)), 1 / std::sqrt(depth));
  const auto weights = dropout(scores.softmax(3).flatten(1), "weights").view_as(scores);
  const auto mixed = weights.matmul(qkv[2]).transpose(1, 2).reshape({-1, shape_.width});
  const auto attended = normalised(
      "attended_norm",
      states + dropout(dense("attended", mixed.index_select(0, padded.slots)), "attended"));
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
