#include "core/models/grams.h"

#include <algorithm>

#include "core/nn/random.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

using Hashes = std::vector<std::uint64_t>;

std::uint64_t hashOf(std::string_view token) {
  return Random(0).keyed(token).bits();
}

std::uint64_t hashOfPair(std::uint64_t first, std::uint64_t second) {
  return Random(first).keyed(second).bits();
}

// With the word's two ends marked, so that a prefix differs from the same letters inside a word.
void addRuns(const std::string& word, Hashes& hashes) {
  constexpr std::size_t kRun = 4;
  constexpr std::size_t kLongestWord = 100;  // in bytes; anything longer is no word
  if (word.size() > kLongestWord) return;
  const auto marked = '<' + word + '>';
  std::vector<std::size_t> starts{0};
  while (starts.back() < marked.size()) {
    starts.push_back(starts.back() + characterAt(marked, starts.back()).size);
  }
  if (starts.size() <= kRun + 1) return;  // its only run would be the word again
  for (std::size_t i = 0; i + kRun < starts.size(); ++i) {
    const auto run = std::string_view(marked).substr(starts[i], starts[i + kRun] - starts[i]);
    hashes.push_back(Random(1).keyed(run).bits());
  }
}

// A character that is a token by itself, and a pair of such, are already among the grams.
void addPieces(std::span<const std::string> tokens, Hashes& hashes) {
  std::uint64_t previous = 0;  // the Chinese character just before, if there is one
  bool previousInWord = false;
  for (const std::string& token : tokens) {
    const auto first = characterAt(token, 0);
    if (!isHan(first.code)) {
      addRuns(token, hashes);
      previous = 0;
      continue;
    }
    const bool inWord = first.size < token.size();
    for (std::size_t at = 0; at < token.size();) {
      const auto size = characterAt(token, at).size;
      const auto hash = hashOf(std::string_view(token).substr(at, size));
      if (inWord) hashes.push_back(hash);
      if (previous != 0 && (inWord || previousInWord)) hashes.push_back(hashOfPair(previous, hash));
      previous = hash;
      previousInWord = inWord;
      at += size;
    }
  }
}

}  // namespace

std::int64_t gramOf(std::string_view token) {
  return static_cast<std::int64_t>(hashOf(token));
}

std::vector<GramCount> countGrams(std::span<const std::string> tokens, bool charNgrams) {
  Hashes hashes;
  hashes.reserve(2 * tokens.size());
  std::uint64_t previous = 0;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    const auto hash = hashOf(tokens[i]);
    hashes.push_back(hash);
    if (i > 0) hashes.push_back(hashOfPair(previous, hash));
    previous = hash;
  }
  if (charNgrams) addPieces(tokens, hashes);

  const auto stored = [](std::uint64_t hash) { return static_cast<std::int64_t>(hash); };
  std::ranges::sort(hashes, {}, stored);
  std::vector<GramCount> counts;
  for (const auto hash : hashes) {
    if (counts.empty() || counts.back().gram != stored(hash)) counts.push_back({stored(hash), 0});
    ++counts.back().count;
  }
  return counts;
}

}  // namespace attune
