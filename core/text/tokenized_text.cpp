#include "core/text/tokenized_text.h"

#include <utility>

#include "core/text/unicode.h"

namespace attune {
namespace {

char32_t lastCharacterOf(std::string_view text) {
  auto last = text.size() - 1;
  while (last > 0 && (static_cast<unsigned char>(text[last]) & 0xC0U) == 0x80U) --last;
  return characterAt(text, last).code;
}

// The tokenizer narrows these marks, and an encoder has mostly met them in full width.
bool isChineseMark(std::string_view before, std::string_view token) {
  return token.size() == 1 && std::string_view(",!?:;").find(token) != token.npos &&
         isHan(characterAt(before, 0).code);
}

// Whether people write a space between these tokens.
bool standApart(std::string_view before, std::string_view token) {
  if (token == "n't" || (token.size() > 1 && token.starts_with('\''))) return false;
  if (token == "..." ||
      (token.size() == 1 && std::string_view(".,!?;:)%").find(token) != token.npos))
    return false;
  return before != "(" && !isUnspaced(lastCharacterOf(before)) &&
         !isUnspaced(characterAt(token, 0).code);
}

}  // namespace

TokenizedText TokenizedText::without(const std::function<bool(std::size_t)>& isRemoved) const {
  TokenizedText kept;
  auto& text = kept.written;
  bool atCut = false;
  // Across a cut, two spaces become one, and two words stay apart.
  const auto copy = [&](std::size_t begin, std::size_t end) {
    const auto part = std::string_view(written).substr(begin, end - begin);
    if (!part.empty() && std::exchange(atCut, false) && !text.empty()) {
      if (text.back() == ' ' && part.front() == ' ') {
        text.pop_back();
      } else if (isWordCharacter(lastCharacterOf(text)) &&
                 isWordCharacter(characterAt(part, 0).code)) {
        text += ' ';
      }
    }
    text += part;
    return Span{text.size() - part.size(), text.size()};
  };
  bool lastWasRemoved = false;
  for (std::size_t place = 0; place < size(); ++place) {
    const bool removed = isRemoved(place);
    if (!removed) kept.push_back((*this)[place]);
    if (spans.empty()) continue;
    const auto [begin, end] = spans[place];
    if (!std::exchange(lastWasRemoved, removed) || !removed)
      copy(place > 0 ? spans[place - 1].end : 0, begin);
    if (removed) {
      atCut = true;
    } else {
      kept.spans.push_back(copy(begin, end));
    }
  }
  copy(spans.empty() ? 0 : spans.back().end, written.size());
  return kept;
}

TokenizedText TokenizedText::within(TokenWindow window) const {
  const auto cut = window.cut(size());
  return without(
      [&](std::size_t place) { return place >= window.head && place - window.head < cut; });
}

TokenizedText TokenizedText::rejoined() const {
  TokenizedText joined(begin(), end());
  auto& text = joined.written;
  for (std::size_t i = 0; i < size(); ++i) {
    const auto& token = joined[i];
    if (i > 0 && standApart(joined[i - 1], token)) text += ' ';
    const auto start = text.size();
    if (i > 0 && isChineseMark(joined[i - 1], token)) {
      appendCharacter(text, U'！' - U'!' + token.front());
    } else {
      text += token;
    }
    joined.spans.push_back({start, text.size()});
  }
  return joined;
}

}  // namespace attune
