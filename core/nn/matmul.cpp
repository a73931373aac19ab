#include "core/nn/matmul.h"

#include <array>
#include <bit>
#include <dnnl.hpp>

#include "core/nn/kernels.h"

namespace attune {
namespace {

using dnnl::memory;

std::int64_t height(const Factor::View& view) {
  return view.transposed ? view.columns : view.rows;
}

std::int64_t width(const Factor::View& view) {
  return view.transposed ? view.rows : view.columns;
}

const dnnl::engine& engine() {
  static const dnnl::engine cpu(dnnl::engine::kind::cpu, 0);
  return cpu;
}

memory::desc describe(memory::data_type type, memory::dims shape, memory::dim stride,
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
    return memory(describe(memory::data_type::bf16, {height(view), width(view)}, view.stride,
                           view.transposed),
                  engine(), const_cast<void*>(view.data));
  };
  const memory target(
      describe(memory::data_type::f32, {height(left), width(right)}, resultStride, false), engine(),
      result);
  product.execute(
      stream,
      {{DNNL_ARG_SRC, wrap(left)}, {DNNL_ARG_WEIGHTS, wrap(right)}, {DNNL_ARG_DST, target}});
  stream.wait();
}

}  // namespace

bool processorHasBf16() {
  static const bool has = [] {
    const auto needed = static_cast<unsigned>(dnnl::cpu_isa::avx512_core_bf16);
    return (static_cast<unsigned>(dnnl::get_effective_cpu_isa()) & needed) == needed;
  }();
  return has;
}

Factor::Factor(const float* data, std::int64_t rows, std::int64_t columns, std::int64_t stride,
               Precision precision)
    : view_{.data = data, .rows = rows, .columns = columns, .stride = stride} {
  if (precision == Precision::Fp32) return;
  halves_.resize(rows * columns);
#pragma omp parallel for if (rows * columns > 65536)
  for (std::int64_t row = 0; row < rows; ++row) {
    kernels::roundToBf16(data + row * stride, &halves_[row * columns], columns);
  }
  view_.stride = columns;
  view_.bf16 = processorHasBf16();
  view_.data = halves_.data();
  if (view_.bf16) return;
  rounded_.reserve(halves_.size());
  for (const std::uint32_t half : halves_) rounded_.push_back(std::bit_cast<float>(half << 16));
  view_.data = rounded_.data();
}

Factor::View Factor::View::storedColumns(std::int64_t first, std::int64_t count) const {
  auto part = *this;
  part.data = static_cast<const char*>(data) + first * (bf16 ? 2 : 4);
  part.columns = count;
  return part;
}

Factor::View Factor::transposed() const {
  auto view = view_;
  view.transposed = true;
  return view;
}

void multiply(const Factor::View& left, const Factor::View& right, float* result,
              std::int64_t resultStride, Write write) {
  if (left.bf16) return multiplyBf16(left, right, result, resultStride, write);
  dnnl::error::wrap_c_api(
      dnnl_sgemm(left.transposed ? 'T' : 'N', right.transposed ? 'T' : 'N', height(left),
                 width(right), width(left), 1, static_cast<const float*>(left.data), left.stride,
                 static_cast<const float*>(right.data), right.stride, write == Write::Add ? 1 : 0,
                 result, resultStride),
      "matrix product failed");
}

}  // namespace attune
