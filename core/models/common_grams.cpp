#include "core/models/common_grams.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>
#include "core/text/unicode.h"

namespace attune {
namespace {

// So one in 32 of all other words has a filled bucket too, which drowns the true ones in a search.
constexpr std::int64_t kBucketsPerWord = 32;

std::int64_t bucketOf(std::int64_t gram, std::int64_t buckets) {
  return static_cast<std::int64_t>(static_cast<std::uint64_t>(gram) % buckets);
}

// All single characters are soon tried.
bool mayHaveBucket(std::string_view word) {
  return characterAt(word, 0).size < word.size();
}

// The rare words, without those of a text whose labels few others have: their leanings would tell
// that they belong together.
std::set<std::int64_t> rareWordsOf(const LinearProblem& problem,
                                   std::span<const std::int64_t> common) {
  constexpr std::size_t kFewestAlike = 10;
  const auto labelsOf = [&](std::size_t row) {
    return problem.sets.empty() ? LabelSet{problem.labels[row]} : problem.sets[row];
  };
  const auto& corpus = problem.corpus;
  std::map<LabelSet, std::set<std::uint64_t>> families;
  for (std::size_t row = 0; row < corpus.size(); ++row)
    families[labelsOf(row)].insert(problem.families[row]);
  std::vector<bool> usable(corpus.spellings().size());
  for (std::size_t row = 0; row < corpus.size(); ++row) {
    if (families[labelsOf(row)].size() < kFewestAlike) continue;
    for (const auto word : corpus.texts()[row])
      usable[word] = mayHaveBucket(corpus.spellings()[word]);
  }
  std::set<std::int64_t> words;
  for (std::size_t word = 0; word < usable.size(); ++word) {
    const auto gram = gramOf(corpus.spellings()[word]);
    if (usable[word] && !std::ranges::binary_search(common, gram)) words.insert(gram);
  }
  return words;
}

}  // namespace

CommonGrams commonGramsOf(const LinearProblem& problem,
                          std::span<const std::vector<GramCount>> rows) {
  std::vector<std::pair<std::int64_t, std::uint64_t>> mentions;  // a gram, and a family
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (const auto& entry : rows[row]) mentions.emplace_back(entry.gram, problem.families[row]);
  }
  std::ranges::sort(mentions);
  mentions.erase(std::unique(mentions.begin(), mentions.end()), mentions.end());
  CommonGrams common;
  auto& grams = common.grams;
  for (std::size_t i = 0; i + kFewestFamilies <= mentions.size(); ++i) {
    const auto gram = mentions[i].first;
    if (gram == mentions[i + kFewestFamilies - 1].first && (grams.empty() || grams.back() != gram))
      grams.push_back(gram);
  }
  const auto words = rareWordsOf(problem, grams);
  common.buckets = kBucketsPerWord * std::ssize(words);
  for (const auto word : words) grams.push_back(bucketOf(word, common.buckets));
  std::ranges::sort(grams);
  grams.erase(std::unique(grams.begin(), grams.end()), grams.end());
  return common;
}

void addBuckets(std::span<const std::int64_t> grams, std::int64_t buckets,
                std::span<const std::string> tokens, std::vector<GramCount>& counts) {
  if (buckets == 0) return;
  std::map<std::int64_t, float> filled;
  for (const auto& token : tokens) {
    const auto gram = gramOf(token);
    if (mayHaveBucket(token) && !std::ranges::binary_search(grams, gram))
      ++filled[bucketOf(gram, buckets)];
  }
  auto place = std::ranges::lower_bound(counts, 0, {}, &GramCount::gram);
  for (const auto& [bucket, count] : filled) place = counts.insert(place, {bucket, count}) + 1;
}

void keepOnlyLeanings(std::span<float> weights, bool keepsZeros) {
  const auto sideOf = [&](float weight) {
    return weight > 0 ? 0 : weight < 0 || !keepsZeros ? 1 : 2;
  };
  std::array<double, 3> sums{};
  std::array<double, 3> counts{};
  for (const float weight : weights) {
    sums[sideOf(weight)] += weight;
    ++counts[sideOf(weight)];
  }
  for (float& weight : weights)
    weight = static_cast<float>(sums[sideOf(weight)] / counts[sideOf(weight)]);
}

void roundCoarsely(std::span<float> weights) {
  constexpr double kStepsPerTypicalWeight = 8;
  double squares = 0;
  for (const double weight : weights) squares += weight * weight;
  if (squares == 0) return;
  const double step =
      std::sqrt(squares / static_cast<double>(weights.size())) / kStepsPerTypicalWeight;
  for (float& weight : weights) weight = static_cast<float>(step * std::round(weight / step));
}

bool hasFewFamilies(const LinearProblem& problem, std::span<const int> labels, int label) {
  std::set<std::uint64_t> families;
  for (std::size_t row = 0; row < labels.size() && families.size() < kFewestFamilies; ++row) {
    if (labels[row] == label) families.insert(problem.families[row]);
  }
  return families.size() < kFewestFamilies;
}

}  // namespace attune
