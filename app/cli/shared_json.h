#pragma once

#include <nlohmann/json.hpp>

#include "app/cli/console.h"
#include "core/predict/predictor.h"
#include "core/store/events.h"

// Values that several commands print.
namespace attune::cli {

template <typename Value>
Json orNull(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

Json valueJson(const SettingValue& value);
Json settingsJson(const Settings& settings);  // the given ones
Json changesJson(std::span<const ChangeEvent> changes);
Json byClassJson(std::span<const float> values, std::span<const std::string> classes);
Json weightsJson(std::span<const TokenWeights> rows);
TextTable weightsTable(const Prediction& prediction);  // a line for each token

}  // namespace attune::cli
