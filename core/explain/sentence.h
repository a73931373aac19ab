#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/predict/predictor.h"

namespace attune {

// A whole text is explained by Predictor::predict, with `explain` and `attribute`.

// All the tokens of an explained prediction: those that were read, then those cut off.
std::vector<std::string> allTokens(const Prediction& explained);

// As Predictor::predict for one text, from tokens as the model's tokenizer gave them. Joining them
// and tokenizing again could split Chinese differently, or take a placeholder apart.
Prediction predictTokens(const Predictor& model, std::span<const std::string> tokens,
                         const PredictOptions& options = {.explain = true, .attribute = true},
                         const Progress& progress = {});

}  // namespace attune
