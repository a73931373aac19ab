// A workbook that comes back with columns added is safe to sort.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/data/interpretation/table.h"
#include "core/output/annotated_sheet.h"
#include "core/output/output_file.h"
#include "tests/data/archives.h"
#include "tests/support/files.h"
#include "tests/support/refusal.h"

namespace attune::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using Cells = std::vector<std::string>;

// Each starts as a plain table in A2:C5 of the sheet "Q&A's".
class ReturnedWorkbook : public testing::Test {
 protected:
  // A cell that starts with "=" is a formula, and one that starts with "<" is XML.
  std::string sheetXml() const {
    std::string xml = "<worksheet>" + before + "<sheetData>";
    for (std::size_t line = 1; const auto& row : rows) {
      xml += fmt::format(R"(<row r="{}">)", line++);
      for (const auto& cell : row) {
        xml += cell.empty()     ? "<c/>"
               : cell[0] == '<' ? cell
               : cell[0] == '=' ? "<c><f>" + cell.substr(1) + "</f><v>1</v></c>"
                                : "<c t=\"inlineStr\"><is><t>" + cell + "</t></is></c>";
      }
      xml += "</row>";
    }
    return xml + "</sheetData>" + after + "</worksheet>";
  }

  void link(const std::string& type, const std::string& name, const std::string& xml) {
    links += fmt::format(R"(<R Type="/{}" Target="{}"/>)", type, name);
    others.emplace_back("xl/" + name, xml);
  }

  void addTable(const std::string& name, const std::string& range, const std::string& more = {}) {
    link("table", name,
         fmt::format(R"(<table ref="{0}" {1}><autoFilter ref="{0}"/><tableColumns count="3">)"
                     R"(<tableColumn id="3"/></tableColumns></table>)",
                     range, more));
  }

  // Adds a label and a confidence to each row that is read, and returns the number of those.
  std::size_t annotate() {
    auto members = others;
    members.insert(
        members.end(),
        {{"[Content_Types].xml", R"(<Types><O ContentType="spreadsheetml.sheet.main"/></Types>)"},
         {"xl/workbook.xml",
          R"(<workbook><sheets><sheet name="Q&amp;A's" sheetId="7" r:id="s"/></sheets><definedNames>)" +
              names + "</definedNames></workbook>"},
         {"xl/_rels/workbook.xml.rels", R"(<R><R Id="s" Type="/worksheet" Target="s.xml"/></R>)"},
         {"xl/_rels/s.xml.rels", "<R>" + links + "</R>"},
         {"xl/s.xml", sheetXml()}});
    Table table(folder.write("in.xlsx", pack(members)), {.textColumns = {"text"}}, Purpose::Texts);
    AnnotatedSheet sheet(folder / "out.xlsx", table.layout(), {"answer", "confidence"});
    std::size_t count = 0;
    for (Record row; table.next(row); ++count) sheet.startRow(row).text("ok").share(0.5).endRow();
    sheet.commit();
    return count;
  }

  std::string part(const std::string& name = "s.xml") const {
    return unzip(contentsOf(folder / "out.xlsx"), "xl/" + name, kMegabyte, {}).value();
  }

  // With bars between its cells, up to the last that is filled.
  std::string returnedRow(std::size_t line) const {
    Table table(folder / "out.xlsx", {.textColumns = {"1"}, .header = false}, Purpose::Preview);
    std::string joined;
    for (Record row; table.next(row);) {
      for (const auto& cell : row.cells) joined += row.line == line ? cell + '|' : "";
    }
    return joined.substr(0, joined.find_last_not_of('|') + 1);
  }

  std::vector<Cells> rows{{},
                          {"id", "text", "region"},
                          {"1", "a dull film", "N"},
                          {"2", "a fine film", "S"},
                          {"3", "an awful film", "N"}};
  std::string before;
  std::string after;
  std::string names;
  std::string links;
  Members others;
  TempFolder folder;
};

TEST_F(ReturnedWorkbook, AWideTitleLeavesTheAnswersInTheFilter) {
  rows[0] = {"Survey"};
  after = R"(<autoFilter ref="$A$2:$C$5"><sortState ref="A3:C5"/></autoFilter>)"
          R"(<mergeCells><mergeCell ref="A1:F1"/></mergeCells>)";
  names = R"(<definedName name="_xlnm._FilterDatabase" localSheetId="0">S!$A$2:$C$5</definedName>)"
          R"(<definedName name="_xlnm._FilterDatabase" localSheetId="1">T!$A$2:$C$5</definedName>)";
  annotate();
  EXPECT_EQ(returnedRow(2), "id|text|region|answer|confidence");
  EXPECT_EQ(returnedRow(5), "3|an awful film|N|ok|0.5");
  EXPECT_THAT(part(), AllOf(HasSubstr("$A$2:$E$5"), HasSubstr("A3:E5"), HasSubstr("A1:F1")));
  EXPECT_THAT(part("workbook.xml"), AllOf(HasSubstr("S!$A$2:$E$5"), HasSubstr("T!$A$2:$C$5")));
}

TEST_F(ReturnedWorkbook, ANoteBesideTheTableMakesWayAndKeepsItsDistance) {
  for (std::size_t gap = 0; gap < 5; ++gap) {
    rows[2].resize(3);
    rows[2].resize(3 + gap);
    rows[2].emplace_back("note");
    annotate();
    EXPECT_EQ(returnedRow(3),
              "1|a dull film|N|ok|0.5" + std::string(gap < 3 ? gap + 1 : gap - 1, '|') + "note");
  }
}

TEST_F(ReturnedWorkbook, AFilterOfAnyWidthEndsUpWithAllColumns) {
  for (const auto& [given, wanted] :
       {std::pair("A2:B5", "A2:E5"), {"B2", "B2:E2"}, {"A:C", "A:E"}, {"A2:H5", "A2:H5"}}) {
    after = fmt::format(R"(<autoFilter ref="{}"/>)", given);
    annotate();
    EXPECT_EQ(returnedRow(2), "id|text|region|answer|confidence");
    EXPECT_THAT(part(), HasSubstr(fmt::format(R"(<autoFilter ref="{}"/>)", wanted)));
  }
}

TEST_F(ReturnedWorkbook, ReferencesFollowWhatHasMoved) {
  rows[2].insert(rows[2].end(),
                 {"", R"(=LOG10(C3)+$E$4+SUM(E:F)&amp;"E4"&amp;Other!E4:F5+T[E4]+E4X)"});
  after = R"(<mergeCells><mergeCell ref="E5:F5"/></mergeCells><dataValidation sqref="C3 E3:E9"/>)";
  before = R"(<cols><col min="3" max="5" width="9"/></cols>)";
  names = R"(<definedName name="rate">'Q&amp;A''s'!$E$3</definedName>)";
  others = {{"xl/other.xml", "<w><f>E3+'q&amp;a''s'!E3:F4+[1]'Q&amp;A''s'!E3</f></w>"},
            {"xl/calcChain.xml",
             R"(<calcChain><c r="E3" i="1"/><c r="E3" i="7"/><c r="F3"/></calcChain>)"}};
  link("comments", "notes.xml", R"(<comments><comment ref="E3"/></comments>)");
  addTable("side.xml", "H2:J4");
  annotate();
  EXPECT_THAT(
      part(),
      HasSubstr(
          R"(<c r="G3"><f>LOG10(C3)+$G$4+SUM(G:H)&#38;&#34;E4&#34;&#38;Other!E4:F5+T[E4]+E4X<)"));
  EXPECT_THAT(part(), AllOf(HasSubstr("G5:H5"), HasSubstr("C3 G3:G9"),
                            HasSubstr(R"(<col min="6" max="7" width="9"/>)")));
  EXPECT_THAT(part("workbook.xml"), HasSubstr("!$G$3"));
  EXPECT_THAT(part("other.xml"), HasSubstr(">E3+'q&#38;a''s'!G3:H4+[1]'Q&#38;A''s'!E3<"));
  EXPECT_THAT(part("calcChain.xml"), HasSubstr(R"("E3" i="1"/><c r="G3" i="7"/><c r="H3"/>)"));
  EXPECT_THAT(part("notes.xml"), HasSubstr("G3"));
  EXPECT_THAT(part("side.xml"), HasSubstr(R"(<table ref="J2:L4"><autoFilter ref="J2:L4"/>)"));
}

TEST_F(ReturnedWorkbook, AChartDoesNotCoverTheAnswers) {
  link("drawing", "d.xml", "<d><from><col>3</col></from><to><col>8</col></to></d>");
  annotate();
  EXPECT_THAT(part("d.xml"), HasSubstr("<col>5</col></from><to><col>10</col>"));
}

TEST_F(ReturnedWorkbook, WhatCannotBeCutIsRefusedByItsPlace) {
  rows[2].emplace_back("note");
  rows[3].insert(rows[3].end(), {"", R"(<c><f t="shared" ref="E4:G4" si="0">B4</f></c>)"});
  EXPECT_THAT(refusalOf([&] { annotate(); }), HasSubstr("E4:G4 is in the way"));
  rows[3].resize(3);
  addTable("first.xml", "A2:C5");
  addTable("wider.xml", "A7:F9");
  EXPECT_THAT(refusalOf([&] { annotate(); }), HasSubstr("A7:F9 is in the way"));
  EXPECT_FALSE(exists(folder / "out.xlsx"));
}

TEST_F(ReturnedWorkbook, TheAnswersAreNeitherHiddenNorDates) {
  before = R"(<cols><col min="4" max="16384" width="0" hidden="1" style="3"/></cols>)";
  rows[2].insert(rows[2].end(), {"", R"(<c s="3"/>)"});
  annotate();
  EXPECT_THAT(part(),
              HasSubstr(R"(<cols><col min="4" max="4" width="14" customWidth="1"/>)"
                        R"(<col min="5" max="5" width="14" customWidth="1"/>)"
                        R"(<col min="6" max="16384" width="0" hidden="1" style="3"/></cols>)"));
  EXPECT_THAT(part(), HasSubstr(R"(<c r="E3" s="0"><v>0.5</v></c>)"));
}

TEST_F(ReturnedWorkbook, NoAnswerLiesUnderAMergedCellOrInAFootnote) {
  rows.insert(rows.end(), {Cells{""}, Cells{"Exported in May"}});
  after =
      R"(<mergeCells><mergeCell ref="B3:E3"/><mergeCell ref="C4:D4"/><mergeCell ref="A7:F7"/></mergeCells>)";
  annotate();
  EXPECT_THAT(part(),
              HasSubstr(R"(<mergeCells><mergeCell ref="B3:C3"/><mergeCell ref="A7:F7"/><)"));
  EXPECT_EQ(returnedRow(4), "2|a fine film|S|ok|0.5");
  EXPECT_EQ(returnedRow(6), "");
  EXPECT_EQ(returnedRow(7), "Exported in May");
}

TEST_F(ReturnedWorkbook, ATableGrowsByNamesThatDifferInAnyCase) {
  rows[1][2] = "CONFIDENCE";
  addTable("t.xml", "A2:C5");
  annotate();
  EXPECT_EQ(returnedRow(2), "id|text|CONFIDENCE|answer|confidence_new");
  EXPECT_THAT(part("t.xml"),
              AllOf(HasSubstr(R"(count="5")"), HasSubstr(R"(id="5" name="confidence_new")"),
                    HasSubstr("A2:E5"), Not(HasSubstr("A2:C5"))));
}

TEST_F(ReturnedWorkbook, OnlyTheTablesOwnTotalsAreLeftAlone) {
  rows.push_back({"", "汇总", "=SUBTOTAL(103,C3:C5)"});
  addTable("t.xml", "A2:C6", R"(totalsRowCount="1")");
  addTable("side.xml", "H2:J4", R"(totalsRowCount="1")");
  EXPECT_EQ(annotate(), 3);
  EXPECT_EQ(returnedRow(4), "2|a fine film|S|ok|0.5");
  EXPECT_EQ(returnedRow(6), "|汇总|1");
}

TEST_F(ReturnedWorkbook, TypedTotalsAreLeftAloneOnlyAtTheEnd) {
  rows[3] = {"", "total", "2"};
  rows.push_back({"", "Total", "=SUM(C3:C5)"});
  EXPECT_EQ(annotate(), 3);
  EXPECT_EQ(returnedRow(4), "|total|2|ok|0.5");
  EXPECT_EQ(returnedRow(6), "|Total|1");
}

TEST(OutputNames, NonePromisesAnotherFormat) {
  for (const char* name : {"m.onnx", "m.ONNX", "m.pt", "m.pkl", "m.gguf", "m.bin", "m.h5", "m.txt"})
    EXPECT_THAT(refusalOf([&] { checkOutput(name, ".safetensors"); }), HasSubstr("End the name"));
  for (const char* name : {"m.safetensors", "m.SafeTensors", "m", "m.v2", "m.model", "m.p"})
    EXPECT_NO_THROW(checkOutput(name, ".safetensors"));
  EXPECT_NO_THROW(checkOutput("page.htm", ".html"));
  EXPECT_NO_THROW(checkOutput("rows.txt", ".csv"));
}

}  // namespace
}  // namespace attune::test
