#pragma once

#include "core/label/checks.h"
#include "core/label/suggestions.h"

// What the checks say of the rows that no person has labelled.
namespace attune {

// With its 95% interval.
struct IntervalEstimate {
  double value = 0;
  double low = 0;
  double high = 1;
};

// No figure is given while more than this share of its rows have fewer checks to speak for them.
inline constexpr double kMostUnchecked = 0.1;
inline constexpr std::size_t kFewestChecks = 5;

class Estimates {
 public:
  // Both must outlive this.
  Estimates(const Labelling& labelling, const Suggestions& suggestions);

  std::span<const std::size_t> sample() const { return checks_; }  // the texts that they rest on

  // Of the suggestions, on the rows without an answer. One that a person is unsure of is not right.
  std::optional<IntervalEstimate> accuracy() const;
  Message accuracyInWords() const;

 private:
  struct Stratum;
  std::vector<Stratum> strata() const;

  const Labelling& labelling_;
  const Suggestions& suggestions_;
  CheckSample sample_;
  std::vector<std::size_t> checks_;
};

struct LearningCurve {
  std::vector<std::pair<std::size_t, IntervalEstimate>> points;  // the accuracy from so many labels
  std::optional<bool> stillHelps;
  bool pastLimit = false;  // there are more labels than the suggestions learn from

  Message inWords() const;
};

// Fits the model again on the earlier labels, and judges each on all of today's checks.
LearningCurve measureLearning(const Labelling& labelling, const TextFeatures& features,
                              const Progress& progress = {});

}  // namespace attune
