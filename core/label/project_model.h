#pragma once

#include "core/label/suggestions.h"
#include "core/predict/predictor.h"

namespace attune {

// The suggestions as an ordinary model, whose card has its score on the checks. On an encoder that
// is a probe, and otherwise the linear model of the labels. Throws InputError if there are none.
Predictor modelOfProject(const std::string& name, const Labelling& labelling,
                         const TextFeatures& features, const Progress& progress = {});

// Whether the model is right more often than the project's suggestions, on its checks. Empty unless
// `trainedOn` is a snapshot of a project that still opens, and has checks.
std::optional<Message> compareWithSuggestions(const Predictor& model,
                                              const std::filesystem::path& trainedOn,
                                              const Progress& progress = {});

}  // namespace attune
