#pragma once

#include "core/models/grams.h"
#include "core/models/linear.h"

// What keeps a linear model from giving its training texts away. Rare pairs and runs of letters
// chain into words and texts, and the grams that only one text has share that text's weight. So a
// model holds only the grams of several different texts. A rarer word falls into a bucket that
// countless other words share, and whose weight says no more than which class it leans to.
namespace attune {

struct CommonGrams {
  std::vector<std::int64_t> grams;  // sorted. Those from 0 up to `buckets` are the filled buckets
  std::int64_t buckets = 0;
};

// `rows` are the grams of the problem's texts, which needs its families.
CommonGrams commonGramsOf(const LinearProblem& problem,
                          std::span<const std::vector<GramCount>> rows);

// Adds to a text's counts the bucket of each of its tokens that is not among `grams`.
void addBuckets(std::span<const std::int64_t> grams, std::int64_t buckets,
                std::span<const std::string> tokens, std::vector<GramCount>& counts);

// Gives the buckets of one SVM two weights, for and against its class. With `keepsZeros`, a bucket
// may also be for neither.
void keepOnlyLeanings(std::span<float> weights, bool keepsZeros);

// A weight is a sum over the texts that have its gram. Rounded, it cannot be taken apart again.
void roundCoarsely(std::span<float> weights);

// Whether the rows with that label come from so few families that an SVM for it would spell them
// out.
bool hasFewFamilies(const LinearProblem& problem, std::span<const int> labels, int label);

}  // namespace attune
