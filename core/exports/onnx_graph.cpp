// The field numbers are those of onnx.proto, and the operators those of its set 17.

#include <cmath>
#include <numbers>

#include "core/encoder/encoder_states.h"
#include "core/encoder/protobuf_fields.h"
#include "core/exports/onnx.h"
#include "core/io/system.h"
#include "core/models/probe.h"
#include "core/predict/trained_model.h"

namespace attune {
namespace {

using Integers = std::vector<std::int64_t>;
using Value = std::string;  // the name of a tensor in the graph

std::int64_t onnxTypeOf(ElementType type) {
  return type == ElementType::F32   ? 1
         : type == ElementType::I8  ? 3
         : type == ElementType::I64 ? 7
                                    : 10;
}

std::string attribute(const char* name, std::int64_t value) {
  return sizedField(5, sizedField(1, name) + integerField(3, value) + integerField(20, 2));
}

class OnnxGraph {
 public:
  Value node(const char* kind, const std::vector<Value>& inputs, const std::string& attributes = {},
             Value output = {}) {
    if (output.empty()) output = kind + std::to_string(++count_);
    std::string node;
    for (const auto& input : inputs) node += sizedField(1, input);
    bytes_ += sizedField(1, node + sizedField(2, output) + sizedField(4, kind) + attributes);
    return output;
  }

  Value constant(const StoredArray& array) {
    auto name = "constant" + std::to_string(++count_);
    std::string tensor = integerField(2, onnxTypeOf(array.type)) + sizedField(8, name);
    for (const auto extent : array.shape) tensor += integerField(1, extent);
    tensor +=
        sizedField(9, {reinterpret_cast<const char*>(array.bytes.data()), array.bytes.size()});
    bytes_ += sizedField(5, tensor);
    return name;
  }
  Value integers(const Integers& values) { return constant(arrayOver(values)); }
  Value number(double value) {
    const auto single = static_cast<float>(value);
    return constant({ElementType::F32, {}, std::as_bytes(std::span(&single, 1))});
  }

  Value floats(const Value& x) { return node("Cast", {x}, attribute("to", 1)); }
  Value transposed(const Value& x, const Integers& order) {
    auto list = sizedField(1, "perm") + integerField(20, 7);
    for (const auto axis : order) list += integerField(8, axis);
    return node("Transpose", {x}, sizedField(5, list));
  }

  // An input [batch_size, sequence_length] of integers, or with `width` an output of floats.
  Value declare(const char* name, std::int64_t width = 0) {
    const auto shape =
        sizedField(1, sizedField(2, "batch_size")) +
        sizedField(1, width > 0 ? integerField(1, width) : sizedField(2, "sequence_length"));
    const auto type = integerField(1, width > 0 ? 1 : 7) + sizedField(2, shape);
    bytes_ +=
        sizedField(width > 0 ? 12 : 11, sizedField(1, name) + sizedField(2, sizedField(1, type)));
    return name;
  }

  std::string file() const {
    return integerField(1, 8) + sizedField(2, "Attune") + sizedField(3, programVersion()) +
           sizedField(8, integerField(2, 17)) + sizedField(7, sizedField(2, "probe") + bytes_);
  }

 private:
  std::string bytes_;
  int count_ = 0;
};

// The same as PlainLayer. Matrices stay as small as in the model file, and a runtime widens them
// once, as it loads the graph. So an answer does not depend on its batch.
class OnnxEncoder : public OnnxGraph {
 public:
  explicit OnnxEncoder(const FrozenEncoder& encoder)
      : weights_(encoder.weights()), shape_(encoder.shape()) {}

  // [B, T] to [B, T, width]
  Value embed(const Value& ids) {
    auto words = floats(node("Gather", {stored("words"), ids}));
    if (isInt8("words")) words = node("Mul", {words, node("Gather", {stepsOf("words"), ids})});
    const auto length = node("Shape", {ids}, attribute("start", 1));
    const auto positions = node("Slice", {stored("positions"), integers({0}), length});
    return normalised("norm", words, positions);
  }

  // `padding` [B, 1, 1, T] is 0 for a piece, and far below that for the rest.
  Value layer(const std::string& prefix, const Value& x, const Value& padding) {
    const auto depth = shape_.width / shape_.heads;
    const auto qkv = dense(prefix + "qkv", x);
    const auto part = [&](std::int64_t index, const Integers& order) {
      const auto first = index * shape_.width;
      const auto own =
          node("Slice", {qkv, integers({first}), integers({first + shape_.width}), integers({2})});
      return transposed(node("Reshape", {own, integers({0, 0, shape_.heads, depth})}), order);
    };
    const auto scores = node("Div", {node("MatMul", {part(0, {0, 2, 1, 3}), part(1, {0, 2, 3, 1})}),
                                     number(std::sqrt(depth))});
    const auto heads =
        node("MatMul", {node("Softmax", {node("Add", {scores, padding})}), part(2, {0, 2, 1, 3})});
    const auto mixed =
        node("Reshape", {transposed(heads, {0, 2, 1, 3}), integers({0, 0, shape_.width})});
    const auto attended =
        normalised(prefix + "attended_norm", dense(prefix + "attended", mixed), x);
    const auto wide = dense(prefix + "expand", attended);
    const auto erf = node("Erf", {node("Div", {wide, number(std::numbers::sqrt2)})});
    const auto gelu =
        node("Mul", {node("Mul", {wide, node("Add", {erf, number(1)})}), number(0.5)});
    return normalised(prefix + "contract_norm", dense(prefix + "contract", gelu), attended);
  }

 private:
  Value stored(const std::string& name) { return constant(weights_.arrays.at(name)); }
  bool isInt8(const std::string& name) const {
    return weights_.arrays.contains(name + kStepsSuffix);
  }

  Value stepsOf(const std::string& name) {
    auto steps = weights_.arrays.at(name + kStepsSuffix);
    steps.shape.push_back(1);
    return constant(steps);
  }

  Value dense(const std::string& prefix, const Value& x) {
    const auto name = prefix + ".weight";
    auto matrix = floats(stored(name));
    Integers places;
    std::vector<float> large;
    for (const auto [row, column, steps] : outliersOf(weights_, name)) {
      places.insert(places.end(), {row, column});
      large.push_back(static_cast<float>(steps));
    }
    if (!large.empty())
      matrix = node("ScatterND", {matrix, constant(arrayOver(places, {std::ssize(large), 2})),
                                  constant(arrayOver(large))});
    if (isInt8(name)) matrix = node("Mul", {matrix, stepsOf(name)});
    return node("Add", {node("MatMul", {x, transposed(matrix, {1, 0})}), stored(prefix + ".bias")});
  }

  Value normalised(const std::string& name, const Value& x, const Value& added) {
    const auto floor =
        sizedField(1, "epsilon") + floatField(2, static_cast<float>(shape_.normFloor));
    return node("LayerNormalization",
                {node("Add", {x, added}), stored(name + ".weight"), stored(name + ".bias")},
                sizedField(5, floor + integerField(20, 1)));
  }

  const ArrayFile& weights_;
  const TransformerShape& shape_;
};

}  // namespace

std::string onnxGraphOf(const TrainedModel& model) {
  OnnxEncoder graph(model.encoder->encoder());
  auto states = graph.embed(graph.declare("input_ids"));
  const auto mask =
      graph.node("Unsqueeze", {graph.floats(graph.declare("attention_mask")), graph.integers({1})});
  const auto below =
      graph.node("Mul", {graph.node("Sub", {mask, graph.number(1)}), graph.number(1e9)});
  const auto padding = graph.node("Unsqueeze", {below, graph.integers({1})});
  const auto shares =
      graph.node("Div", {mask, graph.node("ReduceSum", {mask, graph.integers({2})})});  // [B, 1, T]

  std::vector<Value> means;
  for (std::int64_t reached = 0; const auto kept : model.encoder->keptLayers()) {
    while (reached < kept) states = graph.layer(layerPrefix(++reached), states, padding);
    means.push_back(graph.node("Flatten", {graph.node("MatMul", {shares, states})}));
  }

  auto [weights, biases] = *model.probe;
  const auto& blend = model.blend;
  for (float& weight : weights) weight *= static_cast<float>(blend.probe);
  for (std::size_t i = 0; i < biases.size(); ++i)
    biases[i] = static_cast<float>(blend.probe * biases[i] +
                                   (blend.offsets.empty() ? 0 : blend.offsets[i]));
  const auto classes = std::ssize(biases);
  graph.node("Gemm",
             {graph.node("Concat", means, attribute("axis", 1)),
              graph.constant(arrayOver(weights, {classes, model.encoder->keptWidth()})),
              graph.constant(arrayOver(biases))},
             attribute("transB", 1), graph.declare("logits", classes));
  return graph.file();
}

}  // namespace attune
