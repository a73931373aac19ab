#include <algorithm>
#include <cmath>

#include "core/models/catalog.h"
#include "core/settings/upgrade.h"

namespace attune {
namespace {

// The table's defaults suit about 10,000 rows. Fewer rows give few steps in an epoch, so batches
// shrink, and whatever is counted in epochs or steps is stretched to fit.
Settings defaultsFor(const DataProfile& data, const Settings& given) {
  auto defaults = defaultsOfEdition(given);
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

// With a large λ, the topics learn the training labels by heart, and the attentions then trust
// them over the encoder.
Settings defaultsOnEncoder(const ModelInfo& model) {
  return {{"epsilon", 0.25},
          {"lambda", 1},
          {"max_tokens", 256},
          {"lr.classifier", model.id == kPooledModel ? 0.003 : 0.001}};
}

}  // namespace

Settings withDefaults(const Settings& given, const DataProfile& data) {
  Settings complete;
  for (const auto& spec : settingsTable()) complete.set(spec.key, spec.fallback);
  complete.overlay(defaultsFor(data, given));
  const auto& model = modelInfo(given.text("model"));
  complete.overlay(model.defaults);
  if (usesEncoder(given)) complete.overlay(defaultsOnEncoder(model));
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
