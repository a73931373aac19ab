#pragma once

#include "core/label/breakdown.h"
#include "core/label/estimates.h"

namespace attune {

// The classes' shares of some rows: people's labels, and for the other rows what the suggestions
// and the checks together say. After the classes comes one more entry: the rows that a person is
// unsure of, or would be, and ties.
struct PartShares : RowsWithValue {
  std::vector<IntervalEstimate> ofClass;  // empty where the rows have too few checks
  std::vector<std::vector<float>> draws;  // of each of those, from its posterior
  std::vector<double> counted;            // a plain count of the labels and the guesses
  double texts = 0;                       // different ones
};

// The parts hold each row once.
std::vector<PartShares> estimateShares(const Labelling& labelling, const Suggestions& suggestions,
                                       std::vector<RowsWithValue> parts);
PartShares overallShares(const Labelling& labelling, const Suggestions& suggestions);

// A person's answer, or else the guess. Unsure is the class after the last.
LabelSet labelsOrGuess(std::size_t row, const Labelling& labelling, const Suggestions& suggestions);

}  // namespace attune
