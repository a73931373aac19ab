#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/predict/metrics.h"

namespace attune {

// What the parts of a model said of some texts. Each is [texts, classes], or empty.
struct PartScores {
  std::size_t classes = 0;
  std::vector<float> network;  // log-probabilities, or with several labels log-odds
  std::vector<float> linear;   // margins
  Target target;
  std::vector<float> logNormalisers;  // [texts] or empty: of the network's softmax
  std::vector<float> similarity;      // [texts] or empty: see prototypes.h
  std::vector<float> known;           // [texts] or empty: see LinearModel::scores

  std::vector<float> probe;  // margins

  std::size_t texts() const {
    return std::max({network.size(), linear.size(), probe.size()}) / classes;
  }
};

// Answers softmax(network · log p(network) + linear · margins + probe · margins + offsets). With
// several labels, a sigmoid of each label's sum takes the place of the softmax.
struct Blend {
  double network = 1;
  double linear = 0;
  std::vector<double> offsets;  // for each class, or empty

  // The least probability at which each class is given. Without any, that is 0.5 for several
  // labels, and 0 for one.
  std::vector<double> thresholds;

  // With one label: the familiarity that few validation texts stay below, and whether texts below
  // it get no class.
  std::optional<double> leastFamiliarity;
  bool refusesUnfamiliar = false;
  double knownWeight = 0;  // of PartScores::known in that familiarity

  double probe = 0;
  std::size_t familiarityRows =
      0;  // that leastFamiliarity was found on; an older model does not say

  // [texts, classes]
  std::vector<float> logits(const PartScores& scores) const;
  std::vector<float> probabilities(const PartScores& scores) const;
  double familiarity(const PartScores& scores, std::size_t text) const;

  Answers answer(const PartScores& scores) const;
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

// The probe and the linear model, blended by their left-out answers for all rows. A network has
// such answers only for the validation rows, which are too few to calibrate it, so it is brought to
// this.
struct Anchor {
  Blend blend;
  double networkShare =
      0.5;  // before the validation rows are heard. With 1, the two only calibrate
};

struct BlendProblem {
  const PartScores& scores;
  std::span<const int> labels;  // those past the classes are left out
  bool balanced = false;        // whether every class weighs the same
  std::optional<Decision> decision;
  std::array<double, 2> shares{0.5, 0.5};  // of the network and the linear model, when rows are few

  // With several labels, these take the place of `labels` and `balanced`.
  std::span<const LabelSet> sets;
  Measure measure = Measure::MacroF1;  // that the thresholds are fitted to

  bool doubtsFewRows = true;  // n rows that are all right give a confidence of (n + ½) / (n + 1)
  bool marginsGrowWithLength = false;  // as an NBSVM's do, which then say little of familiarity
  std::optional<Anchor> anchor;
};

inline constexpr double kUnfamiliarShare = 0.04;  // of the validation texts

// The weights with the least cross-entropy, drawn towards the problem's shares when
// rows are few. With one part, this only scales its confidence.
Blend fitBlend(const BlendProblem& problem);

// Empty with too few validation rows.
std::optional<double> leastFamiliarityOf(const Blend& blend, const BlendProblem& problem);

// Each row's answer from a blend that was fitted without that row. `answered` may hold other scores
// for the same rows.
Answers crossFittedAnswers(const BlendProblem& problem, const PartScores* answered = nullptr);

}  // namespace attune
