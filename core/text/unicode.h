#pragma once

#include <string>
#include <string_view>

namespace attune {

struct Character {
  char32_t code = 0;     // U+FFFD for an invalid byte
  std::size_t size = 0;  // in bytes; 0 past the end of the text
};

inline constexpr char32_t kReplacementCharacter = 0xFFFD;

Character characterAt(std::string_view text, std::size_t position);

// The character that starts the text as a UTF-16 escape: four hexadecimal digits between `opening`
// and `closing`, or two such. Half of a pair is U+FFFD. The size is 0 if there is no escape.
Character escapeAt(std::string_view text, std::string_view opening, std::string_view closing = "");

void appendCharacter(std::string& text, char32_t code);
std::size_t countCharacters(std::string_view text);

bool isAscii(std::string_view text);
bool isValidUtf8(std::string_view text);
bool isHan(char32_t code);
bool isBlank(char32_t code);          // any space, a control character, or a stray byte-order mark
bool isUnspaced(char32_t code);       // of Chinese, Japanese, Thai or another script without spaces
bool isWordCharacter(char32_t code);  // a letter, digit or accent of any other script
bool isPictograph(char32_t code);     // an emoji, a star or their like
bool endsClause(char32_t code);       // a comma, a full stop or their like, in any script
bool steersDisplay(char32_t code);    // a control character, a line separator, or one of direction

constexpr bool isAsciiLetter(char32_t code) {
  return (code | 0x20U) >= 'a' && (code | 0x20U) <= 'z';
}
constexpr bool isAsciiDigit(char32_t code) {
  return code >= '0' && code <= '9';
}

bool startsWithAnyCase(std::string_view text, std::string_view prefix);
std::string_view trim(std::string_view text);

// At most `characters` of the text on one line, for a message.
std::string excerpt(std::string_view text, std::size_t characters = 40);

// Unicode's compatibility form, NFKC. Invalid bytes become U+FFFD.
std::string compatibilityForm(std::string_view text);

// Whether a text's NFKC is that of what comes before this character, and then that of the rest.
bool startsCompatibilityUnit(char32_t code);

// NFKC, with case folded.
std::string foldedForm(std::string_view text);

// Equal for texts that differ only in case, character width or spacing.
std::string comparisonKey(std::string_view text);

// The same with the words kept apart, so that "was" is not found in "saw a star".
std::string searchKey(std::string_view text);

// Traditional Chinese characters become simplified ones, one at a time.
char32_t simplified(char32_t code);

}  // namespace attune
