#pragma once

#include "core/train/learner.h"
#include "core/train/train_state.h"

namespace attune {

// One line of training: a run's own, or its control's, which goes on without a live change.
struct Branch {
  // `data` must outlive this.
  Branch(const TrainingData& data, at::Device device);

  // Makes this new branch stand where the other does. They then meet the same batches and noise.
  void copy(const Branch& other);

  // After a step whose loss is not finite, it goes back to its best weights.
  StepOutcome takeStep();

  std::unique_ptr<Learner> learner;
  TrainState state;
  NamedTensors bestWeights;
};

}  // namespace attune
