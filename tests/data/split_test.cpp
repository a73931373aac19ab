#include <gmock/gmock.h>

#include <random>
#include <set>

#include "core/data/messages.h"
#include "core/data/report.h"
#include "core/data/tokenizer_choice.h"
#include "core/text/unicode.h"
#include "tests/support/files.h"

namespace attune {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;
using Strings = std::vector<std::string>;

// Rows sorted by class, with so many of the classes a, b, c...
Strings sortedRows(const std::vector<int>& sizes) {
  Strings rows;
  for (char label = 'a'; const int size : sizes) {
    for (int i = 0; i < size; ++i)
      rows.push_back(std::string{label, '\t', label} + std::to_string(i));
    ++label;
  }
  return rows;
}

std::vector<long> sizesOf(const Examples& part) {
  return {std::ranges::count(part.labels, 0), std::ranges::count(part.labels, 1)};
}

bool warns(const Split& split, const Phrase& phrase) {
  return std::ranges::any_of(split.warnings, [&](auto& warning) { return warning.is(phrase); });
}

class Splitting : public testing::Test {
 protected:
  std::filesystem::path write(const Strings& rows, const std::string& name = "train.tsv") {
    std::string bytes = "label\ttext\n";
    for (const auto& row : rows) bytes += row + '\n';
    return folder.write(name, bytes);
  }
  Split split(const Strings& rows, const Settings& settings = {}) {
    return loadSplit({.train = {write(rows)}}, settings);
  }

  test::TempFolder folder;
};

TEST_F(Splitting, WarnsWhenTestRowsAlsoValidateOrArePooled) {
  const auto scored = write({"a\tone", "b\ttwo"}, "scored.tsv");
  DataSpec data{.train = {write(sortedRows({20, 20}))},
                .valid = write({"a\tone", "b\tthree"}, "valid.tsv"),
                .test = scored};
  EXPECT_TRUE(warns(loadSplit(data, {}), messages::textsInValidation));
  EXPECT_THAT(loadSplit(data, {}).test.texts, ElementsAre("two"));
  data.valid.clear();
  EXPECT_FALSE(warns(loadSplit(data, {}), messages::filesPooled));
  EXPECT_TRUE(warns(loadSplit(data, {{"pool", true}}), messages::filesPooled));
}

TEST_F(Splitting, EachClassIsSplitEightyTenTen) {
  const auto parts = split(sortedRows({300, 100}));
  EXPECT_THAT(sizesOf(parts.train), ElementsAre(240, 80));
  EXPECT_THAT(sizesOf(parts.valid), ElementsAre(30, 10));
  EXPECT_THAT(sizesOf(parts.test), ElementsAre(30, 10));
}

TEST_F(Splitting, OnlyTheSplitSeedDecidesAndNotTheOrderOfTheFile) {
  auto rows = sortedRows({20, 20});
  const auto sorted = split(rows);
  std::shuffle(rows.begin(), rows.end(), std::mt19937(1));
  const auto shuffled = split(rows, {{"seed", 9}});
  EXPECT_EQ(shuffled.train.texts, sorted.train.texts);
  EXPECT_EQ(shuffled.test.texts, sorted.test.texts);
  EXPECT_NE(split(rows, {{"split_seed", 2}}).test.texts, sorted.test.texts);
  // Stored runs are resumed and compared on these very rows, on any platform.
  EXPECT_THAT(sorted.test.texts, ElementsAre("b3", "a6", "a7", "b16"));
}

TEST_F(Splitting, RepeatsStayOnOneSideAndEveryClassIsTrained) {
  std::mt19937 random(1);
  for (int round = 0; round < 100; ++round) {
    auto rows = sortedRows({4, 2, 1});
    for (auto i = random() % 60; i > 0; --i) {
      rows.push_back(std::string(1, "ab"[random() % 2]) +
                     (random() % 2 == 0 ? "\tText " : "\tｔext") + std::to_string(random() % 15));
    }
    const auto parts = split(rows, {{"split_seed", round}});
    ASSERT_EQ(parts.train.size() + parts.valid.size() + parts.test.size() < rows.size(),
              warns(parts, messages::copiesThinned));
    ASSERT_TRUE(parts.valid.size() > 0 && parts.test.size() > 0);
    ASSERT_EQ(parts.trainedClasses, 3);
    std::map<std::string, const Examples*> sides;
    for (const auto* part : {&parts.train, &parts.valid, &parts.test}) {
      for (const auto& text : part->texts) {
        ASSERT_EQ(sides.emplace(comparisonKey(text), part).first->second, part) << text;
      }
    }
  }
}

TEST_F(Splitting, FoldsTestEveryRowOnce) {
  const DataSpec data{.train = {write(sortedRows({20, 0}))},
                      .test = write(sortedRows({0, 10}), "test.tsv")};
  std::set<std::string> tested;
  for (int fold = 1; fold <= 5; ++fold) {
    const auto parts = loadSplit(data, {{"folds", 5}, {"fold", fold}});
    EXPECT_THAT(sizesOf(parts.test), ElementsAre(4, 2));
    tested.insert(parts.test.texts.begin(), parts.test.texts.end());
  }
  EXPECT_EQ(tested.size(), 30);
  EXPECT_THROW(loadSplit(data, {{"folds", 5}, {"fold", 6}}), InputError);
}

TEST_F(Splitting, TheFirstRowsOfASortedFileHoldEveryClass) {
  const auto rows = sortedRows({300, 100});
  const auto parts = split(rows, {{"train_rows", 40}});
  EXPECT_THAT(sizesOf(parts.train), ElementsAre(27, 9));
  EXPECT_EQ(parts.test.texts, split(rows).test.texts);
  Strings mixed;
  for (int i = 0; i < 50; ++i) mixed.push_back(std::to_string(i % 2) + '\t' + std::to_string(i));
  const auto first = split(mixed, {{"train_rows", 10}, {"test_share", 0.0}});
  EXPECT_EQ(first.train.size() + first.valid.size(), 10);
  for (const auto& text : first.train.texts) EXPECT_LT(std::stoi(text), 10);
}

TEST_F(Splitting, TheRestServesAsUnlabelledTextAndHoldsNoScoredRow) {
  const auto rows = sortedRows({75, 25});
  const auto parts = split(rows, {{"train_rows", 40}, {"rest_unlabelled", true}});
  EXPECT_EQ(parts.train.texts, split(rows, {{"train_rows", 40}}).train.texts);
  EXPECT_EQ(parts.unlabelled.size(), 50);
  std::set<std::string> all(parts.unlabelled.begin(), parts.unlabelled.end());
  for (const auto* part : {&parts.train, &parts.valid, &parts.test}) {
    all.insert(part->texts.begin(), part->texts.end());
  }
  EXPECT_EQ(all.size(), 100);
}

TEST_F(Splitting, GivenFilesStayWholeAndWhatIsOddIsSaid) {
  const auto parts = loadSplit({.train = {write(sortedRows({0, 10, 10}))},
                                .test = write({"a\tnew", "B\tb3", "c\tlast"}, "test.tsv"),
                                .unlabelled = folder.write("more.txt", "LAST\n\nfree\n")},
                               {});
  EXPECT_THAT(parts.classes, ElementsAre("b", "c", "a"));
  EXPECT_EQ(parts.trainedClasses, 2);
  EXPECT_THAT(parts.test.labels, ElementsAre(2, 0, 1));
  EXPECT_THAT(parts.unlabelled, ElementsAre("free"));
  EXPECT_TRUE(warns(parts, messages::classUnseen));
  EXPECT_TRUE(warns(parts, messages::textsInTraining));
}

TEST_F(Splitting, SetsThatCannotBeSplitAreRefused) {
  EXPECT_THAT([&] { split(sortedRows({9})); }, ThrowsMessage<InputError>(HasSubstr("two or more")));
  EXPECT_THAT([&] { split(sortedRows({2, 1})); }, ThrowsMessage<InputError>(HasSubstr("too few")));
  EXPECT_EQ(split(sortedRows({2, 2})).train.size(), 2);
}

TEST_F(Splitting, TheReportPointsAtRepeatsConflictsAndOverlap) {
  const DataSpec data{.train = {write({"a\tx", "b\ty", "a\tX", "a\ty", "b\tz", "b\tw", "a\t"})},
                      .test = write({"a\tnew", "b\tz"}, "test.tsv")};
  const DataReport report(std::make_shared<const Sources>(readSources(data)), {});
  const auto lines = [&](FindingKind kind) {
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < report.count(kind); ++i) {
      found.insert(found.end(),
                   {report.finding(kind, i).line, report.finding(kind, i).earlier.line});
    }
    return found;
  };
  EXPECT_THAT(lines(FindingKind::Duplicate), ElementsAre(4, 2, 5, 3));
  EXPECT_THAT(lines(FindingKind::Conflict), ElementsAre(5, 3));
  EXPECT_THAT(lines(FindingKind::Overlap), ElementsAre(3, 6));
  EXPECT_THAT(lines(FindingKind::Skipped), ElementsAre(8, 0));
}

TEST_F(Splitting, TheTokenReportMeasuresLengthsAndCoverage) {
  const auto report = reportTokens(Strings{"a", "a b", "a b c", "a a a c"},
                                   {.vectors = folder.write("v", "A 1 2\nz 3 4\n")}, {});
  EXPECT_EQ(report.lengthAt(0.5), 2);
  EXPECT_DOUBLE_EQ(report.shareCutOff(3), 0.25);
  EXPECT_DOUBLE_EQ(report.vectors->tokens, 0.6);
  EXPECT_DOUBLE_EQ(report.vectors->words, 1.0 / 3);
  EXPECT_THAT(report.vectors->commonestMissing, ElementsAre("b", "c"));
}

TEST_F(Splitting, ARunThatGoesOnKeepsTheOrderOfItsClasses) {
  std::string rows = "label,text\n";
  for (int row = 0; row < 60; ++row) {
    rows += std::array{"一星", "二星", "三星"}[row % 3] +
            std::string{',', char('a' + row % 26), char('a' + row / 26)} + "x\n";
  }
  const DataSpec data{.train = {folder.write("stars.csv", rows)}};
  auto today = loadSplit(data, {});
  EXPECT_THAT(today.plan.classes, ElementsAre("一星", "二星", "三星"));
  EXPECT_THAT(loadSplit(data, {{"edition", 1}}).classes, ElementsAre("一星", "三星", "二星"));

  std::ranges::reverse(today.plan.classes);
  const auto again = loadSplit(data, {}, {}, &today.plan);
  EXPECT_EQ(again.classes, today.plan.classes);
  EXPECT_EQ(again.classes[again.train.labels[0]], today.classes[today.train.labels[0]]);
}

TEST_F(Splitting, TheTokenizerFollowsTheLanguageAndTheFiles) {
  const Strings chinese{"性价比很高"};
  EXPECT_EQ(chooseTokenizer({}, {}, chinese).options().unit, TokenUnit::Characters);
  EXPECT_EQ(chooseTokenizer({}, {}, Strings{"good"}).options().unit, TokenUnit::Words);
  const DataSpec data{.vectors = folder.write("v", "性价比 1 2\ngood 1 2\n高 1 2\n"),
                      .dictionary = folder.write("d", "外卖 30 n\nnew york\n\n")};
  EXPECT_THAT(chooseTokenizer(data, {}, chinese).options().dictionary,
              ElementsAre("new york", "外卖"));
  EXPECT_THAT(chooseTokenizer(data, {}, chinese).tokenize("性价比很高兴"),
              ElementsAre("性价比", "很", "高", "兴"));
  EXPECT_THAT(chooseTokenizer(data, {{"edition", 1}}, chinese).options().dictionary,
              ElementsAre("new york", "外卖", "性价比", "高"));
  EXPECT_THAT(chooseTokenizer(data, {{"match_vectors", false}}, chinese).options().dictionary,
              ElementsAre("new york", "外卖"));
}

}  // namespace
}  // namespace attune
