#pragma once

#include "core/text/vocabulary.h"
#include "core/topics/matrix.h"

// A topic's top words, and how well they go together. Words are rows of the vocabulary.
namespace attune::topics {

// For each topic of `probabilities` [K, V], at most `count` words by p·log(p / q), where q is the
// word's mean over the topics: likely words that are not as likely everywhere. Punctuation and the
// unknown word are left out.
std::vector<std::vector<std::int32_t>> topWords(const Matrix& probabilities,
                                                std::span<const std::string> spellings,
                                                std::size_t count);

// Which texts have which words.
class Cooccurrence {
 public:
  explicit Cooccurrence(std::span<const EncodedText> texts);

  // log(p(a, b) / (p(a)·p(b))) / −log p(a, b), over texts. It is −1 for words that never meet, and
  // 0 for two that are both in every text.
  double npmi(std::int32_t first, std::int32_t second) const;

  // The mean over all pairs; 0 without any.
  double coherence(std::span<const std::int32_t> words) const;

 private:
  double texts_;
  std::vector<std::vector<std::uint32_t>> textsWith_;  // for each word, rising
};

}  // namespace attune::topics
