#pragma once

#include "core/predict/fixed_network.h"
#include "core/train/training_data.h"

namespace attune {

struct Validation {
  PartScores scores;
  Metrics metrics;
  std::map<std::string, double> values;  // as in ValidationEvent
  // Each row's contribution to the run's score and to "attacked_accuracy", by those keys.
  std::map<std::string, std::vector<double>> byRow;
};

// Measures a network on the validation rows, as a saved model would compute.
class Validator {
 public:
  explicit Validator(const TrainingData& data);

  Validation classify(const FixedNetwork& network, const Progress& progress) const;

  // Adds the other loss terms. They cost several passes, so they use a fixed sample of the rows.
  // With an `epsilon` above 0, the sample is attacked with the adversarial perturbation.
  void addSampledTerms(const FixedNetwork& network, const Settings& settings, double epsilon,
                       const Progress& progress, Validation& validation) const;

 private:
  // With several labels, the thresholds are fitted to the clean scores.
  Answers answersTo(const PartScores& scores, const PartScores& clean) const;

  const TrainingData& data_;
  std::vector<std::size_t> sampled_;  // among the validation rows
  std::vector<EncodedText> sample_;
  Examples sampleRows_;
};

}  // namespace attune
