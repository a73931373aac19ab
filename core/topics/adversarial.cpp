// AVBC's own topic model, trained alone or beside its classifier.

#include "core/models/avb_topics.h"
#include "core/topics/messages.h"
#include "core/topics/networks.h"
#include "core/train/first_weights.h"
#include "core/train/learner.h"

namespace attune::topics {
namespace {

AvbTopics networkOf(const TrainingData& data, ParameterSet& parameters) {
  return AvbTopics({parameters, data.settings, static_cast<std::int64_t>(data.split.trainedClasses),
                    std::ssize(data.vocabulary->words()), wordIdf(data)});
}

class Adversarial : public NeuralTopicModel {
 public:
  Adversarial(const TrainingData& data, NamedTensors weights)
      : NeuralTopicModel(data.settings),
        topics_(data.settings.integer("topics")),
        parameters_(std::move(weights), at::kFloat),
        network_(networkOf(data, parameters_)) {}

  Matrix vectorsOf(std::span<const EncodedText> texts, const Progress& progress) const override {
    constexpr std::size_t kTokens = 8192;
    const ComputeScope scope(threads_);
    const at::NoGradGuard noGradient;
    Matrix vectors(texts.size(), topics_);
    for (auto& group : groupByLength(texts, kTokens)) {
      progress.throwIfCancelled();
      const auto batch = Batch::of(texts, std::move(group), at::kCPU);
      scatter(network_.infer(batch, {}), batch.indexes, vectors);
    }
    return vectors;
  }

 private:
  Tensor generate(const Tensor& vectors) const override { return network_.generate(vectors).exp(); }

  std::size_t topics_;
  ParameterSet parameters_;
  AvbTopics network_;
};

}  // namespace

// With λ = 0 the classifier never moves the topics, so this is AVBC at a fraction of the cost.
std::unique_ptr<TopicModel> fitAvb(const TrainingData& data, const Progress& progress) {
  const auto scope = trainingScope(data.settings);
  TopicLearner learner(data.settings);
  auto network = networkOf(data, learner.parameters());
  auto order = batchOrderOf(data);
  const auto steps = order.stepsPerEpoch() * data.settings.integer("epochs");
  for (std::int64_t step = 0; step < steps; ++step) {
    progress.update(static_cast<double>(step) / static_cast<double>(steps));
    network.advanceSpectralNorms();
    const auto noise = learner.noiseOf(step);
    const auto batch = Batch::of(data.train, order.at(step), at::kCPU);
    const auto topics = network.infer(batch, noise);
    Tensor sum;
    for (const auto& term : network.losses({batch, {}, topics, {}, data.settings, noise})) {
      sum = sum.defined() ? sum + term.value : term.value;
    }
    learner.step(step, sum);
  }
  return std::make_unique<Adversarial>(data, learner.averagedWeights());
}

std::unique_ptr<TopicModel> fitAvbc(const TrainingData& data, const Progress& progress) {
  const auto scope = trainingScope(data.settings);
  Learner learner(data, at::kCPU);
  auto settings = data.settings;
  const auto steps = learner.stepsPerEpoch() * data.settings.integer("epochs");
  for (std::int64_t step = 0; step < steps; ++step) {
    progress.update(static_cast<double>(step) / static_cast<double>(steps));
    const auto outcome = learner.step(step, settings, 0);
    if (!outcome.badTerm.empty()) throw Error(messages::diverged, outcome.rateToLower);
    for (const auto& [key, value] : outcome.balanced) settings.set(key, value);
  }
  return std::make_unique<Adversarial>(data, learner.averagedWeights());
}

}  // namespace attune::topics
