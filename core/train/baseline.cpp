#include "core/train/baseline.h"

#include "core/data/dataset.h"

namespace attune {
namespace {

// Pieces triple a text's grams, and so the memory of fitting. They also help least where there is
// much text.
bool piecesAreAffordable(const Corpus& corpus) {
  constexpr std::size_t kMostTokens = 1'000'000;
  std::size_t tokens = 0;
  for (const auto& text : corpus.texts()) tokens += text.size();
  return tokens <= kMostTokens;
}

std::vector<LinearModel> fitBoth(const TrainingData& data, bool pieces, const Progress& progress) {
  return fitLinearModels({.corpus = data.corpus,
                          .labels = data.split.train.labels,
                          .classes = data.split.trainedClasses,
                          .balanced = data.settings.text("class_weights") == "balanced",
                          .threads = static_cast<int>(data.settings.integer("threads")),
                          .pieces = pieces},
                         progress);
}

using TokenRows = std::vector<std::vector<std::string>>;

TokenRows validTokens(const TrainingData& data, const Progress& progress) {
  TokenRows rows;
  rows.reserve(data.split.valid.size());
  for (const auto& text : data.split.valid.texts) {
    progress.throwIfCancelled();
    rows.push_back(data.tokenizer.tokenize(text));
  }
  return rows;
}

std::vector<float> marginsOf(const LinearModel& model, const TokenRows& rows,
                             const Progress& progress) {
  std::vector<float> all;
  for (const auto& tokens : rows) {
    progress.throwIfCancelled();
    const auto margins = model.scores(tokens);
    all.insert(all.end(), margins.begin(), margins.end());
  }
  return all;
}

FittedLinear validated(LinearModel model, const TrainingData& data, const TokenRows& valid,
                       const Progress& progress) {
  PartScores scores{.classes = data.split.trainedClasses,
                    .linear = marginsOf(model, valid, progress)};
  const double scale = fitBlend(blendProblem(scores, data)).linear;
  return {std::make_shared<LinearModel>(std::move(model)), std::move(scores.linear), scale};
}

// The two are weighed as a network and a linear model would be.
FittedLinear mixed(std::vector<LinearModel> models, const TrainingData& data,
                   const TokenRows& valid, const Progress& progress) {
  const PartScores scores{data.split.trainedClasses, marginsOf(models[0], valid, progress),
                          marginsOf(models[1], valid, progress)};
  const auto [tfIdf, bayes] = fitBlend(blendProblem(scores, data));
  const auto bayesShare = static_cast<float>(bayes / (tfIdf + bayes));
  return validated(mix(std::move(models[0]), std::move(models[1]), bayesShare), data, valid,
                   progress);
}

}  // namespace

double chosenScore(const Metrics& metrics, const Settings& settings) {
  return settings.text("score") == "macro_f1" ? metrics.macroF1 : metrics.accuracy;
}

BlendProblem blendProblem(const PartScores& validScores, const TrainingData& data) {
  return {validScores, data.split.valid.labels, data.settings.text("score") == "macro_f1"};
}

Baseline fitBaseline(const TrainingData& data, const Progress& progress) {
  const auto start = std::chrono::steady_clock::now();
  const bool hasNetwork = modelEntry(data.settings).create != nullptr;
  const bool blends = hasNetwork && data.settings.flag("blend");
  const bool pieces = blends && piecesAreAffordable(data.corpus);
  const double firstShare = pieces ? 0.3 : 1;
  auto models = fitBoth(data, false, partOf(progress, 0, firstShare));
  const auto valid = validTokens(data, progress);

  Baseline baseline;
  double bestScore = -1;
  for (const auto& model : models) {
    auto fitted = validated(model, data, valid, progress);
    const auto metrics =
        computeMetrics(Blend{0, fitted.scale}.probabilities(
                           {.classes = data.split.trainedClasses, .linear = fitted.validMargins}),
                       data.split.valid.labels, data.split.classes);
    if (chosenScore(metrics, data.settings) <= bestScore) continue;
    bestScore = chosenScore(metrics, data.settings);
    baseline.event = {std::string(nameOf(model.variant)), metrics.accuracy, metrics.macroF1};
    baseline.reference = std::move(fitted);
  }

  if (pieces) models = fitBoth(data, true, partOf(progress, firstShare, 1));
  if (blends) baseline.saved = mixed(std::move(models), data, valid, progress);
  if (!hasNetwork) baseline.saved = baseline.reference;
  baseline.seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return baseline;
}

}  // namespace attune
