// OpenDocument spreadsheets, whose sheets all stand in content.xml.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "core/data/messages.h"
#include "core/data/readers/workbook.h"
#include "core/data/readers/workbook_xml.h"
#include "core/io/error.h"
#include "core/io/reading_messages.h"

namespace attune {
namespace {

pugi::xml_attribute attributeNamed(pugi::xml_node node, std::string_view name) {
  return node.find_attribute([&](auto attribute) { return localName(attribute.name()) == name; });
}

// Calls enter(node) for those under `root` in order, and goes into the ones for which it is true.
template <typename Enter>
void walkUnder(pugi::xml_node root, const Enter& enter) {
  for (auto node = root.first_child(); !node.empty();) {
    if (enter(node) && !node.first_child().empty()) {
      node = node.first_child();
      continue;
    }
    while (node != root && node.next_sibling().empty()) node = node.parent();
    node = node == root ? pugi::xml_node() : node.next_sibling();
  }
}

std::string paragraphsOf(pugi::xml_node cell) {
  constexpr unsigned kMostSpaces = 100;
  std::string text;
  bool first = true;
  walkUnder(cell, [&](pugi::xml_node node) {
    const auto name = localName(node.name());
    if (node.parent() != cell) text += node.value();
    if ((name == "p" && !std::exchange(first, false)) || name == "line-break") text += '\n';
    if (name == "tab") text += '\t';
    if (name == "s") text.append(std::min(attributeNamed(node, "c").as_uint(1), kMostSpaces), ' ');
    return name == "p" || name == "span" || name == "a";  // and so no comment or drawing
  });
  return text;
}

// From ISO 8601's PT36H00M00S.
std::string clockOf(std::string_view duration) {
  std::array<int, 3> parts{};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const auto end = duration.find("HMS"[i]);
    if (end == std::string::npos || end == 0) continue;
    const auto start = duration.find_last_not_of("0123456789.", end - 1) + 1;
    std::from_chars(duration.begin() + start, duration.begin() + end, parts.at(i));
  }
  return fmt::format("{:02}:{:02}:{:02}", parts[0], parts[1], parts[2]);
}

// As an xlsx file's cell is read.
std::string odsValueOf(pugi::xml_node cell) {
  const std::string_view type = attributeNamed(cell, "value-type").value();
  if (type == "boolean") return attributeNamed(cell, "boolean-value").as_bool() ? "TRUE" : "FALSE";
  if (type == "time") return clockOf(attributeNamed(cell, "time-value").value());
  if (type == "date") {
    std::string date = attributeNamed(cell, "date-value").value();
    std::ranges::replace(date, 'T', ' ');
    date.resize(std::min(date.find('.'), date.size()));
    return date.ends_with(" 00:00:00") ? date.substr(0, date.find(' ')) : date;
  }
  auto shown = paragraphsOf(cell);
  const auto number = attributeNamed(cell, "value");
  const bool padded = !shown.empty() &&
                      shown.find_first_not_of("0123456789") == std::string::npos &&
                      shown.ends_with(number.value());
  if (!number.empty() && type != "string" && !padded && !shown.starts_with('#'))
    return fmt::format("{:.15g}", number.as_double());
  return shown.empty() ? attributeNamed(cell, "string-value").value() : shown;
}

class OdsReader : public SheetRows {
 public:
  OdsReader(const std::filesystem::path& file, std::shared_ptr<pugi::xml_document> document,
            pugi::xml_node table)
      : SheetRows(file), document_(std::move(document)) {
    walkUnder(table, [this](pugi::xml_node node) {
      const bool isRow = localName(node.name()) == "table-row";
      if (isRow) rows_.push_back(node);
      return !isRow;
    });
  }

  double share() const override {
    return static_cast<double>(next_) / static_cast<double>(rows_.size() + 1);
  }

 private:
  static std::size_t countOf(pugi::xml_node node, std::string_view attribute) {
    return std::max(attributeNamed(node, attribute).as_uint(), 1U);
  }

  // One element stands for many equal rows or cells, and mostly for the sheet's empty rest.
  bool readRow() override {
    if (next_ == rows_.size()) return false;
    const auto row = rows_[next_];
    ++line_;
    std::size_t column = 0;
    for (const auto cell : row.children()) {
      if (!localName(cell.name()).ends_with("table-cell")) continue;
      const auto value = localName(cell.name()) == "table-cell" ? odsValueOf(cell) : "";
      const auto end = column + countOf(cell, "number-columns-repeated");
      if (!value.empty() && rowNumber() < line_) startRow(line_);
      while (!value.empty() && column < end)
        put(++column, value, line_ + countOf(cell, "number-rows-spanned") - 1);
      column = end;
    }
    const auto copies = countOf(row, "number-rows-repeated");
    if (rowNumber() < line_) line_ += copies - 1;
    if (rowNumber() < line_ || ++copiesRead_ == copies) {
      copiesRead_ = 0;
      ++next_;
    }
    return true;
  }

  std::shared_ptr<pugi::xml_document> document_;
  std::vector<pugi::xml_node> rows_;
  std::size_t next_ = 0;
  std::size_t copiesRead_ = 0;
  std::size_t line_ = 0;
};

}  // namespace

std::vector<SheetEntry> sheetsOfOds(std::string_view content, const std::filesystem::path& file) {
  const auto document = std::make_shared<pugi::xml_document>();
  if (!document->load_buffer(content.data(), content.size(),
                             pugi::parse_default | pugi::parse_ws_pcdata))
    throw InputError(messages::workbookDamaged, file, "content.xml");
  const auto root = document->document_element();
  std::set<std::string_view> hiding;
  for (const auto style : childNamed(root, "automatic-styles").children()) {
    if (!attributeNamed(childNamed(style, "table-properties"), "display").as_bool(true))
      hiding.insert(attributeNamed(style, "name").value());
  }
  std::vector<SheetEntry> entries;
  for (const auto table : childNamed(childNamed(root, "body"), "spreadsheet").children()) {
    if (localName(table.name()) != "table") continue;
    entries.push_back({attributeNamed(table, "name").value(),
                       !hiding.contains(attributeNamed(table, "style-name").value()), "",
                       [=] { return std::make_unique<OdsReader>(file, document, table); }});
  }
  if (entries.empty()) throw InputError(messages::convertToTable, file, "OpenDocument");
  return entries;
}

}  // namespace attune
