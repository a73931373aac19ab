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
#include "core/settings/upgrade.h"
#include "core/store/messages.h"
#include "core/store/run_files.h"
#include "core/store/run_folder.h"
#include "core/store/split_file.h"
#include "core/study/messages.h"
#include "core/study/outside.h"
#include "core/study/variants.h"
#include "core/topics/fit.h"
#include "core/train/encoder_setup.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

constexpr std::array kReportNames{"results.csv", "results.md", "results.tex", "runs.csv",
                                  "curves.csv",  "sweeps.csv", "labels.csv",  "words.csv"};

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
    const auto run = runsOfStudy(folder) / cell.name;
    return !names.contains(cell.name) && (isRunFolder(run) || isPresent(run / kTopicRecordFile));
  });
}

// An edited study keeps its name and one of its data sets.
bool isEditOf(const Study& earlier, const Study& study) {
  return earlier.name == study.name && std::ranges::any_of(study.data, [&](const StudyData& data) {
           return std::ranges::count(earlier.data, data.name, &StudyData::name) > 0;
         });
}

// Throws unless the study may follow the folder's `earlier` one. Returns whether it drops runs.
bool checkSuccession(const fs::path& folder, const std::optional<Study>& earlier,
                     const Study& study, std::span<const Cell> cells) {
  const bool drops = earlier && dropsRuns(folder, *earlier, cells);
  if (drops && !isEditOf(*earlier, study))
    throw InputError(messages::studyFolderOfAnother, folder, earlier->name);
  // A study that was run already must still open, whatever it holds.
  if (!earlier || drops || earlier->variants != study.variants) checkVariantsDiffer(study, cells);
  return drops;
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
  std::optional<RunRecord> then;
  try {
    then = readCellRecord(run);
  } catch (const InputError&) {
    return;  // its status tells
  }
  if (!then) return;
  const auto& pretrained = then->data.pretrained;
  if (!pretrained.empty() && now.data.pretrained.empty()) {  // the study's own, in place of vectors
    now.checksums.erase(std::exchange(now.data.vectors, {}));
    now.data.pretrained = fs::absolute(folder / "pretraining") /
                          pretrained.parent_path().filename() / pretrained.filename();
    now.checksums[now.data.pretrained] = then->checksums.at(pretrained);
  }
  if (const auto file = changedFile(*then, now)) {
    throw InputError(messages::studyDataChanged, *file, folder);
  }
  if (then->data == now.data || !isRunFolder(run) || isRunInUse(run) ||
      isPresent(outcomeFileOf(run)))
    return;
  then->data = now.data;
  then->checksums = now.checksums;
  RunWriter::open(run).writeRecord(*then);
}

void replaceProjectsWithFiles(Study& study) {
  for (std::size_t data = 0; data < study.data.size(); ++data) {
    const auto files = filesOf(study, data);
    if (std::ranges::none_of(files.train, isProjectFolder)) continue;
    study.data[data].files = withProjectsAsFiles(files);
    // A run is named by its data, which had no such texts then.
    if (isOfEarlierEdition(study.settings)) study.data[data].files.unlabelled = files.unlabelled;
    for (auto* path : study.data[data].files.paths()) *path = absolute(*path);
  }
}

// By cell. Where a file is gone, the answers that the folder has kept go on serving.
std::map<std::string, Outcome> scoreOutsideModels(const fs::path& folder, const Study& study,
                                                  std::span<const Cell> cells,
                                                  const Progress& progress) {
  std::map<std::string, Outcome> outcomes;
  for (const auto& cell : cells) {
    if (cell.predictions.empty()) continue;
    if (isPresent(cell.predictions) || !isPresent(outcomeFileOf(runsOfStudy(folder) / cell.name)))
      outcomes[cell.name] = readOutsideOutcome(study, cell, progress);
  }
  return outcomes;
}

void checkEncoders(const fs::path& folder, const Study& study, std::span<const Cell> cells) {
  std::set<std::string> names;
  for (const auto& cell : cells) names.insert(cell.settings.text("encoder"));
  names.erase("");
  for (const auto& name : names) {
    const auto now = study.dataFolder / name / "model.safetensors";
    const auto kept = folder / runfiles::encoders / encoderFolderName(name) / now.filename();
    if (isPresent(now) && isPresent(kept) && checksumOfPath(now) != checksumOfPath(kept))
      throw InputError(messages::studyEncoderChanged, now.parent_path(), folder);
  }
}

void keepEncoders(const fs::path& folder, const Study& study, const std::set<std::string>& names,
                  const Progress& progress, const RunObserver& observer) {
  const auto shared = folder / runfiles::encoders;
  for (const auto& name : names) {
    if (isPresent(shared / encoderFolderName(name))) continue;
    const auto source =
        isPresent(study.dataFolder / name) ? (study.dataFolder / name).string() : name;
    if (observer.needsEncoder) observer.needsEncoder(source, progress);
    FrozenEncoder::ofFolder(locateEncoder(source, progress), {}, progress);  // no bad one is kept
    keepEncoderIn(shared, name, progress, source);
  }
}

}  // namespace

bool isStudyFolder(const fs::path& folder) {
  return isPresent(folder / runfiles::studyCopy);
}

Study readStudyOf(const fs::path& folder) {
  if (!isStudyFolder(folder)) throw InputError(messages::notAStudyFolder, folder);
  return readStudyFile(folder / runfiles::studyCopy, true);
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
  const auto told = observer != nullptr ? *observer : RunObserver();
  const Progress quiet{.stop = progress.stop};
  replaceProjectsWithFiles(study);
  const auto earlier = takeUp(study);
  placePredictions(study, earlier ? &*earlier : nullptr, quiet);
  const auto all = cellsOf(study);
  const bool drops = checkSuccession(path_, earlier, study, all);
  checkEncoders(path_, study, all);
  const auto problems = checkAllData(study, all, progress, told);
  auto readable = all;
  std::erase_if(readable, [&](const Cell& cell) { return problems.contains(cell.data); });
  const auto outside = scoreOutsideModels(path_, study, readable, quiet);
  // Only from here on is anything added to the folder.
  keepEncoders(path_, study, encoders_, quiet, told);
  writeDefinition(std::move(study), drops);
  admit(all, problems, outside);
}

std::optional<Study> StudyFolder::takeUp(Study& study) {
  if (!isStudyFolder(path_)) {
    checkIsFree(path_);
    refuseEarlierEdition(study.settings);
    return {};
  }
  auto earlier = readStudyOf(path_);
  lock_ = lockStudy(path_);
  // New runs are paired with those that the folder has, so they need the same test rows and rules.
  if (const auto& edition = earlier.settings.value("edition");
      study.settings.value("edition") != edition) {
    if (study.settings.has("edition"))
      throw InputError(messages::studyEditionDiffers, path_, formatSetting(edition));
    study.settings.set("edition", edition);
  }
  return earlier;
}

StudyFolder::Problems StudyFolder::checkAllData(const Study& study, std::span<const Cell> all,
                                                const Progress& progress,
                                                const RunObserver& observer) {
  Problems problems;
  for (std::size_t data = 0; data < study.data.size(); ++data) {
    progress.update(static_cast<double>(data) / static_cast<double>(study.data.size()));
    std::vector<Cell> cells;
    std::ranges::copy_if(all, std::back_inserter(cells), [&](const Cell& cell) {
      return cell.data == data && cell.predictions.empty();
    });
    try {
      if (!cells.empty()) checkData(study, cells, {.stop = progress.stop}, observer);
    } catch (const InputError& error) {
      if (error.message().is(messages::studyDataChanged) ||
          error.message().is(messages::rowsReadOtherwise))
        throw;
      problems[data] = error.message();
      warnings_.emplace_back(messages::studyDataSkipped, study.data[data].name, error.message());
    }
  }
  if (problems.size() == study.data.size()) throw InputError(problems.at(0));
  return problems;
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
  const auto& largest =
      *std::ranges::max_element(cells, {}, [](const Cell& cell) { return rowsAt(cell.size); });
  const RunObserver checking{.warning = [&](const Message& warning) {
    warnings_.emplace_back(messages::studyNamedProblem, study.data[largest.data].name, warning);
  }};
  if (study.isOfTopics()) {
    topics::prepare(files, largest.settings, false, checking, progress.stop);
    return;
  }
  const auto trained = std::ranges::find_if(cells, [&](const Cell& cell) {
    return isPresent(modelFileOf(runsOfStudy(path_) / cell.name));
  });
  if (trained != cells.end() &&
      isOfEarlierEdition(trained->settings))  // new runs are paired with it
    checkSameRows(runsOfStudy(path_) / trained->name,
                  loadSplit(files, trained->settings, progress));
  const auto split = loadSplit(files, largest.settings, progress);
  std::ranges::for_each(split.warnings, checking.warning);
  for (const auto& name : encoders)
    encoders_.insert(chooseEncoder(name, split.train.texts, observer));
}

void StudyFolder::writeDefinition(Study study, bool dropsRuns) {
  makeFolders(path_);
  if (!lock_) lock_ = lockStudy(path_);
  if (dropsRuns) warnings_.emplace_back(messages::studyEarlierKept, keepEarlierReports(path_));
  if (study.dataFolder.empty()) study.dataFolder = fs::current_path();
  writeStudyFile(path_ / runfiles::studyCopy, study);
  makeFolders(runsOfStudy(path_));
  makeFolders(path_ / "logs");
}

// Each cell fails with its data set, or waits to be trained, or is done by its predictions.
void StudyFolder::admit(std::span<const Cell> all, const Problems& problems,
                        const std::map<std::string, Outcome>& outside) {
  for (const auto& cell : all) {
    if (problems.contains(cell.data)) {
      writeCellProblem(path_, cell.name, problems.at(cell.data).english());
    } else if (cell.predictions.empty()) {
      cells_.push_back(cell);
    } else if (outside.contains(cell.name)) {
      makeFolders(runsOfStudy(path_) / cell.name);
      writeOutcome(runsOfStudy(path_) / cell.name, outside.at(cell.name));
    }
  }
}

}  // namespace attune
