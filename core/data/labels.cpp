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
  constexpr std::string_view kMissing[] = {"#N/A",    "#VALUE!", "#REF!", "#NAME?",
                                           "#DIV/0!", "#NUM!",   "NaN",   "<NA>"};
  return std::ranges::count(kMissing, cell) > 0;
}

std::string parseTarget(std::string_view typed) {
  auto key = comparisonKey(typed);
  if (!key.empty() && key != kSingle && key != kMultiple)
    throw InputError(messages::unknownTarget, typed);
  return key;
}

bool labelBefore(const std::string& left, const std::string& right) {
  const auto leftValue = labelNumber(left).value_or(INFINITY);
  const auto rightValue = labelNumber(right).value_or(INFINITY);
  return std::tie(leftValue, left) < std::tie(rightValue, right);
}

}  // namespace attune
