#include "core/nn/int16_product.h"

#if defined(__x86_64__)
#include <hwy/base.h>
#include <immintrin.h>

#include <algorithm>
#include <vector>

HWY_PUSH_ATTRIBUTES("avx2,fma")
namespace attune {
namespace {

constexpr std::int64_t kLines = 16;  // of a panel: rows of the left factor, or columns of the right
constexpr std::int64_t kDepth = 384;  // at most, so that two panels fit the first cache
constexpr std::int64_t kTileRows = 4;

// Each line is scaled to this length. By Cauchy and Schwarz, no product of two then leaves 32 bits,
// and it errs by about a tenth as much as in bf16.
constexpr float kLength = 32000;

struct Panel {
  alignas(64) std::int32_t pairs[kDepth / 2][kLines];  // a line's values 2i and 2i + 1
  alignas(64) float steps[kLines];
};

using Gathered = float[kDepth][kLines];

// From 16 lines that each lie in one piece, four values of eight lines at a time.
void transpose(const float* lines, std::int64_t stride, std::int64_t depth, Gathered& values) {
  for (std::int64_t half = 0; half < kLines; half += 8) {
    for (std::int64_t k = 0; k < depth; k += 4) {
      __m256 two[4];
      for (std::int64_t i = 0; i < 4; ++i) {
        const float* line = lines + (half + i) * stride + k;
        two[i] = _mm256_loadu2_m128(line + 4 * stride, line);
      }
      const __m256 mixed[4]{_mm256_unpacklo_ps(two[0], two[1]), _mm256_unpacklo_ps(two[2], two[3]),
                            _mm256_unpackhi_ps(two[0], two[1]), _mm256_unpackhi_ps(two[2], two[3])};
      for (std::int64_t i = 0; i < 4; i += 2) {
        _mm256_store_ps(&values[k + i][half], _mm256_shuffle_ps(mixed[i], mixed[i + 1], 0x44));
        _mm256_store_ps(&values[k + i + 1][half], _mm256_shuffle_ps(mixed[i], mixed[i + 1], 0xee));
      }
    }
  }
}

// The columns of `view`, filled up with zeros.
void gather(const Factor::View& view, Gathered& values) {
  const auto* data = static_cast<const float*>(view.data);
  const auto depth = view.height();
  std::int64_t done = 0;
  if (view.width() == kLines && view.transposed) {
    done = depth / 4 * 4;
    transpose(data, view.stride, done, values);
  } else if (view.width() == kLines) {
    for (; done < depth; ++done) {
      _mm256_store_ps(values[done], _mm256_loadu_ps(data + done * view.stride));
      _mm256_store_ps(values[done] + 8, _mm256_loadu_ps(data + done * view.stride + 8));
    }
  }
  for (auto k = done; k < depth + depth % 2; ++k) {
    std::fill_n(values[k], kLines, 0.0F);
    for (std::int64_t line = 0; k < depth && line < view.width(); ++line)
      values[k][line] = data[view.transposed ? line * view.stride + k : k * view.stride + line];
  }
}

// A line with a value that is not finite gets such a step, and so spoils its results as in fp32.
void pack(const Factor::View& view, Panel& panel) {
  alignas(64) Gathered values;
  gather(view, values);
  const auto pairs = (view.height() + 1) / 2;
  __m256 squares[4]{};
  for (std::int64_t pair = 0; pair < pairs; ++pair) {
    for (std::int64_t i = 0; i < 4; ++i) {
      const auto some = _mm256_load_ps(&values[2 * pair + i / 2][i % 2 * 8]);
      squares[i] = _mm256_fmadd_ps(some, some, squares[i]);
    }
  }
  for (std::int64_t half = 0; half < kLines; half += 8) {
    const auto length = _mm256_sqrt_ps(squares[half / 8] + squares[2 + half / 8]);
    _mm256_store_ps(panel.steps + half, length / kLength);
    const auto scale = kLength / length;  // infinite for zeros, whose step cancels what it gives
    for (std::int64_t pair = 0; pair < pairs; ++pair) {
      const auto even = _mm256_cvtps_epi32(scale * _mm256_load_ps(&values[2 * pair][half]));
      const auto odd = _mm256_cvtps_epi32(scale * _mm256_load_ps(&values[2 * pair + 1][half]));
      _mm256_store_si256(reinterpret_cast<__m256i*>(&panel.pairs[pair][half]),
                         _mm256_blend_epi16(even, _mm256_slli_epi32(odd, 16), 0xaa));
    }
  }
}

// One row of a tile. In an array, the compiler would keep the sums in memory.
struct RowSums {
  using Sums = std::uint32_t __attribute__((vector_size(32)));
  Sums low{};
  Sums high{};

  HWY_INLINE void add(const std::int32_t& pair, __m256i lowColumns, __m256i highColumns) {
    const auto values = __m256i(_mm256_broadcast_ss(reinterpret_cast<const float*>(&pair)));
    low += Sums(_mm256_madd_epi16(values, lowColumns));
    high += Sums(_mm256_madd_epi16(values, highColumns));
  }

  HWY_INLINE void store(float step, const float* steps, float* result, Write write) const {
    const auto storeHalf = [&](Sums sums, std::int64_t at) {
      const auto before = write == Write::Add ? _mm256_loadu_ps(result + at) : _mm256_setzero_ps();
      _mm256_storeu_ps(result + at, _mm256_fmadd_ps(_mm256_cvtepi32_ps(__m256i(sums)),
                                                    step * _mm256_load_ps(steps + at), before));
    };
    storeHalf(low, 0);
    storeHalf(high, 8);
  }
};

// result [kTileRows, kLines], from the left panel's line `first` on.
void multiplyTile(const Panel& left, std::int64_t first, const Panel& right, std::int64_t pairs,
                  float* result, std::int64_t stride, Write write) {
  RowSums s0, s1, s2, s3;
#pragma GCC unroll 2
  for (std::int64_t pair = 0; pair < pairs; ++pair) {
    const auto* columns = reinterpret_cast<const __m256i*>(right.pairs[pair]);
    auto low = columns[0];
    auto high = columns[1];
    asm("" : "+x"(low), "+x"(high));  // or each is loaded four times
    const auto* rows = left.pairs[pair] + first;
    s0.add(rows[0], low, high);
    s1.add(rows[1], low, high);
    s2.add(rows[2], low, high);
    s3.add(rows[3], low, high);
  }
  s0.store(left.steps[first], right.steps, result, write);
  s1.store(left.steps[first + 1], right.steps, result + stride, write);
  s2.store(left.steps[first + 2], right.steps, result + 2 * stride, write);
  s3.store(left.steps[first + 3], right.steps, result + 3 * stride, write);
}

void multiplyPanels(const Panel& left, std::int64_t rows, const Panel& right, std::int64_t columns,
                    std::int64_t pairs, float* result, std::int64_t stride, Write write) {
  for (std::int64_t first = 0; first < rows; first += kTileRows, result += kTileRows * stride) {
    const auto used = std::min(kTileRows, rows - first);
    for (std::int64_t row = 0; row < used; ++row) __builtin_prefetch(result + row * stride + 31);
    if (used == kTileRows && columns == kLines) {
      multiplyTile(left, first, right, pairs, result, stride, write);
      continue;
    }
    float edge[kTileRows * kLines]{};
    for (std::int64_t row = 0; write == Write::Add && row < used; ++row)
      std::copy_n(result + row * stride, columns, edge + row * kLines);
    multiplyTile(left, first, right, pairs, edge, kLines, write);
    for (std::int64_t row = 0; row < used; ++row)
      std::copy_n(edge + row * kLines, columns, result + row * stride);
  }
}

}  // namespace
}  // namespace attune
HWY_POP_ATTRIBUTES

namespace attune {

void multiplyInInt16(const Factor::View& left, const Factor::View& right, float* result,
                     std::int64_t resultStride, Write write) {
  constexpr std::int64_t kColumnsAtOnce = 1024;
  thread_local std::vector<Panel> ofRight(kColumnsAtOnce / kLines);
  Panel ofLeft;
  const auto pieceOf = [](const Factor::View& view, std::int64_t first, std::int64_t most) {
    return view.columnRange(first, std::min(most, view.width() - first));
  };
  for (std::int64_t start = 0; start < right.width(); start += kColumnsAtOnce) {
    const auto columns = pieceOf(right, start, kColumnsAtOnce);
    for (std::int64_t k = 0; k < left.width(); k += kDepth) {
      const auto rows = pieceOf(left, k, kDepth).flipped();
      const auto depth = rows.height();
      for (std::int64_t column = 0; column < columns.width(); column += kLines)
        pack(pieceOf(columns.rowRange(k, depth), column, kLines), ofRight[column / kLines]);
      for (std::int64_t row = 0; row < left.height(); row += kLines) {
        const auto some = pieceOf(rows, row, kLines);
        pack(some, ofLeft);
        for (std::int64_t column = 0; column < columns.width(); column += kLines) {
          multiplyPanels(ofLeft, some.width(), ofRight[column / kLines],
                         std::min(kLines, columns.width() - column), (depth + 1) / 2,
                         result + row * resultStride + start + column, resultStride,
                         k == 0 ? write : Write::Add);
        }
      }
    }
  }
}

}  // namespace attune
#else
void attune::multiplyInInt16(const Factor::View&, const Factor::View&, float*, std::int64_t,
                             Write) {}
#endif
