#include "core/train/baseline.h"

namespace attune {

double chosenScore(const Metrics& metrics, const Settings& settings) {
  return settings.text("score") == "macro_f1" ? metrics.macroF1 : metrics.accuracy;
}

BlendProblem blendProblem(const PartScores& validScores, const TrainingData& data) {
  return {validScores, data.split.valid.labels, data.settings.text("score") == "macro_f1"};
}

Baseline fitBaseline(const TrainingData& data, const Progress& progress) {
  const auto& split = data.split;
  const auto start = std::chrono::steady_clock::now();
  auto candidates = fitLinearModels({.corpus = data.corpus,
                                     .labels = split.train.labels,
                                     .classes = split.trainedClasses,
                                     .balanced = data.settings.text("class_weights") == "balanced",
                                     .threads = static_cast<int>(data.settings.integer("threads"))},
                                    progress);
  std::vector<PartScores> scores(candidates.size(), {.classes = split.trainedClasses});
  for (const auto& text : split.valid.texts) {
    progress.throwIfCancelled();
    const auto tokens = data.tokenizer.tokenize(text);
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      const auto margins = candidates[i].scores(tokens);
      scores[i].linear.insert(scores[i].linear.end(), margins.begin(), margins.end());
    }
  }

  Baseline best;
  double bestScore = -1;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const auto blend = fitBlend(blendProblem(scores[i], data));
    const auto metrics =
        computeMetrics(blend.probabilities(scores[i]), split.valid.labels, split.classes);
    if (chosenScore(metrics, data.settings) <= bestScore) continue;
    bestScore = chosenScore(metrics, data.settings);
    best.event = {std::string(nameOf(candidates[i].variant)), metrics.accuracy, metrics.macroF1};
    best.model = std::make_shared<LinearModel>(std::move(candidates[i]));
    best.validMargins = std::move(scores[i].linear);
    best.scale = blend.linear;
  }
  best.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  return best;
}

}  // namespace attune
