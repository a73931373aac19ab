#pragma once

#include "core/output/workbook_editor.h"

namespace attune {

// Inserts `count` empty columns after column `after` (from 1) of the editor's sheet, as a
// spreadsheet does. What stands to the right moves, and the references to it follow, in every
// sheet, name and chart. Throws InputError for what cannot be cut there, such as a table.
void insertColumns(WorkbookEditor& editor, std::size_t after, std::size_t count);

}  // namespace attune
