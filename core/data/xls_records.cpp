// Workbooks of Excel 97 to 2003, through FreeXL.

#include <fmt/format.h>
#include <freexl.h>

#include "core/data/messages.h"
#include "core/data/workbook.h"
#include "core/io/error.h"

namespace attune {
namespace {

class XlsReader : public SheetRows {
 public:
  // A workbook has one active sheet, so only its latest reader may be used.
  XlsReader(const std::filesystem::path& file, std::shared_ptr<const void> book,
            unsigned short sheet)
      : SheetRows(file), book_(std::move(book)) {
    if (freexl_select_active_worksheet(book_.get(), sheet) != FREEXL_OK ||
        freexl_worksheet_dimensions(book_.get(), &rows_, &columns_) != FREEXL_OK)
      throw InputError(messages::oldWorkbook, file);
  }

  double share() const override { return static_cast<double>(rowNumber()) / (rows_ + 1.0); }

  // FreeXL passes over formulas, so any blank cell may be one.
  std::optional<std::size_t> firstUncomputed(std::size_t column) const override {
    const auto found = firstBlank_.find(column);
    return found == firstBlank_.end() ? std::nullopt : std::optional(found->second);
  }

 private:
  bool readRow() override {
    if (rowNumber() >= rows_) return false;
    startRow(rowNumber() + 1);
    std::vector<std::size_t> blanks;
    for (unsigned short column = 0; column < columns_; ++column) {
      FreeXL_CellValue cell{};
      if (freexl_get_cell_value(book_.get(), rowNumber() - 1, column, &cell) != FREEXL_OK ||
          cell.type == FREEXL_CELL_NULL) {
        blanks.push_back(column);
        continue;
      }
      put(column + 1, cell.type == FREEXL_CELL_INT ? std::to_string(cell.value.int_value)
                      : cell.type == FREEXL_CELL_DOUBLE
                          ? fmt::format("{:.15g}", cell.value.double_value)
                      : cell.value.text_value != nullptr ? cell.value.text_value
                                                         : "");
    }
    if (blanks.size() == columns_ || rowNumber() == 1) return true;
    for (const auto column : blanks) firstBlank_.try_emplace(column, rowNumber());
    return true;
  }

  std::shared_ptr<const void> book_;
  std::map<std::size_t, std::size_t> firstBlank_;  // by column
  unsigned rows_ = 0;
  unsigned short columns_ = 0;
};

}  // namespace

std::vector<SheetEntry> sheetsOfXls(const std::filesystem::path& file) {
  const void* handle = nullptr;
  const int status = freexl_open(file.c_str(), &handle);
  const std::shared_ptr<const void> book(handle, freexl_close);
  unsigned password = 0;
  unsigned count = 0;
  if (status != FREEXL_OK ||
      freexl_get_info(handle, FREEXL_BIFF_PASSWORD, &password) != FREEXL_OK ||
      password == FREEXL_BIFF_OBFUSCATED ||
      freexl_get_info(handle, FREEXL_BIFF_SHEET_COUNT, &count) != FREEXL_OK || count == 0)
    throw InputError(messages::oldWorkbook, file);
  std::vector<SheetEntry> entries;
  for (unsigned sheet = 0; sheet < count; ++sheet) {
    const char* name = nullptr;
    freexl_get_worksheet_name(handle, sheet, &name);
    entries.push_back({name != nullptr ? name : std::to_string(sheet + 1), true, "",
                       [=] { return std::make_unique<XlsReader>(file, book, sheet); }});
  }
  return entries;
}

}  // namespace attune
