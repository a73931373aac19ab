#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/atomic_file.h"
#include "core/io/error.h"
#include "core/models/catalog.h"
#include "core/settings/upgrade.h"
#include "core/store/messages.h"
#include "core/store/toml_file.h"
#include "core/study/messages.h"
#include "core/study/recipes.h"
#include "core/study/study.h"
#include "core/topics/catalog.h"

namespace attune {
namespace fs = std::filesystem;
using namespace tomlfile;
namespace {

constexpr std::int64_t largestNumber = 2'000'000'000;

// Gives an error of `check` the place of the node.
void checkAt(const toml::node& node, const std::function<void()>& check) {
  try {
    check();
  } catch (const InputError& problem) {
    refuse(node, problem.message());
  }
}

std::string optionalText(const toml::table& table, std::string_view key) {
  const auto* node = table.get(key);
  return node != nullptr ? textOf(*node, key) : std::string();
}

Settings settingsIn(const toml::table& owner) {
  const auto* node = owner.get("settings");
  return node != nullptr ? settingsOf(tableOf(*node, "settings")) : Settings();
}

// For a key that may stand beside the table `settings` as well as in it.
void takeSetting(const toml::table& owner, std::string_view key, Settings& settings) {
  const auto* node = owner.get(key);
  if (node == nullptr) return;
  if (settings.has(key)) refuse(*node, Message(messages::tomlRepeatedKey, key));
  settings.set(key, settingOf(*node, key));
}

std::vector<SettingValue> valuesOf(const toml::node& node, const std::string& key) {
  std::vector<SettingValue> values;
  for (const auto* item : itemsOf(&node)) values.push_back(settingOf(*item, key));
  if (values.empty()) refuse(node, Message(messages::studyNeedsValues, key));
  return values;
}

SearchRange rangeOf(const toml::table& table, const std::string& key) {
  allowKeys(table, {"low", "high", "log"});
  const auto end = [&](std::string_view name) {
    const auto* node = table.get(name);
    if (node == nullptr || !node->is_number()) refuse(table, Message(messages::studyBadRange, key));
    settingOf(*node, key);
    return node->value_or(0.0);
  };
  const auto* log = table.get("log");
  return {end("low"), end("high"), log != nullptr && flagOf(*log, "log")};
}

void checkSearchable(const toml::node& node, const std::string& key) {
  checkAt(node, [&] { settingSpec(key); });
  if (!isSearchable(key)) refuse(node, Message(messages::studyKeyNotSearchable, key));
}

Search searchIn(const toml::table& owner) {
  Search search;
  if (const auto* grid = owner.get("grid")) {
    forEachSetting(tableOf(*grid, "grid"), [&](const std::string& key, const toml::node& node) {
      checkSearchable(node, key);
      if (node.is_table()) refuse(node, Message(messages::studyRangeInGrid, key));
      search.grid[key] = valuesOf(node, key);
    });
  }
  if (const auto* random = owner.get("random")) {
    forEachSetting(tableOf(*random, "random"), [&](const std::string& key, const toml::node& node) {
      if (key == "trials") {
        search.trials = integerOf(node, key, 1, 100'000);
      } else if (key == "search_seed") {
        search.seed = integerOf(node, key, 0, largestNumber);
      } else if (checkSearchable(node, key); node.is_table()) {
        search.random[key] = rangeOf(*node.as_table(), key);
      } else {
        search.random[key] = valuesOf(node, key);
      }
    });
  }
  return search;
}

StudyData studyDataOf(const toml::table& table) {
  StudyData data{
      .name = optionalText(table, "name"), .files = dataOf(table), .settings = settingsIn(table)};
  if (data.files.train.empty()) refuse(table, Message(messages::studyNeedsTrain, data.name));
  if (data.name.empty()) data.name = nameOfData(data.files.train.front());
  return data;
}

// A path, a list of paths, or a table of such lists by the names of the data sets.
void readPredictions(const toml::node& node, Variant& variant) {
  const auto take = [&](const std::string& data, const toml::node& files) {
    auto& list = variant.predictions[data];
    for (const auto* item : itemsOf(&files)) list.emplace_back(textOf(*item, "predictions"));
    if (list.empty()) refuse(files, Message(messages::studyNeedsValues, "predictions"));
    if (variant.name.empty()) variant.name = list.front().stem();
  };
  if (const auto* byData = node.as_table(); byData != nullptr && !byData->contains("hex")) {
    for (const auto& [data, files] : *byData) take(std::string(data.str()), files);
    if (byData->empty()) refuse(node, Message(messages::studyNeedsValues, "predictions"));
  } else {
    take("", node);
  }
}

Variant variantOf(const toml::table& table) {
  allowKeys(table, {"name", "model", "encoder", "preset", "settings", "grid", "random", "pretrain",
                    "predictions", "topic_model", "topic_input"});
  Variant variant{.name = optionalText(table, "name"),
                  .preset = optionalText(table, "preset"),
                  .settings = settingsIn(table),
                  .search = searchIn(table)};
  takeSetting(table, "model", variant.settings);
  takeSetting(table, "encoder", variant.settings);
  if (const auto* pretrain = table.get("pretrain")) {
    variant.pretrain = settingsOf(tableOf(*pretrain, "pretrain"));
  }
  if (const auto* predictions = table.get("predictions")) readPredictions(*predictions, variant);
  if (table.contains("topic_model") || table.contains("topic_input")) {
    variant.topicModel = {
        optionalText(table, "topic_model"),
        table.contains("topic_input") ? optionalText(table, "topic_input") : "counts"};
    if (variant.name.empty()) variant.name = variant.topicModel->id();
  }
  checkAt(table, [&] {
    modelInfo(variant.settings.text("model"));
    if (!variant.preset.empty()) preset(variant.preset);
    if (variant.topicModel) variant.topicModel->title();
  });
  if (variant.name.empty()) variant.name = variant.preset;
  if (variant.name.empty()) variant.name = modelAndEncoder(variant.settings);
  return variant;
}

Variant plainVariant(const SettingValue& model) {
  return {.name = modelInfo(std::get<std::string>(model)).id, .settings = {{"model", model}}};
}

std::vector<std::int64_t> integersOf(const toml::node* node, std::string_view key) {
  std::vector<std::int64_t> numbers;
  for (const auto* item : itemsOf(node)) numbers.push_back(integerOf(*item, key, 0, largestNumber));
  return numbers;
}

// A list, or a count.
void readSeeds(const toml::table& root, std::vector<std::int64_t>& seeds) {
  if (const auto* node = root.get("seeds"))
    seeds = node->is_array() ? integersOf(node, "seeds")
                             : firstSeeds(integerOf(*node, "seeds", 1, 1000));
}

// Ids of the topic catalogue, in which `lookUp` finds them.
void readIds(const toml::table& root, std::string_view key, std::vector<std::string>& ids,
             const std::function<void(std::string_view)>& lookUp) {
  if (root.contains(key)) ids.clear();
  for (const auto* item : itemsOf(root.get(key))) {
    ids.push_back(textOf(*item, key));
    checkAt(*item, [&] { lookUp(ids.back()); });
  }
}

topics::Probing probingIn(const toml::table& root) {
  topics::Probing probing;
  readIds(root, "probes", probing.probes, topics::probeChoice);
  if (const auto* words = root.get("top_words"))
    probing.topWords = integerOf(*words, "top_words", 0, 1000);
  if (const auto* part = root.get("score_on")) {
    probing.scoreOn = textOf(*part, "score_on");
    checkAt(*part, [&] { topics::check(probing); });
  }
  return probing;
}

void readRepeats(const toml::table& root, Study& study) {
  study.sizes = integersOf(root.get("sizes"), "sizes");
  if (const auto* folds = root.get("folds")) study.folds = integerOf(*folds, "folds", 0, 100);
  if (const auto* resplit = root.get("resplit")) study.resplit = flagOf(*resplit, "resplit");
  if (study.folds > 0) study.seeds = {1};
  readSeeds(root, study.seeds);
}

std::string listOf(const std::vector<SettingValue>& values) {
  std::string text;
  for (const auto& value : values) text += (text.empty() ? "" : ", ") + literal(value);
  return '[' + text + ']';
}

std::string section(const std::string& name, const std::string& body) {
  return body.empty() ? "" : "\n[" + name + "]\n" + body;
}

std::string sectionsOf(const std::string& prefix, const Settings& settings, const Search& search) {
  std::string grid;
  for (const auto& [key, values] : search.grid) grid += key + " = " + listOf(values) + '\n';
  std::string random;
  if (!search.random.empty()) {
    random = fmt::format("trials = {}\nsearch_seed = {}\n", search.trials, search.seed);
  }
  for (const auto& [key, source] : search.random) {
    if (const auto* range = std::get_if<SearchRange>(&source)) {
      random += fmt::format("{} = {{ low = {}, high = {}, log = {} }}\n", key, range->low,
                            range->high, range->log);
    } else {
      random += key + " = " + listOf(std::get<0>(source)) + '\n';
    }
  }
  return section(prefix + "settings", lines(settings)) + section(prefix + "grid", grid) +
         section(prefix + "random", random);
}

std::string predictionsLine(const Variant& variant) {
  std::vector<std::string> lists;
  for (const auto& [data, files] : variant.predictions) {
    std::vector<SettingValue> paths;
    for (const auto& file : files) paths.emplace_back(file.string());
    if (data.empty() && variant.predictions.size() == 1)
      return "predictions = " + listOf(paths) + '\n';
    lists.push_back(literal(data) + " = " + listOf(paths));
  }
  return lists.empty() ? "" : fmt::format("predictions = {{ {} }}\n", fmt::join(lists, ", "));
}

fs::path folderOf(const fs::path& file) {
  return fs::absolute(file).parent_path();
}

}  // namespace

Study readStudyFile(const fs::path& file, bool hasRuns) {
  const auto root = parse(file);
  checkFormat(root, kStoredSettingsVersion);
  allowKeys(root, {"format", "name", "data_folder", "models", "seeds", "folds", "resplit", "sizes",
                   "split_seed", "pool", "encoder", "settings", "grid", "random", "data", "variant",
                   "probes", "score_on", "top_words"});
  Study study{.name = optionalText(root, "name"),
              .dataFolder = folderOf(file),
              .settings = settingsIn(root),
              .search = searchIn(root),
              .probing = probingIn(root)};
  if (!root.contains("name")) study.name = file.stem();
  if (root.contains("data_folder")) study.dataFolder /= optionalText(root, "data_folder");
  takeSetting(root, "split_seed", study.settings);
  takeSetting(root, "pool", study.settings);
  takeSetting(root, "encoder", study.settings);
  (hasRuns ? upgradeStored : upgradeDefinition)(study.settings,
                                                root["format"].value_or(kStoredSettingsVersion));
  readRepeats(root, study);
  for (const auto* item : itemsOf(root.get("data"))) {
    study.data.push_back(studyDataOf(tableOf(*item, "data")));
  }
  for (const auto* item : itemsOf(root.get("models"))) {
    const auto model = settingOf(*item, "model");
    checkAt(*item, [&] { study.variants.push_back(plainVariant(model)); });
  }
  for (const auto* item : itemsOf(root.get("variant"))) {
    study.variants.push_back(variantOf(tableOf(*item, "variant")));
  }
  try {
    if (study.variants.empty() && !root.contains("models")) {
      study.variants.push_back(plainVariant(study.settings.value("model")));
    }
    cellsOf(study);
  } catch (const InputError& problem) {
    throw InputError(messages::studyNamedProblem, file, problem.message());
  }
  return study;
}

TopicExperiment readTopicExperiment(const fs::path& file, const fs::path& dataFolder) {
  const auto root = parse(file);
  checkFormat(root, 1);
  allowKeys(root, {"format", "models", "inputs", "probes", "seeds", "score_on", "preset",
                   "settings", "model", "data"});
  TopicExperiment experiment{.probing = probingIn(root)};
  readIds(root, "models", experiment.models, topics::modelChoice);
  readIds(root, "inputs", experiment.inputs, topics::inputChoice);
  readSeeds(root, experiment.seeds);
  const auto take = [](const toml::node& table, Settings& settings) {
    settings.overlay(settingsOf(tableOf(table, "settings")));
    checkAt(table, [&] { topics::checkGiven(settings); });
  };
  if (const auto* node = root.get("preset")) {
    const auto name = textOf(*node, "preset");
    checkAt(*node, [&] { experiment.settings = topics::usable(preset(name).settings); });
  }
  if (const auto* node = root.get("settings")) take(*node, experiment.settings);
  if (const auto* node = root.get("model")) {
    for (const auto& [id, table] : tableOf(*node, "model")) {
      const std::string model(id.str());
      checkAt(table, [&] { topics::modelChoice(model); });
      take(table, experiment.modelSettings[model]);
    }
  }
  if (const auto* node = root.get("data")) {
    experiment.data = dataOf(tableOf(*node, "data"));
    experiment.settings.overlay(settingsIn(*node->as_table()));
  }
  for (auto* path : experiment.data.paths())
    *path = (dataFolder.empty() ? file.parent_path() : dataFolder) / *path;
  return experiment;
}

void writeStudyFile(const fs::path& file, const Study& study) {
  auto text = fmt::format("format = {}\nname = {}\n", kStoredSettingsVersion, literal(study.name));
  if (!study.dataFolder.empty() && fs::absolute(study.dataFolder) != folderOf(file)) {
    text += "data_folder = " + literal(fs::absolute(study.dataFolder).string()) + '\n';
  }
  text += fmt::format("seeds = [{}]\n", fmt::join(study.seeds, ", "));
  if (study.folds > 0) text += fmt::format("folds = {}\n", study.folds);
  if (study.resplit) text += "resplit = true\n";
  if (!study.sizes.empty()) text += fmt::format("sizes = [{}]\n", fmt::join(study.sizes, ", "));
  if (const auto& [probes, scoreOn, topWords] = study.probing; study.isOfTopics()) {
    text += fmt::format("probes = {}\nscore_on = {}\ntop_words = {}\n",
                        listOf({probes.begin(), probes.end()}), literal(scoreOn), topWords);
  }
  text += sectionsOf("", study.settings, study.search);
  for (const auto& data : study.data) {
    text += "\n[[data]]\nname = " + literal(data.name) + '\n' + lines(data.files);
    text += section("data.settings", lines(data.settings));
  }
  for (const auto& variant : study.variants) {
    text += "\n[[variant]]\nname = " + literal(variant.name) + '\n';
    text += predictionsLine(variant);
    if (const auto& spec = variant.topicModel)
      text += "topic_model = " + literal(spec->model) + "\ntopic_input = " + literal(spec->input) +
              '\n';
    if (!variant.preset.empty()) text += "preset = " + literal(variant.preset) + '\n';
    auto settings = variant.settings;
    if (settings.has("model")) text += "model = " + literal(settings.value("model")) + '\n';
    settings.erase("model");
    text += sectionsOf("variant.", settings, variant.search);
    if (variant.pretrain) text += "\n[variant.pretrain]\n" + lines(*variant.pretrain);
  }
  writeFileAtomically(file, text);
}

}  // namespace attune
