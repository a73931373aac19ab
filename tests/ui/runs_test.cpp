#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QSpinBox>
#include <QTableWidget>

#include "core/paper/report.h"
#include "core/store/workspace.h"
#include "core/study/recipes.h"
#include "tests/ui/window_fixture.h"
#include "ui/charts/chart.h"
#include "ui/classify/classify_page.h"
#include "ui/runs/runs_model.h"
#include "ui/runs/runs_page.h"
#include "ui/settings/setting_editor.h"
#include "ui/study/study_dialog.h"
#include "ui/study/study_page.h"
#include "ui/train/train_page.h"

namespace attune::ui {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

QStringList columnOf(const QAbstractItemView* table, int column) {
  QStringList texts;
  for (int row = 0; row < table->model()->rowCount(); ++row) {
    texts << table->model()->index(row, column).data().toString();
  }
  return texts;
}

class Runs : public WindowTest {
 protected:
  // A run that was never trained: all that a list needs.
  RunWriter writeRun(const std::string& name, const Settings& settings, double accuracy) {
    auto writer =
        RunWriter::create(workspace / name, makeRunRecord({.train = {reviews}}, settings));
    writer.append(ValidationEvent{10, 1, {{"accuracy", accuracy}}});
    writer.writeSummary({.state = RunState::Finished, .scores = {{"test", {10, accuracy}}}});
    return writer;
  }
  void openRuns(int expected) {
    openWindow();
    goTo("runs");
    ASSERT_TRUE(eventually([&] { return table()->model()->rowCount() == expected; }));
  }
  QTableView* table() const { return child<QTableView>(window.get(), "runsTable"); }
  QStringList names() const { return columnOf(table(), RunsModel::Name); }
  const ChartContent& chart() const { return child<Chart>(find<RunsPage>())->content(); }
  void select(const QString& name, Qt::KeyboardModifiers keys = {}) {
    const auto index = table()->model()->index(static_cast<int>(names().indexOf(name)), 0);
    QTest::mouseClick(table()->viewport(), Qt::LeftButton, keys,
                      table()->visualRect(index).center());
  }
  void editCell(int column, const QString& text) {
    table()->setCurrentIndex(table()->currentIndex().siblingAtColumn(column));
    QTest::keyClick(table(), Qt::Key_F2);
    typeInto(table(), text);
    ASSERT_TRUE(eventually([this] { return table()->findChild<QLineEdit*>() == nullptr; }));
  }
};

TEST_F(Runs, SortsByNumberAndFiltersByWordsAndSettings) {
  writeRun("first", {{"seed", 1}}, 0.9);
  writeRun("second", {{"seed", 2}}, 1.0);
  writeRun("third", {{"seed", 2}}, 0.085);
  openRuns(3);
  table()->sortByColumn(RunsModel::Test, Qt::DescendingOrder);
  EXPECT_THAT(names(), ElementsAre("second", "first", "third"));
  EXPECT_EQ(table()->model()->headerData(RunsModel::Valid, Qt::Horizontal).toString(),
            "Saved: valid.");
  auto* filter = child<QLineEdit>(window.get(), "runFilter");
  typeInto(filter, "IR");
  EXPECT_THAT(names(), ElementsAre("first", "third"));
  typeInto(filter, "ir seed=2");
  EXPECT_THAT(names(), ElementsAre("third"));
}

TEST_F(Runs, NamesAndNotesAreKeptAsTyped) {
  writeRun("run", {}, 0.5);
  openRuns(1);
  editCell(RunsModel::Name, "<b>&");
  editCell(RunsModel::Notes, "=1+1");
  EXPECT_EQ(readRunNotes(workspace / "run"), RunNotes({"<b>&", "=1+1"}));
  EXPECT_THAT(names(), ElementsAre("<b>&"));
}

TEST_F(Runs, OverlaysCurvesAndListsOnlyTheSettingsThatDiffer) {
  writeRun("a", {{"epsilon", 1}}, 0.6);
  writeRun("b", {{"epsilon", 2}}, 0.7);
  openRuns(2);
  select("a");
  select("b", Qt::ControlModifier);
  ASSERT_TRUE(eventually([this] { return chart().curves.size() == 2; }));
  EXPECT_EQ(chart().curves[1].name, "b");
  EXPECT_EQ(chart().curves[1].points.y(0), 0.7);
  const auto* settings = child<QTableWidget>(window.get(), "runSettings");
  EXPECT_THAT(columnOf(settings, 0), ElementsAre("ε"));
  EXPECT_THAT(columnOf(settings, 2), ElementsAre("2"));
}

TEST_F(Runs, ARunThatAnotherProgramWritesAppearsAndGrows) {
  openRuns(0);
  auto writer = writeRun("live", {}, 0.5);
  ASSERT_TRUE(eventually([this] { return chart().curves.size() == 1; }));
  EXPECT_THAT(columnOf(table(), RunsModel::State), ElementsAre("running"));
  EXPECT_FALSE(child<QAction>(window.get(), "trashRuns")->isEnabled());
  writer.append(ValidationEvent{20, 2, {{"accuracy", 0.8}}});
  EXPECT_TRUE(eventually([this] { return chart().curves.at(0).points.size() == 2; }));
}

TEST_F(Runs, ADamagedRunIsListedWithItsProblem) {
  writeRun("damaged", {}, 0.5);
  folder.write("workspace/damaged/settings.toml", "not = = toml");
  openRuns(1);
  EXPECT_THAT(columnOf(table(), RunsModel::State), ElementsAre("unreadable"));
  EXPECT_THAT(columnOf(table(), RunsModel::Notes)[0].toStdString(), HasSubstr("settings.toml"));
}

TEST_F(Runs, DeletesToTheTrash) {
  writeRun("keep", {}, 0.5);
  writeRun("discard", {}, 0.5);
  openRuns(2);
  select("discard");
  withDialog([this] { press("trashRuns"); },
             [](QWidget* box) { clickButton(box, "Move to the trash"); });
  ASSERT_TRUE(eventually([this] { return names() == QStringList{"keep"}; }));
  EXPECT_TRUE(isRunFolder(toPath(QDir::homePath()) / "Trash/files/discard"));
}

TEST_F(Runs, ARunCanBeCopiedExportedForkedAndClassifiedWith) {
  const auto run = trainedRun("source");
  openRuns(1);
  child<QAction>(window.get(), "copyCommand")->trigger();
  EXPECT_EQ(QApplication::clipboard()->text(), qs(commandToRepeat(run)));

  withFileChoice([this] { child<QAction>(window.get(), "export.predictions")->trigger(); },
                 folder / "out.csv");
  ASSERT_TRUE(eventually([this] { return notice("runsNotice").startsWith("Saved"); }));
  EXPECT_EQ(std::ranges::count(test::contentsOf(folder / "out.csv"), '\n'),
            readRunSummary(run).scores.at("test").rows + 1);

  withDialog([this] { press("forkRun"); },
             [](QWidget* dialog) {
               typeInto(child<SettingEditor>(dialog, "epsilon"), "2");  // Enter starts the fork
             });
  ASSERT_TRUE(eventually([this] { return state() == "Finished"; }));
  const auto fork = find<TrainPage>()->runFolder();
  EXPECT_EQ(readRunRecord(fork).forkedFrom, run);
  EXPECT_GT(readRunSummary(fork).steps, readRunSummary(run).steps);
  EXPECT_THAT(eventsOf<ChangeEvent>(fork),
              testing::Contains(testing::Field(&ChangeEvent::key, "epsilon")));

  goTo("runs");
  press("classifyWithRun");
  EXPECT_TRUE(eventually(
      [this] { return child<QComboBox>(window.get(), "modelSource")->currentText() == "source"; }));
}

TEST_F(Runs, AStoppedRunResumesAfterItsDataHasMoved) {
  openWindowWithData();
  press("step");
  ASSERT_TRUE(eventually([this] { return state() == "Paused"; }));
  press("stop");
  ASSERT_TRUE(eventually([this] { return state() == "Stopped"; }));
  std::filesystem::create_directory(folder / "moved");
  std::filesystem::rename(reviews, folder / "moved/reviews.tsv");
  goTo("runs");
  press("resumeRun");
  withFileChoice([this] { clickButton(window.get(), "Find the data…"); }, folder / "moved");
  EXPECT_TRUE(eventually([this] { return state() == "Finished"; }));
}

using Studies = WindowTest;

void searchIn(QWidget* dialog, const QString& key, const QString& values) {
  clickButton(dialog, "Add a setting");
  auto* keys = child<QComboBox>(dialog, "searchKey");
  keys->setCurrentIndex(keys->findData(key));
  auto* field = child<QLineEdit>(dialog, "searchValues");
  field->selectAll();
  field->insert(values);
}

TEST_F(Studies, TheDialogWritesAFileThatReadsBackTheSame) {
  StudyDialog dialog(firstStudy({.train = {reviews}}, {{"epochs", 3}}), false, nullptr);
  dialog.show();
  searchIn(&dialog, "hidden_dim", "8，16； 32");
  EXPECT_THAT(child<Notice>(&dialog)->text().toStdString(), HasSubstr(": 18."));
  withFileChoice([&] { clickButton(&dialog, "Save as TOML…"); }, folder / "study");
  const auto read = readStudyFile(folder / "study.toml");
  EXPECT_EQ(read, dialog.study());
  EXPECT_FALSE(cellsOf(read).front().settings.flag("blend"));
  EXPECT_EQ(cellsOf(read).front().settings.integer("epochs"), 3);
}

TEST_F(Studies, TheDialogOpensWithAndWithoutAPerturbationWhateverTheModelsOwn) {
  for (const auto& [given, kind] : {std::pair<Settings, std::string>({}, "adversarial"),
                                    {{{"model", "bilstm"}}, "adversarial"},
                                    {{{"perturbation", "none"}}, "adversarial"},
                                    {{{"perturbation", "virtual"}}, "virtual"}}) {
    const auto variants =
        StudyDialog(firstStudy({.train = {reviews}}, given), false, nullptr).study().variants;
    ASSERT_EQ(variants.size(), 2U);
    EXPECT_EQ(variants[0].settings.text("perturbation"), "none");
    EXPECT_EQ(variants[1].settings.text("perturbation"), kind);
  }
}

TEST_F(Studies, TheDialogExplainsAnImpossibleValueAndWillNotRun) {
  StudyDialog dialog(firstStudy({.train = {reviews}}, {}), false, nullptr);
  dialog.show();
  searchIn(&dialog, "epochs", "three");
  EXPECT_THAT(child<Notice>(&dialog)->text().toStdString(), HasSubstr("three"));
  EXPECT_FALSE(child<QWidget>(&dialog, "runStudy")->isEnabled());
}

TEST_F(Studies, AStudyRunsGoesOnAfterAStopAndShowsItsResults) {
  openWindowWithData();
  auto* page = child<StudyPage>(window.get());
  goTo("study");
  withDialog([this] { press("newStudy"); },
             [](QWidget* dialog) {
               child<QSpinBox>(dialog, "seeds")->setValue(2);
               searchIn(dialog, "epsilon", "0.1, 1");
               clickButton(dialog, "Run the study");
             });
  const auto* progress = child<QLabel>(page, "studyState");
  ASSERT_TRUE(eventually([&] { return progress->text().contains(" of "); }));
  page->stop();
  press("continueStudy");
  const auto* scores = child<QTableWidget>(page, "studyScores");
  ASSERT_TRUE(eventually([&] { return !page->isRunning(); }));
  const auto study = std::filesystem::directory_iterator(workspace / "studies")->path();
  const auto results = readStudyResults(study);
  ASSERT_EQ(results.count(CellState::Done), results.cells.size())
      << notice("studyNotice").toStdString();

  const auto words = qs(inWords(results.comparisons.at(0)));
  const auto& curves = child<Chart>(page, "studyCurves")->content().curves;
  ASSERT_TRUE(eventually([&] {
    return progress->text().startsWith(QString("%1 of").arg(results.cells.size())) &&
           notice("studyDifference").contains(words) && curves.size() == 2;
  }));
  EXPECT_EQ(scores->rowCount(), 2);
  EXPECT_EQ(curves[0].bandLow.size(), 2U);
  EXPECT_THAT(child<Chart>(page, "studySweeps")->content().xValues, ElementsAre(0.1, 1));

  withFileChoice([&] { child<QAction>(page, "exportStudy.tex")->trigger(); }, folder / "table");
  ASSERT_TRUE(eventually([this] { return notice("studyNotice").startsWith("Saved"); }));
  EXPECT_EQ(test::contentsOf(folder / "table.tex"), toLatex(results));
}

}  // namespace
}  // namespace attune::ui
