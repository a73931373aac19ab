#include "core/text/vocabulary.h"

#include <algorithm>
#include <numeric>

namespace attune {
namespace {

std::uint64_t pairKey(std::uint64_t first, std::uint64_t second) {
  return first << 32 | second;
}

}  // namespace

void Corpus::add(std::span<const std::string> tokens) {
  auto& text = texts_.emplace_back();
  text.reserve(tokens.size());
  for (const auto& token : tokens) {
    const auto [entry, isNew] = indexes_.try_emplace(token, spellings_.size());
    if (isNew) spellings_.push_back(token);
    text.push_back(entry->second);
  }
}

std::vector<std::string> Corpus::tokensOf(std::size_t text) const {
  std::vector<std::string> tokens;
  tokens.reserve(texts_[text].size());
  for (const auto index : texts_[text]) tokens.push_back(spellings_[index]);
  return tokens;
}

Vocabulary Vocabulary::learn(const Corpus& corpus, const Limits& limits) {
  const auto readPart = [&](const std::vector<std::int32_t>& text) {
    return std::span(text).first(std::min(text.size(), limits.tokens));
  };
  std::vector<std::int64_t> counts(corpus.spellings().size());
  for (const auto& text : corpus.texts()) {
    for (const auto index : readPart(text)) ++counts[index];
  }
  std::vector<std::size_t> order(counts.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order, std::greater(), [&](auto index) { return counts[index]; });
  std::vector<std::string> words{""};
  std::vector<std::int32_t> rows(counts.size(), kUnknownWord);
  for (const auto index : order) {
    if (counts[index] == 0 || words.size() > limits.words) break;
    rows[index] = static_cast<std::int32_t>(words.size());
    words.push_back(corpus.spellings()[index]);
  }
  if (limits.bigrams == 0) return {std::move(words), {}, {}};

  std::vector<std::uint64_t> pairs;
  for (const auto& whole : corpus.texts()) {
    const auto text = readPart(whole);
    for (std::size_t i = 1; i < text.size(); ++i) {
      const auto first = rows[text[i - 1]];
      const auto second = rows[text[i]];
      if (first != kUnknownWord && second != kUnknownWord) pairs.push_back(pairKey(first, second));
    }
  }
  std::ranges::sort(pairs);
  std::vector<std::pair<std::int64_t, std::uint64_t>> repeated;  // minus the count, and the pair
  for (auto start = pairs.begin(); start != pairs.end();) {
    const auto end = std::find_if(start, pairs.end(), [&](auto pair) { return pair != *start; });
    if (end - start > 1) repeated.emplace_back(start - end, *start);
    start = end;
  }
  std::ranges::sort(repeated);
  repeated.resize(std::min(repeated.size(), limits.bigrams));
  std::vector<std::int64_t> bigrams;
  for (const auto& [count, pair] : repeated) {
    bigrams.push_back(static_cast<std::int64_t>(pair >> 32));
    bigrams.push_back(static_cast<std::int64_t>(pair & 0xffffffff));
  }
  return {std::move(words), std::move(bigrams), {}};
}

Vocabulary::Vocabulary(std::vector<std::string> words, std::vector<std::int64_t> bigrams,
                       std::vector<std::string> frozenWords)
    : words_(std::move(words)), bigrams_(std::move(bigrams)), frozenWords_(std::move(frozenWords)) {
  std::int32_t row = 0;
  for (const auto& word : words_) wordRows_.emplace(word, row++);
  for (std::size_t i = 0; i + 1 < bigrams_.size(); i += 2) {
    bigramRows_.emplace(pairKey(bigrams_[i], bigrams_[i + 1]), row++);
  }
  for (const auto& word : frozenWords_) wordRows_.emplace(word, row++);
}

std::int32_t Vocabulary::rowOf(const std::string& word) const {
  const auto found = wordRows_.find(word);
  return found == wordRows_.end() ? kUnknownWord : found->second;
}

EncodedText Vocabulary::encode(std::span<const std::string> tokens, std::size_t maxTokens) const {
  if (tokens.empty()) return {TokenRows()};
  EncodedText text(std::min(tokens.size(), maxTokens));
  for (std::size_t i = 0; i < text.size(); ++i) {
    text[i].word = rowOf(tokens[i]);
    if (i == 0) continue;
    const auto found = bigramRows_.find(pairKey(text[i - 1].word, text[i].word));
    if (found != bigramRows_.end()) text[i].bigram = found->second;
  }
  return text;
}

}  // namespace attune
