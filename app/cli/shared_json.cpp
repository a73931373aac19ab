#include "app/cli/shared_json.h"

#include <nlohmann/json.hpp>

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

Json spreadJson(const Spread& spread) {
  if (spread.count == 0) return nullptr;
  return {{"mean", spread.mean}, {"deviation", spread.count > 1 ? Json(spread.deviation) : Json()}};
}

}  // namespace attune::cli
