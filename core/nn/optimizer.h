#pragma once

#include "core/nn/kernels.h"
#include "core/nn/parameters.h"
#include "core/settings/settings.h"

namespace attune {

struct OptimizerOptions {
  enum class Kind { Adam, RmsProp };
  Kind kind = Kind::Adam;
  double clipNorm = 0;  // 0: no clipping
  double averageDecay = 0;
};

OptimizerOptions optimizerOptionsOf(const Settings& settings);

// The rate of that key, after its decay.
double rateAt(std::int64_t stepsDone, const Settings& settings, std::string_view key);

// The coefficients of a sub-model's update number `count`, from 1.
kernels::Update updateFor(const OptimizerOptions& options, double rate, std::int64_t count,
                          bool withMomentum);

// Moves one sub-model's weights, and keeps their running average.
class Optimizer {
 public:
  Optimizer(std::string rateKey, const ParameterSet& parameters, const OptimizerOptions& options);

  const std::string& rateKey() const { return rateKey_; }

  // Not finite when any gradient is not.
  double gradientNorm() const;

  // Uses up the gradients. A rate of 0 leaves the weights and the moments as they are.
  void step(double rate, double gradientNorm);
  void dropGradients();

  // Starts again from these weights, with no memory of earlier steps.
  void restart(const NamedTensors& weights);

  // Both add live tensors, not copies.
  void collectAverages(NamedTensors& tensors) const;
  void collectState(NamedTensors& tensors) const;

 private:
  struct Slot {
    std::string name;
    Tensor weight;
    Tensor mean;
    Tensor square;
    Tensor average;  // the weight itself, where nothing is averaged
  };

  std::string rateKey_;
  OptimizerOptions options_;
  std::vector<Slot> slots_;
  Tensor count_ = at::zeros({1}, at::kLong);
};

// An Optimizer for each sub-model of the parameters.
class OptimizerSet {
 public:
  OptimizerSet(const ParameterSet& parameters, const Settings& settings);

  // Moves the weights by the settings' rates, and uses up the gradients. If a sub-model's gradient
  // is not finite, no weight moves, and the result is the key of its rate.
  std::optional<std::string> step(std::int64_t stepsDone, const Settings& settings);
  void dropGradients();

  // These three cover the parameters that no optimizer moves too.
  void restart(const NamedTensors& weights);
  NamedTensors averages() const;  // both give live tensors, not copies
  NamedTensors state() const;

 private:
  const ParameterSet& parameters_;
  std::vector<Optimizer> optimizers_;
};

}  // namespace attune
