#include "core/predict/scoring.h"

#include <cmath>

#include <map>
#include <set>
#include "core/encoder/encoder_states.h"
#include "core/models/probe.h"
#include "core/nn/compute.h"
#include "core/nn/parallel.h"
#include "core/predict/fixed_network.h"
#include "core/predict/prototypes.h"

namespace attune {

std::vector<std::size_t> rowsForPrototypes(std::span<const int> labels, bool tuned) {
  constexpr std::size_t kMostTexts = 5000;
  constexpr std::size_t kMostOfClassIfTuned = 150;
  const auto stride = 1 + labels.size() / kMostTexts;
  std::map<int, std::size_t> sizes;
  for (std::size_t row = 0; row < labels.size(); row += stride) ++sizes[labels[row]];
  std::map<int, std::size_t> seen;
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < labels.size(); row += stride) {
    const auto size = sizes[labels[row]];
    const auto wanted = tuned ? std::min(size, kMostOfClassIfTuned) : size;
    if (seen[labels[row]]++ * wanted % size < wanted) rows.push_back(row);
  }
  return rows;
}

EncodedText TrainedModel::encode(const TokenizedText& tokens) const {
  return encodeText(tokens, *vocabulary, window(), encoder.get());
}

bool TrainedModel::knows(const std::string& token) const {
  return encoder ? encoder->encoder().tokenizer().knows(token)
                 : vocabulary->rowOf(token) != kUnknownWord;
}

std::vector<TokenizedText> tokenizeAll(const Tokenizer& tokenizer,
                                       std::span<const std::string> texts) {
  std::vector<TokenizedText> tokens(texts.size());
  forEachInParallel(texts.size(), [&](std::size_t i) { tokens[i] = tokenizer.tokenize(texts[i]); });
  return tokens;
}

void addPrototypes(TrainedModel& model, std::span<const EncodedText> trained,
                   std::span<const int> labels, std::span<const Fingerprint> families,
                   std::span<const EncodedText> valid, const BlendProblem& ofValid,
                   const Progress& progress) {
  const ComputeScope scope(resolveThreads(model.settings.integer("threads")));
  const auto rows = rowsForPrototypes(labels, model.settings.integer("tuned_layers") > 0);
  std::map<int, std::set<Fingerprint>> members;
  for (const auto i : rows) members[labels[i]].insert(families[i]);
  std::vector<EncodedText> some;
  std::vector<int> theirLabels;
  for (const auto i : rows) {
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
  scores.similarity =
      toVector(fitPrototypes(weights, network.meanInputsOf(some, progress), theirLabels,
                             network.meanInputsOf(valid, progress), spread));
  model.blend.leastFamiliarity =
      leastFamiliarityOf(model.blend, {.scores = scores, .labels = ofValid.labels});
  model.network = std::make_shared<FixedNetwork>(std::move(weights), model, network.device());
}

PartScores scoreParts(const TrainedModel& model, std::span<const TokenizedText> texts,
                      const Progress& progress, const PredictOptions& options,
                      std::span<Prediction> details) {
  PartScores scores{.classes = model.classes.size(), .target = model.target()};
  std::vector<EncodedText> encoded(texts.size());
  if (model.linear) scores.linear.resize(texts.size() * scores.classes);
  if (model.linear) scores.known.resize(texts.size());
  forEachInParallel(texts.size(), [&](std::size_t i) {
    if (model.network || model.probe) encoded[i] = model.encode(texts[i]);
    if (!model.linear) return;
    std::ranges::copy(model.linear->scores(texts[i], &scores.known[i]),
                      &scores.linear[i * scores.classes]);
  });
  if (model.network) {
    auto ofNetwork = model.network->score(encoded, progress, options, details);
    scores.network = std::move(ofNetwork.network);
    scores.logNormalisers = std::move(ofNetwork.logNormalisers);
    scores.similarity = std::move(ofNetwork.similarity);
    scores.probe = std::move(ofNetwork.probe);
  } else if (model.probe) {
    scores.probe = model.probe->margins(model.encoder->means(encoded, progress));
  }
  for (std::size_t i = 0; model.encoder && i < details.size(); ++i)
    details[i].wasCut = encoded[i].pieces->wasCut;
  return scores;
}

}  // namespace attune
