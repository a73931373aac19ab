#pragma once

#include <span>

#include "core/output/sheet_file.h"

namespace attune {

// An xlsx file of one sheet, whose first row is a bold, frozen header with filters. Throws
// InputError for a table that a workbook cannot hold whole.
std::unique_ptr<SheetFile> openWorkbookFile(const std::filesystem::path& file, std::size_t columns,
                                            std::span<const std::size_t> wideColumns);

}  // namespace attune
