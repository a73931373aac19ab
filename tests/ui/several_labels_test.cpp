// Several labels for a text, from the Data page to a model saved with another threshold.

#include <QComboBox>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QTableView>

#include "core/predict/predictor.h"
#include "core/store/open_model.h"
#include "tests/ui/window_fixture.h"
#include "ui/charts/chart.h"
#include "ui/classify/classify_page.h"
#include "ui/data/data_page.h"
#include "ui/inspect/inspect_page.h"
#include "ui/inspect/thresholds_tab.h"

namespace attune::ui {
namespace {

using SeveralLabels = WindowTest;

TEST_F(SeveralLabels, AreOfferedWhereOneCellHasTwo) {
  openWindow({qs(
      folder.write("two.tsv", test::keywordReviews(100) + "positive, negative\tboth at once\n"))});
  ASSERT_TRUE(eventually([&] { return notice("dataNotice").contains("may be one class"); }));
  clickButton(find<DataPage>(), "They are several labels");
  ASSERT_TRUE(eventually([&] { return isLoaded(find<DataPage>()); }));
  EXPECT_EQ(child<QComboBox>(find<DataPage>(), "target")->currentText(), "Any number of labels");
  EXPECT_EQ(child<QTableView>(window.get(), "labelPairs")->model()->index(0, 2).data().toString(),
            "1");
}

TEST_F(SeveralLabels, AreClassifiedAndTheirThresholdsAreDraggedAndSaved) {
  reviews = folder.write("themes.tsv", test::themedReviews(300));
  const auto run = trainedRun("themes", {{"model", "linear"}});
  openWindow({qs(run / "model.safetensors")});
  ASSERT_TRUE(eventually([&] { return find<ClassifyPage>()->model() != nullptr; }));
  child<QPlainTextEdit>(window.get(), "classifyInput")
      ->setPlainText("ak bl cheap cm dn sturdy ak bl");
  EXPECT_TRUE(eventually([&] {
    return child<QLabel>(find<ClassifyPage>(), "answerVerdict")->text() == "price; quality";
  }));

  goTo("inspect");
  drop(run);
  auto* tab = child<ThresholdsTab>(window.get());
  ASSERT_TRUE(eventually([&] { return child<QTabWidget>(find<InspectPage>())->isVisible(); }));
  find<InspectPage>()->showView(tab);
  auto* effect = child<QLabel>(tab, "thresholdEffect");
  ASSERT_TRUE(eventually([&] { return effect->text().contains("and 0 missed"); }));
  auto* chart = child<Chart>(tab);
  chart->redraw();
  QTest::mouseClick(chart->childAt(chart->rect().center()), Qt::LeftButton);
  EXPECT_FALSE(effect->text().contains("and 0 missed"));

  const auto file = folder / "strict.safetensors";
  withFileChoice([&] { press("saveThresholds"); }, file);
  ASSERT_TRUE(eventually([&] { return notice("windowNotice").startsWith("Saved"); }));
  const auto before = openModel(run)->thresholds();
  const auto after = openModel(file)->thresholds();
  EXPECT_GT(after[0], before[0]);
  EXPECT_EQ(after[1], before[1]);
}

}  // namespace
}  // namespace attune::ui
