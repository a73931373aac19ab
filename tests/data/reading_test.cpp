#include <gmock/gmock.h>

#include <random>

#include "core/data/interpretation/dataset.h"
#include "core/data/messages.h"
#include "core/io/input.h"
#include "tests/data/archives.h"
#include "tests/data/reading_fixture.h"

namespace attune {
namespace {

using namespace std::string_literals;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Reading, EveryWayOfSavingGivesTheSameRows) {
  const std::string tsv = "pos\tvery good\nneg\ttoo slow\npos\t很好吃\nneg\tcold, and late\n";
  const std::string csv = "pos,very good\nneg,too slow\npos,很好吃\nneg,\"cold, and late\"\n";
  const std::string objects =
      R"({"text":"very good","label":"pos"},{"label":["neg"],"text":"too slow"},)"
      R"({"Text":"\u5f88好吃","label":"pos","x":NaN},{"text":["cold,","and late"],"label":"neg"})";
  auto jsonLines = objects;
  for (auto at = jsonLines.find("},"); at != jsonLines.npos; at = jsonLines.find("},")) {
    jsonLines[at + 1] = '\n';
  }
  const test::Members files{
      {"bare", tsv},
      {"a.tsv", "label\ttext\n" + tsv},
      {"tabs.csv", " Label \tTEXT\n" + tsv},
      {"a.csv", "\xEF\xBB\xBFlabel,review\r\n" + csv},
      {"titled.csv", "Exported on Monday, 3 May\n,\n类别,评论\n\n" + csv + ",\n\n"},
      {"typed.txt", "pos, very good\nneg, too slow\npos, 很好吃\nneg, cold, and late"},
      {"hint.csv", "sep=;\nvery good;pos\ntoo slow;neg\n很好吃;pos\ncold, and late;neg\n"},
      {"mac.csv",
       "id;text;label;\r1;very good;pos;\r2;too slow;neg;\r3;很好吃;pos;\r4;cold, and late;neg;"},
      {"r.tsv",
       "\"label\"\t\"text\"\n\"1\"\t\"pos\"\t\"very good\"\n\"2\"\t\"neg\"\t\"too slow\"\n"
       "\"3\"\t\"pos\"\t\"很好吃\"\n\"4\"\t\"neg\"\t\"cold, and late\"\n"},
      {"a.jsonl", jsonLines},
      {"a.json", "[\n" + objects + "\n]\n"},
      {"wrapped.json", R"({"n": 4, "data": [)" + objects + "]}"},
      {"fast.txt",
       "__label__pos very good\n__label__neg\ttoo slow\n很好吃 __label__pos\n"
       "__label__neg cold, and late\n"},
      {"reviews.txt",
       "<review id=\"0\" label=\"pos\">\nvery good\n</review>\n<review label=\"neg\">too slow"
       "</review><review label=\"pos\">很好吃</review><review label=\"neg\">cold&#44; and "
       "late</review>"},
      {"a.tsv.gz", test::pack({{"a", tsv}}, "gzip")},
      {"a.csv.bz2", test::pack({{"a", csv}}, "bzip2")},
      {"a.jsonl.xz", test::pack({{"a", jsonLines}}, "xz")},
      {"a.zip", test::pack({{"a.csv", csv}, {"__MACOSX/._a.csv", "x"}})}};
  for (const auto& [name, bytes] : files) {
    SCOPED_TRACE(name);
    const auto data = read(name, bytes);
    EXPECT_EQ(rowsOf(data), clean);
    EXPECT_TRUE(data.skipped.empty());
  }
}

TEST_F(Reading, AnyQuotedTextSurvivesCsvAndTsv) {
  const Strings pieces{"a", "好", ",", ";", "\"", "\n", " ", "\"\"", "x y"};
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    const char separator = ",;\t"[round % 3];
    auto bytes = "label"s + separator + "text\n";
    Strings expected;
    for (int row = 0; row < 6; ++row) {
      std::string text = "(";
      for (auto i = random() % 6; i > 0; --i) text += pieces[random() % pieces.size()];
      text += ')';
      expected.push_back(std::to_string(row % 2) + ':' + text);
      bytes += std::to_string(row % 2) + separator + '"';
      for (const char c : text) bytes.append(c == '"' ? 2 : 1, c);
      bytes += "\"\n";
    }
    ASSERT_EQ(rows("a.csv", bytes), expected) << bytes;
  }
}

TEST_F(Reading, AStrayQuoteNeverSwallowsRows) {
  EXPECT_THAT(rows("a.tsv", "a\t\"open\nb\tclose\"\na\t\"all\"\nb\t\"part\" only\n"),
              ElementsAre("a:\"open", "b:close\"", "a:\"all\"", "b:\"part\" only"));
  const auto data = read("a.csv", "label,text\na,\"open\nb,5\" disk\na,\"x, y\"\nb,\"end\n");
  EXPECT_THAT(rowsOf(data), ElementsAre("a:\"open", "b:5\" disk", "a:x, y", "b:\"end"));
  EXPECT_TRUE(warns(data, messages::quoteNotClosed));
}

TEST_F(Reading, EverySkippedRowHasItsLineAndReason) {
  const auto data = read("a.csv",
                         "id,text,label\n1,\"two\nlines\",a\n2,,b\n3,a, b,a\nid,text,label\n4\n"
                         "5,no label,\n6,fine,b\n");
  EXPECT_THAT(rowsOf(data), ElementsAre("a:two\nlines", "b:fine"));
  EXPECT_THAT(data.unlabelled, ElementsAre("no label"));
  Strings skipped;
  for (const auto& row : data.skipped) {
    skipped.push_back(std::to_string(row.origin.line) + std::string(row.reason.id()));
  }
  EXPECT_THAT(skipped, ElementsAre("4RowHasNoText", "5RowHasManyCells", "6RowRepeatsHeader",
                                   "7RowHasFewCells"));
  EXPECT_EQ(read("a.jsonl", "{\"text\":\"x\",\"label\":1}\n{\"text\":\n").skipped.at(0).origin.line,
            2);
}

TEST_F(Reading, LabelsThatDifferInSpellingAreOneClass) {
  const auto data = read("a.tsv",
                         "label\ttext\nVery good\ta\nvery  good\tb\nVery good \tc\n"
                         "1.0\td\n1\te\n10\tf\n2\tg\n");
  EXPECT_THAT(data.classes, ElementsAre("1", "2", "10", "Very good"));
  EXPECT_TRUE(warns(data, messages::labelsMerged));
}

TEST_F(Reading, AColumnOfDatesIsNotTakenForTheLabel) {
  EXPECT_THAT(refusal("a.csv", test::customerMessages(40)),
              HasSubstr("no column looks like a label"));
}

TEST_F(Reading, ClassesCanBeMergedAndDropped) {
  const auto data = read("a.csv", "stars,text\n1,a\n2.0,b\n3,c\n4,d\n",
                         {.classMap = {{"1", "negative"}, {"2", "negative"}, {"3", ""}}});
  EXPECT_THAT(rowsOf(data), ElementsAre("negative:a", "negative:b", "4:d"));
  EXPECT_EQ(data.dropped, 1);
  EXPECT_EQ(data.rows.origins.back().line, 5);
}

TEST_F(Reading, AFileOrAFolderMayNameTheClass) {
  folder.write("files/polarity.neg", "slow, dull\nbad, very\n");
  folder.write("files/sample.pos.txt", "<review id=\"1\">\r\ngood\r\n</review>");
  EXPECT_THAT(rowsOf(readDataset(std::vector{folder / "files"}, {})),
              ElementsAre("neg:slow, dull", "neg:bad, very", "pos:good"));
  folder.write("folders/neg/1.txt", "bad\nfilm\n");
  folder.write("folders/pos/deeper/2.txt", "good");
  folder.write("folders/pos/.DS_Store", "\0"s);
  folder.write("folders/urls.txt", "x");
  const auto data = readDataset(std::vector{folder / "folders"}, {});
  EXPECT_THAT(rowsOf(data), ElementsAre("neg:bad\nfilm", "pos:good"));
  EXPECT_TRUE(warns(data, messages::looseFilesLeftOut));
}

TEST_F(Reading, EmotionXmlGivesARowForEachSentence) {
  const auto data = read("a.xml", R"(<?xml version="1.0"?>
<Data><weibo id="1"><sentence id="1" opinionated="N">嗯</sentence>
<sentence id="2" opinionated="Y" emotion-1-type="like">好&amp;</sentence></weibo></Data>)");
  EXPECT_THAT(rowsOf(data), ElementsAre("none:嗯", "like:好&"));
  EXPECT_EQ(data.rows.origins.back().line, 3);
}

TEST_F(Reading, TheEncodingIsNeverGuessed) {
  const std::string gb = "a\tx\nb\t\xBA\xC3\n";
  EXPECT_THAT(refusal("a.tsv", gb), AllOf(HasSubstr("a.tsv:2:"), HasSubstr("--encoding gb18030")));
  EXPECT_EQ(rows("a.tsv", gb, {.encoding = "gb18030"}).back(), "b:好");
  EXPECT_EQ(rows("a.tsv", "a\tx\nb\ty\x85z\n", {.encoding = "windows-1252"}).back(), "b:y…z");
  EXPECT_THAT(rows("a.tsv",
                   "\xFF\xFE"
                   "a\0\t\0\x7D\x59\n\0"s,
                   {.encoding = "big5"}),
              ElementsAre("a:好"));
  std::string longFile;
  for (int row = 0; row < 40000; ++row)
    longFile += "a\t好吃\n";  // many blocks, cut inside characters
  EXPECT_THAT(refusal("a.tsv", longFile + "b\t\xE5"), HasSubstr("a.tsv:40001:"));
}

TEST_F(Reading, BadFilesAreRefusedWithTheirCause) {
  std::string ids = "id,label,text\n";
  std::string classes = "label,text\n";
  for (int row = 0; row < 5000; ++row) {
    ids += std::to_string(row) + ",a,x\n";
    classes += std::to_string(row / 3) + ",x\n";
  }
  EXPECT_THAT(refusal("ids.csv", ids, {.labelColumn = "id"}), HasSubstr("holds ids"));
  const auto packed = test::pack({{"a", ids}}, "gzip");
  const std::array<std::string, 3> cases[] = {
      {"a.csv", "", "holds no rows"},
      {"a.csv", "label,text\n", "holds no rows"},
      {"a.csv", "label,text\na,\n", "Line 2"},
      {"a.csv", "label,text\n,x\n", "no row has a label"},
      {"a.csv", classes, "limit of 1000 classes"},
      {"a.csv", "label,text\na," + std::string(kMaxLineBytes, 'x'), ":2: the line is longer"},
      {"a.csv", std::string(5000, ','), "columns"},
      {"a.csv", "a\0,\0"s, "not text"},
      {"a.csv.gz", packed.substr(0, packed.size() / 2), "damaged or cut off"},
      {"a.zip", test::pack({{"a", "x"}, {"b", "y"}}), "Unpack"},
      {"a.xls", "\xD0\xCF\x11\xE0....", ".xls workbook"},
      {"a.json", R"([{"text":"x","label":1},)", "cut off"},
      {"a.json", R"({"a":[{"text":"x","label":1}],"b":[{"text":"y"}]})", "Give an array"},
      {"a.json", R"({"text":{"0":"x","1":"y"},"label":{"0":1,"1":0}})", "column by column"},
      {"a.json", std::string(500, '[') + std::string(500, ']'), "nested deeper"},
      {"a.xml", "<Data>\n<weibo><sentence>x</weibo>", "a.xml:2:"}};
  for (const auto& [name, bytes, cause] : cases)
    EXPECT_THAT(refusal(name, bytes), HasSubstr(cause));
  EXPECT_THROW(readDataset(std::vector{folder / "missing.csv"}, {}), InputError);
}

TEST_F(Reading, RowsToScoreMatchTheModelsClasses) {
  Strings classes{"pos", "1"};
  const auto file = folder.write("a.csv", "label,text\n1.0,a\nPOS,b\nnew,c\n");
  EXPECT_THAT(rowsToScore(readDataset({&file, 1}, {}), classes, classes.size(), warnings).labels,
              ElementsAre(1, 0, 2));
  EXPECT_THAT(classes, ElementsAre("pos", "1", "new"));
  EXPECT_TRUE(warnings.at(0).is(messages::classUnseen));
  Strings foreign{"x", "y"};
  EXPECT_THROW(rowsToScore(readDataset({&file, 1}, {}), foreign, foreign.size(), warnings),
               InputError);
}

TEST_F(Reading, RowsBetweenTwoStrayQuotesAreReportedWithTheirLine) {
  for (const auto* bytes : {"label,text\na,\"Great\nb,slow\na,Small at 5\"\nb,bad\na,fine\n",
                            "text,label\n\"Great,a\nslow,b\nSmall at 5\",a\nbad,b\n",
                            "id,text,label\n1,\"Great,a\n2,Small at 5\",b\n3,bad,b\n"}) {
    const auto data = read("a.csv", bytes);
    ASSERT_TRUE(warns(data, messages::rowsInsideQuotes)) << bytes;
    EXPECT_THAT(InputError(data.warnings.front()).what(), HasSubstr("a.csv:2:"));
  }
  EXPECT_THAT(read("a.csv", "label,text\na,\"Great.\nWell, nearly.\n好吃,很快\"\nb,bad\n").warnings,
              testing::IsEmpty());
}

TEST_F(Reading, AQuoteAroundManyShortRowsIsReportedThoughNoValueRepeats) {
  const auto data = read("a.csv",
                         "label,text\nAl Bo,fine\nCy Do,\"Great\nEd Fo,slow\nGil Ho,cold\nIda "
                         "Jo,At 5\"\nKay Lo,bad\n");
  EXPECT_TRUE(warns(data, messages::rowsInsideQuotes));
}

TEST_F(Reading, ALabelThatMayMeanNoValueIsReportedUntilItIsDropped) {
  for (const std::string label : {"NA", "N/A", "nan"}) {
    const auto bytes = "text,label\ngood,a\nbad,b\nodd," + label + '\n';
    EXPECT_TRUE(warns(read("a.csv", bytes), messages::labelMayBeMissing)) << label;
    EXPECT_THAT(read("a.csv", bytes, {.classMap = {{label, ""}}}).warnings, testing::IsEmpty());
  }
}

}  // namespace
}  // namespace attune
