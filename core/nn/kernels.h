#pragma once

#include <cstdint>

// Vectorised loops over plain arrays. The widest instructions that the processor has are chosen
// when the program runs.
namespace attune::kernels {

// One token of an LSTM with `width` cells. Gates are in LibTorch's order: input, forget,
// candidate, output. `gates` [4 · width] comes in as sums without the bias, and leaves activated.
void lstmForward(float* gates, const float* bias, const float* previousCell, float* cell,
                 float* hidden, std::int64_t width);

struct LstmGradients {
  const float* output;  // on this token's state, from above
  const float* hidden;  // on the same, from the next token
  float* cell;          // comes in from the next token, and leaves for the previous
  float* bias;          // [4 · width], added to
};

// Replaces the activated `gates` with the gradient on their sums.
void lstmBackward(float* gates, const float* previousCell, const float* cell,
                  const LstmGradients& gradients, std::int64_t width);

// result = tanh(x + shift); `shift` may be null.
void tanh(const float* x, const float* shift, float* result, std::int64_t count);

// result = scale · weights · (1 - activated²)
void tanhBackward(const float* activated, const float* weights, float scale, float* result,
                  std::int64_t count);

float dot(const float* a, const float* b, std::int64_t count);

// target += scale · x
void addScaled(const float* x, float scale, float* target, std::int64_t count);

// target = scale · x
void scaleInto(const float* x, float scale, float* target, std::int64_t count);

float largestMagnitude(const float* x, std::int64_t count);

// To nearest, ties to even.
void roundToBf16(const float* x, std::uint16_t* result, std::int64_t count);

// One step of Adam or RMSProp, and of the weights' average. With g = gradientScale · gradient:
//   mean    = meanDecay · mean + (1 - meanDecay) · g       (just g when there is no `mean`)
//   square  = squareDecay · square + squareGain · g²
//   weight -= rate · mean / (rootScale · √square + 1e-8)
//   average = weight + averageDecay · (average - weight)
struct Update {
  float gradientScale = 1;
  float meanDecay = 0;
  float squareDecay = 0;
  float squareGain = 0;
  float rate = 0;
  float rootScale = 1;
  float averageDecay = 0;
};
inline constexpr float kRootFloor = 1e-8F;
void update(const Update& step, const float* gradient, float* mean, float* square, float* weight,
            float* average, std::int64_t count);

}  // namespace attune::kernels
