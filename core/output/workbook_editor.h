#pragma once

#include <functional>
#include <map>

#include "core/data/readers/workbook_xml.h"
#include "core/output/workbook_parts.h"

namespace attune {

inline constexpr std::size_t kMostSheetColumns = 16'384;

// An xlsx file whose parts can be changed. Their XML is not unescaped, so that all else stays as it
// was written, and a part that nobody asks for is copied byte for byte.
class WorkbookEditor {
 public:
  // `sheetPart` is the sheet that is worked on. Throws InputError if it cannot be read.
  WorkbookEditor(std::string zip, std::filesystem::path file, const std::string& sheetPart);

  const std::filesystem::path& file() const { return file_; }
  pugi::xml_node book() const { return book_; }
  pugi::xml_node sheet() const { return sheet_; }
  pugi::xml_node sheetEntry() const { return sheetEntry_; }  // in the book's list of sheets

  // The roots of the parts that the sheet links to, of a type such as "/table".
  std::vector<pugi::xml_node> partsOfSheet(std::string_view type);

  // The roots of the parts whose name and bytes are wanted.
  std::vector<pugi::xml_node> partsWhere(
      const std::function<bool(std::string_view, std::string_view)>& isWanted);

  void writeTo(ZipOutput& output) const;

 private:
  pugi::xml_node part(const std::string& name);  // null if it is missing, or is no XML
  pugi::xml_node parsed(const std::string& name, std::string_view xml);

  std::string zip_;
  std::filesystem::path file_;
  std::vector<PartRelation> sheetRelations_;
  std::map<std::string, pugi::xml_document> parts_;  // by their names in one case
  pugi::xml_node book_;
  pugi::xml_node sheet_;
  pugi::xml_node sheetEntry_;
};

// Calls visit(element, its local name) for the root and for all that it holds.
void forEachElement(pugi::xml_node root,
                    const std::function<void(pugi::xml_node, std::string_view)>& visit);

// Before `next`, or at the end if that is null. It has the prefix of its parent's name.
pugi::xml_node addElement(pugi::xml_node parent, const char* name, pugi::xml_node next = {});

pugi::xml_attribute attributeToSet(pugi::xml_node element, const char* name);  // added if missing

std::map<std::size_t, pugi::xml_node> rowsOfSheet(pugi::xml_node sheet);  // both by number, from 1
std::map<std::size_t, pugi::xml_node> cellsOfRow(pugi::xml_node row);

// Afterwards no entry of the sheet's <cols> describes both that column and the next.
void splitColumnsAfter(pugi::xml_node sheet, std::size_t column);

}  // namespace attune
