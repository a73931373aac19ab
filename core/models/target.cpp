#include "core/models/target.h"

#include "core/models/messages.h"
#include "core/nn/parameters.h"

namespace attune {

void Target::describe(ModelInfo& info) const {
  info.settings.insert(info.settings.end(),
                       {"blend", "bigrams", "perturbation", "epsilon", "epsilon_on",
                        "epsilon_scale", "epsilon_ramp", "attack_epsilon"});
  info.losses.insert(info.losses.begin(),
                     {{"clean", messages::cleanLoss, kClassifierRate},
                      {"adversarial", messages::adversarialLoss, kClassifierRate}});
}

Tensor Target::logProbabilities(const Tensor& logits) const {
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

Tensor Target::divergence(const Tensor& logP, const Tensor& logits) const {
  return (logP.exp() * (logP - logProbabilities(logits))).sum(1).mean();
}

std::pair<double, double> Target::rank(const Values& values, const Settings& settings) const {
  return {values.at(settings.text("score")), values.at("clean")};
}

const Target& singleLabelTarget() {
  static const Target target;
  return target;
}

}  // namespace attune
