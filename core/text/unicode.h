#pragma once

#include <string>
#include <string_view>

namespace attune {

struct Character {
  char32_t code = 0;     // U+FFFD for an invalid byte
  std::size_t size = 0;  // in bytes; 0 past the end of the text
};

Character characterAt(std::string_view text, std::size_t position);
void appendCharacter(std::string& text, char32_t code);
std::size_t countCharacters(std::string_view text);

bool isAscii(std::string_view text);
bool isValidUtf8(std::string_view text);
bool isHan(char32_t code);
bool isBlank(char32_t code);  // any space, a control character, or a stray byte-order mark

std::string_view trim(std::string_view text);

// At most `characters` of the text on one line, for a message.
std::string excerpt(std::string_view text, std::size_t characters = 40);

// Unicode's compatibility form, NFKC. Invalid bytes become U+FFFD.
std::string compatibilityForm(std::string_view text);

// Equal for texts that differ only in case, character width or spacing.
std::string comparisonKey(std::string_view text);

// Traditional Chinese characters become simplified ones, one at a time.
char32_t simplified(char32_t code);

}  // namespace attune
