#include "core/train/run.h"

#include "core/nn/compute.h"
#include "core/predict/scoring.h"
#include "core/store/run_files.h"
#include "core/store/run_start.h"
#include "core/store/split_file.h"
#include "core/store/workspace.h"
#include "core/train/memory_check.h"
#include "core/train/messages.h"
#include "core/train/trainer.h"

namespace attune {
namespace {

using Kind = RunRequest::Kind;

// Short enough to take in at a glance, and of different classes where there are any.
Examples chooseSamples(const TrainingData& data) {
  constexpr std::size_t kSamples = 3;
  constexpr std::size_t kRowsToLookAt = 2000;
  constexpr std::int64_t kIdealTokens = 12;
  const auto& valid = data.split.valid;
  std::vector<std::pair<std::int64_t, std::size_t>> ranked;
  for (std::size_t row = 0; row < valid.size(); row += 1 + valid.size() / kRowsToLookAt) {
    if (std::cmp_greater_equal(valid.labels[row], data.split.trainedClasses)) continue;
    const auto tokens = std::ssize(data.tokenizer.tokenize(valid.texts[row]));
    ranked.emplace_back(std::abs(tokens - kIdealTokens), row);
  }
  std::ranges::sort(ranked);
  Examples samples{.files = valid.files};
  for (const bool newClassOnly : {true, false}) {
    for (const auto& [distance, row] : ranked) {
      if (samples.size() == kSamples) return samples;
      if (std::ranges::count(samples.texts, valid.texts[row]) > 0) continue;
      if (newClassOnly && std::ranges::count(samples.labels, valid.labels[row]) > 0) continue;
      samples.texts.push_back(valid.texts[row]);
      samples.labels.push_back(valid.labels[row]);
      samples.origins.push_back(valid.origins[row]);
    }
  }
  return samples;
}

// One request, from its files to its result. Nothing is written until all input has been checked.
class Launch {
 public:
  Launch(const RunRequest& request, Controls& controls, const RunObserver& observer)
      : request_(request), controls_(controls), observer_(observer) {}

  RunResult run() {
    for (const auto& text : request_.pins) controls_.pin(text);
    readInput();
    const auto& settings = data_.settings;
    const ComputeScope scope(
        static_cast<int>(settings.integer("threads")),
        settings.text("precision") == "bf16" ? Precision::Bf16 : Precision::Fp32);
    if (auto model = finishedModel()) return reportFinished(std::move(*model));
    if (modelEntry(settings).create != nullptr) {
      checkMemory(data_);
      trainer_.emplace(data_, baseline_, controls_, observer_);
    }
    prepareBaseline();
    if (request_.kind == Kind::Resume) {
      reopen();
    } else {
      create();
    }
    const auto samples = chooseSamples(data_);
    announce(samples);
    if (!trainer_) return finishLinear();
    const bool derived = request_.kind == Kind::Replay || request_.kind == Kind::Fork;
    TimelineWriter timeline(request_.folder, derived ? request_.source : request_.folder,
                            trainer_->course().step, unfittedModel(data_, baseline_), samples);
    return trainer_->run(*writer_, timeline, scheduled_, request_.pauseOnDivergence);
  }

 private:
  Progress preparing(const Phrase& activity) const {
    return progressOf(activity, Phase::Preparing, observer_, controls_.ending());
  }

  void warn(const Message& warning) const {
    if (observer_.warning) observer_.warning(warning);
  }
  void warn(const Phrase& warning) const { warn(Message(warning)); }

  // The run that this one goes on from, or repeats.
  const std::filesystem::path& earlierRun() const {
    return request_.kind == Kind::Resume ? request_.folder : request_.source;
  }

  std::vector<Event> eventsOf(const std::filesystem::path& run,
                              std::uint64_t to = UINT64_MAX) const {
    auto log = readEvents(run, 0, to);
    if (log.damage) warn(*log.damage);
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
      warn(Message(messages::linearFileDamaged, error.message()));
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
      warn(error.message());
      return std::nullopt;
    }
  }

  // Scores the saved model again. It needs no checkpoint, and changes none of the run's results.
  RunResult reportFinished(TrainedModel model) {
    const ComputeScope exact(ComputeScope::threads(), Precision::Fp32);
    prepareBaseline();
    if (!request_.dataFolder.empty()) writer_->writeRecord(record_);
    const auto progress = progressOf(messages::scoringTestRows, Phase::Finishing, observer_,
                                     controls_.interruption());
    auto valid = scoreParts(model, tokenizeAll(model.tokenizer, data_.split.valid.texts));
    auto assembly = assemble(data_, baseline_, model.network, std::move(valid.network));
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
      data_ = prepareData(files, resolved(request_.settings), observer_, controls_.ending());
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
      warn(messages::cudaGone);
      settings.set("device", "cpu");
    }
    const auto plan = readSplitPlan(earlierRun(), record_);
    data_ = prepareData(record_.data, resolved(settings), observer_, controls_.ending(),
                        plan ? &*plan : nullptr);
  }

  // A run keeps what `auto` came to, since the last bits of its weights depend on that.
  Settings resolved(Settings settings) const {
    const auto device = resolveDevice(settings.text("device"));
    const bool bf16 = resolvePrecision(settings.text("precision"), device) == Precision::Bf16;
    if (bf16 && !processorHasBf16()) warn(messages::bf16Emulated);
    settings.set("device", device.is_cuda() ? "cuda" : "cpu");
    settings.set("precision", bf16 ? "bf16" : "fp32");
    settings.set("threads", resolveThreads(settings.integer("threads")));
    return settings;
  }

  void reopen() {
    const auto& folder = request_.folder;
    std::uint64_t logLength = 0;
    if (trainer_ && std::filesystem::exists(checkpointFileOf(folder))) {
      logLength = trainer_->restore(checkpointFileOf(folder));
      if (readRunSummary(folder).state == RunState::Stopped) trainer_->course().stopStep = -1;
    }
    if (!request_.dataFolder.empty()) writer_->writeRecord(record_);
    scheduled_ = writer_->rewindLog(logLength);
    history_ = eventsOf(folder);
    if (!baselineIsStored_) writeBaseline(folder / runfiles::linear, baseline_);
  }

  void create() {
    if (request_.kind != Kind::Start) {
      record_ = makeRunRecord(record_.data, data_.settings, preparing(messages::checkingData));
    }
    if (request_.kind == Kind::Replay && trainer_) planReplay();
    if (request_.kind == Kind::Fork) planFork();
    const auto writeFiles = [&] {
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
    auto& course = trainer_->course();
    const auto source = readRunSummary(request_.source);
    std::int64_t lastStep = 0;
    for (const auto& event : eventsOf(request_.source)) {
      if (const auto* change = std::get_if<ChangeEvent>(&event)) scheduled_.push_back(*change);
      if (const auto* step = std::get_if<StepEvent>(&event)) lastStep = step->step;
      if (const auto* diverged = std::get_if<DivergedEvent>(&event)) {
        lastStep = diverged->step;
        const bool endedThere = source.state == RunState::Diverged && lastStep == source.steps;
        if (!endedThere) course.divergesUntil = lastStep;
      }
    }
    if (source.state != RunState::Finished) course.stopStep = lastStep;
  }

  // The fork's log begins with its source's, so that it can be replayed from step 0 like any run.
  void planFork() {
    const auto checkpoint = checkpointFileOf(request_.source);
    if (!trainer_ || !std::filesystem::exists(checkpoint)) {
      throw InputError(messages::nothingToFork, request_.source);
    }
    history_ = eventsOf(request_.source, trainer_->restore(checkpoint));
    auto& course = trainer_->course();
    course.stopStep = course.divergesUntil = -1;
    auto changed = course;
    for (const auto& [key, value] : request_.settings.given()) {
      changed.apply(scheduled_.emplace_back(ChangeEvent{course.step, course.epoch(), key, value}));
    }
    if (changed.isComplete())
      throw InputError(messages::forkHasNoSteps, request_.source, course.epoch());
    record_.forkedFrom = std::filesystem::absolute(request_.source);
    record_.forkedAtStep = course.step;
  }

  void announce(const Examples& samples) {
    const bool isNew = history_.empty();
    if (isNew) writer_->append(baseline_.event);
    const auto& split = data_.split;
    if (observer_.started) {
      observer_.started({.settings = trainer_ ? trainer_->course().settings : data_.settings,
                         .classes = data_.modelClasses(),
                         .trainRows = split.train.size(),
                         .validRows = split.valid.size(),
                         .testRows = split.test.size(),
                         .vocabulary = data_.vocabulary->words().size() - 1,
                         .skewed = split.skewed,
                         .stepsPerEpoch = trainer_ ? trainer_->course().stepsPerEpoch : 0,
                         .samples = samples,
                         .history = std::exchange(history_, {})});
    }
    if (isNew && observer_.event) observer_.event(baseline_.event);
  }

  RunResult finishLinear() {
    if (!request_.pins.empty()) warn(messages::pinsNeedSteps);
    const auto assembly = assemble(data_, baseline_, nullptr, {});
    writeModelFile(modelFileOf(writer_->path()), assembly.model);
    RunResult result{{.state = RunState::Finished, .trainSeconds = baseline_.seconds}};
    try {
      scoreRun(data_, baseline_, assembly,
               progressOf(messages::scoringTestRows, Phase::Finishing, observer_,
                          controls_.interruption()),
               result);
    } catch (const Cancelled&) {
      result = {{.state = RunState::Interrupted}};
    }
    writer_->writeSummary(result.summary);
    return result;
  }

  const RunRequest& request_;
  Controls& controls_;
  const RunObserver& observer_;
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
