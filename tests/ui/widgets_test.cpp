#include <QApplication>
#include <QLineEdit>
#include <QSlider>
#include <QTextDocumentFragment>
#include <QWheelEvent>
#include <cmath>

#include "core/predict/metrics.h"
#include "tests/ui/window_fixture.h"
#include "ui/charts/chart.h"
#include "ui/common/job.h"
#include "ui/common/theme.h"
#include "ui/heatmap/heatmap.h"
#include "ui/settings/setting_editor.h"
#include "ui/settings/settings_panel.h"

namespace attune::ui {
namespace {

using testing::ElementsAre;
using testing::FloatNear;
using testing::HasSubstr;

std::string shownText(const QString& richText) {
  return QTextDocumentFragment::fromHtml(richText).toPlainText().toStdString();
}

TEST(HeatScale, ScalesARowFromItsOwnLowestToItsHighest) {
  const auto scale = scaleRow(std::vector{0.2F, 0.6F, 0.3F});
  EXPECT_THAT(scale.shares, ElementsAre(0, 1, FloatNear(0.25F, 1e-6F)));
  EXPECT_FLOAT_EQ(scale.low, 0.2F);
  EXPECT_FLOAT_EQ(scale.high, 0.6F);
  EXPECT_FALSE(scale.flat);
}

TEST(HeatScale, CallsARowFlatByItsRelativeSpread) {
  EXPECT_TRUE(scaleRow(std::vector{0.49F, 0.51F, 0.5F}).flat);
  EXPECT_FALSE(scaleRow(std::vector{0.001F, 0.004F, 0.002F}).flat);  // a softmax over a long text
}

TEST(HeatScale, HasNoScaleForOneTokenEqualWeightsOrNaN) {
  for (const auto& row : {std::vector{0.7F}, {0.3F, 0.3F}, {0.1F, NAN}, std::vector<float>()}) {
    EXPECT_TRUE(scaleRow(row).shares.empty());
    EXPECT_TRUE(scaleRow(row).flat);
  }
}

TEST(Heatmap, PaintsEachRowOnItsOwnScaleAndMarksAFlatOne) {
  Heatmap heatmap;
  heatmap.resize(600, 200);
  heatmap.setPrediction(
      {.tokens = {"not", "bad"}, .attention = {{"α", {0.49F, 0.51F}}, {"β", {0.9F, 0.1F}}}});
  const auto image = heatmap.grab().toImage();
  const auto colourAt = [&](int token, int row) {
    return image.pixelColor(heatmap.cellRect(token, row).center()).name();
  };
  EXPECT_EQ(colourAt(0, 1), theme().heat.back().name());
  EXPECT_EQ(colourAt(1, 1), theme().heat.front().name());
  EXPECT_NE(colourAt(1, 0), theme().heat.back().name());
  EXPECT_EQ(heatmap.rangeText(0), "0.49–0.51 flat");
  EXPECT_EQ(heatmap.rangeText(1), "0.10–0.90");
  EXPECT_THAT(shownText(heatmap.tipAt(heatmap.cellRect(1, 0).center())), HasSubstr("0.51"));
}

TEST(Heatmap, WrapsFourHundredTokensWithoutSqueezingAny) {
  Prediction prediction{.attention = {{"α", {}}}};
  for (int i = 0; i < 400; ++i) {
    prediction.tokens.emplace_back(i % 2 == 0 ? "好吃" : "unforgettable");
    prediction.attention[0].weights.push_back(static_cast<float>(i));
  }
  Heatmap heatmap;
  heatmap.resize(500, 100);
  heatmap.setPrediction(prediction);
  const QRect whole(0, 0, 500, heatmap.heightForWidth(500));
  for (int i = 0; i < 400; ++i) {
    const auto cell = heatmap.cellRect(i, 0);
    EXPECT_TRUE(whole.contains(cell));
    EXPECT_GE(cell.width(), heatmap.fontMetrics().horizontalAdvance(heatmap.tokens()[i]));
    EXPECT_FALSE(i > 0 && cell.intersects(heatmap.cellRect(i - 1, 0)));
  }
}

TEST(Heatmap, ItsColoursAreInOrderOfLightnessInBothThemes) {
  for (const auto choice : {Appearance::Dark, Appearance::Light}) {
    setAppearance(choice);
    const int sign = choice == Appearance::Dark ? 1 : -1;
    for (int i = 0; i < 20; ++i) {
      EXPECT_GT(sign * qGray(theme().heatColour((i + 1) / 20.0).rgb()),
                sign * qGray(theme().heatColour(i / 20.0).rgb()));
    }
  }
}

TEST(UsersText, StaysTextInTipsOfHeatmapsAndCharts) {
  const std::string text = "<b>&amp;%1%2";
  EXPECT_EQ(shownText(plainTip(qs(text))), text);

  Heatmap heatmap;
  heatmap.setPrediction({.tokens = {text}, .attention = {{"α", {0.5F}}}});
  EXPECT_THAT(shownText(heatmap.tipAt(heatmap.cellRect(0, 0).center())), HasSubstr(text));

  Chart chart;
  chart.edit().curves.push_back({qs(text)});
  chart.edit().curves[0].points.append(1, 0.25);
  EXPECT_THAT(shownText(chart.readout(1)), HasSubstr(text));
}

TEST(Series, ASummaryKeepsSpikesAndTheMean) {
  Series series;
  for (int i = 0; i < 1'000'000; ++i) series.append(i, i == 654'321 ? 1000 : i % 2);
  const auto buckets = series.summarise(0, 1e6, 300);
  EXPECT_LE(buckets.size(), 301U);
  EXPECT_EQ(std::ranges::count(buckets, 1000, &Series::Bucket::high), 1);
  EXPECT_DOUBLE_EQ(buckets.front().mean, 0.5);
  EXPECT_DOUBLE_EQ(buckets.back().mean, 0.5);

  const auto close = series.summarise(654'320, 654'322, 300);
  ASSERT_EQ(close.size(), 5U);
  EXPECT_EQ(close[2].x, 654'321);
  EXPECT_EQ(close[2].mean, 1000);
}

TEST(Series, LeavesOutWhatIsNotFinite) {
  Series series;
  for (const double y : {1.0, std::nan(""), HUGE_VAL}) series.append(0, y);
  EXPECT_EQ(series.size(), 1U);
}

TEST(Series, SmoothingRemovesNoiseAndKeepsATrend) {
  Series series;
  for (int i = 0; i < 200; ++i) series.append(i, i + (i % 2 == 0 ? 20 : -20));
  auto buckets = series.summarise(0, 200, 300);
  smooth(buckets);
  for (int i = 20; i < 180; ++i) EXPECT_NEAR(buckets[i].mean, i, 1);
}

TEST(Series, SmoothingShowsNoEffectBeforeItsCause) {
  Series series;
  for (int i = 0; i < 200; ++i) series.append(i, i > 100 ? 5 : 1);
  auto buckets = series.summarise(0, 200, 300);
  smooth(buckets, {100});
  EXPECT_DOUBLE_EQ(buckets[100].mean, 1);
  EXPECT_DOUBLE_EQ(buckets[101].mean, 5);
}

TEST(Marks, LabelsNeverOverlapAndTheLatestHasOne) {
  std::vector<Mark> marks(500);
  for (int i = 0; i < 500; ++i) marks[i] = {i * 0.8, "ε = 1"};
  const auto placed = placeMarks(marks, 0, 400, [](const QString&) { return 60.0; });
  EXPECT_TRUE(placed.front().labelled);
  EXPECT_EQ(placed.front().x, marks.back().x);
  EXPECT_TRUE(placed.front().label.endsWith("changes"));
  for (const auto& a : placed) {
    if (!a.labelled) continue;
    EXPECT_TRUE(a.left >= -0.5 && a.left + a.width <= 400.5);
    for (const auto& b : placed) {
      EXPECT_FALSE(&a != &b && b.labelled && std::abs(a.left - b.left) < 60);
    }
  }
}

TEST(Chart, ZoomsPansAndReturnsToTheWhole) {
  Chart chart;
  chart.edit().curves.push_back({"loss"});
  for (int i = 0; i <= 100; ++i) chart.edit().curves[0].points.append(i, i * i);
  chart.show();
  chart.redraw();
  auto* plot = child<QWidget>(&chart, "plot");
  const QPoint middle = plot->rect().center();
  QWheelEvent wheel(middle, middle, {}, {0, 480}, {}, {}, Qt::NoScrollPhase, false);
  QApplication::sendEvent(plot, &wheel);
  ASSERT_TRUE(chart.view());
  const auto zoomed = *chart.view();
  EXPECT_LT(zoomed.to - zoomed.from, 50);

  QTest::mousePress(plot, Qt::LeftButton, {}, middle);
  QTest::mouseMove(plot, middle - QPoint(30, 0));
  QTest::mouseRelease(plot, Qt::LeftButton, {}, middle - QPoint(30, 0));
  EXPECT_GT(chart.view()->from, zoomed.from);
  EXPECT_THAT(shownText(chart.readout(50.2)), HasSubstr("2500"));

  QTest::mouseDClick(plot, Qt::LeftButton);
  EXPECT_FALSE(chart.view());
}

TEST(Job, DeliversOnlyTheAnswerToTheLatestRequest) {
  Job job;
  std::vector<int> answers;
  for (int request = 0; request < 20; ++request) {
    job.start([request](const Progress&) { return request; },
              [&](int answer) { answers.push_back(answer); });
    QTest::qSleep(1);  // some finish, and are stale by the time that they would be delivered
  }
  ASSERT_TRUE(eventually([&] { return !job.isBusy(); }));
  EXPECT_THAT(answers, ElementsAre(19));
}

class Slider : public testing::Test {
 protected:
  Slider() {
    QObject::connect(&editor, &SettingEditor::edited, [this](const SettingValue& value) {
      edits.push_back(std::get<double>(value));
    });
    QObject::connect(&editor, &SettingEditor::refused,
                     [this](const QString& why) { refusal = why; });
  }
  SettingEditor editor{settingSpec("epsilon")};
  std::vector<double> edits;
  QString refusal;
};

TEST_F(Slider, ADragIsOneChange) {
  auto* slider = child<QSlider>(&editor);
  slider->setSliderDown(true);
  for (int position = 0; position <= slider->maximum(); ++position) {
    slider->setSliderPosition(position);
  }
  QTest::qWait(500);
  EXPECT_TRUE(edits.empty());
  slider->setSliderDown(false);
  EXPECT_THAT(edits, ElementsAre(editor.spec().sliderHigh));
}

TEST_F(Slider, ABurstOfKeysIsOneChange) {
  for (int i = 0; i < 10; ++i) QTest::keyClick(child<QSlider>(&editor), Qt::Key_Right);
  ASSERT_TRUE(eventually([this] { return !edits.empty(); }));
  EXPECT_THAT(edits, ElementsAre(testing::Gt(0.5)));
}

TEST_F(Slider, ItsBoxTakesZeroAndRefusesWhatIsOutOfRange) {
  typeInto(&editor, "0");
  typeInto(&editor, "-3");
  EXPECT_THAT(edits, ElementsAre(0));
  EXPECT_THAT(refusal.toStdString(), HasSubstr("-3"));
  EXPECT_EQ(child<QLineEdit>(&editor)->text(), "0");
}

TEST(SettingsPanel, ShowsExactlyTheSettingsOfEachModel) {
  SettingsPanel panel;
  for (const auto& model : modelCatalog()) {
    panel.edit("model", model.id);
    for (const auto& spec : settingsTable()) {
      if (spec.key == "control") continue;  // it stands above the charts
      EXPECT_EQ(!child<SettingEditor>(&panel, qs(spec.key))->isHidden(),
                affects(panel.shown(), spec.key))
          << model.id << ' ' << spec.key;
    }
  }
}

TEST(SettingsPanel, ShowsDefaultsForTheDataAndGivesOnlyWhatWasTouched) {
  SettingsPanel panel;
  typeInto(child<SettingEditor>(&panel, "hidden_dim"), "32");
  const DataProfile few{.rows = 200, .classes = 2};
  panel.setProfile(few);
  const auto expected = withDefaults({}, few).value("batch_size");
  ASSERT_NE(expected, settingSpec("batch_size").fallback);
  EXPECT_EQ(child<SettingEditor>(&panel, "batch_size")->value(), expected);
  EXPECT_EQ(panel.given(), Settings({{"hidden_dim", 32}}));
}

TEST(SettingsPanel, OnlyLiveSettingsCanBeEditedInARun) {
  SettingsPanel panel;
  panel.showRun(panel.shown());
  for (const auto& spec : settingsTable()) {
    if (spec.key == "control") continue;
    EXPECT_EQ(child<SettingEditor>(&panel, qs(spec.key))->isEnabled(), spec.live) << spec.key;
  }
}

TEST(ScoreText, FewRowsOrNoGainOverTheCommonestClassAreNoPlainGoodNews) {
  EXPECT_TRUE(isConvincing({.rows = 500, .accuracy = 0.8, .majority = 0.5}));
  EXPECT_FALSE(isConvincing({.rows = 15, .accuracy = 0.8, .majority = 0.5}));
  EXPECT_FALSE(isConvincing({.rows = 500, .accuracy = 0.93, .majority = 0.93}));
}

}  // namespace
}  // namespace attune::ui
