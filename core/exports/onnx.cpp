#include "core/exports/onnx.h"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/encoder/encoder_states.h"
#include "core/exports/messages.h"
#include "core/io/file.h"
#include "core/output/output_file.h"
#include "core/predict/trained_model.h"

namespace attune {
namespace {

using nlohmann::json;

json hubConfigOf(const Predictor& probe) {
  const auto& encoder = probe.parts().encoder->encoder();
  const auto& shape = encoder.shape();
  json config{{"model_type", "bert"},  // every family that Attune reads has this one's layers
              {"architectures", json::array({"BertForSequenceClassification"})},
              {"problem_type", probe.target().isMultiLabel() ? "multi_label_classification"
                                                             : "single_label_classification"},
              {"vocab_size", shape.pieces},
              {"max_position_embeddings", shape.positions},
              {"hidden_size", shape.width},
              {"intermediate_size", shape.innerWidth},
              {"num_attention_heads", shape.heads},
              {"num_hidden_layers", encoder.frozenLayers()},
              {"thresholds", probe.thresholds()}};
  for (std::size_t id = 0; const auto& name : probe.classes()) {
    config["label2id"][name] = id;
    config["id2label"][std::to_string(id++)] = name;
  }
  return config;
}

std::vector<Message> remarksOnExport(const Predictor& model) {
  const auto percent = [](double share) { return fmt::format("{:.1f}%", 100 * share); };
  std::vector remarks{Message(model.hasNetwork() ? messages::onnxIsPart : messages::onnxIsWhole)};
  if (const auto& card = model.card(); card && (card->probeScore || !model.hasNetwork())) {
    remarks.emplace_back(card->tested ? messages::onnxTested : messages::onnxValidated,
                         Message(titleOf(card->measure)), card->scoredRows,
                         percent(card->probeScore.value_or(card->score)), percent(card->score));
  } else {
    remarks.emplace_back(messages::onnxUnscored);
  }
  if (model.reviewPolicy() != nullptr || model.blend().refusesUnfamiliar)
    remarks.emplace_back(messages::onnxLacksPolicy);
  return remarks;
}

}  // namespace

std::vector<Message> exportOnnx(const Predictor& model, const std::filesystem::path& folder) {
  const auto probe = model.probeAlone();
  const auto& reading = probe->parts().tokenizer.options();
  if (reading.dropStopWords || !reading.stopWords.empty())
    throw InputError(messages::onnxHasNoStopWords);
  const auto tokenizer = hubTokenizerOf(probe->parts());
  // With this class, transformers takes tokenizer.json as it is.
  const json ofTokenizer{{"tokenizer_class", "PreTrainedTokenizerFast"},
                         {"model_max_length", tokenizer["truncation"]["max_length"]},
                         {"pad_token", tokenizer["padding"]["pad_token"]},
                         {"model_input_names", json::array({"input_ids", "attention_mask"})}};
  const auto written = [](const json& value, int indent) {
    return value.dump(indent, ' ', false, json::error_handler_t::replace) + '\n';
  };
  const std::map<std::string, std::string> files{{"model.onnx", onnxGraphOf(probe->parts())},
                                                 {"tokenizer.json", written(tokenizer, -1)},
                                                 {"tokenizer_config.json", written(ofTokenizer, 2)},
                                                 {"config.json", written(hubConfigOf(*probe), 2)}};
  if (files.at("model.onnx").size() > INT32_MAX) throw InputError(messages::onnxTooLarge);
  // An encoder's own folder has files of these names, and so has another tool's export.
  if (exists(folder / "config.json")
          ? readSmallFile(folder / "config.json", 1U << 24U).find("\"thresholds\"") ==
                std::string::npos
          : exists(folder / "model.onnx"))
    throw InputError(messages::onnxWouldReplace, folder);
  for (const auto& [name, bytes] : files) checkOutput(folder / name);
  makeFolders(folder);
  for (auto file = files.rbegin(); file != files.rend(); ++file)  // config.json comes last
    writeOutput(folder / file->first, file->second);
  return remarksOnExport(model);
}

}  // namespace attune
