#pragma once

#include <optional>
#include <span>
#include <string>

namespace attune {

bool holdsDates(std::span<const std::string_view> cells);

enum class DateOrder { Unknown, DayFirst, MonthFirst, YearFirst };

// If nearly all the filled cells of that column are dates, turns each into its month: "2024-03".
// Where day and month could be swapped and the order is unknown, it returns such a cell instead.
std::optional<std::string> datesToMonths(std::span<std::string> cells, std::string_view column,
                                         DateOrder order);

}  // namespace attune
