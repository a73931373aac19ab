#pragma once

#include <set>

#include "core/study/cell_status.h"

namespace attune {

// A study's folder holds a copy of its file, a workspace of ordinary runs, their logs, and the
// results.
bool isStudyFolder(const std::filesystem::path& folder);
Study readStudyOf(const std::filesystem::path& folder);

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
  using Problems = std::map<std::size_t, Message>;  // by data set

  std::optional<Study> takeUp(Study& study);  // the study that the folder holds, if any
  Problems checkAllData(const Study& study, std::span<const Cell> all, const Progress& progress,
                        const RunObserver& observer);
  void checkData(const Study& study, std::span<const Cell> cells, const Progress& progress,
                 const RunObserver& observer);
  void writeDefinition(Study study, bool dropsRuns);
  void admit(std::span<const Cell> all, const Problems& problems,
             const std::map<std::string, Outcome>& outside);

  std::filesystem::path path_;
  std::vector<Cell> cells_;
  std::vector<Message> warnings_;
  std::set<std::string> encoders_;  // of the cells that are left
  InputClaim claim_;
  File lock_;
};

}  // namespace attune
