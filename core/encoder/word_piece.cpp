// BERT's tokenizer: clean the text, cut it at spaces and marks, and match the longest pieces.

#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>
#include <array>
#include <unordered_map>

#include "core/encoder/splitter.h"
#include "core/io/error.h"
#include "core/text/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::size_t kLongestWord = 100;  // characters

bool inCategories(char32_t code, std::uint32_t categories) {
  return (U_GET_GC_MASK(static_cast<UChar32>(code)) & categories) != 0;
}

// The blocks that BERT's tokenizer takes for Chinese, which are not all that Unicode has.
bool isIdeograph(char32_t code) {
  constexpr std::array<std::pair<char32_t, char32_t>, 7> kBlocks{{{0x4E00, 0x9FFF},
                                                                  {0x3400, 0x4DBF},
                                                                  {0xF900, 0xFAFF},
                                                                  {0x20000, 0x2A6DF},
                                                                  {0x2A700, 0x2B81F},
                                                                  {0x2B920, 0x2CEAF},
                                                                  {0x2F800, 0x2FA1F}}};
  return std::ranges::any_of(
      kBlocks, [&](auto block) { return code >= block.first && code <= block.second; });
}

bool isDropped(char32_t code) {
  if (code == '\t' || code == '\n' || code == '\r') return false;
  return code == 0xFFFD || inCategories(code, U_GC_CC_MASK | U_GC_CF_MASK | U_GC_CO_MASK);
}

bool isMark(char32_t code) {
  if (code < 0x80) return !isAsciiLetter(code) && !isAsciiDigit(code);
  return inCategories(code, U_GC_P_MASK);
}

class WordPieceSplitter : public PieceSplitter {
 public:
  WordPieceSplitter(std::string_view vocabulary, WordPieceOptions options) : options_(options) {
    UErrorCode status = U_ZERO_ERROR;
    decomposer_ = icu::Normalizer2::getNFDInstance(status);
    if (U_FAILURE(status)) throw Error(messages::unicodeDataMissing, u_errorName(status));
    while (!vocabulary.empty()) {
      auto line = vocabulary.substr(0, vocabulary.find('\n'));
      vocabulary.remove_prefix(std::min(line.size() + 1, vocabulary.size()));
      if (line.ends_with('\r')) line.remove_suffix(1);
      ids_[std::string(line)] = pieces++;
    }
    unknown = idOf("[UNK]");
    opening = idOf("[CLS]");
    closing = idOf("[SEP]");
  }

  std::vector<Piece> split(std::string_view text) const override {
    std::vector<Piece> found;
    Word word;
    const auto add = [&](char32_t code, std::size_t begin, std::size_t end) {
      if (options_.lowercase) code = u_tolower(static_cast<UChar32>(code));
      const bool alone = isMark(code) || (options_.splitChinese && isIdeograph(code));
      if (alone) finish(word, found);
      word.letters.push_back({word.spelling.size(), begin, end});
      appendCharacter(word.spelling, code);
      if (alone) finish(word, found);
    };
    icu::UnicodeString parts;
    for (std::size_t at = 0, end = 0; at < text.size(); at = end) {
      const auto [code, size] = characterAt(text, at);
      end = at + size;
      if (isDropped(code)) continue;
      if (u_isUWhiteSpace(static_cast<UChar32>(code)) != 0) {
        finish(word, found);
      } else if (code < 0x80 || !options_.stripAccents) {
        add(code, at, end);
      } else {
        if (decomposer_->getDecomposition(static_cast<UChar32>(code), parts) == 0)
          parts.setTo(static_cast<UChar32>(code));
        for (int i = 0; i < parts.length(); i = parts.moveIndex32(i, 1)) {
          if (!inCategories(parts.char32At(i), U_GC_MN_MASK)) add(parts.char32At(i), at, end);
        }
      }
    }
    finish(word, found);
    return found;
  }

 private:
  struct Letter {
    std::size_t inSpelling;
    std::size_t begin;  // in the text
    std::size_t end;
  };
  struct Word {
    std::string spelling;
    std::vector<Letter> letters;
  };

  std::int32_t idOf(const std::string& piece) const {
    const auto found = ids_.find(piece);
    return found == ids_.end() ? -1 : found->second;
  }

  bool match(const Word& word, std::vector<Piece>& found) const {
    const auto& letters = word.letters;
    for (std::size_t first = 0, last = 0; first < letters.size(); first = last + 1) {
      auto piece = (first > 0 ? "##" : "") + word.spelling.substr(letters[first].inSpelling);
      for (last = letters.size() - 1; idOf(piece) < 0; --last) {
        if (last == first) return false;
        piece.resize((first > 0 ? 2 : 0) + letters[last].inSpelling - letters[first].inSpelling);
      }
      found.push_back({idOf(piece), letters[first].begin, letters[last].end});
    }
    return true;
  }

  // A word that is too long, or of which any part is unknown, is unknown as a whole.
  void finish(Word& word, std::vector<Piece>& found) const {
    if (const auto before = found.size();
        word.letters.size() > kLongestWord || !match(word, found)) {
      found.resize(before);
      found.push_back({unknown, word.letters.front().begin, word.letters.back().end});
    }
    word.spelling.clear();
    word.letters.clear();
  }

  WordPieceOptions options_;
  const icu::Normalizer2* decomposer_;
  std::unordered_map<std::string, std::int32_t> ids_;
};

}  // namespace

std::unique_ptr<PieceSplitter> wordPieceSplitter(std::string_view vocabulary,
                                                 WordPieceOptions options) {
  auto splitter = std::make_unique<WordPieceSplitter>(vocabulary, options);
  if (std::min({splitter->unknown, splitter->opening, splitter->closing}) < 0) return nullptr;
  return splitter;
}

}  // namespace attune
