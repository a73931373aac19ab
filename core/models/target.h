#pragma once

#include <map>
#include <span>

#include "core/models/catalog.h"
#include "core/text/vocabulary.h"

namespace at {
class Tensor;
}

namespace attune {

struct Batch;
class Network;

// What a network learns to predict. All that the logits mean is decided here, so that training,
// validation and prediction need not know. Logits are [B, classes] and labels [B]; a negative label
// marks a text that has none. The base class predicts one label for each text.
class Target {
 public:
  using Values = std::map<std::string, double>;  // a validation's scores and loss terms, by name

  virtual ~Target() = default;

  // Adds the settings and loss terms that every network with this target has.
  virtual void describe(ModelInfo& info) const;

  virtual at::Tensor logProbabilities(const at::Tensor& logits) const;
  virtual at::Tensor isRight(const at::Tensor& logits, const at::Tensor& labels) const;  // [B]

  // Both are means over the texts. `classWeights` may be undefined, and `logP` is held constant.
  virtual at::Tensor loss(const at::Tensor& logits, const at::Tensor& labels,
                          const at::Tensor& classWeights) const;
  virtual at::Tensor divergence(const at::Tensor& logP, const at::Tensor& logits) const;

  // Throws InputError for validation texts on which it could measure nothing.
  virtual void checkValidation(std::span<const EncodedText> /*texts*/) const {}
  // Adds what it measures beside the classes' scores.
  virtual void measure(const Network& /*network*/, std::span<const Batch> /*batches*/,
                       Values& /*values*/) const {}

  // A validation's score, and the loss that breaks a tie. The best one's weights are kept.
  virtual std::pair<double, double> rank(const Values& values, const Settings& settings) const;
};

const Target& singleLabelTarget();

}  // namespace attune
