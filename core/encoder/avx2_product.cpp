#include "core/encoder/avx2_product.h"

#include <hwy/base.h>
#include <omp.h>

#include <algorithm>
#include <cstdlib>

#include "core/nn/matmul.h"

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace attune {
namespace {

using Group = Avx2Product::Group;
constexpr auto kColumns = Avx2Product::kColumns;
constexpr auto kQuads = Avx2Product::kQuads;
constexpr std::int64_t kGroupInputs = 4 * kQuads;
constexpr std::int64_t kTileRows = 3;

struct Tile {
  const std::uint8_t* bytes;
  std::int64_t inputs;
  const std::int32_t* before;  // what the sums are added to
  std::int64_t beforeStride;
  std::int32_t* sums;
  std::int64_t outputs;
};

#if defined(__x86_64__)
HWY_PUSH_ATTRIBUTES("avx2")

// One row of a tile. In an array, the compiler would keep the sums in memory.
struct RowSums {
  using Narrow = std::uint16_t __attribute__((vector_size(32)));
  using Wide = std::uint32_t __attribute__((vector_size(32)));
  Narrow narrowLow{};
  Narrow narrowHigh{};
  Wide low{};
  Wide high{};

  HWY_INLINE void start(const Group& group) {
    narrowLow = Narrow(reinterpret_cast<const __m256i*>(group.offsets)[0]);
    narrowHigh = Narrow(reinterpret_cast<const __m256i*>(group.offsets)[1]);
  }

  HWY_INLINE void add(const std::uint8_t* quad, __m256i lowWeights, __m256i highWeights) {
    const auto bytes = __m256i(_mm256_broadcast_ss(reinterpret_cast<const float*>(quad)));
    narrowLow += Narrow(_mm256_maddubs_epi16(bytes, lowWeights));
    narrowHigh += Narrow(_mm256_maddubs_epi16(bytes, highWeights));
    // Or the compiler regroups the sums, and runs out of registers.
    asm volatile("" : "+x"(narrowLow), "+x"(narrowHigh));
  }

  HWY_INLINE void widen() {
    low += Wide(_mm256_madd_epi16(__m256i(narrowLow), _mm256_set1_epi16(1)));
    high += Wide(_mm256_madd_epi16(__m256i(narrowHigh), _mm256_set1_epi16(1)));
  }

  HWY_INLINE void store(const Tile& tile, std::int64_t row) const {
    const auto* before = reinterpret_cast<const __m256i*>(tile.before + row * tile.beforeStride);
    auto* sums = reinterpret_cast<__m256i*>(tile.sums + row * tile.outputs);
    _mm256_storeu_si256(sums, __m256i(low + Wide(_mm256_loadu_si256(before))));
    _mm256_storeu_si256(sums + 1, __m256i(high + Wide(_mm256_loadu_si256(before + 1))));
  }
};

void multiplyTile(const Tile& tile, const Group* group, std::int64_t groups) {
  RowSums s0, s1, s2;
  const auto* bytes = tile.bytes;
  const auto inputs = tile.inputs;
  for (const auto* end = group + groups; group != end; ++group) {
    s0.start(*group), s1.start(*group), s2.start(*group);
#pragma GCC unroll 8
    for (std::int64_t quad = 0; quad < kQuads; ++quad, bytes += 4) {
      const auto* weights = reinterpret_cast<const __m256i*>(group->weights[quad]);
      const auto low = weights[0];
      const auto high = weights[1];
      s0.add(bytes, low, high);
      s1.add(bytes + inputs, low, high);
      s2.add(bytes + 2 * inputs, low, high);
    }
    s0.widen(), s1.widen(), s2.widen();
  }
  s0.store(tile, 0), s1.store(tile, 1), s2.store(tile, 2);
}

HWY_POP_ATTRIBUTES
#else
void multiplyTile(const Tile&, const Group*, std::int64_t) {}
#endif

}  // namespace

bool Avx2Product::serves(std::int64_t outputs, std::int64_t inputs) {
  return outputs % kColumns == 0 && inputs % kGroupInputs == 0 && processorHasAvx2() &&
         !processorHasVnni();
}

Avx2Product::Avx2Product(const std::int8_t* weights, std::int64_t outputs, std::int64_t inputs)
    : outputs_(outputs),
      inputs_(inputs),
      groups_(outputs / kColumns * inputs / kGroupInputs),
      starts_(outputs) {
  constexpr int kLargestByte = 255;
  for (std::int64_t output = 0; output < outputs; ++output) {
    const auto column = output % kColumns;
    auto* group = &groups_[output / kColumns * inputs / kGroupInputs];
    for (std::int64_t first = 0; first < inputs; first += kGroupInputs, ++group) {
      for (std::int64_t lane = 0; lane < 2; ++lane) {
        int room = UINT16_MAX / kLargestByte;
        int offset = INT16_MIN;
        for (std::int64_t i = 0; i < 2 * kQuads; ++i) {
          const auto input = first + i / 2 * 4 + 2 * lane + i % 2;
          const int weight = weights[output * inputs + input];  // NOLINT: a number, not a letter
          const int kept = std::clamp(weight, -room, room);
          if (kept != weight) cuts_.push_back({output, input, weight - kept});
          room -= std::abs(kept);
          offset -= kLargestByte * std::min(kept, 0);
          group->weights[i / 2][column][input % 4] = static_cast<std::int8_t>(kept);
        }
        group->offsets[column][lane] = static_cast<std::int16_t>(offset);
        starts_[output] -= offset;
      }
    }
  }
}

void Avx2Product::operator()(const std::uint8_t* bytes, std::int64_t rows,
                             std::int32_t* sums) const {
  constexpr std::int64_t kGroupsAtOnce = 768 / kGroupInputs;  // which stay in the first cache
  const auto groups = inputs_ / kGroupInputs;
  const auto tiles = (rows + kTileRows - 1) / kTileRows;
#pragma omp parallel for if (omp_get_level() == 0)
  for (std::int64_t column = 0; column < outputs_; column += kColumns) {
    for (std::int64_t first = 0; first < groups; first += kGroupsAtOnce) {
      const auto count = std::min(kGroupsAtOnce, groups - first);
      const auto* weights = &groups_[column / kColumns * groups + first];
      const auto* next = reinterpret_cast<const char*>(weights + count);
      const auto share = count * static_cast<std::int64_t>(sizeof(Group)) / tiles;
      for (std::int64_t tile = 0; tile < tiles; ++tile) {
        for (auto at = tile * share; at < (tile + 1) * share; at += 64)
          __builtin_prefetch(next + at, 0, 2);
        auto* target = sums + tile * kTileRows * outputs_ + column;
        for (std::int64_t row = 0; row < kTileRows; ++row)
          __builtin_prefetch(target + row * outputs_ + kColumns - 1, 1);
        multiplyTile(
            {bytes + tile * kTileRows * inputs_ + first * kGroupInputs, inputs_,
             first == 0 ? &starts_[column] : target, first == 0 ? 0 : outputs_, target, outputs_},
            weights, count);
      }
    }
  }
  for (const auto& [output, input, weight] : cuts_) {
    for (std::int64_t row = 0; row < rows; ++row)
      sums[row * outputs_ + output] += weight * bytes[row * inputs_ + input];
  }
}

}  // namespace attune
