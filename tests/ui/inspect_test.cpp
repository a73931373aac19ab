// The Inspect page, on reviews whose class is decided by one planted word.

#include <QApplication>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSlider>
#include <QStackedWidget>
#include <QTabWidget>
#include <algorithm>

#include "core/run/timeline.h"
#include "core/store/workspace.h"
#include "tests/ui/window_fixture.h"
#include "ui/charts/chart.h"
#include "ui/charts/confusion_matrix.h"
#include "ui/charts/scatter_map.h"
#include "ui/classify/classify_page.h"
#include "ui/heatmap/heatmap.h"
#include "ui/inspect/explanation.h"
#include "ui/inspect/inspect_page.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/inspect/item_table.h"
#include "ui/settings/settings_panel.h"

#include "ui/train/train_page.h"
#include "ui/train/training_charts.h"

namespace attune::ui {
namespace {

using testing::HasSubstr;

// The last row's label is wrong.
const auto* const labelled =
    "label\ttext\n"
    "positive\tthe film was great\n"
    "positive\tgood music today\n"
    "negative\tthe plot was awful\n"
    "negative\tthis long story was bad\n"
    "negative\t<b>& the ending was great\n";

Settings learned() {
  return {{"epochs", 10}, {"embedding_dim", 16}, {"hidden_dim", 16}, {"lr.classifier", 0.01}};
}

QString cell(const ItemTable* table, int row, int column) {
  return table->model()->index(row, column).data().toString();
}

// The token that a heatmap's row ranks highest, once that row has come.
QString topToken(const QWidget* parent, const QString& name) {
  const auto* heatmap = child<Heatmap>(parent);
  EXPECT_TRUE(eventually([parent] { return !child<Explanation>(parent)->isBusy(); }));
  const auto row = std::ranges::find(heatmap->rows(), name, &Heatmap::Row::name);
  if (row == heatmap->rows().end()) return {};
  return heatmap->tokens().value(std::ranges::find(row->weights, row->scale.high) -
                                 row->weights.begin());
}

class Inspect : public WindowTest {
 protected:
  InspectPage* page() const { return find<InspectPage>(); }
  QString label(const QString& name) const { return child<QLabel>(tab, name)->text(); }

  void openTab(const QString& title, const QString& view = {}) {
    auto* tabs = child<QTabWidget>(page());
    ASSERT_TRUE(eventually([tabs] { return tabs->isVisible(); }));
    for (int i = 0; i < tabs->count(); ++i) {
      if (tabs->tabText(i) != title) continue;
      QTest::mouseClick(tabs->tabBar(), Qt::LeftButton, {}, tabs->tabBar()->tabRect(i).center());
    }
    ASSERT_EQ(tabs->tabText(tabs->currentIndex()), title);
    QApplication::processEvents();  // lays out the buttons of the views
    if (!view.isEmpty()) clickButton(tabs->cornerWidget(), view);
    tab = static_cast<QStackedWidget*>(tabs->currentWidget())->currentWidget();
    settle();
  }
  void settle() const {
    ASSERT_TRUE(eventually(
        [this] { return std::ranges::none_of(page()->findChildren<Task*>(), &Task::isBusy); }));
  }
  void inspect(const std::filesystem::path& model, const char* rows = nullptr) {
    openWindow();
    goTo("inspect");
    drop(model);
    if (rows != nullptr) drop(folder.write("rows.tsv", rows));
    settle();
  }
  void chooseInMenu(const QString& start) {
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    ASSERT_NE(menu, nullptr);
    for (auto* action : menu->actions()) {
      if (action->text().startsWith(start)) menu->setActiveAction(action);
    }
    QTest::keyClick(menu, Qt::Key_Return);
  }
  void compareMenu(const QString& start) {
    QTimer::singleShot(0, page(), [this, start] { chooseInMenu(start); });
    press("inspectCompare");
    settle();
  }
  QString shownAbsence() const {
    for (const auto* title : tab->findChildren<QLabel*>()) {
      if (title->isVisible() && dynamic_cast<EmptyState*>(title->parent()) != nullptr) {
        return title->text();
      }
    }
    return {};
  }

  QWidget* tab = nullptr;
};

TEST_F(Inspect, ScoresOnlyUnseenRowsAndCanShowTheNetworkAlone) {
  const auto run = trainedRun("run");
  inspect(run, test::contentsOf(reviews).c_str());
  openTab("Errors");
  const auto summary = readRunSummary(run);
  const auto unseen = summary.scores.at("test").rows + summary.scores.at("valid").rows;
  EXPECT_THAT(label("errorsSummary").toStdString(),
              HasSubstr("on " + std::to_string(unseen) + " rows"));
  EXPECT_THAT(label("errorsCertainty").toStdString(), HasSubstr("95% intervals"));
  EXPECT_THAT(notice("inspectNotice").toStdString(), HasSubstr(std::to_string(240 - unseen)));

  inspect(run);
  click(child<QWidget>(page(), "networkAlone"));
  openTab("Errors");
  EXPECT_TRUE(label("errorsSummary")
                  .startsWith("Accuracy " + percentText(summary.scores.at("network").accuracy)));
  EXPECT_FALSE(child<QLabel>(page(), "inspectAbout")->text().contains("blended"));
}

TEST_F(Inspect, ACellLeadsToItsSentenceAndThatToThePlantedWord) {
  inspect(trainedRun("run", learned()), labelled);
  openTab("Errors");
  EXPECT_THAT(label("errorsSummary").toStdString(), HasSubstr("Accuracy 80.0%"));
  const auto* scores = child<ItemTable>(tab, "classScores");
  EXPECT_EQ(cell(scores, 0, 0), "negative");
  EXPECT_EQ(cell(scores, 0, 2), "100.0%");
  EXPECT_EQ(cell(scores, 0, 3), "66.7%");

  auto* matrix = child<ConfusionMatrix>(tab);
  const auto* list = child<ItemTable>(tab, "sentences");
  QTest::mouseClick(matrix, Qt::LeftButton, {}, matrix->cellRect({0, 0}).center());
  settle();
  EXPECT_THAT(list->items(), testing::UnorderedElementsAre(2, 3));
  QTest::keyClick(matrix, Qt::Key_Right);
  settle();
  EXPECT_THAT(list->items(), testing::ElementsAre(4));
  EXPECT_EQ(cell(list, 0, 1), "<b>& the ending was great");
  EXPECT_THAT(label("explainedVerdict").toStdString(), HasSubstr("labelled negative"));
  EXPECT_THAT(label("explainedParts").toStdString(), HasSubstr("Linear: positive"));
  for (const auto* row : {"Left out", "Gradients"}) EXPECT_EQ(topToken(tab, row), "great");

  // Search, sort and export.
  press("allClasses");
  click(child<QWidget>(tab, "onlyWrong"));
  QTest::keyClicks(child<QLineEdit>(tab, "rowSearch"), "GREAT");
  settle();
  EXPECT_THAT(list->items(), testing::ElementsAre(4, 0));
  QTest::keyClick(child<QComboBox>(tab, "rowOrder"), Qt::Key_Down);
  settle();
  EXPECT_THAT(list->items(), testing::ElementsAre(0, 4));
  withFileChoice([this] { click(child<QWidget>(tab, "exportRows")); }, folder / "listed.csv");
  settle();
  EXPECT_EQ(std::ranges::count(test::contentsOf(folder / "listed.csv"), '\n'), 3);

  click(child<QWidget>(tab, "editSentenceButton"));
  const auto* input = child<QPlainTextEdit>(find<ClassifyPage>());
  EXPECT_TRUE(input->isVisible());
  EXPECT_EQ(input->toPlainText(), "the film was great");
}

TEST_F(Inspect, AModelFileAloneExplainsTypedTextOnClassify) {
  const auto model = folder / "alone.safetensors";
  std::filesystem::copy_file(modelFileOf(trainedRun("run", learned())), model);
  inspect(model);
  goTo("data");
  drop(model);
  tab = window->currentPage();
  auto* input = child<QPlainTextEdit>(tab);
  ASSERT_TRUE(eventually([input] { return input->isVisible(); }));
  QTest::keyClicks(input, "the plot was awful today");
  EXPECT_EQ(topToken(tab, "Left out"), "awful");
  EXPECT_THAT(label("answerParts").toStdString(), HasSubstr("Network alone: negative"));
  EXPECT_THAT(label("attackNote").toStdString(), HasSubstr("flips the network to positive"));
  EXPECT_THAT(label("attackNote").toStdString(), HasSubstr("explain only the network"));

  auto* heatmap = child<Heatmap>(tab);
  const auto before = heatmap->rows().front().weights;
  QTest::mouseClick(heatmap, Qt::LeftButton, {}, heatmap->cellRect(3, -1).center());
  EXPECT_NE(topToken(tab, "Left out"), "awful");
  EXPECT_THAT(label("removal").toStdString(), HasSubstr("Without “awful”, negative goes from"));
  EXPECT_EQ(heatmap->tokens().size(), 5);
  QTest::keyClick(heatmap, Qt::Key_Space);
  EXPECT_EQ(topToken(tab, "Left out"), "awful");
  EXPECT_EQ(heatmap->rows().front().weights, before);

  // With every token out, they can still be put back.
  for (int token = 0; token < 5; ++token) emit heatmap->tokensClicked(token, 1);
  EXPECT_EQ(topToken(tab, "Left out"), "");
  click(child<QWidget>(tab, "restoreTokensButton"));
  EXPECT_EQ(topToken(tab, "Left out"), "awful");
  EXPECT_EQ(child<Chart>(tab)->content().marks.size(), 1U);
  EXPECT_THAT(
      label("modelCard").toStdString(),
      testing::MatchesRegex(
          "Trained on 192 rows of reviews.tsv, on 20.*likely between .* on 24 test rows.*"));

  goTo("inspect");
  openTab("Explanations", "Through training");
  EXPECT_EQ(shownAbsence(), "This needs a run");
}

TEST_F(Inspect, EachAnalysisOfARunShowsItsResult) {
  inspect(trainedRun("run", learned()));
  EXPECT_EQ(child<QComboBox>(page(), "inspectRows")->currentText(), "Test rows");

  openTab("Explanations", "Faithfulness");
  const auto* rows = child<ItemTable>(tab, "faithfulRows");
  const int last = static_cast<int>(rows->items().size()) - 1;
  EXPECT_EQ(cell(rows, last, 0), "Gradients");
  EXPECT_EQ(cell(rows, last, 3), "yes");
  EXPECT_EQ(child<Chart>(tab)->content().curves.back().name, "random tokens");
  withFileChoice([this] { press("markedPhrases"); },
                 folder.write("marked.tsv",
                              "label\ttext\tkey_phrase\npositive\tfilm film great plot\tgreat\n"
                              "negative\tawful music music today\tawful\n"));
  settle();
  EXPECT_EQ(cell(child<ItemTable>(tab, "phraseRows"), last, 2), "4.00");

  openTab("Topics and map");
  EXPECT_FALSE(child<ItemTable>(tab, "typicalRows")->items().empty());
  auto* map = child<ScatterMap>(tab);
  const auto texts = map->content().points.size();
  ASSERT_GT(texts, 10U);
  QTest::mouseClick(map, Qt::LeftButton, {}, map->pixelOf(3));
  EXPECT_TRUE(label("mapText").endsWith(map->content().points[3].text));
  QTest::keyClick(child<QComboBox>(page(), "inspectRows"), Qt::Key_Down);
  QTest::keyClick(child<QComboBox>(page(), "inspectRows"), Qt::Key_Down);
  settle();
  EXPECT_GT(map->content().points.size(), 3 * texts);  // the training rows

  openTab("Decisions", "Confidence");
  EXPECT_THAT(label("temperatureNote").toStdString(), HasSubstr("for the network"));
  EXPECT_THAT(label("temperatureNote").toStdString(), HasSubstr("has seen these rows"));
  QTest::keyClick(child<QSlider>(tab), Qt::Key_End);
  EXPECT_THAT(label("thresholdNote").toStdString(), HasSubstr("sure of 100.0% of the texts"));
}

TEST_F(Inspect, AGoalIsRefusedOrSavedWithTheModelAndClassifyFollowsIt) {
  inspect(trainedRun("run", {{"model", "linear"}}), test::keywordReviews(100, 5).c_str());
  openTab("Decisions", "Confidence");
  child<QDoubleSpinBox>(tab, "precisionGoal")->setValue(99);
  EXPECT_THAT(label("policyNote").toStdString(), HasSubstr("do not support a goal of 99%"));
  EXPECT_FALSE(child<QAction>(tab, "savePolicy")->isEnabled());
  child<QDoubleSpinBox>(tab, "precisionGoal")->setValue(90);
  EXPECT_THAT(label("policyNote").toStdString(), HasSubstr("the model answers 100.0%"));
  const auto file = folder / "goal.safetensors";
  withFileChoice([&] { press("savePolicy"); }, file);
  ASSERT_TRUE(eventually([&] { return exists(file); }));

  auto* classify = find<ClassifyPage>();
  classify->openModel(file);
  goTo("classify");
  ASSERT_TRUE(eventually([&] { return classify->model() && classify->model()->reviewPolicy(); }));
  EXPECT_TRUE(child<QLabel>(classify, "modelCard")->text().contains("For 90% right answers"));
  child<QPlainTextEdit>(classify)->setPlainText("good bad");
  EXPECT_TRUE(eventually(
      [&] { return child<QLabel>(classify, "answerVerdict")->text().endsWith("(needs review)"); }));
}

TEST_F(Inspect, TwoModelsAreComparedAndAttackedOnOneChart) {
  const auto good = trainedRun("good", learned());
  trainedRun("idle", {{"lr.classifier", 0.0}, {"lr.embedding", 0.0}, {"blend", false}});
  inspect(good);
  openTab("Errors", "Against another");
  EXPECT_EQ(shownAbsence(), "Choose a second model");
  compareMenu("idle");
  const auto* list = child<ItemTable>(tab, "sentences");
  ASSERT_FALSE(list->items().empty());
  EXPECT_TRUE(cell(list, 0, 2).startsWith("✓"));
  EXPECT_TRUE(cell(list, 0, 3).startsWith("✗"));
  for (const auto* name : {"firstExplanation", "secondExplanation"}) {
    EXPECT_EQ(child<Heatmap>(child<QWidget>(tab, name))->tokens().join(' '), cell(list, 0, 1));
  }
  QTest::keyClick(child<QComboBox>(tab, "compareSide"), Qt::Key_Down);
  settle();
  EXPECT_TRUE(list->items().empty());

  openTab("Robustness");
  const auto& curves = child<Chart>(tab)->content().curves;
  ASSERT_EQ(curves.size(), 4U);
  const auto strongest = curves[0].points.size() - 1;
  EXPECT_GT(curves[0].points.y(0), 0.9);
  EXPECT_LT(curves[0].points.y(strongest), curves[1].points.y(strongest));  // than under noise
  compareMenu("Remove idle");
  EXPECT_EQ(curves.size(), 2U);
}

TEST_F(Inspect, BadInputIsNamedAndLeavesThePageAsItWas) {
  const auto run = trainedRun("run", {{"model", std::string("linear")}});
  std::filesystem::create_directory(folder / "moved");
  std::filesystem::rename(reviews, folder / "moved" / "reviews.tsv");
  inspect(run);
  EXPECT_THAT(notice("inspectNotice").toStdString(), HasSubstr("reviews.tsv"));
  withFileChoice([this] { clickButton(page(), "Find the data…"); }, folder / "moved");
  settle();
  openTab("Errors");
  const auto summary = label("errorsSummary");
  EXPECT_THAT(summary.toStdString(), HasSubstr("Accuracy 100.0%"));

  for (const auto& file : {folder.write("other.tsv", "label\ttext\ncat\tit purrs\ndog\tit barks\n"),
                           folder.write("broken.safetensors", "not a model")}) {
    drop(file);
    settle();
    EXPECT_NE(notice("inspectNotice"), "");
    EXPECT_EQ(child<QComboBox>(page(), "inspectRows")->currentText(), "Test rows");
    EXPECT_EQ(label("errorsSummary"), summary);
  }
  for (const auto& [title, absence] : {std::pair("Robustness", "There is no network to attack"),
                                       {"Topics and map", "This model has no topics"}}) {
    openTab(title);
    EXPECT_EQ(shownAbsence(), absence);
  }
  openTab("Explanations", "Through training");
  EXPECT_EQ(shownAbsence(), "This run kept no heatmaps");
}

TEST_F(Inspect, APinnedSentenceIsKeptWithTheRun) {
  openWindowWithData();
  typeInto(child<QLineEdit>(window.get(), "pinInput"), "the film was awful");
  press("step");
  ASSERT_TRUE(eventually([this] { return state() == "Paused"; }));
  typeInto(child<QLineEdit>(window.get(), "pinInput"), "<b>& great");

  press("pause");
  ASSERT_TRUE(eventually([this] { return state() == "Finished"; }));
  const auto run = find<TrainPage>()->runFolder();
  clickButton(child<QWidget>(window.get(), "runResult"), "Inspect");
  openTab("Explanations", "Through training");

  const auto* sentences = child<ItemTable>(tab);
  ASSERT_EQ(cell(sentences, 0, 0), "the film was awful");
  EXPECT_EQ(cell(sentences, 1, 0), "<b>& great");
  const auto kept = readTimeline(run).sentences;
  const auto& frames =
      std::ranges::find(kept, "the film was awful", &TimelineSentence::text)->frames;
  const auto* heatmap = child<Heatmap>(tab, "frameHeatmap");
  EXPECT_EQ(heatmap->rows().front().weights, frames.back().attention.front().weights);
  QTest::keyClick(child<QSlider>(tab), Qt::Key_Home);
  EXPECT_EQ(heatmap->rows().front().weights, frames.front().attention.front().weights);
  EXPECT_EQ(child<Heatmap>(tab, "epochsHeatmap")->rows().size(), frames.size());
}

TEST_F(Inspect, ASteeredRunKeepsItsAttackAndShowsTheEpsilonThatItsModelTrainedWith) {
  openWindowWithData();
  press("step");
  ASSERT_TRUE(eventually([this] { return state() == "Paused"; }));
  find<TrainPage>()->settings()->edit("epsilon", 3.0);
  press("pause");
  ASSERT_TRUE(eventually([this] { return state() == "Finished"; }));
  EXPECT_EQ(child<Switch>(window.get(), "attackCurve")->text(), "Under attack, ε = 0.5");
  EXPECT_EQ(child<QLabel>(window.get(), "bestFigure")->accessibleDescription(),
            "Best valid. so far");
  clickButton(child<QWidget>(window.get(), "runResult"), "Inspect");
  openTab("Robustness");
  EXPECT_EQ(cell(child<ItemTable>(tab, "robustModels"), 0, 1), "3");
}

TEST_F(Inspect, ARunWithoutAPerturbationIsAttackedOnceItsCurveIsSwitchedOn) {
  openWindowWithData();
  find<TrainPage>()->settings()->edit("perturbation", std::string("none"));
  press("step");
  ASSERT_TRUE(eventually([this] { return state() == "Paused"; }));
  auto* curve = child<Switch>(window.get(), "attackCurve");
  EXPECT_FALSE(curve->isChecked());

  click(curve);
  press("pause");
  ASSERT_TRUE(eventually([this] { return state() == "Finished"; }));
  const auto& attacked = child<TrainingCharts>(window.get())->charts().front()->content().curves[2];
  EXPECT_EQ(attacked.points.size(), 2U);
  EXPECT_FALSE(attacked.hidden);
  click(curve);
  EXPECT_TRUE(attacked.hidden);

  clickButton(child<QWidget>(window.get(), "runResult"), "Inspect");
  openTab("Errors");
  EXPECT_THAT(
      label("errorsSummary").toStdString(),
      HasSubstr(
          percentText(readRunSummary(find<TrainPage>()->runFolder()).scores.at("test").accuracy)
              .toStdString()));
}

TEST_F(Inspect, StartsWithTheModelThatIsOpenOnClassify) {
  const auto model = modelFileOf(trainedRun("run", {{"model", std::string("linear")}}));
  openWindow({qs(model)});
  goTo("classify");
  const auto* input = child<QPlainTextEdit>(window->currentPage());
  ASSERT_TRUE(eventually([input] { return input->isVisible(); }));
  EXPECT_FALSE(page()->hasModel());
  goTo("inspect");
  EXPECT_TRUE(page()->hasModel());
}

TEST_F(Inspect, RunsOpensTheSelectedRuns) {
  for (const auto* name : {"one", "two"}) trainedRun(name, {{"model", std::string("linear")}});
  openWindow();
  goTo("runs");
  auto* table = child<QTableView>(window->currentPage(), "runsTable");
  ASSERT_TRUE(eventually([table] { return table->model()->rowCount() == 2; }));
  table->selectAll();
  press("inspectRuns");
  settle();
  EXPECT_TRUE(child<QLabel>(page(), "compareSummary")->isVisible());
}

}  // namespace
}  // namespace attune::ui
