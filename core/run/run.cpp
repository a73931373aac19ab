#include "core/run/run.h"

#include "core/predict/scoring.h"
#include "core/run/run_recorder.h"
#include "core/store/workspace.h"
#include "core/train/messages.h"

namespace attune {
namespace {

// The model of a run that is finished already. If it is damaged, the checkpoint rebuilds it.
std::optional<TrainedModel> finishedModelOf(const std::filesystem::path& run,
                                            const TrainingData& data, const RunObserver& observer) {
  try {
    if (readRunSummary(run).state != RunState::Finished) return std::nullopt;
    auto model =
        readModelFile(modelFileOf(run), data.settings.text("device"), sharedEncodersOf(run));
    model.claim = data.claim;
    return model;
  } catch (const InputError& error) {
    observer.warn(error.message());
    return std::nullopt;
  }
}

// It needs no checkpoint, and changes none of the run's results.
RunResult scoreAgain(TrainedModel model, RunSummary summary, const TrainingData& data,
                     Recorder& recorder, const Progress& progress) {
  const ComputeScope exact(ComputeScope::threads(), Precision::Fp32);
  const auto baseline = baselineOf(data, recorder, {.stop = progress.stop});
  auto valid = scoreParts(model, tokenizeAll(model.tokenizer, data.split.valid.texts));
  auto assembly = assemble(data, baseline, model.network, std::move(valid));
  assembly.model = std::move(model);
  RunResult result{std::move(summary)};
  scoreRun(data, baseline, assembly, progress, result);
  return result;
}

}  // namespace

void RunRequest::reserveFolder(const std::filesystem::path& workspace, std::string_view hint) {
  reserved = std::make_shared<NewRunFolder>(workspace, hint);
  folder = reserved->path();
}

RunResult executeRun(const RunRequest& request, Controls& controls, const RunObserver& observer) {
  const auto begun = RunRecorder::Clock::now();
  for (const auto& text : request.pins) controls.pin(text);
  std::optional<RunWriter> writer;
  const bool resumes = request.kind == RunRequest::Kind::Resume;
  if (resumes) {
    writer = RunWriter::open(request.folder);
  } else {
    RunWriter::checkCanCreate(request.folder);
  }
  auto input = readRunInput(request, observer, controls.ending());
  if (resumes && !request.dataFolder.empty()) writer->writeRecord(input.record);
  const auto scope = computeScopeOf(input.data.settings);
  RunRecorder recorder(request, input, observer, std::move(writer), begun);
  if (auto model = resumes ? finishedModelOf(request.folder, input.data, observer) : std::nullopt) {
    return scoreAgain(
        std::move(*model), readRunSummary(request.folder), input.data, recorder,
        observer.progressOf(messages::scoringTestRows, Phase::Finishing, controls.interruption()));
  }
  return fit(input.data, controls, observer, recorder);
}

}  // namespace attune
