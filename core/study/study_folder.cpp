#include "core/study/study_folder.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <utility>

#include "core/data/split.h"
#include "core/store/run_files.h"
#include "core/store/run_folder.h"
#include "core/study/messages.h"
#include "core/study/outcome.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

// Not study.toml: the user's own file may have that name, and stand in the same folder.
constexpr std::string_view studyCopy = "attune-study.toml";

bool isPresent(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

fs::path problemFileOf(const fs::path& folder, std::string_view cell) {
  return folder / "logs" / (std::string(cell) + ".failed");
}

void checkIsFree(const fs::path& folder) {
  for (const char* name : {"runs", "logs", "slurm", "results.csv", "results.md", "results.tex",
                           "runs.csv", "curves.csv", "sweeps.csv", "events.jsonl"}) {
    if (isPresent(folder / name)) throw InputError(messages::studyFolderTaken, folder / name);
  }
}

File lockStudy(const fs::path& folder) {
  auto lock = File::toWrite(folder / "attune-study.lock", folder);
  if (lock.lock(false) == EAGAIN) throw InputError(messages::studyInUse, folder);
  return lock;
}

// The file of `now` that differs from its counterpart in `then`, if one does.
std::optional<fs::path> changedFile(RunRecord then, RunRecord now) {
  const auto before = runfiles::pathsOf(then.data);
  const auto after = runfiles::pathsOf(now.data);
  for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i) {
    if (then.checksums[*before[i]] != now.checksums[*after[i]]) return *after[i];
  }
  return {};
}

// Refuses data that differs from an earlier run's, and points an unfinished run to data that moved.
void matchRun(const fs::path& folder, const Cell& cell, RunRecord now) {
  const auto run = runsOfStudy(folder) / cell.name;
  const auto entry = readRunEntry(run);
  if (entry.problem) return;  // not begun, or damaged: its status tells
  const auto& pretrained = entry.record.data.pretrained;
  if (!pretrained.empty() && now.data.pretrained.empty()) {  // the study's own, in place of vectors
    now.checksums.erase(std::exchange(now.data.vectors, {}));
    now.data.pretrained = fs::absolute(folder / "pretraining") /
                          pretrained.parent_path().filename() / pretrained.filename();
    now.checksums[now.data.pretrained] = entry.record.checksums.at(pretrained);
  }
  if (const auto file = changedFile(entry.record, now)) {
    throw InputError(messages::studyDataChanged, *file, folder);
  }
  if (entry.record.data == now.data || entry.inUse || isPresent(outcomeFileOf(run))) return;
  auto record = entry.record;
  record.data = now.data;
  record.checksums = now.checksums;
  RunWriter::open(run).writeRecord(record);
}

}  // namespace

bool isStudyFolder(const fs::path& folder) {
  return isPresent(folder / studyCopy);
}

Study readStudyOf(const fs::path& folder) {
  if (!isStudyFolder(folder)) throw InputError(messages::notAStudyFolder, folder);
  return readStudyFile(folder / studyCopy);
}

fs::path runsOfStudy(const fs::path& folder) {
  return folder / "runs";
}

fs::path logOfCell(const fs::path& folder, std::string_view cell) {
  return folder / "logs" / (std::string(cell) + ".log");
}

CellStatus readCellStatus(const fs::path& folder, std::string_view cell) {
  const auto run = runsOfStudy(folder) / cell;
  CellStatus status;
  try {
    const bool done = isPresent(outcomeFileOf(run));  // first, so that the summary is the last one
    if (isRunFolder(run)) status.summary = readRunSummary(run);
    if (done) {
      status.state = CellState::Done;
    } else if (isRunInUse(run)) {
      status.state = CellState::Running;
    } else {
      if (const auto file = problemFileOf(folder, cell); isPresent(file)) {
        status.state = CellState::Failed;
        status.problem = readSmallFile(file);
      }
      if (status.summary.state == RunState::Diverged) status.state = CellState::Diverged;
    }
  } catch (const Error& error) {
    status.state = CellState::Failed;
    status.problem = error.what();  // runs.csv stores it
  }
  return status;
}

// Never throws: the problem may be a full disk, and the caller has the better message.
void writeCellProblem(const fs::path& folder, std::string_view cell, std::string_view problem) {
  std::error_code ignored;
  if (problem.empty()) {
    fs::remove(problemFileOf(folder, cell), ignored);
  } else {
    std::ofstream(problemFileOf(folder, cell)) << problem;
  }
}

StudyFolder::StudyFolder(const Study& study, const fs::path& folder, const Progress& progress)
    : path_(fs::absolute(folder)) {
  const auto all = cellsOf(study);
  if (isStudyFolder(path_)) {
    readStudyOf(path_);  // refuses a newer format
    lock_ = lockStudy(path_);
  } else {
    checkIsFree(path_);
  }

  std::vector<std::optional<Message>> problems;
  for (std::size_t data = 0; data < study.data.size(); ++data) {
    progress.update(static_cast<double>(data) / static_cast<double>(study.data.size()));
    std::vector<Cell> cells;
    std::ranges::copy_if(all, std::back_inserter(cells),
                         [&](const Cell& cell) { return cell.data == data; });
    try {
      checkData(study, cells, {.stop = progress.stop});
      problems.emplace_back();
    } catch (const InputError& error) {
      if (error.message().is(messages::studyDataChanged)) throw;
      problems.emplace_back(error.message());
      warnings_.emplace_back(messages::studyDataSkipped, study.data[data].name, error.message());
    }
  }
  if (std::ranges::all_of(problems, [](const auto& problem) { return problem.has_value(); })) {
    throw InputError(*problems.front());
  }

  makeFolders(path_);
  if (!lock_) lock_ = lockStudy(path_);
  auto copy = study;
  if (copy.dataFolder.empty()) copy.dataFolder = fs::current_path();
  writeStudyFile(path_ / studyCopy, copy);
  makeFolders(runsOfStudy(path_));
  makeFolders(path_ / "logs");
  for (const auto& cell : all) {
    if (const auto& problem = problems[cell.data]) {
      writeCellProblem(path_, cell.name, problem->english());
    } else {
      cells_.push_back(cell);
    }
  }
}

void StudyFolder::checkData(const Study& study, std::span<const Cell> cells,
                            const Progress& progress) {
  const auto files = filesOf(study, cells.front().data);
  const auto now = makeRunRecord(files, {}, progress);
  bool anyLeft = false;
  for (const auto& cell : cells) {
    progress.throwIfCancelled();
    matchRun(path_, cell, now);
    anyLeft = anyLeft || !isPresent(outcomeFileOf(runsOfStudy(path_) / cell.name));
  }
  if (!anyLeft) return;
  // A size that is too small for a split is its own cells' problem, and not the data's.
  const auto& largest = *std::ranges::max_element(
      cells, {}, [](const Cell& cell) { return cell.size == 0 ? INT64_MAX : cell.size; });
  for (const auto& warning : loadSplit(files, largest.settings, progress).warnings) {
    warnings_.emplace_back(messages::studyNamedProblem, study.data[largest.data].name, warning);
  }
}

}  // namespace attune
