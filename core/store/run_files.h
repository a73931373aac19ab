#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/store/events.h"
#include "core/store/run_record.h"
#include "core/store/workspace.h"

// The files of a run folder, and their text. docs/formats.md describes them.
namespace attune::runfiles {

inline constexpr std::int64_t format = 1;  // but the record has kStoredSettingsVersion

inline constexpr std::string_view record = "settings.toml";
inline constexpr std::string_view summary = "summary.json";
inline constexpr std::string_view notes = "label.json";
inline constexpr std::string_view log = "events.jsonl";
inline constexpr std::string_view pending = "pending.json";
inline constexpr std::string_view lock = "lock";
inline constexpr std::string_view model = "model.safetensors";
inline constexpr std::string_view checkpoint = "checkpoint.safetensors";
inline constexpr std::string_view split = "split.safetensors";
inline constexpr std::string_view linear = "linear.safetensors";
inline constexpr std::string_view timeline = "timeline.jsonl";
inline constexpr std::string_view outcome = "outcome.json";
inline constexpr std::string_view data = "data";  // a folder, in a run that Python started

// In a study's folder. Not study.toml: the user's own file may have that name, and stand there too.
inline constexpr std::string_view studyCopy = "attune-study.toml";
inline constexpr std::string_view encoders = "encoders";

// Whether a run or a study keeps this file, or would, in its folder. The path is canonical.
bool isOwnFile(const std::filesystem::path& file);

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
