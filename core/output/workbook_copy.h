#pragma once

#include <set>

#include "core/data/layout.h"
#include "core/output/sheet_file.h"
#include "core/output/workbook_editor.h"

namespace attune {

// A copy of an xlsx file with columns added to one sheet. They stand right after the table's own,
// and its filter takes them in, so that no sorting parts a row from its added cells.
class WorkbookCopy : public SheetFile {
 public:
  // `zip` holds the bytes of the input's file. The header gets the names at once.
  WorkbookCopy(const std::filesystem::path& file, const FileLayout& input, std::string zip,
               const std::vector<std::string>& names);

  void moveTo(std::size_t line);  // a row that is none of the table's data gets nothing

  SheetFile& text(std::string_view value) override;
  SheetFile& number(float value) override;
  void endRow() override {}
  void commit() override;

 private:
  bool holdsTexts(const CellRange& range) const;
  std::size_t findEdge(const std::set<std::size_t>& otherTables) const;
  bool hasRoom(std::size_t count);
  void freeMergedCells();
  void formatColumns(const std::vector<std::string>& names);
  void widenFilters(std::size_t count);
  void widenTable(pugi::xml_node table, const std::vector<std::string>& names);
  void widenRanges(pugi::xml_node root, std::size_t count) const;
  void writeHeader(std::size_t line, const std::vector<std::string>& names);
  pugi::xml_node nextCell(bool wanted);

  std::filesystem::path name_;
  ZipOutput output_;
  WorkbookEditor editor_;
  std::map<std::size_t, pugi::xml_node> rows_;  // those that take added cells
  std::vector<pugi::xml_node> tables_;          // Excel's tables that hold the texts
  std::size_t headerLine_;                      // 0 if there is none
  std::size_t textColumn_;                      // the last of them. Columns count from 1
  std::size_t edge_ = 0;                        // the table's own last column

  std::size_t line_ = 0;
  std::size_t column_ = 0;
  pugi::xml_node row_;
  std::map<std::size_t, pugi::xml_node> cells_;
};

}  // namespace attune
