// The layouts in which surveys, ticket systems and labelling tools write labels and dates.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <functional>
#include <random>

#include "core/data/dates.h"
#include "core/data/interpretation/table.h"
#include "core/data/messages.h"
#include "tests/data/reading_fixture.h"

namespace attune {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

const Strings kThemes{"delivery", "price", "quality", "service"};

// Sixty texts with seeded labels, of which each has at least one.
class Layouts : public Reading {
 protected:
  using Writer = std::function<std::string(const std::string& text, const LabelSet&)>;

  Layouts() {
    std::mt19937 random(3);
    for (auto& set : sets) {
      while (set.empty()) {
        for (int label = 0; label < 4; ++label) {
          if (random() % 3 == 0) set.push_back(label);
        }
      }
      expected.push_back(joinedName(set, kThemes) + ":what customer " +
                         std::to_string(expected.size()) + " wrote to us");
    }
  }

  std::string table(const std::string& header, const Writer& write) const {
    auto bytes = header + '\n';
    for (std::size_t row = 0; row < sets.size(); ++row)
      bytes += write(fmt::format("what customer {} wrote to us", row), sets[row]);
    return bytes;
  }

  // In `yes` and `no`, {} is the label's name.
  static Writer ticks(const std::string& yes, const std::string& no) {
    return [=](std::string line, const LabelSet& set) {
      for (int label = 0; label < 4; ++label)
        line += '\t' + fmt::format(fmt::runtime(holds(set, label) ? yes : no), kThemes[label]);
      return line + '\n';
    };
  }
  static Writer joined(const std::string& mark) {
    return [=](const std::string& text, const LabelSet& set) {
      return fmt::format("{}\t{}\n", text, fmt::join(namesOf(set, kThemes), mark));
    };
  }
  static Writer rowEach(const std::string& yes, const std::string& no) {
    return [=](const std::string& text, const LabelSet& set) {
      std::string lines;
      for (int label = 0; label < 4; ++label)
        lines += fmt::format(fmt::runtime(holds(set, label) ? yes : no), text, kThemes[label]);
      return lines;
    };
  }

  std::vector<LabelSet> sets{60};
  Strings expected;
};

TEST_F(Layouts, OfSeveralLabelsAllReadAlikeAndScoreTheirModel) {
  const std::string own = "text\tdelivery\tprice\tquality\tservice";
  const std::tuple<std::string, Writer, bool> layouts[] = {
      // and whether it needs the target
      {own, ticks("{}", ""), false},
      {"text\tDELIVERY\tprice\tHow good?\t", ticks("{}", ""), false},
      {own, ticks("Selected", "Not selected"), false},
      {own, ticks("0,67", "0,2"), true},
      {own, ticks("50%", "0%"), true},
      {"text\tWhy? [delivery]\tWhy? [price]\tWhy? [quality]\tWhy? [service]", ticks("Yes", "No"),
       false},
      {"text\t原因（delivery）\t原因（price）\t原因（quality）\t原因（service）", ticks("1", "0"),
       false},
      {"text\tQ3_1\tQ3_2\tQ3_3\tQ3_4", ticks("{}", ""), false},
      {"text\tQ3_1\tQ3_2\tQ3_3\tQ3_4", ticks("{}", "0"), false},
      {"text\t标签1\t标签2\t标签3\t标签4", joined("\t"), false},
      {"text\tLabels\tLabels.1\tLabels.2\tLabels.3", joined("\t"), false},
      {"Summary\tLabels\tLabels\tLabels\tLabels", joined("\t"), false},
      {"text\tCode 1\tCode 2\tCode 3\tCode 4", joined("\t"), false},
      {"Tell us more\tWhich areas?", joined(", "), false},
      {"text\ttags", joined(" "), true},
      {"text\tlabel", rowEach("{0}\t{1}\n", ""), true},
      {"text\tlabel\tapplies", rowEach("{0}\t{1}\t1\n", "{0}\t{1}\t0\n"), false},
      {"text\tcategory\tlabel", rowEach("{0}\t{1}\tTrue\n", "{0}\t{1}\tFalse\n"), false},
      {"text\tlabel\tanswer", rowEach("{0}\t{1}\taccept\n", "{0}\t{1}\treject\n"), false}};
  for (const auto& [header, write, needsTarget] : layouts) {
    SCOPED_TRACE(table(header, write).substr(0, 200));
    const std::vector files{folder.write("a.tsv", table(header, write))};
    const auto data = readDataset(files, {.target = kMultiple});
    EXPECT_EQ(rowsOf(data), expected);
    EXPECT_EQ(rowsOf(readDataset(files, {}, {}, optionsAsRead(data, {}))), expected);
    if (needsTarget) {
      EXPECT_THROW(readDataset(files, {}), InputError);
    } else {
      EXPECT_EQ(rowsOf(readDataset(files, {})), expected);
    }
  }
}

TEST_F(Layouts, ABlankMeansNoLabelOnlyWhenThatIsSaid) {
  const auto bytes =
      table("text\tdelivery\tprice\tquality\tservice", ticks("x", "")) + "all is well\n";
  EXPECT_THAT(read("a.tsv", bytes).unlabelled, ElementsAre("all is well"));
  EXPECT_EQ(rows("a.tsv", bytes, {.blankIsNone = true}).back(), "(none):all is well");
  EXPECT_THAT(rows("b.csv", "text,label\nx,a\ny,\n", {.blankIsNone = true}),
              ElementsAre("a:x", "(none):y"));
  EXPECT_THAT(refusal("b.csv", "text,label\nx,a\n", {.target = kSingle, .blankIsNone = true}),
              HasSubstr("--target multiple"));
  const auto drafts =
      read("c.jsonl",
           R"({"fields":{"text":"x"},"responses":{"q":[{"value":["a"]}]},"status":"completed"})"
           "\n"
           R"({"fields":{"text":"y"},"responses":{"q":[{"value":["a"]}]},"status":"pending"})",
           {.blankIsNone = true});
  EXPECT_THAT(drafts.unlabelled, ElementsAre("y"));
}

TEST_F(Layouts, ABlankWithoutAnAnnotatorIsStillUnlabelled) {
  const auto data =
      read("a.csv", "text,label,annotator\nx,a,1\ny,,1\nz,,\n", {.blankIsNone = true});
  EXPECT_THAT(rowsOf(data), ElementsAre("a:x", "(none):y"));
  EXPECT_THAT(data.unlabelled, ElementsAre("z"));
}

TEST_F(Layouts, AskingForSeveralLabelsIsNeverIgnored) {
  const ReadOptions asked{.target = kMultiple};
  EXPECT_TRUE(warns(read("a.csv", "text,label\nx,a\ny,b\n", asked), messages::noRowHasSeveral));
  std::string tags = "text,tags\n";
  for (int row = 0; row < 20; ++row) tags += fmt::format("text {0},python lib{0}\n", row);
  EXPECT_THAT(refusal("b.csv", tags, asked), HasSubstr("--label-separator ' '"));
  const auto rated =
      table("text\tdelivery\tprice\tquality\tservice\trating", [](auto& text, auto& set) {
        return ticks("1", "0")(text, set).insert(text.size() + 8,
                                                 "\t" + std::to_string(2 + set.size()));
      });
  EXPECT_EQ(rows("c.tsv", rated, asked), expected);
  EXPECT_FALSE(read("c.tsv", rated).rows.target.isMultiLabel());
}

TEST_F(Layouts, ThatOnlyLookLikeSeveralLabelsKeepTheirClasses) {
  const auto each = [this](const std::string& header, const Strings& cells, int rowsOfAText = 1) {
    auto bytes = header + '\n';
    for (int row = 0; row < 60; ++row)
      bytes += fmt::format("a text {}\t{}\n", row / rowsOfAText, cells[row % cells.size()]);
    const auto data = read("a.tsv", bytes);
    EXPECT_FALSE(data.rows.target.isMultiLabel()) << header;
    EXPECT_EQ(data.rows.size(), 60U) << header;
    return data.classes;
  };
  EXPECT_EQ(each("text\tlabel", {"very good", "good", "bad", "very bad"}).size(), 4U);
  EXPECT_THAT(each("text\tlabel", {"1,0", "0,0"}), ElementsAre("0", "1"));
  EXPECT_THAT(each("text\tlabel\tlabel2", {"a\ta", "b\tb", "a\tb", "b\t"}), ElementsAre("a", "b"));
  EXPECT_THAT(each("text\tcategory\tcategory2", {"food\thot", "price\t", "food\tcold"}),
              ElementsAre("food", "price"));
  EXPECT_THAT(
      each("text\tannotator\tlabel", {"Ann\tTrue", "Bo\tFalse", "Ann\tTrue", "Bo\tTrue"}, 2),
      ElementsAre("False", "True"));
  EXPECT_THAT(each("text\tannotator\tlabel", {"Ann\ta", "Bo\tb"}, 2), ElementsAre("a", "b"));
  EXPECT_THAT(each("text\tcategory\tlabel", {"shoes\t1", "books\t0", "toys\t0"}),
              ElementsAre("0", "1"));
  EXPECT_THAT(refusal("b.csv", "text,annotator\nx,1\ny,2\nz,1\nw,2\n"),
              HasSubstr("no column looks like a label"));
}

TEST_F(Layouts, SurviveBeingSavedAgain) {
  std::string flags;
  for (int row = 0; row < 12; ++row)
    flags += fmt::format("a text {};{},1,{}\n", row, row % 2, row / 6);
  EXPECT_THAT(read("a.csv", flags).classes, ElementsAre("1", "2", "3"));
  EXPECT_THAT(rows("b.csv", "text,label\nso good,a\nso\u00A0good ,b\n", {.target = kMultiple}),
              ElementsAre("a; b:so good"));
}

TEST_F(Layouts, ARejectionAloneSaysNothingOfOtherLabels) {
  const auto data = read("a.csv",
                         "text,label,answer\nx,a,accept\nx,b,reject\ny,a,reject\ny,b,reject\nz,a,"
                         "reject\nw,b,accept\nv,b,ignore\n");
  EXPECT_THAT(rowsOf(data), ElementsAre("a:x", "(none):y", "b:w"));
  EXPECT_THAT(data.unlabelled, ElementsAre("z", "v"));
  EXPECT_TRUE(warns(data, messages::labelsUnjudged) && warns(data, messages::rejectionsUnused));
}

TEST_F(Layouts, AYesOrNoBesideJoinedLabelsIsNoVerdict) {
  const auto bytes = table("relevant\ttext\tlabel", [](auto& text, auto& set) {
    return (set.size() == 2 ? "no\t" : "yes\t") + joined(";")(text, set);
  });
  EXPECT_EQ(rows("a.tsv", bytes, {.target = kMultiple}), expected);
}

TEST_F(Layouts, TwoQuestionsOfASurveyAreOfferedApart) {
  const auto bytes = table(
      "text\tBad [a]\tBad [b]\tBad [c]\tBad [d]\tGood [a]\tGood [b]\tGood [c]\tGood [d]",
      [](auto& text, auto& set) {
        return ticks("1", "0")(text, set).substr(0, text.size() + 8) + ticks("0", "1")("", set);
      });
  EXPECT_THAT(refusal("a.tsv", bytes),
              HasSubstr(R"(either "Bad [a],Bad [b],Bad [c],Bad [d]" or "Good [a],)"));
}

TEST_F(Layouts, ValidQuotedLineBreaksAndALoneHeaderAreNoNews) {
  std::string tickets = "id,text,label\n";
  std::string words = "text\n";
  for (int row = 0; row < 40; ++row) {
    tickets += fmt::format("{0},\"Order {0} is late.\n1.{0}, it says\n\nThanks, Ann\",{1}\n", row,
                           row % 2 == 0 ? "a" : "b");
    words += fmt::format("{} parcel number {}\n", kThemes[row % 4], row);
  }
  EXPECT_THAT(read("a.csv", tickets).warnings, testing::IsEmpty());
  textsOf("b.csv",
          "text\nfine\n\"slow, cold\"\n\"It came late.\nThe box was wet.\nNobody answered.\nNever "
          "again.\"\n");
  EXPECT_THAT(warnings, testing::IsEmpty());
  for (const auto* name : {"c.csv", "c.tsv", "c.txt"})
    EXPECT_EQ(textsOf(name, words).size(), 40U) << name;
}

TEST_F(Layouts, OfChatsAreRefusedButTimesInTextsAreNot) {
  const auto lines = [](const char* pattern) {
    std::string bytes;
    for (int row = 10; row < 30; ++row)
      bytes += fmt::format(fmt::runtime(pattern), row, row % 2 == 0 ? "Ann" : "小王",
                           std::string(row, 'a'));
    return bytes;
  };
  for (const auto* pattern :
       {"[{0}.03.24, 9:{0}:05 PM] {1}: so {2}\n", "2024-03-{0} 09:{0}:00 {1}(10{0})\nso {2}\n\n",
        "{1}, [{0}.03.2024 09:{0}]\nso {2}\n", "09:{0}:00 From {1} to Everyone: {2}\n",
        "[09:{0}] <{1}> so {2}\n"})
    EXPECT_THAT(test::refusalOf([&] { textsOf("a.txt", lines(pattern)); }),
                HasSubstr("chat export"))
        << pattern;
  for (const auto* pattern : {"wake me at 7:{0}\n", "2024-03-{0} 09:{0},pos,so {2}\n",
                              "time,who,text\n2024-03-{0} 09:{0},{1},re: {2}\n"})
    EXPECT_GE(textsOf("a.txt", lines(pattern)).size(), 20U) << pattern;
}

TEST(Dates, AreTakenByTheirMonthAsProgramsWriteThem) {
  for (const std::string cell : {"2024-03-09",
                                 "2024/3/9 8:05",
                                 "2024年3月9日",
                                 "2024-03-31T23:30:00.000-0500",
                                 "2024-03-01 00:10:00+08",
                                 "20240309",
                                 "20240309101500",
                                 "Fri Mar 01 00:10:00 +0800 2024",
                                 "Sun Mar 31 23:10:00 -0500 2024",
                                 "Sat Mar 09 10:00:00 UTC 2024",
                                 "Sat Mar  9 10:00:00 2024",
                                 "Sat, 09 Mar 2024 10:00:00 GMT",
                                 "09/Mar/24 9:00 AM",
                                 "09-MAR-24",
                                 "9 March 2024",
                                 "March 9, 2024",
                                 "Mar  9 2024 10:00AM",
                                 "13/03/2024",
                                 "3/13/24 10:00",
                                 "13.3.2024",
                                 "3/3/24",
                                 "1709978400",
                                 "1709978400000"}) {
    Strings cells{cell, ""};
    EXPECT_FALSE(datesToMonths(cells, "created_at", DateOrder::Unknown)) << cell;
    EXPECT_THAT(cells, ElementsAre("2024-03", "")) << cell;
  }
  for (const std::string cell : {"1709978400", "2024-13-45", "1.2.3", "12345678", "north 2024"}) {
    Strings cells{cell};
    datesToMonths(cells, "shop", DateOrder::Unknown);
    EXPECT_EQ(cells[0], cell);
  }
}

TEST_F(Reading, AShareWithAUnitIsRefusedAndNotLeftOut) {
  std::string file = "text,anger,joy,fear,calm\n";
  for (int row = 0; row < 12; ++row)
    file +=
        fmt::format("this is text {0},0.{0}1,0.{1}2,0.{0}3 pts,0.{1}4\n", row % 10, 9 - row % 10);
  EXPECT_THAT(refusal("shares.csv", file, {.target = kMultiple}), testing::HasSubstr("pts"));

  file = "text,anger,joy,fear\n";
  for (int row = 0; row < 12; ++row)
    file += fmt::format("this is text {0},$0.{0}1,{1},{2}\n", row, row % 3 == 0 ? "0.6" : "0",
                        row % 4 == 0 ? "0.8" : "0");
  EXPECT_THAT(refusal("dollars.csv", file, {.target = kMultiple}), testing::HasSubstr("$0."));
}

TEST_F(Reading, SurveyMonkeysSecondHeaderMayLackItsHyphen) {
  EXPECT_EQ(rows("monkey.csv",
                 "text,label\nOpen Ended Response,Response\nvery good,pos\ntoo "
                 "slow,neg\n很好吃,pos\n\"cold, and late\",neg\n"),
            clean);
}

TEST_F(Reading, JsonUnderACommentOrAFenceIsRefused) {
  const std::string array =
      "[\n{\"text\": \"good\", \"label\": \"a\"},\n{\"text\": \"bad\", \"label\": \"b\"}\n]\n";
  EXPECT_THAT(refusal("a.json", "// exported\n" + array),
              testing::HasSubstr("no part of its JSON"));
  EXPECT_THAT(refusal("a.txt", "```json\n" + array + "```\n"),
              testing::HasSubstr("no part of its JSON"));
}

TEST_F(Reading, AFlagForEveryAspectMayBeASentiment) {
  std::string file = "text,aspect,label\n";
  for (int row = 0; row < 24; ++row)
    file += fmt::format("this is text {},{},{}\n", row / 2, row % 2 == 0 ? "price" : "taste",
                        row % 3 == 0 ? 1 : 0);
  EXPECT_THAT(refusal("aspects.csv", file), testing::HasSubstr("such as a sentiment"));
  EXPECT_EQ(read("aspects.csv", file, {.target = kMultiple}).classes, (Strings{"price", "taste"}));
  EXPECT_EQ(read("aspects.csv", file, {.target = kSingle}).classes, (Strings{"0", "1"}));
}

TEST_F(Reading, LabelledLogLinesAreNoChat) {
  std::string file;
  for (int row = 10; row < 30; ++row)
    file += fmt::format("2024-01-05 10:{} ERROR: the disk {} is full,{}\n", row, row,
                        row % 2 == 0 ? "disk" : "other");
  EXPECT_EQ(read("log.csv", file).classes, (Strings{"disk", "other"}));
}

TEST(Dates, WithoutAYearDoNotTakeTheirHourForOne) {
  for (const std::string cell : {"03-15 10:30", "15/03 09:30:00", "Mar 15 10:30:00"}) {
    Strings cells{cell};
    EXPECT_FALSE(datesToMonths(cells, "date", DateOrder::Unknown)) << cell;
    EXPECT_EQ(cells[0], cell);
  }
}

TEST(Dates, ThatMayStartWithAShortYearAreAskedAbout) {
  Strings cells{"24-1-13 10:30", "24-02-15"};
  EXPECT_EQ(datesToMonths(cells, "date", DateOrder::Unknown), "24-02-15");
  datesToMonths(cells, "date", DateOrder::YearFirst);
  EXPECT_THAT(cells, ElementsAre("2024-01", "2024-02"));
}

TEST(Dates, WhoseDayAndMonthCouldBeSwappedAreAskedAbout) {
  Strings cells{"01/02/2024", "03/04/2024"};
  EXPECT_EQ(datesToMonths(cells, "date", DateOrder::Unknown), "03/04/2024");
  auto chosen = cells;
  datesToMonths(chosen, "date", DateOrder::MonthFirst);
  EXPECT_THAT(chosen, ElementsAre("2024-01", "2024-03"));
  cells.emplace_back("13/04/2024");
  datesToMonths(cells, "date", DateOrder::Unknown);
  EXPECT_THAT(cells, ElementsAre("2024-02", "2024-04", "2024-04"));
}

}  // namespace
}  // namespace attune
