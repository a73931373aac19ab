// The TOML side of the store: run records and config files.

#include <fmt/format.h>

#include "core/io/atomic_file.h"
#include "core/settings/upgrade.h"
#include "core/store/messages.h"
#include "core/store/run_files.h"
#include "core/store/run_record.h"
#include "core/store/toml_file.h"

namespace attune {

std::string runfiles::toText(const RunRecord& value) {
  using tomlfile::literal;
  auto text =
      fmt::format("format = {}\ncreated = {}\n", kStoredSettingsVersion, literal(value.created));
  if (!value.forkedFrom.empty()) {
    text += fmt::format("forked_from = {}\nforked_at_step = {}\n",
                        literal(value.forkedFrom.string()), value.forkedAtStep);
  }
  if (!value.encoderChecksum.empty())
    text += fmt::format("encoder_xxh128 = {}\n", literal(value.encoderChecksum));
  text += "\n[data]\n" + tomlfile::lines(value.data);
  text += "\n[settings]\n" + tomlfile::lines(value.settings);
  for (const auto& [path, checksum] : value.checksums) {
    text +=
        fmt::format("\n[[checksums]]\npath = {}\nxxh128 = {}\n", literal(path), literal(checksum));
  }
  return text;
}

RunRecord runfiles::readRecord(const std::filesystem::path& file) {
  const auto root = tomlfile::parse(file);
  tomlfile::checkFormat(root, kStoredSettingsVersion);
  const auto need = [&](const toml::table& table, std::string_view key) -> const toml::node& {
    const auto* node = table.get(key);
    if (node == nullptr) throw InputError(messages::runFileDamaged, file);
    return *node;
  };
  const auto version = need(root, "format").value_or(kStoredSettingsVersion);
  RunRecord value{
      .data = tomlfile::dataOf(tomlfile::tableOf(need(root, "data"), "data")),
      .settings = tomlfile::settingsOf(tomlfile::tableOf(need(root, "settings"), "settings")),
      .created = tomlfile::textOf(need(root, "created"), "created")};
  upgradeRun(value.settings, version);
  if (const auto* source = root.get("forked_from")) {
    value.forkedFrom = tomlfile::textOf(*source, "forked_from");
    value.forkedAtStep =
        tomlfile::integerOf(need(root, "forked_at_step"), "forked_at_step", 0, INT64_MAX);
  }
  if (const auto* checksum = root.get("encoder_xxh128"))
    value.encoderChecksum = tomlfile::textOf(*checksum, "encoder_xxh128");
  for (const auto* item : tomlfile::itemsOf(root.get("checksums"))) {
    const auto& entry = tomlfile::tableOf(*item, "checksums");
    value.checksums[tomlfile::textOf(need(entry, "path"), "path")] =
        tomlfile::textOf(need(entry, "xxh128"), "xxh128");
  }
  return value;
}

Settings readConfigFile(const std::filesystem::path& file) {
  auto root = tomlfile::parse(file);
  if (root.contains("created") && root.contains("data")) {
    auto settings = runfiles::readRecord(file).settings;
    settings.erase("edition");  // a new run follows today's conventions
    return settings;
  }
  tomlfile::checkFormat(root, kStoredSettingsVersion);  // it may be cut from a record
  root.erase("format");
  const auto* nested = root.get_as<toml::table>("settings");
  if (nested == nullptr) return tomlfile::settingsOf(root);
  auto settings = tomlfile::settingsOf(*nested);
  root.erase("settings");
  tomlfile::forEachSetting(root, [&](const std::string& key, const toml::node& node) {
    if (settings.has(key)) tomlfile::refuse(node, Message(messages::tomlRepeatedKey, key));
    settings.set(key, tomlfile::settingOf(node, key));
  });
  return settings;
}

}  // namespace attune
