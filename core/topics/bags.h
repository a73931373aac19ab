#pragma once

#include <string>
#include <vector>

#include "core/text/vocabulary.h"

namespace attune {
struct TrainingData;
}

namespace attune::topics {

struct BagEntry {
  std::int32_t word = 0;
  float count = 0;
  float weight = 0;  // in x
};

// A text's distinct words, in the vocabulary's order. It may have none.
using Bag = std::vector<BagEntry>;

// Turns texts into x as AVBC's topic model does: counts, or tf or tfidf, which sum to 1.
class BagReader {
 public:
  // `idf` has an inverse document frequency for each training word. Only the `commonest` of
  // those are read, and never the unknown word.
  BagReader(std::string input, std::vector<float> idf, std::size_t commonest);
  static BagReader of(const TrainingData& data);  // as its settings say

  std::int64_t words() const { return std::ssize(idf_); }  // V
  Bag read(const EncodedText& text) const;

 private:
  std::string input_;
  std::vector<float> idf_;
};

}  // namespace attune::topics
