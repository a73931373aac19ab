#include "core/text/vocabulary.h"

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <numeric>

#include "core/io/checksum.h"

namespace attune {
namespace {

std::uint64_t pairKey(std::uint64_t first, std::uint64_t second) {
  return first << 32 | second;
}

// For each spelling, whether it occurs in enough families of texts.
std::vector<bool> commonSpellings(const Corpus& corpus,
                                  std::span<const std::uint64_t> fingerprints) {
  struct Seen {
    std::array<std::uint64_t, kFewestFamilies> texts{};
    std::size_t count = 0;
  };
  std::vector<Seen> seen(corpus.spellings().size());
  std::vector<bool> common(seen.size(), fingerprints.empty());
  for (std::size_t text = 0; text < fingerprints.size(); ++text) {
    for (const auto index : corpus.texts()[text]) {
      auto& [texts, count] = seen[index];
      if (common[index] ||
          std::ranges::count(std::span(texts).first(count), fingerprints[text]) > 0) {
        continue;
      }
      texts[count++] = fingerprints[text];
      common[index] = count == texts.size();
    }
  }
  return common;
}

// The commonest pairs of known words that occur twice or more. `rows` is by spelling.
std::vector<std::uint64_t> repeatedBigrams(const Corpus& corpus, std::span<const std::int32_t> rows,
                                           const Vocabulary::Options& options) {
  if (options.bigrams == 0) return {};
  const bool dropsRare = options.dropsRare && !options.families.empty();
  std::vector<std::pair<std::uint64_t, std::uint64_t>> pairs;  // each with its text's family
  for (std::size_t row = 0; row < corpus.size(); ++row) {
    const auto text = options.window.of(corpus.texts()[row]);
    for (std::size_t i = 1; i < text.size(); ++i) {
      const auto first = rows[text[i - 1]];
      const auto second = rows[text[i]];
      if (first != kUnknownWord && second != kUnknownWord)
        pairs.emplace_back(pairKey(first, second), dropsRare ? options.families[row] : 0);
    }
  }
  std::ranges::sort(pairs);
  std::vector<std::pair<std::int64_t, std::uint64_t>> repeated;  // minus the count, and the pair
  for (auto start = pairs.begin(), end = start; start != pairs.end(); start = end) {
    std::size_t families = 1;
    for (++end; end != pairs.end() && end->first == start->first; ++end)
      families += *end != end[-1] ? 1 : 0;
    if (dropsRare ? families >= kFewestFamilies : end - start > 1)
      repeated.emplace_back(start - end, start->first);
  }
  std::ranges::sort(repeated);
  repeated.resize(std::min(repeated.size(), options.bigrams));
  std::vector<std::uint64_t> bigrams;
  bigrams.reserve(repeated.size());
  for (const auto& [count, pair] : repeated) {
    bigrams.push_back(Vocabulary::hashOfBigram(pair >> 32, pair & 0xffffffff));
  }
  return bigrams;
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

Vocabulary Vocabulary::learn(const Corpus& corpus, const Options& options) {
  const auto& spellings = corpus.spellings();
  std::vector<std::int64_t> counts(spellings.size());
  for (const auto& text : corpus.texts()) {
    for (const auto index : options.window.of(text)) ++counts[index];
  }
  std::vector<std::uint64_t> hashes(spellings.size());
  std::ranges::transform(spellings, hashes.begin(), hashOf);
  std::vector<std::size_t> order(counts.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t index) {
    return std::pair(-counts[index], options.tiesByHash ? hashes[index] : index);
  });

  const auto common = commonSpellings(corpus, options.families);
  std::vector<std::string> words{""};
  std::vector<std::int32_t> rows(counts.size(), kUnknownWord);
  for (const auto index : order) {
    if (counts[index] == 0 || words.size() > options.words) break;
    if (!common[index] && options.dropsRare) continue;
    rows[index] = static_cast<std::int32_t>(words.size());
    words.push_back(common[index] ? spellings[index] : concealed(hashes[index]));
  }
  return {std::move(words), repeatedBigrams(corpus, rows, options), {}};
}

std::string Vocabulary::concealed(std::uint64_t hash) {
  return ' ' + std::to_string(hash);
}

std::uint64_t Vocabulary::hashOf(std::string_view word) {
  if (!isConcealed(word)) return hashOfBytes(word);
  std::uint64_t hash = 0;
  std::from_chars(word.data() + 1, word.data() + word.size(), hash);
  return hash;
}

std::uint64_t Vocabulary::hashOfBigram(std::int64_t firstRow, std::int64_t secondRow) {
  const auto bytes = std::bit_cast<std::array<char, 8>>(pairKey(firstRow, secondRow));
  return hashOfBytes({bytes.data(), bytes.size()});
}

Vocabulary::Vocabulary(std::vector<std::string> words, std::vector<std::uint64_t> bigrams,
                       std::vector<std::string> frozenWords)
    : words_(std::move(words)), bigrams_(std::move(bigrams)), frozenWords_(std::move(frozenWords)) {
  std::int32_t row = 0;
  for (const auto& word : words_) wordRows_.emplace(hashOf(word), row++);
  for (const auto hash : bigrams_) bigramRows_.emplace(hash, row++);
  for (const auto& word : frozenWords_) wordRows_.emplace(hashOf(word), row++);
}

std::int32_t Vocabulary::rowOf(std::string_view word) const {
  const auto found = wordRows_.find(hashOf(word));
  return found == wordRows_.end() ? kUnknownWord : found->second;
}

EncodedText Vocabulary::encode(std::span<const std::string> tokens, TokenWindow window) const {
  if (tokens.empty()) return {TokenRows()};
  EncodedText text(tokens.size() - window.cut(tokens.size()));
  for (std::size_t i = 0; i < text.size(); ++i) {
    text[i].word = rowOf(tokens[window.position(i, tokens.size())]);
    if (i == 0) continue;
    const auto found = bigramRows_.find(hashOfBigram(text[i - 1].word, text[i].word));
    if (found != bigramRows_.end()) text[i].bigram = found->second;
  }
  return text;
}

}  // namespace attune
