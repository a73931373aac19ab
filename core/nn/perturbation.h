#pragma once

#include "core/nn/packing.h"

namespace attune {

enum class EpsilonScale { Token, Text };

// [N, D]: `direction` scaled so that each text's part has the norm ε, or ε·√tokens with the Token
// scale. A text whose direction is zero gets zero. The result is a constant in the gradient.
Tensor perturbation(const Tensor& direction, const Packing& packing, double epsilon,
                    EpsilonScale scale);

}  // namespace attune
