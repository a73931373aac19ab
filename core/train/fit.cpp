#include "core/train/fit.h"

#include <set>

#include "core/predict/messages.h"
#include "core/predict/review_policy.h"
#include "core/train/duration.h"
#include "core/train/memory_check.h"
#include "core/train/messages.h"
#include "core/train/trainer.h"

namespace attune {
namespace {

// Short enough to take in at a glance, and of different classes where there are any.
Examples chooseSamples(const TrainingData& data) {
  constexpr std::size_t kSamples = 3;
  constexpr std::size_t kRowsToLookAt = 2000;
  constexpr std::int64_t kIdealTokens = 12;
  const auto& valid = data.split.valid;
  std::vector<std::pair<std::int64_t, std::size_t>> ranked;
  for (std::size_t row = 0; row < valid.size(); row += 1 + valid.size() / kRowsToLookAt) {
    if (const auto labels = valid.labelsOf(row); labels.empty() || labels.back() >= data.classes())
      continue;
    const auto tokens = std::ssize(data.tokenizer.tokenize(valid.texts[row]));
    ranked.emplace_back(std::abs(tokens - kIdealTokens), row);
  }
  std::ranges::sort(ranked);
  auto samples = valid.withoutRows();
  std::set<LabelSet> shown;
  for (const bool newClassOnly : {true, false}) {
    for (const auto& [distance, row] : ranked) {
      if (samples.size() == kSamples) return samples;
      if (std::ranges::count(samples.texts, valid.texts[row]) > 0) continue;
      if (!shown.insert(valid.labelsOf(row)).second && newClassOnly) continue;
      samples.texts.push_back(valid.texts[row]);
      samples.addLabelsOf(valid, row);
    }
  }
  return samples;
}

// `state` is null for a model without a network.
RunStart startOf(const TrainingData& data, const TrainState* state) {
  return {.settings = state != nullptr ? state->settings : data.settings,
          .classes = data.modelClasses(),
          .trainRows = data.split.train.size(),
          .validRows = data.split.valid.size(),
          .testRows = data.split.test.size(),
          .vocabulary = data.vocabulary->words().size() - 1,
          .skewed = data.split.skewed,
          .stepsPerEpoch = state != nullptr ? state->stepsPerEpoch : 0,
          .atFirstStep = data.settings};
}

void tellDuration(const TrainingData& data, const RunObserver& observer) {
  DataProfile profile{.rows = data.train.size(),
                      .heldOutRows = data.valid.size() + data.split.test.size(),
                      .unlabelledRows = data.unlabelled.size()};
  profileTexts(data.split.train.texts, profile);
  if (const auto time = estimateDuration(data.settings, profile))
    observer.note(Message(messages::runWillTake,
                          std::llround(std::ceil((time->encoding + time->training) / 60))));
}

void checkRowsForGoal(const TrainingData& data) {
  const double goal = data.settings.real("precision_goal");
  if (goal > 0 && std::cmp_less(data.split.valid.size(), fewestRowsFor(goal)))
    throw InputError(messages::goalNeedsRows, goal, fewestRowsFor(goal), data.split.valid.size());
}

RunResult warningOfUnmetGoal(RunResult result, const RunObserver& observer) {
  const auto* policy = result.model ? result.model->reviewPolicy() : nullptr;
  if (policy != nullptr && !policy->threshold) observer.warn(policy->inWords());
  return result;
}

RunResult finishWithoutSteps(const TrainingData& data, const Baseline& baseline, Recorder& recorder,
                             const Progress& progress) {
  const auto assembly = assemble(data, baseline, nullptr, {});
  recorder.keepModel(assembly.model);
  RunResult result{{.state = RunState::Finished, .trainSeconds = baseline.seconds}};
  try {
    const auto scored = scoreRun(data, baseline, assembly, progress, result);
    if (result.test) recorder.keepModel(*scored);
  } catch (const Cancelled&) {
    result = {{.state = RunState::Interrupted}};
  }
  recorder.keepSummary(result.summary);
  return result;
}

}  // namespace

Message describe(const DivergedEvent& event) {
  return Message(messages::diverged, event.step, event.term, event.rateKey);
}

Progress RunObserver::progressOf(const Phrase& activity, Phase phase, std::stop_token stop) const {
  const auto report = [this, activity, phase, reported = -1.0](double share) mutable {
    if (!status || std::abs(share - reported) < 0.01) return;
    reported = share;
    status({.phase = phase, .activity = Message(activity), .share = share});
  };
  Progress progress{.report = report, .stop = std::move(stop)};
  progress.update(0);
  return progress;
}

Settings withHardware(Settings settings, const RunObserver& observer) {
  const auto device = resolveDevice(settings.text("device"));
  const auto precision = resolvePrecision(settings.text("precision"), device);
  const bool bf16 = precision == Precision::Bf16;
  if (bf16 && !processorHasBf16()) observer.warn(Message(messages::bf16Emulated));
  settings.set("device", device.is_cuda() ? "cuda" : "cpu");
  const auto& asked = settings.text("precision");
  const bool int8 =
      usesEncoder(settings) && (asked == "int8" || (asked == "auto" && device.is_cpu()));
  settings.set("precision", bf16                            ? "bf16"
                            : precision == Precision::Int16 ? "int16"
                            : int8                          ? "int8"
                                                            : "fp32");
  settings.set("threads", resolveThreads(settings.integer("threads")));
  return settings;
}

ComputeScope computeScopeOf(const Settings& settings) {
  return ComputeScope(static_cast<int>(settings.integer("threads")),
                      resolvePrecision(settings.text("precision"), at::kCPU));
}

Baseline baselineOf(const TrainingData& data, Recorder& recorder, const Progress& progress) {
  auto stored = recorder.storedBaseline(progress);
  return stored ? std::move(*stored) : fitBaseline(data, progress);
}

RunResult fit(const TrainingData& data, Controls& controls, const RunObserver& observer,
              Recorder& recorder) {
  const bool hasNetwork = modelEntry(data.settings).hasNetwork();
  checkRowsForGoal(data);
  if (hasNetwork) checkMemory(data);
  if (observer.note && data.settings.integer("tuned_layers") > 0) tellDuration(data, observer);
  prepareStates(data, observer, controls.ending());
  const auto baseline = baselineOf(
      data, recorder,
      observer.progressOf(messages::fittingBaseline, Phase::Preparing, controls.ending()));
  const auto trainer =
      hasNetwork ? std::make_unique<Trainer>(data, baseline, controls, observer) : nullptr;

  auto samples = chooseSamples(data);
  auto course = recorder.begin(baseline, trainer.get(), samples);
  const bool isNew = course.history.empty();
  if (isNew) recorder.addEvent(baseline.event);
  auto start = startOf(data, trainer ? &trainer->state() : nullptr);
  start.samples = std::move(samples);
  start.history = std::exchange(course.history, {});
  if (observer.started) observer.started(start);
  if (isNew && observer.event) observer.event(baseline.event);

  if (!trainer) {
    return warningOfUnmetGoal(
        finishWithoutSteps(data, baseline, recorder,
                           observer.progressOf(messages::scoringTestRows, Phase::Finishing,
                                               controls.interruption())),
        observer);
  }
  auto result = trainer->run(recorder, course);
  if (const auto& event = trainer->fatalDivergence())
    throw Error(recorder.explain(*event, trainer->state().settings));
  return warningOfUnmetGoal(std::move(result), observer);
}

RunResult fit(Split split, const Settings& settings, Controls& controls,
              const RunObserver& observer, const DataSpec& files) {
  const auto data = prepareData(std::move(split), files, withHardware(settings, observer), observer,
                                controls.ending());
  const auto scope = computeScopeOf(data.settings);
  Recorder keepsNothing;
  return fit(data, controls, observer, keepsNothing);
}

}  // namespace attune
