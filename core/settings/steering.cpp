#include "core/settings/steering.h"

#include <algorithm>

#include "core/settings/lists.h"

namespace attune {
namespace {

constexpr const char* kExcepted = "balance_except";

bool isHandedOver(const Settings& settings, std::string_view key) {
  const bool scheduled = settings.text("schedule") == "warmup" && key.starts_with("lr.");
  return (settings.flag("balance") || scheduled) && canBeBalanced(key) &&
         std::ranges::count(parseBalanceExceptions(settings.text(kExcepted)), key) == 0;
}

}  // namespace

bool isBalanced(const Settings& settings, std::string_view key) {
  return settings.flag("balance") && isHandedOver(settings, key) && settings.real(key) > 0;
}

bool isScheduled(const Settings& settings, std::string_view key) {
  return !settings.flag("balance") && isHandedOver(settings, key);
}

void steer(Settings& settings, std::string_view key, const SettingValue& value) {
  if (isHandedOver(settings, key)) {
    const auto& others = settings.text(kExcepted);
    settings.set(kExcepted, others + (others.empty() ? "" : ",") + std::string(key));
  }
  const bool wasOff = !settings.flag("balance");
  settings.set(key, value);
  if (wasOff && settings.flag("balance")) settings.set(kExcepted, "");
}

}  // namespace attune
