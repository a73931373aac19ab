#pragma once

#include "core/nn/parameters.h"

namespace attune {

// Follows a matrix's largest singular value as the matrix changes, by power iteration.
class SpectralNorm {
 public:
  SpectralNorm(ParameterSet& parameters, const std::string& name, Tensor matrix);

  // One round of the iteration.
  void advance();

  // The estimate, differentiable in the matrix.
  Tensor value() const;

 private:
  Tensor matrix_;
  Tensor direction_;  // [1, columns]: tends to the first right singular vector
};

}  // namespace attune
