#pragma once

#include "core/predict/metrics.h"
#include "core/predict/trained_model.h"
#include "core/train/run_probe.h"
#include "core/train/training_data.h"

namespace attune {

struct FittedLinear {
  std::shared_ptr<const LinearModel> model;
  std::optional<Decision> decision;  // where one class dominates
  std::vector<float> validMargins;   // [validation rows, classes]
  std::vector<float> validKnown;     // [validation rows]: as PartScores::known
  Blend alone;                       // of the model by itself
  std::vector<float> leftOut;        // [training rows, classes]: margins out of fold, for an anchor
};

struct Baseline {
  FittedLinear reference;  // the TF-IDF model or the NBSVM, whichever validates better
  FittedLinear saved;      // the linear part of the run's model; no model for a network alone
  BaselineEvent event;
  double seconds = 0;  // that the fitting took
  std::optional<RunProbe> probe;
};

Baseline fitBaseline(const TrainingData& data, const Progress& progress);

// linear.safetensors, which spares a resume the fitting. Reading throws InputError.
void writeBaseline(const std::filesystem::path& file, const Baseline& baseline);
Baseline readBaseline(const std::filesystem::path& file, const TrainingData& data,
                      const Progress& progress);

}  // namespace attune
