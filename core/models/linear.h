#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/data/label_set.h"
#include "core/io/progress.h"
#include "core/io/safetensors.h"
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
  bool charNgrams = false;          // whether it also reads character n-grams: see countGrams
  std::vector<std::int64_t> grams;  // [F]: 64-bit hashes, sorted
  std::vector<float> idf;           // [F], but empty for NBSVM
  std::vector<float> biases;        // [S], where S is as Target::scoresFor gives it
  std::vector<float> weights;       // [F, S]
  std::vector<float> presence;      // like `weights` for Both, else empty: the NBSVM's part

  // With many grams and classes, each class keeps only its largest weights. A gram's then lie from
  // starts[gram] to starts[gram + 1], and `svms` names the SVM of each. Otherwise both are empty.
  std::vector<std::int32_t> starts;
  std::vector<std::int32_t> svms;
  std::int64_t buckets = 0;  // of rare words: see common_grams.h

  // A margin for each class. `knownShare` gets the share of the text's different grams that it
  // knows.
  std::vector<float> scores(std::span<const std::string> tokens, float* knownShare = nullptr) const;
  // The margins for the text without each of these tokens in turn. It counts the text's grams once.
  std::vector<float> scoresWithout(std::span<const std::string> tokens,
                                   std::span<const std::size_t> positions) const;
};

std::string_view nameOf(LinearModel::Variant variant);

struct LinearProblem {
  const Corpus& corpus;
  std::span<const int> labels;
  std::size_t classes = 0;
  bool balanced = false;  // whether every class weighs the same
  int threads = 1;
  bool charNgrams = false;
  std::span<const LabelSet> sets;  // for several labels; `labels` then only balance the folds
  // For each row, a number that its copies and near-copies share. With these, the models are fit to
  // be handed on: see common_grams.h.
  std::span<const std::uint64_t> families;
};

// A TF-IDF model and an NBSVM, in that order. The result does not depend on the number of threads.
std::vector<LinearModel> fitLinearModels(const LinearProblem& problem,
                                         const Progress& progress = {});

// For each of those two, [rows, classes]: each row's margins from a model that was fitted without
// its fold. Rows with one fingerprint share a fold, where they cannot vouch for each other.
std::vector<std::vector<float>> outOfFoldMargins(const LinearProblem& problem,
                                                 std::span<const std::uint64_t> fingerprints,
                                                 const Progress& progress = {});

// Of two models that were fitted together.
LinearModel mix(LinearModel tfIdf, const LinearModel& bayes, float bayesShare);

// As a model file holds it: the arrays PREFIX/..., and the metadata PREFIX with the `scale`. The
// file shares the model's values. Reading throws InputError.
void addLinear(const LinearModel& model, double scale, const std::string& prefix, ArrayFile& file);
LinearModel readLinear(const ArrayFile& file, const std::string& prefix, std::size_t svms,
                       double& scale);

}  // namespace attune
