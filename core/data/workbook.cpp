// xlsx: a zip of XML parts. Sheets are parsed a row at a time, since a whole sheet's tree takes
// many times its size.

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cmath>
#include <map>
#include <pugixml.hpp>

#include "core/data/messages.h"
#include "core/data/records.h"
#include "core/data/workbook_xml.h"
#include "core/io/error.h"
#include "core/io/reading_messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::size_t kMaxSheetRows = 1 << 20;  // Excel's own limit
constexpr std::size_t kMaxSmallPart = 16 * kMegabyte;

template <typename Number>
std::optional<Number> parseNumber(std::string_view text, int base = 10) {
  Number value{};
  std::from_chars_result result{};
  if constexpr (std::is_integral_v<Number>) {
    result = std::from_chars(text.begin(), text.end(), value, base);
  } else {
    result = std::from_chars(text.begin(), text.end(), value);
  }
  const bool whole = result.ec == std::errc() && result.ptr == text.end();
  return whole ? std::optional(value) : std::nullopt;
}

// Control characters are stored as _x000D_.
std::string unescape(std::string_view text) {
  std::string result;
  for (auto at = text.find("_x"); at != std::string::npos; at = text.find("_x")) {
    result += text.substr(0, at);
    text.remove_prefix(at);
    const auto code = text.size() >= 7 && text[6] == '_'
                          ? parseNumber<std::uint16_t>(text.substr(2, 4), 16)
                          : std::nullopt;
    appendCharacter(result, code.value_or(0) != 0 ? *code : U'_');
    text.remove_prefix(code.value_or(0) != 0 ? 7 : 1);
  }
  result += text;
  return isValidUtf8(result) ? result : compatibilityForm(result);
}

// A string is one <t>, or runs of them. Phonetic guides (<rPh>) are no part of it.
std::string richText(pugi::xml_node item) {
  std::string text;
  for (const auto part : item.children()) {
    const auto name = localName(part.name());
    if (name == "t") text += part.text().get();
    if (name == "r") text += childNamed(part, "t").text().get();
  }
  return unescape(text);
}

// What a cell's number format changes in the meaning of its number.
struct NumberStyle {
  bool date = false;
  std::size_t digits = 0;  // padded with zeros to this many
};

NumberStyle numberStyle(unsigned id, std::string_view code) {
  if (code.empty()) {
    return {.date = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58)};
  }
  if (code.find_first_not_of('0') == std::string::npos)
    return {.digits = std::min<std::size_t>(code.size(), 30)};
  const auto key = comparisonKey(code);
  return {.date = key.find_first_of("0#") == std::string::npos || key.starts_with("[$")
                      ? key.find("yy") != std::string::npos ||
                            key.find("mm") != std::string::npos ||
                            key.find("m/d") != std::string::npos
                      : false};
}

class Workbook {
 public:
  explicit Workbook(Input& bytes) : file_(bytes.file()), zip_(bytes.readAll(kMaxDocumentBytes)) {
    pugi::xml_document book;
    pugi::xml_document relations;
    parse(book, part("xl/workbook.xml", kMaxSmallPart), "xl/workbook.xml");
    parse(relations, part("xl/_rels/workbook.xml.rels", kMaxSmallPart), "workbook.xml.rels");
    std::map<std::string, std::string> targets;
    for (const auto relation : relations.document_element().children()) {
      const std::string target = relation.attribute("Target").value();
      const auto path = target.starts_with('/') ? target.substr(1) : "xl/" + target;
      const std::string_view type = relation.attribute("Type").value();
      if (type.ends_with("/worksheet")) targets[relation.attribute("Id").value()] = path;
      if (type.ends_with("/sharedStrings") && strings_.empty()) readStrings(path);
      if (type.ends_with("/styles") && styles_.empty()) readStyles(path);
    }
    from1904_ = childNamed(book.document_element(), "workbookPr").attribute("date1904").as_bool();
    for (const auto sheet : childNamed(book.document_element(), "sheets").children()) {
      const auto id = sheet.find_attribute([](auto a) { return localName(a.name()) == "id"; });
      if (!targets.contains(id.value())) continue;  // a chart
      const std::string_view state = sheet.attribute("state").as_string("visible");
      sheets_.push_back(
          {unescape(sheet.attribute("name").value()), targets[id.value()], state == "visible"});
    }
    if (sheets_.empty()) damaged("xl/workbook.xml");
  }

  struct Sheet {
    std::string name;
    std::string path;
    bool visible = true;
  };

  const std::filesystem::path& file() const { return file_; }
  const std::vector<Sheet>& sheets() const { return sheets_; }

  [[noreturn]] void damaged(std::string_view where) const {
    throw InputError(messages::workbookDamaged, file_, excerpt(where));
  }

  std::string part(const std::string& path, std::size_t limit) const {
    auto bytes = unzip(zip_, path, limit, file_);
    if (!bytes) damaged(path);
    return std::move(*bytes);
  }

  void parse(pugi::xml_document& document, std::string_view xml, std::string_view where) const {
    const auto options = pugi::parse_default | pugi::parse_ws_pcdata_single;
    if (xml.size() > kMaxSmallPart || !document.load_buffer(xml.data(), xml.size(), options)) {
      damaged(where);
    }
  }

  // Parses the next element of that name from `position` on. Returns false if there is none.
  bool nextElement(std::string_view xml, std::string_view name, std::size_t& position,
                   pugi::xml_document& element) const {
    for (auto start = xml.find('<', position); start != std::string::npos;
         start = xml.find('<', position)) {
      position = xml.find_first_of(" \t\r\n/>", start + 1);
      const auto fullName = xml.substr(start + 1, position - start - 1);
      if (localName(fullName) != name) continue;
      position = xml.find('>', position);
      if (position != std::string::npos && xml[position - 1] != '/') {
        position = xml.find('>', xml.find("</" + std::string(fullName) + '>', position));
      }
      if (position == std::string::npos) damaged(fullName);
      parse(element, xml.substr(start, ++position - start), fullName);
      return true;
    }
    position = xml.size();
    return false;
  }

  std::string value(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").as_string("n");
    const std::string_view stored = childNamed(cell, "v").text().get();
    if (type == "inlineStr") return richText(childNamed(cell, "is"));
    if (stored.empty()) return {};
    if (type == "b") return stored == "0" ? "FALSE" : "TRUE";
    if (type == "n") return number(stored, cell.attribute("s").as_uint());
    if (type != "s") return unescape(stored);
    const auto index = parseNumber<std::size_t>(stored).value_or(strings_.size());
    if (index >= strings_.size()) damaged(cell.attribute("r").value());
    return strings_[index];
  }

 private:
  void readStrings(const std::string& path) {
    const auto xml = unzip(zip_, path, kMaxDocumentBytes, file_).value_or("");
    pugi::xml_document item;
    for (std::size_t at = 0; nextElement(xml, "si", at, item);) {
      strings_.push_back(richText(item.document_element()));
    }
  }

  void readStyles(const std::string& path) {
    pugi::xml_document styles;
    parse(styles, unzip(zip_, path, kMaxSmallPart, file_).value_or("<none/>"), path);
    std::map<unsigned, std::string_view> codes;
    for (const auto format : childNamed(styles.document_element(), "numFmts").children()) {
      codes[format.attribute("numFmtId").as_uint()] = format.attribute("formatCode").value();
    }
    for (const auto style : childNamed(styles.document_element(), "cellXfs").children()) {
      const auto id = style.attribute("numFmtId").as_uint();
      styles_.push_back(numberStyle(id, codes[id]));
    }
  }

  // As the sheet shows it: 1.0 as 1, 0.30000000000000004 as 0.3, and a date as ISO 8601.
  std::string number(std::string_view stored, unsigned styleIndex) const {
    const auto value = parseNumber<double>(stored);
    if (!value) return unescape(stored);
    const auto style = styleIndex < styles_.size() ? styles_[styleIndex] : NumberStyle{};
    if (style.date && *value >= 0 && *value < 2958466) return date(*value);  // to the year 9999
    if (stored.find_first_not_of("0123456789") == std::string::npos) {
      return fmt::format("{:0>{}}", stored, std::max<std::size_t>(style.digits, 1));
    }
    if (*value == std::floor(*value) && std::abs(*value) < 1e21) {
      return fmt::format("{:0{}.0f}", *value, std::max<std::size_t>(style.digits, 1));
    }
    return fmt::format("{:.15g}", *value);
  }

  std::string date(double serial) const {
    using namespace std::chrono;
    const auto total = std::llround(serial * 86400);
    auto time = fmt::format("{:02}:{:02}:{:02}", total / 3600 % 24, total / 60 % 60, total % 60);
    if (serial < 1) return time;
    const auto epoch = from1904_ ? sys_days(1904y / 1 / 1) : sys_days(1899y / 12 / 30);
    const year_month_day day(epoch + days(total / 86400));
    return fmt::format("{:04}-{:02}-{:02}{}", static_cast<int>(day.year()),
                       static_cast<unsigned>(day.month()), static_cast<unsigned>(day.day()),
                       total % 86400 == 0 ? "" : ' ' + time);
  }

  std::filesystem::path file_;
  std::string zip_;
  std::vector<Sheet> sheets_;
  std::vector<std::string> strings_;
  std::vector<NumberStyle> styles_;
  bool from1904_ = false;
};

class SheetReader : public RecordReader {
 public:
  SheetReader(std::shared_ptr<const Workbook> book, std::size_t sheet)
      : book_(std::move(book)), xml_(book_->part(book_->sheets()[sheet].path, kMaxDocumentBytes)) {
    if (!trim(xml_).ends_with("worksheet>")) book_->damaged(book_->sheets()[sheet].name);
    const auto tail = xml_.rfind("sheetData");
    for (auto at = tail; book_->nextElement(xml_, "mergeCell", at, element_);) {
      const std::string_view range = element_.document_element().attribute("ref").value();
      const auto first = parseReference(range.substr(0, range.find(':')));
      mergedUntil_[{first.row, first.column}] = parseReference(localName(range)).row;
    }
  }

  double share() const override {
    return static_cast<double>(position_) / static_cast<double>(xml_.size());
  }

  // Rows that the sheet leaves out come as blank records, except after the last filled one.
  bool next(Record& record) override {
    if (ahead_.line <= given_ && !readFilledRow()) return false;
    if (++given_ < ahead_.line) {
      record.reset(given_);
    } else {
      std::swap(record.cells, ahead_.cells);
      record.line = given_;
      record.problem.reset();
    }
    return true;
  }

 private:
  bool readFilledRow() {
    while (book_->nextElement(xml_, "row", position_, element_)) {
      const auto row = element_.document_element();
      const std::size_t number = row.attribute("r").as_ullong(ahead_.line + 1);
      if (number <= ahead_.line || number > kMaxSheetRows) book_->damaged("<row>");
      ahead_.reset(number);
      rowBytes_ = 0;
      std::size_t column = 0;
      for (const auto cell : row.children()) {
        if (localName(cell.name()) != "c") continue;
        const auto stated = parseReference(cell.attribute("r").value()).column;
        column = stated > 0 ? stated : column + 1;
        auto value = book_->value(cell);
        if (value.empty()) continue;
        if (const auto merge = mergedUntil_.find({number, column}); merge != mergedUntil_.end()) {
          carried_[column] = {merge->second, value};
        }
        put(column, std::move(value));
      }
      if (ahead_.cells.empty()) continue;
      // A label that is merged down several rows belongs to each of them.
      std::erase_if(carried_, [&](const auto& entry) { return entry.second.first < number; });
      for (const auto& [merged, carry] : carried_) put(merged, carry.second);
      return true;
    }
    ahead_.line = 0;
    return false;
  }

  void put(std::size_t column, std::string value) {
    if (column > kMaxColumns) {
      throw InputError(messages::tooManyColumns, book_->file(), ahead_.line, kMaxColumns);
    }
    rowBytes_ += value.size();  // a small file can name one long shared string in every cell
    if (rowBytes_ > kMaxLineBytes) {
      throw InputError(messages::lineTooLong, book_->file(), ahead_.line,
                       kMaxLineBytes / kMegabyte);
    }
    if (ahead_.cells.size() < column) ahead_.cells.resize(column);
    ahead_.cells[column - 1] = std::move(value);
  }

  std::shared_ptr<const Workbook> book_;
  std::string xml_;
  pugi::xml_document element_;
  std::size_t position_ = 0;
  Record ahead_;
  std::size_t rowBytes_ = 0;
  std::size_t given_ = 0;
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> mergedUntil_;  // by row and column
  std::map<std::size_t, std::pair<std::size_t, std::string>> carried_;      // by column
};

// 2 for a table, 1 for notes or a single column, 0 for nothing.
int tableLikeness(SheetReader sheet) {
  std::size_t filled = 0;
  std::size_t wide = 0;
  for (Record record; wide < 4 && filled < 50 && sheet.next(record);) {
    filled += record.cells.empty() ? 0 : 1;
    wide += record.filledCells() >= 2 ? 1 : 0;
  }
  return wide >= 4 ? 2 : filled > 0 ? 1 : 0;
}

}  // namespace

OpenedWorkbook openWorkbook(std::unique_ptr<Input> bytes, const std::string& sheet) {
  const auto book = std::make_shared<const Workbook>(*bytes);
  OpenedWorkbook opened;
  for (const auto& each : book->sheets()) opened.sheets.push_back(each.name);
  std::size_t chosen = 0;
  if (!sheet.empty()) {
    const auto found = findNameOrNumber(opened.sheets, sheet);
    if (!found) {
      throw InputError(messages::unknownSheet, book->file(), sheet, quotedList(opened.sheets));
    }
    chosen = *found;
  } else if (opened.sheets.size() > 1) {
    int best = 0;
    for (std::size_t i = 0; i < opened.sheets.size(); ++i) {
      const int likeness = book->sheets()[i].visible ? tableLikeness({book, i}) : 0;
      if (likeness > 0) opened.filledSheets.push_back(opened.sheets[i]);
      if (likeness > best) chosen = i;
      best = std::max(best, likeness);
    }
  }
  opened.sheet = opened.sheets[chosen];
  opened.sheetPart = book->sheets()[chosen].path;
  opened.reader = std::make_unique<SheetReader>(book, chosen);
  return opened;
}

}  // namespace attune
