#pragma once

#include "core/nn/compute.h"
#include "core/nn/optimizer.h"
#include "core/topics/topic_model.h"
#include "core/train/training_data.h"

// What the neural topic models share. They compute on the processor.
namespace attune::topics {

ComputeScope trainingScope(const Settings& settings);

// Fresh weights, as a Learner with the same seed would draw them, and their optimizers.
class TopicLearner {
 public:
  explicit TopicLearner(const Settings& settings);

  ParameterSet& parameters() { return parameters_; }
  Random noiseOf(std::int64_t stepsDone) const { return random_.keyed("step").keyed(stepsDone); }

  // Lowers the loss by one step. Throws Error when it or a gradient is not finite.
  void step(std::int64_t stepsDone, const Tensor& loss);

  NamedTensors averagedWeights() const { return optimizers_.value().averages(); }

 private:
  const Settings& settings_;
  Random random_;
  ParameterSet parameters_;
  std::optional<OptimizerSet> optimizers_;  // made at the first step, once all weights are declared
};

class NeuralTopicModel : public TopicModel {
 public:
  // A topic's words are those that the generator gives two standard deviations along its axis from
  // the mean training vector.
  Matrix wordProbabilities(const Matrix& trainingVectors) const final;

 protected:
  explicit NeuralTopicModel(const Settings& settings)
      : threads_(resolveThreads(settings.integer("threads"))) {}

  // [B, K] to probabilities [B, V]
  virtual Tensor generate(const Tensor& vectors) const = 0;

  // Puts row i of `values` into row indexes[i].
  static void scatter(const Tensor& values, std::span<const std::size_t> indexes, Matrix& matrix);

  int threads_;
};

}  // namespace attune::topics
