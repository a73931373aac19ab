#include "core/data/target.h"

#include <cmath>
#include <utility>

namespace attune {
namespace {

int likeliestOf(std::span<const float> probabilities) {
  return static_cast<int>(std::ranges::max_element(probabilities) - probabilities.begin());
}

// That a label is rightly given, or rightly left out.
float chanceOfAgreeing(std::span<const float> probabilities, const LabelSet& labels, int label) {
  return holds(labels, label) ? probabilities[label] : 1 - probabilities[label];
}

}  // namespace

void Target::link(std::span<float> logits) const {
  if (multiLabel_) {
    for (float& value : logits) value = 1 / (1 + std::exp(-value));
    return;
  }
  const float largest = std::ranges::max(logits);
  float sum = 0;
  for (float& value : logits) sum += value = std::exp(value - largest);
  for (float& value : logits) value /= sum;
}

double Target::thresholdOf(int label, std::span<const double> thresholds) const {
  return !thresholds.empty() ? thresholds[label] : multiLabel_ ? 0.5 : 0;
}

LabelSet Target::decide(std::span<const float> probabilities,
                        std::span<const double> thresholds) const {
  LabelSet given;
  for (int label = 0, likeliest = likeliestOf(probabilities); label < std::ssize(probabilities);
       ++label) {
    const bool passes = !(probabilities[label] < thresholdOf(label, thresholds));
    if (passes && (multiLabel_ || label == likeliest)) given.push_back(label);
  }
  return given;
}

float Target::confidence(std::span<const float> probabilities, const LabelSet& given) const {
  if (!multiLabel_) return probabilities[likeliestOf(probabilities)];
  float product = 1;
  for (int label = 0; label < std::ssize(probabilities); ++label)
    product *= chanceOfAgreeing(probabilities, given, label);
  return product;
}

LabelSet Target::doubtfulLabels(std::span<const float> probabilities, const LabelSet& given,
                                double least) const {
  if (!multiLabel_)
    return confidence(probabilities, given) >= least ? LabelSet()
                                                     : LabelSet{likeliestOf(probabilities)};
  LabelSet doubtful;
  for (int label = 0; label < std::ssize(probabilities); ++label) {
    if (!(chanceOfAgreeing(probabilities, given, label) >= least)) doubtful.push_back(label);
  }
  return doubtful;
}

double Target::crossEntropy(std::span<const float> probabilities, const LabelSet& truth) const {
  const auto surprise = [&](float probability) {
    return std::abs(std::log(std::max(probability, multiLabel_ ? 1e-7F : 1e-30F)));
  };
  if (!multiLabel_)
    return surprise(truth[0] < std::ssize(probabilities) ? probabilities[truth[0]] : 0);
  double sum = 0;
  for (int label = 0; label < std::ssize(probabilities); ++label)
    sum += surprise(chanceOfAgreeing(probabilities, truth, label));
  return sum;
}

LabelSetNumbers Target::numbering(std::size_t classes) const {
  LabelSetNumbers numberOf;
  for (int label = 0; !multiLabel_ && std::cmp_less(label, classes); ++label) numberOf({label});
  return numberOf;
}

}  // namespace attune
