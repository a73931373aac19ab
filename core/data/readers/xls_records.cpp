// Workbooks of Excel 97 to 2003, through FreeXL. It reads past its buffers in some damaged files,
// so it runs in a process of its own.

#include <fmt/format.h>
#include <freexl.h>

#include <nlohmann/json.hpp>

#include "core/data/messages.h"
#include "core/data/readers/workbook.h"
#include "core/io/error.h"
#include "core/io/isolated.h"

namespace attune {
namespace {

using XlsRows = std::vector<std::vector<std::string>>;
using XlsSheets = std::vector<std::pair<std::string, XlsRows>>;

void requireFreeXl(int status) {
  if (status != FREEXL_OK) throw std::runtime_error("FreeXL");
}

std::string textOfXlsCell(const FreeXL_CellValue& cell) {
  if (cell.type == FREEXL_CELL_NULL) return {};
  if (cell.type == FREEXL_CELL_INT) return std::to_string(cell.value.int_value);
  if (cell.type == FREEXL_CELL_DOUBLE) return fmt::format("{:.15g}", cell.value.double_value);
  return cell.value.text_value != nullptr ? cell.value.text_value : "";
}

// The process ends after this, so nothing is closed.
XlsSheets readWithFreeXl(const std::filesystem::path& file) {
  const void* book = nullptr;
  unsigned password = 0;
  unsigned count = 0;
  requireFreeXl(freexl_open(file.c_str(), &book));
  requireFreeXl(freexl_get_info(book, FREEXL_BIFF_PASSWORD, &password));
  requireFreeXl(freexl_get_info(book, FREEXL_BIFF_SHEET_COUNT, &count));
  XlsSheets sheets(password == FREEXL_BIFF_OBFUSCATED ? 0 : count);
  for (unsigned short index = 0; auto& [name, rows] : sheets) {
    const char* title = nullptr;
    unsigned height = 0;
    unsigned short width = 0;
    requireFreeXl(freexl_get_worksheet_name(book, index, &title));
    requireFreeXl(freexl_select_active_worksheet(book, index++));
    requireFreeXl(freexl_worksheet_dimensions(book, &height, &width));
    name = title != nullptr ? title : std::to_string(index);
    rows.resize(std::min<std::size_t>(height, kMaxSheetRows));
    for (unsigned row = 0; row < rows.size(); ++row) {
      for (unsigned short column = 0; column < width; ++column) {
        FreeXL_CellValue cell{};
        requireFreeXl(freexl_get_cell_value(book, row, column, &cell));
        if (cell.type == FREEXL_CELL_NULL) continue;
        rows[row].resize(column);
        rows[row].push_back(textOfXlsCell(cell));
      }
    }
  }
  return sheets;
}

class XlsReader : public SheetRows {
 public:
  XlsReader(const std::filesystem::path& file, std::shared_ptr<const XlsRows> rows)
      : SheetRows(file), rows_(std::move(rows)) {}

  double share() const override {
    return static_cast<double>(rowNumber()) / static_cast<double>(rows_->size() + 1);
  }

  // FreeXL passes over formulas, so any blank cell under the first row may be one.
  std::optional<std::size_t> firstUncomputed(std::size_t column) const override {
    for (std::size_t row = 1; row < rows_->size(); ++row) {
      const auto& cells = (*rows_)[row];
      if (!cells.empty() && (column >= cells.size() || cells[column].empty())) return row + 1;
    }
    return std::nullopt;
  }

 private:
  bool readRow() override {
    if (rowNumber() == rows_->size()) return false;
    startRow(rowNumber() + 1);
    for (std::size_t column = 0; const auto& cell : (*rows_)[rowNumber() - 1]) put(++column, cell);
    return true;
  }

  std::shared_ptr<const XlsRows> rows_;
};

}  // namespace

std::vector<SheetEntry> sheetsOfXls(const std::filesystem::path& file) {
  const auto packed = runIsolated([&] {
    std::string bytes;
    nlohmann::json::to_msgpack(readWithFreeXl(file), bytes);
    return bytes;
  });
  std::vector<SheetEntry> entries;
  for (auto& [name, rows] :
       packed ? nlohmann::json::from_msgpack(*packed).get<XlsSheets>() : XlsSheets()) {
    entries.push_back(
        {name, true, "", [file, shared = std::make_shared<const XlsRows>(std::move(rows))] {
           return std::make_unique<XlsReader>(file, shared);
         }});
  }
  if (entries.empty()) throw InputError(messages::oldWorkbook, file);
  return entries;
}

}  // namespace attune
