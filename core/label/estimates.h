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

struct ClassShares {
  std::vector<IntervalEstimate> ofClass;
  IntervalEstimate unsure;  // of the rows that a person is unsure of, or would be, and of ties
};

// Each is empty when too many of the rows in question have no checks to speak for them.
class Estimates {
 public:
  // Both must outlive this.
  Estimates(const Labelling& labelling, const Suggestions& suggestions);

  std::span<const std::size_t> sample() const { return checks_; }  // the texts that they rest on

  // Of the suggestions, on the rows without an answer. One that a person is unsure of is not right.
  std::optional<IntervalEstimate> accuracy() const;
  Message accuracyInWords() const;

  // People's labels, and the model's answers corrected by its errors on the checks.
  std::optional<ClassShares> shares(std::span<const std::size_t> rows) const;
  std::optional<ClassShares> shares() const { return shares(allRows_); }

 private:
  struct Stratum;
  std::vector<Stratum> strataOf(std::span<const std::size_t> rows) const;
  LabelSet answerTo(std::size_t text) const;
  LabelSet orUnsure(const std::optional<LabelSet>& labels) const;

  const Labelling& labelling_;
  const Suggestions& suggestions_;
  CheckSample sample_;
  std::vector<std::size_t> checks_;
  std::vector<std::size_t> allRows_;
  double trust_ = 0;  // λ: how much of the model's answer is worth keeping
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
