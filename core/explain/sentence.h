#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/predict/predictor.h"

namespace attune {

// A whole text is explained by Predictor::predict, with `explain` and `attribute`.

// As Predictor::predict for one text, from tokens as the model's tokenizer gave them. Joining them
// and tokenizing again could split Chinese differently, or take a placeholder apart.
inline Prediction predictTokens(const Predictor& model, const TokenizedText& tokens,
                                const PredictOptions& options = {.explain = true,
                                                                 .attribute = true},
                                const Progress& progress = {}) {
  return std::move(model.predictTokenized({&tokens, 1}, options, progress).front());
}

}  // namespace attune
