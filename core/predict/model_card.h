#pragma once

#include "core/predict/metrics.h"

namespace attune {

// What a saved model says of itself.
struct ModelCard {
  std::string data;  // the name of its first training file, never a whole path
  std::string date;  // 2025-03-09
  std::int64_t trainRows = 0;

  // On the test rows or, without any, on the validation rows. Macro-F1 for several labels.
  bool tested = false;
  std::int64_t scoredRows = 0;
  Measure measure = Measure::Accuracy;
  double score = 0;
  Interval interval;
  bool decidesOtherwise = false;  // its thresholds or its words were changed after that score

  std::optional<double> probeScore;  // of a blend's probe alone, on the same rows

  void setScore(const Metrics& metrics, bool onTestRows);
  std::vector<Message> inWords() const;
};

}  // namespace attune
