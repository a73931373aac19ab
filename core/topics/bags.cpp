#include "core/topics/bags.h"

#include <algorithm>
#include <map>

namespace attune::topics {

BagReader::BagReader(std::string input, std::vector<float> idf, std::size_t commonest)
    : input_(std::move(input)), idf_(std::move(idf)) {
  idf_.resize(std::min(idf_.size(), commonest + 1));
}

Bag BagReader::read(const EncodedText& text) const {
  std::map<std::int32_t, float> counts;
  for (const auto token : text) {
    if (token.word != kUnknownWord && token.word < std::ssize(idf_)) ++counts[token.word];
  }
  Bag bag;
  float total = 0;
  for (const auto& [word, count] : counts) {
    bag.push_back({word, count, input_ == "tfidf" ? count * idf_[word] : count});
    total += bag.back().weight;
  }
  if (input_ != "counts") {
    for (auto& entry : bag) entry.weight /= total;
  }
  return bag;
}

}  // namespace attune::topics
