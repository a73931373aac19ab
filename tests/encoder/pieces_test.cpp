#include "core/encoder/catalogue.h"
#include "core/text/tokenizer.h"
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
  const TokenizedText tokens{"good", "great", "!", "bad", "好"};
  EXPECT_TRUE(tokenizer("", 6).piecesOf(tokens).wasCut);
  EXPECT_FALSE(tokenizer("", 7).piecesOf(tokens).wasCut);
}

TEST_F(WordPieces, EachTokenHasItsOwnPiecesAndNotThePrefixes) {
  const auto pieces = tokenizer("bad ").piecesOf({"goodness", "好差", "good"});
  EXPECT_THAT(pieces.ids, ElementsAre(Opening, Bad, Good, Ness, Hao, Cha, Good, Closing));
  EXPECT_THAT(pieces.ofToken, ElementsAre(Pair(2, 4), Pair(4, 6), Pair(6, 7)));
  folder.write("Tiny/vocab.txt", "[UNK]\n[CLS]\n[SEP]\n好\n!\n！\n");
  EXPECT_THAT(tokenizer().piecesOf({"!", "好", "!"}).ids, ElementsAre(1, 4, 3, 5, 2));
  EXPECT_THAT(tokenizer().piecesOf({}).ofToken, ElementsAre(Pair(0, 1)));
}

TEST_F(WordPieces, AnEncoderReadsTheTextAsItWasWrittenWithOnlyTheMasksApplied) {
  folder.write("Tiny/vocab.txt", "[UNK]\n[CLS]\n[SEP]\nE\nUS\nus\n機\n机\n<\n>\nurl\n");
  folder.write("Tiny/tokenizer_config.json", R"({"do_lower_case": false})");
  const auto idsOf = [&](EncoderInput input) {
    const Tokenizer own({.simplify = true, .encoderInput = input});
    return tokenizer().piecesOf(own.tokenize("US us機 https://example.org/a")).ids;
  };
  EXPECT_THAT(idsOf(EncoderInput::Written), ElementsAre(1, 4, 5, 6, 8, 10, 9, 2));
  EXPECT_THAT(idsOf(EncoderInput::WrittenInSimplified), ElementsAre(1, 4, 5, 7, 8, 10, 9, 2));
  EXPECT_THAT(idsOf(EncoderInput::Tokens), ElementsAre(1, 5, 5, 7, 8, 10, 9, 2));
}

TEST_F(WordPieces, AVocabularyWithoutCapitalsStillKnowsLatinWords) {
  folder.write("Tiny/tokenizer_config.json", R"({"do_lower_case": false})");
  EXPECT_THAT(tokenizer().idsOf("GOOD"), ElementsAre(Opening, Unknown, Closing));
  EXPECT_THAT(tokenizer().piecesOf({"GOOD"}).ids, ElementsAre(Opening, Good, Closing));
  EXPECT_TRUE(tokenizer().knows("GOOD"));
  EXPECT_FALSE(tokenizer().knows("龘"));
}

// The sentencepiece library made this model from the English sample, and gives these ids plus 1.
TEST_F(WordPieces, UnigramIdsAreThoseOfXlmRoberta) {
  const auto model = contentsOf(sourceFile("tests/encoder/formats/unigram.model"));
  folder.write("Tiny/sentencepiece.bpe.model", model);
  EXPECT_THAT(tokenizer().idsOf("the good 龘龘 thing"), ElementsAre(0, 17, 91, 4, 3, 4, 114, 2));
  EXPECT_THAT(tokenizer().idsOf("  ｇｏｏｄ\u3000 th\u200bing "), ElementsAre(0, 91, 4, 114, 2));
  EXPECT_THAT(tokenizer().idsOf("nothingatthendﬁ"),
              ElementsAre(0, 61, 114, 45, 9, 21, 57, 11, 38, 13, 2));
  const auto pieces = tokenizer().piecesOf({"the", "ж", "the"});
  EXPECT_EQ(pieces.ids.at(pieces.ofToken[1].second - 1), 3);
  EXPECT_EQ(pieces.ids.at(pieces.ofToken[0].first), pieces.ids.at(pieces.ofToken[2].first));

  for (std::size_t at = 0; at < model.size(); at += 7) {  // damage is refused, or changes the ids
    auto damaged = model;
    damaged[at] = static_cast<char>(~damaged[at]);
    if (const auto splitter = unigramSplitter(damaged)) {
      for (const auto& piece : splitter->split("ｇood ﬁ 龘")) EXPECT_LT(piece.id, splitter->pieces);
    }
  }
  folder.write("Tiny/sentencepiece.bpe.model", model.substr(0, 100));
  EXPECT_THAT(refusalOf([&] { tokenizer(); }),
              testing::HasSubstr("sentencepiece.bpe.model is damaged"));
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
