#pragma once

#include "core/label/features.h"
#include "core/label/labelling.h"
#include "core/predict/blend.h"

namespace attune {

// What a quick model, fitted on the labels so far, says of every text. Of a text that it was fitted
// on, it says what it would without that text.
struct Suggestions {
  std::size_t classes = 0;
  Target target;
  std::vector<float> probabilities;  // [texts, classes]; empty until names or labels tell two apart
  Blend blend;

  bool ready() const { return !probabilities.empty(); }
  std::span<const float> of(std::size_t text) const {
    return std::span(probabilities).subspan(text * classes, classes);
  }
  LabelSet answerTo(std::size_t text) const { return target.decide(of(text), blend.thresholds); }
  double marginOf(std::size_t text) const;  // how far it is from another answer, from 0 to 1
};

inline constexpr std::size_t kMostTeachingTexts = 20'000;  // that suggestions learn from

// The labelled texts other than checks: those of files and bulk labelling in a random order, and
// then the others as they were given.
std::vector<std::size_t> teachingTexts(const Labelling& labelling);

// The classes' names, refined by kernel ridge regression on the features of some of those texts.
Suggestions suggestFrom(std::span<const std::size_t> teaching, const Labelling& labelling,
                        const TextFeatures& features);

inline Suggestions suggest(const Labelling& labelling, const TextFeatures& features) {
  return suggestFrom(teachingTexts(labelling), labelling, features);
}

}  // namespace attune
