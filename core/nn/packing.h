#pragma once

#include "core/nn/layout.h"
#include "core/nn/torch.h"

namespace attune {

// A Layout, with the index tensors that LibTorch's operations need.
class Packing : public Layout {
 public:
  Packing(std::vector<std::int64_t> textLengths, at::Device device);

  // [N]: the text that each token belongs to.
  const Tensor& owners() const { return owners_; }

  // [B], of the type of `like`.
  Tensor lengthsLike(const Tensor& like) const;

  // [N, ...] to [B, T, ...] with `fill` past each text's end, and back.
  Tensor pad(const Tensor& tokenValues, double fill) const;
  Tensor unpad(const Tensor& padded) const;

  // [N, C] to [B, C].
  Tensor firstTokens(const Tensor& tokenValues) const;
  Tensor lastTokens(const Tensor& tokenValues) const;

  // [N, C]: for each token, the values `distance` tokens later; zeros outside its text.
  Tensor shifted(const Tensor& tokenValues, std::int64_t distance) const;

  // [N, C], with each text's tokens in the opposite order.
  Tensor reversed(const Tensor& tokenValues) const;

 private:
  Tensor owners_;
  Tensor slots_;  // [N]: the token's place in [B · T]
};

}  // namespace attune
