#pragma once

#include "core/nn/matmul.h"
#include "core/nn/packing.h"
#include "core/nn/random.h"
#include "core/nn/torch.h"

// Differentiable operations over packed tokens. N tokens, B texts. Each has a fused form for fp32
// on the processor, and a plain form for all else.
namespace attune::ops {

// x [rows, in] · weight [out, in]ᵀ + bias [out], if there is one. Unless a precision is given,
// large products take that of the ComputeScope.
Tensor linear(const Tensor& x, const Tensor& weight, const Tensor& bias = {},
              std::optional<Precision> precision = {});

Tensor tanh(const Tensor& x);

// [N]: weights [A] · tanh(tokenPart [N, A] + its text's row of textPart [B, A], if there is one).
Tensor tanhScores(const Tensor& tokenPart, const Tensor& textPart, const Tensor& weights,
                  const Packing& packing);

// [B, C]: each text's sum of weights [N] times values [N, C].
Tensor weightedSum(const Tensor& values, const Tensor& weights, const Packing& packing);

// [N]: sums to 1 over each text.
Tensor softmaxOverTokens(const Tensor& scores, const Packing& packing);

// [B, C]: each text's largest values.
Tensor maxOverTokens(const Tensor& values, const Packing& packing);
Tensor meanOverTokens(const Tensor& values, const Packing& packing);

// Standard normal values of the type and device of `like`.
Tensor normalNoise(at::IntArrayRef shape, const Tensor& like, Random random);

// x [rows, width]
Tensor dropout(const Tensor& x, double drop, Random random);

// On the processor: 0 with probability `drop`, and 1 / (1 - drop) otherwise.
Tensor dropoutMask(std::int64_t rows, std::int64_t width, double drop, Random random);

}  // namespace attune::ops
