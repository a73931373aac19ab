#include "core/topics/fit.h"

#include <algorithm>
#include <cmath>

#include "core/topics/catalog.h"
#include "core/topics/messages.h"
#include "core/topics/words.h"
#include "core/train/memory_check.h"

namespace attune::topics {
namespace {

constexpr std::size_t kCoherenceWords = 10;

bool isFinite(const Matrix& matrix) {
  return std::ranges::all_of(matrix.values, [](float value) { return std::isfinite(value); });
}

std::vector<Topic> topicsOf(const TrainingData& data, const Matrix& probabilities,
                            std::size_t listed) {
  const auto& spellings = data.vocabulary->words();
  const Cooccurrence cooccurrence(data.train);
  std::vector<Topic> topics;
  for (const auto& words : topWords(probabilities, spellings, std::max(listed, kCoherenceWords))) {
    const auto first = [&](std::size_t count) {
      return std::span(words).first(std::min(count, words.size()));
    };
    Topic topic{.coherence = cooccurrence.coherence(first(kCoherenceWords))};
    for (const auto word : first(listed)) topic.words.push_back(spellings[word]);
    topics.push_back(std::move(topic));
  }
  return topics;
}

}  // namespace

TrainingData prepare(DataSpec files, Settings settings, bool forClassifier,
                     const RunObserver& observer, const std::stop_token& stop) {
  files.unlabelled.clear();
  files.pretrained.clear();
  if (!forClassifier) settings.set("skip_gram", false);
  const auto seed = settings.value("seed");
  settings.erase("seed");  // all seeds start from the same skip-gram vectors
  auto split = loadSplit(files, withDefaults(settings, {}), {.stop = stop});
  if (split.target().isMultiLabel()) throw InputError(messages::needsOneLabel, files.train.front());
  auto data = prepareData(std::move(split), files, settings, observer, stop);
  data.settings.set("seed", seed);
  checkMemory(data);
  return data;
}

Fit fit(const TrainingData& data, std::string_view model, std::size_t listedWords,
        const Progress& progress) {
  auto [vectors, probabilities] = modelChoice(model).fit(data, progress);
  if (!std::ranges::all_of(vectors, isFinite) || !isFinite(probabilities))
    throw Error(messages::diverged, "lr.inference");
  return {topicsOf(data, probabilities, listedWords), std::move(vectors)};
}

}  // namespace attune::topics
