#include "app/cli/shared_json.h"

#include "app/cli/messages.h"
#include "core/explain/sampling.h"

namespace attune::cli {

Json valueJson(const SettingValue& value) {
  return std::visit([](const auto& held) { return Json(held); }, value);
}

Json settingsJson(const Settings& settings) {
  auto json = Json::object();
  for (const auto& [key, value] : settings.given()) json[key] = valueJson(value);
  return json;
}

Json changesJson(std::span<const ChangeEvent> changes) {
  auto json = Json::array();
  for (const auto& change : changes) {
    json.push_back(
        {{"step", change.step}, {"key", change.key}, {"value", valueJson(change.value)}});
  }
  return json;
}

Json weightsJson(std::span<const TokenWeights> rows) {
  auto json = Json::object();
  for (const auto& row : rows) json[row.name] = row.weights;
  return json;
}

Json byClassJson(std::span<const float> values, std::span<const std::string> classes) {
  Json json;
  for (std::size_t i = 0; i < values.size(); ++i) json[classes[i]] = values[i];
  return json;
}

TextTable weightsTable(const Prediction& prediction) {
  TextTable table{titles({messages::columnToken})};
  for (const auto& token : prediction.tokens) table.push_back({token});
  for (const auto& [name, weights] : heatmapRows(prediction)) {
    table.front().push_back(name);
    for (std::size_t i = 0; i < weights.size(); ++i) table.at(i + 1).push_back(decimal(weights[i]));
  }
  return table;
}

}  // namespace attune::cli
