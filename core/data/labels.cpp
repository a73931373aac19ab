#include "core/data/labels.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <tuple>

#include "core/data/data_spec.h"
#include "core/data/messages.h"
#include "core/io/error.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

// What stands before the label's first number, and that number.
std::pair<std::string_view, double> placeOfLabel(std::string_view label) {
  constexpr std::string_view kStars[] = {"一星",      "二星",     "三星",     "四星",
                                         "五星",      "one star", "two star", "three star",
                                         "four star", "five star"};
  for (int i = 0; const auto stars : kStars) {
    if (startsWithAnyCase(label, stars)) return {"", 1 + i % 5};
    ++i;
  }
  auto start = label.find_first_of("0123456789");
  if (start == std::string::npos) return {label, -HUGE_VAL};
  if (const auto number = labelNumber(label)) return {"", *number};
  if (start == 1 && label.front() == '-') start = 0;
  double value = 0;
  std::from_chars(label.begin() + start, label.end(), value, std::chars_format::fixed);
  return {label.substr(0, start), value};
}

}  // namespace

std::string labelSpelling(std::string_view label) {
  label = trim(label);
  std::string spelling;
  for (std::size_t at = 0; at < label.size();) {
    const auto c = characterAt(label, at);
    at += c.size;
    if (!isBlank(c.code)) {
      appendCharacter(spelling, c.code);
    } else if (!spelling.ends_with(' ')) {
      spelling += ' ';
    }
  }
  // A decimal comma counts as a point, but 1,000 is no 1.
  const auto point = spelling.find_first_not_of("0123456789", spelling.starts_with('-') ? 1 : 0);
  if (point == std::string::npos || point == 0 || point + 1 == spelling.size() ||
      spelling.find_first_not_of("0123456789", point + 1) != std::string::npos) {
    return spelling;
  }
  const auto last = spelling.find_last_not_of('0');
  const bool comma = spelling[point] == ',' && spelling.size() - point <= 3;
  if (last == point && (spelling[point] == '.' || comma)) spelling.resize(point);
  return spelling;
}

std::string labelKey(std::string_view label) {
  auto key = labelSpelling(comparisonKey(label));
  if (key.starts_with('+') && labelNumber(key)) key.erase(0, 1);
  return key;
}

std::optional<double> labelNumber(std::string_view label) {
  if (label.starts_with('+')) label.remove_prefix(1);
  double value = 0;
  const auto [end, error] = std::from_chars(label.begin(), label.end(), value);
  if (error != std::errc() || end != label.end() || !std::isfinite(value)) return std::nullopt;
  return value;
}

bool isMissingValue(std::string_view cell) {
  constexpr std::string_view kMissing[] = {"#N/A", "#NV",  "#GETTING_DATA", "NaN",
                                           "<NA>", "NULL", "Null",          "null",
                                           "\\N",  "(空)", "（空）",        "(跳过)"};
  constexpr std::string_view kErrors[] = {
      "VALUE",   "REF",     "NAME", "DIV/0",   "NUM",    "NULL",  "SPILL", "CALC",  "FIELD",
      "BLOCKED", "CONNECT", "BUSY", "UNKNOWN", "PYTHON", "ERROR", "WERT",  "BEZUG", "ZAHL"};
  if (cell.size() > 2 && cell.front() == '#' && (cell.back() == '!' || cell.back() == '?'))
    return std::ranges::count(kErrors, cell.substr(1, cell.size() - 2)) > 0;
  return std::ranges::count(kMissing, cell) > 0 || (cell.size() == 7 && cell.starts_with("Err:5"));
}

std::optional<double> scoreIn(std::string label) {
  std::ranges::replace(label, ',', '.');
  return labelNumber(label);
}

std::optional<std::string> rangeHolding(const std::string& label,
                                        const std::map<std::string, std::string>& classMap) {
  const double score = classMap.empty() ? NAN : scoreIn(label).value_or(NAN);
  std::optional<std::pair<double, std::string>> lowest;
  for (const auto& [range, name] : classMap) {
    if (std::isnan(score) || labelKey(range) == labelKey(label)) return std::nullopt;
    const auto dots = range.find("..");
    if (dots == std::string::npos) continue;
    const auto low = dots == 0 ? -HUGE_VAL : labelNumber(trim(range.substr(0, dots)));
    const auto high =
        dots + 2 == range.size() ? HUGE_VAL : labelNumber(trim(range.substr(dots + 2)));
    if (low && high && *low <= score && score <= *high && (!lowest || *high < lowest->first))
      lowest = {*high, range};
  }
  return lowest ? std::optional(lowest->second) : std::nullopt;
}

std::string parseTarget(std::string_view typed) {
  auto key = comparisonKey(typed);
  if (!key.empty() && key != kSingle && key != kMultiple)
    throw InputError(messages::unknownTarget, typed);
  return key;
}

double parseCutoff(const std::string& typed) {
  const double share = scoreIn(typed).value_or(0);
  if (share <= 0 || share > 1) throw InputError(messages::cutoffIsNoShare, typed);
  return share;
}

bool labelBefore(const std::string& left, const std::string& right) {
  return std::pair(placeOfLabel(left), left) < std::pair(placeOfLabel(right), right);
}

}  // namespace attune
