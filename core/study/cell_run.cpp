#include "core/study/cell_run.h"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <thread>

#include "core/io/checksum.h"
#include "core/settings/upgrade.h"
#include "core/store/run_folder.h"
#include "core/store/toml_file.h"
#include "core/store/workspace.h"
#include "core/study/messages.h"
#include "core/study/names.h"
#include "core/study/study_folder.h"
#include "core/train/pretrained.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

RunNotes notesOf(const Study& study, const Cell& cell) {
  auto name = study.variants[cell.variant].name + ", " + study.data[cell.data].name;
  if (cell.size > 0) name += fmt::format(", train_rows={}", cell.size);
  if (!cell.choice.given().empty()) name += ", " + describe(cell.choice);
  name += fmt::format(", seed={}", cell.seed);
  if (cell.fold > 0) name += fmt::format(", fold={}", cell.fold);
  return {.name = name, .text = study.name};
}

// The model file of the language model that the cell's variant asks for. The first cell to need it
// trains it, while the others wait: all seeds and searched settings share one.
fs::path pretrainFor(const fs::path& folder, const Study& study, const Cell& cell, int threads,
                     Controls& controls, const RunObserver& observer) {
  auto settings = settingsToPretrainFor(cell.settings);
  settings.overlay(study.variants[cell.variant].pretrain.value());
  const auto& data = study.data[cell.data];
  settings.set("edition", cell.settings.value("edition"));
  auto naming = namingSettings(settings, false);
  if (settings.has("threads")) naming.set("threads", settings.value("threads"));
  const auto hash = checksumOfBytes(identityOf(data) + tomlfile::lines(naming));
  const auto run = folder / "pretraining" / (folderNameOf(data.name) + '-' + hash.substr(0, 12));
  if (!settings.has("threads")) settings.set("threads", std::int64_t{threads});

  makeFolders(run.parent_path());
  auto turn = File::toWrite(run.string() + ".turn");
  while (turn.lock(false) == EAGAIN) {  // another task is pretraining
    if (controls.ending().stop_requested()) throw Cancelled();
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
  }
  RunRequest request{.folder = run, .data = filesOf(study, cell.data), .settings = settings};
  if (isRunFolder(run)) {
    if (readRunSummary(run).state == RunState::Finished) return modelFileOf(run);
    request = {.kind = RunRequest::Kind::Resume, .folder = run};
  }
  if (executeRun(request, controls, observer).summary.state != RunState::Finished)
    throw Cancelled();
  return modelFileOf(run);
}

Outcome train(const fs::path& folder, const Study& study, const Cell& cell, int threads,
              Controls& controls, const RunObserver& observer) {
  const auto run = runsOfStudy(folder) / cell.name;
  RunRequest request{.kind = RunRequest::Kind::Resume, .folder = run};
  if (!isRunFolder(run)) {
    request = {.folder = run, .data = filesOf(study, cell.data), .settings = cell.settings};
    if (study.variants[cell.variant].pretrain) {
      request.data.pretrained = pretrainFor(folder, study, cell, threads, controls, observer);
      request.data.vectors.clear();  // the language model has started from them
    }
  } else if (readRunSummary(run).state == RunState::Finished) {
    // The data may have moved.
    request.dataFolder = filesOf(study, cell.data).train.front().parent_path();
  }
  auto noting = observer;
  noting.started = [&](const RunStart& start) {
    if (readRunNotes(run) == RunNotes{}) writeRunNotes(run, notesOf(study, cell));
    if (observer.started) observer.started(start);
  };
  auto result = executeRun(request, controls, noting);
  if (result.summary.state == RunState::Interrupted) throw Cancelled();
  return std::move(result.outcome);
}

}  // namespace

void runCell(const fs::path& folder, std::string_view cell, int threads, Controls& controls,
             const RunObserver& observer) {
  const auto study = readStudyOf(folder);
  const auto cells = cellsOf(study);
  const auto found = std::ranges::find(cells, cell, &Cell::name);
  if (found == cells.end() || !found->predictions.empty())
    throw InputError(messages::studyHasNoCell, folder, cell);
  auto toRun = *found;
  if (!toRun.settings.has("threads")) toRun.settings.set("threads", std::int64_t{threads});
  const auto run = runsOfStudy(folder) / cell;
  const auto claim = claimOn(filesOf(study, found->data));
  writeCellProblem(folder, cell, "");
  const CellTask task(folder, cell);
  try {
    writeOutcome(run, study.isOfTopics()
                          ? fitTopicCell(run, study, toRun, observer, controls.ending())
                          : train(folder, study, toRun, threads, controls, observer));
  } catch (const Cancelled&) {
    throw;
  } catch (const std::exception& problem) {
    const std::string_view text = problem.what();
    writeCellProblem(folder, cell, text.substr(0, text.find('\n')));
    throw;
  }
}

std::int64_t stepsTakenFor(const fs::path& folder, std::string_view cell) {
  auto steps = readCellStatus(folder, cell).summary.steps;
  for (const auto& run : listRuns(folder / "pretraining")) steps += run.summary.steps;
  return steps;
}

}  // namespace attune
