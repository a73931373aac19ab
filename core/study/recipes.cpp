#include "core/study/recipes.h"

#include <algorithm>

#include "core/io/error.h"
#include "core/models/catalog.h"
#include "core/study/messages.h"
#include "core/study/names.h"

namespace attune {
namespace {

// One variant, which has no name yet.
Study studyOfOne(const DataSpec& data, Settings given) {
  Study study{.variants = {{.settings = {{"model", given.value("model")}}}}};
  if (!data.train.empty()) {
    study.name = nameOfData(data.train.front());
    study.dataFolder = data.train.front().parent_path();
    study.data.push_back({study.name, data});
  }
  if (given.integer("folds") > 1) {
    study.folds = given.integer("folds");
    study.seeds = {1};
  }
  for (const auto* key : {"seed", "until_stopped", "folds", "fold", "epsilon_on", "lambda_on",
                          "attack_epsilon", "control", "edition", "blend"}) {
    given.erase(key);
  }
  for (const auto& [key, value] : given.given()) {
    const bool shared = settingSpec(key).shapes == Shapes::Split || key == "score" ||
                        key == "device" || key == "threads";
    (shared ? study.settings : study.variants.front().settings).set(key, value);
  }
  return study;
}

// A run stores every setting. Those that are the default for data of any size need no mention.
Settings settingsWorthMention(const RunEntry& run, Settings all) {
  const bool vectors = run.record.data.hasVectors();
  const DataProfile profiles[] = {
      {100, 2, vectors, true}, {3000, 30, vectors}, {100'000, 2, vectors}};

  if (!all.flag("epsilon_on")) all.set("perturbation", "none");
  if (!all.flag("lambda_on")) all.set("lambda", 0.0);
  Settings kind;
  for (const auto* key : {"model", "encoder", "fine_tune", "tuned_layers", "batch_size"})
    kind.set(key, all.value(key));
  Settings notable{{"model", all.value("model")}};
  for (const auto& entry : all.given()) {
    const auto& key = entry.first;
    const bool differs = std::ranges::any_of(profiles, [&](const DataProfile& profile) {
      auto others = kind;
      others.erase(key);
      return withDefaults(others, profile).value(key) != entry.second;
    });
    if (differs && affects(all, key)) notable.set(key, entry.second);
  }
  notable.erase("threads");
  notable.erase("device");
  if (!usesEncoder(all) || all.text("precision") != "fp32") notable.erase("precision");
  return notable;
}

// The run's settings are for all rows, so they stand once, where a person changes them.
Study studyOfRun(const RunEntry& run, const Settings& given) {
  auto study = studyOfOne(run.record.data, given);
  study.settings.overlay(
      std::exchange(study.variants.front().settings, {{"model", given.value("model")}}));
  study.settings.erase("model");
  return study;
}

void addVariantWith(Study& study, const Settings& change) {
  auto variant = study.variants.front();
  variant.settings.overlay(change);
  study.variants.push_back(std::move(variant));
}

void checkList(const char* key, const std::vector<std::string>& ids) {
  if (ids.empty()) throw InputError(messages::studyNeedsValues, key);
  for (const auto& id : ids) {
    if (std::ranges::count(ids, id) > 1) throw InputError(messages::studyValueRepeated, key, id);
  }
}

}  // namespace

Study firstStudy(const DataSpec& data, const Settings& given) {
  auto study = studyOfOne(data, given);
  if (modelInfo(given.text("model")).uses("perturbation")) {
    const auto kind = withDefaults(given, {}).text("perturbation");
    addVariantWith(study, {{"perturbation", kind == "none" ? "adversarial" : kind}});
    study.variants.front().settings.set("perturbation", "none");
  }
  nameVariants(study);
  return study;
}

std::optional<Study> ablationOf(const RunEntry& run) {
  const auto given = settingsWorthMention(run, run.finalSettings());
  const auto all = withDefaults(given, {});
  auto study = studyOfRun(run, given);
  for (const auto* part : {"use_alpha", "use_beta", "use_gamma", "use_z"}) {
    if (affects(all, part) && all.flag(part)) addVariantWith(study, {{part, false}});
  }
  if (affects(all, "perturbation") && all.text("perturbation") != "none" && all.real("epsilon") > 0)
    addVariantWith(study, {{"perturbation", "none"}});
  if (affects(all, "lambda") && all.real("lambda") > 0)
    addVariantWith(study, {{"lambda_on", false}});
  if (study.variants.size() < 2) return {};
  study.name = Message(phrase("Recipes", "Ablation on {0}"), study.name).text();
  nameVariants(study);
  return study;
}

Study trialOf(const RunEntry& run, const Steering& steering) {
  const auto before = steering.ofControl();
  const auto after = steering.ofRun();
  auto study = studyOfRun(run, settingsWorthMention(run, before));
  Settings changed;
  for (const auto& [key, value] : after.given()) {
    if (value != before.value(key)) changed.set(key, value);
  }
  // What was switched off is stated by its value there.
  if (changed.has("epsilon_on")) changed.set("perturbation", after.value("perturbation"));
  if (changed.has("lambda_on")) changed.set("lambda", after.value("lambda"));
  addVariantWith(study, changed);
  nameVariants(study);
  return study;
}

std::optional<Study> sweepOf(const RunEntry& run, const std::string& key) {
  auto given = settingsWorthMention(run, run.finalSettings());
  const auto all = withDefaults(given, {});
  if (!affects(all, key)) return {};
  given.erase(key);
  const bool ofEpsilon = key == "epsilon";
  if (ofEpsilon && all.text("perturbation") == "none") given.set("perturbation", "adversarial");
  const double own = all.real(key) > 0 ? all.real(key) : withDefaults(given, {}).real(key);
  auto study = studyOfRun(run, given);
  // ε acts in proportion, and λ by its order of magnitude.
  for (const double percent : ofEpsilon ? std::vector{0.0, 50.0, 100.0, 200.0, 400.0}
                                        : std::vector{1.0, 10.0, 100.0, 1000.0}) {
    if (const double value = own * percent / 100; value <= settingSpec(key).maximum)
      study.search.grid[key].emplace_back(value);
  }
  study.name =
      Message(phrase("Recipes", "Sweep of {0} on {1}"), settingTitle(key), study.name).text();
  nameVariants(study);
  return study;
}

void TopicExperiment::assign(const Settings& assigned) {
  settings.overlay(assigned);
  for (auto& [model, own] : modelSettings) {
    for (const auto& [key, value] : assigned.given()) own.erase(key);
  }
}

Study TopicExperiment::study() const {
  checkList("models", models);
  checkList("inputs", inputs);
  Study study{.settings = settings, .seeds = seeds, .probing = probing};
  if (!data.train.empty()) {
    study.data.push_back({nameOfData(data.train.front()), data});
    study.name = Message(phrase("Recipes", "Topics of {0}"), study.data.front().name).text();
  }
  for (const auto& model : models) {
    const auto own = modelSettings.contains(model) ? modelSettings.at(model) : Settings();
    for (const auto& input : inputs)
      study.variants.push_back({.settings = own, .topicModel = topics::Spec{model, input}});
  }
  nameVariants(study);
  return study;
}

Study firstTopicStudy(const DataSpec& data, const Settings& given) {
  auto settings = topics::usable(given);
  // Spelt out, so that the dialog shows where to change it.
  settings.set("topics", std::max<std::int64_t>(given.integer("topics"), 2));
  return TopicExperiment{.data = data, .settings = settings}.study();
}

std::string nameOfData(const std::filesystem::path& file) {
  const auto name = file.filename().string();
  const auto stem = name.substr(0, name.find('.', 1));
  const auto folder = file.parent_path().filename().string();
  return (stem.empty() || stem == "train") && !folder.empty() && folder[0] != '.' ? folder : stem;
}

}  // namespace attune
