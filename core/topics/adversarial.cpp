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

Learned learnedWith(NamedTensors weights, const TrainingData& data, const Progress& progress) {
  constexpr std::size_t kTokens = 8192;
  ParameterSet parameters(std::move(weights), at::kFloat);
  const auto network = networkOf(data, parameters);
  // A group has its longest text first already, so its batch keeps that order.
  const auto infer = [&](std::span<const EncodedText> texts, const auto& group) {
    return network.infer(Batch::of(texts, group, at::kCPU), {});
  };
  return learnedBy(
      data, [](std::span<const EncodedText> texts) { return groupByLength(texts, kTokens); }, infer,
      [&](const Tensor& vectors) { return network.generate(vectors).exp(); }, progress);
}

}  // namespace

// With λ = 0 the classifier never moves the topics, so this is AVBC at a fraction of the cost.
Learned fitAvb(const TrainingData& data, const Progress& progress) {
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
  return learnedWith(learner.averagedWeights(), data, progress);
}

Learned fitAvbc(const TrainingData& data, const Progress& progress) {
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
  return learnedWith(learner.averagedWeights(), data, progress);
}

}  // namespace attune::topics
