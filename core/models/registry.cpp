#include "core/models/registry.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/io/error.h"

#include "core/models/linear.h"
#include "core/models/messages.h"
#include "core/models/probe.h"

namespace attune {
namespace {

std::vector<ModelEntry> declaredEntries() {
  std::vector all{avbcEntry(), adversarialAttentionBiLstmEntry(), adversarialStackedBiLstmEntry(),
                  attentionBiLstmEntry(), attentionLstmEntry()};
  std::ranges::move(pooledEntries(), std::back_inserter(all));
  all.insert(all.end(), {probeEntry(), linearEntry(), languageModelEntry()});
  return all;
}

// Beside those that shape the split and the tokens.
constexpr std::array kEveryModelsSettings{"model", "class_weights", "score", "precision_goal",
                                          "threads"};

constexpr std::array kEveryNetworksSettings{
    "seed",          "epochs",     "patience",          "until_stopped",   "control",
    "batch_size",    "optimizer",  "rate_decay",        "schedule",        "clip_norm",
    "average",       "balance",    "balance_except",    "lr.classifier",   "lr.embedding",
    "embedding_dim", "dropout",    "embedding_dropout", "word_dropout",    "skip_gram",
    "max_tokens",    "long_texts", "max_vocabulary",    "rest_unlabelled", "unlabelled_rows",
    "device",        "precision"};

constexpr std::array kEncoderSettings{"encoder_layers", "tuned_layers", "tuned_share",
                                      "lr.encoder",     "fine_tune",    "projection"};
constexpr std::array kWordVectorSettings{"lr.embedding", "bigrams", "word_dropout", "skip_gram"};

void addSharedParts(ModelEntry& entry) {
  auto& info = entry.info;
  if (entry.hasNetwork()) entry.objective->describe(info);
  std::set<std::string> keys(info.settings.begin(), info.settings.end());
  keys.insert(kEveryModelsSettings.begin(), kEveryModelsSettings.end());
  if (entry.hasNetwork()) {
    keys.insert(kEveryNetworksSettings.begin(), kEveryNetworksSettings.end());
  }
  if (keys.contains("encoder") && entry.hasNetwork())
    keys.insert(kEncoderSettings.begin(), kEncoderSettings.end());
  info.settings.clear();
  for (const auto& spec : settingsTable()) {
    if (keys.contains(spec.key) || spec.shapes != Shapes::Nothing)
      info.settings.push_back(spec.key);
  }
}

const std::vector<ModelEntry>& entries() {
  static const auto all = [] {
    auto declared = declaredEntries();
    std::ranges::for_each(declared, addSharedParts);
    return declared;
  }();
  return all;
}

const ModelEntry& entryWithId(std::string_view id) {
  std::vector<std::string> ids;
  for (const auto& entry : entries()) {
    if (entry.info.id == id) return entry;
    ids.push_back(entry.info.id);
  }
  throw InputError(messages::unknownModel, id, fmt::format("{}", fmt::join(ids, ", ")));
}

}  // namespace

ModelInfo unperturbedModel(const char* id, Phrase title, Phrase description,
                           std::vector<std::string> attentionRows) {
  return {.id = id,
          .title = title,
          .description = description,
          .settings = {"encoder", "keep_lstm", "hidden_dim"},
          .attentionRows = std::move(attentionRows),
          .defaults = {{"perturbation", "none"}},
          .idleOnEncoder = {"embedding_dim"}};
}

ModelInfo withItsLstm(ModelInfo info) {
  info.defaultsOnEncoder.set("keep_lstm", true);
  return info;
}

const ModelEntry& modelEntry(const Settings& settings) {
  return entryWithId(settings.text("model"));
}

const ModelInfo& modelInfo(std::string_view id) {
  return entryWithId(id).info;
}

bool usesEncoder(const Settings& settings) {
  return !settings.text("encoder").empty() && modelEntry(settings).info.uses("encoder");
}

std::string shortEncoderName(const Settings& settings) {
  auto name = settings.text("encoder");
  while (name.ends_with('/')) name.pop_back();
  return name.substr(name.rfind('/') + 1);
}

std::string modelAndEncoder(const Settings& settings) {
  const auto encoder = shortEncoderName(settings);
  return settings.text("model") + (encoder.empty() ? "" : " + " + encoder);
}

bool affects(const Settings& settings, std::string_view key) {
  const auto& model = modelEntry(settings).info;
  if (!model.uses(key)) return false;
  if (!usesEncoder(settings))
    return std::ranges::count(kEncoderSettings, key) == 0 && key != "keep_lstm";
  if (key == "lr.encoder")
    return settings.integer("tuned_layers") > 0 || settings.flag("fine_tune");
  if (key == "tuned_share")
    return settings.integer("tuned_layers") > 0 && !settings.flag("fine_tune");
  if (key == "tuned_layers") return !settings.flag("fine_tune");
  if (key == "hidden_dim" && settings.flag("keep_lstm")) return true;
  return std::ranges::count(kWordVectorSettings, key) +
             std::ranges::count(model.idleOnEncoder, key) ==
         0;
}

void checkTakesEncoder(const Settings& settings) {
  const auto& entry = modelEntry(settings);
  if (entry.info.needsEncoder && !usesEncoder(settings))
    throw InputError(messages::modelNeedsEncoder, entry.info.id);
  if (settings.text("encoder").empty() || !entry.hasNetwork() || usesEncoder(settings)) return;
  std::vector<std::string> ids;
  for (const auto& model : modelCatalog()) {
    if (model.uses("encoder")) ids.push_back(model.id);
  }
  throw InputError(messages::modelTakesNoEncoder, entry.info.id,
                   fmt::format("{}", fmt::join(ids, ", ")));
}

std::span<const ModelInfo> modelCatalog() {
  static const auto catalog = [] {
    std::vector<ModelInfo> infos;
    for (const auto& entry : entries()) infos.push_back(entry.info);
    return infos;
  }();
  return catalog;
}

}  // namespace attune
