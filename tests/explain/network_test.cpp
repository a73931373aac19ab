#include <cmath>
#include <numeric>

#include "core/explain/faithfulness.h"
#include "core/explain/principal_axes.h"
#include "core/explain/robustness.h"
#include "core/explain/sampling.h"
#include "core/explain/text_map.h"
#include "core/explain/topic_report.h"
#include "core/explain/wrong_labels.h"
#include "core/models/catalog.h"
#include "tests/explain/planted.h"

namespace attune::test {
namespace {

using testing::FloatNear;
using testing::HasSubstr;
using testing::Pointwise;

using Networks = Planted;
using Tokens = std::vector<std::string>;

TEST_F(Networks, AnAttackHurtsFarMoreThanNoiseAndSparesTheLinearPart) {
  const auto seen = inspected(trained("run"));
  const auto found = measureRobustness(seen, {.epsilons = {0, 3}});
  EXPECT_EQ(found.texts, 120);
  ASSERT_TRUE(found.blend);
  EXPECT_DOUBLE_EQ(found.blend->adversarial[0], seen.metrics.accuracy);
  EXPECT_DOUBLE_EQ(found.network.random[0], found.network.adversarial[0]);
  EXPECT_LT(found.network.adversarial[1], found.network.random[1] - 0.4);
  EXPECT_GE(found.blend->adversarial[1], found.network.adversarial[1]);
  // The same ε is √tokens times shorter on the scale of a text.
  const auto perText = measureRobustness(seen, {.epsilons = {3}, .perToken = false});
  EXPECT_GT(perText.network.adversarial[0], found.network.adversarial[1]);

  const auto linear = inspected(linearModel());
  EXPECT_THAT(refusalOf([&] { measureRobustness(linear); }), HasSubstr("no network"));
  EXPECT_THAT(refusalOf([&] { mapTexts(linear, MapSpace::Sentences); }), HasSubstr("no network"));
  EXPECT_THAT(refusalOf([&] { reportTopics(linear); }), HasSubstr("no topics"));
}

TEST_F(Networks, ASentenceFlipsAtItsEpsilonAndNotJustBelow) {
  const auto model = trained("run", {{"blend", false}});
  const auto attack = attackSentence(*model, {"the", "film", "was", "good", "today"});
  ASSERT_TRUE(attack.epsilon);
  EXPECT_EQ(std::pair(attack.from, attack.to), std::pair(LabelSet{1}, LabelSet{0}));
  EXPECT_FALSE(attack.blendEpsilon);
  EXPECT_NEAR(std::accumulate(attack.shares.begin(), attack.shares.end(), 0.0), 1, 1e-5);
  EXPECT_EQ(attack.tokens[argmax(attack.shares)], "good");
  EXPECT_GT(attack.probabilities.front(), 0.9);
  EXPECT_NEAR(attack.probabilities[attack.probabilities.size() / 2], 0.5, 0.05);

  const auto alone = inspected(model, "label\ttext\npositive\tthe film was good today\n");
  const auto around = measureRobustness(alone, {{0.98 * *attack.epsilon, 1.001 * *attack.epsilon}});
  EXPECT_THAT(around.network.adversarial, testing::ElementsAre(1, 0));
  EXPECT_THAT(attackSentence(*model, {}).shares, testing::IsEmpty());
}

// Each class has its own words, so a topic that leans to a class must list them.
TEST_F(Networks, ATopicListsTheWordsAndRowsOfTheClassItLeansTo) {
  std::string rows = "label\ttext\n";
  Random random(1);
  for (int row = 0; row < 200; ++row) {
    const std::string subject = row % 2 == 0 ? "food" : "sport";
    rows += subject + "\tthe";
    for (int word = 0; word < 8; ++word) rows += " " + subject + std::to_string(random.bits() % 12);
    rows += '\n';
  }
  folder_.write("reviews.tsv", rows);
  const auto model =
      trained("run", {{"topics", 4}, {"lr.inference", 0.02}, {"lr.generator", 0.02}});
  const auto seen = inspected(model, rows);
  const auto report = reportTopics(seen, {.words = 5});
  ASSERT_EQ(report.topics.size(), 4);
  const auto topic = std::ranges::max(report.topics, {}, [](const TopicSummary& one) {
    return one.spread * std::abs(one.lean[0]);
  });
  const int high = argmax(topic.lean);
  EXPECT_GT(topic.lean[high], 0.8);
  EXPECT_NEAR(topic.lean[0], -topic.lean[1], 1e-4);
  ASSERT_EQ(topic.words.size(), 5);
  for (const auto& word : topic.words) EXPECT_TRUE(word.word.starts_with(seen.classes[high]));
  for (const auto& word : topic.oppositeWords) {
    EXPECT_TRUE(word.word.starts_with(seen.classes[1 - high]));
  }
  for (const auto row : topic.typicalRows) EXPECT_EQ(seen.rows[row].label, high);

  for (const auto space : {MapSpace::Topics, MapSpace::Sentences}) {
    const auto map = mapTexts(seen, space);
    int sameSide = 0;
    for (std::size_t row = 0; row < seen.rows.size(); ++row) {
      sameSide += (map.points[row][0] > 0) == (seen.rows[row].label == 0) ? 1 : 0;
    }
    EXPECT_GE(std::max(sameSide, 200 - sameSide), 196);
  }
}

TEST_F(Networks, TopicsThatIgnoreTheTextEarnAWarning) {
  const auto model = trained("run", {{"epochs", 1}, {"lr.inference", 0}});
  const auto report = reportTopics(inspected(model));
  ASSERT_TRUE(report.collapse);
  EXPECT_THAT(report.collapse->text(), HasSubstr("nearly the same topic vector"));
}

TEST(PrincipalAxes, AreThoseOfAKnownCloud) {
  // Around (5, 5, 5): ±5 along (0.6, 0.8, 0), and ±1 along the third axis.
  const std::vector<float> points{8, 9, 5, 2, 1, 5, 5, 5, 6, 5, 5, 4};
  const auto plane = principalAxes(points, 3, 1);
  EXPECT_THAT(plane.axes[0], Pointwise(FloatNear(1e-4), {0.6F, 0.8F, 0.0F}));
  EXPECT_THAT(plane.axes[1], Pointwise(FloatNear(1e-4), {0.0F, 0.0F, 1.0F}));
  EXPECT_NEAR(plane.explained[0], 25.0 / 26, 1e-5);
  EXPECT_EQ(principalAxes(std::vector<float>{1, 2}, 2, 1).explained[0], 0);  // one point
  EXPECT_NEAR(principalAxes(std::vector<float>{1, 2}, 1, 1).explained[0], 1, 1e-6);
}

TEST_F(Networks, RowsPastTheFittedSampleLandWhereTheirRepeatsDo) {
  const auto model = trained("run", {{"epochs", 1}});
  std::string rows = "label\ttext\n";
  for (int i = 0; i < 1500; ++i)
    rows += "positive\tgood film\nnegative\tbad\nnegative\tawful plot\n";
  const auto map = mapTexts(inspected(model, rows), MapSpace::Sentences);
  ASSERT_EQ(map.points.size(), 4500);
  float farthest = 0;
  for (std::size_t row = 0; row < map.points.size(); ++row) {
    farthest = std::max(farthest, std::abs(map.points[row][0] - map.points[row % 3][0]));
  }
  EXPECT_LT(farthest, std::abs(map.points[0][0] - map.points[1][0]) / 100);
  EXPECT_NEAR(map.explained[0] + map.explained[1], 1, 1e-3);
}

TEST_F(Networks, EveryModelCanBeAttackedAndMapped) {
  for (const auto& info : modelCatalog()) {
    if (info.losses.empty() || info.needsEncoder) continue;
    SCOPED_TRACE(info.id);
    const auto seen = inspected(trained(info.id, {{"model", info.id}, {"epochs", 1}}));
    const auto found = measureRobustness(seen, {.epsilons = {0, 0.05}});
    EXPECT_LE(found.network.adversarial[1], found.network.adversarial[0]);
    EXPECT_GT(mapTexts(seen, MapSpace::Sentences).explained[0], 0);
    EXPECT_EQ(hasTopics(*seen.model), info.id == "avbc");
  }
}

TEST_F(Networks, SlowAnalysesReportAndCanBeCancelled) {
  const auto seen = inspected(trained("run", {{"epochs", 1}}));
  const std::vector<std::function<void(const Progress&)>> analyses{
      [&](auto& progress) { inspect(seen.model, seen.source, 1, progress); },
      [&](auto& progress) { measureFaithfulness(seen, {}, progress); },
      [&](auto& progress) { measureRobustness(seen, {}, progress); },
      [&](auto& progress) { attackSentence(*seen.model, {"good"}, true, progress); },
      [&](auto& progress) { reportTopics(seen, {}, progress); },
      [&](auto& progress) { mapTexts(seen, MapSpace::Topics, progress); },
      [&](auto& progress) { findWrongLabels(seen, LabelJudge::CrossFitted, progress); }};
  for (const auto& analysis : analyses) {
    std::stop_source source;
    EXPECT_THROW(analysis({[&](double) { source.request_stop(); }, source.get_token()}), Cancelled);
  }
}

}  // namespace
}  // namespace attune::test
