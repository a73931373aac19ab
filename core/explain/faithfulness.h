#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/explain/inspection.h"

namespace attune {

struct FaithfulnessOptions {
  std::size_t sample = 300;  // rows, drawn at random; each costs a pass for each of its tokens
  std::vector<double> shares{0.1, 0.2, 0.3, 0.5};  // of a text's tokens: at least one, never all
  std::uint64_t seed = 1;
};

// What removing the tokens that one heatmap row ranks highest does to the predicted class.
struct RemovalCurve {
  std::string name;                 // as in Prediction::attention or ::attribution, or "random"
  std::vector<double> fall;         // for each share: the mean fall of that class's probability
  std::vector<double> networkFall;  // the same in the network alone; empty when there is none
  std::vector<double> flipped;      // for each share: the share of texts whose class changes
  double meanFall = 0;              // over the shares
  double overRandom = 0;            // meanFall, less that of random tokens
  double margin = 0;                // half of the 95% interval of overRandom, over texts
};

struct Faithfulness {
  std::size_t texts = 0;  // of the sample, those with at least two tokens
  std::vector<double> shares;
  std::vector<RemovalCurve> rows;  // attention rows, then attributions
  RemovalCurve random;
};

// Throws InputError when no text has two tokens.
Faithfulness measureFaithfulness(const Inspection& inspection,
                                 const FaithfulnessOptions& options = {},
                                 const Progress& progress = {});

}  // namespace attune
