#include "core/train/train_state.h"

#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <limits>

#include "core/models/catalog.h"
#include "core/settings/steering.h"
#include "core/settings/upgrade.h"

namespace attune {

std::int64_t TrainState::bestEpoch() const {
  return (std::max<std::int64_t>(bestStep, 0) + stepsPerEpoch - 1) / stepsPerEpoch;
}

void TrainState::apply(const ChangeEvent& change) {
  steer(settings, change.key, change.value);
  if (change.key != "control") lastChangeStep = step;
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

std::map<std::string, double> TrainState::scheduledRates() const {
  std::map<std::string, double> rates;
  const auto steps = static_cast<double>(settings.integer("epochs") * stepsPerEpoch);
  const double rise = std::ceil(steps / 10);
  const auto next = static_cast<double>(step + 1);
  const double share =
      std::min(next / rise, lastStep() ? (steps + 1 - next) / (steps + 1 - rise) : 1);
  for (const auto& [key, value] : settings.given()) {
    if (isScheduled(settings, key) && affects(settings, key))
      rates[key] =
          std::get<double>(parseSetting(key, fmt::format("{:.3g}", share * settings.real(key))));
  }
  return rates;
}

// A long epoch is validated up to four times, evenly: the best weights often lie inside one.
std::int64_t TrainState::validationsUpTo(std::int64_t steps) const {
  constexpr std::int64_t kFewestStepsBetween = 60;
  const auto checks = std::clamp<std::int64_t>(stepsPerEpoch / kFewestStepsBetween, 1, 4);
  return steps * checks / stepsPerEpoch;
}

// Weights from within the ramp have not trained at the run's ε. The latest of them stand in, for a
// run that is stopped there, and lose to any others. So patience, too, starts after the ramp.
// On a schedule, and where tuned layers sit out steps, the last weights are the best on average, so
// earlier ones must lead beyond noise.
bool TrainState::improves(double score, double loss, std::size_t rows) {
  if (!std::isfinite(loss)) return false;
  double toBeat = bestScore;
  const bool sitsOut = affects(settings, "tuned_share") && settings.real("tuned_share") < 1;
  if (const auto last = lastStep(); last && (settings.text("schedule") == "warmup" || sitsOut))
    toBeat -= static_cast<double>(step - bestStep) / static_cast<double>(*last) / std::sqrt(rows);

  if (isRamping()) {
    score = std::numeric_limits<double>::lowest();
    loss = -static_cast<double>(step);
  }
  if (bestStep >= 0 && (score < toBeat || (score == toBeat && loss >= bestLoss))) return false;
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
