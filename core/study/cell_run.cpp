#include "core/study/cell_run.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/io/checksum.h"
#include "core/store/run_folder.h"
#include "core/store/split_file.h"
#include "core/store/workspace.h"
#include "core/study/messages.h"
#include "core/study/outcome.h"
#include "core/study/pretraining.h"
#include "core/study/results.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

RunLabel labelOf(const Study& study, const Cell& cell) {
  auto name = study.variants[cell.variant].name + ", " + study.data[cell.data].name;
  if (cell.size > 0) name += fmt::format(", train_rows={}", cell.size);
  if (!cell.choice.given().empty()) name += ", " + describe(cell.choice);
  name += fmt::format(", seed={}", cell.seed);
  if (cell.fold > 0) name += fmt::format(", fold={}", cell.fold);
  return {.name = name, .notes = study.name};
}

void train(const fs::path& folder, const Study& study, const Cell& cell, int threads,
           Controls& controls, const RunObserver& observer) {
  const auto run = runsOfStudy(folder) / cell.name;
  RunRequest request{.kind = RunRequest::Kind::Resume, .folder = run};
  if (!isRunFolder(run)) {
    request = {.folder = run, .data = filesOf(study, cell.data), .settings = cell.settings};
    if (!request.settings.has("threads")) request.settings.set("threads", std::int64_t{threads});
    if (study.variants[cell.variant].pretrain) {
      request.data.pretrained = pretrainFor(folder, study, cell, threads, controls, observer);
      request.data.vectors.clear();  // the language model has started from them
    }
  } else if (const auto state = readRunSummary(run).state;
             state == RunState::Finished || state == RunState::Stopped) {
    return;
  }
  auto labelling = observer;
  labelling.started = [&](const RunStart& start) {
    if (readRunLabel(run) == RunLabel{}) writeRunLabel(run, labelOf(study, cell));
    if (observer.started) observer.started(start);
  };
  if (executeRun(request, controls, labelling).summary.state == RunState::Interrupted) {
    throw Cancelled();
  }
}

// Classes are numbered among all that the run saw, which differ with the training size; so the
// checksum takes their names.
Outcome outcomeOf(const Study& study, const Cell& cell, const fs::path& run,
                  const Progress& progress) {
  auto record = readRunRecord(run);
  record.data.vectors.clear();  // of no use here, and slow to check
  record.data.pretrained.clear();
  verifyData(record, filesOf(study, cell.data).train.front().parent_path(), progress);
  const auto plan = readSplitPlan(run, record);
  const auto split = loadSplit(record.data, record.settings, progress, plan ? &*plan : nullptr);
  std::string rows;
  for (std::size_t i = 0; i < split.test.size(); ++i) {
    rows += checksumOfBytes(split.classes[split.test.labels[i]] + '\0' + split.test.texts[i]);
  }
  Outcome outcome{.testChecksum = checksumOfBytes(rows),
                  .trainRows = static_cast<std::int64_t>(split.train.size() + split.valid.size()),
                  .labels = split.test.labels};
  const PredictOptions options{.threads = static_cast<int>(record.settings.integer("threads"))};
  const auto model = Predictor::load(modelFileOf(run), record.settings.text("device"));
  for (const auto& prediction : model->predict(split.test.texts, options, progress)) {
    outcome.predicted.push_back(prediction.label);
  }
  return outcome;
}

}  // namespace

void runCell(const fs::path& folder, std::string_view cell, int threads, Controls& controls,
             const RunObserver& observer) {
  const auto study = readStudyOf(folder);
  const auto cells = cellsOf(study);
  const auto found = std::ranges::find(cells, cell, &Cell::name);
  if (found == cells.end()) throw InputError(messages::studyHasNoCell, folder, cell);
  const auto run = runsOfStudy(folder) / cell;
  const auto claim = claimOn(filesOf(study, found->data));
  writeCellProblem(folder, cell, "");
  const CellTask task(folder, cell);
  try {
    train(folder, study, *found, threads, controls, observer);
    writeOutcome(run, outcomeOf(study, *found, run, {.stop = controls.interruption()}));
  } catch (const Cancelled&) {
    throw;
  } catch (const std::exception& problem) {
    const std::string_view text = problem.what();
    writeCellProblem(folder, cell, text.substr(0, text.find('\n')));
    throw;
  }
}

}  // namespace attune
