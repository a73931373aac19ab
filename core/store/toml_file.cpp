#include "core/store/toml_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <charconv>
#include <set>
#include <utility>

#include "core/data/labels.h"
#include "core/io/error.h"
#include "core/io/file.h"
#include "core/store/messages.h"

namespace attune::tomlfile {
namespace fs = std::filesystem;
namespace {

// toml++ recurses once for each dot of a key, without a limit of its own.
constexpr int maxDotsInLine = 2000;

// The length of the longest start of the text that is UTF-8.
std::size_t utf8Length(std::string_view text) {
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  for (std::size_t next = 0; next < text.size();) {
    const auto start = next;
    UChar32 character = 0;
    // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): inside ICU's macro
    U8_NEXT(bytes, next, text.size(), character);
    if (character <= 0) return start;
  }
  return text.size();
}

void checkText(const fs::path& file, std::string_view text) {
  const auto valid = utf8Length(text);
  int line = 1;
  int dots = 0;
  for (const char letter : text.substr(0, valid)) {
    if (letter == '\n') {
      ++line;
      dots = 0;
    } else if (letter == '.' && ++dots > maxDotsInLine) {
      throw InputError(messages::tomlLineTooComplex, file, line, maxDotsInLine);
    }
  }
  if (valid < text.size()) throw InputError(messages::tomlNotUtf8, file, line);
}

std::string quotedText(std::string_view text) {
  std::string result;
  if (utf8Length(text) < text.size()) {
    for (const unsigned char byte : text) result += fmt::format("{:02x}", byte);
    return "{ hex = \"" + result + "\" }";
  }
  for (const char letter : text) {
    if (letter == '"' || letter == '\\') result += '\\';
    if (static_cast<unsigned char>(letter) < 0x20 || letter == 0x7f) {
      result += fmt::format("\\u{:04x}", static_cast<int>(letter));
    } else {
      result += letter;
    }
  }
  return '"' + result + '"';
}

template <typename Texts>
std::string quotedList(const Texts& texts) {
  std::vector<std::string> items;
  items.reserve(texts.size());
  for (const auto& text : texts) items.push_back(quotedText(std::string(text)));
  return fmt::format("[{}]", fmt::join(items, ", "));
}

// A column, a sheet or a label may be typed as a number.
std::string nameOf(const toml::node& node, std::string_view key) {
  return node.is_integer() ? std::to_string(node.as_integer()->get()) : textOf(node, key);
}

bool isSettingKey(std::string_view key) {
  return std::ranges::count(settingsTable(), key, &SettingSpec::key) > 0;
}

void flatten(const toml::table& table, const std::string& prefix,
             std::vector<std::pair<std::string, const toml::node*>>& values) {
  for (const auto& [name, node] : table) {
    auto key = prefix + std::string(name.str());
    for (char& letter : key) {
      if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    if (node.is_table() && prefix.empty() && !isSettingKey(key)) {
      flatten(*node.as_table(), key + '.', values);
    } else {
      values.emplace_back(key, &node);
    }
  }
}

}  // namespace

toml::table parse(const fs::path& file) {
  const auto text = readSmallFile(file, 1U << 20U);
  checkText(file, text);
  try {
    return toml::parse(text, file.string());
  } catch (const toml::parse_error& problem) {
    throw InputError(messages::tomlSyntax, file, problem.source().begin.line,
                     problem.description());
  }
}

void refuse(const toml::node& where, const Message& why) {
  const auto& source = where.source();
  throw InputError(messages::atLineOfFile, source.path ? *source.path : std::string(),
                   std::max<std::int64_t>(source.begin.line, 1), why);
}

void allowKeys(const toml::table& table, const std::vector<std::string_view>& keys) {
  for (const auto& [key, node] : table) {
    if (std::ranges::count(keys, key.str()) > 0) continue;
    refuse(node,
           Message(messages::tomlUnknownKey, key.str(), fmt::format("{}", fmt::join(keys, ", "))));
  }
}

void checkFormat(const toml::table& root, std::int64_t newest) {
  const auto* node = root.get("format");
  if (node == nullptr) return;
  const auto format = integerOf(*node, "format", 1, 1'000'000);
  if (format > newest)
    throw InputError(messages::formatTooNew, *node->source().path, format, newest);
}

std::string textOf(const toml::node& node, std::string_view key) {
  if (const auto* text = node.as_string()) return text->get();
  const auto hex = toml::node_view(node)["hex"].value_or(std::string_view());
  std::string bytes;
  for (std::size_t i = 0; i + 2 <= hex.size(); i += 2) {
    unsigned char byte = 0;
    if (std::from_chars(&hex[i], &hex[i] + 2, byte, 16).ptr != &hex[i] + 2) break;
    bytes += static_cast<char>(byte);
  }
  if (hex.empty() || bytes.size() * 2 != hex.size()) {
    refuse(node, Message(messages::tomlNeedsText, key));
  }
  return bytes;
}

bool flagOf(const toml::node& node, std::string_view key) {
  if (!node.is_boolean()) refuse(node, Message(messages::tomlNeedsFlag, key));
  return node.as_boolean()->get();
}

std::int64_t integerOf(const toml::node& node, std::string_view key, std::int64_t minimum,
                       std::int64_t maximum) {
  auto number = node.is_number() ? node.value<std::int64_t>() : std::nullopt;
  if (const auto text = node.value_or(std::string_view()); !text.empty()) {  // as settings may be
    const auto [end, problem] = std::from_chars(text.begin(), text.end(), number.emplace());
    if (problem != std::errc() || end != text.end()) number.reset();
  }
  if (!number || *number < minimum || *number > maximum) {
    refuse(node, Message(messages::tomlNeedsInteger, key, minimum, maximum));
  }
  return *number;
}

const toml::table& tableOf(const toml::node& node, std::string_view key) {
  if (!node.is_table()) refuse(node, Message(messages::tomlNeedsTable, key));
  return *node.as_table();
}

SettingValue settingOf(const toml::node& node, std::string_view key) {
  try {
    if (node.is_boolean()) return checkSetting(key, node.as_boolean()->get());
    if (node.is_integer()) return checkSetting(key, node.as_integer()->get());
    if (node.is_floating_point()) return checkSetting(key, node.as_floating_point()->get());
    if (node.is_string()) return checkSetting(key, node.as_string()->get());
    settingSpec(key);
  } catch (const InputError& problem) {
    refuse(node, problem.message());
  }
  refuse(node, Message(messages::tomlNeedsOneValue, key));
}

std::vector<const toml::node*> itemsOf(const toml::node* node) {
  if (node == nullptr) return {};
  if (!node->is_array()) return {node};
  std::vector<const toml::node*> items;
  for (const auto& item : *node->as_array()) items.push_back(&item);
  return items;
}

void forEachSetting(const toml::table& table,
                    const std::function<void(const std::string& key, const toml::node&)>& visit) {
  std::vector<std::pair<std::string, const toml::node*>> values;
  flatten(table, "", values);
  std::set<std::string_view> seen;
  for (const auto& [key, node] : values) {
    if (!seen.insert(key).second) refuse(*node, Message(messages::tomlRepeatedKey, key));
    visit(key, *node);
  }
}

Settings settingsOf(const toml::table& table) {
  Settings settings;
  forEachSetting(table, [&](const std::string& key, const toml::node& node) {
    settings.set(key, settingOf(node, key));
  });
  return settings;
}

DataSpec dataOf(const toml::table& table) {
  std::vector<std::string_view> keys{"name", "train"};
  for (const auto& file : kDataFiles) keys.emplace_back(file.key);
  keys.insert(keys.end(), {"format", "encoding", "sheet", "text_column", "label_column", "header",
                           "class_map", "group_column", "target", "label_separator", "separator",
                           "label_cutoff", "blank_is_none", "settings"});
  allowKeys(table, keys);
  const auto optional = [&](std::string_view key) {
    const auto* node = table.get(key);
    return node != nullptr ? nameOf(*node, key) : std::string();
  };
  DataSpec data{.options = {.format = optional("format"),
                            .encoding = optional("encoding"),
                            .sheet = optional("sheet"),
                            .groupColumn = optional("group_column"),
                            .labelSeparator = optional("label_separator"),
                            .separator = optional("separator")}};
  try {
    data.options.target = parseTarget(optional("target"));
  } catch (const InputError& problem) {
    refuse(*table.get("target"), problem.message());
  }
  try {
    if (const auto* cutoff = table.get("label_cutoff"))
      data.options.labelCutoff = parseCutoff(formatSetting(cutoff->value_or(0.0)));
  } catch (const InputError& problem) {
    refuse(*table.get("label_cutoff"), problem.message());
  }
  auto& flags = data.options.flagColumns;
  for (const auto* item : itemsOf(table.get("label_column")))
    flags.push_back(nameOf(*item, "label_column"));
  if (flags.size() == 1) data.options.labelColumn = std::exchange(flags, {}).front();
  for (const auto& [key, path] : kDataFiles) data.*path = optional(key);
  for (const auto* item : itemsOf(table.get("train"))) {
    data.train.emplace_back(textOf(*item, "train"));
  }
  for (const auto* item : itemsOf(table.get("text_column"))) {
    data.options.textColumns.push_back(nameOf(*item, "text_column"));
  }
  if (const auto* header = table.get("header")) data.options.header = flagOf(*header, "header");
  if (const auto* none = table.get("blank_is_none"))
    data.options.blankIsNone = flagOf(*none, "blank_is_none");
  if (const auto* classMap = table.get("class_map")) {
    for (const auto& [label, name] : tableOf(*classMap, "class_map")) {
      data.options.classMap[std::string(label.str())] = nameOf(name, "class_map");
    }
  }
  return data;
}

std::string literal(const SettingValue& value) {
  if (const auto* text = std::get_if<std::string>(&value)) return quotedText(*text);
  auto text = formatSetting(value);
  if (std::holds_alternative<double>(value) && text.find_first_of(".e") == std::string::npos) {
    text += ".0";
  }
  return text;
}

std::string lines(const Settings& settings) {
  std::string text;
  for (const auto& spec : settingsTable()) {
    if (settings.has(spec.key)) text += spec.key + " = " + literal(settings.value(spec.key)) + '\n';
  }
  return text;
}

std::string lines(const DataSpec& data) {
  std::string text = "train = " + quotedList(data.train) + '\n';
  const auto optional = [&](const std::string& key, const std::string& value) {
    if (!value.empty()) text += key + " = " + quotedText(value) + '\n';
  };
  for (const auto& [key, path] : kDataFiles) optional(key, data.*path);
  const auto& options = data.options;
  optional("format", options.format);
  optional("encoding", options.encoding);
  optional("sheet", options.sheet);
  if (!options.textColumns.empty())
    text += "text_column = " + quotedList(options.textColumns) + '\n';
  optional("label_column", options.labelColumn);
  if (!options.flagColumns.empty())
    text += "label_column = " + quotedList(options.flagColumns) + '\n';
  optional("group_column", options.groupColumn);
  optional("separator", options.separator);
  optional("target", options.target);
  optional("label_separator", options.labelSeparator);
  if (options.labelCutoff) text += "label_cutoff = " + literal(*options.labelCutoff) + '\n';
  if (options.blankIsNone) text += "blank_is_none = true\n";
  if (options.header) text += "header = " + literal(*options.header) + '\n';
  for (const auto& [label, name] : options.classMap) {
    text += "class_map." + quotedText(label) + " = " + quotedText(name) + '\n';
  }
  return text;
}

}  // namespace attune::tomlfile
