#include "core/models/target.h"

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

void Target::describe(ModelInfo& info) const {
  info.settings.insert(info.settings.end(),
                       {"blend", "bigrams", "perturbation", "epsilon", "epsilon_on",
                        "epsilon_scale", "epsilon_ramp", "attack_epsilon"});
  info.losses.insert(info.losses.begin(),
                     {{"clean", messages::cleanLoss, kClassifierRate},
                      {"adversarial", messages::adversarialLoss, kClassifierRate}});
}

Tensor Target::labelsOf(const Examples& rows, std::span<const std::size_t> texts,
                        std::int64_t /*classes*/) const {
  auto result = at::empty({std::ssize(texts)}, at::kLong);
  std::ranges::transform(texts, result.data_ptr<std::int64_t>(), [&](auto text) {
    return text < rows.size() ? rows.labels[text] : kIgnored;
  });
  return result;
}

Tensor Target::balancingWeights(const Examples& rows, std::int64_t classes) const {
  const auto counts = labelCounts(rows, classes);
  return counts.mean() / counts;
}

Tensor Target::declarePrior(ParameterSet& /*parameters*/, const Examples* /*rows*/,
                            std::int64_t /*classes*/) const {
  return {};
}

Tensor Target::scores(const Tensor& logits) const {
  return logits.log_softmax(1);
}

Tensor Target::isRight(const Tensor& logits, const Tensor& labels) const {
  return logits.argmax(1) == labels;
}

// Not LibTorch's weighted mean, which would undo the weights in a batch of mostly one class.
Tensor Target::loss(const Tensor& logits, const Tensor& labels, const Tensor& classWeights) const {
  return at::cross_entropy_loss(logits, labels, classWeights, at::Reduction::Sum) /
         (labels >= 0).sum();
}

Tensor Target::divergence(const Tensor& held, const Tensor& logits) const {
  return (held.exp() * (held - scores(logits))).sum(1).mean();
}

std::pair<double, double> Target::rank(const Values& values, const Settings& settings) const {
  return {values.at(settings.text("score")), values.at("clean")};
}

Tensor SeveralLabelsTarget::labelsOf(const Examples& rows, std::span<const std::size_t> texts,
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
Tensor SeveralLabelsTarget::balancingWeights(const Examples& rows, std::int64_t classes) const {
  constexpr double kHeaviest = 20;
  return oddsAgainst(rows, classes).clamp_max(kHeaviest);
}

// Most labels are absent from most texts. A network that had to learn this first would spend its
// first steps on pushing every logit down, and its states would become alike.
Tensor SeveralLabelsTarget::declarePrior(ParameterSet& parameters, const Examples* rows,
                                         std::int64_t classes) const {
  return parameters.declare("output.prior", {classes}, 0, "",
                            rows != nullptr ? -oddsAgainst(*rows, classes).log() : Tensor());
}

Tensor SeveralLabelsTarget::scores(const Tensor& logits) const {
  return logits;
}

Tensor SeveralLabelsTarget::isRight(const Tensor& logits, const Tensor& labels) const {
  return ((logits > 0).to(labels.scalar_type()) == labels).all(1);
}

Tensor SeveralLabelsTarget::loss(const Tensor& logits, const Tensor& labels,
                                 const Tensor& classWeights) const {
  auto ofPresent = at::softplus(-logits);
  if (classWeights.defined()) ofPresent = ofPresent * classWeights;
  const auto terms = ofPresent * (labels == 1) + at::softplus(logits) * (labels == 0);
  return terms.sum() / (labels.select(1, 0) >= 0).sum();
}

Tensor SeveralLabelsTarget::divergence(const Tensor& held, const Tensor& logits) const {
  return (held.sigmoid() * (held - logits) - at::softplus(held) + at::softplus(logits))
      .sum(1)
      .mean();
}

const Target& severalLabelsTarget() {
  static const SeveralLabelsTarget target;
  return target;
}

const Target& singleLabelTarget() {
  static const Target target;
  return target;
}

}  // namespace attune
