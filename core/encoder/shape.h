#pragma once

#include <cstdint>
#include <filesystem>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

namespace attune {

// The sizes of a BERT-like network.
struct TransformerShape {
  std::int64_t pieces = 0;     // rows of the embedding table
  std::int64_t positions = 0;  // the most pieces of a text
  std::int64_t width = 0;
  std::int64_t innerWidth = 0;  // of the feed-forward part
  std::int64_t heads = 0;
  std::int64_t layers = 0;
  double normFloor = 1e-12;  // added to LayerNorm's variance

  bool isPossible() const;
  std::int64_t weightsOfLayer() const { return width * (4 * width + 2 * innerWidth); }
};

nlohmann::json toJson(const TransformerShape& shape);
TransformerShape transformerShapeOf(const nlohmann::json& stored);

// One array of a layer, by Attune's own name. A matrix is [outputs, inputs].
struct LayerPart {
  std::string name;
  std::vector<std::int64_t> shape;
};

// A weight and a bias for each of: qkv, attended, attended_norm, expand, contract, contract_norm.
std::vector<LayerPart> layerParts(const TransformerShape& shape);
std::string layerPrefix(std::int64_t layer);  // layers count from 1

enum class TransformerFamily { Bert, DistilBert, XlmRoberta, Roberta };

struct TransformerConfig {
  TransformerFamily family = TransformerFamily::Bert;
  TransformerShape shape;
  std::int64_t firstPosition = 0;  // the row of the position table that a text starts at
};

// Reads a config.json. Throws InputError for any other network, and names it.
TransformerConfig readTransformerConfig(const std::filesystem::path& file,
                                        const std::string& shownAs);

// The shell command that saves an encoder as Attune reads it, in the folder `converted`.
std::string commandToConvert(const std::string& name);

// A JSON object from one of an encoder's files. Throws InputError.
nlohmann::json readJsonObject(const std::filesystem::path& file);

}  // namespace attune
