#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/io/system.h"
#include "core/store/run_record.h"
#include "core/store/steered.h"

namespace attune {

// A workspace is a folder whose subfolders are runs.

// $ATTUNE_WORKSPACE, else attune/runs in the user's data folder. It may not exist yet.
std::filesystem::path defaultWorkspace();

// Reserves an empty folder in the workspace, such as 20250131-142500-reviews, and removes it again
// if no run is made in it.
class NewRunFolder {
 public:
  NewRunFolder(const std::filesystem::path& workspace, std::string_view hint);
  ~NewRunFolder();
  NewRunFolder(const NewRunFolder&) = delete;
  NewRunFolder& operator=(const NewRunFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

// The start of the text, with its letters of any script and its digits, and a dash for all else.
std::string folderNameOf(std::string_view hint);

bool isRunFolder(const std::filesystem::path& folder);

// Runs whose program died while it was writing them, the newest first.
std::vector<std::filesystem::path> crashedRuns(const std::filesystem::path& workspace);

// label.json: what the user says of a run. It may be written while another program trains.
struct RunNotes {
  std::string name;  // empty: the folder's name stands for it
  std::string text;
  bool operator==(const RunNotes&) const = default;
};

RunNotes readRunNotes(const std::filesystem::path& run);
void writeRunNotes(const std::filesystem::path& run, const RunNotes& notes);

struct RunEntry {
  std::filesystem::path folder;
  RunNotes notes;
  RunRecord record;
  RunSummary summary;
  bool inUse = false;              // a program is writing it now
  std::optional<Message> problem;  // why it cannot be read; the fields above may then be empty
  std::uint64_t stamp = 0;         // changes whenever one of the fields above may have

  Settings finalSettings() const { return settingsAfter(record.settings, summary.changes); }
  std::string changes() const { return describeChanges(record.settings, summary.changes); }
  bool crashed() const { return !problem && summary.state == RunState::Running && !inUse; }
  std::string name() const { return notes.name.empty() ? folder.filename().string() : notes.name; }
};

// Never throws for a damaged run: see `problem`.
RunEntry readRunEntry(const std::filesystem::path& run);

// The newest first; none when the folder is missing. Runs that have not changed since an `earlier`
// listing are not read again, so it is cheap to call this every second or two.
std::vector<RunEntry> listRuns(const std::filesystem::path& workspace,
                               std::span<const RunEntry> earlier = {},
                               const Progress& progress = {});

// As summary.json spells it: running, interrupted, diverged, stopped or finished.
std::string_view stateName(RunState state);

// The keys whose values are not the same in all, in the table's order.
std::vector<std::string> differingSettings(std::span<const Settings> all);

// The shell command that repeats the run, live changes included, into a new folder beside it.
std::string commandToRepeat(const std::filesystem::path& run);

}  // namespace attune
