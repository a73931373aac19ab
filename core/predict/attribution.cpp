#include "core/predict/attribution.h"

#include "core/models/registry.h"
#include "core/predict/fixed_network.h"
#include "core/predict/scoring.h"
#include "core/text/chinese_words.h"

namespace attune {
namespace {

// Of the words in the window, as places among its tokens.
using Words = std::vector<TokenizedText::Span>;

TokenizedText withoutWord(const TokenizedText& tokens, TokenWindow window,
                          TokenizedText::Span word) {
  const auto first = window.position(word.begin, tokens.size());
  return tokens.without(
      [&](std::size_t place) { return place >= first && place - first < word.end - word.begin; });
}

// The network's and the probe's answers without each word.
PartScores scoresWithoutEach(TrainedModel model, const TokenizedText& tokens, const Words& words,
                             const Progress& progress) {
  constexpr std::size_t kTextsAtOnce = 32;
  constexpr std::size_t kLongestWord = 16;
  model.linear = nullptr;
  const auto window = model.window();
  // A token that is removed lets one more into the window.
  const auto near = tokens.within({window.head + kLongestWord, window.tail + kLongestWord});
  PartScores scores;
  for (std::size_t first = 0; first < words.size(); first += kTextsAtOnce) {
    progress.throwIfCancelled();
    std::vector<TokenizedText> texts;
    for (auto i = first; i < words.size() && i < first + kTextsAtOnce; ++i)
      texts.push_back(withoutWord(near, window, words[i]));
    const auto some = scoreParts(model, texts);
    std::ranges::copy(some.network, std::back_inserter(scores.network));
    std::ranges::copy(some.probe, std::back_inserter(scores.probe));
  }
  return scores;
}

std::vector<float> linearWithoutEach(const TrainedModel& model, const TokenizedText& tokens,
                                     const Words& words) {
  std::vector<std::size_t> positions;
  for (const auto& word : words)
    positions.push_back(model.window().position(word.begin, tokens.size()));
  auto scores = model.linear->scoresWithout(tokens, positions);
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i].end - words[i].begin == 1) continue;
    std::ranges::copy(model.linear->scores(withoutWord(tokens, model.window(), words[i])),
                      &scores[i * model.classes.size()]);
  }
  return scores;
}

std::vector<float> leaveOneOut(const TrainedModel& model, const TokenizedText& tokens,
                               std::span<const float> logits, int label, bool byCharacters,
                               const Progress& progress) {
  if (tokens.empty()) return {};
  const auto read = model.window().of(tokens);
  Words words;
  for (std::size_t end = 0; const auto length : byCharacters
                                                    ? std::vector<std::size_t>(read.size(), 1)
                                                    : wordLengths(read)) {
    end += length;
    words.push_back({end - length, end});
  }
  auto without = model.network || model.probe ? scoresWithoutEach(model, tokens, words, progress)
                                              : PartScores();
  without.classes = model.classes.size();
  if (model.linear) without.linear = linearWithoutEach(model, tokens, words);
  const auto oddsOf = [&](const std::vector<float>& ofTexts) {
    return modelEntry(model.settings)
        .objectiveFor(model.target())
        .logOddsOf(tensorOf(ofTexts).view({-1, std::ssize(model.classes)}), label);
  };
  const auto falls =
      toVector(oddsOf({logits.begin(), logits.end()}) - oddsOf(model.blend.logits(without)));
  std::vector<float> weights;
  for (std::size_t i = 0; i < words.size(); ++i) weights.resize(words[i].end, falls[i]);
  return weights;
}

}  // namespace

TokenWeights integratedGradients(const TrainedModel& model, const TokenizedText& tokens,
                                 int label) {
  constexpr std::int64_t kPoints = 32;
  const auto& fixed = *model.network;
  const auto text = model.encode(tokens);
  const auto batch = Batch::of({&text, 1}, std::vector<std::size_t>(kPoints, 0), fixed.device());
  const auto& encoder = *fixed.network().encoder;
  const auto owners = encoder.ownersOfInput(batch);
  // Once for all points, since tuned layers are dear. The normalised embedding's mean is zero.
  const auto copies = fixed.embed(Batch::of({&text, 1}, {0}, fixed.device())).repeat({kPoints, 1});
  const auto embedded =
      at::empty_like(copies).index_copy_(0, owners.argsort(true, 0, false), copies);
  const auto shares = (owners.to(at::kFloat) + 0.5) / kPoints;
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
                                    std::span<const float> logits, int label, bool byCharacters,
                                    const Progress& progress) {
  std::vector<TokenWeights> rows{
      {"leave_one_out", leaveOneOut(model, tokens, logits, label, byCharacters, progress)}};
  if (model.network) rows.push_back(integratedGradients(model, tokens, label));
  return rows;
}

}  // namespace attune
