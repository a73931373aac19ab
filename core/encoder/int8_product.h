#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace attune {

// Without VNNI, the processor adds two products of bytes in 16 bits, which larger weights overflow.
inline constexpr int kLargestInt8Weight = 63;

// Multiplies bytes by one int8 matrix, through oneDNN or an Avx2Product, with the calling thread's
// team, or alone within a parallel region. Several threads may use it at once.
class Int8Product {
 public:
  // So many rows at a time are the fastest. Fewer are padded a little.
  static constexpr std::int64_t kRowBlock = 192;

  Int8Product(const std::int8_t* weights, std::int64_t outputs, std::int64_t inputs);

  // bytes [rows, inputs] to sums [rows, outputs]. Both have room for the padding.
  void operator()(const std::uint8_t* bytes, std::int64_t rows, std::int32_t* sums,
                  std::vector<std::byte>& scratch) const;

 private:
  struct Packed;
  std::shared_ptr<const Packed> packed_;
};

}  // namespace attune
