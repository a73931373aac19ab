#include "core/label/label_log.h"

#include <fmt/chrono.h>

#include <nlohmann/json.hpp>

#include "core/data/readers/records.h"
#include "core/io/atomic_file.h"
#include "core/io/error.h"
#include "core/label/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

using LogJson = nlohmann::ordered_json;

constexpr const char* kProjectFormat = "attune-labels";
constexpr int kProjectVersion = 1;

// In the order of their enums.
constexpr std::array<std::string_view, 8> kEventNames{"file", "class", "rename", "label",
                                                      "draw", "pass",  "move",   "undo"};
constexpr std::array<std::string_view, 3> kByNames{"hand", "bulk", "file"};

constexpr std::array kTextOptions{std::pair("format", &ReadOptions::format),
                                  std::pair("encoding", &ReadOptions::encoding),
                                  std::pair("sheet", &ReadOptions::sheet),
                                  std::pair("label_column", &ReadOptions::labelColumn),
                                  std::pair("label_separator", &ReadOptions::labelSeparator),
                                  std::pair("separator", &ReadOptions::separator)};

std::string lineOf(const LogJson& json) {
  return json.dump(-1, ' ', false, LogJson::error_handler_t::replace) + '\n';
}

// A path need not be UTF-8.
LogJson storedPath(const std::string& path) {
  return isValidUtf8(path) ? LogJson(path)
                           : LogJson(std::vector<std::uint8_t>(path.begin(), path.end()));
}

std::string nameIn(const LogJson& json, const char* key) {
  const auto value = json.value(key, LogJson(""));
  if (value.is_string()) return value;
  const std::vector<std::uint8_t> bytes = value;
  return {bytes.begin(), bytes.end()};
}

std::string lineOf(const LabelEvent& event) {
  LogJson json{{"do", kEventNames.at(static_cast<std::size_t>(event.kind))},
               {"by", kByNames.at(static_cast<std::size_t>(event.by))},
               {"at", fmt::format("{:%Y-%m-%dT%H:%M:%S}Z", fmt::gmtime(std::time(nullptr)))}};
  if (!event.name.empty()) json["name"] = storedPath(event.name);
  if (!event.other.empty()) json["other"] = storedPath(event.other);
  if (event.labels) json["labels"] = *event.labels;
  if (event.ofAnotherCopy) json["also"] = true;
  if (!event.texts.empty()) json["texts"] = event.texts;
  if (event.kind == LabelEvent::Kind::File) {
    const auto& options = event.options;
    for (const auto& [key, member] : kTextOptions) json[key] = options.*member;
    json["text_columns"] = options.textColumns;
    json["flag_columns"] = options.flagColumns;
    json["class_map"] = options.classMap;
    if (options.header) json["header"] = *options.header;
  }
  return lineOf(json);
}

std::optional<LabelEvent> eventIn(std::string_view line) try {
  const auto json = LogJson::parse(line);
  const auto* kind = std::ranges::find(kEventNames, json.at("do").get<std::string>());
  const auto* by = std::ranges::find(kByNames, json.at("by").get<std::string>());
  if (kind == kEventNames.end() || by == kByNames.end()) return {};
  LabelEvent event{.kind = static_cast<LabelEvent::Kind>(kind - kEventNames.begin()),
                   .name = nameIn(json, "name"),
                   .other = nameIn(json, "other"),
                   .by = static_cast<LabelledBy>(by - kByNames.begin())};
  event.ofAnotherCopy = json.value("also", false);
  if (json.contains("texts")) json.at("texts").get_to(event.texts);
  if (json.contains("labels")) json.at("labels").get_to(event.labels.emplace());
  if (event.kind == LabelEvent::Kind::Move && event.texts.size() != 2) return {};
  if (event.kind == LabelEvent::Kind::File) {
    auto& options = event.options;
    for (const auto& [key, member] : kTextOptions) options.*member = json.value(key, "");
    json.at("text_columns").get_to(options.textColumns);
    json.at("flag_columns").get_to(options.flagColumns);
    json.at("class_map").get_to(options.classMap);
    if (json.contains("header")) options.header = json.at("header").get<bool>();
  }
  return event;
} catch (const LogJson::exception&) {
  return {};
}

ProjectHeader headerIn(std::string_view line, const std::filesystem::path& folder) try {
  const auto json = LogJson::parse(line);
  if (json.at("format") != kProjectFormat) throw InputError(messages::notAProject, folder);
  if (const int version = json.at("version"); version > kProjectVersion)
    throw InputError(messages::projectTooNew, folder, version, kProjectVersion);
  return {nameIn(json, "encoder"), json.at("target") == kMultiple, json.at("seed")};
} catch (const LogJson::exception&) {
  throw InputError(messages::notAProject, folder);
}

}  // namespace

void LabelLog::create(const std::filesystem::path& folder, const ProjectHeader& header,
                      std::span<const LabelEvent> events) {
  std::error_code ignored;
  if (exists(folder, ignored) && !(is_directory(folder, ignored) && visibleEntries(folder).empty()))
    throw InputError(messages::projectFolderTaken, folder);
  auto lines = lineOf(LogJson{{"format", kProjectFormat},
                              {"version", kProjectVersion},
                              {"encoder", storedPath(header.encoder)},
                              {"target", header.several ? kMultiple : kSingle},
                              {"seed", header.seed}});
  for (const auto& event : events) lines += lineOf(event);
  makeFolders(folder);
  writeFileAtomically(folder / kLabelLogName, lines);
}

LabelLog::LabelLog(const std::filesystem::path& folder, Access access) {
  if (!isProjectFolder(folder)) throw InputError(messages::notAProject, folder);
  const auto path = folder / kLabelLogName;
  claim_ = InputClaim({path});
  if (access == Access::Write) {
    file_ = File::toWrite(path);
    if (file_.lock(false) == EAGAIN) throw InputError(messages::projectInUse, folder);
  }
  const auto bytes = readSmallFile(path, std::uint64_t{2} << 30U);
  endsLine_ = bytes.ends_with('\n');
  std::string_view rest = bytes;
  for (std::size_t number = 1; !rest.empty(); ++number) {
    const auto line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (number == 1) {
      header_ = headerIn(line, folder);
    } else if (auto event = eventIn(line)) {
      book_.apply(std::move(*event));
    } else if (!line.empty() && !rest.starts_with('\n') && (endsLine_ || !rest.empty())) {
      warnings_.emplace_back(messages::projectLineDamaged, path, number);
    }
  }
}

// A line that a kill or a full disk cut off was never acknowledged. A blank line after it says so.
void LabelLog::append(std::vector<LabelEvent> events) {
  if (file_ && !events.empty()) {
    std::string lines = endsLine_ ? "" : "\n\n";
    for (const auto& event : events) lines += lineOf(event);
    endsLine_ = false;
    file_.seek(file_.size());
    file_.write(lines);
    endsLine_ = true;
  }
  for (auto& event : events) book_.apply(std::move(event));
}

void LabelLog::sync(const std::filesystem::path& folder) {
  File::toRead(folder / kLabelLogName).sync();
}

}  // namespace attune
