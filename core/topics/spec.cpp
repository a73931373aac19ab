#include "core/topics/spec.h"

#include <algorithm>
#include <map>

#include "core/models/catalog.h"
#include "core/topics/catalog.h"
#include "core/topics/messages.h"

namespace attune::topics {
namespace {

// Each with the list that decides it.
const std::map<std::string_view, std::string_view> kListedKeys{{"model", "models"},
                                                               {"topic_head", "models"},
                                                               {"lambda_on", "models"},
                                                               {"topic_input", "inputs"},
                                                               {"seed", "seeds"}};

bool isAmong(std::string_view key, std::initializer_list<std::string_view> keys) {
  return std::ranges::count(keys, key) > 0;
}

bool inSectionOf(std::string_view key, std::string_view other) {
  return std::string_view(settingSpec(key).section.english) == settingSpec(other).section.english;
}

}  // namespace

std::string Spec::title() const {
  return translate(modelChoice(model).title) + " · " + translate(inputChoice(input).title);
}

Settings settingsFor(const Spec& spec, const Settings& given) {
  const auto& model = modelChoice(spec.model);
  // Single characters and function words make topics that nobody can read.
  Settings settings{{"tokenizer", "words"}, {"drop_stop_words", true}};
  for (const auto* layer : {&model.defaults, &given, &model.fixed}) settings.overlay(*layer);
  settings.overlay({{"model", "avbc"},
                    {"perturbation", "none"},
                    {"until_stopped", false},
                    {"topic_input", inputChoice(spec.input).id}});
  return settings;
}

bool affects(std::string_view model, std::string_view key) {
  const auto& choice = modelChoice(model);
  if (choice.fixed.has(key) || kListedKeys.contains(key) || key == "encoder") return false;
  if (isAmong(key, {"bigrams", "skip_gram"})) return choice.fit == fitAvbc;
  if (isAmong(key, {"epochs", "score", "topics", "topic_words"}) || inSectionOf(key, "tokenizer") ||
      inSectionOf(key, "train_rows")) {
    return true;
  }
  if (choice.fit == fitLda) return false;
  if (isAmong(key, {"batch_size", "optimizer", "rate_decay", "clip_norm", "average", "threads",
                    "precision", "topic_hidden_dim", "lr.inference", "lr.generator"})) {
    return true;
  }
  if (choice.fit == fitAvb) return isAmong(key, {"critic_loss", "spectral_norm", "lr.critic"});
  return choice.fit == fitAvbc && !inSectionOf(key, "epsilon") &&
         !isAmong(key,
                  {"blend", "patience", "until_stopped", "control", "device", "precision_goal"}) &&
         attune::affects({}, key);
}

Settings usable(const Settings& settings) {
  Settings kept;
  for (const auto& [key, value] : settings.given()) {
    if (affects("avbc", key)) kept.set(key, value);
  }
  return kept;
}

void checkGiven(const Settings& given) {
  for (const auto& [key, list] : kListedKeys) {
    if (given.has(key)) throw InputError(messages::keyIsAxis, key, list);
  }
  if (!given.text("encoder").empty()) throw InputError(messages::topicsTakeNoEncoder);
  if (given.integer("topics") < 2) throw InputError(messages::needsTwoTopics);
}

void check(const Probing& probing) {
  std::ranges::for_each(probing.probes, probeChoice);
  if (!isAmong(probing.scoreOn, {"test", "valid"}))
    throw InputError(messages::unknownPart, probing.scoreOn, "test, valid");
}

}  // namespace attune::topics
