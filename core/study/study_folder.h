#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

#include "core/io/file.h"
#include "core/io/progress.h"
#include "core/store/run_record.h"
#include "core/study/study.h"

namespace attune {

struct RunObserver;

// A study's folder holds a copy of its file, a workspace of ordinary runs, their logs, and the
// results.
bool isStudyFolder(const std::filesystem::path& folder);
Study readStudyOf(const std::filesystem::path& folder);
std::filesystem::path runsOfStudy(const std::filesystem::path& folder);  // the workspace
std::filesystem::path logOfCell(const std::filesystem::path& folder, std::string_view cell);

enum class CellState {
  Waiting,  // not begun, or begun and left
  Running,
  Done,
  Diverged,  // it would again, so it is not tried again
  Failed,    // it is tried again the next time that the study is run
};

struct CellStatus {
  CellState state = CellState::Waiting;
  RunSummary summary;
  std::string problem;  // for Diverged and Failed
};

CellStatus readCellStatus(const std::filesystem::path& folder, std::string_view cell);

// Records why a cell failed; an empty text clears the record.
void writeCellProblem(const std::filesystem::path& folder, std::string_view cell,
                      std::string_view problem);

// Held by the process that does a cell. If it dies without letting go, the cell has failed.
class CellTask {
 public:
  CellTask(const std::filesystem::path& folder, std::string_view cell);
  ~CellTask();
  CellTask(const CellTask&) = delete;
  CellTask& operator=(const CellTask&) = delete;

 private:
  std::filesystem::path marker_;
  File lock_;
};

// On the study's data, so that what is written for it is as private as that.
InputClaim claimOn(const Study& study);

// The right to start a study's runs, held by a lock.
class StudyFolder {
 public:
  // Makes the folder, or takes up one that a study was run in: cells that are still in the study
  // keep their runs. Reads every data set once. The cells of one that cannot be read fail, with a
  // warning; it throws InputError when none can be, when one has changed since its runs, or
  // when the folder holds another study. It copies the encoders that are needed into the folder,
  // and tells the observer of them as a run would. It scores outside models' predictions, and
  // throws InputError for those that do not fit their test rows.
  StudyFolder(Study study, const std::filesystem::path& folder, const Progress& progress = {},
              const RunObserver* observer = nullptr);

  const std::filesystem::path& path() const { return path_; }  // absolute
  const std::vector<Cell>& cells() const { return cells_; }    // to train; their data can be read
  const std::vector<Message>& warnings() const { return warnings_; }  // about the data

 private:
  void adoptEdition(const Study& earlier, Study& study) const;
  void checkData(const Study& study, std::span<const Cell> cells, const Progress& progress,
                 const RunObserver& observer);
  void checkEncoders(const Study& study, std::span<const Cell> cells) const;
  void keepEncoders(const Study& study, const Progress& progress,
                    const RunObserver& observer) const;

  std::filesystem::path path_;
  std::vector<Cell> cells_;
  std::vector<Message> warnings_;
  std::set<std::string> encoders_;  // of the cells that are left
  InputClaim claim_;
  File lock_;
};

}  // namespace attune
