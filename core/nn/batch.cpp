#include "core/nn/batch.h"

#include <numeric>

namespace attune {
namespace {

void sortLongestFirst(std::span<const EncodedText> texts, std::vector<std::size_t>& indexes) {
  std::ranges::stable_sort(indexes, std::greater(), [&](auto i) { return texts[i].size(); });
}

}  // namespace

Batch Batch::of(std::span<const EncodedText> texts, std::vector<std::size_t> indexes,
                at::Device device) {
  sortLongestFirst(texts, indexes);
  std::vector<std::int64_t> lengths(indexes.size());
  std::ranges::transform(indexes, lengths.begin(), [&](auto i) { return std::ssize(texts[i]); });
  Batch batch{std::move(indexes), Packing(std::move(lengths), device), {}};
  for (const auto index : batch.indexes) batch.pieces.push_back(texts[index].pieces);
  batch.tokens.reserve(batch.packing.tokens());
  for (std::int64_t position = 0; position < batch.packing.longest(); ++position) {
    for (std::int64_t text = 0; text < batch.packing.active[position]; ++text) {
      batch.tokens.push_back(texts[batch.indexes[text]][position]);
    }
  }
  return batch;
}

Repeats Batch::repeats() const {
  Repeats repeats;
  std::unordered_map<std::int32_t, std::int64_t> kinds(tokens.size());
  for (const auto [word, bigram] : tokens) {
    // A bigram's row implies its second word, and no word has that row.
    const auto [entry, isNew] =
        kinds.try_emplace(bigram != kNoBigram ? bigram : word, kinds.size());
    if (isNew) repeats.firsts.push_back(std::ssize(repeats.kinds));
    repeats.kinds.push_back(entry->second);
  }
  return repeats;
}

std::vector<std::vector<std::size_t>> groupByLength(std::span<const EncodedText> texts,
                                                    std::size_t tokenBudget) {
  constexpr std::size_t kFewestTexts = 16;  // fewer make the recurrence's products inefficient
  std::vector<std::size_t> order(texts.size());
  std::iota(order.begin(), order.end(), 0);
  sortLongestFirst(texts, order);
  std::vector<std::vector<std::size_t>> groups;
  std::size_t tokens = 0;
  for (const auto index : order) {
    if (groups.empty() || (tokens >= tokenBudget && groups.back().size() >= kFewestTexts)) {
      groups.emplace_back();
      tokens = 0;
    }
    groups.back().push_back(index);
    tokens += texts[index].size();
  }
  return groups;
}

}  // namespace attune
