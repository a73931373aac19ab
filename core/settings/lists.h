#pragma once

#include <cstdint>
#include <string>
#include <vector>

// The settings whose text is a list, with commas or spaces between its items. Each throws
// InputError for a bad item.
namespace attune {

std::vector<std::int64_t> parseUpperLayers(std::string_view text);
std::vector<std::string> parseBalanceExceptions(std::string_view text);

bool canBeBalanced(std::string_view key);

}  // namespace attune
