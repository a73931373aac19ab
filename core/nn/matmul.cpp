#include "core/nn/matmul.h"

#include <omp.h>

#include <algorithm>
#include <array>
#include <bit>
#include <dnnl.hpp>
#include <span>

#include "core/nn/int16_product.h"
#include "core/nn/kernels.h"

namespace attune {
namespace {

using dnnl::memory;

bool processorHas(dnnl::cpu_isa instructions) {
  const auto needed = static_cast<unsigned>(instructions);
  return (static_cast<unsigned>(dnnl::get_effective_cpu_isa()) & needed) == needed;
}

const dnnl::engine& engine() {
  static const dnnl::engine cpu(dnnl::engine::kind::cpu, 0);
  return cpu;
}

memory::desc describe(memory::data_type type, const memory::dims& shape, memory::dim stride,
                      bool transposed) {
  return {shape, type, transposed ? memory::dims{1, stride} : memory::dims{stride, 1}};
}

// Sizes are left open: they change with every batch, and a primitive takes long to make.
dnnl::matmul makeBf16Product(bool leftTransposed, bool rightTransposed, Write write) {
  constexpr auto open = DNNL_RUNTIME_DIM_VAL;
  const auto left = describe(memory::data_type::bf16, {open, open}, open, leftTransposed);
  const auto right = describe(memory::data_type::bf16, {open, open}, open, rightTransposed);
  const auto result = describe(memory::data_type::f32, {open, open}, open, false);
  dnnl::primitive_attr attributes;
  if (write == Write::Add) {
    dnnl::post_ops sum;
    sum.append_sum();
    attributes.set_post_ops(sum);
  }
#if DNNL_VERSION_MAJOR < 3
  return dnnl::matmul::primitive_desc({left, right, result}, attributes, engine());
#else
  return dnnl::matmul::primitive_desc(engine(), left, right, result, attributes);
#endif
}

void multiplyBf16(const Factor::View& left, const Factor::View& right, float* result,
                  std::int64_t resultStride, Write write) {
  thread_local std::array<dnnl::matmul, 8> products;
  thread_local dnnl::stream stream(engine());
  auto& product =
      products[(left.transposed ? 4 : 0) + (right.transposed ? 2 : 0) + static_cast<int>(write)];
  if (!product) product = makeBf16Product(left.transposed, right.transposed, write);

  const auto wrap = [](const Factor::View& view) {
    return memory(describe(memory::data_type::bf16, {view.height(), view.width()}, view.stride,
                           view.transposed),
                  engine(), const_cast<void*>(view.data));
  };
  const memory target(
      describe(memory::data_type::f32, {left.height(), right.width()}, resultStride, false),
      engine(), result);
  product.execute(
      stream,
      {{DNNL_ARG_SRC, wrap(left)}, {DNNL_ARG_WEIGHTS, wrap(right)}, {DNNL_ARG_DST, target}});
  stream.wait();
}

void multiplyWhole(const Factor::View& left, const Factor::View& right, float* result,
                   std::int64_t resultStride, Write write) {
  if (left.precision == Precision::Bf16)
    return multiplyBf16(left, right, result, resultStride, write);
  if (left.precision == Precision::Int16)
    return multiplyInInt16(left, right, result, resultStride, write);
  dnnl::error::wrap_c_api(
      dnnl_sgemm(left.transposed ? 'T' : 'N', right.transposed ? 'T' : 'N', left.height(),
                 right.width(), left.width(), 1, static_cast<const float*>(left.data), left.stride,
                 static_cast<const float*>(right.data), right.stride, write == Write::Add ? 1 : 0,
                 result, resultStride),
      "matrix product failed");
}

// How many of the blocks lie side by side. Square blocks read the least of both factors.
std::int64_t squarestCut(std::int64_t rows, std::int64_t columns, std::int64_t blocks) {
  const auto outline = [&](std::int64_t across) {
    return rows * across / blocks + columns / across;
  };
  std::int64_t best = 1;
  for (std::int64_t across = 2; across <= blocks; ++across) {
    if (blocks % across == 0 && outline(across) < outline(best)) best = across;
  }
  return best;
}

// The start and size of one of `parts` even pieces, which start at multiples of 8.
std::pair<std::int64_t, std::int64_t> piece(std::int64_t size, std::int64_t part,
                                            std::int64_t parts) {
  const auto start = [&](std::int64_t i) { return std::min(size, (size * i / parts + 7) / 8 * 8); };
  return {start(part), start(part + 1) - start(part)};
}

}  // namespace

bool processorHasBf16() {
  // With open sizes, conda-forge's oneDNN 3.11 to 3.13 take a hundred times as long as fp32.
  return DNNL_VERSION_MAJOR < 3 && processorHas(dnnl::cpu_isa::avx512_core_bf16);
}

bool processorHasAvx2() {
  return processorHas(dnnl::cpu_isa::avx2);
}

bool processorHasAvx512() {
  return processorHas(dnnl::cpu_isa::avx512_core);
}

bool processorHasVnni() {
  return processorHas(dnnl::cpu_isa::avx2_vnni) || processorHas(dnnl::cpu_isa::avx512_core_vnni);
}

Factor::Factor(const float* data, std::int64_t rows, std::int64_t columns, std::int64_t stride,
               Precision precision)
    : view_{.data = data, .rows = rows, .columns = columns, .stride = stride} {
  if (precision == Precision::Int16 && processorHasAvx2()) view_.precision = precision;
  if (precision != Precision::Bf16) return;
  // Rows a power of two apart would compete for the same few cache lines.
  view_.stride = columns % 256 == 0 ? columns + 32 : columns;
  halves_ = std::make_unique_for_overwrite<std::uint16_t[]>(rows * view_.stride);
#pragma omp parallel for if (rows * columns > 65536 && omp_in_parallel() == 0)
  for (std::int64_t row = 0; row < rows; ++row) {
    kernels::roundToBf16(data + row * stride, &halves_[row * view_.stride], columns);
  }
  if (processorHasBf16()) {
    view_.precision = precision;
    view_.data = halves_.get();
    return;
  }
  rounded_.reserve(rows * columns);
  for (std::int64_t row = 0; row < rows; ++row) {
    for (const std::uint32_t half : std::span(&halves_[row * view_.stride], columns)) {
      rounded_.push_back(std::bit_cast<float>(half << 16));
    }
  }
  view_.stride = columns;
  view_.data = rounded_.data();
}

Factor::View Factor::View::rowRange(std::int64_t first, std::int64_t count) const {
  auto part = *this;
  part.data = static_cast<const char*>(data) +
              first * (transposed ? 1 : stride) * (precision == Precision::Bf16 ? 2 : 4);
  (transposed ? part.columns : part.rows) = count;
  return part;
}

Factor::View Factor::View::columnRange(std::int64_t first, std::int64_t count) const {
  return flipped().rowRange(first, count).flipped();
}

// The result is cut into one block for each thread. Left to itself, oneDNN gives products of the
// sizes that a step has a single thread.
void multiply(const Factor::View& left, const Factor::View& right, float* result,
              std::int64_t resultStride, Write write) {
  constexpr std::int64_t kFewestProducts = 500'000;  // that are worth waking a thread for
  const auto rows = left.height();
  const auto columns = right.width();
  const auto blocks = std::min<std::int64_t>(omp_in_parallel() != 0 ? 1 : omp_get_max_threads(),
                                             rows * columns * left.width() / kFewestProducts);
  if (blocks <= 1) return multiplyWhole(left, right, result, resultStride, write);

  const auto across = squarestCut(rows, columns, blocks);
#pragma omp parallel for
  for (std::int64_t block = 0; block < blocks; ++block) {
    const auto [row, rowCount] = piece(rows, block / across, blocks / across);
    const auto [column, columnCount] = piece(columns, block % across, across);
    if (rowCount == 0 || columnCount == 0) continue;
    multiplyWhole(left.rowRange(row, rowCount), right.columnRange(column, columnCount),
                  result + row * resultStride + column, resultStride, write);
  }
}

}  // namespace attune
