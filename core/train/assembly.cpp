#include "core/train/assembly.h"

#include "core/predict/scoring.h"

namespace attune {

TrainedModel unfittedModel(const TrainingData& data, const Baseline& baseline) {
  const auto& linear = baseline.saved;
  return {.settings = data.settings,
          .classes = data.modelClasses(),
          .readOptions = data.split.asRead,
          .tokenizer = data.tokenizer,
          .vocabulary = data.vocabulary,
          .linear = linear.model,
          .blend = linear.model ? Blend{0.5, linear.alone.linear / 2} : Blend{1, 0},
          .linearScale = linear.model ? linear.alone.linear : 1,
          .longestText = data.longestText,
          .trainedTexts = data.trainedTexts,
          .commonestClass = data.split.commonestClass(),
          .claim = data.claim};
}

Assembly assemble(const TrainingData& data, const Baseline& baseline,
                  std::shared_ptr<const FixedNetwork> network,
                  std::vector<float> validLogProbabilities) {
  auto model = unfittedModel(data, baseline);
  model.network = std::move(network);
  PartScores scores{model.classes.size(), std::move(validLogProbabilities)};
  scores.linear = baseline.saved.validMargins;
  const auto problem = blendProblem(scores, data, baseline.saved.decision);
  model.blend = fitBlend(problem);  // for one part alone, its temperature
  auto valid = computeMetrics(crossFittedProbabilities(problem), data.split.valid.labels,
                              data.split.classes, model.commonestClass);
  valid.trainedRows = 0;
  valid.effectiveRows = data.effectiveValidRows;
  return {std::move(model), std::move(valid)};
}

Score scoreOf(const Metrics& metrics) {
  return {metrics.rows, metrics.accuracy, metrics.macroF1,
          metrics.loss, metrics.majority, metrics.effectiveRows};
}

void scoreRun(const TrainingData& data, const Baseline& baseline, const Assembly& assembly,
              const Progress& progress, RunResult& result) {
  constexpr std::size_t kChunk = 2048;
  const auto& test = data.split.test;
  PartScores scores{.classes = assembly.model.classes.size()};
  auto reference = scores;
  std::int64_t cutRows = 0;
  for (std::size_t first = 0; first < test.size(); first += kChunk) {
    progress.update(static_cast<double>(first) / static_cast<double>(test.size()));
    const auto texts = std::span(test.texts).subspan(first, std::min(kChunk, test.size() - first));
    const auto tokens = tokenizeAll(data.tokenizer, texts);
    const auto part = scoreParts(assembly.model, tokens, {.stop = progress.stop});
    scores.network.insert(scores.network.end(), part.network.begin(), part.network.end());
    scores.linear.insert(scores.linear.end(), part.linear.begin(), part.linear.end());
    for (const auto& text : tokens) {
      if (assembly.model.network && assembly.model.window().cut(text.size()) > 0) ++cutRows;
      const auto margins = baseline.reference.model->scores(text);
      reference.linear.insert(reference.linear.end(), margins.begin(), margins.end());
    }
  }

  result.model = std::make_shared<Predictor>(std::make_shared<TrainedModel>(assembly.model));
  result.valid = assembly.valid;
  result.summary.scores["valid"] = scoreOf(assembly.valid);
  if (test.size() == 0) return;
  const double effective = effectiveRows(test.texts, data.split.plan.likeness);
  const auto measure = [&](const char* name, const Blend& blend, const PartScores& parts) {
    auto metrics = computeMetrics(blend.probabilities(parts), test.labels, data.split.classes,
                                  data.split.commonestClass());
    metrics.trainedRows = data.split.trainedTestRows;
    metrics.effectiveRows = effective;
    result.summary.scores[name] = scoreOf(metrics);
    return metrics;
  };
  result.test = measure("test", assembly.model.blend, scores);
  result.baseline = measure("baseline", baseline.reference.alone, reference);
  result.summary.cutRows = cutRows;
  result.summary.neverPredicted = result.test->neverPredicted();
  // Without a blend, the model is its network, decision and all.
  const auto& model = assembly.model;
  const Blend alone = model.linear || model.blend.offsets.empty() ? Blend() : model.blend;
  if (model.network) result.network = measure("network", alone, scores);
}

}  // namespace attune
