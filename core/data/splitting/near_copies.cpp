// Two texts within k edits share one of the k + 1 rarest words of each. Only such texts are
// compared.

#include "core/data/splitting/near_copies.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/data/splitting/copies.h"

namespace attune {
namespace {

using Words = std::span<const std::uint32_t>;

constexpr int kMostEdits = 4;  // two words of Chinese

struct WordedText {
  std::size_t start = 0;
  std::uint32_t length = 0;
  int editsPerWord = 1;
  std::uint64_t sketch = 0;  // a bit for each word: an edit changes two bits at most

  int allowedEdits() const {
    const auto words = length / editsPerWord;
    return editsPerWord * (words >= 7 ? 2 : words >= 4 ? 1 : 0);
  }
};

// Levenshtein's distance, or kMostEdits + 1 if it is larger than kMostEdits. Only the diagonals
// within kMostEdits are followed, each as far as its edits reach (Ukkonen, 1985).
int editDistance(Words a, Words b) {
  constexpr std::ptrdiff_t kMiddle = kMostEdits + 1;
  std::array<std::ptrdiff_t, 2 * kMiddle + 1> reach{};  // in a, for each diagonal
  reach.fill(-2);
  reach[kMiddle] = -1;
  for (int edits = 0; edits <= kMostEdits; ++edits) {
    const auto before = reach;
    for (std::ptrdiff_t shift = -edits; shift <= edits; ++shift) {
      const auto at = kMiddle + shift;
      auto i = std::max({before[at] + 1, before[at + 1] + 1, before[at - 1]});
      i = std::min({i, std::ssize(a), std::ssize(b) - shift});
      if (i < 0 || i + shift < 0) continue;
      while (i < std::ssize(a) && i + shift < std::ssize(b) && a[i] == b[i + shift]) ++i;
      if (i == std::ssize(a) && i + shift == std::ssize(b)) return edits;
      reach[at] = i;
    }
  }
  return kMostEdits + 1;
}

struct Posting {
  std::uint32_t word = 0;
  std::uint32_t length = 0;
  std::uint64_t sketch = 0;  // sorts like texts together
  std::uint32_t text = 0;
  auto operator<=>(const Posting&) const = default;
};

class NearCopySearch {
 public:
  NearCopySearch(std::span<const std::string_view> texts, const Progress& progress) {
    for (const auto text : texts) {
      if (texts_.size() % 1024 == 0) progress.throwIfCancelled();
      auto& worded = texts_.emplace_back(WordedText{.start = words_.size()});
      const auto unspaced = appendWordHashes(text, words_);
      worded.length = words_.size() - worded.start;
      if (2 * unspaced > worded.length) worded.editsPerWord = 2;
      for (const auto word : wordsOf(worded)) worded.sketch |= std::uint64_t{1} << (word >> 26U);
    }
  }

  // With a `border`, only the pairs of a text before it and a text from it on, but all of those.
  std::vector<NearCopy> pairs(const Progress& progress, std::size_t border = 0) const {
    constexpr std::size_t kMostCompared = 200;  // for each posting
    constexpr int kMostFound = 4;
    const auto postings = rarestWords();
    std::vector<NearCopy> found;
    for (std::size_t i = 0; i < postings.size(); ++i) {
      if (i % 1024 == 0) progress.throwIfCancelled();
      const auto& shorter = postings[i];
      std::array<int, 3> links{};  // by the words that differ
      for (auto j = i + 1; j < std::min(postings.size(), i + kMostCompared); ++j) {
        const auto& longer = postings[j];
        if (longer.word != shorter.word || longer.length > shorter.length + kMostEdits) break;
        if (std::popcount(shorter.sketch ^ longer.sketch) > 2 * kMostEdits) continue;
        if (border > 0 && (shorter.text < border) == (longer.text < border)) continue;
        const int words = differingWords(texts_[shorter.text], texts_[longer.text]);
        if (words > 0 && (border > 0 || ++links[words] <= kMostFound)) {
          found.push_back({shorter.text, longer.text, words});
        }
        if (links[1] == kMostFound) break;
      }
    }
    return found;
  }

 private:
  Words wordsOf(const WordedText& text) const {
    return Words(words_).subspan(text.start, text.length);
  }

  // 0 unless they are near copies.
  int differingWords(const WordedText& shorter, const WordedText& longer) const {
    const int allowed = longer.allowedEdits();
    if (std::popcount(shorter.sketch ^ longer.sketch) > 2 * allowed) return 0;
    const int edits = editDistance(wordsOf(shorter), wordsOf(longer));
    return edits > allowed ? 0 : edits > longer.editsPerWord ? 2 : 1;
  }

  std::vector<Posting> rarestWords() const {
    constexpr unsigned kCountBits = 20;
    std::vector<std::uint32_t> counts(std::size_t{1} << kCountBits);
    const auto countOf = [&](std::uint32_t word) -> auto& {
      return counts[word >> (32 - kCountBits)];
    };
    for (const auto word : words_) ++countOf(word);

    std::vector<Posting> postings;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ranked;  // count, word
    for (std::uint32_t index = 0; const auto& text : texts_) {
      ranked.clear();
      for (const auto word : wordsOf(text)) ranked.emplace_back(countOf(word), word);
      const auto kept = std::min<std::ptrdiff_t>(std::ssize(ranked), 2 * text.editsPerWord + 1);
      std::partial_sort(ranked.begin(), ranked.begin() + kept, ranked.end());
      ranked.erase(std::unique(ranked.begin(), ranked.begin() + kept), ranked.end());
      for (const auto& [count, word] : ranked) {
        if (count > 1) postings.push_back({word, text.length, text.sketch, index});
      }
      ++index;
    }
    std::ranges::sort(postings);
    return postings;
  }

  std::vector<std::uint32_t> words_;  // of all texts, end to end
  std::vector<WordedText> texts_;
};

}  // namespace

std::vector<NearCopy> findNearCopies(std::span<const std::string_view> texts,
                                     const Progress& progress) {
  return NearCopySearch(texts, progress).pairs(progress);
}

std::vector<bool> hasNearCopyAmong(std::span<const std::string_view> texts,
                                   std::span<const std::string_view> others, int words,
                                   const Progress& progress) {
  std::vector<bool> near(texts.size());
  if (words <= 0 || texts.empty() || others.empty()) return near;
  std::vector<std::string_view> all(texts.begin(), texts.end());
  all.insert(all.end(), others.begin(), others.end());
  for (const auto& pair : NearCopySearch(all, progress).pairs(progress, texts.size())) {
    if (pair.words <= words) near[std::min(pair.first, pair.second)] = true;
  }
  return near;
}

}  // namespace attune
