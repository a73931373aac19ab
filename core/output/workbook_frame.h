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

enum class CellLook : std::uint8_t { LeftText, CentredText, Whole, Tenths, Hundredths };
int ruledStyle(const CellRules& rules, CellLook look, bool bold);  // likewise

// In points, by the columns wider than `narrowest`. LibreOffice does not fit a row to its wrapped
// texts until it is edited.
std::size_t rowHeightOf(std::span<const std::string> row, std::span<const int> widths,
                        int narrowest);

// The names must suit Excel: at most 31 characters, and none of []:*?/\ or of XML's own.
// LibreOffice shows the first sheet's filter only if its range is named here too, as $A$1:$C$9.
void writeWorkbookFrame(ZipOutput& zip, const std::vector<std::string>& sheetNames,
                        std::string_view filter = {});

void beginSheet(ZipOutput& zip, std::size_t sheet);  // from 0

}  // namespace attune
