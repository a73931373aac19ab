#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace attune {

// A table that is written cell by cell, as CSV or as a workbook, through OutputFile. Text stays
// text in a spreadsheet. Without a commit the old file stays.
class SheetFile {
 public:
  virtual ~SheetFile() = default;

  virtual SheetFile& text(std::string_view value) = 0;
  // A cell of the user's table. A workbook gets a number or a date where that shows as written.
  virtual SheetFile& cell(std::string_view value) { return text(value); }
  virtual SheetFile& number(float value) = 0;                      // blank when not finite
  virtual SheetFile& share(float value) { return number(value); }  // a workbook shows a percentage
  SheetFile& integer(std::size_t value) { return cell(std::to_string(value)); }
  virtual void endRow() = 0;
  virtual void commit() = 0;
};

// A workbook when the name ends with .xlsx, and otherwise CSV. The header is written already.
// `wideColumns` hold prose; when none is given, the last column does.
std::unique_ptr<SheetFile> openSheet(const std::filesystem::path& file,
                                     const std::vector<std::string>& header,
                                     std::vector<std::size_t> wideColumns = {});

}  // namespace attune
