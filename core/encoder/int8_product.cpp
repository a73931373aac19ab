#include "core/encoder/int8_product.h"

#include <omp.h>

#include <dnnl.hpp>

namespace attune {
namespace {

using Convolution = dnnl::convolution_forward;
using Type = dnnl::memory::data_type;
using Order = dnnl::memory::format_tag;

// oneDNN divides its work among as many threads as OpenMP announces, even where it gets only one.
class OneThread {
 public:
  OneThread() { omp_set_num_threads(1); }
  ~OneThread() { omp_set_num_threads(outer_); }
  OneThread(const OneThread&) = delete;
  OneThread& operator=(const OneThread&) = delete;

 private:
  int outer_ = omp_get_max_threads();
};

const dnnl::engine& processor() {
  static const dnnl::engine engine(dnnl::engine::kind::cpu, 0);
  return engine;
}

// As a 1×1 convolution, since that keeps its weights packed with every instruction set.
struct FixedProduct {
  FixedProduct(std::int64_t rows, std::int64_t outputs, std::int64_t inputs) : rows(rows) {
    const dnnl::memory::desc weights({outputs, inputs, 1, 1}, Type::s8, Order::any);
    const dnnl::memory::desc bytes({1, inputs, 1, rows}, Type::u8, Order::nhwc);
    const dnnl::memory::desc sums({1, outputs, 1, rows}, Type::s32, Order::nhwc);
    constexpr auto kKind = dnnl::prop_kind::forward_inference;
    constexpr auto kMethod = dnnl::algorithm::convolution_direct;
    dnnl::primitive_attr attributes;
    attributes.set_scratchpad_mode(dnnl::scratchpad_mode::user);
#if DNNL_VERSION_MAJOR < 3
    plan = {
        {kKind, kMethod, bytes, weights, sums, {1, 1}, {0, 0}, {0, 0}}, attributes, processor()};
#else
    plan = {processor(), kKind, kMethod, bytes, weights, sums, {1, 1}, {0, 0}, {0, 0}, attributes};
#endif
    primitive = Convolution(plan);
  }

  std::int64_t rows;
  Convolution::primitive_desc plan;
  Convolution primitive;
};

// The fewest rows for which oneDNN wants the weights packed as for a whole block. With VNNI that is
// more than without, and on any other packing it falls back on loops a thousand times as slow.
FixedProduct smallestStep(const FixedProduct& block, std::int64_t outputs, std::int64_t inputs) {
  for (const std::int64_t rows : {32, 64, 96}) {
    FixedProduct step(rows, outputs, inputs);
    if (step.plan.weights_desc() == block.plan.weights_desc()) return step;
  }
  return block;
}

}  // namespace

struct Int8Product::Packed {
  std::int64_t outputs;
  std::int64_t inputs;
  FixedProduct block;
  FixedProduct step;
  dnnl::memory weights;
};

Int8Product::Int8Product(const std::int8_t* weights, std::int64_t outputs, std::int64_t inputs) {
  const OneThread alone;
  const dnnl::memory::dims shape{outputs, inputs, 1, 1};
  const FixedProduct block(kRowBlock, outputs, inputs);
  dnnl::memory plain({shape, Type::s8, Order::oihw}, processor(),
                     const_cast<std::int8_t*>(weights));
  dnnl::memory packed(block.plan.weights_desc(), processor());
  dnnl::stream stream(processor());
  dnnl::reorder(plain, packed).execute(stream, plain, packed);
  stream.wait();
  packed_ = std::make_shared<Packed>(
      Packed{outputs, inputs, block, smallestStep(block, outputs, inputs), packed});
}

void Int8Product::operator()(const std::uint8_t* bytes, std::int64_t rows, std::int32_t* sums,
                             std::vector<std::byte>& scratch) const {
  const OneThread alone;
  dnnl::stream stream(processor());
  for (std::int64_t row = 0; row < rows;) {
    const bool whole = rows - row > kRowBlock - packed_->step.rows;
    const auto& [count, plan, primitive] = whole ? packed_->block : packed_->step;
    scratch.resize(std::max(scratch.size(), plan.scratchpad_desc().get_size()));
    auto* source = const_cast<std::uint8_t*>(bytes) + row * packed_->inputs;
    primitive.execute(
        stream, {{DNNL_ARG_SRC, {plan.src_desc(), processor(), source}},
                 {DNNL_ARG_WEIGHTS, packed_->weights},
                 {DNNL_ARG_DST, {plan.dst_desc(), processor(), sums + row * packed_->outputs}},
                 {DNNL_ARG_SCRATCHPAD, {plan.scratchpad_desc(), processor(), scratch.data()}}});
    row += count;
  }
  stream.wait();
}

}  // namespace attune
