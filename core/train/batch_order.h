#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/nn/random.h"
#include "core/text/vocabulary.h"

namespace attune {

// Which texts each step reads. It depends on the step's number alone, so it has no state to save.
// Every epoch has every text once, in batches of similar length and in a new order.
class BatchOrder {
 public:
  BatchOrder(std::span<const EncodedText> texts, std::int64_t batchSize, Random random);

  std::int64_t stepsPerEpoch() const { return (std::ssize(texts_) + batchSize_ - 1) / batchSize_; }

  // For the step that follows `stepsDone` others.
  const std::vector<std::size_t>& at(std::int64_t stepsDone);

 private:
  void deal(std::int64_t epoch);

  std::span<const EncodedText> texts_;
  std::int64_t batchSize_;
  Random random_;
  std::int64_t epoch_ = -1;
  std::vector<std::vector<std::size_t>> batches_;
};

}  // namespace attune
