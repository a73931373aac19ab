#include "tests/support/tiny_encoder.h"

#include <fmt/format.h>

#include <deque>
#include <fstream>

#include "core/io/safetensors.h"
#include "core/nn/random.h"

namespace attune::test {
namespace {

constexpr std::int64_t kPieces = 100;
constexpr int kLayers = 4;

std::string tinyVocabulary() {
  std::string lines =
      "[PAD]\n[UNK]\n[CLS]\n[SEP]\n[MASK]\ngood\ngreat\nbad\nawful\n##ness\ncafe\n"
      "好\n差\n!\n'\n";
  for (char letter = 'a'; letter <= 'z'; ++letter) lines += fmt::format("{0}\n##{0}\n", letter);
  return lines;
}

class TinyWeights {
 public:
  explicit TinyWeights(const TinyEncoderOptions& options)
      : options_(options), random_(options.seed) {}

  // `skipped` rows of zeros come first.
  void add(const std::string& name, std::vector<std::int64_t> shape, float spread, float mean = 0,
           std::int64_t skipped = 0) {
    const auto width = shape.size() > 1 ? shape[1] : 1;
    auto& values = values_.emplace_back(skipped * width);
    for (std::int64_t i = 0; spread > 0 && i < shape[0] * width; ++i)
      values.push_back(mean + spread * (2 * random_.uniform() - 1));
    shape[0] += skipped;
    values.resize(shape[0] * width);
    file.arrays[options_.prefix + name] = arrayOver(values, shape);
  }

  void addDense(const std::string& name, std::int64_t outputs, std::int64_t inputs) {
    add(name + ".weight", {outputs, inputs}, 0.2F);
    add(name + ".bias", {outputs}, 0.1F);
  }

  void addNorm(const std::string& name) {
    add(name + (options_.oldNames ? ".gamma" : ".weight"), {kTinyEncoderWidth}, 0.2F, 1);
    add(name + (options_.oldNames ? ".beta" : ".bias"), {kTinyEncoderWidth}, 0.1F);
  }

  ArrayFile file{.metadata = {{"format", "pt"}}};

 private:
  const TinyEncoderOptions& options_;
  Random random_;
  std::deque<std::vector<float>> values_;
};

}  // namespace

std::filesystem::path writeTinyEncoder(const std::filesystem::path& folder,
                                       const TinyEncoderOptions& options) {
  constexpr std::int64_t kWidth = kTinyEncoderWidth;
  const bool distilled = options.family == "distilbert";
  const int skipped = options.family == "xlm-roberta" ? 2 : 0;
  const auto either = [&](const char* usual, const char* ofDistilled) {
    return std::string(distilled ? ofDistilled : usual);
  };
  TinyWeights weights(options);
  weights.add("embeddings.word_embeddings.weight", {kPieces, kWidth}, 1);
  weights.add("embeddings.position_embeddings.weight", {kTinyEncoderPositions, kWidth}, 0.2F, 0,
              skipped);
  if (!distilled) weights.add("embeddings.token_type_embeddings.weight", {2, kWidth}, 0);
  weights.addNorm("embeddings.LayerNorm");
  for (int layer = 0; layer < kLayers; ++layer) {
    const auto name = fmt::format("{}.layer.{}.", either("encoder", "transformer"), layer);
    for (const auto& part : {either("self.query", "q_lin"), either("self.key", "k_lin"),
                             either("self.value", "v_lin"), either("output.dense", "out_lin")}) {
      weights.addDense(fmt::format("{}attention.{}", name, part), kWidth, kWidth);
    }
    weights.addNorm(name + either("attention.output.LayerNorm", "sa_layer_norm"));
    weights.addDense(name + either("intermediate.dense", "ffn.lin1"), options.innerWidth, kWidth);
    weights.addDense(name + either("output.dense", "ffn.lin2"), kWidth, options.innerWidth);
    weights.addNorm(name + either("output.LayerNorm", "output_layer_norm"));
  }
  std::filesystem::create_directories(folder);
  writeSafetensors(folder / "model.safetensors", weights.file);
  std::ofstream(folder / "vocab.txt") << tinyVocabulary();
  std::ofstream(folder / "config.json") << fmt::format(
      R"({{"model_type": "{}", "vocab_size": {}, "max_position_embeddings": {}, "{}": {}, )"
      R"("{}": {}, "{}": 4, "{}": {}}})",
      options.family, kPieces, kTinyEncoderPositions + skipped, either("hidden_size", "dim"),
      kWidth, either("intermediate_size", "hidden_dim"), options.innerWidth,
      either("num_attention_heads", "n_heads"), either("num_hidden_layers", "n_layers"), kLayers);
  return folder;
}

Environment ownCaches(const TempFolder& folder) {
  return Environment{{"XDG_CACHE_HOME", folder / "cache"},
                     {"HF_HUB_CACHE", folder / "hub"},
                     {"HF_HUB_OFFLINE", ""},
                     {"HF_ENDPOINT", "nowhere://"},
                     {"no_proxy", "*"}};
}

}  // namespace attune::test
