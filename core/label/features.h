#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/io/progress.h"
#include "core/label/mean_states.h"
#include "core/models/svm.h"
#include "core/text/vocabulary.h"

namespace attune {

// What suggestions, groups and similarity are computed from. Share it as a pointer to const.
struct TextFeatures {
  Tokenizer tokenizer{TokenizerOptions()};
  Corpus words;
  bool chinese = false;
  std::shared_ptr<const MeanStates> encoder;  // or null

  SparseRows grams;               // tokens and their pairs, where two texts or more have them
  std::vector<float> gramValues;  // TF-IDF, of unit length for each text

  // [texts, width], of unit length: an encoder's mean states, or else the grams' principal axes.
  std::size_t width = 0;
  std::vector<float> vectors;
  std::vector<float> scales;            // [width]: by which the mean states were standardised
  std::vector<float> covarianceFactor;  // [width, width]: see text_vectors.h

  std::size_t size() const { return words.size(); }

  // grams · weights, for [gram width, columns] weights: [texts, columns].
  std::vector<float> timesGrams(std::span<const float> weights, std::size_t columns) const;
  // The transpose, from a row of `weights` for each of `texts`: [gram width, columns].
  std::vector<float> sumOverTexts(std::span<const std::size_t> texts,
                                  std::span<const float> weights, std::size_t columns) const;
};

// `encoder` may be empty. Its vectors go into the cache of states, so only the first call is slow.
TextFeatures computeFeatures(std::span<const std::string> texts, const std::string& encoder,
                             const Progress& progress = {});

}  // namespace attune
