#include "core/encoder/shape.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/encoder/messages.h"
#include "core/io/error.h"
#include "core/io/file.h"
#include "core/io/system.h"
#include "core/text/unicode.h"

namespace attune {

bool TransformerShape::isPossible() const {
  constexpr std::int64_t kFewestPositions = 16;  // room for a prefix and the special pieces
  const auto within = [](std::int64_t size, std::int64_t most) { return size > 0 && size <= most; };
  return within(pieces, 2'000'000) && within(positions, 100'000) && positions >= kFewestPositions &&
         within(width, 8192) && within(innerWidth, 32768) && within(heads, width) &&
         width % heads == 0 && within(layers, 128) && normFloor > 0 && normFloor < 1;
}

nlohmann::json toJson(const TransformerShape& shape) {
  return {{"pieces", shape.pieces},       {"positions", shape.positions},
          {"width", shape.width},         {"inner_width", shape.innerWidth},
          {"heads", shape.heads},         {"layers", shape.layers},
          {"norm_floor", shape.normFloor}};
}

TransformerShape transformerShapeOf(const nlohmann::json& stored) {
  return {stored.at("pieces"),      stored.at("positions"), stored.at("width"),
          stored.at("inner_width"), stored.at("heads"),     stored.at("layers"),
          stored.at("norm_floor")};
}

std::vector<LayerPart> layerParts(const TransformerShape& shape) {
  std::vector<LayerPart> parts;
  const auto add = [&](const std::string& name, const std::vector<std::int64_t>& ofWeight) {
    parts.push_back({name + ".weight", ofWeight});
    parts.push_back({name + ".bias", {ofWeight.front()}});
  };
  add("qkv", {3 * shape.width, shape.width});
  add("attended", {shape.width, shape.width});
  add("attended_norm", {shape.width});
  add("expand", {shape.innerWidth, shape.width});
  add("contract", {shape.width, shape.innerWidth});
  add("contract_norm", {shape.width});
  return parts;
}

std::string layerPrefix(std::int64_t layer) {
  return "layer" + std::to_string(layer) + '.';
}

std::string commandToConvert(const std::string& name) {
  return "python -c \"import sys, transformers as t; "
         "[c.from_pretrained(sys.argv[1]).save_pretrained('converted') for c in (t.AutoModel, "
         "t.AutoTokenizer)]\" " +
         shellQuoted(name);
}

nlohmann::json readJsonObject(const std::filesystem::path& file) {
  constexpr std::uint64_t kLargestFile = 64U << 20U;
  constexpr int kDeepestValue = 32;
  const auto shallow = [&](int depth, nlohmann::json::parse_event_t, const nlohmann::json&) {
    if (depth > kDeepestValue) throw InputError(messages::encoderFileDamaged, file, "JSON");
    return true;
  };
  auto object = nlohmann::json::parse(readSmallFile(file, kLargestFile), shallow, false);
  if (!object.is_object()) throw InputError(messages::encoderFileDamaged, file, "JSON");
  return object;
}

TransformerConfig readTransformerConfig(const std::filesystem::path& file,
                                        const std::string& shownAs) {
  const auto json = readJsonObject(file);
  const auto choice = [&](const char* key, std::vector<std::string> known, bool required) {
    if (!json.contains(key) && !required) return std::ptrdiff_t{0};
    if (!json.contains(key)) throw InputError(messages::encoderFileDamaged, file, key);
    const auto value = json[key].is_string() ? json[key].get<std::string>() : json[key].dump();
    const auto found = std::ranges::find(known, value);
    if (found == known.end())
      throw InputError(messages::encoderKindUnknown, shownAs, key, excerpt(value));
    return found - known.begin();
  };
  const auto size = [&](const char* key) {
    if (!json.contains(key) || !json[key].is_number_unsigned() || json[key] > INT32_MAX) {
      throw InputError(messages::encoderFileDamaged, file, key);
    }
    return json[key].get<std::int64_t>();
  };

  TransformerConfig config{static_cast<TransformerFamily>(
      choice("model_type", {"bert", "distilbert", "xlm-roberta", "roberta"}, true))};
  const bool distilled = config.family == TransformerFamily::DistilBert;
  choice(distilled ? "activation" : "hidden_act", {"gelu"}, false);
  choice("position_embedding_type", {"absolute"}, false);
  choice("is_decoder", {"false"}, false);
  if (config.family >= TransformerFamily::XlmRoberta) config.firstPosition = 2;
  config.shape = {.pieces = size("vocab_size"),
                  .positions = size("max_position_embeddings") - config.firstPosition,
                  .width = size(distilled ? "dim" : "hidden_size"),
                  .innerWidth = size(distilled ? "hidden_dim" : "intermediate_size"),
                  .heads = size(distilled ? "n_heads" : "num_attention_heads"),
                  .layers = size(distilled ? "n_layers" : "num_hidden_layers")};
  if (const auto floor = json.find("layer_norm_eps"); floor != json.end() && floor->is_number()) {
    config.shape.normFloor = *floor;
  }
  if (!config.shape.isPossible()) {
    throw InputError(messages::encoderFileDamaged, file, Message(phrase("Encoders", "a size")));
  }
  return config;
}

}  // namespace attune
