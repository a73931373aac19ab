#include "core/run/run_recorder.h"

#include "core/encoder/catalogue.h"
#include "core/encoder/hub.h"
#include "core/io/atomic_file.h"
#include "core/store/run_files.h"
#include "core/store/split_file.h"
#include "core/store/workspace.h"
#include "core/train/messages.h"

namespace attune {

std::optional<Baseline> RunRecorder::storedBaseline(const Progress& progress) {
  const auto file = request_.earlierRun() / runfiles::linear;
  const bool goesOn = request_.kind == Kind::Resume || request_.kind == Kind::Fork;
  if (!goesOn || !std::filesystem::exists(file)) return std::nullopt;
  try {
    auto baseline = readBaseline(file, data_, progress);
    baselineIsStored_ = true;
    return baseline;
  } catch (const InputError& error) {
    observer_.warn(Message(messages::linearFileDamaged, error.message()));
    return std::nullopt;
  }
}

Course RunRecorder::begin(const Baseline& baseline, Trainer* trainer, const Examples& samples) {
  trainer_ = trainer;
  request_.kind == Kind::Resume ? reopen(baseline) : create(baseline);
  if (trainer == nullptr) {
    if (!request_.pins.empty()) observer_.warn(Message(messages::pinsNeedSteps));
    return std::move(course_);
  }
  const auto& folder = request_.folder;
  timeline_.emplace(folder, request_.kind == Kind::Start ? folder : request_.earlierRun(),
                    trainer->state().step, unfittedModel(data_, baseline), samples);
  for (const auto& event : readEventsButSteps(folder)) {
    if (const auto* change = std::get_if<ChangeEvent>(&event)) course_.made.push_back(*change);
  }
  course_.pauseOnDivergence = request_.pauseOnDivergence;
  return std::move(course_);
}

Message RunRecorder::explain(const DivergedEvent& event, const Settings& settings) const {
  const auto& key = event.rateKey;
  const double lower = std::min(settings.real(key) / 10, Settings().real(key));
  return Message(messages::divergedAndEnded, describe(event), shellQuoted(writer_->path().string()),
                 key, lower);
}

void RunRecorder::keepSummary(const RunSummary& summary) {
  auto complete = summary;
  complete.version = programVersion();
  complete.computer = computer_;
  complete.wallSeconds =
      earlierSeconds_ + std::chrono::duration<double>(Clock::now() - begun_).count();
  writer_->writeSummary(complete);
}

void RunRecorder::keepCheckpoint(const Trainer& trainer) {
  trainer.save(checkpointFileOf(writer_->path()), writer_->syncLog());
}

void RunRecorder::keepModel(const TrainedModel& best) {
  const bool shares = best.encoder && sharedEncodersOf(writer_->path());
  writeModelFile(modelFileOf(writer_->path()), best,
                 shares ? encoderFolderName(best.settings.text("encoder")) : "");
}

std::vector<Event> RunRecorder::eventsOf(const std::filesystem::path& run, std::uint64_t to) const {
  auto log = readEvents(run, 0, to);
  if (log.damage) observer_.warn(*log.damage);
  return std::move(log.events);
}

void RunRecorder::reopen(const Baseline& baseline) {
  const auto& folder = request_.folder;
  std::uint64_t logLength = 0;
  if (trainer_ && std::filesystem::exists(checkpointFileOf(folder))) {
    logLength = trainer_->restore(checkpointFileOf(folder));
    const auto summary = readRunSummary(folder);
    if (summary.state == RunState::Stopped) trainer_->state().stopStep = -1;
    earlierSeconds_ = std::max(summary.wallSeconds, summary.trainSeconds);
  }
  course_.scheduled = writer_->rewindLog(logLength);
  course_.history = eventsOf(folder);
  if (!baselineIsStored_) writeBaseline(folder / runfiles::linear, baseline);
}

RunRecorder::Copies RunRecorder::pointDataInto(const std::filesystem::path& folder) {
  Copies copies;
  auto& data = record_.data;
  for (auto* file : {&data.train.front(), &data.valid, &data.unlabelled}) {
    if (file->empty()) continue;
    const auto& copy = copies[*file] = absolute(folder / file->filename());
    record_.checksums[copy] = record_.checksums.extract(*file).mapped();
    *file = copy;
  }
  return copies;
}

void RunRecorder::create(const Baseline& baseline) {
  if (request_.kind == Kind::Replay && trainer_) planReplay();
  if (request_.kind == Kind::Fork) planFork();
  const auto copies =
      request_.keepsData ? pointDataInto(request_.folder / runfiles::data) : Copies();
  const auto writeFiles = [&] {
    for (const auto& [original, copy] : copies) {
      makeFolders(copy.parent_path());
      writeFileAtomically(copy, readSmallFile(original, UINT32_MAX));
    }
    writeSplitFile(request_.folder, data_.split);
    writeBaseline(request_.folder / runfiles::linear, baseline);
  };
  if (request_.kind == Kind::Start || !trainer_) {
    writer_ = RunWriter::create(request_.folder, record_, writeFiles);
    return;
  }
  writer_ =
      createRun(request_.folder, record_, course_.history, course_.scheduled, [&](auto logLength) {
        writeFiles();
        trainer_->save(checkpointFileOf(request_.folder), logLength);
      });
}

void RunRecorder::planReplay() {
  auto& state = trainer_->state();
  const auto source = readRunSummary(request_.source);
  std::int64_t lastStep = 0;
  for (const auto& event : eventsOf(request_.source)) {
    if (const auto* change = std::get_if<ChangeEvent>(&event)) course_.scheduled.push_back(*change);
    if (const auto* step = std::get_if<StepEvent>(&event)) lastStep = step->step;
    if (const auto* diverged = std::get_if<DivergedEvent>(&event)) {
      lastStep = diverged->step;
      const bool endedThere = source.state == RunState::Diverged && lastStep == source.steps;
      if (!endedThere) state.divergesUntil = lastStep;
    }
  }
  if (source.state != RunState::Finished) state.stopStep = lastStep;
}

// The fork's log begins with its source's, so that it can be replayed from step 0 like any run.
void RunRecorder::planFork() {
  const auto checkpoint = checkpointFileOf(request_.source);
  if (!trainer_ || !(request_.atStep || std::filesystem::exists(checkpoint))) {
    throw InputError(messages::nothingToFork, request_.source);
  }
  auto& state = trainer_->state();
  auto& scheduled = course_.scheduled;
  if (const auto step = request_.atStep) {
    const auto steps = readRunSummary(request_.source).steps;
    if (*step > steps) throw InputError(messages::forkPastTheEnd, request_.source, steps);
    planReplay();
    std::erase_if(scheduled, [&](const ChangeEvent& change) { return change.step >= *step; });
    state.divergesUntil = std::min(state.divergesUntil, *step);
  } else {
    course_.history = eventsOf(request_.source, trainer_->restore(checkpoint));
    state.divergesUntil = -1;
    earlierSeconds_ = state.trainSeconds;
  }
  state.stopStep = -1;
  auto changed = state;
  changed.step = request_.atStep.value_or(state.step);
  for (const auto& change : scheduled) changed.apply(change);
  // A control begins before the changes that it is to judge.
  const auto first = std::ssize(scheduled);
  for (const auto& [key, value] : request_.settings.given()) {
    changed.apply(*scheduled.insert(key == "control" ? scheduled.begin() + first : scheduled.end(),
                                    {changed.step, changed.epoch(), key, value}));
  }
  if (request_.atStep) changed.lastChangeStep = changed.step;  // its best step is not known yet
  if (changed.isComplete() && request_.settings.text("control") != "take_back")
    throw InputError(messages::forkHasNoSteps, request_.source, changed.epoch());
  record_.forkedFrom = std::filesystem::absolute(request_.source);
  record_.forkedAtStep = changed.step;
}

}  // namespace attune
