#include "core/predict/scoring.h"

#include <cmath>

#include <map>
#include <set>
#include "core/encoder/encoder_states.h"
#include "core/nn/compute.h"
#include "core/predict/fixed_network.h"
#include "core/predict/prototypes.h"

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

void addPrototypes(TrainedModel& model, std::span<const EncodedText> trained,
                   std::span<const int> labels, std::span<const Fingerprint> families,
                   std::span<const EncodedText> valid, const BlendProblem& ofValid,
                   const Progress& progress) {
  constexpr std::size_t kMostTexts = 5000;
  const ComputeScope scope(resolveThreads(model.settings.integer("threads")));
  const auto stride = 1 + labels.size() / kMostTexts;
  std::map<int, std::set<Fingerprint>> members;
  for (std::size_t i = 0; i < labels.size(); i += stride) members[labels[i]].insert(families[i]);
  std::vector<EncodedText> some;
  std::vector<int> theirLabels;
  for (std::size_t i = 0; i < labels.size(); i += stride) {
    // The prototype of a text or two would let a search close in on their wording.
    if (members[labels[i]].size() < kFewestFamilies) continue;
    some.push_back(trained[i]);
    theirLabels.push_back(labels[i]);
  }
  if (some.empty()) return;
  auto scores = ofValid.scores;
  const double spread = scores.linear.empty() ? 1
                                              : at::tensor(scores.linear)
                                                    .view({std::ssize(valid), -1})
                                                    .amax(1)
                                                    .std(false)
                                                    .item<double>();
  const auto& network = *model.network;
  auto weights = network.weights();
  scores.likeness =
      toVector(fitPrototypes(weights, network.meanInputsOf(some, progress), theirLabels,
                             network.meanInputsOf(valid, progress), spread));
  model.blend.leastFamiliarity =
      leastFamiliarityOf(model.blend, {.scores = scores, .labels = ofValid.labels});
  model.network =
      std::make_shared<FixedNetwork>(std::move(weights), model.settings, model.classes.size(),
                                     false, *model.vocabulary, model.encoder, network.device());
}

PartScores scoreParts(const TrainedModel& model, std::span<const std::vector<std::string>> texts,
                      const Progress& progress, const PredictOptions& options,
                      std::span<Prediction> details) {
  PartScores scores{.classes = model.classes.size(), .several = model.several()};
  std::vector<EncodedText> encoded(texts.size());
  if (model.linear) scores.linear.resize(texts.size() * scores.classes);
  if (model.linear && model.blend.refusesUnfamiliar) scores.known.resize(texts.size());
#pragma omp parallel for schedule(dynamic, 32)
  for (std::size_t i = 0; i < texts.size(); ++i) {
    if (model.network) encoded[i] = model.encode(texts[i]);
    if (!model.linear) continue;
    std::ranges::copy(model.linear->scores(texts[i]), &scores.linear[i * scores.classes]);
    if (!scores.known.empty()) scores.known[i] = model.linear->knownShare(texts[i]);
  }
  if (!model.network) return scores;
  auto ofNetwork = model.network->score(encoded, progress, options, details);
  scores.network = std::move(ofNetwork.network);
  scores.levels = std::move(ofNetwork.levels);
  scores.likeness = std::move(ofNetwork.likeness);
  for (std::size_t i = 0; model.encoder && i < details.size(); ++i)
    details[i].wasCut = encoded[i].pieces->wasCut;
  for (std::size_t i = 0; model.longestText && i < texts.size(); ++i) {
    temperBeyondTraining(scores, i, encoded[i].size(), *model.longestText);
  }
  return scores;
}

}  // namespace attune
