#include "core/data/readers/workbook.h"

#include "core/data/messages.h"
#include "core/io/error.h"
#include "core/io/reading_messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::string_view kCompoundFileMark = "\xD0\xCF\x11\xE0";

// 2 for a table, 1 for notes or a single column, 0 for nothing.
int rankOfSheet(RecordReader& sheet) {
  std::size_t filled = 0;
  std::size_t wide = 0;
  for (Record record; wide < 4 && filled < 50 && sheet.next(record);) {
    filled += record.cells.empty() ? 0 : 1;
    wide += record.filledCells() >= 2 ? 1 : 0;
  }
  return wide >= 4 ? 2 : filled > 0 ? 1 : 0;
}

std::vector<SheetEntry> sheetsOf(Input& bytes, Format& format) {
  if (bytes.peek(4).starts_with(kCompoundFileMark)) {
    format = Format::Xls;
    return sheetsOfXls(bytes.file());
  }
  auto zip = bytes.readAll(kMaxDocumentBytes);
  if (const auto content = unzip(zip, "content.xml", kMaxDocumentBytes / 2, bytes.file())) {
    format = Format::Ods;
    return sheetsOfOds(*content, bytes.file());
  }
  format = Format::Xlsx;
  return sheetsOfXlsx(std::move(zip), bytes.file());
}

}  // namespace

bool startsAsWorkbook(Input& bytes) {
  return bytes.peek(4).starts_with(kCompoundFileMark) || bytes.peek(4).starts_with("PK\x03\x04");
}

std::unique_ptr<RecordReader> openWorkbook(Input& bytes, const std::string& sheet,
                                           FileLayout& layout) {
  const auto sheets = sheetsOf(bytes, layout.format);
  for (const auto& each : sheets) layout.sheets.push_back(each.name);
  std::size_t chosen = 0;
  if (!sheet.empty()) {
    const auto found = findNameOrNumber(layout.sheets, sheet);
    if (!found)
      throw InputError(messages::unknownSheet, bytes.file(), sheet, quotedList(layout.sheets));
    chosen = *found;
  } else if (sheets.size() > 1) {
    int best = 0;
    for (std::size_t i = 0; i < sheets.size(); ++i) {
      const int rank = sheets[i].visible ? rankOfSheet(*sheets[i].open()) : 0;
      if (rank > 0) layout.filledSheets.push_back(sheets[i].name);
      if (rank > best) chosen = i;
      best = std::max(best, rank);
    }
  }
  layout.sheet = sheets[chosen].name;
  layout.sheetPart = sheets[chosen].part;
  return sheets[chosen].open();
}

bool SheetRows::next(Record& record) {
  ended_ = ended_ || (ahead_.line <= given_ && !readFilledRow());
  if (ended_) return false;
  record.reset(++given_);
  if (given_ == ahead_.line) std::swap(record.cells, ahead_.cells);
  return true;
}

bool SheetRows::readFilledRow() {
  while (readRow()) {
    if (ahead_.cells.empty()) continue;
    std::erase_if(carried_, [&](const auto& entry) { return entry.second.first < ahead_.line; });
    for (const auto& [column, carry] : carried_) put(column, carry.second);
    return true;
  }
  return false;
}

void SheetRows::startRow(std::size_t number) {
  if (number <= ahead_.line || number > kMaxSheetRows)
    throw InputError(messages::workbookDamaged, file_, "<row>");
  ahead_.reset(number);
  rowBytes_ = 0;
}

void SheetRows::put(std::size_t column, std::string value, std::size_t lastRow) {
  if (value.empty()) return;
  if (column > kMaxColumns)
    throw InputError(messages::tooManyColumns, file_, ahead_.line, kMaxColumns);
  if (!isValidUtf8(value)) throw InputError(messages::cellNotText, file_, ahead_.line, column);
  rowBytes_ += value.size();  // a small file can name one long string in every cell
  if (rowBytes_ > kMaxLineBytes)
    throw InputError(messages::lineTooLong, file_, ahead_.line, kMaxLineBytes / kMegabyte);
  if (lastRow > ahead_.line) carried_[column] = {lastRow, value};
  if (ahead_.cells.size() < column) ahead_.cells.resize(column);
  ahead_.cells[column - 1] = std::move(value);
}

}  // namespace attune
