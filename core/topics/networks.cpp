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

Learned learnedBy(const TrainingData& data, Batches (*batchesOf)(std::span<const EncodedText>),
                  const Infer& infer, const std::function<Tensor(const Tensor&)>& generate,
                  const Progress& progress) {
  const ComputeScope scope(resolveThreads(data.settings.integer("threads")));
  const at::NoGradGuard noGradient;
  const auto topics = data.settings.integer("topics");
  const auto vectorsOf = [&](std::span<const EncodedText> texts) {
    Matrix vectors(texts.size(), topics);
    for (const auto& indexes : batchesOf(texts)) {
      progress.throwIfCancelled();
      const auto values = toVector(infer(texts, indexes));
      for (std::size_t i = 0; i < indexes.size(); ++i)
        std::copy_n(&values[i * topics], topics, vectors[indexes[i]].begin());
    }
    return vectors;
  };
  Learned learned{{vectorsOf(data.train), vectorsOf(data.valid),
                   vectorsOf(data.encode(data.split.test.texts, {.stop = progress.stop}))}};
  const auto vectors = at::tensor(learned.vectors.front().values).view({-1, topics});
  const auto mean = vectors.mean(0);
  const auto deviation = (vectors - mean).square().mean(0).sqrt();
  const auto words = generate(mean + 2 * deviation.diag());
  learned.wordProbabilities = Matrix(words.size(0), words.size(1));
  learned.wordProbabilities.values = toVector(words);
  return learned;
}

}  // namespace attune::topics
