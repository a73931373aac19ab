#pragma once

#include <cstdint>

#include "core/nn/layout.h"
#include "core/nn/matmul.h"

namespace attune {

// An LSTM layer over plain arrays. N tokens, input width D, H cells in each of R directions.
struct LstmArrays {
  const Layout& layout;
  std::int64_t inputWidth;
  std::int64_t width;
  std::int64_t directions;
  Precision precision;
  const float* input;            // [N, D]
  const float* inputWeight;      // [R·4H, D]
  const float* recurrentWeight;  // [R·4H, H]
  const float* bias;             // [R·4H]
  float* gates;                  // [N, gateStride(H, R)]
  float* cells;                  // [N, R·H]
  float* output;                 // [N, R·H]
};

// Rows a power of two apart would compete for the same few cache lines.
inline std::int64_t gateStride(std::int64_t width, std::int64_t directions) {
  return directions * 4 * width + 16;
}

// Fills gates, cells and output.
void runLstmForward(const LstmArrays& arrays);

// Fills the output alone, for prediction. `input` has a row for each distinct input, and `gates` as
// many; `kinds` [N] gives each token's. Most of the work is then done once for a repeated word.
void runLstmOnDistinct(const LstmArrays& arrays, std::int64_t distinct, const std::int64_t* kinds);

// Shaped as their namesakes above. `input` may be null, and so may the last three together.
struct LstmGradientArrays {
  const float* output;
  float* input;
  float* inputWeight;
  float* recurrentWeight;
  float* bias;
};

// Overwrites the gates, and so can follow a forward pass only once.
void runLstmBackward(const LstmArrays& arrays, const LstmGradientArrays& gradients);

}  // namespace attune
