#pragma once

#include "core/predict/predictor.h"
#include "core/predict/trained_model.h"

namespace attune {

// Uses the calling thread's team.
std::vector<TokenizedText> tokenizeAll(const Tokenizer& tokenizer,
                                       std::span<const std::string> texts);

// An even sample. Tuned layers read each of its texts anew, so they get fewer of a large class.
std::vector<std::size_t> rowsForPrototypes(std::span<const int> labels, bool tuned);

// Lets a model on a pretrained encoder judge familiarity by prototypes.h. Of the validation rows'
// scores, only the linear ones are needed.
void addPrototypes(TrainedModel& model, std::span<const EncodedText> trained,
                   std::span<const int> labels, std::span<const Fingerprint> families,
                   std::span<const EncodedText> valid, const BlendProblem& ofValid,
                   const Progress& progress);

// What the model's parts say of tokenized texts. `details` is as for FixedNetwork::score.
PartScores scoreParts(const TrainedModel& model, std::span<const TokenizedText> texts,
                      const Progress& progress = {}, const PredictOptions& options = {},
                      std::span<Prediction> details = {});

}  // namespace attune
