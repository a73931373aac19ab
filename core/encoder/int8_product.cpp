#include "core/encoder/int8_product.h"

#include <omp.h>

#include <array>
#include <dnnl.hpp>
#include <map>
#include <mutex>
#include <optional>

#include "core/encoder/avx2_product.h"

namespace attune {
namespace {

static_assert(Int8Product::kRowBlock % 3 == 0, "An Avx2Product pads the rows to threes.");

using Convolution = dnnl::convolution_forward;
using Type = dnnl::memory::data_type;
using Order = dnnl::memory::format_tag;

// oneDNN divides its work among as many threads as OpenMP announces, even where it gets only one.
class ProductThreads {
 public:
  explicit ProductThreads(int threads) { omp_set_num_threads(threads); }
  ~ProductThreads() { omp_set_num_threads(outer_); }
  ProductThreads(const ProductThreads&) = delete;
  ProductThreads& operator=(const ProductThreads&) = delete;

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

// For the fewest rows from `rows` on for which oneDNN wants the weights packed as for a whole
// block. With VNNI that is more than without, and on any other packing it falls back on loops a
// thousand times as slow. Each is made when it is first needed, and serves all layers.
const FixedProduct& productFor(std::int64_t rows, std::int64_t outputs, std::int64_t inputs) {
  constexpr std::int64_t kStep = 8;
  static std::mutex mutex;
  static auto* const made = new std::map<std::array<std::int64_t, 4>, FixedProduct>;
  const std::scoped_lock lock(mutex);
  const auto exactly = [&](std::int64_t count, int threads) -> const FixedProduct& {
    const ProductThreads planned(threads);
    return made->try_emplace({count, outputs, inputs, threads}, count, outputs, inputs)
        .first->second;
  };
  const auto& block = exactly(Int8Product::kRowBlock, 1);
  for (const int threads : {omp_get_max_threads(), 1}) {
    for (auto count = (rows + kStep - 1) / kStep * kStep; count <= block.rows; count += kStep) {
      const auto& product = exactly(count, threads);
      if (product.plan.weights_desc() == block.plan.weights_desc()) return product;
    }
  }
  return block;
}

}  // namespace

struct Int8Product::Packed {
  std::int64_t outputs;
  std::int64_t inputs;

  std::optional<Avx2Product> own;
  dnnl::memory weights;  // for oneDNN otherwise
};

Int8Product::Int8Product(const std::int8_t* weights, std::int64_t outputs, std::int64_t inputs) {
  if (Avx2Product::serves(outputs, inputs)) {
    packed_ =
        std::make_shared<Packed>(Packed{outputs, inputs, Avx2Product(weights, outputs, inputs)});
    return;
  }
  const ProductThreads alone(1);
  const dnnl::memory::dims shape{outputs, inputs, 1, 1};
  const auto& block = productFor(kRowBlock, outputs, inputs);
  dnnl::memory plain({shape, Type::s8, Order::oihw}, processor(),
                     const_cast<std::int8_t*>(weights));
  dnnl::memory packed(block.plan.weights_desc(), processor());
  dnnl::stream stream(processor());
  dnnl::reorder(plain, packed).execute(stream, plain, packed);
  stream.wait();
  packed_ = std::make_shared<Packed>(Packed{outputs, inputs, {}, packed});
}

void Int8Product::operator()(const std::uint8_t* bytes, std::int64_t rows, std::int32_t* sums,
                             std::vector<std::byte>& scratch) const {
  if (const auto& own = packed_->own) return (*own)(bytes, rows, sums);
  const ProductThreads threads(omp_get_level() > 0 ? 1 : omp_get_max_threads());
  dnnl::stream stream(processor());
  for (std::int64_t row = 0; row < rows;) {
    const auto& [count, plan, primitive] =
        productFor(rows - row, packed_->outputs, packed_->inputs);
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
