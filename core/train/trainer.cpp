#include "core/train/trainer.h"

#include "core/nn/compute.h"
#include "core/store/workspace.h"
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

Message describe(const DivergedEvent& event) {
  return Message(messages::diverged, event.step, event.term, event.rateKey);
}

Trainer::Trainer(const TrainingData& data, const Baseline& baseline, Controls& controls,
                 const RunObserver& observer)
    : data_(data),
      baseline_(baseline),
      controls_(controls),
      observer_(observer),
      device_(resolveDevice(data.settings.text("device"))),
      learner_(data, device_),
      validator_(data),
      course_{.settings = data.settings, .stepsPerEpoch = learner_.stepsPerEpoch()},
      bestWeights_(learner_.averagedWeights()) {}

void Trainer::save(const std::filesystem::path& checkpointFile, std::uint64_t logLength) const {
  writeCheckpoint(checkpointFile, {course_, logLength, learner_.state(), bestWeights_});
}

std::uint64_t Trainer::restore(const std::filesystem::path& checkpointFile) {
  Checkpoint checkpoint{course_, 0, learner_.state(), bestWeights_};
  readCheckpoint(checkpointFile, checkpoint);
  course_ = checkpoint.course;
  bestWeights_ = checkpoint.best;
  return checkpoint.logLength;
}

RunResult Trainer::run(RunWriter& writer, TimelineWriter& timeline,
                       const std::vector<ChangeEvent>& scheduled, bool pauseOnDivergence) {
  for (const auto& event : readEventsButSteps(writer.path())) {
    if (const auto* change = std::get_if<ChangeEvent>(&event)) changes_.push_back(*change);
  }
  writer_ = &writer;
  timeline_ = &timeline;
  scheduled_.assign(scheduled.begin(), scheduled.end());
  pauseOnDivergence_ = pauseOnDivergence;
  writer.writeSummary(summary(RunState::Running));
  lastCheckpoint_ = lastStepEnd_ = Clock::now();

  const auto state = train();
  RunResult result;
  try {
    if (state != RunState::Interrupted) {
      progressOf(messages::keepingBestModel, Phase::Finishing, observer_, {});
    }
    saveCheckpoint();
    if (state == RunState::Interrupted) {
      if (bestModel_) saveBestModel();
      throw Cancelled();
    }
    if (state == RunState::Stopped) {
      // These come after the checkpoint, so a resumed run goes on as if it had never stopped.
      record(StopEvent{course_.step, course_.epoch()});
      if (course_.bestStep < 0 || !course_.validatesNow()) validate();
    }
    saveBestModel();
    result.summary = summary(state);
    if (state != RunState::Diverged) {
      const auto progress = progressOf(messages::scoringTestRows, Phase::Finishing, observer_,
                                       controls_.interruption());
      const ComputeScope exact(ComputeScope::threads(), Precision::Fp32);
      scoreRun(data_, baseline_, bestModel(), progress, result);
    }
  } catch (const Cancelled&) {
    result = {summary(RunState::Interrupted)};
  }
  writer.writeSummary(result.summary);
  if (const auto& event = fatalDivergence_) {
    const double lower =
        std::min(course_.settings.real(event->rateKey) / 10, Settings().real(event->rateKey));
    throw Error(messages::divergedAndEnded, describe(*event), shellQuoted(writer.path().string()),
                event->rateKey, lower);
  }
  return result;
}

RunState Trainer::train() {
  validateIfOwed();
  bool waiting = false;
  while (true) {
    if (course_.validationOwed) return RunState::Interrupted;
    // Scheduled changes come first, as they did when they were made: they may prolong the run.
    applyChanges({});
    if (course_.isComplete()) return RunState::Finished;
    if (course_.step == course_.stopStep) return RunState::Stopped;

    const auto orders = controls_.next(waiting);
    takePins();
    if (applyChanges(orders) && course_.isComplete()) return RunState::Finished;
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
  for (; !scheduled_.empty() && scheduled_.front().step <= course_.step; scheduled_.pop_front()) {
    changes.push_back(scheduled_.front());
  }
  for (const auto& [key, value] : orders.changes) {
    changes.push_back({course_.step, course_.epoch(), key, value});
  }
  for (const auto& change : changes) {
    record(change);
    course_.apply(change);
    changes_.push_back(change);
  }
  if (!changes.empty()) writer_->writeSummary(summary(RunState::Running));
  return !changes.empty();
}

void Trainer::takePins() {
  if (!timeline_->pin(controls_.takePins()) || course_.step == 0) return;
  timeline_->addFrames(fix(learner_.averagedWeights(), device_), course_.step, course_.epoch());
}

void Trainer::takeStep() {
  const auto start = Clock::now();
  auto outcome = learner_.step(course_.step, course_.settings, course_.epsilon());
  ++course_.step;
  if (outcome.badTerm.empty()) {
    // A resume or a replay finds these values again, so they are no live changes.
    for (const auto& [key, value] : outcome.balanced) course_.settings.set(key, value);
    outcome.values.merge(outcome.balanced);
    record(StepEvent{course_.step, course_.epoch(), outcome.values});
  } else {
    recover(outcome);
  }
  course_.validationOwed = course_.validatesNow();
  validateIfOwed();
  course_.trainSeconds += seconds(Clock::now() - start);
  // The run's last checkpoint is written where it ends.
  const bool ending = course_.isComplete() || controls_.ending().stop_requested();
  if (!ending &&
      (course_.endsEpoch() || Clock::now() - lastCheckpoint_ > kTimeBetweenCheckpoints)) {
    saveCheckpoint();
    if (course_.bestStep >= 0) saveBestModel();
    writer_->writeSummary(summary(RunState::Running));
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
  const DivergedEvent event{course_.step, course_.epoch(), outcome.badTerm, outcome.rateToLower};
  if (course_.step > course_.divergesUntil) {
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
    if (course_.validationOwed) validate();
    course_.validationOwed = false;
  } catch (const Cancelled&) {
    return;
  }
}

void Trainer::validate() {
  const Progress progress{.stop = controls_.interruption()};
  const auto network = fix(learner_.averagedWeights(), device_);
  auto validation = validator_.classify(*network, progress);
  validator_.addSampledTerms(*network, course_.settings, course_.attack(), progress, validation);
  const auto perplexity = validation.values.find(kPerplexity);
  const bool best = perplexity != validation.values.end()
                        ? course_.improves(-perplexity->second, perplexity->second)
                        : course_.improves(chosenScore(validation.metrics, course_.settings),
                                           validation.metrics.loss);
  if (best) {
    bestWeights_ = network->weights();
    bestModel_ = assemble(data_, baseline_, network, std::move(validation.logProbabilities));
    bestModelSaved_ = false;
  }
  std::erase_if(validation.values, [](const auto& entry) { return !std::isfinite(entry.second); });
  timeline_->pin(controls_.takePins());
  timeline_->addFrames(network, course_.step, course_.epoch());
  record(ValidationEvent{course_.step, course_.epoch(), validation.values, best});
}

void Trainer::saveCheckpoint() {
  save(checkpointFileOf(writer_->path()), writer_->syncLog());
  lastCheckpoint_ = Clock::now();
}

const Assembly& Trainer::bestModel() {
  if (!bestModel_) {
    const auto network = fix(bestWeights_, device_);
    bestModel_ =
        assemble(data_, baseline_, network, validator_.classify(*network, {}).logProbabilities);
  }
  return *bestModel_;
}

void Trainer::saveBestModel() {
  if (!bestModelSaved_) writeModelFile(modelFileOf(writer_->path()), bestModel().model);
  bestModelSaved_ = true;
}

void Trainer::record(const Event& event) {
  writer_->append(event);
  if (observer_.event) observer_.event(event);
}

void Trainer::reportStatus(Phase phase) const {
  if (!observer_.status) return;
  RunStatus status{.phase = phase, .step = course_.step, .epoch = course_.epoch()};
  if (recentSeconds_ > 0) status.textsPerSecond = recentTexts_ / recentSeconds_;
  if (const auto last = course_.lastStep()) {
    status.share = std::min(1.0, static_cast<double>(course_.step) / static_cast<double>(*last));
    const auto stepsLeft = static_cast<double>(std::max<std::int64_t>(*last - course_.step, 0));
    if (recentSteps_ > 0) status.secondsLeft = stepsLeft * recentSeconds_ / recentSteps_;
  }
  observer_.status(status);
}

// The current weights on the processor, with the blend that was last fitted.
void Trainer::sendSnapshot() {
  if (!observer_.snapshot || std::exchange(snapshotStep_, course_.step) == course_.step) return;
  const auto start = Clock::now();
  auto model = bestModel_ ? bestModel_->model : unfittedModel(data_, baseline_);
  model.network = fix(learner_.averagedWeights(), at::kCPU);
  observer_.snapshot(std::make_shared<Predictor>(std::make_shared<TrainedModel>(std::move(model))));
  // Copying a large vocabulary may take at most a thirtieth of the time.
  nextSnapshot_ = start + std::max<Clock::duration>(1s, 30 * (Clock::now() - start));
}

std::shared_ptr<const FixedNetwork> Trainer::fix(NamedTensors weights, at::Device device) const {
  return std::make_shared<FixedNetwork>(std::move(weights), data_.settings,
                                        data_.split.trainedClasses, *data_.vocabulary, device);
}

RunSummary Trainer::summary(RunState state) const {
  RunSummary summary{state, course_.step, course_.epoch(), course_.bestEpoch(),
                     course_.trainSeconds};
  summary.bestStep = std::max<std::int64_t>(course_.bestStep, 0);
  summary.changes = changes_;
  if (bestModel_) summary.scores["valid"] = scoreOf(bestModel_->valid);
  return summary;
}

}  // namespace attune
