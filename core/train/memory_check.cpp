#include "core/train/memory_check.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/settings/lists.h"
#include "core/train/messages.h"

namespace attune {

void checkMemory(const TrainingData& data, double available) {
  const auto number = [&](const char* key) {
    return static_cast<double>(data.settings.integer(key));
  };
  const double width = number("embedding_dim");
  const double hidden = number("hidden_dim");
  std::vector<double> lengths(data.train.size());
  std::ranges::transform(data.train, lengths.begin(), &EncodedText::size);
  std::ranges::sort(lengths, std::greater());
  lengths.resize(std::min<std::size_t>(lengths.size(), data.settings.integer("batch_size")));

  // In floats. Each weight is held about six times: with its gradient, moments, average and best.
  const double topicWords =
      std::min(number("topic_words"), static_cast<double>(data.vocabulary->words().size()));
  double weights = static_cast<double>(data.vocabulary->learnedRows()) * width +
                   8 * hidden * (width + 1.5 * hidden) +
                   3 * topicWords * number("topic_hidden_dim");
  double perToken = 7 * width + 24 * hidden;
  double perPairOfTokens = 0;
  if (data.encoder) {
    const auto& shape = data.encoder->encoder().shape();
    const double tuned = number("tuned_layers");
    const auto layerWidth = static_cast<double>(shape.width);
    weights = tuned * static_cast<double>(shape.weightsOfLayer()) +
              3 * layerWidth * (width + 2 * hidden) + 3 * topicWords * number("topic_hidden_dim");
    perToken += 30 * layerWidth + tuned * 32 * layerWidth;
    perPairOfTokens = tuned * 3 * static_cast<double>(shape.heads);
  }
  const auto& model = modelEntry(data.settings).info;
  if (model.uses("upper_layers")) {
    for (const auto layer : parseUpperLayers(data.settings.text("upper_layers"))) {
      weights += 16 * std::pow(layer, 2);
      perToken += 24 * static_cast<double>(layer);
    }
  }
  if (model.uses("candidates")) {
    perToken += 8 * std::min(2 * number("candidates"),
                             static_cast<double>(data.vocabulary->words().size()));
  }
  const double activations =
      std::reduce(lengths.begin(), lengths.end()) * (perToken + perPairOfTokens * lengths.front());
  const double forWeights = 4 * 6 * weights;
  const double forBatch = 4 * activations;
  if (forWeights + forBatch <= available) return;
  const auto megabytes = [](double bytes) { return std::llround(bytes / 1e6); };
  throw InputError(messages::notEnoughMemory, megabytes(forWeights + forBatch),
                   megabytes(available),
                   data.encoder            ? "tuned_layers, batch_size, max_tokens"
                   : forBatch > forWeights ? "batch_size, max_tokens, hidden_dim, embedding_dim"
                                           : "hidden_dim, embedding_dim, max_vocabulary, bigrams");
}

}  // namespace attune
