#pragma once

#include "core/run/run.h"
#include "core/store/run_record.h"
#include "core/train/training_data.h"

namespace attune {

struct RunInput {
  RunRecord record;
  TrainingData data;
};

// Reads and checks all that a request names. For any but a new run, that is what the earlier run
// read.
RunInput readRunInput(const RunRequest& request, const RunObserver& observer,
                      const std::stop_token& stop);

}  // namespace attune
