#pragma once

#include <cstdint>
#include <memory>
#include <vector>

namespace attune {

enum class Precision { Fp32, Bf16 };

// Without it, Bf16 still rounds the factors as that hardware would, but gains no speed.
bool processorHasBf16();

// One side of a matrix product: a row-major fp32 matrix, rounded once to the given precision.
class Factor {
 public:
  Factor(const float* data, std::int64_t rows, std::int64_t columns, std::int64_t stride,
         Precision precision);
  Factor(const Factor&) = delete;
  Factor& operator=(const Factor&) = delete;

  struct View {
    const void* data = nullptr;
    bool bf16 = false;
    std::int64_t rows = 0;  // as stored, before any transposition
    std::int64_t columns = 0;
    std::int64_t stride = 0;
    bool transposed = false;

    // Of the matrix as the product sees it.
    View rowRange(std::int64_t first, std::int64_t count) const;
    View columnRange(std::int64_t first, std::int64_t count) const;
  };
  View plain() const { return view_; }
  View transposed() const;

 private:
  View view_;
  std::unique_ptr<std::uint16_t[]> halves_;
  std::vector<float> rounded_;
};

enum class Write { Replace, Add };

// result = left · right, or +=, through oneDNN and summed in fp32. Uses the calling thread's OpenMP
// team, and so one thread inside a parallel region.
void multiply(const Factor::View& left, const Factor::View& right, float* result,
              std::int64_t resultStride, Write write = Write::Replace);

}  // namespace attune
