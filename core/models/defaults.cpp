#include <algorithm>
#include <cmath>

#include "core/encoder/catalogue.h"
#include "core/models/catalog.h"
#include "core/settings/upgrade.h"

namespace attune {
namespace {

// The table's defaults suit about 10,000 rows. Fewer rows give few steps in an epoch, so batches
// shrink, and whatever is counted in epochs or steps is stretched to fit.
Settings defaultsFor(const DataProfile& data, const Settings& given) {
  auto defaults = defaultsOfEdition(given);
  defaults.set("score", data.target.usualMeasure());
  if (data.skewed && conventionsOf(given).favoursRareClasses) {
    defaults.overlay({{"class_weights", "balanced"}, {"score", "macro_f1"}});
  }
  if (data.hasVectors) defaults.set("lr.embedding", 0.001);
  if (data.rows == 0) return defaults;

  const auto rows = static_cast<double>(data.rows);
  const std::int64_t batch = given.has("batch_size") ? given.integer("batch_size")
                             : rows < 1000           ? 16
                             : rows < 4000           ? 32
                                                     : 64;
  defaults.set("batch_size", batch);
  const double stepsPerEpoch = std::ceil(rows / static_cast<double>(batch));
  if (stepsPerEpoch < 60) {
    defaults.set("epochs", 40);
    defaults.set("patience", 8);
    defaults.set("average", stepsPerEpoch < 10 ? 0.8 : 0.95);
  }
  return defaults;
}

const CatalogueEntry* knownEncoder(const DataProfile& data, const Settings& given) {
  return recogniseEncoder(resolvedEncoder(given.text("encoder"), data.recommendedEncoder));
}

std::int64_t tunedLayersFor(const DataProfile& data, const Settings& given) {
  if (given.has("tuned_layers")) return given.integer("tuned_layers");
  const auto& name = given.text("encoder");
  const auto* entry = knownEncoder(data, given);
  if (entry == nullptr || data.rows < 1000 || data.rows > 10'000) return 0;
  const auto tuned = name == kBestEncoder ? entry->bestTunedLayers : entry->tunedLayers;
  const auto layers = given.integer("encoder_layers");
  return layers > 0 ? std::min(layers, tuned) : tuned;
}

// As many as give about so many steps.
double epochsFor(double steps, const DataProfile& data, std::int64_t batch, double most) {
  return std::clamp(std::round(steps * static_cast<double>(batch) / static_cast<double>(data.rows)),
                    3.0, most);
}

// A few hundred labels gain over a point. A thousand gain nothing, for three times the time.
bool unlabelledRowsHelp(const DataProfile& data, const Settings& given) {
  constexpr std::size_t kMostLabels = 700;
  const auto& own = modelInfo(given.text("model")).defaults;
  return data.rows <= kMostLabels && data.unlabelledRows >= data.rows && data.rows > 0 &&
         (given.has("perturbation") ? given.text("perturbation") == "virtual"
                                    : !own.has("perturbation"));
}

Settings defaultsOnEncoder(const DataProfile& data, const Settings& given, std::int64_t batch) {
  // With a large λ, the topics learn the training labels by heart, and the attentions then trust
  // them over the encoder.
  Settings defaults{{"epsilon", 0.25},
                    {"lambda", 1},
                    {"max_tokens", 256},
                    {"tuned_layers", tunedLayersFor(data, given)},
                    {"lr.classifier", 0.001}};
  defaults.overlay(modelInfo(given.text("model")).defaultsOnEncoder);
  if (given.flag("fine_tune")) {
    defaults.overlay({{"epochs", 3},
                      {"patience", 0},
                      {"schedule", "warmup"},
                      {"lr.encoder", 3e-5},
                      {"clip_norm", 1},
                      {"average", 0},
                      {"embedding_dropout", 0.1},
                      {"projection", "gelu"},
                      {"epsilon", 1},
                      {"epsilon_scale", "text"},
                      {"epsilon_ramp", 0},
                      {"max_tokens", 128}});
    return defaults;
  }
  if (conventionsOf(given).usesProbe) {
    defaults.overlay({{"projection", "gelu"}, {"schedule", "warmup"}, {"epsilon_ramp", 0}});
    if (data.rows > 0) defaults.set("epochs", epochsFor(500, data, batch, 20));
    if (unlabelledRowsHelp(data, given))
      defaults.overlay({{"perturbation", "virtual"}, {"epsilon", 1}});
    defaults.set("unlabelled_rows", 3000);
  }
  if (defaults.integer("tuned_layers") == 0 || data.rows == 0) return defaults;

  // Tuned layers overfit after a few hundred steps, and each step is dear. In so few, the schedule
  // and GELU left the head undertrained, and its attentions at chance.
  defaults.overlay({{"epochs", epochsFor(data.classes > 20 ? 500 : 250, data, batch, 12)},
                    {"schedule", "constant"},
                    {"projection", "tanh"},
                    {"epsilon_ramp", 0},
                    {"average", data.rows < 200 ? 0.8 : 0.97}});

  // AVBC's states then still have a frozen layer to learn from.
  const auto* known = knownEncoder(data, given);
  if (conventionsOf(given).attendsToWords && given.text("model") == "avbc" && known != nullptr &&
      6 * defaults.integer("tuned_layers") <= known->shape.layers &&
      given.integer("encoder_layers") == 0) {
    defaults.overlay({{"epochs", epochsFor(data.classes > 20 ? 680 : 340, data, batch, 16)},
                      {"tuned_share", 0.5},
                      {"lr.encoder", 2e-4}});
  }

  return defaults;
}

}  // namespace

Settings withDefaults(const Settings& given, const DataProfile& data) {
  Settings complete;
  for (const auto& spec : settingsTable()) complete.set(spec.key, spec.fallback);
  complete.overlay(defaultsFor(data, given));
  const auto& model = modelInfo(given.text("model"));
  complete.overlay(model.defaults);
  if (usesEncoder(given))
    complete.overlay(defaultsOnEncoder(data, given, complete.integer("batch_size")));
  complete.overlay(given);
  if (usesEncoder(given)) {
    complete.overlay({{"bigrams", 0}, {"word_dropout", 0}, {"skip_gram", false}});
  } else {
    complete.set("encoder", "");
  }
  // Where a model has a default for a key that it does not offer, it works with no other value.
  for (const auto& [key, value] : model.defaults.given()) {
    if (std::ranges::count(model.settings, key) == 0) complete.set(key, value);
  }
  return complete;
}

}  // namespace attune
