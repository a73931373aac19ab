#include "core/train/assembly.h"

#include <fmt/chrono.h>

#include "core/io/system.h"
#include "core/predict/parameter_count.h"
#include "core/predict/review_policy.h"
#include "core/predict/scoring.h"

namespace attune {
namespace {

ModelCard cardFor(const Split& split) {
  ModelCard card{.date = fmt::format("{:%Y-%m-%d}", localTimeNow()),
                 .trainRows = static_cast<std::int64_t>(split.train.size())};
  if (split.train.files.empty()) return card;
  const auto& file = split.train.files.front().file;
  card.data =
      (file.stem() == "train" ? file.parent_path().filename() / file.filename() : file.filename())
          .string();
  return card;
}

}  // namespace

TrainedModel unfittedModel(const TrainingData& data, const Baseline& baseline) {
  const auto& linear = baseline.saved;
  const auto& probe = baseline.probe;
  return {.settings = data.settings,
          .classes = data.modelClasses(),
          .readOptions = data.split.asRead,
          .tokenizer = data.tokenizer,
          .vocabulary = data.vocabulary,
          .encoder = data.encoder,
          .linear = linear.model,
          .probe = probe ? std::make_shared<Probe>(probe->fitted.probe) : nullptr,
          .blend = linear.model ? Blend{0.5, linear.alone.linear / 2} : Blend{1, 0},
          .probeScale = probe ? probe->scale : 1,
          .linearScale = linear.model ? linear.alone.linear : 1,
          .longestText = data.longestText,
          .trainedTexts = data.trainedTexts,
          .commonestLabels = data.split.train.commonestLabels(),
          .claim = data.claim};
}

Assembly assemble(const TrainingData& data, const Baseline& baseline,
                  std::shared_ptr<const FixedNetwork> network, PartScores validScores) {
  auto model = unfittedModel(data, baseline);
  model.network = std::move(network);
  auto& scores = validScores;
  scores.classes = model.classes.size();
  scores.target = model.target();
  if (model.network && scores.target.isMultiLabel())
    model.networkBlend = fitBlend(data.blendProblem(scores));
  scores.linear = baseline.saved.validMargins;
  scores.known = baseline.saved.validKnown;
  auto problem = data.blendProblem(scores, baseline.saved.decision);
  problem.marginsGrowWithLength =
      !model.network && model.linear && model.linear->variant == LinearModel::Variant::NaiveBayes;
  if (data.encoder) problem.shares = {0.8, 0.25};
  if (const auto& probe = baseline.probe) {
    scores.probe = probe->validMargins;
    problem.anchor = probe->anchor;
    if (probe->isWithheld()) {
      model.probe = nullptr;
      model.linear = nullptr;
      scores.known.clear();
    }
  }
  model.blend = fitBlend(problem);  // for one part alone, its temperature
  const auto leftOut = crossFittedAnswers(problem);
  if (const double goal = data.settings.real("precision_goal"); goal > 0)
    model.reviewPolicy = std::make_shared<ReviewPolicy>(
        fitReviewPolicy(gradeAnswers(leftOut, data.split.valid), goal));
  auto valid = computeMetrics(leftOut, data.split.valid, data.split.classes, model.commonestLabels);
  valid.trainedRows = 0;
  valid.effectiveRows = data.effectiveValidRows;
  model.card = cardFor(data.split);
  model.card->setScore(valid, false);
  if (model.network && model.probe)
    model.card->probeScore = computeMetrics(Blend{.network = 0, .probe = 1}.answer(scores),
                                            data.split.valid, data.split.classes)
                                 .value(model.card->measure);
  return {std::move(model), std::move(valid)};
}

Score scoreOf(const Metrics& metrics) {
  return {metrics.rows,
          metrics.accuracy,
          metrics.macroF1,
          metrics.loss,
          metrics.majority,
          metrics.effectiveRows,
          metrics.target.isMultiLabel() ? std::optional(metrics.microF1) : std::nullopt};
}

std::shared_ptr<const TrainedModel> scoreRun(const TrainingData& data, const Baseline& baseline,
                                             const Assembly& assembly, const Progress& progress,
                                             RunResult& result) {
  auto model = std::make_shared<TrainedModel>(assembly.model);
  if (model->encoder && model->network && model->blend.leastFamiliarity &&
      !data.settings.flag("fine_tune")) {
    const PartScores valid{
        .classes = model->classes.size(),
        .linear = model->linear ? baseline.saved.validMargins : std::vector<float>()};
    addPrototypes(*model, data.train, data.split.train.labels, data.families, data.valid,
                  data.blendProblem(valid), progress);
  }
  result.model = std::make_shared<Predictor>(model);
  const auto parameters = countParameters(*model);
  result.summary.parameters = parameters.learned;
  result.summary.frozenParameters = parameters.frozen;
  result.valid = assembly.valid;
  result.summary.scores["valid"] = scoreOf(assembly.valid);
  const auto& split = data.split;
  const auto& test = split.test;
  if (test.size() == 0) {
    result.outcome = outcomeOf(split, {});
    return model;
  }

  const PredictOptions options{.threads = static_cast<int>(data.settings.integer("threads"))};
  // Without a linear part, the model is its network, decision and all.
  const bool decidesAlone = model->network && !model->linear && !model->blend.offsets.empty();
  Answers ofModel;
  Answers ofNetwork;
  Answers ofProbe;
  result.summary.cutRows = 0;
  auto answering = progress;
  if (const auto& encoder = assembly.model.encoder;
      encoder && !data.settings.flag("fine_tune")) {  // for the next seed, and for Inspect
    constexpr double kShareOfEncoding = 0.9;
    cacheStates(*encoder, data.encode(test.texts, progress), {},
                partOf(progress, 0, kShareOfEncoding));
    answering = partOf(progress, kShareOfEncoding, 1);
  }
  result.model->predictEach(test.texts, options, answering, [&](auto, Prediction&& answer) {
    ofModel.add(answer.probabilities, answer.labels);
    ofNetwork.add(answer.network,
                  test.target.decide(answer.network, assembly.model.networkBlend.thresholds));
    if (model->probe) ofProbe.add(answer.probe, test.target.decide(answer.probe));
    if (answer.wasCut) ++result.summary.cutRows;
  });
  if (decidesAlone) ofNetwork = ofModel;
  result.outcome = outcomeOf(split, ofModel.labels);
  auto reference = std::make_shared<TrainedModel>(unfittedModel(data, baseline));
  reference->encoder = nullptr;
  reference->probe = nullptr;
  reference->linear = baseline.reference.model;
  reference->blend = baseline.reference.alone;
  Answers ofBaseline;
  Predictor(reference).predictEach(
      test.texts, options, {.stop = progress.stop},
      [&](auto, Prediction&& answer) { ofBaseline.add(answer.probabilities, answer.labels); });

  const double effective = effectiveRows(test.texts, split.plan.equivalence);
  const auto measure = [&](const char* name, const Answers& answers) {
    auto metrics = computeMetrics(answers, test, split.classes, assembly.model.commonestLabels);
    metrics.trainedRows = split.trainedTestRows;
    metrics.effectiveRows = effective;
    result.summary.scores[name] = scoreOf(metrics);
    return metrics;
  };
  result.test = measure("test", ofModel);
  result.baseline = measure("baseline", ofBaseline);
  if (assembly.model.network) result.network = measure("network", ofNetwork);
  result.summary.neverPredicted = result.test->neverPredicted();
  if (model->card) model->card->setScore(*result.test, true);
  if (model->card && model->card->probeScore)
    model->card->probeScore =
        computeMetrics(ofProbe, test, split.classes).value(model->card->measure);
  if (model->reviewPolicy) {
    auto policy = *model->reviewPolicy;
    policy.measureOn(gradeAnswers(ofModel, test), true);
    model->reviewPolicy = std::make_shared<ReviewPolicy>(policy);
  }
  return model;
}

}  // namespace attune
