#pragma once

#include "core/models/network.h"
#include "core/nn/spectral_norm.h"

namespace attune {

// AVBC's topic model, trained by adversarial variational Bayes: an inference network from a text's
// words x to its topics z, a generator from z back to words, and a critic that tells the pair
// (x, z) from one with z drawn from the prior.
class AvbTopics {
 public:
  explicit AvbTopics(const NetworkConfig& config);

  Tensor infer(const Batch& batch, const std::optional<Random>& noise) const;  // [B, K]
  Tensor generate(const Tensor& topics) const;  // [B, words]: log p(word | z)
  std::vector<ContextLoss> losses(const ContextStep& step) const;
  ContextAdvice advise(const ContextStep& step) const;
  void advanceSpectralNorms();

  // The settings that it reads.
  static std::vector<std::string> settingKeys();

 private:
  // x, held sparsely: a first layer sums one row of its matrix for each token.
  struct Bag {
    Tensor words;    // [N]: the token's column of x; 0 for a token that has none
    Tensor present;  // [N]: 1 where it has one, else 0
    Tensor weights;  // [N]: what the token adds to that column
  };
  Bag bagOf(const Batch& batch) const;

  // The critic's layers as one pass sees them: scaled, and perhaps held constant.
  struct Critic {
    Tensor fromWords;  // [B, width]: the first layer's sum over x, with its bias
    Tensor topicWeight;
    Tensor hiddenWeight;
    Tensor hiddenBias;
    Tensor outputWeight;
    Tensor outputBias;

    Tensor operator()(const Tensor& topics) const;  // [B]
    Critic constant() const;
  };
  Critic criticFor(const Bag& bag, const Packing& packing) const;

  // -log p(x|z), the mean over the texts.
  Tensor reconstructionLoss(const Tensor& topics, const Bag& bag, const Packing& packing) const;
  // What λ weighs; undefined when there is nothing.
  Tensor labelLoss(const Tensor& topics, const ContextStep& step) const;

  const Objective& objective_;
  std::int64_t words_;
  std::int64_t topics_;
  std::int64_t width_;
  std::string input_;
  bool logistic_;
  Tensor idf_;  // [words], for TF-IDF

  Tensor inferenceWords_;  // [words, width]
  Dense inferenceNoise_;
  Dense inferenceHidden_;
  Dense inferenceOutput_;
  std::optional<Dense> head_;

  Dense generatorHidden_;
  Dense generatorOutput_;

  Tensor criticInput_;  // [words + topics, width]
  Tensor criticInputBias_;
  Dense criticHidden_;
  Dense criticOutput_;
  std::vector<SpectralNorm> norms_;  // of those three matrices; empty when turned off
};

}  // namespace attune
