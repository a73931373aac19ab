#include "core/run/run.h"

#include "core/encoder/catalogue.h"
#include "core/encoder/hub.h"
#include "core/encoder/messages.h"
#include "core/io/atomic_file.h"
#include "core/io/system.h"
#include "core/nn/compute.h"
#include "core/predict/scoring.h"
#include "core/run/timeline_writer.h"
#include "core/store/run_files.h"
#include "core/store/run_folder.h"
#include "core/store/run_start.h"
#include "core/store/split_file.h"
#include "core/store/workspace.h"
#include "core/train/memory_check.h"
#include "core/train/messages.h"
#include "core/train/trainer.h"

namespace attune {
namespace {

using Kind = RunRequest::Kind;

// Adds to each summary where the run is computed, and how long it has taken.
struct Logbook {
  std::chrono::steady_clock::time_point begun = std::chrono::steady_clock::now();
  double earlierSeconds = 0;  // before a resume or a fork
  std::string computer = describeComputer();

  RunSummary completed(RunSummary summary) const {
    summary.version = programVersion();
    summary.computer = computer;
    summary.wallSeconds =
        earlierSeconds +
        std::chrono::duration<double>(std::chrono::steady_clock::now() - begun).count();
    return summary;
  }
};

class FolderRecorder : public Recorder {
 public:
  FolderRecorder(RunWriter& writer, TimelineWriter& timeline, const Logbook& logbook)
      : writer_(writer), timeline_(timeline), logbook_(logbook) {}

  void addEvent(const Event& event) override { writer_.append(event); }
  void keepSummary(const RunSummary& summary) override {
    writer_.writeSummary(logbook_.completed(summary));
  }
  void keepCheckpoint(const Trainer& trainer) override {
    trainer.save(checkpointFileOf(writer_.path()), writer_.syncLog());
  }
  void keepModel(const TrainedModel& best) override {
    const bool shares = best.encoder && sharedEncodersOf(writer_.path());
    writeModelFile(modelFileOf(writer_.path()), best,
                   shares ? encoderFolderName(best.settings.text("encoder")) : "");
  }
  bool pin(std::span<const std::string> texts) override { return timeline_.pin(texts); }
  void addFrames(const std::shared_ptr<const FixedNetwork>& network, std::int64_t step,
                 double epoch) override {
    timeline_.addFrames(network, step, epoch);
  }

 private:
  RunWriter& writer_;
  TimelineWriter& timeline_;
  const Logbook& logbook_;
};

// One request, from its files to its result. Nothing is written until all input has been checked.
class Launch {
 public:
  Launch(const RunRequest& request, Controls& controls, const RunObserver& observer)
      : request_(request), controls_(controls), observer_(observer) {}

  RunResult run() {
    for (const auto& text : request_.pins) controls_.pin(text);
    readInput();
    const auto scope = computeScopeOf(data_.settings);
    if (auto model = finishedModel()) return reportFinished(std::move(*model));
    if (modelEntry(data_.settings).hasNetwork()) {
      checkMemory(data_);
      prepareStates(data_, observer_, controls_.ending());
      trainer_.emplace(data_, baseline_, controls_, observer_);
    }
    prepareBaseline();
    if (request_.kind == Kind::Resume) {
      reopen();
    } else {
      create();
    }
    const auto start = startOf(data_, trainer_ ? &trainer_->state() : nullptr);
    announce(start);
    return trainer_ ? train(start.samples) : finishLinear();
  }

 private:
  Progress preparing(const Phrase& activity) const {
    return observer_.progressOf(activity, Phase::Preparing, controls_.ending());
  }

  // The run that this one goes on from, or repeats.
  const std::filesystem::path& earlierRun() const {
    return request_.kind == Kind::Resume ? request_.folder : request_.source;
  }

  std::vector<Event> eventsOf(const std::filesystem::path& run,
                              std::uint64_t to = UINT64_MAX) const {
    auto log = readEvents(run, 0, to);
    if (log.damage) observer_.warn(*log.damage);
    return std::move(log.events);
  }

  void prepareBaseline() {
    const auto progress = preparing(messages::fittingBaseline);
    const auto file = earlierRun() / runfiles::linear;
    const bool goesOn = request_.kind == Kind::Resume || request_.kind == Kind::Fork;
    try {
      if (goesOn && std::filesystem::exists(file)) {
        baseline_ = readBaseline(file, data_, progress);
        baselineIsStored_ = true;
        return;
      }
    } catch (const InputError& error) {
      observer_.warn(Message(messages::linearFileDamaged, error.message()));
    }
    baseline_ = fitBaseline(data_, progress);
  }

  // The model of a run that is finished already. If it is damaged, the checkpoint rebuilds it.
  std::optional<TrainedModel> finishedModel() const {
    if (request_.kind != Kind::Resume) return std::nullopt;
    try {
      if (readRunSummary(request_.folder).state != RunState::Finished) return std::nullopt;
      auto model = readModelFile(modelFileOf(request_.folder), data_.settings.text("device"));
      model.claim = data_.claim;
      return model;
    } catch (const InputError& error) {
      observer_.warn(error.message());
      return std::nullopt;
    }
  }

  // Scores the saved model again. It needs no checkpoint, and changes none of the run's results.
  RunResult reportFinished(TrainedModel model) {
    const ComputeScope exact(ComputeScope::threads(), Precision::Fp32);
    prepareBaseline();
    if (!request_.dataFolder.empty()) writer_->writeRecord(record_);
    const auto progress =
        observer_.progressOf(messages::scoringTestRows, Phase::Finishing, controls_.interruption());
    auto valid = scoreParts(model, tokenizeAll(model.tokenizer, data_.split.valid.texts));
    auto assembly = assemble(data_, baseline_, model.network, std::move(valid));
    assembly.model = std::move(model);
    RunResult result{readRunSummary(request_.folder)};
    scoreRun(data_, baseline_, assembly, progress, result);
    return result;
  }

  void readInput() {
    if (request_.kind == Kind::Resume) {
      writer_ = RunWriter::open(request_.folder);
    } else {
      RunWriter::checkCanCreate(request_.folder);
    }
    if (request_.kind == Kind::Start) {
      auto files = request_.data;
      if (!files.pretrained.empty() && isRunFolder(files.pretrained))
        files.pretrained = modelFileOf(files.pretrained);
      prepare(files, request_.settings, nullptr);
      record_ = makeRunRecord(files, data_.settings, preparing(messages::checkingData));
      return;
    }
    for (const auto& [key, value] : request_.settings.given()) {
      if (!settingSpec(key).live) throw InputError(messages::settingNotLive, key);
    }
    record_ = readRunRecord(earlierRun());
    verifyData(record_, request_.dataFolder, preparing(messages::checkingData));
    auto settings = record_.settings;
    if (settings.text("device") == "cuda" && !cudaAvailable()) {
      observer_.warn(Message(messages::cudaGone));
      settings.set("device", "cpu");
    }
    const auto plan = readSplitPlan(earlierRun(), record_);
    prepare(record_.data, settings, plan ? &*plan : nullptr);
  }

  void prepare(const DataSpec& files, const Settings& given, const SplitPlan* plan) {
    const auto settings = withHardware(given, observer_);
    const auto claim = claimOn(files);
    auto split =
        loadSplit(files, withDefaults(settings, {}), preparing(messages::readingData), plan);
    data_ = prepareData(std::move(split), files, settings, observer_, controls_.ending(),
                        std::bind_front(&Launch::readEncoder, this));
    if (request_.kind != Kind::Start && encoderChecksum() != record_.encoderChecksum)
      throw InputError(messages::encoderChanged, data_.settings.text("encoder"));
  }

  std::string encoderChecksum() const {
    return data_.encoder ? data_.encoder->encoder().wholeChecksum() : "";
  }

  // A study keeps a copy for its runs. Any other run's model holds all of an encoder that is
  // frozen.
  std::shared_ptr<const FrozenEncoder> readEncoder(Settings& settings,
                                                   const Progress& progress) const {
    const auto name = settings.text("encoder");
    const bool isNew = request_.kind == Kind::Start;
    auto shared = isNew ? std::nullopt : sharedEncodersOf(earlierRun());
    std::filesystem::path copy = shared ? keepEncoderIn(*shared, name, progress) : "";
    if (shared = sharedEncodersOf(request_.folder); shared)
      copy = keepEncoderIn(*shared, name, progress, copy);
    // Outside its study, a name that is not the catalogue's may lead nowhere.
    if (!shared && !copy.empty() && catalogueEntry(name) == nullptr)
      settings.set("encoder", copy.string());
    if (!copy.empty())
      return FrozenEncoder::ofFolder(copy, EncoderOptions::from(settings), progress);
    try {
      auto encoder = loadEncoder(settings, progress);
      if (isNew || encoder->wholeChecksum() == record_.encoderChecksum) return encoder;
      throw InputError(messages::encoderChanged, name);
    } catch (const InputError&) {
      const auto model = modelFileOf(earlierRun());
      if (isNew || settings.integer("tuned_layers") > 0 || !std::filesystem::exists(model)) throw;
      return FrozenEncoder::ofModel(readSafetensors(model), settings.text("device"));
    }
  }

  void reopen() {
    const auto& folder = request_.folder;
    std::uint64_t logLength = 0;
    if (trainer_ && std::filesystem::exists(checkpointFileOf(folder))) {
      logLength = trainer_->restore(checkpointFileOf(folder));
      const auto summary = readRunSummary(folder);
      if (summary.state == RunState::Stopped) trainer_->state().stopStep = -1;
      logbook_.earlierSeconds = std::max(summary.wallSeconds, summary.trainSeconds);
    }
    if (!request_.dataFolder.empty()) writer_->writeRecord(record_);
    scheduled_ = writer_->rewindLog(logLength);
    history_ = eventsOf(folder);
    if (!baselineIsStored_) writeBaseline(folder / runfiles::linear, baseline_);
  }

  using Copies = std::map<std::filesystem::path, std::filesystem::path>;
  Copies pointDataInto(const std::filesystem::path& folder) {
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

  void create() {
    if (request_.kind != Kind::Start) {
      record_ = makeRunRecord(record_.data, data_.settings, preparing(messages::checkingData));
    }
    record_.encoderChecksum = encoderChecksum();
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
      writeBaseline(request_.folder / runfiles::linear, baseline_);
    };
    if (request_.kind == Kind::Start) scheduled_ = request_.schedule;
    if ((request_.kind == Kind::Start && scheduled_.empty()) || !trainer_) {
      writer_ = RunWriter::create(request_.folder, record_, writeFiles);
      return;
    }
    writer_ = createRun(request_.folder, record_, history_, scheduled_, [&](auto logLength) {
      writeFiles();
      trainer_->save(checkpointFileOf(request_.folder), logLength);
    });
  }

  void planReplay() {
    auto& state = trainer_->state();
    const auto source = readRunSummary(request_.source);
    std::int64_t lastStep = 0;
    for (const auto& event : eventsOf(request_.source)) {
      if (const auto* change = std::get_if<ChangeEvent>(&event)) scheduled_.push_back(*change);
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
  void planFork() {
    const auto checkpoint = checkpointFileOf(request_.source);
    if (!trainer_ || !std::filesystem::exists(checkpoint)) {
      throw InputError(messages::nothingToFork, request_.source);
    }
    history_ = eventsOf(request_.source, trainer_->restore(checkpoint));
    auto& state = trainer_->state();
    state.stopStep = state.divergesUntil = -1;
    logbook_.earlierSeconds = state.trainSeconds;
    auto changed = state;
    for (const auto& [key, value] : request_.settings.given()) {
      changed.apply(scheduled_.emplace_back(ChangeEvent{state.step, state.epoch(), key, value}));
    }
    if (changed.isComplete())
      throw InputError(messages::forkHasNoSteps, request_.source, state.epoch());
    record_.forkedFrom = std::filesystem::absolute(request_.source);
    record_.forkedAtStep = state.step;
  }

  void announce(RunStart start) {
    const bool isNew = history_.empty();
    if (isNew) writer_->append(baseline_.event);
    start.history = std::exchange(history_, {});
    if (observer_.started) observer_.started(start);
    if (isNew && observer_.event) observer_.event(baseline_.event);
  }

  RunResult train(const Examples& samples) {
    const auto& folder = request_.folder;
    const bool derived = request_.kind == Kind::Replay || request_.kind == Kind::Fork;
    TimelineWriter timeline(folder, derived ? request_.source : folder, trainer_->state().step,
                            unfittedModel(data_, baseline_), samples);
    FolderRecorder recorder(*writer_, timeline, logbook_);
    std::vector<ChangeEvent> made;
    for (const auto& event : readEventsButSteps(folder)) {
      if (const auto* change = std::get_if<ChangeEvent>(&event)) made.push_back(*change);
    }
    auto result = trainer_->run(recorder, std::move(made), scheduled_, request_.pauseOnDivergence);
    if (const auto& event = trainer_->fatalDivergence()) {
      const auto& key = event->rateKey;
      const double lower =
          std::min(trainer_->state().settings.real(key) / 10, Settings().real(key));
      throw Error(messages::divergedAndEnded, describe(*event),
                  shellQuoted(writer_->path().string()), key, lower);
    }
    return result;
  }

  RunResult finishLinear() {
    if (!request_.pins.empty()) observer_.warn(Message(messages::pinsNeedSteps));
    const auto assembly = assemble(data_, baseline_, nullptr, {});
    writeModelFile(modelFileOf(writer_->path()), assembly.model);
    RunResult result{{.state = RunState::Finished, .trainSeconds = baseline_.seconds}};
    try {
      const auto scored = scoreRun(data_, baseline_, assembly,
                                   observer_.progressOf(messages::scoringTestRows, Phase::Finishing,
                                                        controls_.interruption()),
                                   result);
      if (result.test) writeModelFile(modelFileOf(writer_->path()), *scored);
    } catch (const Cancelled&) {
      result = {{.state = RunState::Interrupted}};
    }
    writer_->writeSummary(logbook_.completed(result.summary));
    return result;
  }

  const RunRequest& request_;
  Controls& controls_;
  const RunObserver& observer_;
  Logbook logbook_;
  RunRecord record_;
  TrainingData data_;
  Baseline baseline_;
  bool baselineIsStored_ = false;
  std::optional<Trainer> trainer_;  // none for the linear model
  std::optional<RunWriter> writer_;
  std::vector<Event> history_;
  std::vector<ChangeEvent> scheduled_;
};

}  // namespace

RunResult executeRun(const RunRequest& request, Controls& controls, const RunObserver& observer) {
  return Launch(request, controls, observer).run();
}

}  // namespace attune
