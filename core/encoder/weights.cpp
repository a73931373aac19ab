#include "core/encoder/weights.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <utility>

#include "core/encoder/int8_product.h"
#include "core/encoder/kernels.h"
#include "core/encoder/messages.h"
#include "core/io/messages.h"
#include "core/nn/kernels.h"

namespace attune {
namespace {

constexpr std::int32_t kLargestOutlier = 4096;  // in steps, so that no sum overflows

using Extents = std::vector<std::int64_t>;

template <typename Value>
StoredArray arrayOwning(std::vector<Value> values, ElementType type, Extents shape) {
  const auto owner = std::make_shared<const std::vector<Value>>(std::move(values));
  return {type, std::move(shape), std::as_bytes(std::span(*owner)), owner};
}

// The Hub's names for each of a layer's six parts. The first is three matrices there.
using HubNames = std::array<std::vector<std::string>, 6>;

HubNames hubNamesOf(TransformerFamily family) {
  if (family == TransformerFamily::DistilBert) {
    return {{{"attention.q_lin", "attention.k_lin", "attention.v_lin"},
             {"attention.out_lin"},
             {"sa_layer_norm"},
             {"ffn.lin1"},
             {"ffn.lin2"},
             {"output_layer_norm"}}};
  }
  return {{{"attention.self.query", "attention.self.key", "attention.self.value"},
           {"attention.output.dense"},
           {"attention.output.LayerNorm"},
           {"intermediate.dense"},
           {"output.dense"},
           {"output.LayerNorm"}}};
}

class HubWeights {
 public:
  explicit HubWeights(const std::filesystem::path& file)
      : file_(file), arrays_(readSafetensors(file).arrays) {
    constexpr std::string_view kWords = "embeddings.word_embeddings.weight";
    for (const auto& [name, array] : arrays_) {
      if (name.ends_with(kWords)) prefix_ = name.substr(0, name.size() - kWords.size());
    }
  }

  // Appends the array's values, and frees it. A negative extent may have any size.
  void take(const std::string& name, Extents shape, std::vector<float>& values) {
    auto node = arrays_.extract(prefix_ + name);
    const auto stem = prefix_ + name.substr(0, name.rfind('.'));
    if (!node) node = arrays_.extract(stem + (name.ends_with("bias") ? ".beta" : ".gamma"));
    if (!node) throw InputError(messages::encoderFileDamaged, file_, prefix_ + name);
    const auto& array = node.mapped();
    if (shape[0] < 0 && !array.shape.empty()) shape[0] = std::max<std::int64_t>(array.shape[0], 1);
    if (array.shape != shape) {
      throw InputError(messages::encoderShapeWrong, file_, node.key(),
                       fmt::format("{}", fmt::join(array.shape, ", ")),
                       fmt::format("{}", fmt::join(shape, ", ")));
    }
    const auto start = values.size();
    const auto count = shape[0] * (shape.size() > 1 ? shape[1] : 1);
    const auto* halves = reinterpret_cast<const std::uint16_t*>(array.bytes.data());
    if (array.type == ElementType::F32) {
      const auto* floats = reinterpret_cast<const float*>(array.bytes.data());
      values.insert(values.end(), floats, floats + count);
    } else if (array.type == ElementType::F16) {
      values.resize(start + count);
      kernels::widenHalves(halves, &values[start], count);
    } else if (array.type == ElementType::BF16) {
      for (const std::uint32_t half : std::span(halves, count))
        values.push_back(std::bit_cast<float>(half << 16));
    }
    if (values.size() == start ||
        !std::isfinite(kernels::dot(&values[start], &values[start], count))) {
      throw InputError(messages::encoderFileDamaged, file_, node.key());
    }
  }

  std::vector<float> take(const std::string& name, const Extents& shape) {
    std::vector<float> values;
    take(name, shape, values);
    return values;
  }

 private:
  std::filesystem::path file_;
  std::map<std::string, StoredArray> arrays_;
  std::string prefix_;  // such as "bert."
};

// Sets the row's outliers to 0, and returns their columns and values.
std::vector<std::pair<std::int32_t, float>> takeOutliers(std::span<float> row) {
  constexpr float kDeviations = 8;
  const auto width = std::ssize(row);
  const float limit = kDeviations * std::sqrt(kernels::dot(row.data(), row.data(), width) /
                                              static_cast<float>(width));
  std::vector<std::pair<std::int32_t, float>> outliers;
  if (kernels::largestMagnitude(row.data(), width) <= limit) return outliers;
  for (std::int32_t column = 0; column < width; ++column) {
    if (std::abs(row[column]) > limit) outliers.emplace_back(column, std::exchange(row[column], 0));
  }
  return outliers;
}

// The word table is only looked up, so it keeps all 8 bits.
void addAsInt8(const std::string& name, std::vector<float> values, const Extents& shape,
               ArrayFile& weights) {
  const bool isMultiplied = name != "words";
  const auto width = shape[1];
  std::vector<std::int8_t> bytes(values.size());
  std::vector<float> steps(shape[0]);
  std::vector<std::int32_t> outliers;
  for (std::int32_t row = 0; row < shape[0]; ++row) {
    const auto exact = std::span(values).subspan(row * width, width);
    const float finest =
        std::max(kernels::largestMagnitude(exact.data(), width), 1e-20F) / kLargestOutlier;
    const auto taken = isMultiplied ? takeOutliers(exact) : decltype(takeOutliers(exact))();
    steps[row] = std::max(finest, kernels::largestMagnitude(exact.data(), width) /
                                      (isMultiplied ? kLargestInt8Weight : INT8_MAX));
    kernels::roundToSteps(exact.data(), steps[row], &bytes[row * width], width);
    for (const auto& [column, value] : taken)
      outliers.insert(outliers.end(),
                      {row, column, static_cast<std::int32_t>(std::lround(value / steps[row]))});
  }
  weights.arrays[name] = arrayOwning(std::move(bytes), ElementType::I8, shape);
  weights.arrays[name + kStepsSuffix] = arrayOwning(std::move(steps), ElementType::F32, {shape[0]});
  if (outliers.empty()) return;
  const Extents ofOutliers{std::ssize(outliers) / 3, 3};
  weights.arrays[name + kOutliersSuffix] =
      arrayOwning(std::move(outliers), ElementType::I32, ofOutliers);
}

void addInForm(const std::string& name, std::vector<float> values, const Extents& shape,
               WeightForm form, ArrayFile& weights) {
  if (form == WeightForm::Exact || shape.size() == 1) {
    weights.arrays[name] = arrayOwning(std::move(values), ElementType::F32, shape);
  } else if (form == WeightForm::Half) {
    std::vector<std::uint16_t> halves(values.size());
    kernels::roundToHalves(values.data(), halves.data(), std::ssize(values));
    weights.arrays[name] = arrayOwning(std::move(halves), ElementType::F16, shape);
  } else {
    addAsInt8(name, std::move(values), shape, weights);
  }
}

void addEmbedding(HubWeights& hub, const TransformerConfig& config, WeightForm form,
                  ArrayFile& weights) {
  const auto& shape = config.shape;
  const auto width = shape.width;
  addInForm("words", hub.take("embeddings.word_embeddings.weight", {shape.pieces, width}),
            {shape.pieces, width}, form, weights);
  auto positions = hub.take("embeddings.position_embeddings.weight",
                            {config.firstPosition + shape.positions, width});
  positions.erase(positions.begin(), positions.begin() + config.firstPosition * width);
  if (config.family != TransformerFamily::DistilBert) {
    const auto types = hub.take("embeddings.token_type_embeddings.weight", {-1, width});
    for (std::size_t i = 0; i < positions.size(); ++i) positions[i] += types[i % width];
  }
  weights.arrays["positions"] =
      arrayOwning(std::move(positions), ElementType::F32, {shape.positions, width});
  for (const std::string part : {"weight", "bias"}) {
    weights.arrays["norm." + part] =
        arrayOwning(hub.take("embeddings.LayerNorm." + part, {width}), ElementType::F32, {width});
  }
}

}  // namespace

ArrayFile readEncoderWeights(const std::filesystem::path& file, const TransformerConfig& config,
                             std::int64_t frozenLayers, WeightForm form, const Progress& progress) {
  HubWeights hub(file);
  ArrayFile weights;
  addEmbedding(hub, config, form, weights);
  const auto hubNames = hubNamesOf(config.family);
  const auto parts = layerParts(config.shape);
  const auto* stack = config.family == TransformerFamily::DistilBert ? "transformer" : "encoder";
  for (std::int64_t layer = 1; layer <= config.shape.layers; ++layer) {
    progress.update(static_cast<double>(layer) / static_cast<double>(config.shape.layers));
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const auto& [name, shape] = parts[i];
      const auto& sources = hubNames[i / 2];
      auto ofSource = shape;
      ofSource[0] /= std::ssize(sources);
      std::vector<float> values;
      for (const auto& source : sources) {
        hub.take(
            fmt::format("{}.layer.{}.{}{}", stack, layer - 1, source, name.substr(name.find('.'))),
            ofSource, values);
      }
      addInForm(layerPrefix(layer) + name, std::move(values), shape,
                layer <= frozenLayers ? form : WeightForm::Exact, weights);
    }
  }
  return weights;
}

void checkEncoderWeights(const ArrayFile& weights, const TransformerShape& shape,
                         std::int64_t layers, WeightForm form) {
  const auto check = [&](const std::string& name, const Extents& extents, ElementType type) {
    const auto found = weights.arrays.find(name);
    if (found == weights.arrays.end() || found->second.shape != extents ||
        found->second.type != type) {
      throw InputError(messages::badModelPart, name);
    }
  };
  const auto checkInForm = [&](const std::string& name, const Extents& extents) {
    constexpr std::array kTypes{ElementType::F32, ElementType::F16, ElementType::I8};
    const auto type = kTypes[extents.size() == 1 ? 0 : static_cast<std::size_t>(form)];
    check(name, extents, type);
    if (type != ElementType::I8) return;
    check(name + kStepsSuffix, {extents[0]}, ElementType::F32);
    for (const auto [row, column, steps] : outliersOf(weights, name)) {
      if (row < 0 || row >= extents[0] || column < 0 || column >= extents[1] ||
          steps < -kLargestOutlier || steps > kLargestOutlier) {
        throw InputError(messages::badModelPart, name + kOutliersSuffix);
      }
    }
  };
  checkInForm("words", {shape.pieces, shape.width});
  check("positions", {shape.positions, shape.width}, ElementType::F32);
  for (const auto* name : {"norm.weight", "norm.bias"}) checkInForm(name, {shape.width});
  for (std::int64_t layer = 1; layer <= layers; ++layer) {
    for (const auto& part : layerParts(shape))
      checkInForm(layerPrefix(layer) + part.name, part.shape);
  }
}

std::span<const Outlier> outliersOf(const ArrayFile& weights, const std::string& matrix) {
  if (!weights.arrays.contains(matrix + kOutliersSuffix)) return {};
  const auto bytes = bytesOfArray(weights, matrix + kOutliersSuffix, ElementType::I32);
  return {reinterpret_cast<const Outlier*>(bytes.data()), bytes.size() / sizeof(Outlier)};
}

const float* floatsIn(const ArrayFile& weights, const std::string& name) {
  return reinterpret_cast<const float*>(bytesOfArray(weights, name, ElementType::F32).data());
}

void widenRow(const ArrayFile& weights, const std::string& name, std::int64_t row, float* result) {
  const auto& matrix = weights.arrays.at(name);
  const auto width = matrix.shape.back();
  if (matrix.type == ElementType::F32) {
    std::copy_n(floatsIn(weights, name) + row * width, width, result);
  } else if (matrix.type == ElementType::F16) {
    kernels::widenHalves(reinterpret_cast<const std::uint16_t*>(matrix.bytes.data()) + row * width,
                         result, width);
  } else {
    const auto* bytes = reinterpret_cast<const std::int8_t*>(matrix.bytes.data()) + row * width;
    const float step = floatsIn(weights, name + kStepsSuffix)[row];
    for (std::int64_t i = 0; i < width; ++i) result[i] = step * static_cast<float>(bytes[i]);
  }
}

}  // namespace attune
