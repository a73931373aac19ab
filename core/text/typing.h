#pragma once

#include <string>
#include <string_view>

namespace attune {

// What must be read before NFKC hides it: \u2019 becomes its character, any mark that stands for an
// apostrophe becomes ', and a space parts a link from a full-width mark after it.
std::string mendTyping(std::string_view text);

// NFKC takes the vowel ำ of Thai and Lao apart, and ICU's dictionaries spell it whole.
void rejoinThaiVowels(std::string& text);

}  // namespace attune
