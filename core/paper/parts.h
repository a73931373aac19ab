#pragma once

#include "core/paper/tables.h"

// The single tables, and what they share.
namespace attune::paper {

// These describe the rows of one data set at its largest size. Each is empty when no run tells.
using Rows = std::span<const ResultRow>;
std::optional<PaperTable> classTable(const StudyResults& results, Rows rows);
std::optional<PaperTable> dataTable(const StudyResults& results, Rows rows,
                                    const Progress& progress);
std::optional<PaperTable> settingsTable(const StudyResults& results, Rows rows);
std::optional<PaperTable> costTable(const StudyResults& results, Rows rows);

template <typename... Arguments>
std::string say(const Phrase& words, const Arguments&... arguments) {
  return Message(words, arguments...).text();
}

using Notes = std::vector<std::string>;
Notes notesOnScores(const StudyResults& results);  // what the numbers are
Notes notesOnRuns(const StudyResults& results);    // what else bears on them
// Those without which the scores would mislead. There are none for a sound, whole study.
void addCaveats(const StudyResults& results, PaperTable& table);

std::string scoredRows(const StudyResults& results);                        // "test rows"
std::string groupTitle(const StudyResults& results, const ResultRow& row);  // "mr, 500 rows"
std::size_t usualRuns(const StudyResults& results);  // the most that a row has
std::string withThousands(std::int64_t count);       // 12,345

// The cells of the rows that Attune trained.
std::vector<std::size_t> trainedCells(const StudyResults& results, Rows rows);

inline constexpr auto kModel = phrase("Paper", "Model");
inline constexpr auto kClass = phrase("Paper", "Class");
inline constexpr auto kCoherence = phrase("Paper", "NPMI");
inline constexpr const char* kNoValue = "–";

}  // namespace attune::paper
