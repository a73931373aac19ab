#pragma once

#include "core/models/network.h"
#include "core/nn/embedding.h"

namespace attune {

// The automatic balance, at one step. Each rate is moved until its sub-model's weights change by a
// set share of their size in a step. Adam and RMSProp divide the gradient by its usual size, so
// that share says how steadily the gradient points one way.
class Balance {
 public:
  static bool actsAt(std::int64_t stepsDone, const Settings& settings);

  // Before the weights move. `tokens` are those of the step's batch, and `embedding` may be null.
  Balance(const ParameterSet& parameters, const Embedding* embedding,
          std::span<const TokenRows> tokens, bool wordsArePretrained);

  // After they have: new values for λ and the rates, by their keys.
  std::map<std::string, double> choose(std::int64_t stepsDone, const Settings& settings,
                                       const ContextAdvice& advice) const;

 private:
  NamedTensors weightsNow() const;  // flat, by their rate's key

  const ParameterSet& parameters_;
  Tensor words_;  // undefined without an embedding
  Tensor rows_;   // of the batch's words
  double wordShare_;
  NamedTensors before_;
};

}  // namespace attune
