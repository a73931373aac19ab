#include <nlohmann/json.hpp>

#include "core/io/error.h"
#include "core/nn/compute.h"
#include "core/nn/stored_tensors.h"
#include "core/predict/fixed_network.h"
#include "core/predict/messages.h"
#include "core/predict/trained_model.h"
#include "core/settings/upgrade.h"

namespace attune {
namespace {

using nlohmann::json;

constexpr const char* kFormat = "attune-model";

// Shares the values, which must outlive the tensor.
template <typename Value>
Tensor viewOf(const std::vector<Value>& values, at::IntArrayRef shape) {
  const auto options = at::dtype<Value>();
  return values.empty() ? at::empty(shape, options)
                        : at::from_blob(const_cast<Value*>(values.data()), shape, options);
}

template <typename Value>
std::vector<Value> valuesOf(const NamedTensors& tensors, const std::string& name,
                            at::IntArrayRef shape) {
  const auto& tensor = storedTensor(tensors, name, shape, c10::CppTypeToScalarType<Value>::value);
  const auto* values = tensor.template data_ptr<Value>();
  return {values, values + tensor.numel()};
}

std::int64_t rowsOf(const NamedTensors& tensors, const std::string& name) {
  const auto found = tensors.find(name);
  return found == tensors.end() || found->second.dim() == 0 ? 0 : found->second.size(0);
}

std::string dump(const json& value) {
  return value.dump(-1, ' ', false, json::error_handler_t::replace);
}

// Parses one entry of the metadata and hands it to `use`; any fault names the entry.
template <typename Use>
void readEntry(const ArrayFile& file, const std::string& key, const Use& use) {
  constexpr int kDeepest = 8;
  const auto shallow = [&](int depth, json::parse_event_t, const json&) {
    if (depth > kDeepest) throw InputError(messages::badModelPart, key);
    return true;
  };
  const auto found = file.metadata.find(key);
  try {
    if (found == file.metadata.end() || !use(json::parse(found->second, shallow))) {
      throw InputError(messages::badModelPart, key);
    }
  } catch (const json::exception&) {
    throw InputError(messages::badModelPart, key);
  }
}

void addLinear(const LinearModel& linear, double scale, ArrayFile& file) {
  const auto grams = std::ssize(linear.grams);
  const auto svms = std::ssize(linear.biases);
  file.metadata["linear"] =
      dump({{"variant", nameOf(linear.variant)}, {"pieces", linear.pieces}, {"scale", scale}});
  addTensors({{"grams", viewOf(linear.grams, {grams})},
              {"rarity", viewOf(linear.rarity, {std::ssize(linear.rarity)})},
              {"weights", viewOf(linear.weights, {grams, svms})},
              {"biases", viewOf(linear.biases, {svms})}},
             "linear/", file);
  if (linear.variant == LinearModel::Variant::Both) {
    addTensors({{"presence", viewOf(linear.presence, {grams, svms})}}, "linear/", file);
  }
}

void readLinear(const ArrayFile& file, TrainedModel& model) {
  using Variant = LinearModel::Variant;
  LinearModel linear;
  readEntry(file, "linear", [&](const json& entry) {
    model.linearScale = entry.at("scale");
    const std::string name = entry.at("variant");
    linear.pieces = entry.value("pieces", false);
    for (const auto variant : {Variant::TfIdf, Variant::NaiveBayes, Variant::Both}) {
      if (name == nameOf(variant)) linear.variant = variant;
    }
    return name == nameOf(linear.variant);
  });
  const auto tensors = tensorsIn(file, "linear/");
  const auto grams = rowsOf(tensors, "grams");
  const auto svms = model.classes.size() == 2 ? 1 : std::ssize(model.classes);
  linear.grams = valuesOf<std::int64_t>(tensors, "grams", {grams});
  linear.rarity =
      valuesOf<float>(tensors, "rarity", {linear.variant == Variant::NaiveBayes ? 0 : grams});
  linear.weights = valuesOf<float>(tensors, "weights", {grams, svms});
  if (linear.variant == Variant::Both) {
    linear.presence = valuesOf<float>(tensors, "presence", {grams, svms});
  }
  linear.biases = valuesOf<float>(tensors, "biases", {svms});
  if (!std::ranges::is_sorted(linear.grams)) throw InputError(messages::badModelPart, "linear");
  model.linear = std::make_shared<LinearModel>(std::move(linear));
}

void readDescription(const ArrayFile& file, TrainedModel& model) {
  readEntry(file, "settings", [&](const json& entry) {
    for (const auto& [key, value] : entry.items()) {
      model.settings.set(key, value.is_string() ? value.get<std::string>() : value.dump());
    }
    return entry.is_object();
  });
  readEntry(file, "classes", [&](const json& entry) {
    entry.get_to(model.classes);
    return model.classes.size() >= 2;
  });
  readEntry(file, "reading", [&](const json& entry) {
    entry.at("class_map").get_to(model.readOptions.classMap);
    entry.at("text_columns").get_to(model.readOptions.textColumns);
    entry.at("label_column").get_to(model.readOptions.labelColumn);
    return true;
  });
  readEntry(file, "tokenizer", [&](const json& entry) {
    model.tokenizer = Tokenizer(tokenizerOptionsFromJson(entry.dump()));
    return true;
  });
  readEntry(file, "blend", [&](const json& entry) {
    model.blend = {entry.at("network"), entry.at("linear")};
    return true;
  });
  readEntry(file, "vocabulary", [&](const json& entry) {
    const auto tensors = tensorsIn(file, "vocabulary/");
    model.vocabulary = std::make_shared<Vocabulary>(
        entry.at("words").get<std::vector<std::string>>(),
        valuesOf<std::int64_t>(tensors, "bigrams", {rowsOf(tensors, "bigrams"), 2}),
        entry.at("frozen_words").get<std::vector<std::string>>());
    return !model.vocabulary->words().empty();
  });
}

std::int64_t versionOf(const std::filesystem::path& path, const ArrayFile& file) {
  const auto format = file.metadata.find("format");
  const auto version = file.metadata.find("format_version");
  if (format == file.metadata.end() || format->second != kFormat ||
      version == file.metadata.end()) {
    throw InputError(messages::notAnAttuneModel, path);
  }
  for (std::int64_t known = 1; known <= kStoredSettingsVersion; ++known) {
    if (version->second == std::to_string(known)) return known;
  }
  throw InputError(messages::modelTooNew, path, version->second, kStoredSettingsVersion);
}

}  // namespace

void writeModelFile(const std::filesystem::path& file, const TrainedModel& model) {
  json settings;
  for (const auto& entry : model.settings.given()) {
    std::visit([&](const auto& value) { settings[entry.first] = value; }, entry.second);
  }
  const auto& vocabulary = *model.vocabulary;
  ArrayFile contents;
  contents.metadata = {
      {"format", kFormat},
      {"format_version", std::to_string(kStoredSettingsVersion)},
      {"settings", dump(settings)},
      {"classes", dump(model.classes)},
      {"reading", dump({{"class_map", model.readOptions.classMap},
                        {"text_columns", model.readOptions.textColumns},
                        {"label_column", model.readOptions.labelColumn}})},
      {"tokenizer", toJson(model.tokenizer.options())},
      {"blend", dump({{"network", model.blend.network}, {"linear", model.blend.linear}})},
      {"vocabulary",
       dump({{"words", vocabulary.words()}, {"frozen_words", vocabulary.frozenWords()}})}};
  addTensors({{"bigrams", viewOf(vocabulary.bigrams(), {std::ssize(vocabulary.bigrams()) / 2, 2})}},
             "vocabulary/", contents);
  if (model.network) addTensors(model.network->weights(), "network/", contents);
  if (model.linear) addLinear(*model.linear, model.linearScale, contents);
  writeSafetensors(file, contents);
}

TrainedModel readModelFile(const std::filesystem::path& file, std::string_view device) {
  const auto resolvedDevice = resolveDevice(device);
  const auto contents = readSafetensors(file);
  const auto version = versionOf(file, contents);
  TrainedModel model;
  try {
    for (const auto& [name, tensor] : tensorsIn(contents, "")) {
      if (!tensor.sum(at::kDouble).isfinite().item<bool>()) {
        throw InputError(messages::badModelPart, name);
      }
    }
    readDescription(contents, model);
    upgradeStored(model.settings, version);
    const bool hasNetwork = modelEntry(model.settings).create != nullptr;
    if (!hasNetwork || contents.metadata.contains("linear")) readLinear(contents, model);
    if (hasNetwork) {
      model.network =
          std::make_shared<FixedNetwork>(tensorsIn(contents, "network/"), model.settings,
                                         model.classes.size(), *model.vocabulary, resolvedDevice);
    }
  } catch (const InputError& error) {
    throw InputError(messages::modelDamaged, file, error.message());
  }
  return model;
}

}  // namespace attune
