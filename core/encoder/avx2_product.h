#pragma once

#include <cstdint>
#include <vector>

namespace attune {

// Int8Product for a processor without VNNI, with the same sums.
//
// There, the multipliers spend half of their time on widening 16-bit sums to 32 bits. This widens
// once for eight products and not for two. Eight weights whose sizes add up to at most 257 give a
// sum within a range of 16 bits, whatever the bytes are, and the few that exceed that are cut.
class Avx2Product {
 public:
  static bool serves(std::int64_t outputs, std::int64_t inputs);

  Avx2Product(const std::int8_t* weights, std::int64_t outputs, std::int64_t inputs);

  // Pads the rows to a multiple of three.
  void operator()(const std::uint8_t* bytes, std::int64_t rows, std::int32_t* sums) const;

  static constexpr std::int64_t kColumns = 16;  // outputs of a panel
  static constexpr std::int64_t kQuads = 4;     // of inputs, in a group

  // An output has two 16-bit sums: one for the first two inputs of each quad, one for the others.
  struct alignas(32) Group {
    std::int16_t offsets[kColumns][2];  // which move each sum's range into that of int16
    std::int8_t weights[kQuads][kColumns][4];
  };

 private:
  struct Cut {
    std::int64_t output;
    std::int64_t input;
    std::int32_t weight;
  };

  std::int64_t outputs_;
  std::int64_t inputs_;
  std::vector<Group> groups_;         // [panels, groups]
  std::vector<std::int32_t> starts_;  // [outputs]: they take the offsets back
  std::vector<Cut> cuts_;
};

}  // namespace attune
