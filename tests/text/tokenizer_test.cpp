#include "core/text/tokenizer.h"

#include <gmock/gmock.h>

#include <random>
#include <thread>

#include "core/io/error.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

std::string cut(std::string_view text, TokenizerOptions options = {}) {
  std::string joined;
  for (const auto& token : Tokenizer(std::move(options)).tokenize(text)) {
    joined += (joined.empty() ? "" : "|") + token;
  }
  return joined;
}

TEST(Tokenizer, KeepsPunctuationAndNumbers) {
  EXPECT_EQ(cut("Good.But 3.5 stars, at 10:30 o'clock… Why?!"),
            "good|.|but|3.5|stars|,|at|10:30|o'clock|...|why|?|!");
  EXPECT_EQ(cut(" \t\u3000\u00A0\n"), "");
}

TEST(Tokenizer, SplitsNegationsTheSameWayHoweverTheyAreTyped) {
  for (const auto* text : {"it's: doesn't", "IT’S: DOESN’T", "it 's : does n't"}) {
    EXPECT_EQ(cut(text), "it|'s|:|does|n't") << text;
  }
  EXPECT_EQ(
      cut("it is not the best 我不要了", {.unit = TokenUnit::Characters, .dropStopWords = true}),
      "not|best|不|要");
}

TEST(Tokenizer, NormalisesWidthAccentsAndCase) {
  EXPECT_EQ(cut("ＣＡＦＥ\u0301，ÜBER"), "café|,|über");
  EXPECT_EQ(cut("Über Good", {.lowercase = false}), "Über|Good");
}

TEST(Tokenizer, MasksAddressesAndLongNumbers) {
  EXPECT_EQ(
      cut("Mail jo.b+x@mail.example.org, or 0770 090 0123; card 4485123499887766. 250 in 2024"),
      "mail|<email>|,|or|<number>|;|card|<number>|.|250|in|2024");
  EXPECT_EQ(cut("电话13800138000吗", {.unit = TokenUnit::Characters}), "电|话|<number>|吗");
}

TEST(Tokenizer, ANameDoesNotSwallowTheChineseAfterIt) {
  const TokenizerOptions characters{.unit = TokenUnit::Characters};
  EXPECT_EQ(cut("@shop太慢了", characters), "<user>|太|慢|了");
  EXPECT_EQ(cut("@小明 太慢", characters), "<user>|太|慢");
  EXPECT_THAT(cut("@客服送餐太慢了,饭都凉了", characters), HasSubstr("太|慢|了"));
}

TEST(Tokenizer, SplitsChineseByTheChosenUnit) {
  EXPECT_EQ(cut("我们喜欢iPhone12。"), "我们|喜欢|iphone12|。");
  EXPECT_EQ(cut("我们喜欢iPhone12。", {.unit = TokenUnit::Characters}), "我|们|喜|欢|iphone12|。");
  EXPECT_EQ(cut("我们喜欢 a,b\u3000好", {.unit = TokenUnit::Spaces}), "我们喜欢|a,b|好");
}

TEST(Tokenizer, StripsHtmlButNotOtherAngleBrackets) {
  EXPECT_EQ(cut("a<br />b<A href=\"x\">&amp;&#x597D;&eacute;</a>&nbsp;&yuml;"), "a|b|&|好|é|ÿ");
  EXPECT_EQ(cut("<a good book> <3 AT&T"), "<|a|good|book|>|<|3|at|&|t");
  EXPECT_EQ(cut("<br>", {.stripHtml = false}), "<|br|>");
}

TEST(Tokenizer, MasksLinksAndNamesButNotAddresses) {
  EXPECT_EQ(cut("//@小明_1:看http://example.com/a?b=1。 me@example"),
            "/|/|<user>|:|看|<url>|。|me|@|example");
  EXPECT_EQ(cut("@ann", {.maskLinks = false}), "@|ann");
}

TEST(Tokenizer, KeepsEmoticonsAndEmojiWhole) {
  EXPECT_EQ(cut("[泪][good]👍🏽👨\u200D👩\u200D👧🇨🇳❤\uFE0F[1]"),
            "[泪]|[good]|👍🏽|👨\u200D👩\u200D👧|🇨🇳|❤|[|1|]");
  EXPECT_EQ(cut("[泪]", {.emoticons = false}), "[|泪|]");
}

TEST(Tokenizer, SimplifiesTraditionalChinese) {
  EXPECT_EQ(cut("我們喜歡", {.simplify = true}), "我们|喜欢");
}

TEST(Tokenizer, TakesTheLongestDictionaryWord) {
  const std::string text = "这家外卖性价比很高";
  EXPECT_THAT(Tokenizer({.byFrequency = false}).tokenize(text), Not(Contains("性价比")));
  const TokenizerOptions options{.dictionary = {"外卖", "性价", "性价比", "New York", "T恤"}};
  EXPECT_THAT(cut(text, options), HasSubstr("|外卖|性价比|"));
  EXPECT_EQ(cut("new york, new yorker T恤", options), "new york|,|new|yorker|t恤");
}

TEST(Tokenizer, OptionsSurviveTheirStoredForm) {
  const TokenizerOptions options{TokenUnit::Spaces, false, false, false, false, false, true, true,
                                 {"外卖"}};
  EXPECT_EQ(tokenizerOptionsFromJson(toJson(options)), options);
  EXPECT_EQ(tokenizerOptionsFromJson(
                R"({"version":1,"unit":"words","dictionary":[],"lowercase":true,"strip_html":true,
                    "mask_links":true,"emoticons":true,"simplify":false,"drop_stop_words":false})"),
            (TokenizerOptions{.maskContacts = false, .mendTyping = false, .byFrequency = false}));
  EXPECT_THROW(tokenizerOptionsFromJson("{\"version\":1"), InputError);
  EXPECT_THAT([] { tokenizerOptionsFromJson(R"({"version":5})"); },
              testing::ThrowsMessage<InputError>(HasSubstr("newer")));
}

TEST(Tokenizer, GivesValidTokensForAnyBytes) {
  const std::vector<std::string> pieces{"a",    "'",  "n't",    "[",  "]", "好",
                                        "@",    "<",  "&#",     "1;", " ", "\xE4",
                                        "\xFF", "👍", "\u200D", ".",  "ก", "www."};
  std::mt19937 random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string text;
    for (int i = 0; i < 12; ++i) text += pieces[random() % pieces.size()];
    for (const auto& token :
         Tokenizer({.unit = static_cast<TokenUnit>(round % 3)}).tokenize(text)) {
      ASSERT_TRUE(!token.empty() && isValidUtf8(token)) << text;
    }
  }
}

TEST(Tokenizer, GivesTheSameTokensOnSeveralThreads) {
  const Tokenizer tokenizer({.simplify = true});
  const std::string text = "我們喜歡這家餐廳的菜";
  const auto expected = tokenizer.tokenize(text);
  std::vector<std::jthread> threads(4);
  for (auto& thread : threads) {
    thread = std::jthread([&] {
      for (int i = 0; i < 200; ++i) ASSERT_EQ(tokenizer.tokenize(text), expected);
    });
  }
}

TEST(ChineseShare, CountsOnlyLetters) {
  EXPECT_DOUBLE_EQ(chineseShare(std::vector<std::string>{"好吃好, 123!", "a"}), 0.75);
  EXPECT_EQ(chineseShare({}), 0);
}

TEST(Tokens, FollowWhatPeopleType) {
  using testing::ElementsAre;
  const Tokenizer tokenizer;
  for (const std::string mark : {"'", "`", "´", "ʼ", "‘", "’", "＇", "\\u2019"})
    EXPECT_THAT(tokenizer.tokenize("didn" + mark + "t"), ElementsAre("did", "n't")) << mark;
  EXPECT_THAT(tokenizer.tokenize(R"(warm\u002c \ud83d\ude00 c:\users)"),
              ElementsAre("warm", ",", "😀", "c", ":", "\\", "users"));
  EXPECT_THAT(tokenizer.tokenize("http://a.cn/b1，1星 www.a.cn！iPhone"),
              ElementsAre("<url>", ",", "1", "星", "<url>", "!", "iphone"));
  EXPECT_THAT(tokenizer.tokenize("ฉันทำงาน"), ElementsAre("ฉัน", "ทำงาน"));
  EXPECT_THAT(tokenizer.tokenize("研究生命的起源性价比很高"),
              ElementsAre("研究", "生命", "的", "起源", "性价比", "很", "高"));
  EXPECT_THAT(Tokenizer({.mendTyping = false}).tokenize("didn`t"), ElementsAre("didn", "`", "t"));
}

TEST(WrittenText, GivesEachTokenItsPlaceAndLosesItWithTheToken) {
  const Tokenizer tokenizer(
      {.simplify = true, .stopWords = {"the"}, .encoderInput = EncoderInput::Written});
  const auto text = tokenizer.tokenize("The ＵＳ don’t <b>Cafe\u0301</b>-bar，機能 jo@example.org");
  EXPECT_EQ(text.written, " ＵＳ don’t  Cafe\u0301 -bar，機能 <email>");
  std::vector<std::string> written;
  written.reserve(text.size());
  for (const auto [begin, end] : text.spans)
    written.push_back(text.written.substr(begin, end - begin));
  EXPECT_THAT(written, testing::ElementsAre("ＵＳ", "do", "n’t", "Cafe\u0301", "-", "bar", "，",
                                            "機能", "<email>"));

  const auto dashed = tokenizer.tokenize("Very well-made, Really");
  EXPECT_EQ(dashed.without([](auto place) { return place == 2; }).written,
            "Very well made, Really");
  EXPECT_EQ(dashed.within({1, 1}).written, "Very Really");
}

TEST(WrittenText, LosesItsStopWords) {
  const Tokenizer tokenizer(
      {.dropStopWords = true, .stopWords = {"spoiler"}, .encoderInput = EncoderInput::Written});
  const auto text = tokenizer.tokenize("Best SPOILER of the Year");
  EXPECT_EQ(text.written, "Best Year");
  ASSERT_EQ(text.spans.size(), 2U);
  EXPECT_EQ(text.written.substr(text.spans[1].begin), "Year");
  EXPECT_EQ(tokenizer.tokenize("the spoiler").written, "");
}

TEST(WrittenText, LeavesTheTokensAsTheyAreAndHasSpansInOrder) {
  const std::vector<std::string> parts{
      "a",      "É",      "e\u0301", " ",  "½",  "…",  "\u200b", "好",    "機", "ｶﾞ", "น",
      "\u0E4D", "\u0E32", "\u0E33",  "'s", "@x", "😀", "\xFF",   "&amp;", "ᄀ", "ᅡ",  "1234567"};
  std::mt19937 random(1);
  const Tokenizer plain({.simplify = true});
  const Tokenizer placing({.simplify = true, .encoderInput = EncoderInput::WrittenInSimplified});
  for (int round = 0; round < 2000; ++round) {
    std::string source;
    for (int part = 0; part < 8; ++part) source += parts[random() % parts.size()];
    const auto whole = placing.tokenize(source);
    ASSERT_EQ(whole, plain.tokenize(source)) << source;
    for (const auto& text : {whole, whole.without([&](auto) { return random() % 3 == 0; })}) {
      ASSERT_EQ(text.spans.size(), text.size());
      std::size_t reached = 0;
      for (const auto [begin, end] : text.spans) {
        ASSERT_TRUE(reached <= begin && begin <= end && end <= text.written.size()) << source;
        reached = end;
      }
    }
  }
}

TEST(WrittenText, OfJapaneseIsNotTakenForChinese) {
  EXPECT_TRUE(areChinese(std::vector<std::string>{"這個機能很好"}));
  EXPECT_FALSE(areChinese(std::vector<std::string>{"新機能は便利"}));
  EXPECT_FALSE(areChinese(std::vector<std::string>{"good"}));
}

}  // namespace
}  // namespace attune
