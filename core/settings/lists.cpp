#include "core/settings/lists.h"

#include <algorithm>
#include <charconv>

#include "core/io/error.h"
#include "core/settings/messages.h"
#include "core/settings/settings.h"

namespace attune {
namespace {

std::vector<std::string> itemsOf(std::string_view text) {
  constexpr std::string_view kBetween = ", ";
  std::vector<std::string> items;
  for (auto start = text.find_first_not_of(kBetween); start != std::string_view::npos;) {
    const auto end = text.find_first_of(kBetween, start);
    items.emplace_back(text.substr(start, end - start));
    start = text.find_first_not_of(kBetween, end);
  }
  return items;
}

}  // namespace

std::vector<std::int64_t> parseUpperLayers(std::string_view text) {
  constexpr std::size_t kMostLayers = 8;
  constexpr std::int64_t kWidest = 2048;
  std::vector<std::int64_t> widths;
  for (const auto& item : itemsOf(text)) {
    const char* end = item.data() + item.size();
    auto& width = widths.emplace_back();
    if (std::from_chars(item.data(), end, width).ptr != end || width < 1 || width > kWidest ||
        widths.size() > kMostLayers) {
      throw InputError(messages::settingNeedsWidths, "upper_layers", text, kMostLayers, kWidest);
    }
  }
  return widths;
}

std::vector<std::string> parseBalanceExceptions(std::string_view text) {
  auto keys = itemsOf(text);
  if (!std::ranges::all_of(keys, canBeBalanced)) {
    throw InputError(messages::settingNeedsBalancedKeys, "balance_except", text);
  }
  return keys;
}

bool canBeBalanced(std::string_view key) {
  return key == "lambda" || (key.starts_with("lr.") &&
                             std::ranges::count(settingsTable(), key, &SettingSpec::key) > 0);
}

}  // namespace attune
