#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/io/progress.h"
#include "core/models/registry.h"
#include "core/text/vocabulary.h"

namespace attune {

ModelEntry linearEntry();

// One-against-rest SVMs over the 1-2-grams of the uncut text.
struct LinearModel {
  enum class Variant {
    TfIdf,       // sublinear TF-IDF, of unit length
    NaiveBayes,  // NBSVM: presence times the class's log-count ratio, folded into the weights
    Both,        // a weighted mean of the two
  };

  Variant variant = Variant::TfIdf;
  bool pieces = false;              // whether it also reads pieces of words: see countGrams
  std::vector<std::int64_t> grams;  // [F]: 64-bit hashes, sorted
  std::vector<float> rarity;        // [F], but empty for NBSVM
  std::vector<float> weights;       // [F, S]. S is the number of classes, but 1 for two classes
  std::vector<float> presence;      // [F, S] for Both, else empty: the NBSVM's part
  std::vector<float> biases;        // [S]

  // A margin for each class.
  std::vector<float> scores(std::span<const std::string> tokens) const;
};

std::string_view nameOf(LinearModel::Variant variant);

struct LinearProblem {
  const Corpus& corpus;
  std::span<const int> labels;
  std::size_t classes = 0;
  bool balanced = false;  // whether every class weighs the same
  int threads = 1;
  bool pieces = false;
};

// A TF-IDF model and an NBSVM, in that order. The result does not depend on the number of threads.
std::vector<LinearModel> fitLinearModels(const LinearProblem& problem,
                                         const Progress& progress = {});

// Of two models that were fitted together.
LinearModel mix(LinearModel tfIdf, LinearModel bayes, float bayesShare);

}  // namespace attune
