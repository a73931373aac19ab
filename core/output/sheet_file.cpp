#include "core/output/sheet_file.h"

#include <utility>

#include "core/io/csv_line.h"
#include "core/output/output_file.h"
#include "core/output/workbook_file.h"

namespace attune {
namespace {

class CsvFile : public SheetFile {
 public:
  explicit CsvFile(const std::filesystem::path& file) : file_(file, ".csv") {
    file_.write(csvByteOrderMark);
  }

  SheetFile& text(std::string_view value) override {
    line_.text(value);
    return *this;
  }
  SheetFile& number(float value) override {
    line_.number(value);
    return *this;
  }
  void endRow() override { file_.write(std::exchange(line_, {}).line()); }
  void commit() override { file_.commit(); }

 private:
  OutputFile file_;
  CsvLine line_;
};

}  // namespace

std::unique_ptr<SheetFile> openSheet(const std::filesystem::path& file,
                                     const std::vector<std::string>& header,
                                     std::vector<std::size_t> wideColumns) {
  if (wideColumns.empty()) wideColumns = {header.size() - 1};
  auto sheet = endingOf(file) == ".xlsx" ? openWorkbookFile(file, header.size(), wideColumns)
                                         : std::make_unique<CsvFile>(file);
  for (const auto& name : header) sheet->text(name);
  sheet->endRow();
  return sheet;
}

}  // namespace attune
