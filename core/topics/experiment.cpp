#include "core/topics/experiment.h"

#include <algorithm>
#include <array>
#include <numeric>

#include "core/models/catalog.h"
#include "core/store/toml_file.h"
#include "core/topics/catalog.h"
#include "core/topics/messages.h"

namespace attune::topics {
namespace fs = std::filesystem;
using namespace tomlfile;
namespace {

constexpr std::int64_t kFormat = 1;

// Each with the list that decides it.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kListedKeys{
    {{"model", "models"},
     {"topic_head", "models"},
     {"lambda_on", "models"},
     {"topic_input", "inputs"},
     {"seed", "seeds"}}};

bool isAmong(std::string_view key, std::initializer_list<std::string_view> keys) {
  return std::ranges::count(keys, key) > 0;
}

bool inSectionOf(std::string_view key, std::string_view other) {
  return std::string_view(settingSpec(key).section.english) == settingSpec(other).section.english;
}

// What holds for the whole table.
bool isShared(std::string_view key) {
  return inSectionOf(key, "tokenizer") || inSectionOf(key, "train_rows") ||
         isAmong(key, {"bigrams", "skip_gram", "score", "topics"});
}

bool affects(const ModelChoice& model, std::string_view key) {
  if (model.fixed.has(key)) return false;
  if (isAmong(key, {"epochs", "topic_words"})) return true;
  if (isShared(key) && !isAmong(key, {"bigrams", "skip_gram"})) return true;
  if (model.fit == fitLda) return false;
  if (isAmong(key, {"batch_size", "optimizer", "rate_decay", "clip_norm", "average", "threads",
                    "precision", "topic_hidden_dim", "lr.inference", "lr.generator"})) {
    return true;
  }
  if (model.fit == fitAvb) return isAmong(key, {"critic_loss", "spectral_norm", "lr.critic"});
  return model.fit == fitAvbc && !inSectionOf(key, "epsilon") &&
         !isAmong(key, {"blend", "patience", "until_stopped", "device"}) &&
         attune::affects({}, key);
}

void checkKey(std::string_view key, bool forOneModel) {
  for (const auto& [listed, list] : kListedKeys) {
    if (key == listed) throw InputError(messages::keyIsAxis, key, list);
  }
  if (key == "encoder") throw InputError(messages::topicsTakeNoEncoder);
  if (forOneModel && isShared(key)) throw InputError(messages::keyIsShared, key);
}

template <typename Item, typename Check>
void checkList(const char* name, const std::vector<Item>& items, const Check& checkItem) {
  if (items.empty()) throw InputError(messages::listIsEmpty, name);
  for (const auto& item : items) {
    checkItem(item);
    if (std::ranges::count(items, item) > 1) throw InputError(messages::listRepeats, name, item);
  }
}

// All but the data, which a file may leave to the command line.
void checkPlan(const Experiment& experiment) {
  checkList("models", experiment.models, modelChoice);
  checkList("inputs", experiment.inputs, inputChoice);
  checkList("probes", experiment.probes, probeChoice);
  if (std::ssize(experiment.seeds) > kMostSeeds) {
    throw InputError(messages::tooManySeeds, kMostSeeds);
  }
  checkList("seeds", experiment.seeds, [](std::int64_t seed) { checkSetting("seed", seed); });
  if (!isAmong(experiment.scoreOn, {"test", "valid"})) {
    throw InputError(messages::unknownPart, experiment.scoreOn, "test, valid");
  }
  for (const auto& [key, value] : experiment.settings.given()) checkKey(key, false);
  for (const auto& [model, settings] : experiment.modelSettings) {
    modelChoice(model);
    for (const auto& [key, value] : settings.given()) checkKey(key, true);
  }
  if (experiment.settings.integer("topics") < 2) throw InputError(messages::needsTwoTopics);
}

// Reads a file part by part, and blames a part that makes the experiment wrong.
class FileReader {
 public:
  explicit FileReader(const toml::table& root) {
    readNames(root, "models", experiment.models);
    readNames(root, "inputs", experiment.inputs);
    readNames(root, "probes", experiment.probes);
    if (const auto* node = root.get("seeds")) readSeeds(*node);
    if (const auto* node = root.get("score_on")) {
      const auto part = textOf(*node, "score_on");
      change(*node, [&] { experiment.scoreOn = part; });
    }
    if (const auto* node = root.get("preset")) {
      const auto name = textOf(*node, "preset");
      change(*node, [&] { experiment.settings = withoutListedKeys(preset(name).settings); });
    }
    if (const auto* node = root.get("settings")) readSettings(*node, experiment.settings);
    if (const auto* node = root.get("model")) {
      for (const auto& [id, table] : tableOf(*node, "model")) {
        const std::string model(id.str());
        change(table, [&] { experiment.modelSettings[model] = {}; });
        readSettings(table, experiment.modelSettings[model]);
      }
    }
    if (const auto* node = root.get("data")) {
      const auto& table = tableOf(*node, "data");
      allowKeys(table, {"train", "valid", "test", "vectors", "dictionary", "stopwords", "separator",
                        "format", "encoding", "sheet", "text_column", "label_column", "header",
                        "class_map"});
      experiment.data = dataOf(table);
    }
  }

  Experiment experiment;

 private:
  void change(const toml::node& node, const std::function<void()>& apply) {
    try {
      apply();
      checkPlan(experiment);
    } catch (const InputError& problem) {
      refuse(node, problem.message());
    }
  }

  void readNames(const toml::table& root, std::string_view key, std::vector<std::string>& list) {
    const auto* node = root.get(key);
    if (node == nullptr) return;
    std::vector<std::string> names;
    for (const auto* item : itemsOf(node)) names.push_back(textOf(*item, key));
    change(*node, [&] { list = names; });
  }

  void readSeeds(const toml::node& node) {
    std::vector<std::int64_t> seeds;
    if (node.is_array()) {
      for (const auto* item : itemsOf(&node)) {
        seeds.push_back(std::get<std::int64_t>(settingOf(*item, "seed")));
      }
    } else {
      seeds = firstSeeds(integerOf(node, "seeds", 1, kMostSeeds));
    }
    change(node, [&] { experiment.seeds = seeds; });
  }

  void readSettings(const toml::node& table, Settings& settings) {
    forEachSetting(tableOf(table, "settings"), [&](const std::string& key, const toml::node& node) {
      const auto value = settingOf(node, key);
      change(node, [&] { settings.set(key, value); });
    });
  }
};

}  // namespace

void Experiment::assign(const Settings& assigned) {
  settings.overlay(assigned);
  for (auto& [model, own] : modelSettings) {
    for (const auto& [key, value] : assigned.given()) own.erase(key);
  }
}

std::vector<std::int64_t> firstSeeds(std::int64_t count) {
  std::vector<std::int64_t> seeds(count);
  std::iota(seeds.begin(), seeds.end(), 1);
  return seeds;
}

Settings withoutListedKeys(Settings settings) {
  for (const auto& [key, list] : kListedKeys) settings.erase(key);
  return settings;
}

bool hasEffect(const Experiment& experiment, std::string_view key) {
  return std::ranges::any_of(experiment.models,
                             [&](const auto& id) { return affects(modelChoice(id), key); });
}

void check(const Experiment& experiment) {
  checkPlan(experiment);
  if (experiment.data.train.empty()) throw InputError(messages::needsData);
}

Experiment readExperimentFile(const fs::path& file, const fs::path& dataFolder) {
  const auto root = parse(file);
  checkFormat(root, kFormat);
  allowKeys(root, {"format", "models", "inputs", "probes", "seeds", "score_on", "preset",
                   "settings", "model", "data"});
  auto experiment = FileReader(root).experiment;
  for (auto* path : experiment.data.paths()) {
    *path = (dataFolder.empty() ? file.parent_path() : dataFolder) / *path;
  }
  return experiment;
}

}  // namespace attune::topics
