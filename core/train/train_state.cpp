#include "core/train/train_state.h"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/settings/steering.h"
#include "core/settings/upgrade.h"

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
  const bool rises = !rampEnded && ramp > 0;
  return trainingEpsilon(settings) * (rises ? std::min(1.0, epochAt(step + 1) / ramp) : 1);
}

bool TrainState::isRamping() const {
  return conventionsOf(settings).waitsForRamp && !rampEnded && ramp > 0 && epoch() <= ramp &&
         trainingEpsilon(settings) > 0;
}

// A long epoch is validated up to four times, evenly: the best weights often lie inside one.
bool TrainState::validatesNow() const {
  constexpr std::int64_t kFewestStepsBetween = 60;
  const auto checks = std::clamp<std::int64_t>(stepsPerEpoch / kFewestStepsBetween, 1, 4);
  return step * checks / stepsPerEpoch != (step - 1) * checks / stepsPerEpoch;
}

// Weights from within the ramp have not trained at the run's ε. The latest of them stand in, for a
// run that is stopped there, and lose to any others. So patience, too, starts after the ramp.
bool TrainState::improves(double score, double loss) {
  if (!std::isfinite(loss)) return false;
  if (isRamping()) {
    score = std::numeric_limits<double>::lowest();
    loss = -static_cast<double>(step);
  }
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
