#pragma once

#include <cstdint>
#include <vector>

namespace attune {

// Multiple imputation of the classes of unlabelled rows. The rows lie in cells, such as months,
// each with a mix of classes of its own. A text's class is drawn in proportion to
//   exp(sharpness · logit + offset) · its cell's mix / the mix of all cells.
// The checks tell the sharpness and the offsets, and so how common each class is. The texts
// themselves tell how the cells differ, if a class is written alike in all of them. Where a cell's
// own checks speak against that, further offsets of that cell take it up.
struct ImputationProblem {
  struct Open {
    std::size_t text = 0;
    std::size_t cell = 0;
    double rows = 0;
  };
  struct Known {
    std::size_t text = 0;
    std::size_t cell = 0;
    std::size_t label = 0;
    bool isCheck = false;
  };
  std::size_t classes = 0;
  std::size_t cells = 0;
  std::vector<bool> cameLater;  // for each cell: its rows are more likely to be written otherwise
  std::vector<float> logits;    // [texts, classes]
  std::vector<Open> open;       // in the order of the texts
  std::vector<Known> known;
  std::size_t mostTexts = 0;  // a draw looks at a new sample of about so many, and scales it up
  std::uint64_t seed = 1;
};

inline constexpr std::size_t kImputations = 300;

// [draws, cells, classes]: the open rows that each class gets, by Gibbs sampling.
std::vector<float> imputeClasses(const ImputationProblem& problem);

}  // namespace attune
