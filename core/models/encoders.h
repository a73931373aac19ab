#pragma once

#include "core/models/network.h"

// The encoders that read word vectors. H is the setting hidden_dim.
namespace attune {

std::unique_ptr<Encoder> wordVectorEncoder(const NetworkConfig& config);       // D wide
std::unique_ptr<Encoder> lstmEncoder(const NetworkConfig& config);             // H
std::unique_ptr<Encoder> biLstmEncoder(const NetworkConfig& config);           // 2H, forward first
std::unique_ptr<Encoder> stackedBiLstmEncoder(const NetworkConfig& config);    // as its top layer
std::unique_ptr<Encoder> convolutionEncoder(const NetworkConfig& config);      // 3H
std::unique_ptr<Encoder> convolutionLstmEncoder(const NetworkConfig& config);  // H

}  // namespace attune
