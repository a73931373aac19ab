// Charts, heatmaps, matrices and maps: how they are used, and what they export.

#include <QApplication>
#include <QDoubleSpinBox>
#include <QPainter>
#include <QRegularExpression>
#include <QSignalSpy>
#include <QSvgRenderer>
#include <QXmlStreamReader>

#include "tests/ui/window_fixture.h"
#include "ui/charts/chart.h"
#include "ui/charts/colours.h"
#include "ui/charts/confusion_matrix.h"
#include "ui/charts/export_dialog.h"
#include "ui/charts/scatter_map.h"
#include "ui/classify/probability_bars.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/heatmap/heatmap.h"

namespace attune::ui {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

const auto* const marked = "<b>&好";

class Figures : public testing::Test {
 protected:
  Figures() {
    chart.edit() = {.title = "Loss", .xName = "epoch", .curves = {{marked}}};
    for (int i = 0; i < 3; ++i) chart.edit().curves[0].points.append(i, 0.5 * i);
    heatmap.resize(600, 200);
    heatmap.setPrediction({.tokens = {"=not", marked, "at"},
                           .attention = {{"α", {0.25F, 0.75F, 0}}},
                           .attribution = {{"leave_one_out", {-2, 2, 0}}}});
    matrix.setCounts({marked, "b"}, {{5, 1}, {2, 7}});
    map.resize(400, 300);
    map.setContent({"Map",
                    "x",
                    "y",
                    {marked, "b"},
                    {{{0, 0}, 0, "one"}, {{4, 1}, 1, "two"}, {{1, 5}, 1, "three"}}});
    bars.setPrediction({marked, "b"}, {.probabilities = {0.75F, 0.25F}});
  }
  ~Figures() override { setAppearance(Appearance::Light); }

  std::string saved(const Figure& figure, const QString& suffix) const {
    return fileOf(figure.drawing(), style, suffix)();
  }
  std::vector<Figure*> all() { return {&chart, &heatmap, &matrix, &map, &bars}; }

  test::TempFolder folder;
  PaperStyle style;
  Chart chart;
  Heatmap heatmap;
  ConfusionMatrix matrix;
  ScatterMap map;
  ProbabilityBars bars;
};

QStringList textsOfSvg(const std::string& svg) {
  QStringList texts;
  QXmlStreamReader reader(qs(svg));
  while (!reader.atEnd()) {
    if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"text") {
      texts << reader.readElementText();
    }
  }
  EXPECT_FALSE(reader.hasError());
  return texts;
}

TEST_F(Figures, EachExportsOnWhiteInTheDarkThemeWithItsTextAsText) {
  setAppearance(Appearance::Dark);
  for (auto* figure : all()) {
    SCOPED_TRACE(figure->metaObject()->className());
    const auto image = QImage::fromData(QByteArray::fromStdString(saved(*figure, "png")));
    EXPECT_EQ(image.width(), 1890);  // 8 cm at 600 dots an inch
    EXPECT_EQ(image.pixelColor(1, 1), Qt::white);
    EXPECT_THAT(saved(*figure, "pdf"), StartsWith("%PDF"));
    const auto svg = saved(*figure, "svg");
    EXPECT_THAT(svg, testing::Not(HasSubstr(theme().surface.name().toStdString())));
    EXPECT_THAT(textsOfSvg(svg).join("").toStdString(), HasSubstr(marked));
  }
  EXPECT_LT(theme().surface.lightness(), 128);
}

TEST_F(Figures, EachExportsItsNumbers) {
  const auto lines = [this](Figure& figure) {
    return qs(saved(figure, "csv").substr(3)).split("\r\n").join('\n').trimmed();
  };
  EXPECT_EQ(lines(chart), "curve,epoch,Loss\n<b>&好,0,0\n<b>&好,1,0.5\n<b>&好,2,1");
  EXPECT_EQ(lines(heatmap),
            "position,token,α,Left out\n1,'=not,0.25,-2\n2,<b>&好,0.75,2\n3,at,0,0");
  EXPECT_EQ(lines(matrix), "label \\ predicted,<b>&好,b\n<b>&好,5,1\nb,2,7");
  EXPECT_EQ(lines(map), "x,y,label,text\n0,0,<b>&好,one\n4,1,b,two\n1,5,b,three");
  EXPECT_EQ(lines(bars), "class,probability\n<b>&好,0.75\nb,0.25");
}

TEST_F(Figures, AZoomedChartStaysInsideItsAxesInSvg) {
  chart.setView(Chart::Span{0.9, 1.1});
  QSvgRenderer svg(QByteArray::fromStdString(saved(chart, "svg")));
  QImage image(svg.viewBox().size(), QImage::Format_RGB32);
  QPainter painter(&image);
  svg.render(&painter);
  const auto hasCurve = [&](int x) {
    for (int y = 0; y < image.height(); ++y) {
      if (const auto colour = image.pixelColor(x, y); colour.blue() > colour.red() + 80)
        return true;
    }
    return false;
  };
  EXPECT_TRUE(hasCurve(image.width() / 2));
  EXPECT_FALSE(hasCurve(image.width() - 5));
}

TEST_F(Figures, TheKeyboardReachesTheExport) {
  heatmap.show();
  heatmap.activateWindow();
  ASSERT_TRUE(QTest::qWaitForWindowActive(&heatmap));
  heatmap.setFocus();
  QTest::keyClick(&heatmap, Qt::Key_E, Qt::ControlModifier);
  auto* dialog = child<ExportDialog>(&heatmap);
  child<QDoubleSpinBox>(dialog, "paperWidth")->setValue(12.7);
  withFileChoice([&] { clickButton(dialog, "Save the picture…"); }, folder / "row");
  ASSERT_TRUE(eventually([this] { return std::filesystem::exists(folder / "row.pdf"); }));
  EXPECT_THAT(test::contentsOf(folder / "row.pdf"),
              HasSubstr("/MediaBox [0 0 360"));  // five inches
}

TEST_F(Figures, AllTextHasTheChosenSizeAtAnyWidth) {
  static const QRegularExpression group(
      R"re(matrix\(([-.\de]+),([-.\de]+),[^>]*font-size="([.\d]+)"[^>]*>\s*<text)re");
  for (const auto& [centimetres, points] : {std::pair(8.0, 7.0), {16.0, 10.5}}) {
    style = {.centimetres = centimetres, .points = points};
    for (const auto* figure : all()) {
      SCOPED_TRACE(figure->metaObject()->className());
      const auto svg = qs(saved(*figure, "svg"));
      int texts = 0;
      for (const auto& match : group.globalMatch(svg)) {
        const double pixels =
            std::hypot(match.captured(1).toDouble(), match.captured(2).toDouble()) *
            match.captured(3).toDouble();
        EXPECT_NEAR(pixels * 72 / QImage(1, 1, QImage::Format_RGB32).logicalDpiX(), points, 0.1);
        ++texts;
      }
      EXPECT_GT(texts, 1);
    }
  }
}

TEST_F(Figures, InGreyNoColourIsLeftAndEachCurveHasItsOwnDashes) {
  style.grey = true;
  for (int i = 1; i < 5; ++i)
    chart.edit().curves.push_back(
        {QString::number(i), i, Curve::Kind::Points, false, chart.content().curves[0].points});
  for (const auto* figure : all()) EXPECT_TRUE(imageOf(figure->drawing(), style, 100).allGray());
  QSet<QString> patterns;
  const auto svg = qs(saved(chart, "svg"));
  for (const auto& match : QRegularExpression("stroke-dasharray=\"[^\"]+").globalMatch(svg))
    patterns << match.captured();
  EXPECT_EQ(patterns.size(), 4);  // and one is solid
}

TEST_F(Figures, AnExportSpeaksTheChosenLanguageAndLeavesUsersWordsAlone) {
  style.language = Language::Chinese;
  chart.edit().xName = [] { return QObject::tr("epoch"); };
  chart.edit().curves[0].name = "epoch";
  EXPECT_THAT(textsOfSvg(saved(chart, "svg")), AllOf(Contains("轮次"), Contains("epoch")));
  EXPECT_THAT(textsOfSvg(saved(matrix, "svg")), Not(Contains("Predicted")));
  EXPECT_EQ(QObject::tr("epoch"), "epoch");
}

TEST_F(Figures, AHeatmapHasOnlyTheChosenRowsAndAMatrixCountsOrShares) {
  auto rows = heatmap.drawing();
  rows.choices.at(1).on = false;
  EXPECT_THAT(textsOfSvg(fileOf(rows, style, "svg")()),
              AllOf(Contains("α"), Not(Contains("Left out"))));
  auto cells = matrix.drawing();
  EXPECT_THAT(textsOfSvg(fileOf(cells, style, "svg")()), Contains("5"));
  cells.choices.at(0).on = true;
  EXPECT_THAT(textsOfSvg(fileOf(cells, style, "svg")()), Contains("83.3"));
}

TEST_F(Figures, ASignedRowHasZeroInTheMiddleOfItsScale) {
  const auto image = heatmap.grab().toImage();
  for (const auto& [token, share] : {std::pair(0, -1), {1, 1}, {2, 0}}) {
    EXPECT_EQ(image.pixelColor(heatmap.cellRect(token, 1).topLeft()).name(),
              signedColour(share).name());
  }
  EXPECT_EQ(heatmap.rangeText(1), "±2.00");
}

TEST_F(Figures, TheSignedScaleHasBlueOnOneSideAndYellowOnTheOtherInBothThemes) {
  for (const auto choice : {Appearance::Dark, Appearance::Light}) {
    setAppearance(choice);
    for (const double share : {-1.0, -0.5, 0.5, 1.0}) {
      const auto colour = signedColour(share);
      EXPECT_GT((colour.blue() - (colour.red() + colour.green()) / 2) * (share > 0 ? 1 : -1), 30);
    }
  }
}

TEST_F(Figures, ATokenIsClickedByMouseOrKeys) {
  const QSignalSpy clicks(&heatmap, &Heatmap::tokensClicked);
  heatmap.show();
  const auto point = heatmap.cellRect(1, -1).center();
  QTest::mouseClick(&heatmap, Qt::LeftButton, {}, point);
  EXPECT_TRUE(clicks.isEmpty());
  heatmap.setClickable(true);
  QTest::mouseClick(&heatmap, Qt::LeftButton, {}, point);
  QTest::keyClick(&heatmap, Qt::Key_Right);
  QTest::keyClick(&heatmap, Qt::Key_Space);
  ASSERT_EQ(clicks.size(), 2);
  EXPECT_EQ(clicks[0][0], 1);
  EXPECT_EQ(clicks[1][0], 2);
}

TEST_F(Figures, ChineseIsShownAndClickedByWordsAndByCharactersOnRequest) {
  const QSignalSpy clicks(&heatmap, &Heatmap::tokensClicked);
  heatmap.setPrediction({.tokens = {"味", "道", "好", "!"},
                         .attention = {{"α", {0.25F, 0.75F, 1, 0}}},
                         .attribution = {{"integrated_gradients", {1, 2, 4, 0}}}},
                        {{2, "非"}, {3, "常"}});
  EXPECT_EQ(heatmap.tokens(), (QStringList{"味道", "非常", "好", "!"}));
  EXPECT_EQ(heatmap.rows()[0].weights[0], 0.5);
  EXPECT_EQ(heatmap.rows()[1].weights[0], 3);
  EXPECT_EQ(heatmap.rows()[0].meaning, "context and topic");
  heatmap.setClickable(true);
  heatmap.show();
  QTest::mouseClick(&heatmap, Qt::LeftButton, {}, heatmap.cellRect(1, -1).center());
  EXPECT_EQ(clicks.value(0), (QVariantList{2, 2}));
  heatmap.charactersAction()->trigger();
  EXPECT_EQ(heatmap.tokens().size(), 6);
  EXPECT_EQ(heatmap.rows()[0].weights[1], 0.75);
  heatmap.charactersAction()->trigger();
}

TEST_F(Figures, EveryCellOfSeventySevenClassesCanBeReadAndClicked) {
  constexpr int count = 77;
  QStringList classes;
  for (int i = 0; i < count; ++i) classes << QString("card_payment_not_recognised_%1").arg(i);
  matrix.setCounts(classes, ConfusionMatrix::Counts(count, std::vector<std::int64_t>(count, 40)));
  matrix.resize(450, 330);
  matrix.show();
  for (const bool overview : {false, true}) {
    matrix.setOverview(overview);
    for (const ConfusionMatrix::Cell cell : {ConfusionMatrix::Cell{76, 76}, {3, 60}, {41, 0}}) {
      matrix.select(cell);
      const auto box = matrix.cellRect(cell);
      EXPECT_TRUE(matrix.rect().contains(box));
      EXPECT_EQ(box.width() > matrix.fontMetrics().horizontalAdvance("40"), !overview);
      matrix.select({});
      QTest::mouseClick(&matrix, Qt::LeftButton, {}, box.center());
      EXPECT_EQ(matrix.selected(), cell);
    }
  }
  QTest::keyClick(&matrix, Qt::Key_Right);
  EXPECT_THAT(matrix.accessibleDescription().toStdString(), HasSubstr("recognised_1\n40 of 3,080"));
}

TEST_F(Figures, AMatrixOfShortNamesHasRoomForItsHeading) {
  matrix.resize(450, 330);
  matrix.setCounts({"a", "b"}, {{5, 1}, {2, 7}});
  EXPECT_GE(matrix.cellRect({0, 0}).left() - gap,
            QFontMetrics(smallFont(&matrix)).horizontalAdvance("Labelled ↓"));
}

TEST_F(Figures, ALegendShowsOnlyTheScalesInUse) {
  EXPECT_THAT(textsOfSvg(saved(heatmap, "svg")), AllOf(Contains("highest"), Contains("against")));
  heatmap.setPrediction({.tokens = {"a", "b"}, .attribution = {{"leave_one_out", {-2, 2}}}});
  EXPECT_THAT(textsOfSvg(saved(heatmap, "svg")),
              AllOf(Not(Contains("highest")), Contains("against")));
}

TEST_F(Figures, APointOfTheMapIsChosenByAClickOrAnArrow) {
  const QSignalSpy chosen(&map, &ScatterMap::pointChosen);
  map.show();
  QTest::mouseClick(&map, Qt::LeftButton, {}, map.rect().center());
  QTest::mouseClick(&map, Qt::LeftButton, {}, map.pixelOf(0) + QPoint(2, 2));
  QTest::keyClick(&map, Qt::Key_Up);
  ASSERT_EQ(chosen.size(), 2);
  EXPECT_EQ(chosen[0][0], 0);
  EXPECT_EQ(chosen[1][0], 2);
  EXPECT_EQ(map.accessibleDescription(), "b: three");
}

}  // namespace
}  // namespace attune::ui
