#include "core/topics/words.h"

#include <unicode/uchar.h>

#include <algorithm>
#include <cmath>

#include "core/text/unicode.h"

namespace attune::topics {
namespace {

// True of the unknown word too, whose spelling is empty.
bool isPunctuation(std::string_view word) {
  for (std::size_t at = 0; at < word.size();) {
    const auto [code, size] = characterAt(word, at);
    const auto category = U_GET_GC_MASK(static_cast<UChar32>(code));
    if ((category & (U_GC_P_MASK | U_GC_SM_MASK | U_GC_SK_MASK)) == 0) return false;
    at += size;
  }
  return true;
}

}  // namespace

std::vector<std::vector<std::int32_t>> topWords(const Matrix& probabilities,
                                                std::span<const std::string> spellings,
                                                std::size_t count) {
  std::vector<std::int32_t> candidates;
  std::vector<double> means(probabilities.columns);
  for (std::size_t word = 0; word < probabilities.columns; ++word) {
    if (!isPunctuation(spellings[word]) && !Vocabulary::isConcealed(spellings[word])) {
      candidates.push_back(static_cast<std::int32_t>(word));
    }
    for (std::size_t topic = 0; topic < probabilities.rows; ++topic) {
      means[word] += probabilities[topic][word] / static_cast<double>(probabilities.rows);
    }
  }
  std::vector<std::vector<std::int32_t>> lists;
  std::vector<double> scores(probabilities.columns);
  for (std::size_t topic = 0; topic < probabilities.rows; ++topic) {
    for (const auto word : candidates) {
      const double p = probabilities[topic][word];
      scores[word] = p > 0 ? p * std::log(p / means[word]) : 0;
    }
    auto& list = lists.emplace_back(std::min(count, candidates.size()));
    std::ranges::partial_sort_copy(candidates, list, [&](auto a, auto b) {
      return scores[a] != scores[b] ? scores[a] > scores[b] : a < b;
    });
  }
  return lists;
}

Cooccurrence::Cooccurrence(std::span<const EncodedText> texts)
    : texts_(static_cast<double>(texts.size())) {
  for (std::uint32_t text = 0; text < texts.size(); ++text) {
    for (const auto token : texts[text]) {
      if (token.word >= std::ssize(textsWith_)) textsWith_.resize(token.word + 1);
      auto& list = textsWith_[token.word];
      if (list.empty() || list.back() != text) list.push_back(text);
    }
  }
}

double Cooccurrence::npmi(std::int32_t first, std::int32_t second) const {
  if (std::max(first, second) >= std::ssize(textsWith_)) return -1;
  std::vector<std::uint32_t> shared;
  std::ranges::set_intersection(textsWith_[first], textsWith_[second], std::back_inserter(shared));
  const auto shareOf = [&](const auto& list) { return static_cast<double>(list.size()) / texts_; };
  const double both = shareOf(shared);
  if (both == 0) return -1;
  if (both == 1) return 0;
  return std::log(both / (shareOf(textsWith_[first]) * shareOf(textsWith_[second]))) /
         -std::log(both);
}

double Cooccurrence::coherence(std::span<const std::int32_t> words) const {
  double sum = 0;
  double pairs = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    for (std::size_t j = 0; j < i; ++j) {
      sum += npmi(words[i], words[j]);
      ++pairs;
    }
  }
  return pairs > 0 ? sum / pairs : 0;
}

}  // namespace attune::topics
