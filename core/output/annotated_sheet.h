#pragma once

#include "core/data/layout.h"
#include "core/data/readers/records.h"
#include "core/output/sheet_file.h"

namespace attune {

class WorkbookCopy;

// The user's table with some columns added. A workbook that is saved as a workbook is copied, with
// all its sheets, dates, formats and formulas. An added name that is taken, in any letter case,
// gains "_new".
class AnnotatedSheet {
 public:
  AnnotatedSheet(const std::filesystem::path& file, FileLayout input,
                 std::vector<std::string> added);

  SheetFile& startRow(const Record& row);  // takes the added cells, and then endRow
  void commit() { sheet_->commit(); }

 private:
  FileLayout input_;
  std::unique_ptr<SheetFile> sheet_;
  WorkbookCopy* copy_ = nullptr;  // the same, if it is one
};

}  // namespace attune
