#include "core/settings/settings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

#include "core/io/error.h"
#include "core/settings/lists.h"
#include "core/settings/messages.h"
#include "core/settings/upgrade.h"

namespace attune {
namespace {

std::size_t editDistance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    auto diagonal = row[0]++;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const auto replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

std::string trimmedLower(std::string_view text) {
  const auto first = text.find_first_not_of(" \t");
  if (first == std::string_view::npos) return {};
  std::string result(text.substr(first, text.find_last_not_of(" \t") - first + 1));
  for (char& letter : result) {
    if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
  }
  return result;
}

[[noreturn]] void refuse(const SettingSpec& spec, std::string_view given) {
  switch (spec.type()) {
    case SettingType::Flag:
      throw InputError(messages::settingNeedsFlag, spec.key, given);
    case SettingType::Integer:
      throw InputError(messages::settingNeedsInteger, spec.key, given, std::llround(spec.minimum),
                       std::llround(spec.maximum));
    case SettingType::Real:
      throw InputError(messages::settingNeedsNumber, spec.key, given, spec.minimum, spec.maximum);
    case SettingType::Text:
      break;
  }
  throw InputError(messages::settingNeedsChoice, spec.key, given,
                   fmt::format("{}", fmt::join(spec.choices, ", ")));
}

}  // namespace

std::vector<std::string> keysThatShape(Shapes step) {
  std::vector<std::string> keys;
  for (const auto& spec : settingsTable()) {
    if (spec.shapes == step) keys.push_back(spec.key);
  }
  return keys;
}

const SettingSpec& settingSpec(std::string_view key) {
  const auto table = settingsTable();
  if (const auto found = std::ranges::find(table, key, &SettingSpec::key); found != table.end()) {
    return *found;
  }
  const auto typed = trimmedLower(key.substr(0, 100));
  const auto nearest = std::ranges::min_element(table, {}, [&](const SettingSpec& spec) {
    return spec.key.starts_with(typed) ? 0 : editDistance(typed, spec.key);
  });
  throw InputError(messages::unknownSetting, key, nearest->key);
}

// Every value goes through its text, so that 5, 5.0 and "5" mean the same from any source.
SettingValue checkSetting(std::string_view key, SettingValue value) {
  auto* text = std::get_if<std::string>(&value);
  return parseSetting(key, text != nullptr ? std::move(*text) : formatSetting(value));
}

SettingValue parseSetting(std::string_view key, std::string_view text) {
  const auto& spec = settingSpec(key);
  auto typed = trimmedLower(text);
  if (spec.type() == SettingType::Flag) {
    if (typed == "true" || typed == "yes" || typed == "on" || typed == "1") return true;
    if (typed == "false" || typed == "no" || typed == "off" || typed == "0") return false;
    refuse(spec, text);
  }
  if (spec.type() == SettingType::Text) {
    if (key == "encoder") {  // it may be a path, so its case counts
      if (typed == "auto" || typed == "best") return typed;
      return std::string(typed.empty() || typed == "none" ? "" : text);
    }
    if (key == "upper_layers") parseUpperLayers(typed);
    if (key == "balance_except") parseBalanceExceptions(typed);
    if (spec.choices.empty() || std::ranges::count(spec.choices, typed) > 0) return typed;
    refuse(spec, text);
  }
  double number = 0;
  const char* end = typed.data() + typed.size();
  const auto [stop, problem] = std::from_chars(typed.data(), end, number);
  const bool inRange = number >= spec.minimum && number <= spec.maximum;  // false for NaN
  if (problem != std::errc() || stop != end || !inRange) refuse(spec, text);
  if (spec.type() == SettingType::Real) return number;
  if (number != std::floor(number)) refuse(spec, text);
  return static_cast<std::int64_t>(number);
}

std::string formatSetting(const SettingValue& value) {
  return std::visit([](const auto& held) { return fmt::format("{}", held); }, value);
}

Settings::Settings(std::initializer_list<std::pair<std::string_view, SettingValue>> values) {
  for (const auto& [key, value] : values) set(key, value);
}

void Settings::set(std::string_view key, SettingValue value) {
  values_.insert_or_assign(std::string(key), checkSetting(key, std::move(value)));
}

void Settings::assign(std::string_view keyEqualsValue) {
  const auto equals = keyEqualsValue.find('=');
  if (equals == std::string_view::npos) throw InputError(messages::notAnAssignment, keyEqualsValue);
  set(trimmedLower(keyEqualsValue.substr(0, equals)),
      std::string(keyEqualsValue.substr(equals + 1)));
  refuseEarlierEdition(*this);
}

void Settings::erase(std::string_view key) {
  values_.erase(std::string(key));
}

void Settings::overlay(const Settings& other) {
  for (const auto& [key, value] : other.values_) values_.insert_or_assign(key, value);
}

const SettingValue& Settings::value(std::string_view key) const {
  const auto found = values_.find(key);
  return found != values_.end() ? found->second : settingSpec(key).fallback;
}

}  // namespace attune
