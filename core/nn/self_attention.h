#pragma once

#include "core/nn/torch.h"

namespace attune {

// Where the pieces of texts that lie end to end stand once the texts are padded to one length.
struct PaddedPieces {
  PaddedPieces(std::span<const std::int64_t> lengths, at::Device device);

  std::vector<std::int64_t> lengths;
  Tensor slots;  // [pieces], into [texts · longest]
  Tensor mask;   // [texts, 1, 1, longest]: 0 for a piece, and minus infinity for padding
};

namespace ops {

// A transformer's attention within each text: qkv [pieces, 3 · width] to [pieces, width]. `dropout`
// gets the weights as [texts, heads · longest · longest]. The fused form multiplies no padding.
Tensor selfAttention(const Tensor& qkv, const PaddedPieces& padded, std::int64_t heads,
                     const std::function<Tensor(const Tensor&)>& dropout);

}  // namespace ops
}  // namespace attune
