#pragma once

#include "core/nn/torch.h"
#include "core/train/train_state.h"

namespace attune {

struct Checkpoint {
  TrainState state;
  std::uint64_t logLength = 0;
  NamedTensors learner;  // as Learner::state
  NamedTensors
      best;  // as Learner::averagedWeights; not stored while they are the first or the present ones
};

// Frozen word vectors are left out: they are read again from their file.
void writeCheckpoint(const std::filesystem::path& file, const Checkpoint& checkpoint);

// `target` comes from a new Learner of the same run. Its state is overwritten in place, and the
// rest replaced. Throws InputError when the file does not fit it.
void readCheckpoint(const std::filesystem::path& file, Checkpoint& target);

}  // namespace attune
