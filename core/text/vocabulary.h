#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

namespace attune {

inline constexpr std::int32_t kUnknownWord = 0;
inline constexpr std::int32_t kNoBigram = -1;

// A token's rows in the embedding: its word's, and that of the pair it ends.
struct TokenRows {
  std::int32_t word = kUnknownWord;
  std::int32_t bigram = kNoBigram;
  bool operator==(const TokenRows&) const = default;
};

using EncodedText = std::vector<TokenRows>;

// Tokenized texts, with each spelling held once.
class Corpus {
 public:
  void add(std::span<const std::string> tokens);

  std::size_t size() const { return texts_.size(); }
  std::vector<std::string> tokensOf(std::size_t text) const;
  const std::vector<std::string>& spellings() const { return spellings_; }
  const std::vector<std::vector<std::int32_t>>& texts() const { return texts_; }  // into spellings

 private:
  std::vector<std::string> spellings_;
  std::unordered_map<std::string, std::int32_t> indexes_;
  std::vector<std::vector<std::int32_t>> texts_;
};

// Gives tokens their rows. In order: the unknown word, the training words from the commonest down,
// the bigrams, and then frozen words that only a vector file knows.
class Vocabulary {
 public:
  struct Limits {
    std::size_t tokens = SIZE_MAX;  // of each text
    std::size_t words = SIZE_MAX;
    std::size_t bigrams = 0;
  };

  // From training texts only. Bigrams must occur twice.
  static Vocabulary learn(const Corpus& corpus, const Limits& limits);

  Vocabulary() = default;
  // `words` starts with an empty one for the unknown word; `bigrams` holds two word rows for each.
  Vocabulary(std::vector<std::string> words, std::vector<std::int64_t> bigrams,
             std::vector<std::string> frozenWords);

  const std::vector<std::string>& words() const { return words_; }
  const std::vector<std::int64_t>& bigrams() const { return bigrams_; }
  const std::vector<std::string>& frozenWords() const { return frozenWords_; }
  std::int64_t learnedRows() const { return std::ssize(words_) + std::ssize(bigrams_) / 2; }
  std::int64_t frozenRows() const { return std::ssize(frozenWords_); }

  std::int32_t rowOf(const std::string& word) const;

  // The first `maxTokens` tokens. A text without any reads as one unknown word.
  EncodedText encode(std::span<const std::string> tokens, std::size_t maxTokens) const;

 private:
  std::vector<std::string> words_{""};
  std::vector<std::int64_t> bigrams_;
  std::vector<std::string> frozenWords_;
  std::unordered_map<std::string, std::int32_t> wordRows_;
  std::unordered_map<std::uint64_t, std::int32_t> bigramRows_;
};

}  // namespace attune
