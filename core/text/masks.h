#pragma once

#include <string_view>

// What a model reads as one placeholder. Each function takes normalised text that is not empty, and
// returns the bytes that such a thing takes at its start, or 0. The fingerprints in model files
// depend on these, so what they match must not change.
namespace attune {

std::size_t urlLength(std::string_view text);
std::size_t emailLength(std::string_view text);

// Seven digits or more: in one word, or in groups as telephone and card numbers are written.
std::size_t longNumberLength(std::string_view text);

// An @ and all the letters that follow it.
std::size_t longestNameLength(std::string_view text);

// The same, but Chinese has no spaces, so its characters count as the name only where they are few
// and a space or a colon ends them.
std::size_t nameLength(std::string_view text);

}  // namespace attune
