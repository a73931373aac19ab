#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/output/paper_table.h"
#include "core/output/workbook_parts.h"

// All of a new workbook but its sheets' cells.
namespace attune {

// As in a cell's s="...".
enum class CellStyle : std::uint8_t { General, Heading, Percentage, Text, Date, Time };

int ruledStyle(const CellRules& rules, bool centred, bool bold);  // likewise; for text

// The names must suit Excel: at most 31 characters, and none of []:*?/\ or of XML's own.
// LibreOffice shows the first sheet's filter only if its range is named here too, as $A$1:$C$9.
void writeWorkbookFrame(ZipOutput& zip, const std::vector<std::string>& sheetNames,
                        std::string_view filter = {});

void beginSheet(ZipOutput& zip, std::size_t sheet);  // from 0

}  // namespace attune
