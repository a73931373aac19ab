#pragma once

#include "core/io/file.h"
#include "core/store/run_record.h"
#include "core/study/topic_cell.h"

// How far each cell of a study's folder is. Reading needs no lock.
namespace attune {

bool isPresent(const std::filesystem::path& path);  // false when that cannot be told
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
  FittedTopics fitted;  // in a topic study, once Done

  const Score* score(const std::string& part) const;  // of the summary; null when it has none
};

CellStatus readCellStatus(const std::filesystem::path& folder, std::string_view cell);

// The record of a cell's run, or of its topic model. Empty for an outside model, and for a cell
// that is not begun. Throws InputError when it is damaged.
std::optional<RunRecord> readCellRecord(const std::filesystem::path& run);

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

}  // namespace attune
