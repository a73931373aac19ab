#pragma once

#include <filesystem>
#include <string_view>

// The files of a run folder. core/store keeps them, and core/output refuses to write over them.
namespace attune::runfiles {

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

}  // namespace attune::runfiles
