#include "core/train/train_state.h"

#include <algorithm>
#include <cmath>

#include "core/models/catalog.h"
#include "core/settings/steering.h"

namespace attune {

std::int64_t TrainState::bestEpoch() const {
  return (std::max<std::int64_t>(bestStep, 0) + stepsPerEpoch - 1) / stepsPerEpoch;
}

void TrainState::apply(const ChangeEvent& change) {
  steer(settings, change.key, change.value);
  lastChangeStep = step;
  rampEnded = rampEnded || change.key == "epsilon";
}

double TrainState::epsilon() const {
  if (!modelInfo(settings.text("model")).uses("epsilon")) return 0;
  if (settings.text("perturbation") == "none" || !settings.flag("epsilon_on")) return 0;
  const double ramp = rampEnded ? 0 : settings.real("epsilon_ramp");
  return settings.real("epsilon") * (ramp > 0 ? std::min(1.0, epochAt(step + 1) / ramp) : 1);
}

double TrainState::attack() const {
  const double given = settings.real("attack_epsilon");
  return given > 0 ? given : epsilon();
}

// A long epoch is validated up to four times, evenly: the best weights often lie inside one.
bool TrainState::validatesNow() const {
  constexpr std::int64_t kFewestStepsBetween = 60;
  const auto checks = std::clamp<std::int64_t>(stepsPerEpoch / kFewestStepsBetween, 1, 4);
  return step * checks / stepsPerEpoch != (step - 1) * checks / stepsPerEpoch;
}

bool TrainState::improves(double score, double loss) {
  if (!std::isfinite(loss)) return false;
  if (bestStep >= 0 && (score < bestScore || (score == bestScore && loss >= bestLoss)))
    return false;
  bestStep = step;
  bestScore = score;
  bestLoss = loss;
  return true;
}

std::optional<std::int64_t> TrainState::lastStep() const {
  if (settings.flag("until_stopped")) return std::nullopt;
  return settings.integer("epochs") * stepsPerEpoch;
}

// Patience counts from the last live change too, so that a change has time to show its effect.
bool TrainState::isComplete() const {
  const auto last = lastStep();
  if (!last) return false;
  const auto patience = settings.integer("patience") * stepsPerEpoch;
  const bool stale = patience > 0 && step - std::max(bestStep, lastChangeStep) >= patience;
  return step >= *last || (stale && validatesNow());
}

}  // namespace attune
