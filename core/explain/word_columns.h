#pragma once

#include "core/predict/predictor.h"

namespace attune {

// With its tokens joined into words of those lengths, to be shown. A word has the sum of its tokens
// in a row of shares, and their mean in any other.
Prediction inWords(Prediction prediction, std::span<const std::size_t> lengths);

}  // namespace attune
