#include "core/train/trainer.h"

#include "core/nn/compute.h"
#include "core/settings/upgrade.h"
#include "core/train/messages.h"
#include "core/train/verdict.h"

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
      run_(data, device_),
      validator_(data),
      steering_(data.settings) {}

void Trainer::save(const std::filesystem::path& checkpointFile, std::uint64_t logLength) const {
  writeCheckpoint(checkpointFile, run_, control_, logLength);
}

std::uint64_t Trainer::restore(const std::filesystem::path& checkpointFile) {
  const auto logLength = readCheckpoint(
      checkpointFile, run_, [&]() -> Branch& { return control_.emplace(data_, device_); });
  // A run from before the standard attack has its own in its upgraded record alone.
  if (run_.state.settings.real("attack_epsilon") == 0 &&
      !conventionsOf(data_.settings).waitsForRamp)
    run_.state.settings.set("attack_epsilon", data_.settings.value("attack_epsilon"));
  return logLength;
}

RunResult Trainer::run(Recorder& recorder, const Course& course) {
  recorder_ = &recorder;
  for (const auto& change : course.made) steering_.apply(change);
  if (steering_.onTrial().empty()) control_.reset();  // its log was damaged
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
      record(StopEvent{run_.state.step, run_.state.epoch()});
      if (run_.state.bestStep < 0 || !run_.state.validatesNow()) validate();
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
    if (run_.state.validationOwed) return RunState::Interrupted;
    // Scheduled changes come first, as they did when they were made: they may prolong the run.
    applyChanges({});
    if (run_.state.isComplete()) return RunState::Finished;
    if (run_.state.step == run_.state.stopStep) return RunState::Stopped;

    const auto orders = controls_.next(waiting);
    takePins();
    if (applyChanges(orders) && run_.state.isComplete()) return RunState::Finished;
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
      if (epochUnsaved_) saveProgress();
      sendSnapshot();
      reportStatus(Phase::Paused);
    }
  }
}

bool Trainer::applyChanges(const Controls::Orders& orders) {
  std::vector<ChangeEvent> changes;
  for (; !scheduled_.empty() && scheduled_.front().step <= run_.state.step;
       scheduled_.pop_front()) {
    changes.push_back(scheduled_.front());
  }
  for (const auto& [key, value] : orders.changes) {
    changes.push_back({run_.state.step, run_.state.epoch(), key, value});
  }
  for (const auto& change : changes) {
    record(change);
    apply(change);
  }
  if (!changes.empty()) recorder_->keepSummary(summary(RunState::Running));
  return !changes.empty();
}

void Trainer::apply(const ChangeEvent& change) {
  using enum Steering::Effect;
  const auto effect = steering_.apply(change);
  if (effect == Opens) control_.emplace(data_, device_).copy(run_);
  if (effect == TakesBack) takeBack();
  if (effect == Keeps || effect == TakesBack) control_.reset();
  if (effect == OnBoth && control_) control_->state.apply(change);
  run_.state.apply(change);
}

void Trainer::takeBack() {
  if (!control_) return;
  auto& state = control_->state;
  state.trainSeconds = run_.state.trainSeconds;
  state.stopStep = run_.state.stopStep;
  state.divergesUntil = run_.state.divergesUntil;
  run_ = std::move(*control_);
  bestModel_.reset();
  bestModelSaved_ = false;
  snapshotStep_ = -1;
  if (run_.state.bestStep >= 0) bestModel();
}

void Trainer::takePins() {
  if (!recorder_->pin(controls_.takePins()) || run_.state.step == 0) return;
  recorder_->addFrames(fix(run_.learner->averagedWeights(), device_), run_.state.step,
                       run_.state.epoch());
}

void Trainer::takeStep() {
  const auto start = Clock::now();
  const auto outcome = run_.takeStep();
  if (control_) control_->takeStep();
  if (outcome.badTerm.empty()) {
    record(StepEvent{run_.state.step, run_.state.epoch(), outcome.values});
  } else {
    noteDivergence(outcome);
  }
  run_.state.validationOwed = run_.state.validatesNow();
  validateIfOwed();
  run_.state.trainSeconds += seconds(Clock::now() - start);
  // The run's last checkpoint is written where it ends.
  const bool ending = run_.state.isComplete() || controls_.ending().stop_requested();
  epochUnsaved_ = epochUnsaved_ || run_.state.endsEpoch();
  // A checkpoint with an encoder's layers is too large to write after every epoch.
  const bool dueByEpoch = epochUnsaved_ && !affects(data_.settings, kEncoderRate);
  if (!ending && (dueByEpoch || Clock::now() > nextCheckpoint_)) saveProgress();

  constexpr double kFade = 0.99;
  const auto now = Clock::now();
  recentSeconds_ = kFade * recentSeconds_ + seconds(now - std::exchange(lastStepEnd_, now));
  recentTexts_ = kFade * recentTexts_ + static_cast<double>(outcome.texts);
  recentSteps_ = kFade * recentSteps_ + 1;
}

void Trainer::noteDivergence(const StepOutcome& outcome) {
  const DivergedEvent event{run_.state.step, run_.state.epoch(), outcome.badTerm,
                            outcome.rateToLower};
  if (run_.state.step > run_.state.divergesUntil) {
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
    if (run_.state.validationOwed) validate();
    run_.state.validationOwed = false;
  } catch (const Cancelled&) {
    return;
  }
}

// A run and its control meet the same attack.
Trainer::Measured Trainer::measure(const Branch& branch) const {
  const Progress progress{.stop = controls_.interruption()};
  const double attack = std::max(attackEpsilon(run_.state.settings),
                                 control_ ? attackEpsilon(control_->state.settings) : 0);
  const auto network = fix(branch.learner->averagedWeights(), device_);
  auto validation = validator_.classify(*network, progress);
  validator_.addSampledTerms(*network, branch.state.settings, attack, progress, validation);
  return {network, std::move(validation)};
}

bool Trainer::keepIfBest(Measured& measured, Branch& branch) const {
  auto& values = measured.validation.values;
  const auto [score, loss] = data_.objective().rank(values, branch.state.settings);
  std::erase_if(values, [](const auto& entry) { return !std::isfinite(entry.second); });
  const bool best = branch.state.improves(score, loss, data_.valid.size());
  if (best) branch.bestWeights = measured.network->weights();
  return best;
}

void Trainer::judge(const Validation& ofRun, Measured& ofControl) {
  const auto changes = steering_.onTrial();
  const bool best = keepIfBest(ofControl, control_.value());
  ControlEvent event{run_.state.step, run_.state.epoch(), ofControl.validation.values, best,
                     describeChanges(steering_.ofControl(), changes)};
  const auto look = 1 + run_.state.validationsUpTo(run_.state.step - 1) -
                    run_.state.validationsUpTo(changes.front().step);
  const double independent = data_.effectiveValidRows / static_cast<double>(data_.valid.size());
  for (const auto& [key, rows] : ofRun.byRow)
    event.differences[key] = differenceToControl(rows, ofControl.validation.byRow.at(key),
                                                 std::max<std::int64_t>(look, 1), independent);
  // A network at chance answers by its biases, and its score under attack swings with the noise.
  const double chance =
      1 / static_cast<double>(data_.classes()) + 1 / std::sqrt(data_.effectiveValidRows);
  if (std::max(ofRun.metrics.macroF1, ofControl.validation.metrics.macroF1) < chance)
    event.differences.erase("attacked_accuracy");
  record(event);
}

void Trainer::validate() {
  auto ofRun = measure(run_);
  auto ofControl = control_ ? measure(*control_) : Measured();
  const bool best = keepIfBest(ofRun, run_);
  if (best) {
    assembleBest(ofRun.network, std::move(ofRun.validation.scores));
    bestModelSaved_ = false;
  }
  recorder_->pin(controls_.takePins());
  recorder_->addFrames(ofRun.network, run_.state.step, run_.state.epoch());
  record(ValidationEvent{run_.state.step, run_.state.epoch(), ofRun.validation.values, best,
                         run_.state.isRamping()});
  if (control_) judge(ofRun.validation, ofControl);
}

void Trainer::saveProgress() {
  saveCheckpoint();
  if (run_.state.bestStep >= 0) saveBestModel();
  recorder_->keepSummary(summary(RunState::Running));
  epochUnsaved_ = false;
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
    const auto network = fix(run_.bestWeights, device_);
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
  RunStatus status{.phase = phase, .step = run_.state.step, .epoch = run_.state.epoch()};
  if (recentSeconds_ > 0) status.textsPerSecond = recentTexts_ / recentSeconds_;
  if (const auto last = run_.state.lastStep()) {
    status.share = std::min(1.0, static_cast<double>(run_.state.step) / static_cast<double>(*last));
    const auto stepsLeft = static_cast<double>(std::max<std::int64_t>(*last - run_.state.step, 0));
    if (recentSteps_ > 0) status.secondsLeft = stepsLeft * recentSeconds_ / recentSteps_;
  }
  observer_.status(status);
}

// The current weights on the processor, with the blend that was last fitted.
void Trainer::sendSnapshot() {
  if (!observer_.snapshot || std::exchange(snapshotStep_, run_.state.step) == run_.state.step)
    return;
  const auto start = Clock::now();
  auto model = bestModel_ ? bestModel_->model : unfitted_;
  model.network = fix(run_.learner->averagedWeights(), at::kCPU);
  auto asIfKept = summary(RunState::Running);
  asIfKept.bestStep = run_.state.step;
  model.settings = keptSettings(data_.settings, asIfKept);
  observer_.snapshot(std::make_shared<Predictor>(std::make_shared<TrainedModel>(std::move(model))));
  // Copying a large vocabulary may take at most a thirtieth of the time.
  nextSnapshot_ = start + std::max<Clock::duration>(1s, 30 * (Clock::now() - start));
}

std::shared_ptr<const FixedNetwork> Trainer::fix(NamedTensors weights, at::Device device) const {
  return std::make_shared<FixedNetwork>(std::move(weights), unfitted_, device);
}

RunSummary Trainer::summary(RunState ending) const {
  RunSummary summary{ending, run_.state.step, run_.state.epoch(), run_.state.bestEpoch(),
                     run_.state.trainSeconds};
  summary.bestStep = std::max<std::int64_t>(run_.state.bestStep, 0);
  summary.changes = steering_.standing();
  if (bestModel_) summary.scores["valid"] = scoreOf(bestModel_->valid);
  return summary;
}

}  // namespace attune
