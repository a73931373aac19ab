#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace attune {

using DateParts = std::array<int, 3>;

// The first three numbers of 2025-03-09, 2025年3月9日 or 9/3/25, whatever follows.
std::optional<DateParts> datePartsOf(std::string_view cell);

}  // namespace attune
