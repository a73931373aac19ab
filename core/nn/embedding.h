#pragma once

#include "core/nn/optimizer.h"
#include "core/nn/torch.h"
#include "core/text/vocabulary.h"

namespace attune {

// Word vectors as prediction needs them. They stay on the processor whatever the device: a batch
// reads a few rows of them, and copying those is cheap.
struct Embedding {
  Tensor learned;  // [vocabulary.learnedRows(), D]: training words, then bigrams
  Tensor frozen;   // [the vector file's other words, D]
  Tensor mean;     // [D], over the training tokens
  Tensor scale;    // [D]: one over their standard deviation

  // Throws InputError when the shapes do not fit the vocabulary.
  static Embedding from(const NamedTensors& weights, const Vocabulary& vocabulary,
                        std::int64_t width);

  // [N, D]: normalised word vectors plus bigram vectors, times `mask` [N, D] if there is one.
  Tensor read(std::span<const TokenRows> tokens, const Tensor& mask = {}) const;
};

inline constexpr const char* kEmbeddingRate = "lr.embedding";

// Trains those weights of a network's input that are in no ParameterSet. This one has none.
class InputLearner {
 public:
  virtual ~InputLearner() = default;

  // Adds the gradient [N, D] on what was read of these tokens with this mask.
  virtual void addGradient(std::span<const TokenRows> /*tokens*/, const Tensor& /*mask*/,
                           const Tensor& /*gradient*/) {}
  virtual bool gradientIsFinite() const { return true; }
  virtual void step(double /*rate*/) {}
  virtual void dropGradients() {}
  virtual void restart(const NamedTensors& /*weights*/) {}
  virtual const Embedding* embedding() const { return nullptr; }

  virtual void collectAverages(NamedTensors& /*tensors*/) const {}  // copies
  virtual void collectState(NamedTensors& /*tensors*/) const {}     // live tensors
};

// Trains an Embedding. A step touches only the rows of its batch, and makes up for the steps that
// a row missed when it next comes up.
class EmbeddingLearner : public InputLearner {
 public:
  // `shares` [training words] is each word's share of the training tokens.
  EmbeddingLearner(Tensor learned, Tensor frozen, std::vector<float> shares,
                   const OptimizerOptions& options);

  void addGradient(std::span<const TokenRows> tokens, const Tensor& mask,
                   const Tensor& gradient) override;
  bool gradientIsFinite() const override;
  void step(double rate) override;
  void dropGradients() override;
  void restart(const NamedTensors& weights) override;
  const Embedding* embedding() const override { return &embedding_; }
  void collectAverages(NamedTensors& tensors) const override;  // with their own mean and scale
  void collectState(NamedTensors& tensors) const override;     // without the frozen rows

 private:
  void measure(Embedding& embedding) const;
  float* gradientRow(std::int32_t row);

  Embedding embedding_;
  std::vector<float> shares_;
  OptimizerOptions options_;
  std::int64_t width_;
  Tensor square_;
  Tensor average_;    // of each row, as of its last step
  Tensor lastSteps_;  // [rows]
  Tensor count_ = at::zeros({1}, at::kLong);

  std::vector<std::int32_t> touched_;  // rows with a gradient
  std::vector<std::int32_t> places_;   // for each row, its place among them, or -1
  std::vector<float> gradients_;       // [touched, D]
};

}  // namespace attune
