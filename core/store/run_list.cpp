#include "core/store/workspace.h"

#include <algorithm>
#include <unordered_map>

#include "core/io/atomic_file.h"
#include "core/io/system.h"
#include "core/store/run_files.h"
#include "core/store/run_folder.h"

namespace attune {
namespace fs = std::filesystem;
namespace {

std::vector<fs::path> runFoldersIn(const fs::path& workspace) {
  std::vector<fs::path> folders;
  std::error_code ignored;
  for (const auto& entry : fs::directory_iterator(workspace, ignored)) {
    if (isRunFolder(entry.path())) folders.push_back(entry.path());
  }
  return folders;
}

std::uint64_t stampOf(const fs::path& run, bool inUse) {
  std::uint64_t stamp = inUse ? 1 : 2;
  for (const auto name : {runfiles::record, runfiles::summary, runfiles::notes}) {
    stamp = 31 * stamp + stampOfFile(run / name);
  }
  return stamp;
}

void sortNewestFirst(std::vector<RunEntry>& entries) {
  std::ranges::sort(entries, std::greater{},
                    [](const RunEntry& run) { return std::tie(run.record.created, run.folder); });
}

}  // namespace

std::vector<fs::path> crashedRuns(const fs::path& workspace) {
  std::vector<RunEntry> crashed;
  for (const auto& folder : runFoldersIn(workspace)) {
    try {
      if (readRunSummary(folder).state != RunState::Running) continue;
    } catch (const Error&) {
      continue;  // listRuns shows it as damaged
    }
    if (auto entry = readRunEntry(folder); entry.crashed()) crashed.push_back(std::move(entry));
  }
  sortNewestFirst(crashed);
  std::vector<fs::path> folders(crashed.size());
  std::ranges::transform(crashed, folders.begin(), &RunEntry::folder);
  return folders;
}

RunNotes readRunNotes(const fs::path& run) {
  std::error_code ignored;
  const auto file = run / runfiles::notes;
  return fs::exists(file, ignored) ? runfiles::readNotes(file) : RunNotes{};
}

void writeRunNotes(const fs::path& run, const RunNotes& notes) {
  const InputClaim asPrivateAsTheRun({run / runfiles::record});
  writeFileAtomically(run / runfiles::notes, runfiles::toText(notes));
}

RunEntry readRunEntry(const fs::path& run) {
  // The lock comes before the summary: a run that ends in between must not look crashed.
  RunEntry entry{.folder = run, .inUse = isRunInUse(run)};
  entry.stamp = stampOf(run, entry.inUse);
  try {
    entry.record = readRunRecord(run);
    entry.summary = readRunSummary(run);
    entry.notes = readRunNotes(run);
  } catch (const Error& error) {
    entry.problem = error.message();
  }
  if (entry.crashed() && isRunInUse(run)) {  // nor one that was resumed in between
    entry.inUse = true;
    entry.stamp = 0;
  }
  return entry;
}

std::vector<RunEntry> listRuns(const fs::path& workspace, std::span<const RunEntry> earlier,
                               const Progress& progress) {
  std::unordered_map<std::string_view, const RunEntry*> known;
  for (const auto& entry : earlier) known[entry.folder.native()] = &entry;
  const auto folders = runFoldersIn(workspace);
  std::vector<RunEntry> entries;
  entries.reserve(folders.size());
  for (const auto& folder : folders) {
    progress.update(static_cast<double>(entries.size()) / static_cast<double>(folders.size()));
    const auto found = known.find(folder.native());
    const bool unchanged =
        found != known.end() && found->second->stamp == stampOf(folder, isRunInUse(folder));
    entries.push_back(unchanged ? *found->second : readRunEntry(folder));
  }
  sortNewestFirst(entries);
  return entries;
}

std::vector<std::string> differingSettings(std::span<const Settings> all) {
  std::vector<std::string> keys;
  for (const auto& spec : settingsTable()) {
    const auto differs = [&](const Settings& one) {
      return one.value(spec.key) != all.front().value(spec.key);
    };
    if (std::ranges::any_of(all, differs)) keys.push_back(spec.key);
  }
  return keys;
}

}  // namespace attune
