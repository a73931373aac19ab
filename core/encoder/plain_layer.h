#pragma once

#include "core/encoder/shape.h"
#include "core/io/safetensors.h"
#include "core/nn/matmul.h"
#include "core/nn/self_attention.h"

namespace attune {

// A transformer layer in LibTorch's operations. It is differentiable, serves tuned layers and
// CUDA, and is the reference for the int8 form.
class PlainLayer {
 public:
  using WeightOf = std::function<Tensor(const LayerPart&)>;
  PlainLayer(const TransformerShape& shape, const WeightOf& weightOf,
             std::optional<Precision> precision = {});

  // Hides some of a matrix, by a mask for that purpose.
  using Dropout = std::function<Tensor(const Tensor&, const char* purpose)>;

  // [pieces, width] to the same
  Tensor operator()(
      const Tensor& states, const PaddedPieces& padded,
      const Dropout& dropout = [](const Tensor& x, const char*) { return x; }) const;

 private:
  TransformerShape shape_;
  std::optional<Precision> precision_;  // as ops::linear takes it
  NamedTensors weights_;
};

// One of an encoder's arrays, in whatever form it is held, as an fp32 copy.
Tensor widenedTensor(const ArrayFile& weights, const std::string& name);

}  // namespace attune
