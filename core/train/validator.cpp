#include "core/train/validator.h"

#include "core/nn/compute.h"
#include "core/predict/blend.h"
#include "core/train/learner.h"

namespace attune {

Validator::Validator(const TrainingData& data) : data_(data) {
  constexpr std::size_t kSampleRows = 256;
  const auto& valid = data.split.valid;
  const auto stride = (valid.size() + kSampleRows - 1) / kSampleRows;
  for (std::size_t row = 0; row < valid.size(); ++row) {
    if (row % stride != 0 || std::cmp_greater_equal(valid.labels[row], data.split.trainedClasses)) {
      continue;
    }
    sample_.push_back(data.valid[row]);
    sampleLabels_.push_back(valid.labels[row]);
  }
  modelEntry(data.settings).target->checkValidation(sample_);
}

Validation Validator::classify(const FixedNetwork& network, const Progress& progress) const {
  const ComputeScope exact(ComputeScope::threads(), Precision::Fp32);
  const auto& split = data_.split;
  Validation result{network.score(data_.valid, progress)};
  const auto probabilities = Blend().probabilities({split.trainedClasses, result.logProbabilities});
  result.metrics = computeMetrics(probabilities, split.valid.labels, split.classes);
  result.values = {{"accuracy", result.metrics.accuracy},
                   {"macro_f1", result.metrics.macroF1},
                   {"clean", result.metrics.loss}};
  return result;
}

void Validator::addSampledTerms(const FixedNetwork& network, const Settings& settings,
                                double epsilon, const Progress& progress,
                                Validation& validation) const {
  constexpr std::size_t kTokensAtOnce = 2048;
  const ComputeScope exact(ComputeScope::threads(), Precision::Fp32);
  const auto& target = network.network().target;
  std::vector<Batch> batches;
  for (auto& group : groupByLength(sample_, kTokensAtOnce)) {
    progress.throwIfCancelled();
    const double share = static_cast<double>(group.size()) / static_cast<double>(sample_.size());
    const auto add = [&](const std::string& key, const Tensor& mean) {
      validation.values[key] += share * mean.item<double>();
    };
    const auto& batch =
        batches.emplace_back(Batch::of(sample_, std::move(group), network.device()));
    const auto labels = labelsOf(batch, sampleLabels_, network.device());
    const auto pass = network.passOf(batch);
    for (const auto& term : network.network().head->contextLosses(
             {batch, labels, pass.context, {}, settings, Random(0)})) {
      if (!term.key.empty()) add(term.key, term.value);
    }
    if (epsilon == 0) continue;
    const auto embedded = network.embed(batch).requires_grad_();
    target.loss(network.network().forward(embedded, pass).logits, labels, {}).backward();
    const auto delta =
        perturbation(embedded.grad(), batch.packing, epsilon, epsilonScaleOf(settings));
    const auto logits = network.network().forward(embedded.detach() + delta, pass).logits;
    add("adversarial", target.loss(logits, labels, {}));
    add("attacked_accuracy", target.isRight(logits, labels).to(at::kFloat).mean());
  }
  target.measure(network.network(), batches, validation.values);
}

}  // namespace attune
