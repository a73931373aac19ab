#include "core/encoder/kernels.h"

// Highway compiles this file once for each instruction set.
#define HWY_DISABLED_TARGETS (HWY_SSSE3 | HWY_SSE4)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/encoder/kernels.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/highway.h>

#include <algorithm>
#include <cmath>

#include "core/nn/sweep.h"

HWY_BEFORE_NAMESPACE();
namespace attune::kernels::HWY_NAMESPACE {

using Eight = hn::CappedTag<float, 8>;

// The upper half of the lanes is added to the lower, until one is left.
template <typename D, typename V>
HWY_INLINE float sumByHalves(D d, V sums) {
  HWY_ALIGN float lanes[hn::MaxLanes(D())];
  hn::Store(sums, d, lanes);
  for (auto half = hn::Lanes(d) / 2; half > 0; half /= 2) {
    for (std::size_t i = 0; i < half; ++i) lanes[i] += lanes[i + half];
  }
  return lanes[0];
}

// Gathers all values by sums = add(tag, index, sums).
template <typename Add>
HWY_INLINE float sumOf(std::int64_t count, SumLanes lanes, const Add& add) {
  const auto sumWith = [&](auto d) HWY_ATTR {
    const auto step = static_cast<std::int64_t>(hn::Lanes(d));
    auto sums = hn::Zero(d);
    std::int64_t i = 0;
    for (; i + step <= count; i += step) sums = add(d, i, sums);
    const hn::CappedTag<float, 1> one;
    auto sum = hn::Set(one, sumByHalves(d, sums));
    for (; i < count; ++i) sum = add(one, i, sum);
    return hn::GetLane(sum);
  };
  // NOLINTNEXTLINE(bugprone-branch-clone): the two are one type only for narrow targets
  return lanes == SumLanes::Eight ? sumWith(Eight()) : sumWith(Wide());
}

int lanesOf(SumLanes lanes) {
  // NOLINTNEXTLINE(bugprone-branch-clone): likewise
  return static_cast<int>(lanes == SumLanes::Eight ? hn::Lanes(Eight()) : hn::Lanes(Wide()));
}

// 2^x within 4e-6 of itself, for x held to ±60.
template <typename D, typename V>
HWY_INLINE V powerOfTwo(D d, V x) {
  const hn::RebindToSigned<D> whole;
  const auto held = hn::Min(hn::Max(x, hn::Set(d, -60.0F)), hn::Set(d, 60.0F));
  const auto exponent = hn::NearestInt(held);
  const auto rest = hn::Sub(held, hn::ConvertTo(d, exponent));
  auto sum = hn::MulAdd(hn::Set(d, 0.00966636F), rest, hn::Set(d, 0.05592197F));
  sum = hn::MulAdd(hn::MulAdd(sum, rest, hn::Set(d, 0.24022349F)), rest, hn::Set(d, 0.69312105F));
  sum = hn::MulAdd(sum, rest, hn::Set(d, 1.0F));
  return hn::BitCast(d, hn::Add(hn::BitCast(whole, sum), hn::ShiftLeft<23>(exponent)));
}

// x·Φ(x) within 3e-5, with the normal distribution as the logistic of an odd polynomial.
template <typename D, typename V>
HWY_INLINE V gelu(D d, V x) {
  const auto square = hn::Min(hn::Mul(x, x), hn::Set(d, 49.0F));  // the polynomial turns past it
  auto slope = hn::MulAdd(hn::Set(d, 0.00101426F), square, hn::Set(d, -0.10677572F));
  slope = hn::MulAdd(slope, square, hn::Set(d, -2.30112134F));
  return hn::Div(x, hn::Add(hn::Set(d, 1.0F), powerOfTwo(d, hn::Mul(x, slope))));
}

ByteScale quantise(const float* x, std::uint8_t* bytes, std::int64_t count) {
  const Wide wide;
  const auto lanes = static_cast<std::int64_t>(hn::Lanes(wide));
  auto lows = hn::Zero(wide);
  auto highs = lows;
  std::int64_t at = 0;
  for (; at + lanes <= count; at += lanes) {
    lows = hn::Min(lows, hn::LoadU(wide, x + at));
    highs = hn::Max(highs, hn::LoadU(wide, x + at));
  }
  float low = hn::GetLane(hn::MinOfLanes(wide, lows));
  float high = hn::GetLane(hn::MaxOfLanes(wide, highs));
  for (; at < count; ++at) {
    low = std::min(low, x[at]);
    high = std::max(high, x[at]);
  }
  // Zero is one of the bytes' values: most outputs of GELU lie near it, and would err alike.
  const float step = std::max(high - low, 1e-20F) / 255;
  const float zero = std::nearbyint(-low / step);
  sweep(count, [=, inverse = 1 / step](auto d, std::int64_t i) HWY_ATTR {
    const hn::Rebind<std::uint8_t, decltype(d)> narrow;
    const auto scaled = hn::MulAdd(hn::LoadU(d, x + i), hn::Set(d, inverse), hn::Set(d, zero));
    hn::StoreU(hn::DemoteTo(narrow, hn::NearestInt(scaled)), narrow, bytes + i);
  });
  return {step, zero};
}

template <typename D>
HWY_INLINE auto outputAt(D d, const std::int32_t* sums, ByteScale input, const OutputScales& scales,
                         std::int64_t i) {
  const auto sum = hn::ConvertTo(d, hn::LoadU(hn::RebindToSigned<D>(), sums + i));
  const auto centred =
      hn::NegMulAdd(hn::Set(d, input.zero), hn::LoadU(d, scales.weightSums + i), sum);
  return hn::MulAdd(centred, hn::Mul(hn::Set(d, input.step), hn::LoadU(d, scales.steps + i)),
                    hn::LoadU(d, scales.bias + i));
}

void dequantise(const std::int32_t* sums, ByteScale input, const OutputScales& scales,
                float* result, std::int64_t count) {
  sweep(count, [=](auto d, std::int64_t i)
                   HWY_ATTR { hn::StoreU(outputAt(d, sums, input, scales, i), d, result + i); });
}

void dequantiseGelu(const std::int32_t* sums, ByteScale input, const OutputScales& scales,
                    float* result, std::int64_t count) {
  sweep(count, [=](auto d, std::int64_t i) HWY_ATTR {
    hn::StoreU(gelu(d, outputAt(d, sums, input, scales, i)), d, result + i);
  });
}

void addAndNormalise(const float* x, float* state, const float* gain, const float* bias,
                     float floor, std::int64_t count, SumLanes lanes) {
  const float sum = sumOf(count, lanes, [=](auto d, std::int64_t i, auto sums) HWY_ATTR {
    const auto added = hn::Add(hn::LoadU(d, state + i), hn::LoadU(d, x + i));
    hn::StoreU(added, d, state + i);
    return hn::Add(sums, added);
  });
  const float mean = sum / static_cast<float>(count);
  const auto centred = [=](auto d, std::int64_t i)
                           HWY_ATTR { return hn::Sub(hn::LoadU(d, state + i), hn::Set(d, mean)); };
  const float squares = sumOf(count, lanes, [=](auto d, std::int64_t i, auto sums) HWY_ATTR {
    return hn::MulAdd(centred(d, i), centred(d, i), sums);
  });
  const float scale = 1 / std::sqrt(squares / static_cast<float>(count) + floor);
  sweep(count, [=](auto d, std::int64_t i) HWY_ATTR {
    const auto normal = hn::Mul(centred(d, i), hn::Set(d, scale));
    hn::StoreU(hn::MulAdd(normal, hn::LoadU(d, gain + i), hn::LoadU(d, bias + i)), d, state + i);
  });
}

constexpr std::int64_t kQueries = 8;  // at a time, each with a register for its sums

// result [kQueries, columns] = left [kQueries, depth] · right [depth, columns], where `columns` is
// a whole number of vectors.
HWY_INLINE void multiplyQueries(const float* left, std::int64_t leftStride, const float* right,
                                std::int64_t depth, std::int64_t columns, float* result) {
  const Wide d;
  for (std::int64_t at = 0; at < columns; at += static_cast<std::int64_t>(hn::Lanes(d))) {
    auto s0 = hn::Zero(d), s1 = s0, s2 = s0, s3 = s0, s4 = s0, s5 = s0, s6 = s0, s7 = s0;
    const auto eachQuery = [&](const auto& body) HWY_ATTR {
      body(0, s0), body(1, s1), body(2, s2), body(3, s3);
      body(4, s4), body(5, s5), body(6, s6), body(7, s7);
    };
    for (std::int64_t k = 0; k < depth; ++k) {
      const auto values = hn::LoadU(d, right + k * columns + at);
      eachQuery([&](std::int64_t query, auto& sum) HWY_ATTR {
        sum = hn::MulAdd(hn::Set(d, left[query * leftStride + k]), values, sum);
      });
    }
    eachQuery([&](std::int64_t query, auto& sum)
                  HWY_ATTR { hn::StoreU(sum, d, result + query * columns + at); });
  }
}

// Replaces the scores, which are in bits, with unnormalised weights, and returns their sum.
HWY_INLINE float weighScores(float* scores, std::int64_t pieces, std::int64_t padded,
                             SumLanes sumLanes) {
  const Wide d;
  const auto lanes = static_cast<std::int64_t>(hn::Lanes(d));
  std::fill(scores + pieces, scores + padded, -1e30F);
  auto largest = hn::LoadU(d, scores);
  for (auto i = lanes; i < padded; i += lanes) largest = hn::Max(largest, hn::LoadU(d, scores + i));
  largest = hn::MaxOfLanes(d, largest);
  for (std::int64_t i = 0; i < padded; i += lanes)
    hn::StoreU(powerOfTwo(d, hn::Sub(hn::LoadU(d, scores + i), largest)), d, scores + i);
  // The padding weighs 2^-60 beside a largest weight of 1, so its length does not show.
  return sumOf(padded, sumLanes, [=](auto tag, std::int64_t i, auto sums) HWY_ATTR {
    return hn::Add(sums, hn::LoadU(tag, scores + i));
  });
}

void attend(const float* qkv, std::int64_t pieces, std::int64_t width, std::int64_t heads,
            float* result, std::vector<float>& scratch, SumLanes sumLanes) {
  const auto lanes = static_cast<std::int64_t>(hn::Lanes(Wide()));
  const auto depth = width / heads;
  const auto paddedPieces = (pieces + lanes - 1) / lanes * lanes;
  const auto paddedDepth = (depth + lanes - 1) / lanes * lanes;
  scratch.assign((paddedPieces + kQueries) * (depth + paddedDepth) + kQueries * paddedPieces, 0);
  float* keys = scratch.data();                     // [depth, padded pieces]
  float* values = keys + depth * paddedPieces;      // [pieces, padded depth]
  float* queries = values + pieces * paddedDepth;   // [kQueries, depth]
  float* scores = queries + kQueries * depth;       // [kQueries, padded pieces]
  float* mixed = scores + kQueries * paddedPieces;  // [kQueries, padded depth]
  const auto copyScaled = [depth](const float* from, float scale, float* to) HWY_ATTR {
    sweep(depth, [=](auto d, std::int64_t i) HWY_ATTR {
      hn::StoreU(hn::Mul(hn::Set(d, scale), hn::LoadU(d, from + i)), d, to + i);
    });
  };
  const auto toBits = static_cast<float>(M_LOG2E / std::sqrt(depth));
  for (std::int64_t head = 0; head < width; head += depth) {
    for (std::int64_t piece = 0; piece < pieces; ++piece) {
      const float* key = qkv + (3 * piece + 1) * width + head;
      // A head's parts lie too far apart for the processor to foresee the next one's.
      for (auto k = depth; k < 2 * depth && head + k < width; k += 16) {
        for (const auto part : {-width, std::int64_t{0}, width})
          __builtin_prefetch(key + part + k, 0, 2);
      }
      for (std::int64_t k = 0; k < depth; ++k) keys[k * paddedPieces + piece] = key[k];
      copyScaled(key + width, 1, values + piece * paddedDepth);
    }
    for (std::int64_t first = 0; first < pieces; first += kQueries) {
      const auto count = std::min(kQueries, pieces - first);
      for (std::int64_t query = 0; query < count; ++query)
        copyScaled(qkv + 3 * (first + query) * width + head, toBits, queries + query * depth);
      multiplyQueries(queries, depth, keys, depth, paddedPieces, scores);
      float sums[kQueries];
      for (std::int64_t query = 0; query < count; ++query)
        sums[query] = weighScores(scores + query * paddedPieces, pieces, paddedPieces, sumLanes);
      multiplyQueries(scores, paddedPieces, values, pieces, paddedDepth, mixed);
      for (std::int64_t query = 0; query < count; ++query) {
        copyScaled(mixed + query * paddedDepth, 1 / sums[query],
                   result + (first + query) * width + head);
      }
    }
  }
}

void roundToSteps(const float* x, float step, std::int8_t* result, std::int64_t count) {
  sweep(count, [=](auto d, std::int64_t i) HWY_ATTR {
    const hn::Rebind<std::int8_t, decltype(d)> narrow;
    const auto steps = hn::NearestInt(hn::Div(hn::LoadU(d, x + i), hn::Set(d, step)));
    hn::StoreU(hn::DemoteTo(narrow, steps), narrow, result + i);
  });
}

void roundToHalves(const float* x, std::uint16_t* halves, std::int64_t count) {
  constexpr float kLargestHalf = 65504;
  sweep(count, [=](auto d, std::int64_t i) HWY_ATTR {
    const hn::Rebind<hwy::float16_t, decltype(d)> narrow;
    const auto held =
        hn::Min(hn::Max(hn::LoadU(d, x + i), hn::Set(d, -kLargestHalf)), hn::Set(d, kLargestHalf));
    hn::StoreU(hn::DemoteTo(narrow, held), narrow, reinterpret_cast<hwy::float16_t*>(halves) + i);
  });
}

void widenHalves(const std::uint16_t* halves, float* result, std::int64_t count) {
  sweep(count, [=](auto d, std::int64_t i) HWY_ATTR {
    const hn::Rebind<hwy::float16_t, decltype(d)> narrow;
    const auto* source = reinterpret_cast<const hwy::float16_t*>(halves) + i;
    hn::StoreU(hn::PromoteTo(d, hn::LoadU(narrow, source)), d, result + i);
  });
}

}  // namespace attune::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace attune::kernels {

HWY_EXPORT(lanesOf);
HWY_EXPORT(quantise);
HWY_EXPORT(dequantise);
HWY_EXPORT(dequantiseGelu);
HWY_EXPORT(addAndNormalise);
HWY_EXPORT(attend);
HWY_EXPORT(roundToSteps);
HWY_EXPORT(roundToHalves);
HWY_EXPORT(widenHalves);

int lanesOf(SumLanes lanes) {
  return HWY_DYNAMIC_DISPATCH(lanesOf)(lanes);
}

ByteScale quantise(const float* x, std::uint8_t* bytes, std::int64_t count) {
  return HWY_DYNAMIC_DISPATCH(quantise)(x, bytes, count);
}

void dequantise(const std::int32_t* sums, ByteScale input, const OutputScales& scales,
                float* result, std::int64_t count) {
  HWY_DYNAMIC_DISPATCH(dequantise)(sums, input, scales, result, count);
}

void dequantiseGelu(const std::int32_t* sums, ByteScale input, const OutputScales& scales,
                    float* result, std::int64_t count) {
  HWY_DYNAMIC_DISPATCH(dequantiseGelu)(sums, input, scales, result, count);
}

void addAndNormalise(const float* x, float* state, const float* gain, const float* bias,
                     float floor, std::int64_t count, SumLanes lanes) {
  HWY_DYNAMIC_DISPATCH(addAndNormalise)(x, state, gain, bias, floor, count, lanes);
}

void attend(const float* qkv, std::int64_t pieces, std::int64_t width, std::int64_t heads,
            float* result, std::vector<float>& scratch, SumLanes sumLanes) {
  HWY_DYNAMIC_DISPATCH(attend)(qkv, pieces, width, heads, result, scratch, sumLanes);
}

void roundToSteps(const float* x, float step, std::int8_t* result, std::int64_t count) {
  HWY_DYNAMIC_DISPATCH(roundToSteps)(x, step, result, count);
}

void roundToHalves(const float* x, std::uint16_t* halves, std::int64_t count) {
  HWY_DYNAMIC_DISPATCH(roundToHalves)(x, halves, count);
}

void widenHalves(const std::uint16_t* halves, float* result, std::int64_t count) {
  HWY_DYNAMIC_DISPATCH(widenHalves)(halves, result, count);
}

}  // namespace attune::kernels
#endif
