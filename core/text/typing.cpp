#include "core/text/typing.h"

#include "core/text/masks.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

std::string withoutEscapes(std::string_view text) {
  std::string result;
  for (auto at = text.find("\\u"); at != text.npos; at = text.find("\\u")) {
    result += text.substr(0, at);
    const auto [code, size] = escapeAt(text.substr(at), "\\u");
    appendCharacter(result, size > 0 ? code : U'\\');
    text.remove_prefix(at + std::max<std::size_t>(size, 1));
  }
  return result += text;
}

}  // namespace

std::string mendTyping(std::string_view text) {
  constexpr std::u32string_view kApostrophes = U"`´ʼ‘‛′ʹ｀";
  const auto source = withoutEscapes(text);
  std::string result;
  result.reserve(source.size());
  for (std::string_view rest = source; !rest.empty();) {
    const auto [code, size] = characterAt(rest, 0);
    const auto link = urlLength(rest);
    const bool apostrophe = code >= '`' && kApostrophes.find(code) != kApostrophes.npos &&
                            !result.empty() && isAsciiLetter(result.back()) &&
                            isAsciiLetter(characterAt(rest, size).code);
    result += apostrophe ? "'" : rest.substr(0, std::max(link, size));
    rest.remove_prefix(std::max(link, size));
    if (link > 0) result += ' ';
  }
  return result;
}

void rejoinThaiVowels(std::string& text) {
  for (const auto& [apart, whole] :
       {std::pair<std::string_view, std::string_view>("\u0E4D\u0E32", "\u0E33"),
        {"\u0ECD\u0EB2", "\u0EB3"}}) {
    std::string result;
    std::size_t from = 0;
    for (auto at = text.find(apart); at != text.npos; at = text.find(apart, from)) {
      result.append(text, from, at - from).append(whole);
      from = at + apart.size();
    }
    if (from > 0) text = result.append(text, from);
  }
}

}  // namespace attune
