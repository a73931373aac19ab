#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "core/text/token_window.h"

namespace attune {

inline constexpr std::int32_t kUnknownWord = 0;
inline constexpr std::int32_t kNoBigram = -1;

// A model passes from hand to hand, so it holds a word or a pair only if so many families of texts
// have it. A family is a text with its copies and near-copies.
inline constexpr std::size_t kFewestFamilies = 3;

// A token's rows in the embedding: its word's, and that of the pair it ends.
struct TokenRows {
  std::int32_t word = kUnknownWord;
  std::int32_t bigram = kNoBigram;
  bool operator==(const TokenRows&) const = default;
};

// A text as a pretrained encoder reads it.
struct Pieces {
  std::vector<std::int32_t> ids;
  std::vector<std::pair<std::int32_t, std::int32_t>> ofToken;  // each token's range of `ids`
  bool wasCut = false;                                         // to the encoder's length
  std::vector<bool> endsClause;  // for each token: whether it is only such punctuation
};

struct EncodedText : std::vector<TokenRows> {
  using vector::vector;
  std::shared_ptr<const Pieces> pieces;  // only for a pretrained encoder
};

// The smoothed inverse document frequency of a term that so many of the texts have.
inline float idfOf(std::size_t having, std::size_t texts) {
  return std::log(static_cast<float>(1 + texts) / static_cast<float>(1 + having)) + 1;
}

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
  struct Options {
    TokenWindow window;
    std::size_t words = SIZE_MAX;
    std::size_t bigrams = 0;
    // For each text, a number that its family shares. Without these, nothing is rare.
    std::span<const std::uint64_t> families;
    bool tiesByHash = true;  // else equally common words stand in the order of the texts
    bool dropsRare = true;   // else rare words are concealed, and rare bigrams stay
  };

  // From training texts only. Bigrams must occur twice.
  static Vocabulary learn(const Corpus& corpus, const Options& options);

  // An older model's concealed word is spelt as a space and its hash, as no token is. Any member
  // takes either form.
  static std::string concealed(std::uint64_t hash);
  static bool isConcealed(std::string_view word) { return word.starts_with(' '); }
  static std::uint64_t hashOf(std::string_view word);
  static std::uint64_t hashOfBigram(std::int64_t firstRow, std::int64_t secondRow);

  Vocabulary() = default;
  // `words` starts with an empty one for the unknown word; `bigrams` holds their hashes.
  Vocabulary(std::vector<std::string> words, std::vector<std::uint64_t> bigrams,
             std::vector<std::string> frozenWords);

  const std::vector<std::string>& words() const { return words_; }
  const std::vector<std::uint64_t>& bigrams() const { return bigrams_; }
  const std::vector<std::string>& frozenWords() const { return frozenWords_; }
  std::int64_t learnedRows() const { return std::ssize(words_) + std::ssize(bigrams_); }
  std::int64_t frozenRows() const { return std::ssize(frozenWords_); }

  std::int32_t rowOf(std::string_view word) const;

  // The tokens in the window. A text without any reads as one unknown word.
  EncodedText encode(std::span<const std::string> tokens, TokenWindow window) const;

 private:
  std::vector<std::string> words_{""};
  std::vector<std::uint64_t> bigrams_;
  std::vector<std::string> frozenWords_;
  std::unordered_map<std::uint64_t, std::int32_t> wordRows_;  // both by hash
  std::unordered_map<std::uint64_t, std::int32_t> bigramRows_;
};

}  // namespace attune
