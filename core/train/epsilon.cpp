#include "core/train/epsilon.h"

#include <algorithm>
#include <cmath>

#include "core/models/catalog.h"
#include "core/settings/upgrade.h"
#include "core/store/steered.h"

namespace attune {
namespace {

bool takesEpsilon(const Settings& settings) {
  return modelInfo(settings.text("model")).uses("epsilon");
}

// From 0 to 1: how far ε had risen at the kept step.
double rampShareKept(const Settings& atStart, const RunSummary& summary) {
  const auto changes = changesInKeptModel(summary);
  const double ramp = rampEpochs(atStart);
  if (ramp == 0 || trainingEpsilon(settingsAfter(atStart, changes)) == 0 ||
      std::ranges::count(changes, "epsilon", &ChangeEvent::key) > 0) {
    return 1;
  }
  if (summary.steps == 0) return 0;
  const double stepsPerEpoch = std::round(static_cast<double>(summary.steps) / summary.epoch);
  return std::min(1.0, static_cast<double>(summary.bestStep) / stepsPerEpoch / ramp);
}

}  // namespace

double trainingEpsilon(const Settings& settings) {
  const bool perturbed = takesEpsilon(settings) && settings.text("perturbation") != "none" &&
                         settings.flag("epsilon_on");
  return perturbed ? settings.real("epsilon") : 0;
}

double rampEpochs(const Settings& atStart) {
  const double given = atStart.real("epsilon_ramp");
  if (atStart.flag("until_stopped") || !conventionsOf(atStart).waitsForRamp) return given;
  return std::min(given, std::max(static_cast<double>(atStart.integer("epochs") - 1), 0.5));
}

// The default ε of such a model, for a text of 16 tokens where the whole text shares it.
double standardAttack(const Settings& settings) {
  const double perToken = usesEncoder(settings) ? 0.25 : 0.5;
  return settings.text("epsilon_scale") == "token" ? perToken : 4 * perToken;
}

double attackEpsilon(const Settings& settings) {
  if (!takesEpsilon(settings)) return 0;
  if (const double given = settings.real("attack_epsilon"); given > 0) return given;
  return settings.text("perturbation") != "none" ? standardAttack(settings) : 0;
}

Settings keptSettings(const Settings& atStart, const RunSummary& summary) {
  auto kept = settingsAfter(atStart, changesInKeptModel(summary));
  kept.set("epsilon", kept.real("epsilon") * rampShareKept(atStart, summary));
  return kept;
}

bool keptWithinRamp(const Settings& atStart, const RunSummary& summary) {
  return rampShareKept(atStart, summary) < 1;
}

}  // namespace attune
