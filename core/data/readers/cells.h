#pragma once

#include <span>

#include "core/data/readers/records.h"

// What the cells of a table's first rows look like.
namespace attune {

inline constexpr std::size_t kLongestName = 40;  // of a column or a class, in characters

std::string_view cellOf(const Record& record, std::size_t column);  // trimmed

// The same, but empty for a missing value, and without the apostrophe that a CSV file has before
// what a spreadsheet would run as a formula.
std::string_view valueOf(const Record& record, std::size_t column, const FileLayout& layout);

// The filled cells of a column, in rows that no stray separator has made too long.
std::vector<std::string_view> cellsOf(std::span<const Record> rows, std::size_t column,
                                      std::size_t width = kMaxColumns);

std::size_t countDistinct(std::span<const std::string_view> cells);
bool isNumber(std::string_view cell);
bool isCode(std::string_view cell);  // an id, a number or a date

bool looksLikeTotals(const Record& row);  // "Total", and then only numbers

// Whether the cells are short and repeat, as classes do.
bool looksLikeLabels(std::span<const std::string_view> cells);

// The number of cells that the rows are meant to have.
std::size_t usualWidth(std::span<const Record> sample);

// Whether a column holds ids, dates or classes, which the pieces of prose between commas do not.
bool hasColumnOfCodes(std::span<const Record> rows);

}  // namespace attune
