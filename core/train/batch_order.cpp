#include "core/train/batch_order.h"

#include <algorithm>
#include <numeric>

namespace attune {

BatchOrder::BatchOrder(std::span<const EncodedText> texts, std::int64_t batchSize, Random random)
    : texts_(texts), batchSize_(batchSize), random_(random) {}

const std::vector<std::size_t>& BatchOrder::at(std::int64_t stepsDone) {
  if (const auto epoch = stepsDone / stepsPerEpoch(); epoch != epoch_) deal(epoch);
  return batches_[stepsDone % stepsPerEpoch()];
}

// Texts are sorted by length within shuffled pools, so that a text meets others in each epoch.
void BatchOrder::deal(std::int64_t epoch) {
  const auto poolSize = batchSize_ * std::clamp<std::int64_t>(stepsPerEpoch() / 4, 1, 32);
  auto random = random_.keyed(epoch);
  std::vector<std::size_t> order(texts_.size());
  std::iota(order.begin(), order.end(), 0);
  random.shuffle(order);
  const auto piece = [&](std::int64_t start, std::int64_t size) {
    return std::span(order).subspan(start, std::min(size, std::ssize(order) - start));
  };
  for (std::int64_t start = 0; start < std::ssize(order); start += poolSize) {
    std::ranges::stable_sort(piece(start, poolSize), {}, [&](auto i) { return texts_[i].size(); });
  }
  batches_.clear();
  for (std::int64_t start = 0; start < std::ssize(order); start += batchSize_) {
    const auto batch = piece(start, batchSize_);
    batches_.emplace_back(batch.begin(), batch.end());
  }
  random.shuffle(batches_);
  epoch_ = epoch;
}

}  // namespace attune
