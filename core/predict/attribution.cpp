#include "core/predict/attribution.h"

#include <numeric>

#include "core/models/registry.h"
#include "core/predict/fixed_network.h"
#include "core/predict/scoring.h"

namespace attune {
namespace {

// The network's and the probe's answers without each token in the window.
PartScores scoresWithoutEach(TrainedModel model, const TokenizedText& tokens,
                             const Progress& progress) {
  constexpr std::size_t kTextsAtOnce = 32;
  model.linear = nullptr;
  const auto window = model.window();
  // A token that is removed lets one more into the window.
  const auto near = tokens.within({window.head + 1, window.tail + 1});
  const auto count = near.size() - window.cut(near.size());
  PartScores scores;
  for (std::size_t first = 0; first < count; first += kTextsAtOnce) {
    progress.throwIfCancelled();
    std::vector<TokenizedText> texts;
    for (auto i = first; i < count && i < first + kTextsAtOnce; ++i) {
      texts.push_back(
          near.without([&](auto place) { return place == window.position(i, near.size()); }));
    }
    const auto some = scoreParts(model, texts);
    std::ranges::copy(some.network, std::back_inserter(scores.network));
    std::ranges::copy(some.probe, std::back_inserter(scores.probe));
  }
  return scores;
}

std::vector<float> leaveOneOut(const TrainedModel& model, const TokenizedText& tokens, int label,
                               const Progress& progress) {
  if (tokens.empty()) return {};
  std::vector<std::size_t> positions(tokens.size());
  std::iota(positions.begin(), positions.end(), 0);
  auto without =
      model.network || model.probe ? scoresWithoutEach(model, tokens, progress) : PartScores();
  without.classes = model.classes.size();
  if (model.linear)
    without.linear = model.linear->scoresWithout(tokens, model.window().of(positions));
  const auto oddsOf = [&](const PartScores& scores) {
    return modelEntry(model.settings)
        .objectiveFor(model.target())
        .logOddsOf(tensorOf(model.blend.logits(scores)).view({-1, std::ssize(model.classes)}),
                   label);
  };
  return toVector(oddsOf(scoreParts(model, {&tokens, 1})) - oddsOf(without));
}

}  // namespace

TokenWeights integratedGradients(const TrainedModel& model, const TokenizedText& tokens,
                                 int label) {
  constexpr std::int64_t kPoints = 32;
  const auto& fixed = *model.network;
  const auto text = model.encode(tokens);
  const auto batch = Batch::of({&text, 1}, std::vector<std::size_t>(kPoints, 0), fixed.device());
  const auto embedded = fixed.embed(batch);  // the normalised embedding's mean is zero
  const auto& encoder = *fixed.network().encoder;
  const auto shares = (encoder.ownersOfInput(batch).to(at::kFloat) + 0.5) / kPoints;
  const auto path = (embedded * shares.unsqueeze(1)).requires_grad_();
  const auto odds = fixed.network().objective.logOddsOf(
      fixed.network().forward(path, fixed.passOf(batch)).logits, label);
  const auto gradient = torch::autograd::grad({odds.sum()}, {path})[0];
  auto weights = toVector(
      batch.packing.pad(encoder.sumByToken((gradient * embedded).sum(1), batch), 0).mean(0));
  if (tokens.empty()) weights.clear();  // a blank text is read as one unknown word
  return {"integrated_gradients", std::move(weights)};
}

std::vector<TokenWeights> attribute(const TrainedModel& model, const TokenizedText& tokens,
                                    int label, const Progress& progress) {
  std::vector<TokenWeights> rows{{"leave_one_out", leaveOneOut(model, tokens, label, progress)}};
  if (model.network) rows.push_back(integratedGradients(model, tokens, label));
  return rows;
}

}  // namespace attune
