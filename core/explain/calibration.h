#pragma once

#include <optional>
#include <vector>

#include "core/explain/inspection.h"
#include "core/predict/review_policy.h"

namespace attune {

struct ReliabilityBin {
  double low = 0;  // of confidence
  double high = 0;
  std::size_t rows = 0;
  double confidence = 0;  // the mean of its rows
  double accuracy = 0;
};

struct Reliability {
  std::vector<ReliabilityBin> bins;  // ten of equal width; those without rows are left out
  double ece = 0;                    // the mean gap between confidence and accuracy, over rows
};

struct AnsweredRows {
  std::size_t rows = 0;  // that are answered
  double answered = 0;   // as a share
  double accuracy = 0;   // of those
};

// The model answers only when its confidence is at least `threshold`. A threshold looks best on the
// rows that it is picked on, so half of the rows serve to choose one, and the other half judge it.
struct CoveragePoint {
  double threshold = 0;
  AnsweredRows choosing;
  AnsweredRows judged;
};

struct Calibration {
  // What the model file holds: each part's scores are divided by its temperature, then added. They
  // were fitted on the validation rows. Each is empty when the model has no such part.
  std::optional<double> networkTemperature;
  std::optional<double> linearTemperature;

  Reliability fitted;  // as the model answers
  Reliability raw;     // with no temperature: the network alone, or else the linear margins
  std::vector<CoveragePoint> coverage;  // at most 200, by rising share; the last answers all
};

// For fitReviewPolicy. "None of these" always needs review, so it counts as not sure at all.
std::vector<GradedAnswer> gradeRows(const Inspection& inspection);

Calibration measureCalibration(const Inspection& inspection, const Progress& progress = {});

}  // namespace attune
