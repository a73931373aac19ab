#include "core/text/unicode.h"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/translit.h>
#include <unicode/uchar.h>
#include <unicode/uscript.h>
#include <unicode/ustring.h>
#include <unicode/utf16.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <charconv>
#include <memory>
#include <unordered_map>

#include "core/io/error.h"
#include "core/text/messages.h"

namespace attune {
namespace {

void require(UErrorCode status) {
  if (U_FAILURE(status)) throw Error(messages::unicodeDataMissing, u_errorName(status));
}

std::string normaliseWith(const icu::Normalizer2* (*instance)(UErrorCode&), std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  const auto* normalizer = instance(status);
  require(status);
  std::string result;
  icu::StringByteSink sink(&result, static_cast<int>(text.size()));
  normalizer->normalizeUTF8(0, text, sink, nullptr, status);
  require(status);
  return result;
}

bool isIn(char32_t code, std::uint32_t categories) {
  return (U_GET_GC_MASK(static_cast<UChar32>(code)) & categories) != 0;
}

}  // namespace

Character characterAt(std::string_view text, std::size_t position) {
  if (position >= text.size()) return {};
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data() + position);
  const int length = static_cast<int>(std::min<std::size_t>(text.size() - position, 4));
  int size = 0;
  UChar32 code = 0;
  U8_NEXT_OR_FFFD(bytes, size, length, code);  // NOLINT(bugprone-*)
  return {static_cast<char32_t>(code), static_cast<std::size_t>(size)};
}

Character escapeAt(std::string_view text, std::string_view opening, std::string_view closing) {
  const auto size = opening.size() + 4 + closing.size();
  const auto unitOf = [&](std::string_view escape) -> char32_t {
    if (escape.size() != size || !escape.starts_with(opening) || !escape.ends_with(closing))
      return 0;
    const auto digits = escape.substr(opening.size(), 4);
    std::uint16_t unit = 0;
    return std::from_chars(digits.begin(), digits.end(), unit, 16).ptr == digits.end() ? unit : 0;
  };
  const auto first = unitOf(text.substr(0, size));
  if (first == 0) return {};
  if (!U16_IS_SURROGATE(first)) return {first, size};
  const auto second = unitOf(text.substr(size, size));
  if (!U16_IS_LEAD(first) || !U16_IS_TRAIL(second)) return {kReplacementCharacter, size};
  return {static_cast<char32_t>(U16_GET_SUPPLEMENTARY(first, second)), 2 * size};
}

void appendCharacter(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  std::uint8_t bytes[4];
  int size = 0;
  U8_APPEND_UNSAFE(bytes, size, code);  // NOLINT(bugprone-*)
  text.append(reinterpret_cast<const char*>(bytes), size);
}

std::size_t countCharacters(std::string_view text) {
  return std::ranges::count_if(text, [](char byte) { return !U8_IS_TRAIL(byte); });
}

bool isAscii(std::string_view text) {
  return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
}

bool isValidUtf8(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(nullptr, 0, nullptr, text.data(), static_cast<int>(text.size()), &status);
  return status != U_INVALID_CHAR_FOUND;
}

bool isHan(char32_t code) {
  if (code < 0x2E80) return false;
  if (code >= 0x4E00 && code <= 0x9FFF) return true;
  UErrorCode status = U_ZERO_ERROR;
  return uscript_getScript(static_cast<UChar32>(code), &status) == USCRIPT_HAN;
}

bool isBlank(char32_t code) {
  if (code < 0x7F) return code <= ' ';
  return code <= 0xA0 || code == 0x200B || code == 0xFEFF ||
         (code <= 0x3000 && u_isUWhiteSpace(static_cast<UChar32>(code)) != 0);
}

bool isUnspaced(char32_t code) {
  if (code < 0x0E00) return false;
  if (isHan(code)) return true;
  if (code >= 0x3041 && code <= 0x30FF) return isIn(code, U_GC_L_MASK);
  return u_getIntPropertyValue(static_cast<UChar32>(code), UCHAR_LINE_BREAK) ==
         U_LB_COMPLEX_CONTEXT;
}

bool isWordCharacter(char32_t code) {
  if (code < 0x80) return isAsciiLetter(code) || isAsciiDigit(code);
  return !isUnspaced(code) && isIn(code, U_GC_L_MASK | U_GC_N_MASK | U_GC_M_MASK);
}

bool isPictograph(char32_t code) {
  return code >= 0x80 && isIn(code, U_GC_SO_MASK);
}

bool endsClause(char32_t code) {
  return u_hasBinaryProperty(static_cast<UChar32>(code), UCHAR_TERMINAL_PUNCTUATION) != 0;
}

bool steersDisplay(char32_t code) {
  if (code < 0x80) return code < ' ' || code == 0x7F;
  return isIn(code, U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK) ||
         u_hasBinaryProperty(static_cast<UChar32>(code), UCHAR_BIDI_CONTROL) != 0;
}

bool startsWithAnyCase(std::string_view text, std::string_view prefix) {
  const auto lower = [](unsigned char byte) { return isAsciiLetter(byte) ? byte | 0x20U : byte; };
  return std::ranges::equal(text.substr(0, prefix.size()), prefix, {}, lower, lower);
}

std::string_view trim(std::string_view text) {
  for (auto c = characterAt(text, 0); c.size > 0 && isBlank(c.code); c = characterAt(text, 0)) {
    text.remove_prefix(c.size);
  }
  while (!text.empty()) {
    auto last = text.size() - 1;
    while (last > 0 && U8_IS_TRAIL(text[last])) --last;
    const auto c = characterAt(text, last);
    if (!isBlank(c.code) || last + c.size != text.size()) break;
    text.remove_suffix(c.size);
  }
  return text;
}

std::string excerpt(std::string_view text, std::size_t characters) {
  std::string result;
  std::size_t at = 0;
  for (; at < text.size() && characters > 0; --characters) {
    const auto c = characterAt(text, at);
    appendCharacter(result, isBlank(c.code) ? U' ' : c.code);
    at += c.size;
  }
  return at < text.size() ? result + "…" : result;
}

std::string compatibilityForm(std::string_view text) {
  if (isAscii(text)) return std::string(text);
  if (isValidUtf8(text)) return normaliseWith(icu::Normalizer2::getNFKCInstance, text);
  std::string mended;
  icu::UnicodeString::fromUTF8(text).toUTF8String(mended);
  return normaliseWith(icu::Normalizer2::getNFKCInstance, mended);
}

bool startsCompatibilityUnit(char32_t code) {
  UErrorCode status = U_ZERO_ERROR;
  const auto* normalizer = icu::Normalizer2::getNFKCInstance(status);
  require(status);
  return normalizer->hasBoundaryBefore(static_cast<UChar32>(code)) != 0;
}

std::string foldedForm(std::string_view text) {
  if (!isAscii(text)) return normaliseWith(icu::Normalizer2::getNFKCCasefoldInstance, text);
  std::string folded(text);
  for (char& byte : folded) {
    if (byte >= 'A' && byte <= 'Z') byte += 'a' - 'A';
  }
  return folded;
}

std::string comparisonKey(std::string_view text) {
  auto key = foldedForm(text);
  std::erase_if(key, [](unsigned char byte) { return byte <= ' '; });
  return key;
}

std::string searchKey(std::string_view text) {
  std::string key;
  for (std::size_t start = 0; start < text.size();) {
    const auto end = std::min(text.find_first_of(" \t\n", start), text.size());
    if (end > start)
      key += (key.empty() ? "" : " ") + comparisonKey(text.substr(start, end - start));
    start = end + 1;
  }
  return key;
}

char32_t simplified(char32_t code) {
  if (!isHan(code)) return code;
  // A transliterator is slow, and not safe to share among threads.
  thread_local std::unique_ptr<icu::Transliterator> transliterator;
  thread_local std::unordered_map<char32_t, char32_t> known;
  if (const auto found = known.find(code); found != known.end()) return found->second;
  if (!transliterator) {
    UErrorCode status = U_ZERO_ERROR;
    transliterator.reset(
        icu::Transliterator::createInstance("Traditional-Simplified", UTRANS_FORWARD, status));
    require(status);
  }
  icu::UnicodeString text(static_cast<UChar32>(code));
  transliterator->transliterate(text);
  return known[code] = text.char32At(0);
}

}  // namespace attune
