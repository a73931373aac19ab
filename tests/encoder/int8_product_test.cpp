#include "core/encoder/int8_product.h"

#include <gmock/gmock.h>

#include <dnnl.hpp>
#include <numeric>
#include <random>

#include "core/encoder/avx2_product.h"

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
    const auto said = testing::internal::GetCapturedStdout();
    EXPECT_EQ(said.find("convolution") == std::string::npos, Avx2Product::serves(kWidth, kWidth));
    EXPECT_THAT(said, testing::Not(testing::HasSubstr("convolution,ref")));
    EXPECT_EQ(sums[rows * kWidth - 1], -6 * kWidth);
  }
}

// The largest weights and bytes are what could overflow a 16-bit sum.
TEST(Int8Products, AreExactWhateverTheWeightsAndBytes) {
  std::mt19937 random(1);
  for (const auto [outputs, inputs] : {std::array{16, 16}, {48, 1552}, {20, 36}}) {
    for (const int least : {-kLargestInt8Weight, -20, kLargestInt8Weight}) {
      std::vector<std::int8_t> weights(static_cast<std::size_t>(outputs) * inputs);
      for (std::size_t i = 0; auto& weight : weights) {
        const int sign = i++ / inputs % 2 == 0 ? 1 : -1;
        weight = static_cast<std::int8_t>(
            sign * std::uniform_int_distribution(least, std::abs(least))(random));
      }
      std::vector<std::uint8_t> bytes(Int8Product::kRowBlock * inputs);
      for (auto& byte : bytes) byte = random() % 2 == 0 ? 255 : random() % 256;
      std::fill_n(bytes.begin(), inputs, 255);
      for (int i = 0; i < inputs; ++i) bytes[inputs + i] = weights[i] < 0 ? 255 : 0;

      constexpr std::int64_t kRows = 7;
      std::vector<std::int32_t> sums(Int8Product::kRowBlock * outputs);
      std::vector<std::byte> scratch;
      Int8Product(weights.data(), outputs, inputs)(bytes.data(), kRows, sums.data(), scratch);
      for (std::int64_t at = 0; at < kRows * outputs; ++at) {
        const auto* row = &bytes[at / outputs * inputs];
        ASSERT_EQ(sums[at],
                  std::inner_product(row, row + inputs, &weights[at % outputs * inputs], 0));
      }
    }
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
