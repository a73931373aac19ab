#include "core/output/workbook_editor.h"

#include "core/data/readers/records.h"
#include "core/io/error.h"
#include "core/output/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

struct ZipPrinter : pugi::xml_writer {
  explicit ZipPrinter(ZipOutput& into) : output(into) {}
  void write(const void* bytes, std::size_t count) override {
    output.write({static_cast<const char*>(bytes), count});
  }
  ZipOutput& output;
};

// A value that stood in single quotes is printed in double ones.
void escapeDoubleQuotes(pugi::xml_node element, std::string_view /*name*/) {
  for (auto attribute : element.attributes()) attribute = quotesEscaped(attribute.value()).c_str();
}

}  // namespace

WorkbookEditor::WorkbookEditor(std::string zip, std::filesystem::path file,
                               const std::string& sheetPart)
    : zip_(std::move(zip)),
      file_(std::move(file)),
      sheetRelations_(relationsOfPart(zip_, sheetPart, file_)),
      book_(part(mainPartOf(zip_, file_))),
      sheet_(part(sheetPart)) {
  const auto relations = relationsOfPart(zip_, mainPartOf(zip_, file_), file_);
  const auto link = std::ranges::find(relations, sheetPart, &PartRelation::path);
  if (sheet_.empty() || link == relations.end()) throw InputError(messages::workbookChanged, file_);
  sheetEntry_ = childNamed(book_, "sheets").find_child([&](pugi::xml_node entry) {
    return entry.find_attribute([](auto each) { return localName(each.name()) == "id"; }).value() ==
           link->id;
  });
}

std::vector<pugi::xml_node> WorkbookEditor::partsOfSheet(std::string_view type) {
  std::vector<pugi::xml_node> roots;
  for (const auto& relation : sheetRelations_) {
    if (relation.type.ends_with(type)) roots.push_back(part(relation.path));
  }
  std::erase(roots, pugi::xml_node());
  return roots;
}

std::vector<pugi::xml_node> WorkbookEditor::partsWhere(
    const std::function<bool(std::string_view, std::string_view)>& isWanted) {
  std::vector<pugi::xml_node> roots;
  forEachMember(zip_, file_, [&](const std::string& name, std::string_view bytes) {
    if (isWanted(name, bytes)) roots.push_back(parsed(name, bytes));
  });
  std::erase(roots, pugi::xml_node());
  return roots;
}

void WorkbookEditor::writeTo(ZipOutput& output) const {
  forEachMember(zip_, file_, [&](const std::string& name, std::string_view bytes) {
    const auto found = parts_.find(foldedForm(name));
    if (found == parts_.end() || found->second.document_element().empty()) {
      output.begin(name);
      output.write(bytes);
      return;
    }
    output.beginXml(name);
    ZipPrinter printer(output);
    found->second.document_element().print(printer, "", pugi::format_raw | pugi::format_no_escapes,
                                           pugi::encoding_utf8);
  });
}

pugi::xml_node WorkbookEditor::part(const std::string& name) {
  return parsed(name, unzip(zip_, name, kMaxDocumentBytes, file_).value_or(""));
}

pugi::xml_node WorkbookEditor::parsed(const std::string& name, std::string_view xml) {
  constexpr auto kAsWritten = pugi::parse_minimal | pugi::parse_cdata | pugi::parse_ws_pcdata |
                              pugi::parse_comments | pugi::parse_pi;
  const auto [entry, isNew] = parts_.try_emplace(foldedForm(name));
  auto& document = entry->second;
  if (isNew && !document.load_buffer(xml.data(), xml.size(), kAsWritten)) document.reset();
  if (isNew && xml.find("='") != std::string_view::npos)
    forEachElement(document.document_element(), escapeDoubleQuotes);
  return document.document_element();
}

void forEachElement(pugi::xml_node root,
                    const std::function<void(pugi::xml_node, std::string_view)>& visit) {
  const auto visitElement = [&](pugi::xml_node node) {
    if (node.type() == pugi::node_element) visit(node, localName(node.name()));
    return false;
  };
  visitElement(root);
  root.find_node(visitElement);
}

pugi::xml_node addElement(pugi::xml_node parent, const char* name, pugi::xml_node next) {
  const std::string_view parentName = parent.name();
  const auto full = std::string(parentName.substr(0, parentName.find(':') + 1)) + name;
  return next.empty() ? parent.append_child(full.c_str())
                      : parent.insert_child_before(full.c_str(), next);
}

pugi::xml_attribute attributeToSet(pugi::xml_node element, const char* name) {
  return element.attribute(name).empty() ? element.append_attribute(name) : element.attribute(name);
}

std::map<std::size_t, pugi::xml_node> rowsOfSheet(pugi::xml_node sheet) {
  std::map<std::size_t, pugi::xml_node> rows;
  for (std::size_t number = 0; const auto row : childNamed(sheet, "sheetData").children()) {
    if (localName(row.name()) == "row")
      rows[number = row.attribute("r").as_ullong(number + 1)] = row;
  }
  return rows;
}

std::map<std::size_t, pugi::xml_node> cellsOfRow(pugi::xml_node row) {
  std::map<std::size_t, pugi::xml_node> cells;
  for (std::size_t column = 0; const auto cell : row.children()) {
    if (localName(cell.name()) != "c") continue;
    const auto stated = parseReference(cell.attribute("r").value()).column;
    cells[column = stated > 0 ? stated : column + 1] = cell;
  }
  return cells;
}

void splitColumnsAfter(pugi::xml_node sheet, std::size_t column) {
  auto list = childNamed(sheet, "cols");
  const auto entry = list.find_child([&](pugi::xml_node each) {
    return each.attribute("min").as_ullong() <= column &&
           column < each.attribute("max").as_ullong();
  });
  list.insert_copy_after(entry, entry).attribute("min") = column + 1;
  entry.attribute("max") = column;
}

}  // namespace attune
