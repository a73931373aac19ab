#pragma once

#include "core/nn/parameters.h"

// The cross-entropy of a softmax over many words, which are numbered from the commonest down.
// states [M, H]; `output` maps them to the words; M targets. Both give the mean over the targets.
namespace attune {

Tensor fullSoftmaxLoss(const Tensor& states, const Dense& output,
                       const std::vector<std::int64_t>& targets);

// Estimates the same from `candidates` different words, drawn by Zipf's law. Each stands for the
// words that were not drawn, by one over its chance of being drawn.
Tensor sampledSoftmaxLoss(const Tensor& states, const Dense& output,
                          const std::vector<std::int64_t>& targets, std::int64_t candidates,
                          Random random);

// [words]: log((k + 2) / (k + 1)) / log(words + 1), which sums to 1.
Tensor zipfShares(std::int64_t words);

}  // namespace attune
