#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

namespace attune {

// What the two parts of a model said of some texts. Each is [texts, classes], or empty.
struct PartScores {
  std::size_t classes = 0;
  std::vector<float> network;  // log-probabilities
  std::vector<float> linear;   // margins

  std::size_t texts() const { return std::max(network.size(), linear.size()) / classes; }
};

// Answers softmax(network · log p(network) + linear · margins + offsets).
struct Blend {
  double network = 1;
  double linear = 0;
  std::vector<double> offsets;  // for each class, or empty

  // [texts, classes]
  std::vector<float> probabilities(const PartScores& scores) const;
};

// Where one class dominates, the most probable class is nearly always that one. So another class is
// answered as soon as its lead over the commonest, in log-odds, passes a threshold.
struct Decision {
  int commonest = 0;

  // Where validation has too few rows of the other classes to fit it, the threshold comes from the
  // linear model's out-of-fold margins on the training rows.
  struct OutOfFold {
    double threshold = 0;   // in margins
    double deviations = 0;  // of the commonest class's leads, above their mean
  };
  std::optional<OutOfFold> outOfFold;
};

struct BlendProblem {
  const PartScores& scores;
  std::span<const int> labels;  // those past the classes are left out
  bool balanced = false;        // whether every class weighs the same
  std::optional<Decision> decision;
  bool favoursNetwork = false;  // as one on a pretrained encoder deserves
};

// The weights with the least cross-entropy, drawn towards a plain average of the two parts when
// rows are few. With one part, this only scales its confidence.
Blend fitBlend(const BlendProblem& problem);

// [texts, classes]: each row's answer from a blend that was fitted without that row.
std::vector<float> crossFittedProbabilities(const BlendProblem& problem);

}  // namespace attune
