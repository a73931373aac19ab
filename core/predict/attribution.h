#pragma once

#include "core/predict/predictor.h"
#include "core/predict/trained_model.h"

namespace attune {

// How much each token in the model's window raises the log-odds of `label` against all other
// classes, or among several labels against its absence. "leave_one_out" is the whole model's fall
// when the token is removed, a Chinese character with the rest of its word. "integrated_gradients",
// for a model with a network, is that network's alone: the path starts at the mean word vector,
// with the context held still. `logits` are the blend's for the whole text.
std::vector<TokenWeights> attribute(const TrainedModel& model, const TokenizedText& tokens,
                                    std::span<const float> logits, int label, bool byCharacters,
                                    const Progress& progress);

// The second of those alone. The model must have a network.
TokenWeights integratedGradients(const TrainedModel& model, const TokenizedText& tokens, int label);

}  // namespace attune
