#pragma once

#include <span>

#include "core/data/label_set.h"

namespace attune {

// As flags and files name the two targets.
inline constexpr const char* kSingle = "single";
inline constexpr const char* kMultiple = "multiple";

// What is predicted: exactly one class for each text, or any number of labels. All that follows
// from that for a text's probabilities and its answer is decided here.
class Target {
 public:
  Target() = default;  // one class for each text
  explicit Target(bool multiLabel) : multiLabel_(multiLabel) {}
  bool operator==(const Target&) const = default;

  bool isMultiLabel() const { return multiLabel_; }
  const char* name() const { return multiLabel_ ? kMultiple : kSingle; }
  const char* usualMeasure() const { return multiLabel_ ? "macro_f1" : "accuracy"; }

  // How many scores a linear model fits. Two classes that exclude each other need only one.
  std::size_t scoresFor(std::size_t classes) const {
    return classes == 2 && !multiLabel_ ? 1 : classes;
  }

  // Turns one text's logits into probabilities: a softmax, or a sigmoid of each.
  void link(std::span<float> logits) const;

  // The least probability at which a label is given. `thresholds` has one for each, or none.
  double thresholdOf(int label, std::span<const double> thresholds) const;
  LabelSet decide(std::span<const float> probabilities,
                  std::span<const double> thresholds = {}) const;

  // That all of the answer is right. For "none of these", it is the likeliest class's probability.
  float confidence(std::span<const float> probabilities, const LabelSet& given) const;

  // A decision that is right with less than this probability needs review. Of several labels any
  // one marks its row, so the bar is lower there.
  double usualReviewBelow() const { return multiLabel_ ? 0.6 : 0.7; }
  LabelSet doubtfulLabels(std::span<const float> probabilities, const LabelSet& given,
                          double least) const;

  // Over the classes that the probabilities cover.
  double crossEntropy(std::span<const float> probabilities, const LabelSet& truth) const;

  // Numbers for answers, in which a single class keeps its own.
  LabelSetNumbers numbering(std::size_t classes) const;

 private:
  bool multiLabel_ = false;
};

}  // namespace attune
