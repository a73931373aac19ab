#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <vector>

#include "core/data/target.h"
#include "core/settings/settings.h"

namespace attune {

struct LossTerm {
  std::string key;  // in the values of step and validation events
  Phrase title;
  std::string rateKey;  // the rate to lower when this term is not finite
};

// All that the window and the command line know of a model.
struct ModelInfo {
  std::string id;
  Phrase title;
  Phrase description;
  std::vector<std::string> settings;  // the keys that affect this model, in the table's order
  std::vector<LossTerm> losses;       // empty for a model that is fitted without steps
  std::vector<std::string> attentionRows;
  Settings defaults;  // where they differ from the table's

  // For a model that has the setting `encoder`:
  Settings defaultsOnEncoder;
  std::vector<std::string> idleOnEncoder;  // of its own settings
  bool needsEncoder = false;

  // From its target:
  Phrase accuracyTitle = phrase("Models", "Accuracy");
  bool learnsFromUnlabelled = false;  // those texts count as training texts
  bool yieldsEncoder = false;         // other runs can start from its word vectors and its LSTM

  bool uses(std::string_view key) const { return std::ranges::count(settings, key) > 0; }
};

inline constexpr const char* kLanguageModel = "language-model";
inline constexpr const char* kPerplexity = "perplexity";  // its loss term

// The default model comes first.
std::span<const ModelInfo> modelCatalog();

// Throws InputError for an unknown id, and lists the known ones.
const ModelInfo& modelInfo(std::string_view id);

// Whether the settings' model starts from a pretrained encoder.
bool usesEncoder(const Settings& settings);

// Whether the key matters to that model, with the encoder that it has or lacks.
bool affects(const Settings& settings, std::string_view key);

// Throws InputError when a network is given an encoder that it cannot use, or lacks one that it
// needs. The linear model, which is every run's baseline, ignores one.
void checkTakesEncoder(const Settings& settings);

// "e5-small-v2" for that encoder, from the Hub or from a folder; empty without one.
std::string shortEncoderName(const Settings& settings);

// The model's id, with that name if there is one: "avbc + e5-small-v2".
std::string modelAndEncoder(const Settings& settings);

// The properties of a data set that defaults depend on.
struct DataProfile {
  std::size_t rows = 0;  // for training
  std::size_t classes = 0;
  bool hasVectors = false;  // from a vector file or a language model
  bool skewed = false;      // one class holds over four fifths of the different texts

  // For the estimate of a run's time, and for `auto`. profileTexts sets the last two.
  std::size_t heldOutRows = 0;
  double tokensPerText = 0;
  std::string recommendedEncoder;

  Target target;
  std::size_t unlabelledRows = 0;

  bool operator==(const DataProfile&) const = default;
};

// A value for every key: the given one, else the default for this model (the key `model`) and data.
Settings withDefaults(const Settings& given, const DataProfile& data);

struct Preset {
  std::string name;
  Phrase description;
  Settings settings;
};

std::span<const Preset> presets();
const Preset& preset(std::string_view name);  // throws InputError

}  // namespace attune
