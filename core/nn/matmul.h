#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace attune {

enum class Precision { Fp32, Bf16, Int16 };

// Without it, Bf16 still rounds the factors as that hardware would, but gains no speed.
bool processorHasBf16();

// Without AVX2, Int16 multiplies in fp32. With AVX-512, it is no faster than that.
bool processorHasAvx2();
bool processorHasAvx512();
bool processorHasVnni();

// One side of a matrix product: a row-major fp32 matrix, rounded once to the given precision.
class Factor {
 public:
  Factor(const float* data, std::int64_t rows, std::int64_t columns, std::int64_t stride,
         Precision precision);
  Factor(const Factor&) = delete;
  Factor& operator=(const Factor&) = delete;

  struct View {
    const void* data = nullptr;
    Precision precision = Precision::Fp32;  // only for Bf16 are the values not floats
    std::int64_t rows = 0;                  // as stored, before any transposition
    std::int64_t columns = 0;
    std::int64_t stride = 0;
    bool transposed = false;

    // Of the matrix as the product sees it.
    std::int64_t height() const { return transposed ? columns : rows; }
    std::int64_t width() const { return transposed ? rows : columns; }
    View flipped() const { return {data, precision, rows, columns, stride, !transposed}; }
    View rowRange(std::int64_t first, std::int64_t count) const;
    View columnRange(std::int64_t first, std::int64_t count) const;
  };
  View plain() const { return view_; }
  View transposed() const { return view_.flipped(); }

 private:
  View view_;
  std::unique_ptr<std::uint16_t[]> halves_;
  std::vector<float> rounded_;
};

enum class Write { Replace, Add };

// result = left · right, or +=, summed in fp32. Uses the calling thread's OpenMP
// team, and so one thread inside a parallel region.
void multiply(const Factor::View& left, const Factor::View& right, float* result,
              std::int64_t resultStride, Write write = Write::Replace);

}  // namespace attune
