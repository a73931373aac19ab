#include "core/text/masks.h"

#include <algorithm>

#include "core/text/unicode.h"

namespace attune {
namespace {

// The bytes at the start that are ASCII letters, digits or one of `marks`.
std::size_t asciiRunLength(std::string_view text, std::string_view marks) {
  const auto belongs = [&](char c) {
    return isAsciiLetter(c) || isAsciiDigit(c) || marks.find(c) != std::string_view::npos;
  };
  return std::ranges::find_if_not(text, belongs) - text.begin();
}

}  // namespace

std::size_t urlLength(std::string_view text) {
  const auto first = static_cast<unsigned char>(text.front()) | 0x20U;
  if (first != 'h' && first != 'w') return 0;
  if (!startsWithAnyCase(text, "http://") && !startsWithAnyCase(text, "https://") &&
      !(startsWithAnyCase(text, "www.") && isAsciiLetter(characterAt(text, 4).code))) {
    return 0;
  }
  const auto end = std::ranges::find_if(text, [](unsigned char c) {
    return c <= ' ' || c >= 0x7F || c == '"' || c == '<' || c == '[';
  });
  return text.substr(0, end - text.begin()).find_last_not_of(".,;:!?)'") + 1;
}

std::size_t emailLength(std::string_view text) {
  constexpr std::size_t kLongestMailbox = 64;
  constexpr std::size_t kLongestDomain = 255;
  if (!isAsciiLetter(text.front()) && !isAsciiDigit(text.front())) return 0;
  const auto at = asciiRunLength(text.substr(0, kLongestMailbox), "._%+-'");
  if (!text.substr(at).starts_with('@')) return 0;
  auto domain = text.substr(at + 1, kLongestDomain);
  domain = domain.substr(0, asciiRunLength(domain, ".-"));
  domain = domain.substr(0, domain.find_last_not_of(".-") + 1);
  const auto dot = domain.rfind('.');
  const bool named = dot != std::string_view::npos && dot > 0 && isAsciiLetter(domain[dot + 1]);
  return named ? at + 1 + domain.size() : 0;
}

std::size_t longNumberLength(std::string_view text) {
  constexpr std::ptrdiff_t kFewestDigits = 7;
  const auto isLong = [&](std::size_t length) {
    return std::ranges::count_if(text.substr(0, length), isAsciiDigit) >= kFewestDigits;
  };
  constexpr std::ptrdiff_t kMostGroupedDigits = 19;  // a card's; more are a list of numbers
  std::size_t end = 0;                               // of the groups, as in +44 (0) 7700-900 123
  for (std::size_t at = text.starts_with('+') || text.starts_with('(') ? 1 : 0;
       at < text.size() && isAsciiDigit(text[at]);) {
    end = std::min(text.find_first_not_of("0123456789", at), text.size());
    if (std::ranges::count_if(text.substr(0, end), isAsciiDigit) > kMostGroupedDigits) end = 0;
    if (end == 0 || text.substr(end).starts_with(". ")) break;
    at = std::min(text.substr(0, end + 2).find_first_not_of(" -.()", end), end + 2);
  }
  if (isLong(end)) return end + asciiRunLength(text.substr(end), "");
  const auto word = asciiRunLength(text, "");
  return isLong(word) ? word : 0;
}

std::size_t longestNameLength(std::string_view text) {
  constexpr std::size_t kLongestName = 30;  // characters after the @
  if (text.front() != '@') return 0;
  std::size_t end = 1;
  for (std::size_t count = 0; count < kLongestName; ++count) {
    const auto c = characterAt(text, end);
    if (!isWordCharacter(c.code) && !isHan(c.code) && c.code != '_' && c.code != '-') break;
    end += c.size;
  }
  return end > 1 ? end : 0;
}

std::size_t nameLength(std::string_view text) {
  constexpr std::size_t kMostBeforeSpace = 6;
  constexpr std::size_t kMostBeforeColon = 15;  // as a repost names its source
  const auto longest = longestNameLength(text);
  std::size_t firstChinese = longest;
  std::size_t chinese = 0;
  for (std::size_t at = 0; at < longest; at += characterAt(text, at).size) {
    if (isHan(characterAt(text, at).code) && chinese++ == 0) firstChinese = at;
  }
  const auto next = characterAt(text, longest);
  const auto most = next.code == ':'                                            ? kMostBeforeColon
                    : next.code == '@' || (next.size > 0 && isBlank(next.code)) ? kMostBeforeSpace
                                                                                : 0;
  return chinese <= most ? longest : firstChinese;
}

}  // namespace attune
