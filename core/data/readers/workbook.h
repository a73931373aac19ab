#pragma once

#include <map>

#include "core/data/layout.h"
#include "core/data/readers/records.h"

namespace attune {

inline constexpr std::size_t kMaxSheetRows = 1 << 20;  // Excel's own limit

struct SheetEntry {
  std::string name;
  bool visible = true;
  std::string part;  // within an xlsx file's zip
  std::function<std::unique_ptr<RecordReader>()> open;
};

// Each has at least one sheet. Failures throw InputError.
std::vector<SheetEntry> sheetsOfXlsx(std::string zip, const std::filesystem::path& file);
std::vector<SheetEntry> sheetsOfOds(std::string_view content, const std::filesystem::path& file);
std::vector<SheetEntry> sheetsOfXls(const std::filesystem::path& file);

bool startsAsWorkbook(Input& bytes);

// Fills in the layout's format and sheets. `sheet` is a name, a number from 1, or empty for the
// first sheet that holds a table.
std::unique_ptr<RecordReader> openWorkbook(Input& bytes, const std::string& sheet,
                                           FileLayout& layout);

// Makes records of a sheet's filled rows. Those between them come as blank records.
class SheetRows : public RecordReader {
 public:
  explicit SheetRows(std::filesystem::path file) : file_(std::move(file)) {}
  bool next(Record& record) final;

 protected:
  // Calls startRow and put for the next row. Returns false after the last.
  virtual bool readRow() = 0;

  void startRow(std::size_t number);
  std::size_t rowNumber() const { return ahead_.line; }

  // Columns count from 1. A value that is merged downwards belongs to each row up to `lastRow`.
  void put(std::size_t column, std::string value, std::size_t lastRow = 0);

 private:
  bool readFilledRow();

  std::filesystem::path file_;
  Record ahead_;
  std::size_t rowBytes_ = 0;
  std::size_t given_ = 0;
  bool ended_ = false;
  std::map<std::size_t, std::pair<std::size_t, std::string>> carried_;  // by column
};

}  // namespace attune
