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

// Asks a trained network. `infer` gives the vectors [B, K] of a batch of the texts, in its order,
// and `generate` turns vectors into the words' probabilities [B, V]. A topic's words are those that
// the generator gives two standard deviations along its axis from the mean training vector.
using Infer =
    std::function<Tensor(std::span<const EncodedText>, const std::vector<std::size_t>& indexes)>;
using Batches = std::vector<std::vector<std::size_t>>;
Learned learnedBy(const TrainingData& data, Batches (*batchesOf)(std::span<const EncodedText>),
                  const Infer& infer, const std::function<Tensor(const Tensor&)>& generate,
                  const Progress& progress);

}  // namespace attune::topics
