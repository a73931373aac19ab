#include "core/output/column_insertion.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/io/error.h"
#include "core/output/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

std::string withoutEntities(const std::string& xml) {
  if (xml.find('&') == std::string::npos) return xml;
  pugi::xml_document document;
  document.load_string(("<t>" + xml + "</t>").c_str());
  return document.document_element().text().get();
}

std::string withEntities(std::string_view text) {
  std::string xml;
  for (const char c : text)
    xml += c == '&' || c == '<' || c == '>' || c == '"' ? fmt::format("&#{};", int{c})
                                                        : std::string(1, c);
  return xml;
}

// The length of a formula's next token: a string, a quoted sheet name, all that is in brackets, a
// word, or one sign.
std::size_t formulaTokenSize(std::string_view rest) {
  std::size_t size = 1;
  if (const char quote = rest[0]; quote == '"' || quote == '\'') {
    for (bool open = true; size < rest.size() && (open || rest[size] == quote); ++size)
      open = open != (rest[size] == quote);
  } else if (rest[0] == '[') {
    for (int depth = 1; size < rest.size() && depth > 0; size += rest[size] == '\'' ? 2 : 1)
      depth += rest[size] == '[' ? 1 : rest[size] == ']' ? -1 : 0;
  } else {
    const auto endsWord = [](unsigned char c) {
      return c < 0x80 && !isAsciiLetter(c) && !isAsciiDigit(c) && c != '_' && c != '.' &&
             c != '$' && c != '\\';
    };
    size = std::max<std::size_t>(std::ranges::find_if(rest, endsWord) - rest.begin(), 1);
  }
  return std::min(size, rest.size());
}

// The column of a word such as $E$2, or of one end of E:F. It is 0 for any other word.
std::size_t columnOfWord(std::string_view word, bool besideColon) {
  const auto [column, row] = parseRange(std::string(word)).first;
  if (column == 0 || column > kMostSheetColumns || (row == 0 && !besideColon)) return 0;
  std::string plain(word);
  std::erase(plain, '$');
  return plain == columnLetters(column - 1) + (row > 0 ? std::to_string(row) : "") ? column : 0;
}

class ColumnInsertion {
 public:
  ColumnInsertion(WorkbookEditor& editor, std::size_t after, std::size_t count)
      : editor_(editor), after_(after), count_(count) {
    const auto name = withoutEntities(editor.sheetEntry().attribute("name").value());
    std::string quoted = "'";
    for (const char c : name) quoted.append(c == '\'' ? 2 : 1, c);
    sheetNames_ = {foldedForm(name), foldedForm(quoted + '\'')};
  }

  void run() {
    moveCells();
    moveColumnFormats();
    std::set own{editor_.sheet()};
    for (const char* type : {"/table", "/pivotTable", "/comments", "/threadedComment", "/drawing",
                             "/vmlDrawing", "/ctrlProp"}) {
      for (const auto root : editor_.partsOfSheet(type)) own.insert(root);
    }
    const auto mayRefer = [](std::string_view name, std::string_view xml) {
      return name.ends_with("calcChain.xml") || name.find("pivotCacheDefinition") != name.npos ||
             ((name.ends_with(".xml") || name.ends_with(".vml")) &&
              !name.ends_with("sharedStrings.xml") && xml.find('!') != xml.npos);
    };
    for (const auto root : own) follow(root, true);
    for (const auto root : editor_.partsWhere(mayRefer)) {
      if (!own.contains(root)) follow(root, false);
    }
  }

 private:
  std::size_t moved(std::size_t column) const {
    return column > after_ ? std::min(column + count_, kMostSheetColumns) : column;
  }

  void moveCells() const {
    for (auto [line, row] : rowsOfSheet(editor_.sheet())) {
      row.remove_attribute("spans");
      for (const auto& [column, cell] : cellsOfRow(row)) {
        if (column <= after_) continue;
        attributeToSet(cell, "r") =
            fmt::format("{}{}", columnLetters(moved(column) - 1), line).c_str();
        if (column + count_ <= kMostSheetColumns) continue;
        if (!cell.first_child().empty())
          throw InputError(messages::workbookTooWide, editor_.file());
        row.remove_child(cell);
      }
    }
  }

  void moveColumnFormats() const {
    splitColumnsAfter(editor_.sheet(), after_);
    auto list = childNamed(editor_.sheet(), "cols");
    for (const auto entry : std::vector(list.begin(), list.end())) {
      if (entry.attribute("min").as_ullong() + count_ > kMostSheetColumns) {
        list.remove_child(entry);
        continue;
      }
      for (auto end : {entry.attribute("min"), entry.attribute("max")})
        end = moved(end.as_ullong());
    }
  }

  // Mends a part's references. Those that name no sheet count only in the sheet's own parts.
  void follow(pugi::xml_node root, bool isOwn) const {
    if (localName(root.name()) == "calcChain") {
      followCalculationOrder(root);
      return;
    }
    forEachElement(root, [&](pugi::xml_node element, std::string_view name) {
      constexpr std::string_view kFormulas[] = {"f",
                                                "formula",
                                                "formula1",
                                                "formula2",
                                                "sqref",
                                                "definedName",
                                                "calculatedColumnFormula",
                                                "totalsRowFormula",
                                                "FmlaLink",
                                                "FmlaRange"};
      const bool onSheet =
          isOwn ||
          (name == "worksheetSource" &&
           foldedForm(withoutEntities(element.attribute("sheet").value())) == sheetNames_[0]);
      if (isOwn && (name == "table" || name == "location" || name == "f") &&
          rangeOf(element).crosses(after_))
        refuse(element);
      if (std::ranges::count(kFormulas, name) > 0) shift(element.text(), onSheet, element);
      for (const char* attribute : {"location", "fmlaLink", "fmlaRange", "textlink"})
        shift(element.attribute(attribute), onSheet);
      if (name == "cfvo") shift(element.attribute("val"), onSheet);
      if (!onSheet) return;
      for (const char* attribute : {"ref", "sqref", "activeCell", "r1", "r2"})
        shift(element.attribute(attribute), true);
      // The corners of pictures and charts, and the cells of notes, count from 0.
      if ((name == "col" || name == "Column") && !element.text().empty())
        element.text() = moved(element.text().as_ullong() + 1) - 1;
    });
  }

  // A cell that names no sheet is on that of the cell before it.
  void followCalculationOrder(pugi::xml_node chain) const {
    for (unsigned sheet = 0; const auto cell : chain.children()) {
      sheet = cell.attribute("i").as_uint(sheet);
      shift(cell.attribute("r"), sheet == editor_.sheetEntry().attribute("sheetId").as_uint());
    }
  }

  // `holder` is an attribute or an element's text.
  template <typename Holder>
  void shift(Holder holder, bool onSheet, pugi::xml_node element = {}) const {
    if (holder.empty()) return;
    const auto formula = withoutEntities(holder.as_string());
    const auto result = shifted(formula, onSheet, element);
    if (result != formula) holder = withEntities(result).c_str();
  }

  std::string shifted(std::string_view formula, bool onSheet, pugi::xml_node element) const {
    // A shared formula is stored once, for the first of its cells.
    const bool isShared = std::string_view(element.attribute("t").value()) == "shared";
    const auto cells = rangeOf(element);
    const auto spread = isShared ? cells.last.column - cells.first.column : 0;
    std::string result;
    bool refersHere = onSheet;
    for (std::size_t at = 0; at < formula.size();) {
      const char before = at > 0 ? formula[at - 1] : ' ';
      std::string token(formula.substr(at, formulaTokenSize(formula.substr(at))));
      at += token.size();
      const char next = at < formula.size() ? formula[at] : ' ';
      const auto column = next == '(' ? 0 : columnOfWord(token, before == ':' || next == ':');
      if (next == '!') {  // after a bracket, it is a sheet of another file
        refersHere = before != ']' && std::ranges::count(sheetNames_, foldedForm(token)) > 0;
      } else if (column > 0 && refersHere) {
        const bool isFixed = token.starts_with('$');
        if (!isFixed && column <= after_ && column + spread > after_) refuse(element);
        token.replace(isFixed ? 1 : 0, columnLetters(column - 1).size(),
                      columnLetters(moved(column) - 1));
      } else if (token != "!" && token != ":" && column == 0) {
        refersHere = onSheet;
      }
      result += token;
    }
    return result;
  }

  [[noreturn]] void refuse(pugi::xml_node element) const {
    throw InputError(messages::workbookRangeInTheWay, editor_.file(),
                     excerpt(element.attribute("ref").value()));
  }

  WorkbookEditor& editor_;
  std::size_t after_;
  std::size_t count_;
  std::vector<std::string> sheetNames_;  // as it is, and in quotes; both in one case
};

}  // namespace

void insertColumns(WorkbookEditor& editor, std::size_t after, std::size_t count) {
  ColumnInsertion(editor, after, count).run();
}

}  // namespace attune
