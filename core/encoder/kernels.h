#pragma once

#include <cstdint>
#include <vector>

// The loops of a transformer layer around its int8 products. Each works on one token or one text,
// so its result does not depend on what else is in the batch.
//
// Rounding to bytes turns a difference in a float's last bit into a whole step, and twelve layers
// turn that into hundredths of a probability. So the order of every sum is fixed here, and left
// neither to the compiler nor to Highway.
namespace attune::kernels {

// How many partial sums a loop keeps. With eight, AVX2 and AVX-512 give the same bits. Models of
// Attune 0.2 were trained with as many as the processor's vectors hold.
enum class SumLanes { Eight, Widest };

// Equal wherever these loops give equal results.
int lanesOf(SumLanes lanes);

// value = step · (byte - zero)
struct ByteScale {
  float step = 0;
  float zero = 0;
};
ByteScale quantise(const float* x, std::uint8_t* bytes, std::int64_t count);

// What turns a product's integer sums into its outputs. Each has a value for every output.
struct OutputScales {
  const float* steps;       // of the weights
  const float* weightSums;  // of the int8 weights
  const float* bias;
};
void dequantise(const std::int32_t* sums, ByteScale input, const OutputScales& scales,
                float* result, std::int64_t count);
void dequantiseGelu(const std::int32_t* sums, ByteScale input, const OutputScales& scales,
                    float* result, std::int64_t count);

// state = LayerNorm(state + x)
void addAndNormalise(const float* x, float* state, const float* gain, const float* bias,
                     float floor, std::int64_t count, SumLanes lanes);

// Self-attention within one text: qkv [pieces, 3 · width] to result [pieces, width].
void attend(const float* qkv, std::int64_t pieces, std::int64_t width, std::int64_t heads,
            float* result, std::vector<float>& scratch, SumLanes sumLanes);

// result = round(x / step)
void roundToSteps(const float* x, float step, std::int8_t* result, std::int64_t count);

// IEEE half precision. Values past its range become the largest that it has.
void roundToHalves(const float* x, std::uint16_t* halves, std::int64_t count);
void widenHalves(const std::uint16_t* halves, float* result, std::int64_t count);

}  // namespace attune::kernels
