#include "core/text/word_vectors.h"

#include <gmock/gmock.h>

#include "core/text/messages.h"
#include "tests/data/archives.h"
#include "tests/support/files.h"

namespace attune {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::ThrowsMessage;

WordVectors read(const std::string& bytes, const Progress& progress = {}) {
  const test::TempFolder folder;
  return readWordVectors(folder.write("v", bytes), Tokenizer(), {}, 100, progress);
}

std::string binaryRow(const std::string& word, std::vector<float> values) {
  return word + ' ' + std::string(reinterpret_cast<char*>(values.data()), 4 * values.size());
}

TEST(WordVectors, EveryFormatGivesTheSameVectors) {
  const std::string text = "2 2\ngood 0.5 -1\n好 2e-1 3\n";
  const auto first = binaryRow("good", {0.5, -1});
  const auto second = binaryRow("好", {0.2F, 3});
  for (const auto& bytes : std::vector<std::string>{
           text, "good 0.5 -1\n好 .2 +3", "\uFEFF2 2\r\ngood 0.5 -1 \r\n\r\n好\t0.2\t3 \r\n",
           "2 2\n" + first + second, "2 2\n" + first + '\n' + second + '\n',
           test::pack({{"v", text}}), test::pack({{"v", text}}, "gzip"),
           test::pack({{"v", text}}, "bzip2"), test::pack({{"v", text}}, "xz")}) {
    const auto vectors = read(bytes);
    EXPECT_THAT(vectors.words, ElementsAre("good", "好")) << bytes;
    EXPECT_THAT(vectors.values, ElementsAre(0.5, -1, 0.2F, 3)) << bytes;
    EXPECT_TRUE(vectors.warnings.empty()) << bytes;
  }
}

TEST(WordVectors, WordsMayHoldSpaces) {
  const auto vectors = read("a 1 2\nb\u3000c 3 4\nd\u00A0e 5 6\n. . . 7 8\n\u3000 9 10\n");
  EXPECT_THAT(vectors.words, ElementsAre("a", "b c", "d e", ". . .", " "));
  EXPECT_THAT(vectors.values, ElementsAre(1, 2, 3, 4, 5, 6, 7, 8, 9, 10));
}

TEST(WordVectors, AWordTakesItsFirstExactSpelling) {
  const auto vectors = read("Good 1 1\ngood 2 2\ngood 3 3\nGOOD 4 4\nParis 5 5\n");
  EXPECT_THAT(vectors.values, ElementsAre(2, 2, 5, 5));
  ASSERT_EQ(vectors.warnings.size(), 1);
  EXPECT_TRUE(vectors.warnings[0].is(messages::vectorWordsRepeated));
}

TEST(WordVectors, KeepsTheWantedWordsAndTheFirstOthers) {
  const test::TempFolder folder;
  const auto vectors = readWordVectors(
      folder.write("v", "a 1 1\nb 2 2\nc 3 3\nd 4 4\n"), Tokenizer(),
      [](const std::string& word) { return word == "d"; }, 1);
  EXPECT_THAT(vectors.words, ElementsAre("a", "d"));
  EXPECT_EQ(vectors.rowsInFile, 4);
}

TEST(WordVectors, DamageIsRefusedWithItsPlace) {
  const std::pair<std::string, std::string> cases[] = {
      {"", "no word vectors"},
      {"label\ttext\n", "no word vectors"},
      {"a 1 2\nb 1\n", ":2: the row has 1 numbers"},
      {"a 1 2\nb 1 2 3\n", ":2: the row has 3 numbers"},
      {"1 2\na 0,5 1\n", ":2: \"0,5\""},
      {"1 2\na nan 1\n", ":2: \"nan\""},
      {"1 99999999999\n", "limit"},
      {"2 2\n" + binaryRow("a", {1, 2}) + binaryRow("b", {1}), "cut off or damaged at vector 2"}};
  for (const auto& entry : cases) {
    EXPECT_THAT([&] { read(entry.first); }, ThrowsMessage<InputError>(HasSubstr(entry.second)));
  }
  EXPECT_TRUE(read("3 2\na 1.0 2.0\n").warnings.at(0).is(messages::vectorCountDiffers));
}

TEST(WordVectors, ReadingCanBeCancelled) {
  const std::stop_source stop;
  stop.request_stop();
  EXPECT_THROW(read("a 1 2\n", {.stop = stop.get_token()}), Cancelled);
}

}  // namespace
}  // namespace attune
