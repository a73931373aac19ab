#pragma once

#include "core/train/baseline.h"

namespace attune {

// A model made of a run's parts, with its blend fitted on the validation rows.
struct Assembly {
  TrainedModel model;
  Metrics valid;  // cross-fitted
};

// Without its network, and blending by a plain average.
TrainedModel unfittedModel(const TrainingData& data, const Baseline& baseline);

// `network` is null for the linear model, and `validScores` then has no values.
Assembly assemble(const TrainingData& data, const Baseline& baseline,
                  std::shared_ptr<const FixedNetwork> network, PartScores validScores);

Score scoreOf(const Metrics& metrics);

// Scores the test rows, with the model, its network alone and the baseline, and adds all scores to
// the result's summary. Returns the result's model, whose card has the test score.
std::shared_ptr<const TrainedModel> scoreRun(const TrainingData& data, const Baseline& baseline,
                                             const Assembly& assembly, const Progress& progress,
                                             RunResult& result);

}  // namespace attune
