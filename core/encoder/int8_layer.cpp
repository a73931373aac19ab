#include "core/encoder/int8_layer.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <utility>

#include "core/encoder/int8_product.h"
#include "core/encoder/kernels.h"
#include "core/encoder/weights.h"

namespace attune {
namespace {

struct Int8Dense {
  Int8Dense(const ArrayFile& weights, const std::string& name)
      : Int8Dense(weights, name, weights.arrays.at(name + ".weight")) {}

  Int8Dense(const ArrayFile& weights, const std::string& name, const StoredArray& matrix)
      : outputs(matrix.shape[0]),
        inputs(matrix.shape[1]),
        values(reinterpret_cast<const std::int8_t*>(matrix.bytes.data())),
        product(values, outputs, inputs),
        outliers(outliersOf(weights, name + ".weight")),
        weightSums(outputs),
        steps(floatsIn(weights, name + ".weight" + kStepsSuffix)),
        bias(floatsIn(weights, name + ".bias")) {
    const auto* row = values;
    for (auto& sum : weightSums) {
      sum = static_cast<float>(std::accumulate(row, row + inputs, 0));
      row += inputs;
    }
    for (const auto& outlier : outliers)
      weightSums[outlier.row] += static_cast<float>(outlier.steps);
  }

  std::vector<std::int32_t> column(std::int64_t input) const {
    std::vector<std::int32_t> result(outputs);
    for (std::int64_t output = 0; output < outputs; ++output)
      result[output] += values[output * inputs + input];
    for (const auto& outlier : outliers)
      result[outlier.row] += outlier.column == input ? outlier.steps : 0;
    return result;
  }

  kernels::OutputScales scales() const { return {steps, weightSums.data(), bias}; }

  std::int64_t outputs;
  std::int64_t inputs;
  const std::int8_t* values;
  Int8Product product;
  std::span<const Outlier> outliers;
  std::vector<float> weightSums;
  const float* steps;
  const float* bias;
};

struct NormWeights {
  NormWeights(const ArrayFile& weights, const std::string& name)
      : gain(floatsIn(weights, name + ".weight")), bias(floatsIn(weights, name + ".bias")) {}

  const float* gain;
  const float* bias;
};

}  // namespace

struct Int8Layers::Layer {
  Int8Dense qkv;
  Int8Dense attended;
  NormWeights attendedNorm;
  Int8Dense expand;
  Int8Dense contract;
  NormWeights contractNorm;
};

Int8Layers::Int8Layers(const ArrayFile& weights, const TransformerShape& shape, std::int64_t layers,
                       Int8Method method)
    : shape_(shape), method_(method) {
  for (std::int64_t layer = 1; layer <= layers; ++layer) {
    const auto prefix = layerPrefix(layer);
    layers_.push_back({{weights, prefix + "qkv"},
                       {weights, prefix + "attended"},
                       {weights, prefix + "attended_norm"},
                       {weights, prefix + "expand"},
                       {weights, prefix + "contract"},
                       {weights, prefix + "contract_norm"}});
  }
}

Int8Layers::~Int8Layers() = default;

struct Int8Layers::Worker::Buffers {
  // Of one block of rows, so that they stay in the processor's cache between the products.
  std::vector<std::uint8_t> bytes;
  std::vector<kernels::ByteScale> scales;
  std::vector<std::int32_t> sums;
  std::vector<float> row;

  std::vector<float> qkv;            // [pieces, 3 · width]
  std::vector<float> attended;       // [pieces, width]
  std::vector<Outlier> largeStates;  // of the block's rows
  std::map<std::pair<const Int8Dense*, std::int64_t>, std::vector<std::int32_t>>
      columns;  // that those have met

  std::vector<float> ofAttention;
  std::vector<std::byte> ofProducts;
};

Int8Layers::Worker::Worker(const Int8Layers& layers)
    : layers_(layers), buffers_(std::make_unique<Buffers>()) {
  const auto widest = std::max(3 * layers.shape_.width, layers.shape_.innerWidth);
  buffers_->bytes.resize(Int8Product::kRowBlock * widest);
  buffers_->scales.resize(Int8Product::kRowBlock);
  buffers_->sums.resize(Int8Product::kRowBlock * widest);
  buffers_->row.resize(widest);
}

Int8Layers::Worker::~Worker() = default;

void Int8Layers::Worker::advance(std::int64_t layer, float* states,
                                 std::span<const std::int64_t> lengths) {
  const auto& weights = layers_.layers_[layer - 1];
  const auto width = layers_.shape_.width;
  const auto pieces = std::reduce(lengths.begin(), lengths.end());
  auto& held = *buffers_;
  held.qkv.resize(std::max<std::size_t>(held.qkv.size(), pieces * 3 * width));
  held.attended.resize(held.qkv.size() / 3);

  const auto feed = [&](std::int64_t row, const float* input, std::int64_t inputs) {
    held.scales[row] = kernels::quantise(input, &held.bytes[row * inputs], inputs);
  };
  const auto feedState = [&](std::int64_t row, const float* state) {
    if (!layers_.method_.sparesLargeStates) return feed(row, state, width);
    constexpr float kMostSteps = 1 << 16;  // so that no sum overflows
    const double limit = 8 * std::sqrt(std::inner_product(state, state + width, state, 0.0) /
                                       static_cast<double>(width));
    std::replace_copy_if(
        state, state + width, held.row.begin(),
        [&](float value) { return std::abs(value) > limit; }, 0);
    feed(row, held.row.data(), width);
    for (std::int32_t i = 0; i < width; ++i) {
      if (std::abs(state[i]) > limit)
        held.largeStates.push_back(
            {static_cast<std::int32_t>(row), i,
             static_cast<std::int32_t>(std::lround(
                 std::clamp(state[i] / held.scales[row].step, -kMostSteps, kMostSteps)))});
    }
  };
  const auto multiply = [&](const Int8Dense& dense, std::int64_t rows) {
    dense.product(held.bytes.data(), rows, held.sums.data(), held.ofProducts);
    for (std::int64_t row = 0; row < rows; ++row) {
      for (const auto [output, input, steps] : dense.outliers)
        held.sums[row * dense.outputs + output] += steps * held.bytes[row * dense.inputs + input];
    }
    for (const auto [row, input, steps] : std::exchange(held.largeStates, {})) {
      auto& column = held.columns[{&dense, input}];
      if (column.empty()) column = dense.column(input);
      for (auto* sum = &held.sums[row * dense.outputs]; const auto weight : column)
        *sum++ += steps * weight;
    }
  };
  const auto take = [&](auto kernel, const Int8Dense& dense, std::int64_t row, float* output) {
    kernel(&held.sums[row * dense.outputs], held.scales[row], dense.scales(), output,
           dense.outputs);
  };
  const auto addToState = [&](const Int8Dense& dense, const NormWeights& norm, std::int64_t row,
                              float* state) {
    take(kernels::dequantise, dense, row, held.row.data());
    kernels::addAndNormalise(held.row.data(), state, norm.gain, norm.bias,
                             static_cast<float>(layers_.shape_.normFloor), width,
                             layers_.method_.lanes);
  };

  for (std::int64_t first = 0; first < pieces; first += Int8Product::kRowBlock) {
    const auto rows = std::min(Int8Product::kRowBlock, pieces - first);
    for (std::int64_t row = 0; row < rows; ++row) feedState(row, states + (first + row) * width);
    multiply(weights.qkv, rows);
    for (std::int64_t row = 0; row < rows; ++row)
      take(kernels::dequantise, weights.qkv, row, &held.qkv[(first + row) * 3 * width]);
  }
  for (std::int64_t first = 0; const auto length : lengths) {
    kernels::attend(&held.qkv[first * 3 * width], length, width, layers_.shape_.heads,
                    &held.attended[first * width], held.ofAttention, layers_.method_.lanes);
    first += length;
  }
  for (std::int64_t first = 0; first < pieces; first += Int8Product::kRowBlock) {
    const auto rows = std::min(Int8Product::kRowBlock, pieces - first);
    float* block = states + first * width;
    for (std::int64_t row = 0; row < rows; ++row)
      feed(row, &held.attended[(first + row) * width], width);
    multiply(weights.attended, rows);
    for (std::int64_t row = 0; row < rows; ++row) {
      addToState(weights.attended, weights.attendedNorm, row, block + row * width);
      feedState(row, block + row * width);
    }
    multiply(weights.expand, rows);
    for (std::int64_t row = 0; row < rows; ++row) {
      take(kernels::dequantiseGelu, weights.expand, row, held.row.data());
      feed(row, held.row.data(), weights.expand.outputs);
    }
    multiply(weights.contract, rows);
    for (std::int64_t row = 0; row < rows; ++row)
      addToState(weights.contract, weights.contractNorm, row, block + row * width);
  }
}

}  // namespace attune
