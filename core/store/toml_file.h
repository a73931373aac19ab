#pragma once

#include <toml++/toml.h>

#include <filesystem>
#include <functional>
#include <initializer_list>
#include <string>
#include <vector>

#include "core/data/data_spec.h"
#include "core/settings/settings.h"

// What configs, run records and studies share. Every refusal is an InputError with file and line.
namespace attune::tomlfile {

toml::table parse(const std::filesystem::path& file);
[[noreturn]] void refuse(const toml::node& where, const Message& why);

void allowKeys(const toml::table& table, const std::vector<std::string_view>& keys);
void checkFormat(const toml::table& root, std::int64_t newest);

// `key` names the value in messages.
std::string textOf(const toml::node& node, std::string_view key);
bool flagOf(const toml::node& node, std::string_view key);
std::int64_t integerOf(const toml::node& node, std::string_view key, std::int64_t minimum,
                       std::int64_t maximum);
const toml::table& tableOf(const toml::node& node, std::string_view key);
SettingValue settingOf(const toml::node& node, std::string_view key);

// The items of an array; any other value counts as a list of one, and a missing one as none.
std::vector<const toml::node*> itemsOf(const toml::node* node);

// Visits each value under its dotted key, however the tables were nested. A table whose key is a
// setting's counts as a value.
void forEachSetting(const toml::table& table,
                    const std::function<void(const std::string& key, const toml::node&)>& visit);

Settings settingsOf(const toml::table& table);
DataSpec dataOf(const toml::table& table);  // also lets a study's `name` and `settings` pass

// Writing. Text that is not UTF-8, as a path may be, becomes { hex = "..." }, which textOf reads.
std::string literal(const SettingValue& value);
std::string lines(const Settings& settings);
std::string lines(const DataSpec& data);

}  // namespace attune::tomlfile
