#include "core/models/objective.h"

#include "core/data/examples.h"
#include "core/models/messages.h"
#include "core/nn/parameters.h"

namespace attune {
namespace {

constexpr int kIgnored = -100;  // LibTorch's own mark for a text without a label

Tensor labelCounts(const Examples& rows, std::int64_t classes) {
  const auto counts = rows.countLabels(classes);
  return at::tensor(std::vector<float>(counts.begin(), counts.end())).clamp_min(1);
}

// For each label, the texts that lack it over those that have it.
Tensor oddsAgainst(const Examples& rows, std::int64_t classes) {
  const auto counts = labelCounts(rows, classes);
  return (static_cast<double>(rows.size()) - counts).clamp_min(1) / counts;
}

}  // namespace

void Objective::describe(ModelInfo& info) const {
  info.settings.insert(info.settings.end(),
                       {"blend", "bigrams", "perturbation", "epsilon", "epsilon_on",
                        "epsilon_scale", "epsilon_ramp", "perturbation_steps", "attack_epsilon"});
  info.losses.insert(info.losses.begin(),
                     {{"clean", messages::cleanLoss, kClassifierRate},
                      {"adversarial", messages::adversarialLoss, kClassifierRate}});
}

Tensor Objective::labelsOf(const Examples& rows, std::span<const std::size_t> texts,
                           std::int64_t /*classes*/) const {
  auto result = at::empty({std::ssize(texts)}, at::kLong);
  std::ranges::transform(texts, result.data_ptr<std::int64_t>(), [&](auto text) {
    return text < rows.size() ? rows.labels[text] : kIgnored;
  });
  return result;
}

Tensor Objective::balancingWeights(const Examples& rows, std::int64_t classes) const {
  const auto counts = labelCounts(rows, classes);
  return counts.mean() / counts;
}

Tensor Objective::declarePrior(ParameterSet& /*parameters*/, const Examples* /*rows*/,
                               std::int64_t /*classes*/) const {
  return {};
}

Tensor Objective::scores(const Tensor& logits) const {
  return logits.log_softmax(1);
}

Tensor Objective::isRight(const Tensor& logits, const Tensor& labels) const {
  return logits.argmax(1) == labels;
}

Tensor Objective::logOddsAgainst(const Tensor& logits, const Tensor& marks) const {
  return logits.masked_fill(marks, -INFINITY).logsumexp(1) - (logits * marks).sum(1);
}

Tensor Objective::logOddsOf(const Tensor& logits, int label) const {
  const auto others = at::cat({logits.slice(1, 0, label), logits.slice(1, label + 1)}, 1);
  return logits.select(1, label) - others.logsumexp(1);
}

// Not LibTorch's weighted mean, which would undo the weights in a batch of mostly one class.
Tensor Objective::loss(const Tensor& logits, const Tensor& labels,
                       const Tensor& classWeights) const {
  return at::cross_entropy_loss(logits, labels, classWeights, at::Reduction::Sum) /
         (labels >= 0).sum();
}

Tensor Objective::divergence(const Tensor& held, const Tensor& logits) const {
  return (held.exp() * (held - scores(logits))).sum(1).mean();
}

std::pair<double, double> Objective::rank(const Values& values, const Settings& settings) const {
  return {values.at(settings.text("score")), values.at("clean")};
}

Tensor MultiLabelObjective::labelsOf(const Examples& rows, std::span<const std::size_t> texts,
                                     std::int64_t classes) const {
  auto result = at::zeros({std::ssize(texts), classes});
  for (auto* marks = result.data_ptr<float>(); const auto text : texts) {
    if (text >= rows.size()) std::fill_n(marks, classes, kIgnored);
    for (int label = 0; text < rows.size() && label < classes; ++label)
      marks[label] = holds(rows.sets[text], label) ? 1 : 0;
    marks += classes;
  }
  return result;
}

// Of the texts that have the label. In full, a label with one row would outweigh all the others.
Tensor MultiLabelObjective::balancingWeights(const Examples& rows, std::int64_t classes) const {
  constexpr double kHeaviest = 20;
  return oddsAgainst(rows, classes).clamp_max(kHeaviest);
}

// Most labels are absent from most texts. A network that had to learn this first would spend its
// first steps on pushing every logit down, and its states would become alike.
Tensor MultiLabelObjective::declarePrior(ParameterSet& parameters, const Examples* rows,
                                         std::int64_t classes) const {
  return parameters.declare("output.prior", {classes}, 0, "",
                            rows != nullptr ? -oddsAgainst(*rows, classes).log() : Tensor());
}

Tensor MultiLabelObjective::scores(const Tensor& logits) const {
  return logits;
}

Tensor MultiLabelObjective::isRight(const Tensor& logits, const Tensor& labels) const {
  return ((logits > 0).to(labels.scalar_type()) == labels).all(1);
}

Tensor MultiLabelObjective::logOddsAgainst(const Tensor& logits, const Tensor& marks) const {
  return at::where(marks, -logits, logits).logsumexp(1);
}

Tensor MultiLabelObjective::logOddsOf(const Tensor& logits, int label) const {
  return logits.select(1, label);
}

Tensor MultiLabelObjective::loss(const Tensor& logits, const Tensor& labels,
                                 const Tensor& classWeights) const {
  auto ofPresent = at::softplus(-logits);
  if (classWeights.defined()) ofPresent = ofPresent * classWeights;
  const auto terms = ofPresent * (labels == 1) + at::softplus(logits) * (labels == 0);
  return terms.sum() / (labels.select(1, 0) >= 0).sum();
}

Tensor MultiLabelObjective::divergence(const Tensor& held, const Tensor& logits) const {
  return (held.sigmoid() * (held - logits) - at::softplus(held) + at::softplus(logits))
      .sum(1)
      .mean();
}

const Objective& multiLabelObjective() {
  static const MultiLabelObjective objective;
  return objective;
}

const Objective& singleLabelObjective() {
  static const Objective objective;
  return objective;
}

}  // namespace attune
