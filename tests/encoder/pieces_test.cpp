#include <sentencepiece_processor.h>
#include <sentencepiece_trainer.h>

#include "core/encoder/catalogue.h"
#include "tests/encoder/fixture.h"

namespace attune::test {
namespace {

using testing::ElementsAre;
using testing::Pair;

// The ids of tinyVocabulary.
enum : std::uint8_t {
  Unknown = 1,
  Opening,
  Closing,
  Good = 5,
  Great,
  Bad,
  Ness = 9,
  Cafe,
  Hao,
  Cha,
  Bang
};

class WordPieces : public WithTinyEncoder {
 protected:
  PieceTokenizer tokenizer(const std::string& prefix = "", int most = 40) const {
    return PieceTokenizer::ofFolder(tiny, prefix, most);
  }
};

TEST_F(WordPieces, SplitsAsBertDoes) {
  EXPECT_THAT(tokenizer().idsOf("GOODness!好差 Café\u200b"),
              ElementsAre(Opening, Good, Ness, Bang, Hao, Cha, Cafe, Closing));
  EXPECT_THAT(tokenizer().idsOf("good😀 " + std::string(101, 'a') + " bad"),
              ElementsAre(Opening, Unknown, Unknown, Bad, Closing));
  EXPECT_THAT(tokenizer("great ").idsOf(""), ElementsAre(Opening, Great, Closing));
}

TEST_F(WordPieces, ALongTextKeepsItsStartAndItsEnd) {
  EXPECT_THAT(tokenizer("", 6).idsOf("good great ! ! ! ! bad 好"),
              ElementsAre(Opening, Good, Great, Bad, Hao, Closing));
  const std::vector<std::string> tokens{"good", "great", "!", "bad", "好"};
  EXPECT_TRUE(tokenizer("", 6).piecesOf(tokens).wasCut);
  EXPECT_FALSE(tokenizer("", 7).piecesOf(tokens).wasCut);
}

TEST_F(WordPieces, EachTokenHasItsOwnPiecesAndNotThePrefixes) {
  const auto pieces = tokenizer("bad ").piecesOf(std::vector<std::string>{"goodness", "好差", "!"});
  EXPECT_THAT(pieces.ids, ElementsAre(Opening, Bad, Good, Ness, Hao, Cha, Bang, Closing));
  EXPECT_THAT(pieces.ofToken, ElementsAre(Pair(2, 4), Pair(4, 6), Pair(6, 7)));
  EXPECT_THAT(tokenizer().piecesOf({}).ofToken, ElementsAre(Pair(0, 1)));
}

TEST_F(WordPieces, AVocabularyWithoutCapitalsStillKnowsLatinWords) {
  folder.write("Tiny/tokenizer_config.json", R"({"do_lower_case": false})");
  EXPECT_THAT(tokenizer().idsOf("GOOD"), ElementsAre(Opening, Unknown, Closing));
  EXPECT_THAT(tokenizer().piecesOf(std::vector<std::string>{"GOOD"}).ids,
              ElementsAre(Opening, Good, Closing));
  EXPECT_TRUE(tokenizer().knows("GOOD"));
  EXPECT_FALSE(tokenizer().knows("龘"));
}

TEST_F(WordPieces, UnigramIdsAreThoseOfXlmRoberta) {
  ASSERT_TRUE(sentencepiece::SentencePieceTrainer::Train(
                  {{"input", folder.write("texts.txt", keywordReviews(100))},
                   {"model_prefix", tiny / "sentencepiece.bpe"},
                   {"vocab_size", "40"},
                   {"hard_vocab_limit", "false"},
                   {"minloglevel", "2"}})
                  .ok());
  sentencepiece::SentencePieceProcessor own;
  ASSERT_TRUE(own.Load((tiny / "sentencepiece.bpe.model").string()).ok());
  std::vector<std::int32_t> expected{0};
  for (const int id : own.EncodeAsIds("good 龘 awful")) expected.push_back(id == 0 ? 3 : id + 1);
  expected.push_back(2);
  EXPECT_THAT(expected, testing::Contains(3));
  EXPECT_EQ(tokenizer().idsOf("good 龘 awful"), expected);
}

TEST(EncoderChoice, FollowsTheLanguageOfTheTexts) {
  const auto chosen = [](const std::vector<std::string>& texts) { return languageOfTexts(texts); };
  EXPECT_EQ(chosen({"the film is a joy", "not for me 😀"}), EncoderLanguage::English);
  EXPECT_EQ(chosen({"card arrival", "exchange rate"}), EncoderLanguage::English);
  EXPECT_EQ(chosen({"送餐很快，iPhone 也好", "太難吃了"}), EncoderLanguage::Chinese);
  EXPECT_EQ(chosen({"der Film ist nicht gut", "und das war es"}), EncoderLanguage::Many);
  EXPECT_EQ(chosen({"映画はとても良かった"}), EncoderLanguage::Many);
  EXPECT_EQ(chosen({"the film is a joy", "送餐很快"}), EncoderLanguage::Many);
}

}  // namespace
}  // namespace attune::test
