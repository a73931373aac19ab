#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/error.h"
#include "core/models/catalog.h"
#include "core/models/messages.h"

namespace attune {
namespace {

// A paper's settings, with everything that the paper does not have turned off.
Settings asPublished(const Settings& paper) {
  Settings settings{{"blend", false},          {"average", 0},           {"bigrams", 0},
                    {"word_dropout", 0},       {"embedding_dropout", 0}, {"dropout", 0},
                    {"clip_norm", 0},          {"patience", 0},          {"epsilon_ramp", 0},
                    {"epsilon_scale", "text"}, {"tokenizer", "words"},   {"long_texts", "start"}};
  settings.overlay(paper);
  return settings;
}

Settings avbcPaper(double lambda, int epochs, int tokens) {
  return asPublished({{"model", "avbc"},
                      {"perturbation", "none"},
                      {"topic_head", false},
                      {"pooling", "sum"},
                      {"optimizer", "rmsprop"},
                      {"lambda", lambda},
                      {"epochs", epochs},
                      {"max_tokens", tokens},
                      {"pool", true},
                      {"lr.inference", 0.001},
                      {"lr.generator", 0.001},
                      {"lr.critic", 0.01},
                      {"lr.classifier", 0.0001},
                      {"lr.embedding", 0.0001}});
}

Settings avbcRival(const char* model, double rate) {
  return asPublished({{"model", model},
                      {"optimizer", "rmsprop"},
                      {"epochs", 50},
                      {"max_tokens", 40},
                      {"pool", true},
                      {"lr.classifier", rate},
                      {"lr.embedding", rate}});
}

Settings dbpediaPaper(const Settings& stage) {
  auto settings = asPublished({{"embedding_dim", 256},
                               {"hidden_dim", 512},
                               {"batch_size", 256},
                               {"lr.classifier", 0.001},
                               {"lr.embedding", 0.001},
                               {"rate_decay", 0.9999},
                               {"clip_norm", 1},
                               {"embedding_dropout", 0.5},
                               {"max_tokens", 100},
                               {"drop_stop_words", true}});
  settings.overlay(stage);
  return settings;
}

}  // namespace

std::span<const Preset> presets() {
  static const std::vector<Preset> all{
      {"avbc-product", phrase("Presets", "AVBC as Yin and Zhang ran it on product reviews"),
       avbcPaper(1, 50, 40)},
      {"avbc-nlpcc2013", phrase("Presets", "AVBC as Yin and Zhang ran it on NLPCC 2013"),
       avbcPaper(0.15, 50, 20)},
      {"avbc-nlpcc2014", phrase("Presets", "AVBC as Yin and Zhang ran it on NLPCC 2014"),
       avbcPaper(0.1, 100, 20)},
      {"textcnn-product", phrase("Presets", "AVBC's rival TextCNN, as run on product reviews"),
       avbcRival("textcnn", 0.01)},
      {"bilstm-product", phrase("Presets", "AVBC's rival BiLSTM, as run on product reviews"),
       avbcRival("bilstm", 0.0001)},
      {"bilstm-mp-product",
       phrase("Presets", "AVBC's rival with max pooling, as run on product reviews"),
       avbcRival("bilstm-mp", 0.0001)},
      {"bilstm-sa-product",
       phrase("Presets", "AVBC's rival with self-attention, as run on product reviews"),
       avbcRival("bilstm-sa", 0.0001)},
      {"adv-attention-dbpedia",
       phrase("Presets",
              "The adversarial attention BiLSTM as Li, Zhang and Pan ran it on DBpedia. They start "
              "it from pretrain-dbpedia"),
       dbpediaPaper({{"model", "adv-attention-bilstm"}, {"epochs", 10}, {"epsilon", 5}})},
      {"pretrain-dbpedia",
       phrase("Presets", "Li, Zhang and Pan's language model: about 100,000 steps on 56,000 rows"),
       dbpediaPaper({{"model", kLanguageModel}, {"epochs", 500}})},
      {"fine-tune",
       phrase("Presets",
              "The usual fine-tuning of a whole encoder, with a linear layer on its first piece"),
       {{"model", "first-piece"},
        {"encoder", "auto"},
        {"fine_tune", true},
        {"blend", false},
        {"perturbation", "none"},
        {"lr.classifier", 3e-5},
        {"dropout", 0.1},
        {"batch_size", 32}}},
      {"adv-stacked-imdb",
       phrase("Presets", "The IMDB recipe: frozen word vectors, from a file or else by skip-gram"),
       asPublished({{"model", "adv-stacked-bilstm"},
                    {"skip_gram", true},
                    {"epochs", 10},
                    {"epsilon", 5},
                    {"dropout", 0.5},
                    {"lr.classifier", 0.001},
                    {"lr.embedding", 0}})},
  };
  return all;
}

const Preset& preset(std::string_view name) {
  std::vector<std::string> names;
  for (const auto& candidate : presets()) {
    if (candidate.name == name) return candidate;
    names.push_back(candidate.name);
  }
  throw InputError(messages::unknownPreset, name, fmt::format("{}", fmt::join(names, ", ")));
}

}  // namespace attune
