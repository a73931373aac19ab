#pragma once

#include "core/nn/random.h"
#include "core/predict/predictor.h"

namespace attune {

// Some tokenized texts under attack, in one batch. Use it on the thread that made it.
class AttackedBatch {
 public:
  enum class Direction { Adversarial, Random };
  struct Outcomes {
    Answers network;  // alone
    Answers blend;    // the model's, whose linear model and probe read the clean text
  };

  // The adversarial direction leads away from each text's `labels` fastest. `model` needs a
  // network, and must outlive this.
  AttackedBatch(const Predictor& model, std::span<const TokenizedText> texts,
                std::span<const LabelSet> labels, bool perToken, Random noise, int threads);
  ~AttackedBatch();

  Outcomes answer(double epsilon, Direction direction = Direction::Adversarial) const;

  // For a batch of one text: each token's share of the adversarial direction's squared norm.
  std::vector<float> tokenShares() const;

 private:
  struct Tensors;
  std::unique_ptr<Tensors> tensors_;
};

}  // namespace attune
