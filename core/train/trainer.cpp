#include "core/train/trainer.h"

#include "core/nn/compute.h"
#include "core/settings/upgrade.h"
#include "core/train/messages.h"

namespace attune {
namespace {

using namespace std::chrono_literals;

// Leaves room for a slow step and a validation within the minute that is promised.
constexpr auto kTimeBetweenCheckpoints = 40s;

template <typename Duration>
double seconds(Duration duration) {
  return std::chrono::duration<double>(duration).count();
}

}  // namespace

Trainer::Trainer(const TrainingData& data, const Baseline& baseline, Controls& controls,
                 const RunObserver& observer)
    : data_(data),
      baseline_(baseline),
      unfitted_(unfittedModel(data, baseline)),
      controls_(controls),
      observer_(observer),
      device_(resolveDevice(data.settings.text("device"))),
      learner_(data, device_),
      validator_(data),
      state_{.settings = data.settings, .stepsPerEpoch = learner_.stepsPerEpoch()},
      bestWeights_(learner_.averagedWeights()) {}

void Trainer::save(const std::filesystem::path& checkpointFile, std::uint64_t logLength) const {
  const bool needsBest = state_.bestStep >= 0 && state_.bestStep != state_.step;
  writeCheckpoint(checkpointFile,
                  {state_, logLength, learner_.state(), needsBest ? bestWeights_ : NamedTensors()});
}

std::uint64_t Trainer::restore(const std::filesystem::path& checkpointFile) {
  Checkpoint checkpoint{state_, 0, learner_.state(), bestWeights_};
  readCheckpoint(checkpointFile, checkpoint);
  state_ = checkpoint.state;
  // A run from before the standard attack has its own in its upgraded record alone.
  if (state_.settings.real("attack_epsilon") == 0 && !conventionsOf(data_.settings).waitsForRamp)
    state_.settings.set("attack_epsilon", data_.settings.value("attack_epsilon"));
  bestWeights_ = state_.bestStep == state_.step ? learner_.averagedWeights() : checkpoint.best;
  return checkpoint.logLength;
}

RunResult Trainer::run(Recorder& recorder, const Course& course) {
  recorder_ = &recorder;
  changes_ = course.made;
  scheduled_.assign(course.scheduled.begin(), course.scheduled.end());
  pauseOnDivergence_ = course.pauseOnDivergence;
  recorder.keepSummary(summary(RunState::Running));
  lastStepEnd_ = Clock::now();
  nextCheckpoint_ = lastStepEnd_ + kTimeBetweenCheckpoints;

  const auto ending = train();
  RunResult result;
  try {
    if (ending != RunState::Interrupted) {
      observer_.progressOf(messages::keepingBestModel, Phase::Finishing, {});
    }
    saveCheckpoint();
    if (ending == RunState::Interrupted) {
      if (bestModel_) saveBestModel();
      throw Cancelled();
    }
    if (ending == RunState::Stopped) {
      // These come after the checkpoint, so a resumed run goes on as if it had never stopped.
      record(StopEvent{state_.step, state_.epoch()});
      if (state_.bestStep < 0 || !state_.validatesNow()) validate();
    }
    saveBestModel();
    result.summary = summary(ending);
    if (ending != RunState::Diverged) {
      const auto progress = observer_.progressOf(messages::scoringTestRows, Phase::Finishing,
                                                 controls_.interruption());
      const ComputeScope exact(ComputeScope::threads(), Precision::Fp32);
      recorder.keepModel(*scoreRun(data_, baseline_, bestModel(), progress, result));
    }
  } catch (const Cancelled&) {
    result = {summary(RunState::Interrupted)};
  }
  recorder.keepSummary(result.summary);
  return result;
}

RunState Trainer::train() {
  validateIfOwed();
  bool waiting = false;
  while (true) {
    if (state_.validationOwed) return RunState::Interrupted;
    // Scheduled changes come first, as they did when they were made: they may prolong the run.
    applyChanges({});
    if (state_.isComplete()) return RunState::Finished;
    if (state_.step == state_.stopStep) return RunState::Stopped;

    const auto orders = controls_.next(waiting);
    takePins();
    if (applyChanges(orders) && state_.isComplete()) return RunState::Finished;
    if (orders.order == Controls::Order::Interrupt) return RunState::Interrupted;
    if (orders.order == Controls::Order::Stop) return RunState::Stopped;
    if (orders.paused) lastStepEnd_ = Clock::now();
    waiting = orders.order == Controls::Order::Wait;
    if (!waiting) {
      takeStep();
      if (fatalDivergence_) return RunState::Diverged;
      if (Clock::now() >= nextSnapshot_) sendSnapshot();
      if (!orders.paused) reportStatus(Phase::Training);
    } else if (orders.paused) {
      sendSnapshot();
      reportStatus(Phase::Paused);
    }
  }
}

bool Trainer::applyChanges(const Controls::Orders& orders) {
  std::vector<ChangeEvent> changes;
  for (; !scheduled_.empty() && scheduled_.front().step <= state_.step; scheduled_.pop_front()) {
    changes.push_back(scheduled_.front());
  }
  for (const auto& [key, value] : orders.changes) {
    changes.push_back({state_.step, state_.epoch(), key, value});
  }
  for (const auto& change : changes) {
    record(change);
    state_.apply(change);
    changes_.push_back(change);
  }
  if (!changes.empty()) recorder_->keepSummary(summary(RunState::Running));
  return !changes.empty();
}

void Trainer::takePins() {
  if (!recorder_->pin(controls_.takePins()) || state_.step == 0) return;
  recorder_->addFrames(fix(learner_.averagedWeights(), device_), state_.step, state_.epoch());
}

void Trainer::takeStep() {
  const auto start = Clock::now();
  auto rates = state_.scheduledRates();
  auto settings = state_.settings;
  for (const auto& [key, rate] : rates) settings.set(key, rate);
  auto outcome = learner_.step(state_.step, settings, state_.epsilon());
  outcome.values.merge(rates);
  ++state_.step;
  if (outcome.badTerm.empty()) {
    // A resume or a replay finds these values again, so they are no live changes.
    for (const auto& [key, value] : outcome.balanced) state_.settings.set(key, value);
    outcome.values.merge(outcome.balanced);
    record(StepEvent{state_.step, state_.epoch(), outcome.values});
  } else {
    recover(outcome);
  }
  state_.validationOwed = state_.validatesNow();
  validateIfOwed();
  state_.trainSeconds += seconds(Clock::now() - start);
  // The run's last checkpoint is written where it ends.
  const bool ending = state_.isComplete() || controls_.ending().stop_requested();
  if (!ending && (state_.endsEpoch() || Clock::now() > nextCheckpoint_)) {
    saveCheckpoint();
    if (state_.bestStep >= 0) saveBestModel();
    recorder_->keepSummary(summary(RunState::Running));
  }

  constexpr double kFade = 0.99;
  const auto now = Clock::now();
  recentSeconds_ = kFade * recentSeconds_ + seconds(now - std::exchange(lastStepEnd_, now));
  recentTexts_ = kFade * recentTexts_ + static_cast<double>(outcome.texts);
  recentSteps_ = kFade * recentSteps_ + 1;
}

// The weights just before a loss overflows are already ruined, so the run goes back to the best.
void Trainer::recover(const StepOutcome& outcome) {
  learner_.restart(bestWeights_);
  const DivergedEvent event{state_.step, state_.epoch(), outcome.badTerm, outcome.rateToLower};
  if (state_.step > state_.divergesUntil) {
    if (pauseOnDivergence_) {
      controls_.pause();
    } else {
      fatalDivergence_ = event;
    }
  }
  record(event);
}

// An interrupt does not wait for a long validation: the resumed run makes up for it.
void Trainer::validateIfOwed() {
  try {
    if (state_.validationOwed) validate();
    state_.validationOwed = false;
  } catch (const Cancelled&) {
    return;
  }
}

void Trainer::validate() {
  const Progress progress{.stop = controls_.interruption()};
  const auto network = fix(learner_.averagedWeights(), device_);
  auto validation = validator_.classify(*network, progress);
  validator_.addSampledTerms(*network, state_.settings, attackEpsilon(state_.settings), progress,
                             validation);
  const auto [score, loss] = network->network().objective.rank(validation.values, state_.settings);
  const bool best = state_.improves(score, loss, data_.valid.size());
  if (best) {
    bestWeights_ = network->weights();
    assembleBest(network, std::move(validation.scores));
    bestModelSaved_ = false;
  }
  std::erase_if(validation.values, [](const auto& entry) { return !std::isfinite(entry.second); });
  recorder_->pin(controls_.takePins());
  recorder_->addFrames(network, state_.step, state_.epoch());
  record(ValidationEvent{state_.step, state_.epoch(), validation.values, best, state_.isRamping()});
}

// The checkpoints of a whole encoder may take at most a twentieth of the time.
void Trainer::saveCheckpoint() {
  const auto start = Clock::now();
  recorder_->keepCheckpoint(*this);
  nextCheckpoint_ =
      start + std::max<Clock::duration>(kTimeBetweenCheckpoints, 20 * (Clock::now() - start));
}

void Trainer::assembleBest(std::shared_ptr<const FixedNetwork> network, PartScores valid) {
  bestModel_ = assemble(data_, baseline_, std::move(network), std::move(valid));
  bestModel_->model.settings = keptSettings(data_.settings, summary(RunState::Running));
}

const Assembly& Trainer::bestModel() {
  if (!bestModel_) {
    const auto network = fix(bestWeights_, device_);
    assembleBest(network, validator_.classify(*network, {}).scores);
  }
  return *bestModel_;
}

void Trainer::saveBestModel() {
  if (!bestModelSaved_) recorder_->keepModel(bestModel().model);
  bestModelSaved_ = true;
}

void Trainer::record(const Event& event) {
  recorder_->addEvent(event);
  if (observer_.event) observer_.event(event);
}

void Trainer::reportStatus(Phase phase) const {
  if (!observer_.status) return;
  RunStatus status{.phase = phase, .step = state_.step, .epoch = state_.epoch()};
  if (recentSeconds_ > 0) status.textsPerSecond = recentTexts_ / recentSeconds_;
  if (const auto last = state_.lastStep()) {
    status.share = std::min(1.0, static_cast<double>(state_.step) / static_cast<double>(*last));
    const auto stepsLeft = static_cast<double>(std::max<std::int64_t>(*last - state_.step, 0));
    if (recentSteps_ > 0) status.secondsLeft = stepsLeft * recentSeconds_ / recentSteps_;
  }
  observer_.status(status);
}

// The current weights on the processor, with the blend that was last fitted.
void Trainer::sendSnapshot() {
  if (!observer_.snapshot || std::exchange(snapshotStep_, state_.step) == state_.step) return;
  const auto start = Clock::now();
  auto model = bestModel_ ? bestModel_->model : unfitted_;
  model.network = fix(learner_.averagedWeights(), at::kCPU);
  auto asIfKept = summary(RunState::Running);
  asIfKept.bestStep = state_.step;
  model.settings = keptSettings(data_.settings, asIfKept);
  observer_.snapshot(std::make_shared<Predictor>(std::make_shared<TrainedModel>(std::move(model))));
  // Copying a large vocabulary may take at most a thirtieth of the time.
  nextSnapshot_ = start + std::max<Clock::duration>(1s, 30 * (Clock::now() - start));
}

std::shared_ptr<const FixedNetwork> Trainer::fix(NamedTensors weights, at::Device device) const {
  return std::make_shared<FixedNetwork>(std::move(weights), unfitted_, device);
}

RunSummary Trainer::summary(RunState ending) const {
  RunSummary summary{ending, state_.step, state_.epoch(), state_.bestEpoch(), state_.trainSeconds};
  summary.bestStep = std::max<std::int64_t>(state_.bestStep, 0);
  summary.changes = changes_;
  if (bestModel_) summary.scores["valid"] = scoreOf(bestModel_->valid);
  return summary;
}

}  // namespace attune
