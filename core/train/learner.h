#pragma once

#include "core/models/network.h"
#include "core/nn/embedding.h"
#include "core/nn/perturbation.h"
#include "core/train/batch_order.h"
#include "core/train/training_data.h"

namespace attune {

struct StepOutcome {
  std::map<std::string, double> values;  // as in StepEvent
  std::size_t texts = 0;
  std::map<std::string, double> balanced;  // settings that the automatic balance has moved

  // When something was not finite, no weight has moved and these say what it was.
  std::string badTerm;
  std::string rateToLower;
};

BatchOrder batchOrderOf(const TrainingData& data);
EpsilonScale epsilonScaleOf(const Settings& settings);

// The directions of the perturbations that need no label, each [N, D] and of any length.
Tensor randomDirection(const Tensor& embedded, const Random& noise);
struct VirtualDirection {
  Tensor scores;     // the answer to the clean texts
  Tensor direction;  // in which that answer changes fastest
};
VirtualDirection virtualDirection(const Network& network, const Tensor& embedded, const Pass& pass,
                                  const Tensor& cleanLogits = {});

// A network in training, with an optimizer for each sub-model.
class Learner {
 public:
  // `data` must outlive this.
  Learner(const TrainingData& data, at::Device device);

  std::int64_t stepsPerEpoch() const { return order_.stepsPerEpoch(); }

  // The step that follows `stepsDone` others, with the live settings as they stand. An `epsilon`
  // of 0 means no perturbation.
  StepOutcome step(std::int64_t stepsDone, const Settings& settings, double epsilon);

  // The averaged weights, as a FixedNetwork takes them: copies, on the processor.
  NamedTensors averagedWeights() const;

  // Goes back to such weights, and forgets the optimizers' moments.
  void restart(const NamedTensors& weights);

  // Everything that a step changes: live tensors, to be saved or overwritten.
  NamedTensors state() const;

 private:
  struct Input;
  // What a step does with the layers below the perturbation: only reads the frozen ones, reads all,
  // or lets them learn.
  enum class InputUse { Frozen, Read, Tuned };
  InputLearner& inputLearner() const { return network_->encoder->learner(); }
  Input prepare(std::span<const EncodedText> texts, const std::vector<std::size_t>& indexes,
                const Random& noise, InputUse use) const;
  void passGradientDown(const Input& input);
  Tensor virtualLoss(const Input& input, const Tensor& cleanLogits, double epsilon) const;
  Tensor adversarialDelta(const Input& input, const Tensor& labels, double epsilon) const;
  void learnFromUnlabelled(std::int64_t stepsDone, const Random& noise, double epsilon,
                           InputUse use);
  void finishStep(std::int64_t stepsDone, const Settings& settings,
                  const std::vector<ContextLoss>& terms, StepOutcome& outcome);
  std::string runawayRate(const std::string& suspect) const;

  const TrainingData& data_;
  at::Device device_;
  Random random_;
  BatchOrder order_;
  BatchOrder unlabelledOrder_;
  ParameterSet parameters_;
  std::unique_ptr<Network> network_;
  std::optional<OptimizerSet> optimizers_;  // made last, since it copies the first weights
  Tensor classWeights_;                     // undefined when classes are not weighed
};

}  // namespace attune
