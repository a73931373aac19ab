#include "core/topics/networks.h"

#include <cmath>

#include "core/topics/bags.h"
#include "core/topics/messages.h"
#include "core/train/first_weights.h"

namespace attune::topics {

// Here, since the header of wordIdf needs LibTorch.
BagReader BagReader::of(const TrainingData& data) {
  return {data.settings.text("topic_input"), wordIdf(data),
          static_cast<std::size_t>(data.settings.integer("topic_words"))};
}

ComputeScope trainingScope(const Settings& settings) {
  return ComputeScope(resolveThreads(settings.integer("threads")),
                      resolvePrecision(settings.text("precision"), at::kCPU));
}

TopicLearner::TopicLearner(const Settings& settings)
    : settings_(settings),
      random_(settings.integer("seed")),
      parameters_(random_.keyed("weights"), at::kFloat) {}

void TopicLearner::step(std::int64_t stepsDone, const Tensor& loss) {
  if (!optimizers_) optimizers_.emplace(parameters_, settings_);
  loss.backward();
  if (std::isfinite(loss.item<double>()) && !optimizers_->step(stepsDone, settings_)) return;
  const auto rateOf = [&](const auto& one) {
    return one.rateKey.empty() ? 0 : settings_.real(one.rateKey);
  };
  throw Error(messages::diverged, std::ranges::max_element(parameters_.all(), {}, rateOf)->rateKey);
}

Matrix NeuralTopicModel::wordProbabilities(const Matrix& trainingVectors) const {
  const ComputeScope scope(threads_);
  const at::NoGradGuard noGradient;
  const auto vectors = at::tensor(trainingVectors.values)
                           .view({static_cast<std::int64_t>(trainingVectors.rows), -1});
  const auto mean = vectors.mean(0);
  const auto deviation = (vectors - mean).square().mean(0).sqrt();
  const auto words = generate(mean + 2 * deviation.diag());
  Matrix probabilities(words.size(0), words.size(1));
  probabilities.values = toVector(words);
  return probabilities;
}

void NeuralTopicModel::scatter(const Tensor& values, std::span<const std::size_t> indexes,
                               Matrix& matrix) {
  const auto plain = toVector(values);
  for (std::size_t i = 0; i < indexes.size(); ++i) {
    std::copy_n(&plain[i * matrix.columns], matrix.columns, matrix[indexes[i]].begin());
  }
}

}  // namespace attune::topics
