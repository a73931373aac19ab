// From a run or a study to what goes into a paper.

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMimeData>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableView>
#include <QTextBrowser>
#include <QTimer>
#include <QToolButton>

#include "core/explain/rows.h"
#include "core/study/recipes.h"
#include "core/study/results.h"
#include "tests/ui/window_fixture.h"
#include "ui/charts/export_dialog.h"
#include "ui/inspect/compare_tab.h"
#include "ui/inspect/inspect_page.h"
#include "ui/settings/settings_panel.h"
#include "ui/study/study_dialog.h"
#include "ui/study/study_page.h"
#include "ui/train/download_dialog.h"

namespace attune::ui {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using Paper = WindowTest;

TEST_F(Paper, TheDialogGivesBackAStudyUnchangedWithWhatItCannotShow) {
  auto study = readStudyFile(test::sourceFile("tests/study/formats/study-1.toml"), true);
  study.seeds = {7, 1};
  study.variants.back().settings.set("upper_layers", "8,4");
  StudyDialog dialog(study, true, nullptr);
  EXPECT_EQ(dialog.study(), study);
  child<QSpinBox>(&dialog, "seeds")->setValue(3);
  EXPECT_THAT(dialog.study().seeds, testing::ElementsAre(7, 1, 2));
}

TEST_F(Paper, ARowThatChangesItsModelTakesThatModelsDefaults) {
  StudyDialog dialog(firstStudy({.train = {reviews}}, preset("avbc-product").settings), false,
                     nullptr);
  auto* model = dialog.findChildren<QComboBox*>("variantModel").back();
  model->setCurrentIndex(model->findData("textcnn"));
  const auto study = dialog.study();
  EXPECT_EQ(settingsOf(study, {}, study.variants.back()),
            (Settings{{"model", "textcnn"}, {"pool", true}, {"blend", false}}));
  EXPECT_EQ(settingsOf(study, {}, study.variants.front()).text("optimizer"), "rmsprop");
}

TEST_F(Paper, ASettingForAllTakesThePlaceOfWhatEveryRowCameWith) {
  StudyDialog dialog(firstStudy({.train = {reviews}}, {{"epochs", 40}}), false, nullptr);
  auto* shared = child<QLineEdit>(&dialog, "sharedSettings");
  const auto expectEpochs = [&](int epochs) {
    for (const auto& cell : cellsOf(dialog.study()))
      EXPECT_EQ(cell.settings.integer("epochs"), epochs);
    for (const auto* row : dialog.findChildren<QLineEdit*>("variantSettings"))
      EXPECT_EQ(row->text().contains("Most epochs: 40"), epochs == 40);
  };
  editSetting(shared, "epochs", std::int64_t{3});
  expectEpochs(3);
  resetSettings(shared);
  expectEpochs(40);
}

TEST_F(Paper, ATypedStudyOutlivesADeclinedDownloadAndDataThatCannotBeRead) {
  openWindow();
  goTo("study");
  auto* page = child<StudyPage>(window.get());
  page->compose(firstStudy({.train = {folder / "missing.tsv"}}, {}));
  auto* dialog = child<StudyDialog>(page);
  auto* shared = child<QLineEdit>(dialog, "sharedSettings");
  editSetting(shared, "encoder", std::string("nobody/absent"));
  QTimer::singleShot(0, dialog, [dialog] { clickButton(dialog, "Run the study"); });
  QTimer decliner;
  bool declined = false;
  QObject::connect(&decliner, &QTimer::timeout, [&] {
    auto* download = dialog->findChild<DownloadDialog*>();
    if (download != nullptr && !std::exchange(declined, true)) clickButton(download, "Cancel");
  });
  decliner.start(10);
  ASSERT_TRUE(eventually([&] { return declined; }));
  EXPECT_TRUE(dialog->isVisible());
  EXPECT_FALSE(page->isRunning());
  EXPECT_TRUE(shared->text().endsWith("nobody/absent"));

  editSetting(shared, "encoder", std::string());
  editSetting(shared, "epochs", std::int64_t{7});
  clickButton(dialog, "Run the study");
  ASSERT_TRUE(eventually([&] { return !page->isRunning() && dialog->isVisible(); }));
  EXPECT_THAT(child<Notice>(dialog, "studyVerdict")->text().toStdString(),
              HasSubstr("missing.tsv"));
  EXPECT_EQ(shared->text(), "Most epochs: 7");
}

TEST_F(Paper, ARunsSweepIsComposedRunEditedAndWrittenOut) {
  trainedRun("first");
  openWindow();
  auto* page = child<StudyPage>(window.get());
  goTo("runs");
  auto* runs = child<QTableView>(window.get(), "runsTable");
  ASSERT_TRUE(eventually([&] { return runs->model()->rowCount() == 1; }));
  runs->selectRow(0);
  const auto runWithSeeds = [&](const QString& action, int seeds) {
    withDialog([&] { child<QAction>(window.get(), action)->trigger(); },
               [seeds](QWidget* dialog) {
                 child<QSpinBox>(dialog, "seeds")->setValue(seeds);
                 clickButton(dialog, "Run the study");
               });
    const auto done = QString("%1 of %1").arg(4 * seeds);
    return eventually([&] {
      return !page->isRunning() && child<QLabel>(page, "studyState")->text().startsWith(done);
    });
  };
  ASSERT_TRUE(runWithSeeds("composeLambdaSweep", 1));
  const auto study = std::filesystem::directory_iterator(workspace / "studies")->path();
  const auto first = modelFileOf(readStudyResults(study).runOf(0));
  const auto trainedAt = last_write_time(first);
  ASSERT_TRUE(runWithSeeds("editStudy", 2));
  EXPECT_EQ(last_write_time(first), trainedAt);

  child<QTabWidget>(page, "studyTabs")->setCurrentIndex(1);
  child<QAction>(page, "measure.macro_recall")->trigger();
  ASSERT_TRUE(eventually(
      [&] { return child<QTextBrowser>(page)->toPlainText().contains("Macro recall (%)"); }));
  child<QAction>(page, "copyTable.word")->trigger();
  EXPECT_THAT(QApplication::clipboard()->mimeData()->html().toStdString(),
              AllOf(HasSubstr("border-top:1.5pt"), HasSubstr(">AVBC<")));

  press("writePaper");
  ASSERT_TRUE(eventually([&] { return window->findChild<ExportDialog*>() != nullptr; }));
  const auto paper = folder / "paper";
  makeFolders(paper);
  withFileChoice(
      [&] { clickButton(child<ExportDialog>(window.get()), "Write all tables and figures…"); },
      paper);
  ASSERT_TRUE(eventually([&] { return notice("paperNotice").startsWith("Wrote"); }));
  for (const char* name : {"table-main.tex", "table-sweep-lambda.tex", "all-tables.xlsx",
                           "figure-sweep-lambda-accuracy-valid.pdf", "figure-curves-macro_f1.svg",
                           "figure-confusion-1-avbc.png"}) {
    EXPECT_TRUE(exists(paper / name)) << name;
  }
}

TEST_F(Paper, InspectComparesWithPredictionsAndDrawsACaseStudy) {
  const auto run = trainedRun("first");
  const auto rows = readRunRows(run, RowPart::Test);
  std::string always = "text\tpredicted_label\n";
  for (const auto& text : rows.rows.texts) always += text + '\t' + rows.classes.front() + '\n';
  openWindow();
  goTo("inspect");
  auto* page = child<InspectPage>(window.get());
  page->open({run, folder.write("outside.tsv", always)});
  auto* tab = child<CompareTab>(page);
  auto* list = child<QTableView>(tab, "sentences");
  ASSERT_TRUE(eventually([&] { return list->model()->rowCount() > 1; }))
      << notice("inspectNotice").toStdString();
  EXPECT_THAT(child<QLabel>(tab, "compareSummary")->text().toStdString(),
              AllOf(HasSubstr("outside"), HasSubstr("McNemar")));

  list->selectionModel()->select(list->model()->index(1, 0),
                                 QItemSelectionModel::Select | QItemSelectionModel::Rows);
  child<QAction>(tab, "caseStudy")->trigger();
  ASSERT_TRUE(eventually([&] { return window->findChild<ExportDialog*>() != nullptr; }));
  const auto svg = fileOf(child<ExportDialog>(window.get())->drawings().front(), {}, "svg")();
  EXPECT_THAT(svg,
              AllOf(HasSubstr("(2) True label: " + rows.classes.back()), HasSubstr("AVBC: "),
                    HasSubstr("outside: " + rows.classes.front() + " (wrong)"), HasSubstr("α+β")));
}

TEST_F(Paper, ACollapsedSectionCountsItsChangedSettings) {
  SettingsPanel panel;
  panel.setGiven({{"dropout", 0.1}, {"word_dropout", 0}});
  QStringList headings;
  for (const auto* heading : panel.findChildren<QToolButton*>("sectionHeading"))
    headings << heading->text();
  EXPECT_EQ(headings.filter("changed"), QStringList{"Network (2 changed)"});
}

}  // namespace
}  // namespace attune::ui
