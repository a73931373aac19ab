#include <gmock/gmock.h>

#include "core/data/messages.h"
#include "core/data/splitting/sources.h"
#include "tests/data/archives.h"
#include "tests/data/reading_fixture.h"

namespace attune {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Reading, AHeaderIsToldFromData) {
  EXPECT_THAT(rows("a.csv", "review,nice one\nquestion,why so\nreview,bad one\nquestion,how so\n"),
              testing::SizeIs(4));
  const std::string odd = "Meinung,Note\nsehr gut,1\nzu kalt,0\nganz toll,1\n";
  EXPECT_TRUE(warns(read("b.csv", odd), messages::headerGuessed));
  EXPECT_EQ(rows("b.csv", odd).size(), 3);
  EXPECT_EQ(rows("b.csv", odd, {.header = false}).size(), 4);
}

TEST_F(Reading, AnOddFirstLabelMakesNoHeaderAndTotalsMakeNoClass) {
  const std::string rest = "b b\t0\nc c\t1\nd d\t0\ne e\t1\nf f\t0\ng g\t1\n";
  EXPECT_EQ(rows("a.tsv", "fine\t１\n" + rest).front(), "1:fine");
  EXPECT_THAT(read("a.tsv", "fine\tNaN\n" + rest).unlabelled, ElementsAre("fine"));
  EXPECT_EQ(rows("a.tsv", "Loved this place.\tn/a\n" + rest).size(), 7);
  const auto data = read("a.tsv", rest + "total\t0\nTotal\t3\n");
  EXPECT_EQ(rowsOf(data).back(), "0:total");
  EXPECT_TRUE(data.skipped.at(0).reason.is(messages::rowHoldsTotals));
}

TEST_F(Reading, ChosenTextColumnsAreJoined) {
  const std::string bytes = "kind,title,abstract\n1,Oak,a tree\n2,Cod,a fish\n";
  EXPECT_THAT(rows("a.csv", bytes, {.textColumns = {"TITLE", "3"}, .labelColumn = "kind"}),
              ElementsAre("1:Oak a tree", "2:Cod a fish"));
  EXPECT_THAT(refusal("a.csv", bytes, {.labelColumn = "sort"}), HasSubstr("\"kind\", \"title\""));
}

TEST_F(Reading, TextsWithoutLabelsKeepTheirCommas) {
  const Strings texts{"good, and cheap", "slow, cold", "好吃, 快"};
  const std::string lines = "good, and cheap\nslow, cold\n好吃, 快\n";
  const test::Members files{
      {"a.txt", lines},
      {"a.tsv", lines},
      {"b.tsv", "text\n" + lines},
      {"a.csv", "text\n" + lines},
      {"b.csv", "\"good, and cheap\"\n\"slow, cold\"\n\"好吃, 快\"\n"},
      {"c.csv", "no,Meinung\n1,good, and cheap\n2,slow, cold\n3,\"好吃, 快\"\n"},
      {"d.csv", lines}};
  for (const auto& [name, bytes] : files) {
    EXPECT_EQ(textsOf(name, bytes), texts) << name;
  }
}

TEST_F(Reading, ShortFilesOfTextsAreNotCutAtAComma) {
  for (const Strings& texts : {Strings{"Tasty, but slow", "Cold, never again"},
                               Strings{"Great, I loved it", "Great, would buy again"},
                               Strings{"好吃,很快", "难吃,太慢", "好吃,量大", "难吃,太咸"},
                               Strings{"Tasty; but slow", "Cold; never again"}}) {
    std::string bytes;
    for (const auto& text : texts) bytes += text + '\n';
    EXPECT_EQ(textsOf("a.csv", bytes), texts);
    EXPECT_EQ(textsOf("a.txt", bytes), texts);
  }
  EXPECT_TRUE(warnings.at(0).is(messages::readAsLines));
  EXPECT_THAT(textsOf("a.csv", "A17,very good\nB20,too slow\n"),
              ElementsAre("very good", "too slow"));
}

TEST_F(Reading, ACompoundNameHeadsOneColumnButAnOpinionDoesNot) {
  const std::string rest = "\nvery good\ntoo slow, and cold\nfine\n";
  for (const auto* name : {"Customer feedback", "用户评论", "hotel_review", "UserComment"}) {
    EXPECT_THAT(textsOf("a.csv", name + rest),
                ElementsAre("very good", "too slow, and cold", "fine"))
        << name;
  }
  for (const auto* text : {"Misleading description", "No comment", "不想评论"}) {
    EXPECT_EQ(textsOf("a.csv", text + rest).front(), text);
  }
}

// Twenty rows, in which # is the row's number and @ is 0 or 1.
std::string tableOf(const std::string& header, const std::string& row) {
  auto bytes = header + '\n';
  for (int i = 0; i < 20; ++i) {
    for (const char c : row + '\n') {
      bytes += c == '#' ? std::to_string(i) : c == '@' ? std::to_string(i % 2) : std::string(1, c);
    }
  }
  return bytes;
}

TEST_F(Reading, WordsInsideANameTellTheColumn) {
  const std::pair<std::string, std::string> tables[] = {
      {"Review,Sentiment Label", "good food #,s@"},
      {"tweet_id,retweet_count,airline_sentiment,text", "#,@,s@,good food #"},
      {"序号,地区,情感标签,用户评论内容", "#,c@,s@,good food #"},
      {"description,Customer Review,label", "a steel kettle that boils fast,good food #,s@"},
      {"Question,Answer,label", "how was your visit,good food #,s@"},
      {"text,predicted_label,sentiment", "good food #,p@,s@"}};
  for (const auto& [header, row] : tables) {
    EXPECT_EQ(rows("a.csv", tableOf(header, row)).front(), "s0:good food 0") << header;
  }
  EXPECT_THAT(read("a.csv", tableOf(tables[1].first, tables[1].second)).warnings,
              testing::IsEmpty());
}

TEST_F(Reading, TwoLikelyColumnsAreAQuestionThatNamesBoth) {
  const auto labels = tableOf("Review,channel,verdict", "good food #,c@,v@");
  EXPECT_THAT(refusal("a.csv", labels), testing::AllOf(HasSubstr("channel"), HasSubstr("verdict")));
  EXPECT_EQ(rows("a.csv", labels, {.labelColumn = "verdict"}).front(), "v0:good food 0");
  const auto texts = tableOf("pros,cons,label", "good food #,slow staff #,@");
  EXPECT_THAT(refusal("a.csv", texts), testing::AllOf(HasSubstr("pros"), HasSubstr("cons")));
  EXPECT_EQ(rows("a.csv", texts, {.textColumns = {"cons"}}).front(), "0:slow staff 0");
}

TEST_F(Reading, AttunesOwnAnswersAreLabelsOnlyWhenNamed) {
  const auto answers =
      tableOf("text,predicted_label,confidence,needs_review", "good food #,p@,0.9,n@");
  EXPECT_THAT(refusal("a.csv", answers), HasSubstr("predicted_label"));
  EXPECT_EQ(rows("a.csv", answers, {.labelColumn = "predicted_label"}).front(), "p0:good food 0");
}

TEST_F(Reading, EveryFileOfASetIsReadByTheColumnsOfTheFirst) {
  for (const std::string header : {"label,pros,cons", ""}) {
    const auto first = folder.write("a.csv", tableOf(header, "@,very good food #,no #"));
    const auto other = folder.write("b.csv", tableOf(header, "@,fine #,the staff were slow #"));
    const auto sources =
        readSources({.train = {first, other}, .valid = other, .test = other, .unlabelled = other});
    EXPECT_EQ(sources.train.data.rows.texts.back(), "fine 19");
    EXPECT_EQ(sources.valid.value_or(sources.train).data.rows.texts.front(), "fine 0");
    EXPECT_EQ(sources.test.value_or(sources.train).data.rows.texts.front(), "fine 0");
    EXPECT_EQ(sources.unlabelled.front(), "fine 0");
  }
}

TEST_F(Reading, OtherNamesThanInTrainingWarnOnlyWhereThereIsAChoice) {
  const auto after = [&](const ReadOptions& trained, const std::string& bytes) {
    return readDataset(std::vector{folder.write("a.csv", bytes)}, {}, {}, trained);
  };
  const ReadOptions named{.textColumns = {"reply"}, .labelColumn = "human"};
  EXPECT_THAT(after(named, tableOf("id,label,text", "#,@,good food #")).warnings,
              testing::IsEmpty());
  EXPECT_EQ(rowsOf(after(named, tableOf("label,text,Human,Reply", "@,how so #,h@,good #"))).front(),
            "h0:good 0");
  const auto unsure =
      after(named, tableOf("label,rater,text,answer", "@,r@,how was it #,good food #"));
  EXPECT_TRUE(warns(unsure, messages::textColumnDiffers));
  EXPECT_TRUE(warns(unsure, messages::labelColumnDiffers));
  const auto swapped =
      after({.textColumns = {"2"}, .labelColumn = "1"}, tableOf("", "good food #,@"));
  EXPECT_EQ(rowsOf(swapped).front(), "0:good food 0");
}

TEST(Unlabelled, TakesTheSeparatorOnlyWhereTheFileHasIt) {
  const test::TempFolder folder;
  const ReadOptions options{.textColumns = {"text"}, .separator = "~@~"};
  std::vector<Message> warnings;
  EXPECT_THAT(
      readUnlabelled(folder.write("a.txt", "id~@~text\n1~@~fine food\n"), options, warnings),
      ElementsAre("fine food"));
  EXPECT_THAT(readUnlabelled(folder.write("b.txt", "fine food\ncold soup\n"), options, warnings),
              ElementsAre("fine food", "cold soup"));
}

}  // namespace
}  // namespace attune
