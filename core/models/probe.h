#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/data/label_set.h"
#include "core/io/progress.h"
#include "core/io/safetensors.h"
#include "core/models/registry.h"

namespace attune {

// Kernel ridge regression towards 1 for a row's labels, and -1 for the others. The kernel is the
// product of two vectors, plus 1 for a bias. A run's probe and a project's suggestions are both
// this.
struct RidgeProblem {
  std::span<const float> vectors;  // [rows, any width], about 1 long
  std::span<const LabelSet> labels;
  std::size_t classes = 0;
  std::vector<double> ridges;               // the one with the least left-out error is taken
  std::size_t mostInBlock = 0;              // the time of a fit grows with the cube of this
  std::span<const std::uint64_t> families;  // or none. A family is left out as a whole
  std::span<const float> weights;           // of the rows, or none

  // If given: [rows, rows], which is added to the kernel of those rows.
  std::function<std::vector<float>(std::span<const std::size_t> rows)> moreKernel;
  // [rows, classes] or none: margins that owe nothing to these labels. The ridge then fits what is
  // left by as much of them as the left-out errors bear out.
  std::span<const float> prior;
};

// Each is [rows, classes]. A text's margins are its kernel with the rows, times the duals.
struct RidgeFit {
  std::vector<float> duals;
  std::vector<float> ownPull;  // what a row's own family adds to its margins
  double priorWeight = 0;
};

RidgeFit fitRidge(const RidgeProblem& problem, const Progress& progress = {});

// A linear model on the mean of a frozen encoder's states.
struct Probe {
  std::vector<float> weights;  // [classes, width]
  std::vector<float> biases;

  std::vector<float> margins(
      std::span<const float> means) const;  // [texts, width] to [texts, classes]

  // As a model file holds it. The file shares the values, and reading throws InputError.
  void addTo(ArrayFile& file) const;
  static Probe of(const ArrayFile& file, std::size_t width, std::size_t classes);
};

struct FittedProbe {
  Probe probe;
  std::vector<float> leftOut;  // [rows, classes]: each row's margins from a fit without its family
};

// On means as they are, which it standardises. Of the problem, it sets the ridges and the blocks.
FittedProbe fitProbe(RidgeProblem problem, const Progress& progress = {});

ModelEntry probeEntry();

}  // namespace attune
