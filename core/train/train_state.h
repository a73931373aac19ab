#pragma once

#include <cstdint>
#include <optional>

#include "core/store/events.h"
#include "core/train/epsilon.h"

namespace attune {

// Where a run stands, apart from its weights, and what follows from that.
struct TrainState {
  Settings settings;  // with the live changes so far
  std::int64_t stepsPerEpoch = 1;
  std::int64_t step = 0;
  std::int64_t bestStep = -1;  // none yet
  double bestScore = 0;
  double bestLoss = 0;
  std::int64_t lastChangeStep = 0;
  double ramp = rampEpochs(settings);  // a later change of `epochs` does not move it
  bool rampEnded = false;
  bool validationOwed = false;
  double trainSeconds = 0;

  // For a replay: where its source was stopped, and the last step at which that diverged.
  std::int64_t stopStep = -1;
  std::int64_t divergesUntil = -1;

  double epochAt(std::int64_t steps) const {
    return static_cast<double>(steps) / static_cast<double>(stepsPerEpoch);
  }
  double epoch() const { return epochAt(step); }
  std::int64_t bestEpoch() const;  // from 1; 0 before any validation

  void apply(const ChangeEvent& change);

  // For the next step: 0 while the perturbation is off, and rising during the ramp.
  double epsilon() const;
  bool isRamping() const;  // whether the weights have yet to train beyond the ramp

  // For the next step: the rates that the schedule moves.
  std::map<std::string, double> scheduledRates() const;

  bool endsEpoch() const { return step % stepsPerEpoch == 0; }
  std::int64_t validationsUpTo(std::int64_t steps) const;
  bool validatesNow() const { return validationsUpTo(step) != validationsUpTo(step - 1); }

  // Takes a validation of the current step, and says whether to keep its weights.
  bool improves(double score, double loss, std::size_t rows);

  std::optional<std::int64_t> lastStep() const;  // none with until_stopped
  bool isComplete() const;
};

}  // namespace attune
