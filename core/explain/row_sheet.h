#pragma once

#include <memory>

#include "core/data/examples.h"
#include "core/output/sheet_file.h"

namespace attune {

// A CSV or xlsx file with a line for each of some rows. After the given columns comes `file`, where
// a row's number alone would not name it, and last `text`.
class RowSheet {
 public:
  RowSheet(const std::filesystem::path& file, std::vector<std::string> columns, bool namesFiles)
      : namesFiles_(namesFiles) {
    if (namesFiles) columns.emplace_back("file");
    columns.emplace_back("text");
    sheet_ = openSheet(file, columns);
  }

  SheetFile& cells() { return *sheet_; }
  void endRow(const Examples& rows, std::size_t row) {
    if (namesFiles_) sheet_->text(rows.fileOf(row).string());
    sheet_->text(rows.texts[row]).endRow();
  }
  void commit() { sheet_->commit(); }

 private:
  bool namesFiles_;
  std::unique_ptr<SheetFile> sheet_;
};

}  // namespace attune
