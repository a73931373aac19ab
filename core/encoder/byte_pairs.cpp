// RoBERTa's tokenizer: cut the text into words with their leading space, and merge each one's
// bytes.

#include <unicode/regex.h>

#include <array>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include "core/encoder/splitter.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

class BytePairSplitter : public PieceSplitter {
 public:
  explicit BytePairSplitter(bool addsSpace) : addsSpace_(addsSpace) {}

  bool load(std::string_view vocabulary) {
    std::unordered_map<std::string, std::int32_t> ids;
    bool lacksOne = false;
    const auto idOf = [&](std::string_view piece) {
      const auto found = ids.find(std::string(piece));
      lacksOne = lacksOne || found == ids.end();
      return found == ids.end() ? 0 : found->second;
    };
    for (bool inMerges = false; !vocabulary.empty();) {
      std::string line(vocabulary.substr(0, vocabulary.find('\n')));
      vocabulary.remove_prefix(std::min(line.size() + 1, vocabulary.size()));
      if (line.empty()) {
        inMerges = true;
      } else if (!inMerges) {
        ids[line] = pieces++;
      } else {
        const auto space = std::min(line.find(' '), line.size() - 1);
        const std::pair parts(idOf(line.substr(0, space)), idOf(line.substr(space + 1)));
        merges_.try_emplace(parts, merges_.size(), idOf(line.erase(space, 1)));
      }
    }
    // A byte is spelt as itself where that is visible, and otherwise as the next letter from U+0100
    // on.
    for (char32_t byte = 0, next = 0x100; byte < ofByte_.size(); ++byte) {
      std::string spelling;
      appendCharacter(spelling,
                      (byte > ' ' && byte < 0x7F) || (byte > 0xA0 && byte != 0xAD) ? byte : next++);
      ofByte_.at(byte) = idOf(spelling);
    }
    opening = idOf("<s>");
    closing = idOf("</s>");
    unknown = idOf("<unk>");
    UErrorCode status = U_ZERO_ERROR;
    words_.reset(icu::RegexPattern::compile(
        uR"('s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+)", 0,
        status));
    return !lacksOne && U_SUCCESS(status);
  }

  std::vector<Piece> split(std::string_view original) const override {
    const std::size_t added = addsSpace_ && !original.empty() && original[0] != ' ' ? 1 : 0;
    const auto text = std::string(added, ' ').append(original);
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUTextPointer input(
        utext_openUTF8(nullptr, text.data(), std::ssize(text), &status));
    const std::unique_ptr<icu::RegexMatcher> word(words_->matcher(status));
    word->reset(input.getAlias());
    std::vector<Piece> found;
    while (word->find(status) != 0) {
      std::vector<Piece> bytes;
      for (std::size_t at = word->start64(status); std::cmp_less(at, word->end64(status)); ++at)
        bytes.push_back({ofByte_.at(static_cast<std::uint8_t>(text[at])),
                         std::max(at, added) - added, at + 1 - added});
      merge(bytes, found);
    }
    return found;
  }

 private:
  // Always the earliest merge of the list, at its first place.
  void merge(const std::vector<Piece>& bytes, std::vector<Piece>& found) const {
    std::map<std::size_t, Piece> word;
    for (const auto& byte : bytes) word.emplace_hint(word.end(), word.size(), byte);
    const auto mergeAt = [&](auto left) {
      return left == word.end() || std::next(left) == word.end()
                 ? merges_.end()
                 : merges_.find({left->second.id, std::next(left)->second.id});
    };
    std::set<std::pair<std::size_t, std::size_t>> waiting;  // a merge's rank, and its place
    const auto offer = [&](auto left) {
      if (const auto rule = mergeAt(left); rule != merges_.end())
        waiting.emplace(rule->second.first, left->first);
    };
    for (auto left = word.begin(); left != word.end(); ++left) offer(left);
    while (!waiting.empty()) {
      const auto [rank, place] = waiting.extract(waiting.begin()).value();
      const auto left = word.find(place);
      const auto rule = mergeAt(left);
      if (rule == merges_.end() || rule->second.first != rank) continue;  // a neighbour came first
      left->second = {rule->second.second, left->second.begin, std::next(left)->second.end};
      word.erase(std::next(left));
      offer(left);
      if (left != word.begin()) offer(std::prev(left));
    }
    for (const auto& [place, piece] : word) found.push_back(piece);
  }

  bool addsSpace_;
  std::array<std::int32_t, 256> ofByte_{};
  std::map<std::pair<std::int32_t, std::int32_t>, std::pair<std::size_t, std::int32_t>>
      merges_;  // to a rank and a piece
  std::unique_ptr<icu::RegexPattern> words_;
};

}  // namespace

std::unique_ptr<PieceSplitter> bytePairSplitter(std::string_view vocabulary, bool addsSpace) {
  auto splitter = std::make_unique<BytePairSplitter>(addsSpace);
  if (!splitter->load(vocabulary)) return nullptr;
  return splitter;
}

}  // namespace attune
