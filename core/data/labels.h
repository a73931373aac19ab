#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace attune {

// The label as it is shown: trimmed, with single spaces, and 1.0 as 1.
std::string labelSpelling(std::string_view label);

// Equal for labels of one class: those that differ only in case, spacing, or as 1 and 1.0.
std::string labelKey(std::string_view label);

std::optional<double> labelNumber(std::string_view label);

// What a spreadsheet's formula, or pandas, writes where it has no value.
bool isMissingValue(std::string_view cell);

// As ReadOptions::target holds it. Throws InputError.
std::string parseTarget(std::string_view typed);

// The order of classes: numbers by value, and then the rest by their bytes.
bool labelBefore(const std::string& left, const std::string& right);

}  // namespace attune
