#include "core/study/study_folder.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <set>
#include <utility>

#include "core/data/readers/records.h"
#include "core/data/splitting/split.h"
#include "core/encoder/hub.h"
#include "core/io/atomic_file.h"
#include "core/io/checksum.h"
#include "core/label/project_data.h"
#include "core/models/catalog.h"
#include "core/store/messages.h"
#include "core/store/outcome.h"
#include "core/store/run_files.h"
#include "core/store/run_folder.h"
#include "core/study/messages.h"
#include "core/study/outside.h"
#include "core/study/variants.h"
#include "core/train/encoder_setup.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

constexpr std::array kReportNames{"results.csv", "results.md", "results.tex", "runs.csv",
                                  "curves.csv",  "sweeps.csv", "labels.csv"};

bool isPresent(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

fs::path problemFileOf(const fs::path& folder, std::string_view cell) {
  return folder / "logs" / (std::string(cell) + ".failed");
}

fs::path markerFileOf(const fs::path& folder, std::string_view cell) {
  return folder / "logs" / (std::string(cell) + ".task");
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

void checkIsFree(const fs::path& folder) {
  const auto check = [&](const char* name) {
    if (isPresent(folder / name)) throw InputError(messages::studyFolderTaken, folder / name);
  };
  std::ranges::for_each(std::array{"runs", "logs", "slurm", "events.jsonl"}, check);
  std::ranges::for_each(kReportNames, check);
}

// Whether a run that was begun for the earlier study has no place among the cells.
bool dropsRuns(const fs::path& folder, const Study& earlier, std::span<const Cell> cells) {
  std::set<std::string_view> names;
  for (const auto& cell : cells) names.insert(cell.name);
  return std::ranges::any_of(cellsOf(earlier), [&](const Cell& cell) {
    return !names.contains(cell.name) && isRunFolder(runsOfStudy(folder) / cell.name);
  });
}

// An edited study keeps its name and one of its data sets.
bool isEditOf(const Study& earlier, const Study& study) {
  return earlier.name == study.name && std::ranges::any_of(study.data, [&](const StudyData& data) {
           return std::ranges::count(earlier.data, data.name, &StudyData::name) > 0;
         });
}

fs::path keepEarlierReports(const fs::path& folder) {
  auto kept = folder / "earlier" / "1";
  for (int number = 2; isPresent(kept); ++number) kept.replace_filename(std::to_string(number));
  makeFolders(kept);
  const auto keep = [&](std::string_view name, std::string_view newName) {
    if (isPresent(folder / name))
      writeFileAtomically(kept / newName, readSmallFile(folder / name, UINT32_MAX));
  };
  keep(runfiles::studyCopy, "study.toml");
  for (const auto* name : kReportNames) keep(name, name);
  return kept;
}

File lockStudy(const fs::path& folder) {
  auto lock = File::toWrite(folder / "attune-study.lock", folder);
  if (lock.lock(false) == EAGAIN) throw InputError(messages::studyInUse, folder);
  return lock;
}

bool hasWholeOutcome(const fs::path& run, std::string& problem) {
  try {
    readOutcome(run);
    return true;
  } catch (const InputError& error) {
    problem = error.what();
    return false;
  }
}

// The file of `now` that differs from its counterpart in `then`, if one does.
std::optional<fs::path> changedFile(RunRecord then, RunRecord now) {
  const auto before = then.data.paths();
  const auto after = now.data.paths();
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
  return isPresent(folder / runfiles::studyCopy);
}

Study readStudyOf(const fs::path& folder) {
  if (!isStudyFolder(folder)) throw InputError(messages::notAStudyFolder, folder);
  return readStudyFile(folder / runfiles::studyCopy, true);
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
    if (done && hasWholeOutcome(run, status.problem)) {
      status.state = CellState::Done;
      if (!isRunFolder(run)) status.summary = summaryOf(readOutcome(run));  // of an outside model
    } else if (const auto task = stateOfTask(markerFileOf(folder, cell));
               task == TaskState::Alive || isRunInUse(run)) {
      status = {CellState::Running, status.summary};
    } else {
      if (task == TaskState::Killed) {
        status.problem = Message(messages::cellVanished, logOfCell(folder, cell)).english();
      }
      if (!status.problem.empty()) status.state = CellState::Failed;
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
  fs::remove(problemFileOf(folder, cell), ignored);
  if (const auto marker = markerFileOf(folder, cell); stateOfTask(marker) == TaskState::Killed) {
    fs::remove(marker, ignored);
  }
  try {
    if (!problem.empty()) File::toWrite(problemFileOf(folder, cell)).write(problem);
  } catch (const Error&) {
    return;
  }
}

CellTask::CellTask(const fs::path& folder, std::string_view cell)
    : marker_(markerFileOf(folder, cell)) {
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

InputClaim claimOn(const Study& study) {
  DataSpec all;
  for (std::size_t data = 0; data < study.data.size(); ++data) {
    auto files = filesOf(study, data);
    for (const auto* path : files.paths()) all.train.push_back(*path);
  }
  for (const auto& variant : study.variants) {
    for (const auto& [data, files] : variant.predictions) {
      for (const auto& file : files) all.train.push_back(study.dataFolder / file);
    }
  }
  return claimOn(std::move(all));
}

StudyFolder::StudyFolder(Study study, const fs::path& folder, const Progress& progress,
                         const RunObserver* observer)
    : path_(fs::absolute(folder)), claim_(claimOn(study)) {
  for (std::size_t data = 0; data < study.data.size(); ++data) {
    if (const auto files = filesOf(study, data);
        std::ranges::any_of(files.train, isProjectFolder)) {
      study.data[data].files = withProjectsAsFiles(files);
      for (auto* path : study.data[data].files.paths()) *path = absolute(*path);
    }
  }
  const auto told = observer != nullptr ? *observer : RunObserver();
  std::optional<Study> earlier;
  if (isStudyFolder(path_)) {
    earlier = readStudyOf(path_);
    lock_ = lockStudy(path_);
    adoptEdition(*earlier, study);
  } else {
    checkIsFree(path_);
  }
  placePredictions(study, earlier ? &*earlier : nullptr, {.stop = progress.stop});
  const auto all = cellsOf(study);
  const bool drops = earlier && dropsRuns(path_, *earlier, all);
  if (drops && !isEditOf(*earlier, study)) {
    throw InputError(messages::studyFolderOfAnother, folder, earlier->name);
  }
  // A study that was run already must still open, whatever it holds.
  if (!earlier || drops || earlier->variants != study.variants) checkVariantsDiffer(study, all);

  checkEncoders(study, all);

  std::vector<std::optional<Message>> problems;
  for (std::size_t data = 0; data < study.data.size(); ++data) {
    progress.update(static_cast<double>(data) / static_cast<double>(study.data.size()));
    std::vector<Cell> cells;
    std::ranges::copy_if(all, std::back_inserter(cells), [&](const Cell& cell) {
      return cell.data == data && cell.predictions.empty();
    });
    try {
      if (!cells.empty()) checkData(study, cells, {.stop = progress.stop}, told);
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

  std::map<std::string, Outcome> outside;
  for (const auto& cell : all) {
    if (cell.predictions.empty() || problems[cell.data]) continue;
    const bool onlyKept =
        !isPresent(cell.predictions) && isPresent(outcomeFileOf(runsOfStudy(path_) / cell.name));
    if (!onlyKept) outside[cell.name] = readOutsideOutcome(study, cell, {.stop = progress.stop});
  }

  keepEncoders(study, {.stop = progress.stop}, told);
  makeFolders(path_);
  if (!lock_) lock_ = lockStudy(path_);
  if (drops) warnings_.emplace_back(messages::studyEarlierKept, keepEarlierReports(path_));
  if (study.dataFolder.empty()) study.dataFolder = fs::current_path();
  writeStudyFile(path_ / runfiles::studyCopy, study);
  makeFolders(runsOfStudy(path_));
  makeFolders(path_ / "logs");
  for (const auto& cell : all) {
    if (const auto& problem = problems[cell.data]) {
      writeCellProblem(path_, cell.name, problem->english());
    } else if (cell.predictions.empty()) {
      cells_.push_back(cell);
    }
  }
  for (const auto& [cell, outcome] : outside) {
    makeFolders(runsOfStudy(path_) / cell);
    writeOutcome(runsOfStudy(path_) / cell, outcome);
  }
}

void StudyFolder::checkEncoders(const Study& study, std::span<const Cell> cells) const {
  std::set<std::string> names;
  for (const auto& cell : cells) names.insert(cell.settings.text("encoder"));
  names.erase("");
  for (const auto& name : names) {
    const auto now = study.dataFolder / name / "model.safetensors";
    const auto kept = path_ / runfiles::encoders / encoderFolderName(name) / now.filename();
    if (isPresent(now) && isPresent(kept) && checksumOfPath(now) != checksumOfPath(kept))
      throw InputError(messages::studyEncoderChanged, now.parent_path(), path_);
  }
}

void StudyFolder::keepEncoders(const Study& study, const Progress& progress,
                               const RunObserver& observer) const {
  const auto shared = path_ / runfiles::encoders;
  for (const auto& name : encoders_) {
    if (isPresent(shared / encoderFolderName(name))) continue;
    const auto source =
        isPresent(study.dataFolder / name) ? (study.dataFolder / name).string() : name;
    if (observer.needsEncoder) observer.needsEncoder(source, progress);
    FrozenEncoder::ofFolder(locateEncoder(source, progress), {}, progress);  // no bad one is kept
    keepEncoderIn(shared, name, progress, source);
  }
}

// New runs are paired with those that the folder has, so they need the same test rows and rules.
void StudyFolder::adoptEdition(const Study& earlier, Study& study) const {
  const auto& edition = earlier.settings.value("edition");
  if (study.settings.value("edition") == edition) return;
  if (study.settings.has("edition")) {
    throw InputError(messages::studyEditionDiffers, path_, formatSetting(edition));
  }
  study.settings.set("edition", edition);
}

void StudyFolder::checkData(const Study& study, std::span<const Cell> cells,
                            const Progress& progress, const RunObserver& observer) {
  const auto files = filesOf(study, cells.front().data);
  const auto now = makeRunRecord(files, {}, progress);
  bool anyLeft = false;
  std::set<std::string> encoders;
  for (const auto& cell : cells) {
    progress.throwIfCancelled();
    matchRun(path_, cell, now);
    if (isPresent(outcomeFileOf(runsOfStudy(path_) / cell.name))) continue;
    anyLeft = true;
    if (usesEncoder(cell.settings)) encoders.insert(cell.settings.text("encoder"));
  }
  if (!anyLeft) return;
  // A size that is too small for a split is its own cells' problem, and not the data's.
  const auto& largest = *std::ranges::max_element(
      cells, {}, [](const Cell& cell) { return cell.size == 0 ? INT64_MAX : cell.size; });
  const auto split = loadSplit(files, largest.settings, progress);
  for (const auto& name : encoders)
    encoders_.insert(chooseEncoder(name, split.train.texts, observer));
  for (const auto& warning : split.warnings) {
    warnings_.emplace_back(messages::studyNamedProblem, study.data[largest.data].name, warning);
  }
}

}  // namespace attune
