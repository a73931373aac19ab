#pragma once

#include "core/nn/packing.h"
#include "core/nn/parameters.h"

namespace attune {

// The name of a network's LSTM over its word vectors. Pretrained weights go into it.
inline constexpr const char* kWordLstm = "lstm";

// One LSTM layer of H cells in each of R (1 or 2) directions.
class Lstm {
 public:
  Lstm(ParameterSet& parameters, const std::string& name, std::int64_t inputWidth,
       std::int64_t width, std::int64_t directions);

  // [N, D] to [N, R·H], the forward direction first. `repeats` speeds up a pass without gradients.
  Tensor operator()(const Tensor& input, const Packing& packing,
                    const Repeats* repeats = nullptr) const;

  // The same from the same weights, by LibTorch. This is the CUDA path, and what tests compare
  // with.
  Tensor reference(const Tensor& input, const Packing& packing) const;

  std::int64_t outputWidth() const { return directions_ * width_; }

 private:
  std::int64_t width_;
  std::int64_t directions_;
  Tensor inputWeight_;      // [R·4H, D]
  Tensor recurrentWeight_;  // [R·4H, H]
  Tensor bias_;             // [R·4H]
};

}  // namespace attune
