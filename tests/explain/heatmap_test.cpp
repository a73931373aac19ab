#include "core/explain/faithfulness.h"
#include "core/explain/heat_scale.h"
#include "core/explain/heatmap_html.h"
#include "core/explain/key_phrases.h"
#include "core/explain/sentence.h"
#include "tests/explain/planted.h"

namespace attune::test {
namespace {

using testing::ElementsAre;
using testing::FloatNear;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::Pointwise;

using Heatmaps = Planted;
using Tokens = std::vector<std::string>;

TEST_F(Heatmaps, RemovingATokenAnswersAsTheShorterTextDoes) {
  const auto model = trained("run", {{"max_tokens", 4}});
  const Tokens texts{"the awful film was good today", "the film was good today"};
  const auto answers = model->predict(texts, {.explain = true});
  auto tokens = answers[0].text;
  tokens.erase(tokens.begin() + 1);
  const auto edited = predictTokens(*model, tokens);
  EXPECT_THAT(edited.tokens, ElementsAre("the", "film", "good", "today"));
  EXPECT_THAT(edited.probabilities, Pointwise(FloatNear(1e-5), answers[1].probabilities));
  EXPECT_THAT(predictTokens(*model, {"<url>", "很 好"}).tokens, ElementsAre("<url>", "很 好"));
  EXPECT_THAT(predictTokens(*model, {}).attribution.back().weights, IsEmpty());
}

TEST_F(Heatmaps, RemovingThePlantedKeywordCostsFarMoreThanChance) {
  const auto model = trained("run");
  const auto found = measureFaithfulness(inspected(model), {.sample = 40, .shares = {0.01, 1}});
  EXPECT_EQ(found.texts, 40);
  EXPECT_EQ(found.rows.size(), 6);
  for (const char* name : {"leave_one_out", "integrated_gradients"}) {
    const auto& row = named(found.rows, name);
    EXPECT_GT(row.fall[0], 0.3) << name;
    EXPECT_GT(row.networkFall[0], 0.2) << name;
    EXPECT_GT(row.overRandom, row.margin) << name;
    EXPECT_NEAR(row.overRandom, row.meanFall - found.random.meanFall, 1e-9);
  }
  // One token of about seven is the keyword.
  EXPECT_LT(found.random.fall[0], named(found.rows, "leave_one_out").fall[0] / 3);
  EXPECT_GT(found.random.fall[1], 2 * found.random.fall[0]);
  EXPECT_THAT(
      refusalOf([&] {
        measureFaithfulness(inspected(model, "label\ttext\npositive\tgood\nnegative\tbad\n"));
      }),
      HasSubstr("two tokens"));
}

TEST(KeyPhrases, MarkTheTokensThatThePhraseTouches) {
  EXPECT_THAT(markTokens(Tokens{"我", "很难", "捉摸", "你"}, Tokens{"难", "捉", "摸"}),
              ElementsAre(false, true, true, false));
  EXPECT_THAT(markTokens(Tokens{"goodbye", "good", "and", "good"}, Tokens{"good"}),
              ElementsAre(false, true, false, true));
  EXPECT_THAT(markTokens(Tokens{"a", "b"}, Tokens{"c"}), ElementsAre(false, false));
  EXPECT_THAT(markTokens(Tokens{"a"}, {}), ElementsAre(false));
}

TEST_F(Heatmaps, AgreeWithMarksOnTheKeywordAndNotWithMarksOnFillers) {
  folder_.write("reviews.tsv", contentsOf(data_) + "negative\tVery bad  story\n");
  const auto model =
      trained("run", {{"model", "linear"}, {"test_share", 0.0}, {"valid_share", 0.02}});
  const auto marked = readKeyPhrases(folder_.write("marks.tsv",
                                                   "key_phrase\tlabel\ttext\n"
                                                   "Good\tpositive\tthe film was good\n"
                                                   "awful\tnegative\tawful plot and music\n"
                                                   "the actor\tnegative\tthe actor was great\n"
                                                   "absent\tnegative\tbad ending\n"
                                                   "bad\tnegative\tbad\n"
                                                   "bad\tnegative\tvery bad story\n"));
  const auto found = measureAgreement(*model, marked);
  EXPECT_EQ(std::tuple(found.texts, found.right, found.leaked, found.skipped),
            std::tuple(3U, 2U, 1U, 2U));
  EXPECT_DOUBLE_EQ(found.chance, (0.25 + 0.25 + 0.5) / 3);
  // One mark among four tokens scores 25/48 on average, and two score 49/72.
  EXPECT_NEAR(found.chanceAveragePrecision, (2 * 25.0 / 48 + 49.0 / 72) / 3, 1e-12);
  const auto& row = named(found.rows, "leave_one_out");
  EXPECT_DOUBLE_EQ(row.hitRate, 2.0 / 3);
  EXPECT_DOUBLE_EQ(row.timesChance, 2);
  EXPECT_DOUBLE_EQ(row.hitRateWhenRight, 1);

  EXPECT_THAT(refusalOf([&] { measureAgreement(*model, std::span(marked).last(3).first(2)); }),
              HasSubstr("No marked text"));
  EXPECT_THAT(refusalOf([&] { readKeyPhrases(data_); }), HasSubstr("no column key_phrase"));
}

TEST(HeatScale, KeepsZeroAtZeroInASignedRowAndKnowsAFlatOne) {
  const auto scale = scaleSignedRow(std::vector{-1.0F, 0.0F, 4.0F});
  EXPECT_THAT(scale.shares, ElementsAre(-0.25, 0, 1));
  EXPECT_FALSE(scale.flat);
  EXPECT_TRUE(scaleSignedRow(std::vector{-0.001F, 0.002F}).flat);
  EXPECT_THAT(scaleSignedRow(std::vector{0.0F, 0.0F}).shares, IsEmpty());
  EXPECT_THAT(scaleRow(std::vector{1.0F, 2.0F, 5.0F}).shares, ElementsAre(0, 0.25, 1));
  EXPECT_TRUE(scaleRow(std::vector{0.50F, 0.51F}).flat);
  EXPECT_THAT(scaleRow(std::vector{1.0F, NAN}).shares, IsEmpty());
}

TEST(HeatmapPage, KeepsMarkupAsTextAndShowsRangesAndFlatRows) {
  const Prediction prediction{.label = 1,
                              .probabilities = {0.25, 0.75},
                              .tokens = {"<b>&", "好\""},
                              .unknown = {true, false},
                              .attention = {{"α", {0.5, 0.51}}},
                              .attribution = {{"leave_one_out", {-2, 1}}},
                              .labels = {1},
                              .explained = 1};
  const auto html = heatmapHtml("</title><b>", Tokens{"no", "<b>yes"},
                                std::vector{ExplainedText{"<b>& 好\"", "<b>", prediction}});
  EXPECT_THAT(html,
              AllOf(Not(HasSubstr("<b>")), Not(HasSubstr("<script")), Not(HasSubstr("http")),
                    HasSubstr(">&#60;b&#62;&#38;</span>"), HasSubstr(">好&#34;</span>"),
                    HasSubstr("Predicted: &#60;b&#62;yes 75.0%"), HasSubstr(">0.5 to 0.51, flat<"),
                    HasSubstr(">-2 to 1<"), HasSubstr("rgba(230,126,34,0.75)\" title=\"-2\"")));
}

}  // namespace
}  // namespace attune::test
