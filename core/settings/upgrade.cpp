#include "core/settings/upgrade.h"

#include "core/io/error.h"
#include "core/settings/messages.h"

namespace attune {
namespace {

bool isFirstEdition(const Settings& settings) {
  return settings.integer("edition") == 1;
}

}  // namespace

void upgradeDefinition(Settings& settings, std::int64_t version) {
  if (version < 2 && !settings.has("pooling")) settings.set("pooling", "sum");
}

void upgradeStored(Settings& settings, std::int64_t version) {
  upgradeDefinition(settings, version);
  if (version < 3) settings.overlay({{"edition", 1}, {"long_texts", "start"}});
  if (version < 4 && !settings.has("edition")) settings.set("edition", 2);
}

// Such a run was attacked with its own ε, and its curve must go on under the same attack.
void upgradeRun(Settings& settings, std::int64_t version) {
  upgradeStored(settings, version);
  if (version < 4 && settings.real("attack_epsilon") == 0 && settings.flag("epsilon_on") &&
      settings.text("perturbation") != "none") {
    settings.set("attack_epsilon", settings.value("epsilon"));
  }
}

bool isOfEarlierEdition(const Settings& settings) {
  return settings.value("edition") != Settings().value("edition");
}

void refuseEarlierEdition(const Settings& settings) {
  if (isOfEarlierEdition(settings))
    throw InputError(messages::editionIsNoChoice, settings.integer("edition"));
}

Settings defaultsOfEdition(const Settings& settings) {
  if (!isFirstEdition(settings)) return {};
  return {{"simplify", false}, {"long_texts", "start"}};
}

Settings namingSettings(Settings settings, bool modelPools) {
  settings.erase("threads");
  // Runs of format 1 have plain sums, and names that do not say so. Others must not take those.
  const auto pooling = settings.text("pooling");
  settings.erase("pooling");
  if (pooling != "sum" && modelPools) settings.set("pooling", pooling);
  // All runs of a folder have one edition, and the first edition's all read the start of a text.
  if (isFirstEdition(settings) && settings.text("long_texts") == "start") {
    settings.erase("long_texts");
  }
  settings.erase("edition");
  return settings;
}

Conventions conventionsOf(const Settings& settings) {
  const bool second = settings.integer("edition") >= 2;
  const bool third = settings.integer("edition") >= 3;
  return {second, second, second, second, second, second, third, third,
          third,  third,  third,  third,  third,  third,  third};
}

}  // namespace attune
