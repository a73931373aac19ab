#include "core/train/validator.h"

#include <numeric>

#include "core/nn/compute.h"
#include "core/predict/blend.h"
#include "core/train/learner.h"

namespace attune {

namespace {

std::vector<double> contributionsOf(const Answers& answers, const Examples& rows, Measure measure) {
  auto sets = answers.labels;
  std::vector<int> predicted;
  std::vector<int> labels;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const auto truth = rows.labelsOf(row);
    const auto same = truth == sets[row];
    predicted.push_back(static_cast<int>(row));
    labels.push_back(static_cast<int>(same ? row : sets.size()));
    if (!same) sets.push_back(truth);
  }
  return contributions({labels, predicted, sets}, measure);
}

}  // namespace

Validator::Validator(const TrainingData& data) : data_(data) {
  constexpr std::size_t kSampleRows = 256;
  const auto& valid = data.split.valid;
  const auto stride = (valid.size() + kSampleRows - 1) / kSampleRows;
  for (std::size_t row = 0; row < valid.size(); row += stride) {
    if (!valid.labels.empty() && valid.labels[row] >= data.classes()) continue;
    sample_.push_back(data.valid[row]);
    sampled_.push_back(row);
  }
  sampleRows_ = valid.select(sampled_);
  data.objective().checkValidation(sample_);
}

Answers Validator::answersTo(const PartScores& scores, const PartScores& clean) const {
  auto answers = Blend().answer(scores);
  if (scores.target.isMultiLabel())
    answers.labels = crossFittedAnswers(data_.blendProblem(clean), &scores).labels;
  return answers;
}

Validation Validator::classify(const FixedNetwork& network, const Progress& progress) const {
  const ComputeScope exact(ComputeScope::threads(), Precision::Fp32);
  const auto& split = data_.split;
  Validation result{network.score(data_.valid, progress)};
  const auto answers = answersTo(result.scores, result.scores);
  const bool multiLabel = split.target().isMultiLabel();

  result.metrics = computeMetrics(answers, split.valid, split.classes);
  const auto& score = data_.settings.text("score");
  result.byRow[score] = contributionsOf(answers, split.valid, measureNamed(score));
  const auto& metrics = result.metrics;
  auto& values = result.values;
  values = {{"accuracy", metrics.accuracy}, {"macro_f1", metrics.macroF1}, {"clean", metrics.loss}};
  if (multiLabel || score == "micro_f1") values["micro_f1"] = metrics.microF1;
  for (const auto& one : metrics.perClass) {
    if (!multiLabel || one.rows == 0) continue;
    values["f1." + one.name] = one.f1;
    values["precision." + one.name] = one.precision;
    values["recall." + one.name] = one.recall;
  }
  return result;
}

void Validator::addSampledTerms(const FixedNetwork& network, const Settings& settings,
                                double epsilon, const Progress& progress,
                                Validation& validation) const {
  constexpr std::size_t kTokensAtOnce = 2048;
  const ComputeScope exact(ComputeScope::threads(), Precision::Fp32);
  const auto& objective = network.network().objective;
  auto attacked = validation.scores;
  std::vector<Batch> batches;
  for (auto& group : groupByLength(sample_, kTokensAtOnce)) {
    progress.throwIfCancelled();
    const double share = static_cast<double>(group.size()) / static_cast<double>(sample_.size());
    const auto add = [&](const std::string& key, const Tensor& mean) {
      validation.values[key] += share * mean.item<double>();
    };
    const auto& batch =
        batches.emplace_back(Batch::of(sample_, std::move(group), network.device()));
    const auto labels =
        objective.labelsOf(sampleRows_, batch.indexes, data_.classes()).to(network.device());
    const auto pass = network.passOf(batch);
    for (const auto& term : network.network().head->contextLosses(
             {batch, labels, pass.context, {}, settings, Random(0)})) {
      if (!term.key.empty()) add(term.key, term.value);
    }
    if (epsilon == 0) continue;
    const auto embedded = network.embed(batch).requires_grad_();
    objective.loss(network.logitsOf(embedded, pass), labels, {}).backward();
    const auto delta = network.network().encoder->perturb(embedded.grad(), pass, epsilon,
                                                          epsilonScaleOf(settings));
    const auto logits = network.logitsOf(embedded.detach() + delta, pass);
    add("adversarial", objective.loss(logits, labels, {}));
    const auto scores = toVector(objective.scores(logits));
    for (std::size_t i = 0; i < batch.indexes.size(); ++i)
      std::copy_n(&scores[i * attacked.classes], attacked.classes,
                  &attacked.network[sampled_[batch.indexes[i]] * attacked.classes]);
  }
  if (epsilon > 0 && !sampled_.empty()) {
    // An attacker would leave a wrong answer as it is.
    const auto before = answersTo(validation.scores, validation.scores).labels;
    const auto after = answersTo(attacked, validation.scores).labels;
    auto& right = validation.byRow["attacked_accuracy"];
    for (const auto row : sampled_)
      right.push_back(
          before[row] == data_.split.valid.labelsOf(row) && after[row] == before[row] ? 1 : 0);
    validation.values["attacked_accuracy"] =
        std::reduce(right.begin(), right.end()) / static_cast<double>(right.size());
  }
  objective.measure(network.network(), batches, validation.values);
}

}  // namespace attune
