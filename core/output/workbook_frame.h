#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/output/paper_table.h"
#include "core/output/workbook_parts.h"

// All of a new workbook but its sheets' cells.
namespace attune {

enum class CellStyle : std::uint8_t { General, Heading, Percentage, Text };  // as a cell's s="..."

int ruledStyle(const CellRules& rules, bool centred, bool bold);  // likewise; for text

// The names must suit Excel: at most 31 characters, and none of []:*?/\ or of XML's own.
void writeWorkbookFrame(ZipOutput& zip, const std::vector<std::string>& sheetNames);

void beginSheet(ZipOutput& zip, std::size_t sheet);  // from 0

}  // namespace attune
