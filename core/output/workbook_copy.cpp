#include "core/output/workbook_copy.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/io/error.h"
#include "core/output/column_insertion.h"
#include "core/output/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

bool isFilledCell(const std::pair<const std::size_t, pugi::xml_node>& cell) {
  return !cell.second.first_child().empty();
}

// The range with that last column, and with its sheet and its dollar signs if it has them.
std::string endingAtColumn(std::string_view range, std::size_t column) {
  const auto start = range.rfind('!') + 1;
  const auto lastRow = parseRange(std::string(range.substr(start))).last.row;
  return fmt::format("{0}:{1}{2}{1}{3}", range.substr(0, range.find(':', start)),
                     range.substr(start).starts_with('$') && lastRow > 0 ? "$" : "",
                     columnLetters(column - 1), lastRow > 0 ? std::to_string(lastRow) : "");
}

}  // namespace

WorkbookCopy::WorkbookCopy(const std::filesystem::path& file, const FileLayout& input,
                           std::string zip, const std::vector<std::string>& names)
    : name_(file),
      output_(file),
      editor_(std::move(zip), input.file, input.sheetPart),
      rows_(rowsOfSheet(editor_.sheet())),
      headerLine_(input.headerLine),
      textColumn_(std::ranges::max(input.textColumns) + 1) {
  std::set<std::size_t> otherTables;  // their first columns
  for (const auto table : editor_.partsOfSheet("/table")) {
    if (holdsTexts(rangeOf(table))) {
      tables_.push_back(table);
    } else if (rangeOf(table).last.row >= headerLine_) {
      otherTables.insert(rangeOf(table).first.column);
    }
  }
  edge_ = tables_.empty() ? findEdge(otherTables) : rangeOf(tables_.front()).last.column;
  if (edge_ + names.size() > kMostSheetColumns) throw InputError(messages::workbookTooWide, name_);
  freeMergedCells();
  if (!hasRoom(names.size())) insertColumns(editor_, edge_, names.size());
  formatColumns(names);
  widenFilters(names.size());
  for (const auto table : tables_) widenTable(table, names);
  writeHeader(headerLine_, names);
}

bool WorkbookCopy::holdsTexts(const CellRange& range) const {
  return range.hasColumn(textColumn_) && (range.last.row >= headerLine_ || range.last.row == 0);
}

// Past its filter, the table goes on until an empty column or another table, as it does when a
// spreadsheet sorts it. Notes at its end, which have no heading, are no part of it.
std::size_t WorkbookCopy::findEdge(const std::set<std::size_t>& otherTables) const {
  std::map<std::size_t, bool> filled;  // for each such column, whether it has a heading
  for (auto row = rows_.lower_bound(headerLine_); row != rows_.end(); ++row) {
    for (const auto& cell : cellsOfRow(row->second)) {
      if (isFilledCell(cell))
        filled.try_emplace(cell.first, headerLine_ == 0 || row->first == headerLine_);
    }
  }
  for (const auto merge : childNamed(editor_.sheet(), "mergeCells").children()) {
    const auto [first, last] = rangeOf(merge);
    if (first.row > headerLine_ || last.row < headerLine_) continue;
    for (auto column = first.column; column <= last.column; ++column) filled[column] = true;
  }
  const auto filter = rangeOf(childNamed(editor_.sheet(), "autoFilter"));
  const auto filterEnd = holdsTexts(filter) ? filter.last.column : 0;
  auto edge = textColumn_;
  for (auto column = edge + 1;
       (column <= filterEnd || filled.contains(column)) && !otherTables.contains(column);
       ++column) {
    if (filled.contains(column) && (column <= filterEnd || filled.at(column))) edge = column;
  }
  return edge;
}

// An added cell would not show under a cell that is merged across the table's edge. Where that one
// covers the text's cell too, the row is a heading or a footnote, and is left alone.
void WorkbookCopy::freeMergedCells() {
  auto merges = childNamed(editor_.sheet(), "mergeCells");
  for (const auto merge : std::vector(merges.begin(), merges.end())) {
    const auto range = rangeOf(merge);
    if (!range.crosses(edge_) || range.last.row < headerLine_) continue;
    if (range.first.column < textColumn_ && range.first.row > headerLine_) {
      rows_.erase(rows_.lower_bound(range.first.row),
                  rows_.upper_bound(std::max(range.first.row, range.last.row)));
    } else if (range.first.column < edge_ || range.first.row < range.last.row) {
      merge.attribute("ref") = endingAtColumn(merge.attribute("ref").value(), edge_).c_str();
    } else {
      merges.remove_child(merge);
      merges.remove_attribute("count");
    }
  }
  if (childNamed(merges, "mergeCell").empty()) editor_.sheet().remove_child(merges);
}

// One more column must be free, or what stands there would be sorted with the table.
bool WorkbookCopy::hasRoom(std::size_t count) {
  const auto isWanted = [&](std::size_t column) {
    return column > edge_ && column <= edge_ + count + 1;
  };
  bool free = true;
  for (auto row = rows_.lower_bound(headerLine_); row != rows_.end(); ++row) {
    for (const auto& cell : cellsOfRow(row->second))
      free = free && !(isWanted(cell.first) && isFilledCell(cell));
  }
  auto blocks = editor_.partsOfSheet("/table");
  std::ranges::copy(childNamed(editor_.sheet(), "mergeCells").children(),
                    std::back_inserter(blocks));
  for (const auto block : blocks)
    free =
        free && !(isWanted(rangeOf(block).first.column) && rangeOf(block).last.row >= headerLine_);
  for (const auto drawing : editor_.partsOfSheet("/drawing")) {  // it would cover the answers
    forEachElement(drawing, [&](pugi::xml_node corner, std::string_view name) {
      free =
          free && !(name == "from" && isWanted(childNamed(corner, "col").text().as_ullong() + 1));
    });
  }
  return free;
}

// Whatever those columns were, hidden or made for dates, they are now plain and show their names.
void WorkbookCopy::formatColumns(const std::vector<std::string>& names) {
  const auto sheet = editor_.sheet();
  splitColumnsAfter(sheet, edge_);
  splitColumnsAfter(sheet, edge_ + names.size());
  auto list = childNamed(sheet, "cols");
  if (list.empty()) list = addElement(sheet, "cols", childNamed(sheet, "sheetData"));
  const auto firstOf = [](pugi::xml_node entry) { return entry.attribute("min").as_ullong(); };
  pugi::xml_node next;
  for (const auto entry : std::vector(list.begin(), list.end())) {
    if (firstOf(entry) > edge_ + names.size()) {
      if (next.empty()) next = entry;
    } else if (firstOf(entry) > edge_) {
      list.remove_child(entry);
    }
  }
  for (auto column = edge_; const auto& name : names) {
    auto entry = addElement(list, "col", next);
    entry.append_attribute("min") = ++column;
    entry.append_attribute("max") = column;
    entry.append_attribute("width") = std::clamp<std::size_t>(name.size() + 4, 14, 40);
    entry.append_attribute("customWidth") = 1;
  }
  auto extent = childNamed(sheet, "dimension").attribute("ref");
  const auto corner = parseRange(extent.value()).last;
  extent = fmt::format("A1:{}{}", columnLetters(std::max(corner.column, edge_ + names.size()) - 1),
                       std::max(corner.row, rows_.empty() ? 1 : rows_.rbegin()->first))
               .c_str();
}

// The workbook repeats the range of each of the sheet's filters under a name.
void WorkbookCopy::widenFilters(std::size_t count) {
  widenRanges(editor_.sheet(), count);
  unsigned place = 0;
  for (auto entry = editor_.sheetEntry(); !(entry = entry.previous_sibling()).empty();)
    place += entry.type() == pugi::node_element ? 1 : 0;
  for (const auto defined : childNamed(editor_.book(), "definedNames").children()) {
    const std::string_view name = defined.attribute("name").value();
    const std::string text = defined.text().get();
    const auto range = parseRange(text.substr(text.rfind('!') + 1));
    if ((name.ends_with("_FilterDatabase") || name.ends_with(".wvu.FilterData")) &&
        defined.attribute("localSheetId").as_uint() == place && holdsTexts(range) &&
        range.last.column < edge_ + count)
      defined.text() = endingAtColumn(text, edge_ + count).c_str();
  }
}

// A stored order is applied again to its own range, so that must grow too.
void WorkbookCopy::widenRanges(pugi::xml_node root, std::size_t count) const {
  forEachElement(root, [&](pugi::xml_node element, std::string_view name) {
    if (name != "table" && name != "autoFilter" && name != "sortState") return;
    if (!holdsTexts(rangeOf(element)) || rangeOf(element).last.column >= edge_ + count) return;
    element.attribute("ref") =
        endingAtColumn(element.attribute("ref").value(), edge_ + count).c_str();
  });
}

void WorkbookCopy::widenTable(pugi::xml_node table, const std::vector<std::string>& names) {
  const auto range = rangeOf(table);
  if (range.last.column != edge_) {  // one of another width, below the first
    throw InputError(messages::workbookRangeInTheWay, editor_.file(),
                     excerpt(table.attribute("ref").value()));
  }
  widenRanges(table, names.size());
  const auto columns = childNamed(table, "tableColumns");
  unsigned id = 0;
  for (const auto column : columns.children()) id = std::max(id, column.attribute("id").as_uint());
  for (const auto& name : names) {
    auto column = addElement(columns, "tableColumn");
    column.append_attribute("id") = ++id;
    column.append_attribute("name") = quotesEscaped(cellXml(name, name_, headerLine_)).c_str();
  }
  columns.attribute("count") = columns.attribute("count").as_ullong() + names.size();
  if (table.attribute("headerRowCount").as_uint(1) > 0) writeHeader(range.first.row, names);
  if (table.attribute("totalsRowCount").as_uint() > 0) rows_.erase(range.last.row);
}

void WorkbookCopy::writeHeader(std::size_t line, const std::vector<std::string>& names) {
  moveTo(line);
  for (const auto& name : names) {
    text(name);
    if (cells_.contains(textColumn_))
      cells_[column_].attribute("s") = cells_.at(textColumn_).attribute("s").as_uint();
  }
  rows_.erase(line);
}

void WorkbookCopy::moveTo(std::size_t line) {
  line_ = line;
  column_ = edge_;
  row_ = rows_.contains(line) ? rows_.at(line) : pugi::xml_node();
  cells_ = cellsOfRow(row_);
  // Cells in a blank row would join the table to what stands below it.
  if (std::none_of(cells_.begin(), cells_.upper_bound(edge_), isFilledCell)) row_ = {};
  row_.remove_attribute("spans");
}

SheetFile& WorkbookCopy::text(std::string_view value) {
  auto cell = nextCell(!value.empty());
  cell.append_attribute("t") = "inlineStr";
  auto text = addElement(addElement(cell, "is"), "t");
  text.append_attribute("xml:space") = "preserve";
  text.text() = cellXml(value, name_, line_).c_str();
  return *this;
}

SheetFile& WorkbookCopy::number(float value) {
  addElement(nextCell(std::isfinite(value)), "v").text() = fmt::format("{}", value).c_str();
  return *this;
}

// An empty cell may be there already, with a format that was meant for something else. Null unless
// it is wanted.
pugi::xml_node WorkbookCopy::nextCell(bool wanted) {
  ++column_;
  if (!wanted || row_.empty()) return {};
  const auto next = cells_.upper_bound(column_);
  auto& cell = cells_[column_];
  if (cell.empty())
    cell = addElement(row_, "c", next != cells_.end() ? next->second : childNamed(row_, "extLst"));
  cell.remove_attributes();
  cell.append_attribute("r") = fmt::format("{}{}", columnLetters(column_ - 1), line_).c_str();
  cell.append_attribute("s") = 0;  // without it, LibreOffice takes the row's format
  return cell;
}

void WorkbookCopy::commit() {
  editor_.writeTo(output_);
  output_.commit();
}

}  // namespace attune
