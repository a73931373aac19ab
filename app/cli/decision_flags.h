#pragma once

#include "app/cli/command.h"
#include "core/predict/predictor.h"

// The options that change how a saved model turns probabilities into labels.
namespace attune::cli {

std::vector<Option> withDecisionFlags(std::vector<Option> options);
// As those options say, and --device, --network and --probe.
std::shared_ptr<const Predictor> openAsAsked(const std::string& path, const Arguments& arguments);

Option probeFlag();
Option goalFlag();
std::optional<double> goalOf(const Arguments& arguments);  // takes 0.98 and 98%

Option towardsFlag();
std::optional<int> towardsOf(const Predictor& model, const Arguments& arguments);

}  // namespace attune::cli
