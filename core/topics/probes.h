#pragma once

#include "core/io/progress.h"
#include "core/topics/matrix.h"

// Plain classifiers that show how much topic vectors tell of the classes. None draws on a seed.
namespace attune::topics {

// Learns from `known` and its labels, which count from 0, and gives a class for each row of
// `asked`.
using ProbeFunction = std::vector<int>(const Matrix& known, std::span<const int> labels,
                                       const Matrix& asked, const Progress& progress);

// The SVM takes a sample of more rows: its time grows with their square, and it cannot be stopped.
inline constexpr std::size_t kMostSvmRows = 10000;

ProbeFunction probeWithSvm;         // RBF, with C = 1 and γ = 1 / (K · the values' variance)
ProbeFunction probeWithNeighbours;  // the vote of the 5 nearest
ProbeFunction probeWithTree;        // CART by Gini impurity, unpruned

// The lowest of the commonest labels.
int majorityOf(std::span<const int> labels);

}  // namespace attune::topics
