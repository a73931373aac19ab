#include "core/encoder/int8_product.h"

#include <gmock/gmock.h>

#include <dnnl.hpp>
#include "core/encoder/kernels.h"
#include "core/io/checksum.h"

namespace attune {
namespace {

// oneDNN gives right sums on any packing of the weights, but on most only by its reference loops.
TEST(Int8Products, OfAnyNumberOfRowsAreRightAndUseATunedKernel) {
  constexpr std::int64_t kWidth = 384;
  const std::vector<std::int8_t> weights(kWidth * kWidth, -2);
  const std::vector<std::uint8_t> bytes(Int8Product::kRowBlock * kWidth, 3);
  const Int8Product product(weights.data(), kWidth, kWidth);
  for (const std::int64_t rows : {1, 33, 150, 192}) {
    std::vector<std::int32_t> sums(bytes.size());
    std::vector<std::byte> scratch;
    testing::internal::CaptureStdout();
    dnnl::set_verbose(1);
    product(bytes.data(), rows, sums.data(), scratch);
    dnnl::set_verbose(0);
    EXPECT_THAT(testing::internal::GetCapturedStdout(),
                testing::AllOf(testing::HasSubstr("convolution"),
                               testing::Not(testing::HasSubstr("convolution,ref"))));
    EXPECT_EQ(sums[rows * kWidth - 1], -6 * kWidth);
  }
}

// A last bit that differs here can become a few hundredths in an answer.
TEST(Int8Kernels, GiveTheSameBitsWithEveryCompilerAndProcessor) {
  constexpr auto kLanes = kernels::SumLanes::Eight;
  if (kernels::lanesOf(kLanes) != 8) GTEST_SKIP() << "The processor lacks AVX2.";
  constexpr std::int64_t kWidth = 384;
  constexpr std::int64_t kPieces = 21;
  std::vector<float> values(kPieces * 3 * kWidth);
  for (std::uint32_t state = 1; float& value : values) {
    state = state * 1664525 + 1013904223;
    value = static_cast<float>(state >> 8) / (1 << 23) - 1;
  }
  std::vector<float> states(kPieces * kWidth);
  std::vector<float> scratch;
  kernels::attend(values.data(), kPieces, kWidth, 12, states.data(), scratch, kLanes);
  for (std::int64_t at = 0; at < std::ssize(states); at += kWidth) {
    kernels::addAndNormalise(&values[at], &states[at], &values[1], &values[2], 1e-12F, kWidth,
                             kLanes);
    std::vector<std::uint8_t> bytes(kWidth);
    const auto scale = kernels::quantise(&states[at], bytes.data(), kWidth);
    const std::vector<std::int32_t> sums(bytes.begin(), bytes.end());
    kernels::dequantiseGelu(sums.data(), scale, {&values[3], &values[4], &values[5]}, &states[at],
                            kWidth);
  }
  EXPECT_EQ(
      hashOfBytes({reinterpret_cast<const char*>(states.data()), states.size() * sizeof(float)}),
      5510286810920610104U);
}

}  // namespace
}  // namespace attune
