#include "core/predict/scoring.h"

#include <cmath>

#include "core/encoder/encoder_states.h"
#include "core/predict/fixed_network.h"

namespace attune {
namespace {

// The logits of a sum over tokens grow with the root of their number. On a text far longer than any
// that it was trained on, a network would be certain of whatever the filler leans to.
void temperBeyondTraining(PartScores& scores, std::size_t text, std::size_t tokens,
                          std::size_t longest) {
  if (tokens <= longest) return;
  const double factor = std::sqrt(static_cast<double>(longest) / static_cast<double>(tokens));
  const auto row = at::from_blob(&scores.network[text * scores.classes],
                                 {static_cast<std::int64_t>(scores.classes)});
  const auto logits = row * factor;
  scores.levels[text] =
      static_cast<float>(factor * scores.levels[text] + logits.logsumexp(0).item<double>());
  row.copy_(scores.several ? logits : logits.log_softmax(0));
}

}  // namespace

EncodedText TrainedModel::encode(std::span<const std::string> tokens) const {
  return encodeText(tokens, *vocabulary, window(), encoder.get());
}

bool TrainedModel::knows(const std::string& token) const {
  return encoder ? encoder->encoder().tokenizer().knows(token)
                 : vocabulary->rowOf(token) != kUnknownWord;
}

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
  PartScores scores{.classes = model.classes.size(), .several = model.several()};
  std::vector<EncodedText> encoded(texts.size());
  if (model.linear) scores.linear.resize(texts.size() * scores.classes);
#pragma omp parallel for schedule(dynamic, 32)
  for (std::size_t i = 0; i < texts.size(); ++i) {
    if (model.network) encoded[i] = model.encode(texts[i]);
    if (!model.linear) continue;
    std::ranges::copy(model.linear->scores(texts[i]), &scores.linear[i * scores.classes]);
  }
  if (!model.network) return scores;
  auto ofNetwork = model.network->score(encoded, progress, options, details);
  scores.network = std::move(ofNetwork.network);
  scores.levels = std::move(ofNetwork.levels);
  for (std::size_t i = 0; model.encoder && i < details.size(); ++i)
    details[i].wasCut = encoded[i].pieces->wasCut;
  for (std::size_t i = 0; model.longestText && i < texts.size(); ++i) {
    temperBeyondTraining(scores, i, encoded[i].size(), *model.longestText);
  }
  return scores;
}

}  // namespace attune
