#pragma once

#include "core/label/suggestions.h"

// What the checks say of the rows that no person has labelled.
namespace attune {

// With its 95% interval.
struct ShareEstimate {
  double value = 0;
  double low = 0;
  double high = 1;
};

// How many rows each of some texts has among those in question.
using TextCounts = std::vector<std::pair<std::size_t, std::size_t>>;

class Estimates {
 public:
  // Both must outlive this.
  Estimates(const Labelling& labelling, const Suggestions& suggestions);

  std::size_t labelledRows() const;
  std::size_t checks() const;  // all that were answered
  std::span<const std::size_t> sample() const {
    return sample_;
  }  // those that the estimates rest on

  // Of the suggestions, on the rows without a label. Empty without enough checks.
  std::optional<ShareEstimate> accuracy() const;
  Message accuracyInWords() const;

  // For each class: people's labels, and the model's answers corrected by its errors on the checks.
  std::vector<ShareEstimate> shares(const TextCounts& among) const;
  std::vector<ShareEstimate> shares() const;  // among all rows

 private:
  struct Residuals;
  Residuals residualsOn(const TextCounts& checks) const;
  LabelSet answerTo(std::size_t text) const;

  const Labelling& labelling_;
  const Suggestions& suggestions_;
  std::vector<std::size_t> sample_;
  double trust_ = 0;  // λ: how much of the model's answer is worth keeping
};

struct LearningCurve {
  std::vector<std::pair<std::size_t, ShareEstimate>> points;  // the accuracy from so many labels
  std::optional<bool> stillHelps;

  Message inWords() const;
};

// Fits the model again on the earlier labels, and judges each on all of today's checks.
LearningCurve measureLearning(const Labelling& labelling, const TextFeatures& features,
                              const Progress& progress = {});

}  // namespace attune
