#include "core/data/dates.h"

#include <algorithm>
#include <charconv>

#include "core/text/unicode.h"

namespace attune {

std::optional<DateParts> datePartsOf(std::string_view cell) {
  DateParts parts{};
  for (int& part : parts) {
    const auto [end, error] = std::from_chars(cell.begin(), cell.end(), part);
    if (error != std::errc() || part < 0) return {};
    cell = {end, cell.end()};
    if (&part == &parts.back()) break;
    const auto mark = characterAt(cell, 0);
    if (std::u32string_view(U"-/.年月").find(mark.code) == std::string::npos) return {};
    cell.remove_prefix(mark.size);
  }
  const auto [first, second, third] = parts;
  const bool yearFirst = first > 1000 && second <= 12 && third <= 31;
  const bool yearLast = std::max(first, second) <= 31 && std::min(first, second) <= 12;
  return first > 0 && second > 0 && (yearFirst || yearLast) ? std::optional(parts) : std::nullopt;
}

}  // namespace attune
