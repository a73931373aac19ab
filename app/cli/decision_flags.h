#pragma once

#include "app/cli/command.h"
#include "core/predict/predictor.h"

// The options that change how a saved model turns probabilities into labels.
namespace attune::cli {

std::vector<Option> withDecisionFlags(std::vector<Option> options);
std::shared_ptr<const Predictor> decidingAsAsked(std::shared_ptr<const Predictor> model,
                                                 const Arguments& arguments);

Option towardsFlag();
std::optional<int> towardsOf(const Predictor& model, const Arguments& arguments);

}  // namespace attune::cli
