#include "core/data/splitting/copies.h"

#include <gmock/gmock.h>

#include <numeric>
#include <random>
#include <set>

#include "core/data/interpretation/dataset.h"
#include "core/data/splitting/near_copies.h"
#include "core/data/splitting/split.h"
#include "tests/support/files.h"

namespace attune {
namespace {

using Texts = std::vector<std::string>;

std::size_t differentAmong(const Texts& texts, Equivalence equivalence) {
  const auto all = fingerprints(texts, equivalence);
  return std::set(all.begin(), all.end()).size();
}

TEST(Copies, DifferOnlyInMarksMasksDigitsOrScript) {
  EXPECT_EQ(differentAmong({"Late again", "late  again!", "late again<br />", "ｌate, again."},
                           Equivalence::Literal),
            1);
  EXPECT_EQ(differentAmong({"送餐太慢了,饭都凉了", "送餐太慢了,飯都涼了!"}, Equivalence::Literal),
            1);
  const Texts masked{"@ann order 12 is late http://a.example/1",
                     "@bob order 345 is late http://b.example/2"};
  EXPECT_EQ(differentAmong(masked, Equivalence::Literal), 2);
  EXPECT_EQ(differentAmong(masked, Equivalence::Loose), 1);
  EXPECT_EQ(
      differentAmong({"w12 w7 w300 w9", "w5 w7 w41 w2", "3 44 9", "3 45 1"}, Equivalence::Loose),
      4);
  EXPECT_EQ(differentAmong({"good", "not good", "好", "不好", "😀", "😡"}, Equivalence::Loose), 6);
}

TEST(Copies, CountAsOneRowForAnInterval) {
  EXPECT_EQ(effectiveRows(Texts{"one", "two", "three"}, Equivalence::Loose), 3);
  EXPECT_EQ(effectiveRows(Texts{"one", "One!", "two", "two."}, Equivalence::Loose), 2);
}

int wordEdits(const std::string& first, const std::string& second) {
  std::vector<int> row(second.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char word : first) {
    int diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const int replaced = diagonal + (word == second[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

TEST(NearCopies, AreThePairsThatTheEditDistanceGives) {
  std::mt19937 random(1);
  const auto letter = [&] { return static_cast<char>('a' + random() % 26); };
  std::set<std::string> different;  // each letter stands for a word
  for (int family = 0; family < 60; ++family) {
    std::string words(2 + random() % 14, ' ');
    std::ranges::generate(words, letter);
    for (int edit = 0; edit < 4; ++edit) {
      different.insert(words);
      words.replace(random() % words.size(), words.size() > 2 ? random() % 2 : 0, random() % 2,
                    letter());
    }
  }
  const Texts letters(different.begin(), different.end());
  Texts texts;
  std::set<std::pair<std::size_t, std::size_t>> expected;
  for (std::size_t i = 0; i < letters.size(); ++i) {
    auto& text = texts.emplace_back();
    for (const char word : letters[i]) text += {word, word, ' '};
    for (std::size_t j = 0; j < i; ++j) {
      const auto longer = std::max(letters[i].size(), letters[j].size());
      if (wordEdits(letters[i], letters[j]) <= (longer >= 7 ? 2 : longer >= 4 ? 1 : 0))
        expected.emplace(j, i);
    }
  }
  std::set<std::pair<std::size_t, std::size_t>> found;
  for (const auto& pair :
       findNearCopies(std::vector<std::string_view>(texts.begin(), texts.end()))) {
    found.emplace(std::min(pair.first, pair.second), std::max(pair.first, pair.second));
  }
  EXPECT_GT(expected.size(), 100);
  EXPECT_EQ(found, expected);
}

TEST(Copies, OfOneTextDoNotOutweighTheRest) {
  const test::TempFolder folder;
  auto rows = test::keywordReviews(300);
  for (int copy = 0; copy < 3000; ++copy) rows += "positive\tno comment from this customer\n";
  const auto split = loadSplit({.train = {folder.write("a.tsv", rows)}}, {});
  EXPECT_LT(split.train.size(), 300);
  EXPECT_FALSE(split.skewed);
  EXPECT_THAT(split.test.texts, testing::Not(testing::Contains("no comment from this customer")));
}

TEST(Copies, DoNotKeepASetOfFewTemplatesFromTraining) {
  const test::TempFolder folder;
  std::string rows = "label\ttext\n";
  for (int order = 0; order < 100; ++order) {
    rows += "late\twhere is my order " + std::to_string(order) + " please\n";
    rows += "refund\tpay me back for order " + std::to_string(order) + " now\n";
  }
  const auto split = loadSplit({.train = {folder.write("a.tsv", rows)}}, {});
  EXPECT_EQ(split.train.size(), 160);
  EXPECT_EQ(split.test.size(), 20);
  EXPECT_FALSE(split.warnings.empty());
}

// Every text has a secret number, which its disguised copies share. Nothing else tells them.
TEST(Copies, OfAScoredTextAreNeverTrainedOnWhateverTheFilesAndSettings) {
  std::mt19937 random(1);
  const auto word = [](std::size_t number) {
    return std::string{'q', static_cast<char>('a' + number % 26),
                       static_cast<char>('a' + number / 26 % 26)};
  };
  const std::pair<const char*, const char*> disguises[]{
      {"", ""},     {"", "!"}, {"<b>", "</b>"}, {"@ann ", ""}, {"", " http://a.example/x"},
      {"  ", " 12"}};
  const test::TempFolder folder;
  const auto write = [&](const std::string& name, std::size_t rows, std::size_t texts) {
    std::string bytes = "label\ttext\n";
    for (std::size_t row = 0; row < rows; ++row) {
      const auto secret = random() % texts;
      const auto& [before, after] = disguises[random() % std::size(disguises)];
      bytes += std::string(secret % 2 == 0 ? "a\t" : "b\t") + before + word(secret) + " x" +
               word(secret) + after + '\n';
    }
    return folder.write(name, bytes);
  };
  const auto secretOf = [](const std::string& text) { return text.substr(text.find('q'), 3); };
  for (int round = 0; round < 150; ++round) {
    const auto texts = 100 + random() % 500;
    DataSpec data{.train = {write("train.tsv", 120, texts)}};
    if (random() % 3 == 0) data.train.push_back(write("more.tsv", 40, texts));
    if (random() % 2 == 0) data.valid = write("valid.tsv", 20, texts);
    if (random() % 2 == 0) data.test = write("test.tsv", 20, texts);
    Settings settings{{"split_seed", round}, {"pool", random() % 4 == 0}};
    if (random() % 4 == 0) settings.overlay({{"folds", 3}, {"fold", 1 + round % 3}});
    if (random() % 4 == 0) settings.overlay({{"train_rows", 50}, {"rest_unlabelled", true}});
    const auto split = loadSplit(data, settings);

    std::set<std::string> trained;
    for (const auto& text : split.train.texts) trained.insert(secretOf(text));
    const auto kept = TrainedTexts::of(split.train.texts, split.plan.equivalence);
    const auto others = readDataset(std::vector{write("other.tsv", 40, texts)}, {}).rows.texts;
    const auto recognised = kept.recognise(others);
    for (std::size_t row = 0; row < others.size(); ++row) {
      ASSERT_EQ(recognised[row], trained.contains(secretOf(others[row]))) << round << others[row];
    }
    for (const auto& text : split.unlabelled) trained.insert(secretOf(text));
    for (const auto* scored : {&split.valid, &split.test}) {
      ASSERT_GT(scored->size(), 0);
      for (const auto& text : scored->texts)
        ASSERT_FALSE(trained.contains(secretOf(text))) << round << text;
    }
    ASSERT_EQ(loadSplit(data, {{"split_seed", 999}}, {}, &split.plan).test.texts, split.test.texts);
  }
}

TEST(TrainedTextsInAFile, ConfirmNoGuessAtAShortTextAndStillShowAnOverlap) {
  const auto phrases = [](int first, int count) {
    std::vector<std::string> texts;
    texts.reserve(count);
    for (int i = first; i < first + count; ++i)
      texts.push_back(std::string("very ") + char('a' + i % 26) + char('a' + i / 26 % 26) +
                      char('a' + i / 676));
    return texts;
  };
  auto texts = phrases(0, 100);
  texts.emplace_back("a longer text is told by itself");
  const auto stored = TrainedTexts::of(texts, Equivalence::Loose).blurred();
  const auto known = [&](const std::vector<std::string>& scored) {
    return std::ranges::count(stored.recognise(scored), true);
  };
  EXPECT_EQ(known(texts), 101);
  EXPECT_EQ(known(phrases(0, 5)), 5);
  EXPECT_EQ(known({texts.back()}), 1);
  auto guesses = phrases(100, 4000);
  EXPECT_EQ(known(guesses), 0);
  guesses.push_back(texts.back());
  EXPECT_EQ(known(guesses), 1);
  EXPECT_LE(stored.ofShort.bits,
            11);  // so these guesses have more false matches than there are texts
}

}  // namespace
}  // namespace attune
