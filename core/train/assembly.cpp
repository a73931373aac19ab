#include "core/train/assembly.h"

#include "core/io/checksum.h"
#include "core/predict/scoring.h"

namespace attune {
namespace {

// Classes are numbered among all that the run saw, which differ with the training size; so the
// checksum takes their names.
Outcome outcomeWithoutAnswers(const Split& split) {
  std::string rows;
  for (std::size_t i = 0; i < split.test.size(); ++i) {
    rows += checksumOfBytes(split.classes[split.test.labels[i]] + '\0' + split.test.texts[i]);
  }
  return {.testChecksum = checksumOfBytes(rows),
          .trainRows = static_cast<std::int64_t>(split.train.size() + split.valid.size()),
          .labels = split.test.labels};
}

}  // namespace

TrainedModel unfittedModel(const TrainingData& data, const Baseline& baseline) {
  const auto& linear = baseline.saved;
  return {.settings = data.settings,
          .classes = data.modelClasses(),
          .readOptions = data.split.asRead,
          .tokenizer = data.tokenizer,
          .vocabulary = data.vocabulary,
          .encoder = data.encoder,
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
  auto problem = blendProblem(scores, data, baseline.saved.decision);
  problem.favoursNetwork = data.encoder != nullptr;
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
  result.model = std::make_shared<Predictor>(std::make_shared<TrainedModel>(assembly.model));
  result.valid = assembly.valid;
  result.summary.scores["valid"] = scoreOf(assembly.valid);
  const auto& split = data.split;
  const auto& test = split.test;
  result.outcome = outcomeWithoutAnswers(split);
  if (test.size() == 0) return;

  const auto append = [](std::vector<float>& all, const std::vector<float>& row) {
    all.insert(all.end(), row.begin(), row.end());
  };
  const PredictOptions options{.threads = static_cast<int>(data.settings.integer("threads"))};
  // Without a linear part, the model is its network, decision and all.
  const bool decidesAlone = !assembly.model.linear && !assembly.model.blend.offsets.empty();
  std::vector<float> ofModel;
  std::vector<float> ofNetwork;
  result.summary.cutRows = 0;
  auto answering = progress;
  if (const auto& encoder = assembly.model.encoder) {  // for the next seed, and for Inspect
    constexpr double kShareOfEncoding = 0.9;
    cacheStates(*encoder, data.encode(test.texts, progress), {},
                partOf(progress, 0, kShareOfEncoding));
    answering = partOf(progress, kShareOfEncoding, 1);
  }
  result.model->predictEach(test.texts, options, answering, [&](auto, Prediction&& answer) {
    append(ofModel, answer.probabilities);
    append(ofNetwork, decidesAlone ? answer.probabilities : answer.network);
    result.outcome.predicted.push_back(answer.label);
    if (answer.wasCut) ++result.summary.cutRows;
  });
  auto reference = std::make_shared<TrainedModel>(unfittedModel(data, baseline));
  reference->encoder = nullptr;
  reference->linear = baseline.reference.model;
  reference->blend = baseline.reference.alone;
  std::vector<float> ofBaseline;
  Predictor(reference).predictEach(
      test.texts, options, {.stop = progress.stop},
      [&](auto, Prediction&& answer) { append(ofBaseline, answer.probabilities); });

  const double effective = effectiveRows(test.texts, split.plan.likeness);
  const auto measure = [&](const char* name, const std::vector<float>& probabilities) {
    auto metrics =
        computeMetrics(probabilities, test.labels, split.classes, split.commonestClass());
    metrics.trainedRows = split.trainedTestRows;
    metrics.effectiveRows = effective;
    result.summary.scores[name] = scoreOf(metrics);
    return metrics;
  };
  result.test = measure("test", ofModel);
  result.baseline = measure("baseline", ofBaseline);
  if (assembly.model.network) result.network = measure("network", ofNetwork);
  result.summary.neverPredicted = result.test->neverPredicted();
}

}  // namespace attune
