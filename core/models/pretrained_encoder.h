#pragma once

#include "core/models/network.h"

namespace attune {

inline constexpr const char* kEncoderRate = "lr.encoder";

// What a head gets of the three layers that are read of a pretrained encoder.
enum class LayerUse {
  Apart,   // the lowest is projected to the word vectors, and the upper two to the states
  Joined,  // all three are projected to the states
  Raw,     // all three are the states
};

// An Encoder on `config.pretrained`. Its input is those layers, standardised, with the mean over
// each token's pieces. A token has the length of a word vector of the usual width, so that ε means
// the same with any encoder and with none.
std::unique_ptr<Encoder> pretrainedEncoder(const NetworkConfig& config, LayerUse use);

// The pretrained encoder where there is one, and otherwise that of `makeOwn`.
template <auto makeOwn, LayerUse use>
std::unique_ptr<Encoder> pretrainedOr(const NetworkConfig& config) {
  return config.pretrained != nullptr ? pretrainedEncoder(config, use) : makeOwn(config);
}

}  // namespace attune
