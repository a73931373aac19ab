#include <unicode/uchar.h>

#include <algorithm>
#include <array>

#include "core/encoder/splitter.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

// Every character keeps its place.
std::string lowercaseInPlace(std::string_view text) {
  std::string result;
  for (std::size_t at = 0; at < text.size(); at = result.size()) {
    const auto [code, size] = characterAt(text, at);
    appendCharacter(result, u_tolower(static_cast<UChar32>(code)));
    if (result.size() != at + size) result.replace(at, result.size(), text.substr(at, size));
  }
  return result;
}

class AddedTokenSplitter : public PieceSplitter {
 public:
  AddedTokenSplitter(std::shared_ptr<const PieceSplitter> inner, std::vector<AddedToken> tokens)
      : PieceSplitter(*inner), inner_(std::move(inner)) {
    std::ranges::stable_sort(tokens, std::greater(), [](auto& one) { return one.text.size(); });
    for (auto& token : tokens) {
      pieces = std::max(pieces, token.id + 1);
      const auto lower = lowercaseInPlace(token.text);
      if (token.anyCase) token.text = lower;
      byFirstByte_.at(static_cast<std::uint8_t>(lower.front())).push_back(std::move(token));
    }
  }

  std::vector<Piece> split(std::string_view text) const override {
    const auto lower = lowercaseInPlace(text);
    std::vector<Piece> found;
    std::size_t done = 0;
    const auto splitUpTo = [&](std::size_t end) {
      for (const auto& piece : inner_->split(text.substr(done, end - done)))
        found.push_back({piece.id, done + piece.begin, done + piece.end});
    };
    bool afterLetter = false;
    for (std::size_t at = 0; at < text.size(); at += characterAt(text, at).size) {
      for (const auto& token : byFirstByte_.at(static_cast<std::uint8_t>(lower[at]))) {
        auto begin = at;
        auto end = at + token.text.size();
        if (at < done ||
            !(token.anyCase ? std::string_view(lower) : text).substr(at).starts_with(token.text) ||
            (token.wholeWord && (afterLetter || isWordCharacter(characterAt(text, end).code))))
          continue;
        while (token.takesSpaceBefore && begin > done && text[begin - 1] == ' ') --begin;
        while (token.takesSpaceAfter && end < text.size() && text[end] == ' ') ++end;
        splitUpTo(begin);
        found.push_back({token.id, begin, done = end});
      }
      afterLetter = isWordCharacter(characterAt(text, at).code);
    }
    splitUpTo(text.size());
    return found;
  }

 private:
  std::shared_ptr<const PieceSplitter> inner_;
  std::array<std::vector<AddedToken>, 256> byFirstByte_;  // the longest first
};

}  // namespace

std::unique_ptr<PieceSplitter> withAddedTokens(std::shared_ptr<const PieceSplitter> inner,
                                               std::vector<AddedToken> tokens) {
  return std::make_unique<AddedTokenSplitter>(std::move(inner), std::move(tokens));
}

}  // namespace attune
