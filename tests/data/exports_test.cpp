// Files as surveys, labelling tools and spreadsheets write them. The inputs are in cases/.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/data/interpretation/table.h"
#include "core/data/messages.h"
#include "core/data/tokenizer_choice.h"
#include "core/text/word_vectors.h"
#include "tests/data/archives.h"
#include "tests/data/reading_fixture.h"

namespace attune {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

std::filesystem::path caseFile(const std::string& name) {
  return test::sourceFile("tests/data/cases/" + name);
}

Dataset readCase(const std::string& name, const ReadOptions& options = {}) {
  return readDataset(std::vector{caseFile(name)}, options);
}

// The classes in their order with their rows, and then the unlabelled rows.
std::string countsOf(const Dataset& data) {
  std::string counts;
  for (std::size_t i = 0; const auto rows : data.rows.countLabels(data.classes.size()))
    counts += fmt::format("{} {}, ", data.classes[i++], rows);
  return counts + std::to_string(data.unlabelled.size());
}

Strings columnOf(const std::string& name, std::size_t column, const ReadOptions& options = {}) {
  Table table(caseFile(name), options, Purpose::Texts);
  Strings cells;
  for (Record row; table.next(row);) cells.push_back(row.cells.at(column));
  return cells;
}

using Exports = Reading;

TEST_F(Exports, GiveTheirClassesAndRows) {
  const std::string even = "negative 15, positive 15, 0";
  const std::pair<std::string, std::string> cases[] = {
      {"label-studio.json", even},
      {"argilla.jsonl", even},
      {"qualtrics.csv", even},
      {"header-low.csv", even},
      {"ticket.csv", even},
      {"book.ods", even},
      {"book.xls", even},
      {"backslash-quote.csv", even},
      {"prodigy-binary.jsonl", "NEGATIVE 7, POSITIVE 8, 15"},
      {"doccano-old.jsonl", "4 15, 5 15, 0"},
      {"fasttext-two-word-label.txt", "so so 6, very bad 12, very good 12, 0"},
      {"google-forms.csv", "Dissatisfied 15, Satisfied 15, 0"},
      {"space-label-first.txt", "0 15, 1 15, 0"},
      {"id-label-text.txt", "0 15, 1 15, 0"},
      {"questions.label", "LOC:city 15, NUM:count 15, 0"},
      {"toutiao.txt", "news_home 15, news_shop 15, 0"},
      {"text-and-labels", "0 10, 1 10, 0"},
      {"bool-words.xlsx", "FALSE 6, TRUE 6, 0"},
      {"errors.xlsx", "neg 6, pos 6, 5"},
      {"workbook2.xlsx", "neg 6, pos 6, 0"},
      {"tab-and-break.tsv", "neg 5, pos 4, 0"},
      {"folder-unlabelled", "negative 20, positive 20, 60"},
      {"folder-readme", "negative 20, positive 20, 0"},
      {"null-labels.csv", "negative 20, positive 20, 40"},
      {"half-emoji.jsonl", "negative 20, positive 20, 0"},
      {"header-is-class.tsv", "complaint 15, none 15, 0"}};
  for (const auto& [name, counts] : cases) {
    EXPECT_EQ(countsOf(readCase(name)), counts) << name;
  }
  EXPECT_EQ(readCase("mac-cn-name.zip").rows.size(), 59U);
  EXPECT_THAT(readCase("stars-order.csv").classes,
              ElementsAre("1 stars", "2 stars", "5 stars", "9 stars", "10 stars"));
  EXPECT_THAT(readCase("amazon.jsonl").rows.files[0].labelColumnNames(), ElementsAre("overall"));
  const auto survey = readCase("wjx.xlsx");
  EXPECT_EQ(survey.rows.files[0].labelColumn, 5U);
  EXPECT_EQ(std::pair(survey.rows.size(), survey.skipped.size()), std::pair(25UL, 5UL));
}

TEST_F(Exports, ThatAreNotReadAreRefusedByTheirTrueName) {
  const std::pair<std::string, std::string> cases[] = {
      {"train.parquet", "Parquet"},
      {"weka-semicolons.arff", "ARFF"},
      {"nlu.yml", "YAML"},
      {"html-export.xls", "HTML"},
      {"vectors-zh.tar.gz", "tar archive"},
      {"pairs-by-part.json", "several lists"},
      {"a-nolabel.csv", "no label column"},
      {"uncached.xlsx", "no stored value"},
      {"damaged.xls", "damaged"},
      {"fasttext-multiline.txt", ":3: this line has no __label__"},
      {"mean-scores.tsv", "continuous score, from -3 to 3"}};
  for (const auto& [name, cause] : cases)
    EXPECT_THAT(test::refusalOf([&file = name] { readCase(file); }), HasSubstr(cause));
}

TEST_F(Exports, GiveTheirCellsAsTheyWereMeant) {
  const auto tickets = readCase("ticket.csv");
  EXPECT_THAT(tickets.rows.texts[1], testing::StartsWith("The kettle broke after two days. Order"));
  EXPECT_TRUE(warns(tickets, messages::titleJoined));
  EXPECT_THAT(readCase("backslash-quote.csv").rows.texts[0],
              testing::EndsWith(R"(They call it "premium", really.)"));
  EXPECT_EQ(columnOf("forms-unlabelled.csv", 1).size(), 4U);
  EXPECT_THAT(columnOf("surrogates.xlsx", 0), Contains("好吃，真香！😀"));
  EXPECT_THAT(columnOf("dates.xlsx", 2),
              testing::Each(testing::AnyOf("2024-03-05 14:30:00", "36:00:00", "00:01:26", "12",
                                           "1900-01-01")));
  EXPECT_THAT(columnOf("gbk-silent.csv", 0, {.encoding = "GB2312"}), Contains(HasSubstr("東")));
  EXPECT_THAT(columnOf("cp949.csv", 0, {.encoding = "euc-kr"}), Contains(HasSubstr("똠")));
  EXPECT_THAT(rows("a.csv", "label,text\n'+ve,a\x85z\n'-ve,'=b\n", {.encoding = "latin1"}),
              ElementsAre("+ve:a…z", "-ve:=b"));
}

TEST_F(Exports, TakeAnySeparatorAndNeverIgnoreAColumnFlag) {
  EXPECT_EQ(rows("a.txt", "pos<>very good\nneg<>too slow\npos<>很好吃\nneg<>cold, and late\n",
                 {.separator = "<>"}),
            clean);
  EXPECT_EQ(rows("a.txt", "very good pos\ntoo slow neg\n很好吃 pos\ncold, and late neg\n",
                 {.format = "label-last"}),
            clean);
  EXPECT_EQ(rows("a.txt", "7 pos very good\n8 neg too slow\n9 pos 很好吃\n10 neg cold, and late\n",
                 {.textColumns = {"3"}, .labelColumn = "2", .separator = " "}),
            clean);
  EXPECT_THAT(refusal("a.txt", "some words\nand more\n", {.labelColumn = "2"}),
              HasSubstr("single column"));
  folder.write("b_labels.txt", "pos\n");
  EXPECT_THAT(refusal("b_text.txt", "some words\nand more\n"), HasSubstr("part at line 2"));
}

TEST_F(Exports, LeaveOrdinaryFilesAsTheyAre) {
  std::string questions = "id,text\nT-0,Where is my order?\n";
  std::string tweets;
  std::string requests;
  std::string statuses = "text,status,channel\n";
  for (int row = 1; row < 40; ++row) {
    questions += fmt::format("{},It came {} days late\n", row, row);
    tweets += fmt::format("@shop_{} thanks for {} years since 201{}\n", row % 2, row, row % 2);
    requests += fmt::format("{} me {} songs\n", row % 2 == 0 ? "Play" : "Show", row);
    statuses += fmt::format("a text of {} words,s{},c{}\n", row, row % 3, row % 2);
  }
  EXPECT_EQ(textsOf("a.csv", questions).front(), "Where is my order?");
  EXPECT_EQ(textsOf("a.txt", tweets).front(), "@shop_1 thanks for 1 years since 2011");
  EXPECT_THAT(refusal("real_estate.txt", requests), HasSubstr("no label column"));
  EXPECT_THAT(refusal("b.csv", statuses), HasSubstr("could be the label"));
  folder.write("set/a.csv", "label,text\na,x\n");
  folder.write("set/driver_license.csv", "label,text\nb,y\n");
  EXPECT_EQ(readDataset(std::vector{folder / "set"}, {}).rows.size(), 2U);
  EXPECT_THAT(rows("c.csv", "text,label,answer\nx,a,accept\ny,b,reject\n"), ElementsAre("a:x"));
}

TEST_F(Exports, CutAScoreIntoRanges) {
  EXPECT_EQ(countsOf(readCase("mean-scores.tsv",
                              {.classMap = {{"..-1", "low"}, {"-1..1", ""}, {"1..", "high"}}})),
            "high 57, low 53, 0");
}

TEST_F(Exports, MayHaveAHeaderOfThreeRows) {
  const auto data = read("a.tab",
                         "Kind\tSaid\tShop\nd\tstring\td\nclass\tmeta\t\npos\tvery "
                         "good\tx\nneg\ttoo slow\tx\npos\t很好吃\ty\nneg\tcold, and late\ty\n");
  EXPECT_EQ(rowsOf(data), clean);
  EXPECT_TRUE(warns(data, messages::headerOfSeveralRows));
}

TEST_F(Exports, HoldOnlyTheLabelsThatMostPeopleSubmitted) {
  const auto chose = [](const char* label, bool cancelled = false) {
    return fmt::format(
        R"({{"was_cancelled":{},"result":[{{"from_name":"q","value":{{"choices":["{}"]}}}}]}})",
        cancelled, label);
  };
  const auto task = [](const char* text, const std::string& annotations) {
    return fmt::format(
        R"({{"data":{{"text":"{}","label":"z"}},"annotations":[{}],"predictions":[{{}}]}})"
        "\n",
        text, annotations);
  };
  const auto data = read("a.jsonl", task("most", chose("a") + ',' + chose("b") + ',' + chose("b")) +
                                        task("tie", chose("a") + ',' + chose("b")) +
                                        task("skipped", chose("a", true)) + task("unseen", "") +
                                        task("one", chose("b", true) + ',' + chose("a")));
  EXPECT_THAT(rowsOf(data), ElementsAre("b:most", "a:one"));
  EXPECT_TRUE(warns(data, messages::peopleDisagree) && warns(data, messages::answersDismissed));
  for (
      const auto* bytes :
      {R"([["x",{"cats":{"a":1.0,"b":0}}],["y",{"cats":{"a":false,"b":true}}],["z",{"cats":{"a":0.9,"b":0.1}}]])",
       R"([{"text":"x","accept":[1],"options":[{"id":1,"text":"a"}],"answer":"accept"},{"text":"y","accept":["b"],"answer":"accept"},{"text":"z","accept":["a"],"answer":"ignore"}])",
       R"([{"text":"x","q.responses":["a","a"]},{"text":"y","q.responses":["b"]},{"text":"z","q.responses":["a"],"q.responses.status":["discarded"],"q.suggestion":"a"}])"})
    EXPECT_THAT(rows("a.json", bytes), ElementsAre("a:x", "b:y")) << bytes;
}

TEST_F(Exports, AnOpenDocumentSheetRepeatsAndMergesItsCells) {
  const auto bytes = test::pack(
      {{"META-INF/manifest.xml", ""},
       {"content.xml",
        R"(<d><body><spreadsheet><table name="S"><table-row><table-cell><p>label</p></table-cell><table-cell><p>text</p></table-cell></table-row>
<table-row number-rows-repeated="3"><table-cell number-columns-repeated="16384"/></table-row>
<table-row><table-cell value-type="float" value="1" number-rows-spanned="3"><p>1,00</p></table-cell>
<table-cell><annotation><p>note</p></annotation><p>a<s c="2"/><span>b</span></p><p>c</p></table-cell></table-row>
<table-row number-rows-repeated="2"><covered-table-cell/><table-cell><p>d</p></table-cell></table-row>
<table-row number-rows-repeated="1048570"><table-cell/></table-row></table></spreadsheet></body></d>)"}});
  const auto data = read("a.ods", bytes);
  EXPECT_THAT(rowsOf(data), ElementsAre("1:a  b\nc", "1:d", "1:d"));
  EXPECT_EQ(data.rows.lineOf(2), 7U);
}

TEST_F(Exports, InvalidBytesAreRefusedWithTheirPlace) {
  const auto book = test::zipWorkbook(
      {.sheets = {"<worksheet><row r=\"4\"><c t=\"str\"><v>a\xFF</v></c></row></worksheet>"}});
  EXPECT_THAT(refusal("a.xlsx", book), HasSubstr("a.xlsx:4: the cell in column 1"));
  folder.write("set/\xBA\xC3/1.txt", "x");
  folder.write("set/\xB2\xEE/1.txt", "y");
  const std::vector set{folder / "set"};
  EXPECT_THAT(test::refusalOf([&] { readDataset(set, {}); }), HasSubstr("--encoding"));
  EXPECT_THAT(readDataset(set, {.encoding = "gbk"}).classes, ElementsAre("好", "差"));
}

TEST_F(Exports, WordListsAndVectorsShapeTheTokens) {
  const Strings chinese{"好"};
  EXPECT_THAT(chooseTokenizer({.dictionary = caseFile("phrase-dictionary/words.txt")}, {}, chinese)
                  .tokenize("星河 Max和青松 X2 Pro和远山 Air"),
              ElementsAre("星河 max", "和", "青松 x2 pro", "和", "远山 air"));
  EXPECT_THAT(chooseTokenizer({.vectors = caseFile("whole-contractions/words.vec")}, {}, {})
                  .tokenize("Wasn’t it? I didn't"),
              ElementsAre("wasn't", "it", "?", "i", "did", "n't"));
  const DataSpec stop{.stopWords = folder.write("stop.txt", "Don't\r\n外卖\nthe\n")};
  EXPECT_THAT(chooseTokenizer(stop, {}, chinese).tokenize("THE then 外卖外 don't"),
              ElementsAre("then", "外"));
  const auto vectors = readWordVectors(caseFile("glued-row.vec"), Tokenizer(), {}, 100);
  EXPECT_EQ(vectors.words.size(), 20U);
  EXPECT_THAT(vectors.warnings.at(0).english(), HasSubstr("glued-row.vec:14:"));
}

}  // namespace
}  // namespace attune
