#include <cmath>
#include <set>
#include <sstream>

#include "core/explain/calibration.h"
#include "core/explain/comparison.h"
#include "core/explain/selection.h"
#include "core/explain/wrong_labels.h"
#include "core/store/open_model.h"
#include "tests/explain/planted.h"

namespace attune::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Rows = Planted;

constexpr const char* kKnownMistakes =
    "label\ttext\n"
    "positive\tthe film was good\n"
    "negative\tgood good GREAT ending\n"
    "negative\tsaw a story and bad music\n"
    "positive\t=the plot Was awful\n"
    "neutral\tthe long scene today was good\n";

// keywordReviews with the other label in every `period`th row, which alternate between the classes.
std::string withFlips(int rows, int period, std::set<std::string>* flipped = nullptr,
                      unsigned seed = 1) {
  std::istringstream lines(keywordReviews(rows, seed));
  std::string result;
  int row = 0;
  for (std::string line; std::getline(lines, line); ++row) {
    if (row > 0 && row % period == 0) {
      line.replace(0, 4, line.starts_with("posi") ? "nega" : "posi");
      if (flipped != nullptr) flipped->insert(line.substr(line.find('\t') + 1));
    }
    result += line + '\n';
  }
  return result;
}

TEST_F(Rows, ARunsPartsScoreAsTheRunDid) {
  const auto result = run(request("run"));
  const auto part = [&](RowPart which) {
    return inspect(result.model,
                   std::make_shared<InspectedRows>(readRunRows(folder_ / "run", which)));
  };
  const auto test = part(RowPart::Test);
  EXPECT_EQ(test.metrics.confusion, result.test->confusion);
  EXPECT_EQ(part(RowPart::Valid).metrics.rows, result.valid->rows);
  EXPECT_EQ(part(RowPart::Train).metrics.rows, 160);
  double loss = 0;
  double networkRight = 0;
  double linearRight = 0;
  for (const auto& row : test.rows) {
    loss += row.loss;
    networkRight += row.networkPredicted == row.label ? 1 : 0;
    linearRight += row.linearPredicted == row.label ? 1 : 0;
  }
  EXPECT_NEAR(loss / test.metrics.rows, result.test->loss, 1e-4);
  EXPECT_DOUBLE_EQ(networkRight / test.metrics.rows, result.network->accuracy);
  EXPECT_DOUBLE_EQ(linearRight / test.metrics.rows, result.baseline->accuracy);

  folder_.write("reviews.tsv", keywordReviews(201));
  EXPECT_THAT(refusalOf([&] { part(RowPart::Test); }), HasSubstr("reviews.tsv"));
}

TEST_F(Rows, ACellASearchAndAnOrderSelectTheKnownRows) {
  const auto seen = inspected(linearModel(), kKnownMistakes);
  ASSERT_THAT(seen.classes, ElementsAre("negative", "positive", "neutral"));
  EXPECT_THAT(seen.metrics.confusion,
              ElementsAre(ElementsAre(1, 1, 0), ElementsAre(1, 1, 0), ElementsAre(0, 1, 0)));
  EXPECT_THAT(selectRows(seen, {.label = 0, .predicted = 1}), ElementsAre(1));
  EXPECT_THAT(selectRows(seen, {.onlyWrong = true, .order = RowOrder::Loss, .descending = true}),
              ElementsAre(4, 1, 3));
  EXPECT_EQ(selectRows(seen, {.order = RowOrder::Confidence, .descending = true}).front(), 1);
  EXPECT_THAT(selectRows(seen, {.search = "ＷＡＳ"}), ElementsAre(0, 3, 4));  // not "saw a story"
  EXPECT_THAT(selectRows(seen, {.search = " good  great"}), ElementsAre(1));
  EXPECT_THAT(selectRows(seen, std::vector<std::size_t>{4, 2}, {.search = "was"}), ElementsAre(4));

  writeRows(folder_ / "rows.csv", seen, std::vector<std::size_t>{3});
  EXPECT_THAT(contentsOf(folder_ / "rows.csv"),
              AllOf(HasSubstr("\n5,positive,negative,0."), HasSubstr(",,negative,'=the plot")));
}

TEST_F(Rows, TwoModelsMeetByClassNameWhateverTheirOrder) {
  const auto first = inspected(linearModel(), keywordReviews(40, 2));
  // The second has a class that sorts first, other spellings, and "great" the wrong way round.
  std::string rows = "label\ttext\n";
  for (int i = 0; i < 30; ++i) {
    for (const char* row : {"Angry\tfurious", "Positive\tgood", "Negative\tgreat", "Negative\tbad",
                            "Negative\tawful"}) {
      rows += row + (" n" + std::to_string(i)) + '\n';
    }
  }
  auto other = request("other", {{"model", "linear"}});
  other.data.train = {folder_.write("other.tsv", rows)};
  const auto second = inspect(run(other).model, first.source);
  ASSERT_THAT(second.classes, ElementsAre("Angry", "Negative", "Positive"));

  const auto comparison = compareModels(first, second);
  EXPECT_EQ(comparison.onlyFirstRight, selectRows(first, {.search = "great"}));
  EXPECT_THAT(comparison.onlySecondRight, IsEmpty());
  EXPECT_EQ(comparison.shared.bothRight, 30);
  EXPECT_NEAR(comparison.pValue, 2.0 / 1024, 1e-12);
  EXPECT_EQ(compareModels(first, first).pValue, 1);

  const auto foreign = std::make_shared<InspectedRows>(InspectedRows{{"cat"}, {{"good"}, {0}}});
  EXPECT_THAT(refusalOf([&] { inspect(first.model, foreign); }), HasSubstr("\"cat\""));
}

TEST_F(Rows, ReliabilityAndCoverageAreThoseWorkedOutByHand) {
  Inspection seen{.model = linearModel()};
  for (const auto& [confidence, right] :
       {std::pair(1.0F, true), {0.9375F, true}, {0.9375F, false}, {0.625F, false}}) {
    seen.rows.push_back({.predicted = right ? 0 : 1, .confidence = confidence});
    seen.rawConfidence.push_back(0.75);
    seen.rawPredicted.push_back(0);
  }
  seen.source =
      std::make_shared<InspectedRows>(InspectedRows{.rows = {.texts = {"a", "b", "c", "d"}}});
  const auto calibration = measureCalibration(seen);
  ASSERT_EQ(calibration.fitted.bins.size(), 2);
  EXPECT_EQ(calibration.fitted.bins[1].rows, 3);
  EXPECT_DOUBLE_EQ(calibration.fitted.bins[1].accuracy, 2.0 / 3);
  EXPECT_DOUBLE_EQ(calibration.fitted.ece, (0.875 + 0.625) / 4);
  EXPECT_DOUBLE_EQ(calibration.raw.ece, 0.25);
  // Each row either chooses the thresholds or judges them.
  const auto& [lowest, choosing, judged] = calibration.coverage.back();
  EXPECT_EQ(lowest, 0.625);
  EXPECT_EQ(std::pair(choosing.rows, judged.rows), std::pair(2UL, 2UL));
  EXPECT_DOUBLE_EQ(choosing.accuracy + judged.accuracy, 1);
  EXPECT_FALSE(calibration.networkTemperature);
}

TEST_F(Rows, AStoredTemperatureCoolsANetworkThatIsTooSure) {
  // It learns from clean rows, and is validated only once it is sure.
  auto noisy = request(
      "run", {{"blend", false}, {"epochs", 1}, {"model", "attention-bilstm"}, {"average", 0}});
  noisy.data.train = {folder_.write("clean.tsv", keywordReviews(1600))};
  noisy.data.valid = folder_.write("valid.tsv", withFlips(400, 5, nullptr, 2));
  run(noisy);
  const auto seen = inspected(openModel(noisy.folder), withFlips(400, 5, nullptr, 3));
  const auto calibration = measureCalibration(seen);
  EXPECT_THAT(seen.metrics.accuracy, DoubleNear(0.8, 0.03));
  EXPECT_GT(calibration.networkTemperature, 1.5);
  EXPECT_FALSE(calibration.linearTemperature);
  EXPECT_GT(calibration.raw.ece, 0.12);
  EXPECT_LT(calibration.fitted.ece, calibration.raw.ece);

  // No other temperature fits the validation rows better.
  const auto valid = inspected(seen.model, contentsOf(noisy.data.valid));
  const auto lossAt = [&](double factor) {
    double loss = 0;
    for (std::size_t row = 0; row < valid.rows.size(); ++row) {
      const double right = valid.probabilitiesOf(row)[valid.rows[row].label];
      loss += std::log1p(std::pow((1 - right) / right, 1 / factor));
    }
    return loss;
  };
  EXPECT_LT(lossAt(1), std::min(lossAt(0.9), lossAt(1.1)));
}

TEST_F(Rows, FlippedLabelsHeadTheListThoughTheModelWasTrainedOnThem) {
  std::set<std::string> flipped;
  auto noisy = request("run", {{"model", "linear"}});
  noisy.data.train = {folder_.write("noisy.tsv", withFlips(400, 19, &flipped))};
  const auto model = run(noisy).model;
  const auto train =
      inspect(model, std::make_shared<InspectedRows>(readRunRows(noisy.folder, RowPart::Train)));
  const auto whole = inspected(model, contentsOf(noisy.data.train[0]));
  for (const auto& [seen, judge] :
       {std::pair(&train, LabelJudge::CrossFitted), {&whole, LabelJudge::Both}}) {
    const auto found = findWrongLabels(*seen);
    EXPECT_EQ(found.judge, judge);
    const auto planted = std::ranges::count_if(
        seen->texts(), [&](const std::string& text) { return flipped.contains(text); });
    ASSERT_GE(planted, 10);
    const auto most = planted * 4 / 5;
    ASSERT_GE(std::ssize(found.suspects), most);
    for (const auto& suspect : std::span(found.suspects).first(most)) {
      EXPECT_TRUE(flipped.contains(seen->texts()[suspect.row])) << seen->texts()[suspect.row];
      EXPECT_NE(suspect.suggested, seen->truthOf(suspect.row));
    }
  }
}

TEST_F(Rows, AFewRowsAreJudgedByTheModelWhichHasNoOpinionOfAClassItLacks) {
  const auto seen = inspected(linearModel(), kKnownMistakes);
  const auto found = findWrongLabels(seen);
  EXPECT_EQ(found.judge, LabelJudge::Model);
  writeWrongLabels(folder_ / "wrong.csv", seen, found);
  EXPECT_THAT(contentsOf(folder_ / "wrong.csv"),
              AllOf(HasSubstr("text\n1,3,negative,positive,"),
                    HasSubstr("\n2,5,positive,negative,"), Not(HasSubstr("neutral"))));
  EXPECT_THAT(refusalOf([&] { findWrongLabels(seen, LabelJudge::CrossFitted); }),
              HasSubstr("at least 20"));
}

}  // namespace
}  // namespace attune::test
