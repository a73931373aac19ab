#pragma once

#include "core/run/timeline.h"
#include "core/store/run_files.h"

// The lines of timeline.jsonl, each with its newline. docs/formats.md describes them.
namespace attune::timelinefile {

inline constexpr std::string_view name = runfiles::timeline;

std::string headerLine(std::span<const std::string> classes);
std::string sentenceLine(std::size_t id, const TimelineSentence& sentence);
std::string frameLine(std::size_t id, const TimelineFrame& frame);

}  // namespace attune::timelinefile
