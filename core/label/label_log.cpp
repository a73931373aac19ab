#include "core/label/label_log.h"

#include <nlohmann/json.hpp>

#include "core/io/atomic_file.h"
#include "core/io/error.h"
#include "core/label/messages.h"
#include "core/label/old_log.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

using LogJson = nlohmann::ordered_json;

constexpr const char* kProjectFormat = "attune-labels";
constexpr int kProjectVersion = 2;

// In the order of their enums.
constexpr std::array kActionNames{"deed", "note", "upgrade", "undo", "redo"};
constexpr std::array kChangeNames{"file",   "remove",   "class", "rename", "arrive", "place",
                                  "answer", "withdraw", "send",  "owe",    "draw",   "pass"};
constexpr std::array kSourceNames{"key", "bulk", "cell", "import", "sheet", "export"};

template <typename Enum>
Enum enumNamed(std::span<const char* const> names, const std::string& name) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) throw std::out_of_range(name);
  return static_cast<Enum>(found - names.begin());
}

template <typename Value>
void store(LogJson& json, const Value& value) {
  json = value;
}
template <typename Value>
void store(LogJson& json, const std::optional<Value>& value) {
  json = *value;
}
void store(LogJson& json, const std::string& text) {  // a path need not be UTF-8
  json = isValidUtf8(text) ? LogJson(text)
                           : LogJson(std::vector<std::uint8_t>(text.begin(), text.end()));
}
void store(LogJson& json, const std::filesystem::path& path) {
  store(json, path.string());
}

template <typename Value>
void load(const LogJson& json, Value& value) {
  json.get_to(value);
}
template <typename Value>
void load(const LogJson& json, std::optional<Value>& value) {
  json.get_to(value.emplace());
}
void load(const LogJson& json, std::string& text) {
  if (json.is_string()) return void(json.get_to(text));
  const std::vector<std::uint8_t> bytes = json;
  text.assign(bytes.begin(), bytes.end());
}
void load(const LogJson& json, std::filesystem::path& path) {
  std::string text;
  load(json, text);
  path = text;
}

// Calls visit(key, value) for each plain value that the change has.
void forEachField(auto& change, const auto& visit) {
  using Kind = Change::Kind;
  visit("name", change.name);
  visit("other", change.other);
  visit("labels", change.labels);
  if (change.kind == Kind::Answer || change.kind == Kind::Withdraw) {
    visit("coder", change.voice.coder);
    visit("file", change.voice.file);
    visit("origin", change.voice.origin);
    visit("settles", change.voice.settles);
  }
  if (auto& file = change.file; change.kind == Kind::File || change.kind == Kind::Remove) {
    visit("path", file.path);
    visit("file", file.key);
    visit("coder", file.coder);
    visit("surveyed", file.surveyed);
    visit("id_column", file.idColumn);
    visit("other_columns", file.otherColumns);
    visit("repeats", file.repeats);
    visit("apart", file.apart);
    visit("format", file.options.format);
    visit("encoding", file.options.encoding);
    visit("sheet", file.options.sheet);
    visit("separator", file.options.separator);
    visit("header", file.options.header);
    visit("text_columns", file.options.textColumns);
    visit("label_column", file.options.labelColumn);
    visit("label_separator", file.options.labelSeparator);
    visit("label_cutoff", file.options.labelCutoff);
    visit("blank_is_none", file.options.blankIsNone);
    visit("flag_columns", file.options.flagColumns);
    visit("class_map", file.options.classMap);
  }
  visit("keys", change.keys);
}

std::string lineOf(const LogJson& json) {
  return json.dump(-1, ' ', false, LogJson::error_handler_t::replace) + '\n';
}

std::string lineOf(const Action& action) {
  LogJson line{{"action", kActionNames.at(static_cast<std::size_t>(action.kind))},
               {"at", action.at},
               {"changes", LogJson::array()}};
  for (const auto& change : action.changes) {
    LogJson json{{"do", kChangeNames.at(static_cast<std::size_t>(change.kind))}};
    if (change.kind == Change::Kind::Answer)
      json["source"] = kSourceNames.at(static_cast<std::size_t>(change.voice.source));
    forEachField(change, [&]<typename Value>(const char* key, const Value& value) {
      if (value != Value()) store(json[key], value);
    });
    for (const auto& mark : change.marks)
      json["rows"].push_back({mark.record, mark.file, mark.id, mark.rest, mark.text});
    line["changes"].push_back(std::move(json));
  }
  return lineOf(line);
}

Change changeIn(const LogJson& json, Change::Kind kind) {
  Change change{.kind = kind};
  change.voice.source = enumNamed<AnswerSource>(kSourceNames, json.value("source", "key"));
  forEachField(change, [&](const char* key, auto& value) {
    if (json.contains(key)) load(json.at(key), value);
  });
  if (!json.contains("rows")) return change;
  for (const auto& row : json.at("rows")) {
    auto& mark =
        change.marks.emplace_back(RowMark{row.at(0), row.at(1), row.at(2), row.at(3), row.at(4)});
    mark.key = keysOfTexts({&mark.text, 1}).front();
  }
  return change;
}

std::optional<Action> actionIn(std::string_view line, OldLog& oldLog) try {
  const auto json = LogJson::parse(line);
  if (!json.contains("action")) {
    return oldLog.translate({json.at("do"), json.at("by"), json.value("at", ""),
                             json.value("texts", std::vector<std::string>()),
                             changeIn(json, Change::Kind::File)});
  }
  Action action{.kind = enumNamed<Action::Kind>(kActionNames, json.at("action")),
                .at = json.at("at")};
  for (const auto& one : json.at("changes"))
    action.changes.push_back(changeIn(one, enumNamed<Change::Kind>(kChangeNames, one.at("do"))));
  return action;
} catch (const LogJson::exception&) {
  return {};
} catch (const std::out_of_range&) {
  return {};
}

ProjectHeader headerIn(std::string_view line, const std::filesystem::path& folder) try {
  const auto json = LogJson::parse(line);
  if (json.at("format") != kProjectFormat) throw InputError(messages::notAProject, folder);
  if (const int version = json.at("version"); version > kProjectVersion)
    throw InputError(messages::projectTooNew, folder, version, kProjectVersion);
  ProjectHeader header{.target = Target(json.at("target") == kMultiple), .seed = json.at("seed")};
  load(json.at("encoder"), header.encoder);
  return header;
} catch (const LogJson::exception&) {
  throw InputError(messages::notAProject, folder);
}

}  // namespace

void LabelLog::create(const std::filesystem::path& folder, const ProjectHeader& header,
                      const Action& first) {
  std::error_code ignored;
  if (exists(folder, ignored) && !(is_directory(folder, ignored) && visibleEntries(folder).empty()))
    throw InputError(messages::projectFolderTaken, folder);
  LogJson json{{"format", kProjectFormat},
               {"version", kProjectVersion},
               {"target", header.target.name()},
               {"seed", header.seed}};
  store(json["encoder"], header.encoder);
  makeFolders(folder);
  writeFileAtomically(folder / kLabelLogName, lineOf(json) + lineOf(first));
}

LabelLog::LabelLog(const std::filesystem::path& folder, Access access, LabelBook& into)
    : path_(folder / kLabelLogName) {
  if (!isProjectFolder(folder)) throw InputError(messages::notAProject, folder);
  claim_ = InputClaim({path_});
  if (access == Access::Write) {
    file_ = File::toWrite(path_);
    if (file_.lock(false) == EAGAIN) throw InputError(messages::projectInUse, folder);
  }
  const auto bytes = readSmallFile(path_, std::uint64_t{2} << 30U);
  endsLine_ = bytes.ends_with('\n');
  OldLog oldLog;
  std::string_view rest = bytes;
  if (rest.empty()) throw InputError(messages::notAProject, folder);
  for (std::size_t number = 1; !rest.empty(); ++number) {
    const auto line = rest.substr(0, rest.find('\n'));
    rest.remove_prefix(std::min(line.size() + 1, rest.size()));
    if (number == 1) {
      header_ = headerIn(line, folder);
      constexpr std::string_view kOld = R"("version":1)";
      if (const auto at = line.find(kOld); at != line.npos) oldVersionAt_ = at + kOld.size() - 1;
    } else if (auto action = actionIn(line, oldLog)) {
      into.apply(std::move(*action));
    } else if (!line.empty() && !rest.starts_with('\n') && (endsLine_ || !rest.empty())) {
      warnings_.emplace_back(messages::projectLineDamaged, path_, number);
    }
  }
}

// A line that a kill or a full disk cut off was never acknowledged. A blank line after it says so.
void LabelLog::append(const Action& action) {
  if (!file_) return;
  if (oldVersionAt_ != std::string::npos) {  // or an older Attune would pass over what follows
    file_.seek(oldVersionAt_);
    file_.write(std::to_string(kProjectVersion));
    oldVersionAt_ = std::string::npos;
  }
  const auto size = file_.size();
  try {
    file_.seek(size);
    file_.write((endsLine_ ? "" : "\n\n") + lineOf(action));
  } catch (const Error&) {
    const bool ended = std::exchange(endsLine_, false);
    file_.truncate(size);  // all but the line's end may have fitted
    endsLine_ = ended;
    throw;
  }
  endsLine_ = true;
}

void LabelLog::keepPrivate() const {
  if (file_) restrictPermissions(path_);
}

void LabelLog::sync(const std::filesystem::path& folder) {
  File::toRead(folder / kLabelLogName).sync();
}

}  // namespace attune
