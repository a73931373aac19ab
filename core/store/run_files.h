#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/run_file_names.h"
#include "core/store/events.h"
#include "core/store/run_record.h"
#include "core/store/workspace.h"

// The text of a run folder's files. docs/formats.md describes them.
namespace attune::runfiles {

inline constexpr std::int64_t format = 1;  // but the record has kStoredSettingsVersion

// Changes that the log has yet to hold, or holds again from the byte offset `since` on.
struct Pending {
  std::uint64_t since = 0;
  std::vector<ChangeEvent> changes;
};

std::string toText(const RunRecord& value);
std::string toText(const RunSummary& value);
std::string toText(const RunNotes& value);
std::string toText(const Pending& value);
std::string toText(const Event& value);  // one line, with its newline

// Each takes the file's path, and throws InputError when it is damaged or of a newer format.
RunRecord readRecord(const std::filesystem::path& file);
RunSummary readSummary(const std::filesystem::path& file);
RunNotes readNotes(const std::filesystem::path& file);
Pending readPending(const std::filesystem::path& file);

std::optional<Event> parseEvent(std::string_view line);  // empty for a damaged line

}  // namespace attune::runfiles
