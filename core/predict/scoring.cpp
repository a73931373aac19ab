#include "core/predict/scoring.h"

#include "core/predict/fixed_network.h"

namespace attune {

std::vector<std::vector<std::string>> tokenizeAll(const Tokenizer& tokenizer,
                                                  std::span<const std::string> texts) {
  std::vector<std::vector<std::string>> tokens(texts.size());
  std::exception_ptr failure;  // an exception may not leave a parallel region
#pragma omp parallel for schedule(dynamic, 32)
  for (std::size_t i = 0; i < texts.size(); ++i) {
    try {
      tokens[i] = tokenizer.tokenize(texts[i]);
    } catch (...) {
#pragma omp critical
      failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
  return tokens;
}

PartScores scoreParts(const TrainedModel& model, std::span<const std::vector<std::string>> texts,
                      const Progress& progress, const PredictOptions& options,
                      std::span<Prediction> details) {
  PartScores scores{.classes = model.classes.size()};
  const auto window = model.window();
  std::vector<EncodedText> encoded(texts.size());
  if (model.linear) scores.linear.resize(texts.size() * scores.classes);
#pragma omp parallel for schedule(dynamic, 32)
  for (std::size_t i = 0; i < texts.size(); ++i) {
    if (model.network) encoded[i] = model.vocabulary->encode(texts[i], window);
    if (!model.linear) continue;
    std::ranges::copy(model.linear->scores(texts[i]), &scores.linear[i * scores.classes]);
  }
  if (model.network) scores.network = model.network->score(encoded, progress, options, details);
  return scores;
}

}  // namespace attune
