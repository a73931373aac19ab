#include "core/output/annotated_sheet.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <pugixml.hpp>

#include "core/data/workbook_xml.h"
#include "core/io/error.h"
#include "core/output/messages.h"
#include "core/output/workbook_parts.h"
#include "core/text/unicode.h"

namespace attune {

// Edits one sheet's XML without unescaping it, so that all else stays as it was written.
class WorkbookCopy : public SheetFile {
 public:
  WorkbookCopy(const std::filesystem::path& file, const FileLayout& input, std::string zip)
      : name_(file), input_(input), zip_(std::move(zip)), output_(file) {
    const auto xml = unzip(zip_, input.sheetPart, kMaxDocumentBytes, input.file).value_or("");
    if (!sheet_.load_buffer(xml.data(), xml.size(), kAsWritten))
      throw InputError(messages::workbookChanged, input.file);
    std::size_t number = 0;
    for (const auto row : childNamed(sheet_.document_element(), "sheetData").children()) {
      if (localName(row.name()) != "row") continue;
      rows_[number = row.attribute("r").as_ullong(number + 1)] = row;
      for (const auto& [column, cell] : cellsOf(row)) {
        if (!cell.first_child().empty()) usedColumns_ = std::max(usedColumns_, column);
      }
    }
    for (const auto merge : childNamed(sheet_.document_element(), "mergeCells").children())
      usedColumns_ =
          std::max(usedColumns_, parseReference(localName(merge.attribute("ref").value())).column);
  }

  // A row that the sheet leaves out is blank, and gets nothing.
  void moveTo(std::size_t line) {
    line_ = line;
    row_ = rows_.contains(line) ? rows_.at(line) : pugi::xml_node();
    row_.remove_attribute("spans");
    column_ = usedColumns_;
    cells_ = cellsOf(row_);
  }

  SheetFile& text(std::string_view value) override {
    auto cell = nextCell(!value.empty());
    if (line_ == input_.headerLine) addedNames_.emplace_back(value);
    if (line_ == input_.headerLine && cells_.contains(input_.textColumns.front() + 1)) {
      cell.remove_attribute("s");
      cell.append_copy(cells_.at(input_.textColumns.front() + 1).attribute("s"));
    }
    cell.append_attribute("t") = "inlineStr";
    auto text = append(append(cell, "is"), "t");
    text.append_attribute("xml:space") = "preserve";
    text.text() = cellXml(value, name_, line_).c_str();
    return *this;
  }

  SheetFile& number(float value) override {
    append(nextCell(std::isfinite(value)), "v").text() = fmt::format("{}", value).c_str();
    return *this;
  }

  void endRow() override { lastColumn_ = std::max(lastColumn_, column_); }

  void commit() override {
    auto extent = childNamed(sheet_.document_element(), "dimension").attribute("ref");
    const auto corner = parseReference(localName(extent.value()));
    const auto lastRow = std::max(corner.row, rows_.empty() ? 1 : rows_.rbegin()->first);
    extent = fmt::format("A1:{}{}",
                         columnLetters(std::max({lastColumn_, corner.column, std::size_t{1}}) - 1),
                         lastRow)
                 .c_str();
    widen(childNamed(sheet_.document_element(), "autoFilter"));
    const std::filesystem::path part = input_.sheetPart;
    const auto relations =
        unzip(zip_, (part.parent_path() / "_rels" / (part.filename() += ".rels")).string(),
              kMaxLineBytes, input_.file)
            .value_or("");
    forEachMember(zip_, input_.file, [&](const std::string& member, std::string_view bytes) {
      pugi::xml_document table;
      const bool isOwnTable = member.starts_with("xl/tables/") &&
                              relations.find(member.substr(2)) != std::string::npos &&
                              table.load_buffer(bytes.data(), bytes.size(), kAsWritten) &&
                              widenTable(table.document_element());
      if (!isOwnTable && comparisonKey(member) != comparisonKey(input_.sheetPart)) {
        output_.begin(member);
        output_.write(bytes);
        return;
      }
      output_.beginXml(member);
      Printer printer(output_);
      (isOwnTable ? table : sheet_)
          .document_element()
          .print(printer, "", pugi::format_raw | pugi::format_no_escapes, pugi::encoding_utf8);
    });
    output_.commit();
  }

 private:
  static constexpr auto kAsWritten = pugi::parse_minimal | pugi::parse_cdata |
                                     pugi::parse_ws_pcdata | pugi::parse_comments | pugi::parse_pi;

  struct Printer : pugi::xml_writer {
    explicit Printer(ZipOutput& into) : output(into) {}
    void write(const void* bytes, std::size_t count) override {
      output.write({static_cast<const char*>(bytes), count});
    }
    ZipOutput& output;
  };

  // A filter or a table that ends at the added columns takes them in, or sorting by it would part
  // the rows from their labels.
  bool widen(pugi::xml_node range) const {
    const std::string_view reference = range.attribute("ref").value();
    const auto corner = parseReference(localName(reference));
    if (corner.column != usedColumns_ || addedNames_.empty() ||
        parseReference(reference).row != input_.headerLine)
      return false;
    range.attribute("ref") =
        fmt::format("{}:{}{}", reference.substr(0, reference.find(':')),
                    columnLetters(usedColumns_ + addedNames_.size() - 1), corner.row)
            .c_str();
    return true;
  }

  bool widenTable(pugi::xml_node table) const {
    if (!widen(table)) return false;
    widen(childNamed(table, "autoFilter"));
    auto columns = childNamed(table, "tableColumns");
    unsigned id = 0;
    for (const auto column : columns.children())
      id = std::max(id, column.attribute("id").as_uint());
    for (const auto& name : addedNames_) {
      auto column = columns.append_child(childNamed(columns, "tableColumn").name());
      auto escaped = cellXml(name, name_, input_.headerLine);
      for (auto at = escaped.find('"'); at != escaped.npos; at = escaped.find('"'))
        escaped.replace(at, 1, "&quot;");
      column.append_attribute("id") = ++id;
      column.append_attribute("name") = escaped.c_str();
    }
    columns.attribute("count") = columns.attribute("count").as_ullong() + addedNames_.size();
    return true;
  }

  // By column, from 1.
  static std::map<std::size_t, pugi::xml_node> cellsOf(pugi::xml_node row) {
    std::map<std::size_t, pugi::xml_node> cells;
    for (std::size_t column = 0; const auto cell : row.children()) {
      if (localName(cell.name()) != "c") continue;
      const auto stated = parseReference(cell.attribute("r").value()).column;
      cells[column = stated > 0 ? stated : column + 1] = cell;
    }
    return cells;
  }

  // With the prefix that the sheet's own elements have.
  std::string qualified(const char* name) const {
    const std::string_view root = sheet_.document_element().name();
    return std::string(root.substr(0, root.find(':') + 1)) + name;
  }

  pugi::xml_node append(pugi::xml_node parent, const char* name) const {
    return parent.append_child(qualified(name).c_str());
  }

  // An empty cell may be there already, for its format. Null unless it is wanted.
  pugi::xml_node nextCell(bool wanted) {
    constexpr std::size_t kMostColumns = 16'384;
    if (++column_ > kMostColumns) throw InputError(messages::workbookTooWide, name_);
    if (!wanted || row_.empty()) return {};
    const auto after = cells_.upper_bound(column_);
    auto& cell = cells_[column_];
    if (cell.empty()) {
      cell = after != cells_.end() ? row_.insert_child_before(qualified("c").c_str(), after->second)
             : childNamed(row_, "extLst").empty()
                 ? append(row_, "c")
                 : row_.insert_child_before(qualified("c").c_str(), childNamed(row_, "extLst"));
    }
    cell.remove_attribute("r");
    cell.remove_attribute("t");
    cell.prepend_attribute("r") = fmt::format("{}{}", columnLetters(column_ - 1), line_).c_str();
    return cell;
  }

  std::filesystem::path name_;
  const FileLayout& input_;
  std::string zip_;
  ZipOutput output_;
  pugi::xml_document sheet_;
  std::map<std::size_t, pugi::xml_node> rows_;
  std::vector<std::string> addedNames_;
  std::size_t usedColumns_ = 0;
  std::size_t lastColumn_ = 0;
  std::size_t line_ = 0;
  std::size_t column_ = 0;
  pugi::xml_node row_;
  std::map<std::size_t, pugi::xml_node> cells_;
};

AnnotatedSheet::AnnotatedSheet(const std::filesystem::path& file, FileLayout input,
                               std::vector<std::string> added)
    : input_(std::move(input)) {
  for (auto& name : added) {
    while (std::ranges::count(input_.columns, name) > 0) name += "_new";
  }
  std::error_code ignored;
  if (!input_.sheetPart.empty() && endingOf(file) == ".xlsx" &&
      is_regular_file(input_.file, ignored)) {
    auto zip = openBytes(input_.file)->readAll(kMaxDocumentBytes);
    // Excel refuses a workbook with macros, or a template, under this ending.
    const auto types = unzip(zip, "[Content_Types].xml", kMaxLineBytes, input_.file).value_or("");
    if (types.find("spreadsheetml.sheet.main") != std::string::npos)
      sheet_.reset(copy_ = new WorkbookCopy(file, input_, std::move(zip)));
  }
  if (copy_ == nullptr) {
    added.insert(added.begin(), input_.columns.begin(), input_.columns.end());
    sheet_ = openSheet(file, added, input_.textColumns);
    return;
  }
  copy_->moveTo(input_.headerLine);
  for (const auto& name : added) copy_->text(name);
  copy_->endRow();
}

SheetFile& AnnotatedSheet::startRow(const Record& row) {
  if (copy_ != nullptr) {
    copy_->moveTo(row.line);
    return *sheet_;
  }
  for (std::size_t i = 0; i < input_.columns.size(); ++i) {
    const auto cell = i < row.cells.size() ? std::string_view(row.cells[i]) : "";
    std::ranges::count(input_.textColumns, i) > 0 ? sheet_->text(cell) : sheet_->cell(cell);
  }
  return *sheet_;
}

}  // namespace attune
