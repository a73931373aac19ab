// Several labels for a text: how they are written, and how they are split.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "core/data/messages.h"
#include "core/data/report.h"
#include "tests/data/reading_fixture.h"

namespace attune {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

using LabelSets = Reading;

// A TSV file in which each of the cells stands in so many rows.
std::string fileOfCells(const std::vector<std::pair<std::string, int>>& cells) {
  std::string file = "label\ttext\n";
  for (int row = 0; const auto& [cell, rows] : cells) {
    for (int i = 0; i < rows; ++i) file += cell + "\ttext " + std::to_string(row++) + '\n';
  }
  return file;
}

TEST_F(LabelSets, ReadAlikeHoweverTheyAreWritten) {
  const Strings expected{"a; b:w", "a:x", "b; c:y", "(none):z", "a; c:v"};
  const std::pair<std::string, std::string> files[] = {
      {"a.jsonl",
       "{\"text\":\"w\",\"label\":[\"a\",\"b\"]}\n{\"text\":\"x\",\"label\":[\"a\"]}\n"
       "{\"text\":\"y\",\"label\":[\"c\",\"b\"]}\n{\"text\":\"z\",\"label\":[]}\n"
       "{\"text\":\"v\",\"label\":[\"a\",\"c\"]}\n{\"text\":\"u\",\"label\":null}\n"},
      {"b.tsv", "text\tlabel\nw\t['a', 'b']\nx\t['a']\ny\t['b' 'c']\nz\t[]\nv\t[a, c]\nu\t\n"},
      {"c.csv", "text,a,b,c\nw,1,1,0\nx,1.0,0.0,0\ny,,x,x\nz,0,0,0\nv,TRUE,FALSE,TRUE\nu,,,\n"},
      {"d.csv",
       "text,label_a,label_b,label_c\nw,1,1,0\nx,1,0,0\ny,0,1,1\nz,0,0,0\nv,1,0,1\nu,,,\n"},
      {"e.txt",
       "__label__a __label__b w\n__label__a x\n__label__b __label__c __label__b y\n"
       "__label__none z\n__label__a __label__c v\nu\n"}};
  for (const auto& [name, bytes] : files) {
    const auto data = read(name, bytes);
    EXPECT_EQ(rowsOf(data), expected) << name;
    EXPECT_THAT(data.unlabelled, ElementsAre("u")) << name;
  }
  for (const std::string mark : {",", ", ", ";", "|", "#", " / ", "，", "、", "┋", "；", "+"}) {
    EXPECT_THAT(
        read("f.tsv",
             fileOfCells(
                 {{"a" + mark + "b", 4}, {"a", 3}, {"c" + mark + "B", 2}, {"b", 1}, {"c", 1}}))
            .classes,
        ElementsAre("a", "b", "c"))
        << mark;
  }
}

TEST_F(LabelSets, OfThePublicKindsOfExport) {
  const auto classesOf = [](const std::string& name) {
    const auto data = readDataset(std::vector{test::sourceFile("tests/cli/cases/" + name)}, {});
    return std::pair(data.rows.target.isMultiLabel(), data.classes);
  };
  EXPECT_EQ(classesOf("label-studio-choices.csv"),
            std::pair(true, Strings{"negative", "positive", "unsure"}));
  EXPECT_EQ(classesOf("one-hot.csv"), std::pair(false, Strings{"delivery", "price", "quality"}));
  EXPECT_EQ(classesOf("doccano-hash.csv"),
            std::pair(true, Strings{"delivery", "price", "quality"}));
  EXPECT_EQ(classesOf("zh-multi.csv"), std::pair(true, Strings{"价格", "物流", "质量"}));
}

TEST_F(LabelSets, LeaveAClassWithAMarkInItsNameWhole) {
  const std::vector<std::pair<std::string, int>> singles[] = {
      {{"Food, drink", 9}, {"Travel", 9}},
      {{"Food, drink", 9}, {"Food", 9}},
      {{"Sports/Tennis", 9}, {"Sports/Golf", 9}, {"Sports", 9}},
      {{"price#good", 9}, {"price#bad", 9}, {"food#good", 9}, {"food#bad", 9}},
      {{"2", 9}, {"2,5", 9}, {"5", 9}}};
  for (const auto& cells : singles) {
    const auto data = read("a.tsv", fileOfCells(cells));
    EXPECT_FALSE(data.rows.target.isMultiLabel()) << cells.front().first;
    EXPECT_EQ(data.classes.size(), cells.size());
  }
  const auto forms = fileOfCells({{"Food, drink", 4},
                                  {"Travel, Food, drink", 4},
                                  {"Travel", 4},
                                  {"Other (bus, taxi), Travel", 3},
                                  {"Other (bus, taxi)", 1}});
  const auto data = read("b.tsv", forms);
  EXPECT_THAT(data.classes, ElementsAre("Food, drink", "Other (bus, taxi)", "Travel"));

  const std::vector test{folder.write("c.tsv", fileOfCells({{"Food, drink, Travel", 1}}))};
  EXPECT_THAT(rowsOf(readDataset(test, {}, {}, optionsAsRead(data, {}))),
              ElementsAre("Food, drink; Travel:text 0"));
}

TEST_F(LabelSets, AreAskedAboutWhereFewCellsHaveAMark) {
  const auto file = fileOfCells({{"price", 60}, {"delivery", 60}, {"price, delivery", 1}});
  EXPECT_THAT(refusal("a.tsv", file), HasSubstr("a.tsv:122: \"price, delivery\" may be one class"));
  EXPECT_EQ(read("a.tsv", file, {.target = kSingle}).classes.size(), 3U);
  EXPECT_EQ(rows("a.tsv", file, {.target = kMultiple}).back(), "delivery; price:text 120");
  EXPECT_THAT(rows("b.tsv", "text\tlabel\nx\ta b\n", {.labelSeparator = " "}),
              ElementsAre("a; b:x"));
  EXPECT_THAT(refusal("c.txt", "__label__a __label__b y\n", {.target = kSingle}),
              HasSubstr("c.txt:1: the row has several labels"));
}

TEST_F(LabelSets, ComeFromChosenColumnsOrVectorsAndFollowTheClassMap) {
  const std::string table = "text,a,b,paid\nx,1,1,1\ny,0,1,0\nz,0,0,1\nw,2,0,1\n";
  const auto data = read("a.csv", table, {.labelColumn = "a,b"});
  EXPECT_THAT(rowsOf(data), ElementsAre("a; b:x", "b:y", "(none):z"));
  EXPECT_TRUE(data.skipped.at(0).reason.is(messages::rowHasOddFlag));
  EXPECT_THAT(
      rows("a.csv", table, {.labelColumn = "a,b,paid", .classMap = {{"a", "b"}, {"paid", ""}}}),
      ElementsAre("b:x", "b:y", "(none):z"));
  EXPECT_THAT(rows("b.tsv", "text\tlabel\nx\t[1, 0, 1]\ny\t[0, 1, 0]\n"),
              ElementsAre("1; 3:x", "2:y"));
}

TEST_F(LabelSets, AreReadAsNumpyPostgresAndRPrintThem) {
  for (const auto& [one, two, none] : std::vector<std::array<std::string, 3>>{
           {"[a]", "[a, b]", "[]"},
           {"{a}", "{a,b}", "{}"},
           {"{'a'}", "{'a', 'b'}", "set()"},
           {"[np.str_('a')]", "[np.str_('a'), np.str_('b')]", "[]"},
           {"a", R"(c("a", "b"))", "character(0)"}}) {
    EXPECT_THAT(rows("a.tsv", fmt::format("text\tlabel\nx\t{}\ny\t{}\nz\t{}\n", one, two, none)),
                ElementsAre("a:x", "a; b:y", "(none):z"))
        << two;
  }
  EXPECT_THAT(rows("a.tsv", "text\tlabel\nx\t[1. 0. 1.]\ny\t[0. 1. 0.]\n"),
              ElementsAre("1; 3:x", "2:y"));
}

TEST_F(LabelSets, AreNotMadeOfOtherColumnsOrNamesInSilence) {
  std::string table = "text,mood,verified,retweet,media\n";
  std::string classes = "text,label\n";
  for (int row = 0; row < 60; ++row) {
    table += fmt::format("a text {},{},{},{},{}\n", row, row % 2 == 0 ? "glad" : "sad", row / 2 % 2,
                         row / 3 % 2, row / 5 % 2);
    classes +=
        fmt::format("a text {},{}\n", row, std::array{"Food", "Drink", "Food & Drink"}.at(row % 3));
  }
  EXPECT_THAT(refusal("a.csv", table),
              testing::HasSubstr(R"(either "mood" or "verified,retweet,media")"));
  EXPECT_THAT(read("a.csv", table, {.target = kSingle}).classes, ElementsAre("glad", "sad"));
  EXPECT_THAT(refusal("b.csv", classes), testing::HasSubstr("--target single"));
  const std::vector files{folder / "a.csv"};
  EXPECT_THAT(test::refusalOf([&] {
                readDataset(files, {}, {}, ReadOptions{.flagColumns = {"media", "reply"}});
              }),
              testing::HasSubstr("lacks the 0/1 columns \"reply\""));
}

TEST_F(LabelSets, KeepTheirSharesInEveryPart) {
  constexpr std::array kShares{0.5, 0.2, 0.1, 0.05, 0.02, 0.01};
  std::mt19937 random(1);
  std::string file = "text\tlabel\nthe only one\t['once']\n";
  for (int row = 0; row < 3000; ++row) {
    for (int letter = 0; letter < 30; ++letter)
      file += letter % 5 == 4 ? ' ' : static_cast<char>('a' + random() % 26);
    file += "\t[";
    for (int label = 0; const double share : kShares) {
      if (random() % 1000 < 1000 * share) file += "'" + std::to_string(label) + "', ";
      ++label;
    }
    file += "]\n";
  }
  const DataSpec data{.train = {folder.write("a.tsv", file)}};
  for (const int seed : {1, 2, 3}) {
    const auto split = loadSplit(data, {{"split_seed", seed}, {"test_share", 0.2}});
    EXPECT_EQ(split.trainedClasses, 7U);
    const auto train = split.train.countLabels(7);
    const auto valid = split.valid.countLabels(7);
    const auto test = split.test.countLabels(7);
    for (std::size_t label = 0; label < kShares.size(); ++label)
      EXPECT_NEAR(test[label], 0.2 * (train[label] + valid[label] + test[label]),
                  3 + 0.04 * test[label]);
  }
  const DataReport report(std::make_shared<Sources>(readSources(data)), {});
  const auto& pair = report.labelPairs().front();
  EXPECT_EQ(std::pair(pair.first, pair.second), std::pair(0, 1));
  EXPECT_NEAR(pair.timesChance, 1, 0.15);
}

}  // namespace
}  // namespace attune
