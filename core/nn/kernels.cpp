#include "core/nn/kernels.h"

// Highway compiles this file once for each instruction set.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/nn/kernels.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/highway.h>

#include <algorithm>
#include <bit>

#include "core/nn/sweep.h"

HWY_BEFORE_NAMESPACE();
namespace attune::kernels::HWY_NAMESPACE {

// x·P(x²)/Q(x²), a minimax fit within 5e-7, in half the operations of Highway's own. NaN stays NaN.
template <typename D, typename V>
HWY_INLINE V quickTanh(D d, V x) {
  const auto square = hn::Mul(x, x);
  const auto one = hn::Set(d, 1.0F);
  const auto polynomial = [&](float fourth, float third, float second, float first) HWY_ATTR {
    auto sum = hn::MulAdd(hn::Set(d, fourth), square, hn::Set(d, third));
    sum = hn::MulAdd(sum, square, hn::Set(d, second));
    return hn::MulAdd(hn::MulAdd(sum, square, hn::Set(d, first)), square, one);
  };
  const auto above = polynomial(1.43330313e-8F, 2.12993896e-5F, 3.53707888e-3F, 0.134158597F);
  const auto below = polynomial(8.17189115e-7F, 3.35377291e-4F, 2.60344923e-2F, 0.46749186F);
  return hn::IfThenElse(hn::Gt(square, hn::Set(d, 7.6F * 7.6F)), hn::CopySignToAbs(one, x),
                        hn::Div(hn::Mul(x, above), below));
}

// Through tanh, since Highway's 1 / (1 + Exp(-x)) gives 1 for -1000 and for NaN.
template <typename D, typename V>
HWY_INLINE V sigmoid(D d, V x) {
  const auto half = hn::Set(d, 0.5F);
  return hn::MulAdd(half, quickTanh(d, hn::Mul(half, x)), half);
}

void lstmForward(float* gates, const float* bias, const float* previousCell, float* cell,
                 float* hidden, std::int64_t width) {
  // One short loop for each activation: they pipeline better than one long chain.
  const auto activate = [&](auto d, std::int64_t i) HWY_ATTR {
    hn::StoreU(sigmoid(d, hn::Add(hn::LoadU(d, gates + i), hn::LoadU(d, bias + i))), d, gates + i);
  };
  sweep(2 * width, activate);
  sweep(width, [&](auto d, std::int64_t i) HWY_ATTR {
    activate(d, 3 * width + i);
    const auto at = 2 * width + i;
    const auto candidate = quickTanh(d, hn::Add(hn::LoadU(d, gates + at), hn::LoadU(d, bias + at)));
    hn::StoreU(candidate, d, gates + at);
    const auto kept = hn::Mul(hn::LoadU(d, gates + width + i), hn::LoadU(d, previousCell + i));
    hn::StoreU(hn::MulAdd(hn::LoadU(d, gates + i), candidate, kept), d, cell + i);
  });
  sweep(width, [&](auto d, std::int64_t i) HWY_ATTR {
    const auto squashed = quickTanh(d, hn::LoadU(d, cell + i));
    hn::StoreU(hn::Mul(hn::LoadU(d, gates + 3 * width + i), squashed), d, hidden + i);
  });
}

void lstmBackward(float* gates, const float* previousCell, const float* cell,
                  const LstmGradients& gradients, std::int64_t width) {
  sweep(width, [&](auto d, std::int64_t i) HWY_ATTR {
    const auto one = hn::Set(d, 1.0F);
    const auto input = hn::LoadU(d, gates + i);
    const auto forget = hn::LoadU(d, gates + width + i);
    const auto candidate = hn::LoadU(d, gates + 2 * width + i);
    const auto output = hn::LoadU(d, gates + 3 * width + i);
    const auto squashed = quickTanh(d, hn::LoadU(d, cell + i));
    const auto onHidden =
        hn::Add(hn::LoadU(d, gradients.output + i), hn::LoadU(d, gradients.hidden + i));
    const auto onCell =
        hn::MulAdd(hn::Mul(onHidden, output), hn::NegMulAdd(squashed, squashed, one),
                   hn::LoadU(d, gradients.cell + i));
    hn::StoreU(hn::Mul(onCell, forget), d, gradients.cell + i);

    const auto store = [&](std::int64_t gate, auto onActivation, auto slope) HWY_ATTR {
      const auto at = gate * width + i;
      const auto onSum = hn::Mul(onActivation, slope);
      hn::StoreU(onSum, d, gates + at);
      hn::StoreU(hn::Add(hn::LoadU(d, gradients.bias + at), onSum), d, gradients.bias + at);
    };
    store(0, hn::Mul(onCell, candidate), hn::NegMulAdd(input, input, input));
    store(1, hn::Mul(onCell, hn::LoadU(d, previousCell + i)),
          hn::NegMulAdd(forget, forget, forget));
    store(2, hn::Mul(onCell, input), hn::NegMulAdd(candidate, candidate, one));
    store(3, hn::Mul(onHidden, squashed), hn::NegMulAdd(output, output, output));
  });
}

void tanh(const float* x, const float* shift, float* result, std::int64_t count) {
  sweep(count, [&](auto d, std::int64_t i) HWY_ATTR {
    auto sum = hn::LoadU(d, x + i);
    if (shift != nullptr) sum = hn::Add(sum, hn::LoadU(d, shift + i));
    hn::StoreU(quickTanh(d, sum), d, result + i);
  });
}

void tanhBackward(const float* activated, const float* weights, float scale, float* result,
                  std::int64_t count) {
  sweep(count, [&](auto d, std::int64_t i) HWY_ATTR {
    const auto value = hn::LoadU(d, activated + i);
    const auto incoming = hn::Mul(hn::Set(d, scale), hn::LoadU(d, weights + i));
    hn::StoreU(hn::Mul(incoming, hn::NegMulAdd(value, value, hn::Set(d, 1.0F))), d, result + i);
  });
}

float dot(const float* a, const float* b, std::int64_t count) {
  const Wide d;
  const auto lanes = static_cast<std::int64_t>(hn::Lanes(d));
  auto sums = hn::Zero(d);
  auto otherSums = sums;  // two chains, so that one need not wait for the last addition
  std::int64_t i = 0;
  for (; i + 2 * lanes <= count; i += 2 * lanes) {
    sums = hn::MulAdd(hn::LoadU(d, a + i), hn::LoadU(d, b + i), sums);
    otherSums = hn::MulAdd(hn::LoadU(d, a + i + lanes), hn::LoadU(d, b + i + lanes), otherSums);
  }
  sums = hn::Add(sums, otherSums);
  for (; i + lanes <= count; i += lanes) {
    sums = hn::MulAdd(hn::LoadU(d, a + i), hn::LoadU(d, b + i), sums);
  }
  float sum = hn::GetLane(hn::SumOfLanes(d, sums));
  for (; i < count; ++i) sum += a[i] * b[i];
  return sum;
}

void addScaled(const float* x, float scale, float* target, std::int64_t count) {
  sweep(count, [&](auto d, std::int64_t i) HWY_ATTR {
    hn::StoreU(hn::MulAdd(hn::Set(d, scale), hn::LoadU(d, x + i), hn::LoadU(d, target + i)), d,
               target + i);
  });
}

void scaleInto(const float* x, float scale, float* target, std::int64_t count) {
  sweep(count, [&](auto d, std::int64_t i) HWY_ATTR {
    hn::StoreU(hn::Mul(hn::Set(d, scale), hn::LoadU(d, x + i)), d, target + i);
  });
}

float largestMagnitude(const float* x, std::int64_t count) {
  const Wide d;
  const auto lanes = static_cast<std::int64_t>(hn::Lanes(d));
  auto largest = hn::Zero(d);
  std::int64_t i = 0;
  for (; i + lanes <= count; i += lanes) largest = hn::Max(largest, hn::Abs(hn::LoadU(d, x + i)));
  float result = hn::GetLane(hn::MaxOfLanes(d, largest));
  for (; i < count; ++i) result = std::max(result, std::abs(x[i]));
  return result;
}

// Highway's own conversion truncates, which would shrink every product. The compiler vectorises
// this loop for each instruction set.
void roundToBf16(const float* x, std::uint16_t* result, std::int64_t count) {
  for (std::int64_t i = 0; i < count; ++i) {
    const auto bits = std::bit_cast<std::uint32_t>(x[i]);
    const bool isNan = (bits & 0x7fffffffU) > 0x7f800000U;
    const auto rounded = (bits + 0x7fffU + ((bits >> 16) & 1U)) >> 16;
    result[i] = static_cast<std::uint16_t>(isNan ? 0x7fc0U : rounded);
  }
}

void update(const Update& step, const float* gradient, float* mean, float* square, float* weight,
            float* average, std::int64_t count) {
  sweep(count, [=](auto d, std::int64_t i) HWY_ATTR {
    const auto g = hn::Mul(hn::Set(d, step.gradientScale), hn::LoadU(d, gradient + i));
    auto direction = g;
    if (mean != nullptr) {
      direction = hn::MulAdd(hn::Set(d, step.meanDecay), hn::Sub(hn::LoadU(d, mean + i), g), g);
      hn::StoreU(direction, d, mean + i);
    }
    const auto squares = hn::MulAdd(hn::Set(d, step.squareDecay), hn::LoadU(d, square + i),
                                    hn::Mul(hn::Mul(hn::Set(d, step.squareGain), g), g));
    hn::StoreU(squares, d, square + i);
    const auto root =
        hn::MulAdd(hn::Set(d, step.rootScale), hn::Sqrt(squares), hn::Set(d, kRootFloor));
    const auto moved =
        hn::NegMulAdd(hn::Set(d, step.rate), hn::Div(direction, root), hn::LoadU(d, weight + i));
    hn::StoreU(moved, d, weight + i);
    const auto lag = hn::Sub(hn::LoadU(d, average + i), moved);
    hn::StoreU(hn::MulAdd(hn::Set(d, step.averageDecay), lag, moved), d, average + i);
  });
}

}  // namespace attune::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
#if HWY_ARCH_X86_64
#include <immintrin.h>
#endif

namespace attune::kernels {
namespace {

#if HWY_ARCH_X86_64
[[gnu::target("avx512bf16,avx512bw,avx512vl")]] void roundInHardware(const float* x,
                                                                     std::uint16_t* result,
                                                                     std::int64_t count) {
  for (std::int64_t i = 0; i < count; i += 16) {
    const auto used = static_cast<__mmask16>((1U << std::min<std::int64_t>(count - i, 16)) - 1);
    const auto rounded = _mm512_cvtneps_pbh(_mm512_maskz_loadu_ps(used, x + i));
    _mm256_mask_storeu_epi16(result + i, used, reinterpret_cast<__m256i>(rounded));
  }
}
#endif

}  // namespace

HWY_EXPORT(lstmForward);
HWY_EXPORT(lstmBackward);
HWY_EXPORT(tanh);
HWY_EXPORT(tanhBackward);
HWY_EXPORT(dot);
HWY_EXPORT(addScaled);
HWY_EXPORT(scaleInto);
HWY_EXPORT(largestMagnitude);
HWY_EXPORT(roundToBf16);
HWY_EXPORT(update);

void lstmForward(float* gates, const float* bias, const float* previousCell, float* cell,
                 float* hidden, std::int64_t width) {
  HWY_DYNAMIC_DISPATCH(lstmForward)(gates, bias, previousCell, cell, hidden, width);
}

void lstmBackward(float* gates, const float* previousCell, const float* cell,
                  const LstmGradients& gradients, std::int64_t width) {
  HWY_DYNAMIC_DISPATCH(lstmBackward)(gates, previousCell, cell, gradients, width);
}

void tanh(const float* x, const float* shift, float* result, std::int64_t count) {
  HWY_DYNAMIC_DISPATCH(tanh)(x, shift, result, count);
}

void tanhBackward(const float* activated, const float* weights, float scale, float* result,
                  std::int64_t count) {
  HWY_DYNAMIC_DISPATCH(tanhBackward)(activated, weights, scale, result, count);
}

float dot(const float* a, const float* b, std::int64_t count) {
  return HWY_DYNAMIC_DISPATCH(dot)(a, b, count);
}

void addScaled(const float* x, float scale, float* target, std::int64_t count) {
  HWY_DYNAMIC_DISPATCH(addScaled)(x, scale, target, count);
}

void scaleInto(const float* x, float scale, float* target, std::int64_t count) {
  HWY_DYNAMIC_DISPATCH(scaleInto)(x, scale, target, count);
}

float largestMagnitude(const float* x, std::int64_t count) {
  return HWY_DYNAMIC_DISPATCH(largestMagnitude)(x, count);
}

void roundToBf16(const float* x, std::uint16_t* result, std::int64_t count) {
#if HWY_ARCH_X86_64
  if (__builtin_cpu_supports("avx512bf16")) return roundInHardware(x, result, count);
#endif
  HWY_DYNAMIC_DISPATCH(roundToBf16)(x, result, count);
}

void update(const Update& step, const float* gradient, float* mean, float* square, float* weight,
            float* average, std::int64_t count) {
  HWY_DYNAMIC_DISPATCH(update)(step, gradient, mean, square, weight, average, count);
}

}  // namespace attune::kernels
#endif
