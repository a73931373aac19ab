#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "core/io/message.h"

namespace attune {

// The alternatives are in the order of SettingType.
using SettingValue = std::variant<bool, std::int64_t, double, std::string>;
enum class SettingType { Flag, Integer, Real, Text };

// Which step of preparing the data a setting takes part in.
enum class Shapes { Nothing, Split, Tokens };

// One row of the table of settings.
struct SettingSpec {
  std::string key;
  SettingValue fallback;  // the default, unless the model or the data calls for another
  double minimum = 0;     // for numbers
  double maximum = 0;
  std::vector<std::string> choices;  // for text; empty when any text will do
  Phrase section;                    // the heading that the setting stands under
  Phrase title;
  Phrase help;
  bool common = false;   // shown before the others
  bool live = false;     // may change in mid-run
  double sliderLow = 0;  // the range of a log slider; both 0 when the setting has none
  double sliderHigh = 0;
  std::string switchKey;  // the flag that turns this setting on and off, if any
  Shapes shapes = Shapes::Nothing;

  SettingType type() const { return static_cast<SettingType>(fallback.index()); }
};

std::span<const SettingSpec> settingsTable();
std::vector<std::string> keysThatShape(Shapes step);

// Throws InputError for an unknown key, and names the nearest one.
const SettingSpec& settingSpec(std::string_view key);

// Both throw InputError for a value of the wrong type or out of range.
SettingValue parseSetting(std::string_view key, std::string_view text);
SettingValue checkSetting(std::string_view key, SettingValue value);

// Text that parseSetting reads back to exactly the same value.
std::string formatSetting(const SettingValue& value);

// Checked values for some or all keys. A key that was not given reads as the table's default.
class Settings {
 public:
  using Values = std::map<std::string, SettingValue, std::less<>>;

  Settings() = default;
  Settings(std::initializer_list<std::pair<std::string_view, SettingValue>> values);

  void set(std::string_view key, SettingValue value);
  void assign(std::string_view keyEqualsValue);  // as typed after --set
  void erase(std::string_view key);
  void overlay(const Settings& other);  // other's given values win

  bool has(std::string_view key) const { return values_.contains(key); }
  const Values& given() const { return values_; }
  const SettingValue& value(std::string_view key) const;
  bool flag(std::string_view key) const { return std::get<bool>(value(key)); }
  std::int64_t integer(std::string_view key) const { return std::get<std::int64_t>(value(key)); }
  double real(std::string_view key) const { return std::get<double>(value(key)); }
  const std::string& text(std::string_view key) const { return std::get<std::string>(value(key)); }

  bool operator==(const Settings&) const = default;

 private:
  Values values_;
};

}  // namespace attune
