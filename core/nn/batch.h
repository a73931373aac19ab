#pragma once

#include "core/nn/packing.h"
#include "core/text/vocabulary.h"

namespace attune {

// Some encoded texts, packed for a network.
struct Batch {
  // Takes the texts with these indexes; none of them is empty.
  static Batch of(std::span<const EncodedText> texts, std::vector<std::size_t> indexes,
                  at::Device device);

  Repeats repeats() const;

  std::vector<std::size_t> indexes;  // in the packing's order
  Packing packing;
  std::vector<TokenRows> tokens;                      // [N]
  std::vector<std::shared_ptr<const Pieces>> pieces;  // [B], as in EncodedText
  Tensor frozenStates;            // of those pieces, end to end, if they have been read already
  bool skipsTunedLayers = false;  // the input then has its mean in their place
};

// Every text's index, in groups of similar length with at most about `tokenBudget` tokens each.
std::vector<std::vector<std::size_t>> groupByLength(std::span<const EncodedText> texts,
                                                    std::size_t tokenBudget);

}  // namespace attune
