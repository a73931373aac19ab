#include <gmock/gmock.h>

#include "core/data/interpretation/table.h"
#include "core/data/messages.h"
#include "tests/data/archives.h"
#include "tests/data/reading_fixture.h"

namespace attune {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string sheet(const std::string& rows, const std::string& after = "") {
  return "<x:worksheet><x:sheetData>" + rows + "</x:sheetData>" + after + "</x:worksheet>";
}

std::string textRow(const Strings& cells) {
  std::string row = "<x:row>";
  for (const auto& cell : cells) row += "<c t=\"inlineStr\"><is><t>" + cell + "</t></is></c>";
  return row + "</x:row>";
}

TEST_F(Reading, WorkbookCellsReadAsTheSheetShowsThem) {
  const auto file = folder.write(
      "a.xlsx",
      test::zipWorkbook(
          {.sheets = {sheet(
               textRow({"label", "text", "when", "zip"}) +
                   R"(<row r="3"><c r="A3"><v>1.0</v></c><c t="s"><v>0</v></c>)"
                   R"(<c s="1"><v>45000.5</v></c><c s="2"><v>7</v></c></row>)"
                   R"(<row r="4"><c r="B4" t="str"><f>A1</f><v>a_x000D_b</v></c></row>)",
               R"(<mergeCells><mergeCell ref="A3:A4"/></mergeCells>)")},
           .strings = "<sst><si><r><t>rich</t></r><r><t> </t></r><r><t>text</t></r>"
                      "<rPh><t>guide</t></rPh></si></sst>",
           .styles =
               R"(<styleSheet><numFmts><numFmt numFmtId="164" formatCode="000"/></numFmts>)"
               R"(<cellXfs><xf/><xf numFmtId="22"/><xf numFmtId="164"/></cellXfs></styleSheet>)"}));
  Table table(file, {}, Purpose::Texts);
  std::vector<Strings> cells;
  for (Record row; table.next(row);) cells.push_back(row.cells);
  EXPECT_THAT(cells,
              ElementsAre(Strings(4), Strings{"1", "rich text", "2023-03-15 12:00:00", "007"},
                          Strings{"1", "a\rb", "", ""}));
}

TEST_F(Reading, TheSheetWithATableIsTakenUnlessAnotherIsChosen) {
  std::string table;
  for (const auto& row : clean) table += textRow({row.substr(0, 3), row.substr(4)});
  const auto bytes = test::zipWorkbook(
      {.book = R"(<workbook><sheets><sheet name="Notes" r:id="s1"/><sheet name="Data" r:id="s2"/>)"
               "</sheets></workbook>",
       .sheets = {sheet(textRow({"a", "one note"})), sheet(table)}});
  EXPECT_EQ(rows("a.xlsx", bytes), clean);
  EXPECT_TRUE(warns(read("a.xlsx", bytes), messages::sheetChosen));
  EXPECT_THAT(rows("a.xlsx", bytes, {.sheet = "notes"}), ElementsAre("a:one note"));
  EXPECT_THAT(refusal("a.xlsx", bytes, {.sheet = "Other"}), HasSubstr("\"Notes\", \"Data\""));
  EXPECT_THAT(refusal("a.xlsx", bytes.substr(0, bytes.size() - 40)), HasSubstr("cannot be read"));
  for (const auto& damaged : {"<worksheet>" + table, sheet("<row><c t=\"s\"><v>9</v></c></row>"),
                              sheet("<row r=\"99999999999\"/>")}) {
    EXPECT_THAT(refusal("a.xlsx", test::zipWorkbook({.sheets = {damaged}})), HasSubstr("damaged"));
  }
}

TEST_F(Reading, ASmallWorkbookCannotFillTheMemory) {
  std::string row;
  for (int i = 0; i < 1000; ++i) row += "<c t=\"s\"><v>0</v></c>";
  const auto bytes = test::zipWorkbook(
      {.sheets = {sheet("<row>" + row + "</row>")},
       .strings = "<sst><si><t>" + std::string(kMegabyte, 'x') + "</t></si></sst>"});
  EXPECT_THAT(refusal("a.xlsx", bytes), HasSubstr("longer than the limit"));
}

}  // namespace
}  // namespace attune
