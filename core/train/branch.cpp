#include "core/train/branch.h"

namespace attune {

Branch::Branch(const TrainingData& data, at::Device device)
    : learner(std::make_unique<Learner>(data, device)),
      state{.settings = data.settings, .stepsPerEpoch = learner->stepsPerEpoch()},
      bestWeights(learner->averagedWeights()) {}

void Branch::copy(const Branch& other) {
  const auto theirs = other.learner->state();
  for (const auto& [name, tensor] : learner->state()) tensor.copy_(theirs.at(name));
  state = other.state;
  bestWeights = other.bestWeights;  // which are replaced, and never changed
}

StepOutcome Branch::takeStep() {
  auto rates = state.scheduledRates();
  auto settings = state.settings;
  for (const auto& [key, rate] : rates) settings.set(key, rate);
  auto outcome = learner->step(state.step, settings, state.epsilon());
  ++state.step;
  if (!outcome.badTerm.empty()) {
    learner->restart(bestWeights);  // those just before a loss overflows are already ruined
    return outcome;
  }
  // A resume or a replay finds these values again, so they are no live changes.
  for (const auto& [key, value] : outcome.balanced) state.settings.set(key, value);
  outcome.values.merge(rates);
  outcome.values.merge(outcome.balanced);
  return outcome;
}

}  // namespace attune
