#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/explain/inspection.h"

namespace attune {

// The attack is training's: one step along the gradient on the embedded tokens. So it reaches only
// the network. The linear part of a blend reads the clean text, which flatters the blend: compare
// models by their networks. The functions throw InputError for a model without one.

struct AttackOptions {
  std::vector<double> epsilons{0, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75, 1, 1.5, 2, 3};
  bool perToken = true;       // as epsilon_scale=token, whatever the model was trained with
  std::size_t sample = 1000;  // rows, drawn at random: the same for every model on one source
  std::uint64_t seed = 1;
};

// An accuracy for each ε.
struct AttackedAccuracy {
  std::vector<double> adversarial;
  std::vector<double> random;  // noise of the same size
};

struct Robustness {
  std::size_t texts = 0;
  std::vector<double> epsilons;
  AttackedAccuracy network;
  std::optional<AttackedAccuracy> blend;  // empty when the network is the whole model
};

// For several models, call it on inspections of one source with the same options.
Robustness measureRobustness(const Inspection& inspection, const AttackOptions& options = {},
                             const Progress& progress = {});

// An attack on the network's own answer to one text.
struct SentenceAttack {
  static constexpr double kLargestEpsilon = 32;

  std::vector<std::string> tokens;  // those that were read
  std::vector<float> shares;        // of the perturbation's squared norm, for each; they sum to 1
  LabelSet from;                    // the network's answer
  std::optional<double> epsilon;    // the least that changes it, within 1%; empty when none does
  LabelSet to;                      // what it changes to
  std::optional<double> blendEpsilon;  // the least that changes a blend's answer

  // The network's probability of one class as ε grows to twice the flip, for a chart.
  int charted = 0;
  std::vector<double> epsilons;
  std::vector<double> probabilities;
};

// `tokens` are the model's; `perToken` is as in AttackOptions.
SentenceAttack attackSentence(const Predictor& model, const TokenizedText& tokens,
                              bool perToken = true, const Progress& progress = {});

}  // namespace attune
