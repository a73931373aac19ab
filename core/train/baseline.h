#pragma once

#include "core/predict/trained_model.h"
#include "core/train/training_data.h"

namespace attune {

struct FittedLinear {
  std::shared_ptr<const LinearModel> model;
  std::vector<float> validMargins;  // [validation rows, classes]
  double scale = 1;                 // as TrainedModel::linearScale
};

struct Baseline {
  FittedLinear reference;  // the TF-IDF model or the NBSVM, whichever validates better
  FittedLinear saved;      // the linear part of the run's model; empty for a network alone
  BaselineEvent event;
  double seconds = 0;  // that the fitting took
};

Baseline fitBaseline(const TrainingData& data, const Progress& progress);

// The accuracy or the macro-F1, as the setting `score` asks.
double chosenScore(const Metrics& metrics, const Settings& settings);

// The validation rows, weighed as the settings ask.
BlendProblem blendProblem(const PartScores& validScores, const TrainingData& data);

}  // namespace attune
