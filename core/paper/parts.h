#pragma once

#include "core/paper/tables.h"

// The single tables, and what they share.
namespace attune::paper {

// The main table, the differences behind its marks, and the score against each searched setting.
std::vector<PaperTable> scoreTables(const StudyResults& results, const TableOptions& options);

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

std::string withThousands(std::int64_t count);  // 12,345
std::string listed(const std::vector<std::string>& items);

// The cells of the rows that Attune trained.
std::vector<std::size_t> trainedCells(const StudyResults& results, Rows rows);

inline constexpr auto kModel = phrase("Paper", "Model");
inline constexpr auto kClass = phrase("Paper", "Class");
inline constexpr const char* kNoValue = "–";

}  // namespace attune::paper
