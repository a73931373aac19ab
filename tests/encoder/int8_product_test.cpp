#include "core/encoder/int8_product.h"

#include <gmock/gmock.h>

#include <dnnl.hpp>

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

}  // namespace
}  // namespace attune
