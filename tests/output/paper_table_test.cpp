#include "core/output/paper_table.h"

#include <gmock/gmock.h>

#include "core/data/interpretation/table.h"
#include "tests/support/files.h"

namespace attune::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

PaperTable grouped() {
  return {.id = "main",
          .caption = "A & <B>",
          .header = {{{}, {.text = "mr", .span = 2}}, {{"Model"}, {"Acc"}, {"F1"}}},
          .body = {{{"=x|y_\t1"}, {"9 ± 1", true, "**"}, {"α"}}},
          .notes = {"50% <b>"}};
}

TEST(PaperTable, MarkdownJoinsTheHeadingsAndKeepsTextAsText) {
  EXPECT_EQ(markdownTable(grouped()),
            "## A \\& \\<B\\>\n\n| Model | mr: Acc | mr: F1 |\n|---|:-:|:-:|\n"
            "| =x\\|y\\_ 1 | **9 ± 1**<sup>\\*\\*</sup> | α |\n\n50% \\<b\\>\n\n");
}

TEST(PaperTable, LatexHasThreeRulesAndOneUnderEachGroup) {
  EXPECT_THAT(
      latexFloat(grouped()),
      AllOf(HasSubstr(R"(\caption{A \& \textless{}B\textgreater{}})"), HasSubstr("{tab:main}"),
            HasSubstr("{lcc}\n\\toprule\n & \\multicolumn{2}{c}{mr} \\\\\n\\cmidrule(lr){2-3}\n"
                      "Model & Acc & F1 \\\\\n\\midrule\n"),
            HasSubstr(R"(\textbf{\boldmath 9 $\pm$ 1}\textsuperscript{{*}{*}} & $\alpha$ \\)"),
            HasSubstr(R"(50\%)")));
}

TEST(PaperTable, ADocumentAsksForXelatexOnlyWhenItsTextNeedsIt) {
  std::vector tables{grouped()};
  EXPECT_THAT(latexDocument(tables), Not(HasSubstr("xelatex")));
  tables[0].body[0][0].text = "好评";
  EXPECT_THAT(latexDocument(tables), HasSubstr("[scheme=plain]{ctex}"));
  tables[0].header[1][0].text = "模型";
  EXPECT_THAT(latexDocument(tables), HasSubstr("\\usepackage{ctex}"));
}

TEST(PaperTable, HtmlRulesStandOnTheCellsAndNoTextBecomesMarkup) {
  const auto table = grouped();
  EXPECT_THAT(htmlDocument({&table, 1}),
              AllOf(HasSubstr("colspan=\"2\""), HasSubstr("<b>9 ± 1</b><sup>**</sup>"),
                    Not(HasSubstr("<B>")), Not(HasSubstr("50% <b>"))));
  const auto rules = [&](std::size_t row, const PaperCell& cell) {
    const auto [above, light, below] = rulesOf(table, row, cell);
    return std::vector{above, light, below};
  };
  EXPECT_THAT(rules(0, table.header[0][0]), ElementsAre(true, false, false));
  EXPECT_THAT(rules(0, table.header[0][1]), ElementsAre(true, true, false));
  EXPECT_THAT(rules(2, table.body[0][0]), ElementsAre(false, false, true));
}

TEST(PaperTable, PastedTextHasNoFormulaAndNoStrayTab) {
  EXPECT_EQ(tabSeparated(grouped()), "Model\tmr: Acc\tmr: F1\n'=x|y_ 1\t9 ± 1**\tα\n");
}

TEST(PaperTable, AWorkbookReadsBackWithASheetForEachTable) {
  const TempFolder folder;
  std::vector tables{grouped(), grouped()};
  tables[1].id = "second";
  tables[1].body[0][0].text = "=1+1";
  writeTablesWorkbook(folder / "tables.xlsx", tables);
  Table sheet(folder / "tables.xlsx", {.sheet = "second", .header = false}, Purpose::Preview);
  TextTable rows;
  for (Record row; sheet.next(row);) rows.push_back(row.cells);
  EXPECT_THAT(rows, testing::Contains(ElementsAre("=1+1", "9 ± 1**", "α")));
}

}  // namespace
}  // namespace attune::test
