// JSON Lines and JSON arrays, a record at a time. Nested objects become columns such as user.name.

#include <algorithm>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "core/data/messages.h"
#include "core/data/readers/file_names.h"
#include "core/data/readers/records.h"
#include "core/data/readers/tool_layouts.h"
#include "core/io/error.h"
#include "core/io/reading_messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

using Json = nlohmann::ordered_json;

constexpr int kMaxDepth = 64;

// Follows the brackets of JSON source, without parsing it.
struct Nesting {
  int depth = 0;
  bool inString = false;
  bool escaped = false;

  void pass(char c) {
    if (inString) {
      inString = escaped || c != '"';
      escaped = !escaped && c == '\\';
    } else if (c == '"') {
      inString = true;
    } else if (c == '{' || c == '[') {
      ++depth;
    } else if (c == '}' || c == ']') {
      --depth;
    }
  }
};

class JsonRecords : public StreamReader {
 public:
  using StreamReader::StreamReader;

  std::vector<std::string> names() const override { return names_; }
  std::vector<std::string> answerColumns() const override { return tools_.questions(); }

  std::vector<Message> warnings() const override {
    auto all = tools_.warnings(input().file());
    if (halves_ > 0) all.emplace_back(messages::halfCharacters, input().file(), halves_);
    return all;
  }

 protected:
  void parse(std::string_view source, Record& record) {
    Nesting nesting;
    std::size_t members = 0;
    for (const char c : source) {
      nesting.pass(c);
      if (nesting.depth > kMaxDepth) {
        throw InputError(messages::jsonTooDeep, input().file(), record.line, kMaxDepth);
      }
      // An ordered object takes quadratic time to build.
      if (c == ':' && !nesting.inString && ++members > 10 * kMaxColumns) tooWide(record);
    }
    auto value = Json::parse(source, nullptr, false);
    if (value.is_discarded()) value = Json::parse(asStrictJson(source), nullptr, false);
    // As spaCy's examples are written.
    if (value.is_array() && value.size() == 2 && value[1].contains("cats"))
      value = Json{{"text", value[0]}, {"cats", value[1]["cats"]}};
    if (value.is_discarded()) {
      record.problem = Message(messages::rowIsNotJson);
    } else if (value.is_object()) {
      tools_.settle(value, record);
      if (names_.empty() && answerColumns().empty() && isTableByColumn(value)) {
        const bool parts = partNamed(value.begin().key()).part != Part::None;
        throw InputError(parts ? messages::jsonOfSeveralLists : messages::jsonByColumn,
                         input().file());
      }
      flatten(value, "", record);
    } else if (value.is_array()) {
      for (std::size_t i = 0; i < value.size(); ++i) put(std::to_string(i + 1), value[i], record);
    } else {
      put("text", value, record);
    }
  }

 private:
  // Python writes NaN and Infinity, and half of an emoji that was cut, none of which JSON has.
  std::string asStrictJson(std::string_view source) {
    std::string result;
    Nesting nesting;
    for (std::size_t at = 0; at < source.size(); ++at) {
      if (const auto escape = !nesting.escaped ? escapeAt(source.substr(at), "\\u") : Character();
          escape.size > 0) {
        const bool half = escape.code == kReplacementCharacter;
        result += half ? "\\ufffd" : source.substr(at, escape.size);
        halves_ += half ? 1 : 0;
        at += escape.size - 1;
        continue;
      }
      nesting.pass(source[at]);
      result += source[at];
      for (const std::string_view word : {"NaN", "-Infinity", "Infinity"}) {
        if (!nesting.inString && result.ends_with(word))
          result.replace(result.size() - word.size(), word.size(), "null");
      }
    }
    return result;
  }

  static bool isTableByColumn(const Json& object) {
    return object.size() > 1 && std::all_of(object.begin(), object.end(), [](const Json& column) {
             return column.size() > 1 && (column.is_array() || column.contains("0"));
           });
  }

  [[noreturn]] void tooWide(const Record& record) const {
    throw InputError(messages::tooManyColumns, input().file(), record.line, kMaxColumns);
  }

  void flatten(Json& object, const std::string& prefix, Record& record) {
    for (auto member = object.begin(); member != object.end(); ++member) {
      if (member->is_object() && !member->empty() &&
          !(isStudioAnswer(*member) && member->front().is_array())) {
        flatten(*member, excerpt(prefix + member.key(), 200) + '.', record);
      } else {
        put(prefix + member.key(), *member, record);
      }
    }
  }

  std::size_t columnOf(const std::string& name, const Record& record) {
    if (const auto known = columns_.find(name); known != columns_.end()) return known->second;
    if (columns_.size() == kMaxColumns) tooWide(record);
    // "Label" in one record and "label" in the next are one column, unless a record has both.
    auto& column = columns_[name] = std::ranges::find(keys_, comparisonKey(name)) - keys_.begin();
    if (column == names_.size() ||
        (column < record.cells.size() && !record.cells[column].empty())) {
      column = names_.size();
      names_.push_back(name);
      keys_.push_back(comparisonKey(name));
    }
    return column;
  }

  void put(const std::string& name, Json& value, Record& record) {
    const auto column = columnOf(name, record);
    record.cells.resize(names_.size());
    record.literal.resize(names_.size());
    record.literal[column] = value.is_string() ? 0 : 1;
    if (value.is_string()) {
      record.cells[column] = std::move(value.get_ref<std::string&>());
    } else if (!value.is_null()) {
      record.cells[column] = value.dump();
    }
  }

  ToolAnswers tools_;
  std::size_t halves_ = 0;
  std::vector<std::string> names_;
  std::vector<std::string> keys_;  // the comparison key of each name
  std::unordered_map<std::string, std::size_t> columns_;
};

class JsonLinesReader : public JsonRecords {
 public:
  using JsonRecords::JsonRecords;

  bool isReady() const override { return input().file() != "-" || input().hasLine(); }

  bool next(Record& record) override {
    const auto line = input().readLine();
    if (!line) return false;
    record.reset(input().lineNumber());
    auto source = trim(*line);
    if (source.ends_with(',')) source.remove_suffix(1);
    if (!source.empty()) parse(source, record);
    return true;
  }
};

// An array of records, that array as a member of an object, or records one after another.
class JsonReader : public JsonRecords {
 public:
  explicit JsonReader(std::unique_ptr<Input> text) : JsonRecords(std::move(text)) {
    if (skipSpace() == '[') {
      consume(1);
      inArray_ = true;
    } else if (const auto start = startOfRecords(input().peek(kMegabyte), {})) {
      consume(*start);
      inArray_ = wrapped_ = true;
    }
  }

  bool next(Record& record) override {
    if (ended_) return false;
    const char first = skipSpace();
    if (first == ']' && inArray_) {
      consume(1);
      ended_ = true;
      if (!wrapped_) {
        if (skipSpace() != 0) damaged();
      } else if (const auto rest = input().peek(kMegabyte); rest.find('}') == rest.npos) {
        damaged();
      } else if (startOfRecords(rest, {.depth = 1})) {
        throw InputError(messages::jsonOfSeveralLists, input().file());
      }
      return false;
    }
    if (first == 0 && !inArray_) return false;
    if (first != '{' && first != '[' && first != '"') damaged();
    // Records that share a line, as in a file of one line, are told apart by counting on.
    lastRow_ = std::max(line_, lastRow_ + 1);
    record.reset(lastRow_);
    const auto length = valueLength();
    parse(input().peek(length).substr(0, length), record);
    consume(length);
    return true;
  }

 private:
  [[noreturn]] void damaged() const {
    throw InputError(messages::jsonDamaged, input().file(), line_);
  }

  void consume(std::size_t count) {
    line_ += std::ranges::count(input().peek(count).substr(0, count), '\n');
    input().skip(count);
  }

  // Returns the next character that is no space or comma, or 0 at the end.
  char skipSpace() {
    for (auto rest = input().peek(1); !rest.empty(); rest = input().peek(1)) {
      const auto at = rest.find_first_not_of(" \t\r\n,");
      consume(std::min(at, rest.size()));
      if (at != std::string_view::npos) return input().peek(1).front();
    }
    return 0;
  }

  // The position after the bracket of the outer object's first array of objects.
  static std::optional<std::size_t> startOfRecords(std::string_view source, Nesting nesting) {
    for (std::size_t at = 0; at < source.size(); ++at) {
      nesting.pass(source[at]);
      if (nesting.depth <= 0) break;
      if (source[at] != '[' || nesting.inString || nesting.depth != 2) continue;
      const auto inside = source.find_first_not_of(" \t\r\n", at + 1);
      if (inside != std::string_view::npos && source[inside] == '{') return at + 1;
    }
    return std::nullopt;
  }

  std::size_t valueLength() {
    Nesting nesting;
    for (std::size_t at = 0; at <= kMaxLineBytes;) {
      const auto rest = input().peek(at + 1);
      if (at == rest.size()) damaged();
      while (at < rest.size()) {
        nesting.pass(rest[at++]);
        if (nesting.depth == 0 && !nesting.inString) return at;
      }
    }
    throw InputError(messages::lineTooLong, input().file(), line_, kMaxLineBytes / kMegabyte);
  }

  std::size_t line_ = 1;
  std::size_t lastRow_ = 0;
  bool inArray_ = false;
  bool wrapped_ = false;
  bool ended_ = false;
};

}  // namespace

std::unique_ptr<RecordReader> jsonReader(std::unique_ptr<Input> text, Format format) {
  if (format == Format::JsonLines) return std::make_unique<JsonLinesReader>(std::move(text));
  return std::make_unique<JsonReader>(std::move(text));
}

std::optional<std::vector<std::string>> listInJson(std::string_view cell) {
  for (Nesting nesting; const char c : cell) {
    nesting.pass(c);
    if (nesting.depth > kMaxDepth) return {};  // writing a value out recurses into each level
  }
  const auto json = Json::parse(cell, nullptr, false);
  const auto& list = json.is_object() && json.size() == 1 ? json.front() : json;
  return list.is_array() ? std::optional(itemsInJson(list)) : std::nullopt;
}

}  // namespace attune
