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
#include "core/data/readers/workbook.h"
#include "core/data/readers/workbook_xml.h"
#include "core/io/error.h"
#include "core/io/reading_messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::size_t kMaxSmallPart = 16 * kMegabyte;

template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
  Number value{};
  const auto result = std::from_chars(text.begin(), text.end(), value);
  const bool whole = result.ec == std::errc() && result.ptr == text.end();
  return whole ? std::optional(value) : std::nullopt;
}

// Control characters, and by some writers emoji, are stored as _x000D_. Counts the halves of pairs.
std::string unescape(std::string_view text, std::size_t& halves) {
  std::string result;
  for (auto at = text.find("_x"); at != std::string::npos; at = text.find("_x")) {
    result += text.substr(0, at);
    const auto [code, size] = escapeAt(text.substr(at), "_x", "_");
    appendCharacter(result, size > 0 ? code : U'_');
    halves += code == kReplacementCharacter ? 1 : 0;
    text.remove_prefix(at + std::max<std::size_t>(size, 1));
  }
  return result += text;
}

// A string is one <t>, or runs of them. Phonetic guides (<rPh>) are no part of it.
std::string richText(pugi::xml_node item, std::size_t& halves) {
  std::string text;
  for (const auto part : item.children()) {
    const auto name = localName(part.name());
    if (name == "t") text += part.text().get();
    if (name == "r") text += childNamed(part, "t").text().get();
  }
  return unescape(text, halves);
}

// What a cell's number format changes in the meaning of its number.
struct NumberStyle {
  bool date = false;
  bool duration = false;
  std::size_t digits = 0;  // padded with zeros to this many
};

NumberStyle numberStyle(unsigned id, std::string_view code) {
  if (code.empty()) {
    return {.date = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 45 && id <= 47) ||
                    (id >= 50 && id <= 58),
            .duration = id == 46};
  }
  if (code.find_first_not_of('0') == std::string::npos)
    return {.digits = std::min<std::size_t>(code.size(), 30)};
  // Letters stand for the parts of a date, except in quotes, after an escape, or as a colour.
  const auto folded = foldedForm(code);
  NumberStyle style;
  for (std::size_t at = 0; at < folded.size() && folded[at] != ';'; ++at) {
    const char letter = folded[at];
    if (letter == '"' || letter == '[') {
      const auto end = std::min(folded.find(letter == '[' ? ']' : '"', at + 1), folded.size());
      if (letter == '[' && end > at + 1 && folded.find_first_not_of("hms", at + 1) == end)
        return {true, true};
      at = end;
    } else if (letter == '\\' || letter == '_' || letter == '*') {
      ++at;
    } else if ((letter == '0' || letter == '#') && !style.date) {
      break;
    } else if (std::string_view("ymdhs").find(letter) != std::string::npos) {
      style.date = !folded.starts_with("standard");
    }
  }
  return style;
}

class Workbook {
 public:
  Workbook(std::string zip, std::filesystem::path file)
      : file_(std::move(file)), zip_(std::move(zip)) {
    const auto main = mainPartOf(zip_, file_);
    for (const auto& [folder, kind] :
         {std::pair("word/", "Word"), {"ppt/", "PowerPoint"}, {"xl/workbook.bin", "xlsb"}}) {
      if (main.starts_with(folder)) throw InputError(messages::convertToTable, file_, kind);
    }
    pugi::xml_document book;
    parse(book, part(main, kMaxSmallPart), main);
    std::map<std::string, std::string> targets;
    for (const auto& [id, type, path] : relationsOfPart(zip_, main, file_)) {
      if (type.ends_with("/worksheet")) targets[id] = path;
      if (type.ends_with("/sharedStrings") && strings_.empty()) readStrings(path);
      if (type.ends_with("/styles") && styles_.empty()) readStyles(path);
    }
    from1904_ = childNamed(book.document_element(), "workbookPr").attribute("date1904").as_bool();
    for (const auto sheet : childNamed(book.document_element(), "sheets").children()) {
      const auto id = sheet.find_attribute([](auto a) { return localName(a.name()) == "id"; });
      if (!targets.contains(id.value())) continue;  // a chart
      const std::string_view state = sheet.attribute("state").as_string("visible");
      sheets_.push_back({unescape(sheet.attribute("name").value(), halves_), targets[id.value()],
                         state == "visible"});
    }
    if (sheets_.empty()) damaged(main);
  }

  struct Sheet {
    std::string name;
    std::string path;
    bool visible = true;
  };

  const std::filesystem::path& file() const { return file_; }
  const std::vector<Sheet>& sheets() const { return sheets_; }
  std::size_t halves() const { return halves_; }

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

  std::string value(pugi::xml_node cell, std::size_t& halves) const {
    const std::string_view type = cell.attribute("t").as_string("n");
    const std::string_view stored = childNamed(cell, "v").text().get();
    if (type == "inlineStr") return richText(childNamed(cell, "is"), halves);
    if (stored.empty()) return {};
    if (type == "b") return stored == "0" || startsWithAnyCase(stored, "false") ? "FALSE" : "TRUE";
    if (type == "n") return number(stored, cell.attribute("s").as_uint());
    if (type != "s") return unescape(stored, halves);
    const auto index = parseNumber<std::size_t>(stored).value_or(strings_.size());
    if (index >= strings_.size()) damaged(cell.attribute("r").value());
    return strings_[index];
  }

  // The sheet's tables whose last row holds totals.
  std::vector<CellRange> tablesWithTotals(const Sheet& sheet) const {
    std::vector<CellRange> totals;
    for (const auto& [id, type, path] : relationsOfPart(zip_, sheet.path, file_)) {
      if (!type.ends_with("/table")) continue;
      pugi::xml_document table;
      table.load_string(unzip(zip_, path, kMaxSmallPart, file_).value_or("").c_str());
      if (table.document_element().attribute("totalsRowCount").as_uint() > 0)
        totals.push_back(rangeOf(table.document_element()));
    }
    return totals;
  }

 private:
  void readStrings(const std::string& path) {
    const auto xml = unzip(zip_, path, kMaxDocumentBytes, file_).value_or("");
    pugi::xml_document item;
    for (std::size_t at = 0; nextElement(xml, "si", at, item);) {
      strings_.push_back(richText(item.document_element(), halves_));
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
    if (!value) return std::string(stored);
    const auto style = styleIndex < styles_.size() ? styles_[styleIndex] : NumberStyle{};
    if (style.date && *value >= 0 && *value < 2958466)
      return date(*value, style.duration);  // to 9999
    if (stored.find_first_not_of("0123456789") == std::string::npos) {
      return fmt::format("{:0>{}}", stored, std::max<std::size_t>(style.digits, 1));
    }
    if (*value == std::floor(*value) && std::abs(*value) < 1e21) {
      return fmt::format("{:0{}.0f}", *value, std::max<std::size_t>(style.digits, 1));
    }
    return fmt::format("{:.15g}", *value);
  }

  std::string date(double serial, bool elapsed) const {
    using namespace std::chrono;
    const auto total = std::llround(serial * 86400);
    auto time = fmt::format("{:02}:{:02}:{:02}", elapsed ? total / 3600 : total / 3600 % 24,
                            total / 60 % 60, total % 60);
    if (serial < 1 || elapsed) return time;
    // Excel counts a 29 February 1900.
    const auto epoch =
        from1904_ ? sys_days(1904y / 1 / 1) : sys_days(1899y / 12 / (serial < 60 ? 31 : 30));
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
  std::size_t halves_ = 0;
};

class SheetReader : public SheetRows {
 public:
  SheetReader(std::shared_ptr<const Workbook> book, std::size_t sheet)
      : SheetRows(book->file()),
        book_(std::move(book)),
        xml_(book_->part(book_->sheets()[sheet].path, kMaxDocumentBytes)),
        tablesWithTotals_(book_->tablesWithTotals(book_->sheets()[sheet])) {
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

  std::vector<Message> warnings() const override {
    const auto halves = halves_ + book_->halves();
    if (halves == 0) return {};
    return {Message(messages::halfCharacters, book_->file(), halves)};
  }

  std::optional<std::size_t> firstUncomputed(std::size_t column) const override {
    const auto found = uncomputed_.find(column + 1);
    return found == uncomputed_.end() ? std::nullopt : std::optional(found->second);
  }

  bool declaresTotals(std::size_t line, std::size_t column) const override {
    return std::ranges::any_of(tablesWithTotals_, [&](const CellRange& table) {
      return table.last.row == line && table.hasColumn(column + 1);
    });
  }

 private:
  bool readRow() override {
    if (!book_->nextElement(xml_, "row", position_, element_)) return false;
    const auto row = element_.document_element();
    startRow(row.attribute("r").as_ullong(rowNumber() + 1));
    std::size_t column = 0;
    for (const auto cell : row.children()) {
      if (localName(cell.name()) != "c") continue;
      const auto stated = parseReference(cell.attribute("r").value()).column;
      column = stated > 0 ? stated : column + 1;
      auto value = book_->value(cell, halves_);
      const bool isString = std::string_view(cell.attribute("t").value()) == "str";
      if (value.empty() && !isString && !childNamed(cell, "f").empty())
        uncomputed_.try_emplace(column, rowNumber());
      const auto merge = mergedUntil_.find({rowNumber(), column});
      put(column, std::move(value), merge != mergedUntil_.end() ? merge->second : 0);
    }
    return true;
  }

  std::shared_ptr<const Workbook> book_;
  std::string xml_;
  std::vector<CellRange> tablesWithTotals_;
  pugi::xml_document element_;
  std::size_t position_ = 0;
  std::size_t halves_ = 0;
  std::map<std::pair<std::size_t, std::size_t>, std::size_t> mergedUntil_;  // by row and column
  std::map<std::size_t, std::size_t> uncomputed_;  // the first row, by column
};

}  // namespace

std::vector<PartRelation> relationsOfPart(std::string_view zip, const std::filesystem::path& part,
                                          const std::filesystem::path& file) {
  const auto path = (part.parent_path() / "_rels" / (part.filename() += ".rels")).string();
  const auto xml = unzip(zip, path, kMaxSmallPart, file).value_or("<none/>");
  pugi::xml_document list;
  if (!list.load_buffer(xml.data(), xml.size()))
    throw InputError(messages::workbookDamaged, file, excerpt(path));
  std::vector<PartRelation> relations;
  for (const auto relation : list.document_element().children()) {
    const auto target = part.parent_path() / relation.attribute("Target").value();
    relations.push_back({relation.attribute("Id").value(), relation.attribute("Type").value(),
                         target.lexically_normal().relative_path()});
  }
  return relations;
}

std::string mainPartOf(std::string_view zip, const std::filesystem::path& file) {
  for (const auto& relation : relationsOfPart(zip, "", file)) {
    if (relation.type.ends_with("/officeDocument")) return relation.path;
  }
  return "xl/workbook.xml";
}

std::vector<SheetEntry> sheetsOfXlsx(std::string zip, const std::filesystem::path& file) {
  const auto book = std::make_shared<const Workbook>(std::move(zip), file);
  std::vector<SheetEntry> entries;
  for (const auto& sheet : book->sheets()) {
    entries.push_back({sheet.name, sheet.visible, sheet.path, [book, index = entries.size()] {
                         return std::make_unique<SheetReader>(book, index);
                       }});
  }
  return entries;
}

}  // namespace attune
