#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace attune {

// The label as it is shown: trimmed, with single spaces, and 1.0 as 1.
std::string labelSpelling(std::string_view label);

// Equal for labels of one class: those that differ only in case, spacing, or as 1 and 1.0.
std::string labelKey(std::string_view label);

std::optional<double> labelNumber(std::string_view label);

// What a formula, a database, pandas or a survey writes where it has no value.
bool isMissingValue(std::string_view cell);

// As ReadOptions::target holds it. Throws InputError.
std::string parseTarget(std::string_view typed);

double parseCutoff(const std::string& typed);  // as ReadOptions::labelCutoff. Throws InputError

std::optional<double> scoreIn(std::string label);  // with a decimal point or comma

// The key LOW..HIGH of the class map that holds the label's number. Either end may be missing, and
// a number at the end of two ranges belongs to the lower.
std::optional<std::string> rangeHolding(const std::string& label,
                                        const std::map<std::string, std::string>& classMap);

// The order of classes: by their bytes, but a number in them by its value, as in "2 stars".
bool labelBefore(const std::string& left, const std::string& right);

}  // namespace attune
