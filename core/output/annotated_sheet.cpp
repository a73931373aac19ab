#include "core/output/annotated_sheet.h"

#include <algorithm>

#include "core/output/workbook_copy.h"
#include "core/text/unicode.h"

namespace attune {

AnnotatedSheet::AnnotatedSheet(const std::filesystem::path& file, FileLayout input,
                               std::vector<std::string> added)
    : input_(std::move(input)) {
  auto names = input_.columns;
  for (auto& name : added) {
    while (std::ranges::count(names, foldedForm(name), foldedForm) > 0) name += "_new";
    names.push_back(name);
  }
  std::error_code ignored;
  if (!input_.sheetPart.empty() && endingOf(file) == ".xlsx" &&
      is_regular_file(input_.file, ignored)) {
    auto zip = openBytes(input_.file)->readAll(kMaxDocumentBytes);
    // Excel refuses a workbook with macros, or a template, under this ending.
    const auto types = unzip(zip, "[Content_Types].xml", kMaxLineBytes, input_.file).value_or("");
    if (types.find("spreadsheetml.sheet.main") != std::string::npos)
      sheet_.reset(copy_ = new WorkbookCopy(file, input_, std::move(zip), added));
  }
  if (copy_ == nullptr) sheet_ = openSheet(file, names, input_.textColumns);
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
