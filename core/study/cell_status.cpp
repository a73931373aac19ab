#include "core/study/cell_status.h"

#include <cerrno>

#include "core/store/messages.h"
#include "core/store/run_files.h"
#include "core/store/run_folder.h"
#include "core/study/messages.h"
#include "core/study/outside.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

fs::path fileOfCell(const fs::path& folder, std::string_view cell, const char* ending) {
  return folder / "logs" / (std::string(cell) + ending);
}

enum class TaskState { None, Alive, Killed };

TaskState stateOfTask(const fs::path& marker) {
  try {
    const auto file = File::toRead(marker);
    if (file.isLockedByAnother()) return TaskState::Alive;
    // A task fills its marker once it holds the lock, and empties it before it lets go.
    return file.size() > 0 ? TaskState::Killed : TaskState::None;
  } catch (const InputError&) {
    return TaskState::None;
  }
}

bool readWholeOutcome(const fs::path& run, CellStatus& status) {
  try {
    const auto outcome = readOutcome(run);
    if (isPresent(run / kTopicRecordFile)) {
      status.summary = readRunSummary(run);  // it must be there
      status.fitted = readTopics(run);
    } else if (!isRunFolder(run)) {  // of an outside model
      status.summary = {.state = RunState::Finished,
                        .scores = {{"test", scoresOf(outcome.verdicts())}}};
    }
    return true;
  } catch (const InputError& error) {
    status.problem = error.what();
    return false;
  }
}

}  // namespace

bool isPresent(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

fs::path runsOfStudy(const fs::path& folder) {
  return folder / "runs";
}

fs::path logOfCell(const fs::path& folder, std::string_view cell) {
  return fileOfCell(folder, cell, ".log");
}

const Score* CellStatus::score(const std::string& part) const {
  return summary.scores.contains(part) ? &summary.scores.at(part) : nullptr;
}

CellStatus readCellStatus(const fs::path& folder, std::string_view cell) {
  const auto run = runsOfStudy(folder) / cell;
  CellStatus status;
  try {
    const bool done = isPresent(outcomeFileOf(run));  // first, so that the summary is the last one
    if (isRunFolder(run) || isPresent(run / runfiles::summary))
      status.summary = readRunSummary(run);
    if (done && readWholeOutcome(run, status)) {
      status.state = CellState::Done;
    } else if (const auto task = stateOfTask(fileOfCell(folder, cell, ".task"));
               task == TaskState::Alive || isRunInUse(run)) {
      status = {CellState::Running, status.summary};
    } else {
      if (task == TaskState::Killed) {
        status.problem = Message(messages::cellVanished, logOfCell(folder, cell)).english();
      }
      if (!status.problem.empty()) status.state = CellState::Failed;
      if (const auto file = fileOfCell(folder, cell, ".failed"); isPresent(file)) {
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

std::optional<RunRecord> readCellRecord(const fs::path& run) {
  if (isRunFolder(run)) return readRunRecord(run);
  if (isPresent(run / kTopicRecordFile)) return runfiles::readRecord(run / kTopicRecordFile);
  return {};
}

// Never throws: the problem may be a full disk, and the caller has the better message.
void writeCellProblem(const fs::path& folder, std::string_view cell, std::string_view problem) {
  std::error_code ignored;
  fs::remove(fileOfCell(folder, cell, ".failed"), ignored);
  if (const auto marker = fileOfCell(folder, cell, ".task");
      stateOfTask(marker) == TaskState::Killed) {
    fs::remove(marker, ignored);
  }
  try {
    if (!problem.empty()) File::toWrite(fileOfCell(folder, cell, ".failed")).write(problem);
  } catch (const Error&) {
    return;
  }
}

CellTask::CellTask(const fs::path& folder, std::string_view cell)
    : marker_(fileOfCell(folder, cell, ".task")) {
  makeFolders(marker_.parent_path());
  lock_ = File::toWrite(marker_);
  if (lock_.lock(false) == EAGAIN) throw InputError(messages::runInUse, runsOfStudy(folder) / cell);
  lock_.write("\n");
}

CellTask::~CellTask() {
  std::error_code ignored;
  fs::resize_file(marker_, 0, ignored);
  fs::remove(marker_, ignored);
}

}  // namespace attune
