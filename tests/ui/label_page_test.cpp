// The Label page, from a spreadsheet without labels to the same one with them.

#include "ui/label/label_page.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <fstream>

#include "core/label/source_file.h"
#include "tests/ui/window_fixture.h"
#include "ui/charts/chart.h"
#include "ui/data/data_page.h"
#include "ui/inspect/item_table.h"
#include "ui/train/train_page.h"

namespace attune::ui {
namespace {

class LabelWindow : public WindowTest {
 protected:
  LabelPage* page() const { return find<LabelPage>(); }
  ItemTable* rows() const { return child<ItemTable>(page(), "projectRows"); }
  QString inHand() const { return child<QPlainTextEdit>(page(), "rowText")->toPlainText(); }
  QString shown(const QString& name) const { return child<QLabel>(page(), name)->text(); }
  QString cell(int row, int column) const {
    return rows()->model()->index(row, column).data().toString();
  }

  void start() {
    openWindow({qs(messages)});
    ASSERT_TRUE(eventually([&] { return !notice("dataNotice").isEmpty(); }));
    withDialog([&] { clickButton(find<DataPage>(), "Label them…"); },
               [](QWidget* dialog) {
                 auto* encoder = child<QAbstractButton>(dialog, "useEncoder");
                 ASSERT_TRUE(eventually([&] { return !encoder->text().isEmpty(); }));
                 click(encoder);
                 clickButton(dialog, "Start labelling");
               });
    ASSERT_TRUE(eventually(
        [&] { return page()->session().advice() && page()->session().advice()->clustering; }));
  }

  void waitForLabels(std::size_t count) const {
    ASSERT_TRUE(eventually([&] { return page()->session().advice()->counts.labelled == count; }));
  }

  std::filesystem::path messages = folder.write("messages.csv", test::customerMessages(400));
};

TEST_F(LabelWindow, DoesTheWholeJob) {
  start();
  auto* groups = child<ItemTable>(page(), "textGroups");
  ASSERT_TRUE(groups->isVisible());
  for (int row = 0; row < groups->model()->rowCount(); ++row) {
    if (groups->model()->index(row, 1).data().toString().contains("refund"))
      groups->selectRows(row);
  }
  withDialog([&] { press("nameGroup"); },
             [](QWidget* dialog) { typeInto(child<QLineEdit>(dialog), "refund"); });
  EXPECT_EQ(rows()->selectedItems().size(), 10U);
  EXPECT_EQ(page()->session().advice()->counts.labelled, 0U);
  QTest::keyClick(rows(), Qt::Key_1);
  waitForLabels(10);
  for (const auto* name : {"parcel", "password"})
    typeInto(child<QLineEdit>(page(), "newClass"), name);

  auto* queue = child<QComboBox>(page(), "labelQueue");
  QTest::keyClick(queue, Qt::Key_Home);
  for (int given = 0; given < 60; ++given) {
    ASSERT_TRUE(eventually([&] { return !inHand().isEmpty(); }));
    const auto text = inHand();
    EXPECT_FALSE(shown("suggestionHint").contains("check") &&
                 child<QPushButton>(page(), "suggestion1")->isVisible());
    QTest::keyClick(rows(), text.contains("refund")   ? Qt::Key_1
                            : text.contains("parcel") ? Qt::Key_2
                                                      : Qt::Key_3);
    EXPECT_NE(inHand(), text);
    if (given % 5 == 0) waitForLabels(11 + given);
  }
  waitForLabels(70);
  EXPECT_THAT(shown("labelAccuracy").toStdString(), testing::StartsWith("About 100% right"));

  const auto doubtful = inHand();
  QTest::keyClick(rows(), Qt::Key_U);
  press("undoLabel");
  EXPECT_EQ(inHand(), doubtful);
  QTest::keyClick(rows(), Qt::Key_U);
  QTest::keyClick(queue, Qt::Key_Down);
  EXPECT_EQ(rows()->items().size(), 1U);
  EXPECT_EQ(cell(0, 1), doubtful);

  press("labelFindings");
  const auto& bars = child<Chart>(page(), "sharesChart")->content();
  ASSERT_TRUE(eventually([&] { return bars.xLabels == QStringList{"2025-01", "2025-02"}; }));
  QTest::keyClick(child<QComboBox>(page(), "sharesBy"), Qt::Key_Up);
  ASSERT_TRUE(eventually([&] { return bars.xLabels.size() == 4; }));  // with the unsure
  EXPECT_NEAR(bars.curves[0].points.y(2), 0.2, 0.05);
  for (const auto& [action, file] :
       {std::pair("saveReport", "report.html"), {"saveProjectModel", "model.safetensors"}}) {
    withFileChoice([&, name = action] { press(name); }, folder / file);
    ASSERT_TRUE(eventually(
        [&, name = file] { return notice("labelNotice").startsWith(QString("Saved ") + name); }));
    EXPECT_TRUE(exists(folder / file));
  }
  auto* shares = child<ItemTable>(page(), "classShares");
  QTest::mouseClick(shares->viewport(), Qt::LeftButton, {},
                    shares->visualRect(shares->model()->index(2, 1)).center());
  EXPECT_NEAR(rows()->items().size(), 80, 2);
  EXPECT_TRUE(rows()->isVisible() && inHand().contains("refund"));
  press("labelFindings");
  press("addChecks");
  EXPECT_TRUE(shown("suggestionHint").contains("drawn by chance"));

  withFileChoice([&] { press("handBack"); }, folder / "back.csv");
  ASSERT_TRUE(eventually([&] { return notice("labelNotice").startsWith("Saved back"); }));
  EXPECT_THAT(notice("labelNotice").toStdString(),
              testing::HasSubstr("70 labels from people and 330 from the model"));
  press("trainOnProject");
  EXPECT_TRUE(eventually([&] { return isLoaded(find<DataPage>()); }));
  EXPECT_EQ(window->currentPage(), find<TrainPage>());
}

TEST_F(LabelWindow, LabelsWhatASearchFindsAndMendsAWrongLabel) {
  start();
  press("labelRows");
  std::size_t labelled = 0;
  for (const auto& [word, key] : {std::pair("refund", Qt::Key_1), {"parcel", Qt::Key_2}}) {
    typeInto(child<QLineEdit>(page(), "newClass"), word);
    typeInto(child<QLineEdit>(page(), "labelSearch"), word);
    ASSERT_TRUE(eventually([&, wanted = word] {
      return shown("listedCount").startsWith("Rows listed") && cell(0, 1).contains(wanted) &&
             cell(50, 1).contains(wanted) && rows()->items().size() < 200;
    }));
    rows()->selectRows(0, 20);
    QTest::keyClick(rows(), key);
    waitForLabels(labelled += 20);
  }
  const auto slip = inHand();
  QTest::keyClick(rows(), Qt::Key_1);
  waitForLabels(41);
  auto* queue = child<QComboBox>(page(), "labelQueue");
  QTest::keyClick(queue, Qt::Key_Home);
  QTest::keyClick(queue, Qt::Key_Down);
  QTest::keyClick(queue, Qt::Key_Down);
  EXPECT_EQ(inHand(), slip);
  QTest::keyClick(rows(), Qt::Key_Return);
  EXPECT_EQ(cell(0, 2), "parcel");
}

TEST_F(LabelWindow, KeepsTheRowsAheadStillAndShowsAndCopiesThemWhole) {
  start();
  press("labelRows");
  for (const auto* name : {"refund", "a class whose name is long"})
    typeInto(child<QLineEdit>(page(), "newClass"), name);
  const auto* classes = child<ItemTable>(page(), "projectClasses");
  EXPECT_TRUE(eventually([&] {
    return classes->columnWidth(1) >
           classes->fontMetrics().horizontalAdvance("a class whose name is long");
  }));
  for (int given = 1; given <= 8; ++given) {
    const auto before = rows()->items();
    QTest::keyClick(rows(), inHand().contains("refund") ? Qt::Key_1 : Qt::Key_2);
    const auto afterKey = rows()->items();
    waitForLabels(given);
    EXPECT_EQ(rows()->items(), afterKey);
    EXPECT_TRUE(std::equal(before.begin(), before.end(), afterKey.begin()));
  }
  EXPECT_THAT(child<QPlainTextEdit>(page(), "rowCells")->toPlainText().toStdString(),
              testing::StartsWith("date: 2025-0"));
  rows()->selectRows(0, 3);
  QTest::keySequence(rows(), QKeySequence::Copy);
  const auto copied = QApplication::clipboard()->text().split('\n');
  ASSERT_EQ(copied.size(), 3);
  EXPECT_EQ(copied[2].split('\t').at(1), cell(2, 1));
}

TEST_F(LabelWindow, SendsRowsToAColleagueAndSettlesWhatComesBack) {
  start();
  press("labelRows");
  for (const auto* name : {"refund", "other"}) typeInto(child<QLineEdit>(page(), "newClass"), name);
  press("labelCoders");
  child<QSpinBox>(page(), "sheetRows")->setValue(20);
  withFileChoice([&] { press("sendSheet"); }, folder / "ann.xlsx");
  ASSERT_TRUE(
      eventually([&] { return notice("labelNotice").contains("nobody else has yet (5)"); }));
  std::string lines = "attune_row,message,label\n";
  for (const auto& line : readSourceFile(folder / "ann.xlsx",
                                         {.options = {.textColumns = {"message"}}}, kSingle, {}, {})
                              .lines)
    lines += line.rowId + ',' + line.text + ",other\n";

  ProjectDialog dialog(ProjectDialog::Use::Import, folder.write("back.csv", lines), {},
                       std::make_shared<LabelProject>(page()->session().project()->draft()),
                       page());
  dialog.show();
  QTest::keyClicks(child<QLineEdit>(&dialog, "coderName"), "Ann");
  ASSERT_TRUE(eventually([&] {
    return child<Notice>(&dialog, "intakeNotice")->text().endsWith("New answers: 20. Coder: Ann.");
  }));
  dialog.close();
  child<LabelSession>(page())->change(dialog.change());
  ASSERT_TRUE(eventually([&] { return page()->session().advice() != nullptr; }));
  waitForLabels(20);

  // The shared rows come first, without Ann's answers.
  window->activateWindow();
  press("labelRows");
  for (int given = 0; given < 5; ++given) {
    EXPECT_EQ(cell(given, 2), "");
    QTest::keyClick(rows(), given < 2 ? Qt::Key_1 : Qt::Key_2);
  }
  waitForLabels(18);
  press("labelCoders");
  ASSERT_TRUE(eventually(
      [&] { return shown("agreementWords").contains("5 rows in common, and agree 60%"); }));
  withFileChoice([&] { press("saveAgreement"); }, folder / "agreement.xlsx");
  ASSERT_TRUE(eventually([&] { return notice("labelNotice").startsWith("Saved"); }));

  press("settleDisputes");
  ASSERT_EQ(rows()->items().size(), 2U);
  EXPECT_EQ((QStringList{cell(0, 2), cell(0, 3), cell(0, 4)}),
            (QStringList{"other", "refund", "disputed"}));
  QTest::keyClick(rows(), Qt::Key_Left);
  QTest::keyClick(rows(), Qt::Key_1);
  EXPECT_EQ((QStringList{cell(0, 4), cell(1, 4)}), (QStringList{"other", "refund"}));
  press("undoLabel");
  EXPECT_EQ(notice("labelNotice"), R"(Took back the label "refund" (rows: 1).)");
  press("redoLabel");
  waitForLabels(20);
}

TEST_F(LabelWindow, ALongNoticeTakesAFifthOfThePageAndAChangedFileIsReadAgain) {
  openWindowWithData();
  window->resize(1280, 720);
  goTo("data");
  const auto* table = child<QWidget>(window.get(), "dataRows");
  QApplication::processEvents();
  const auto place = QRect(table->mapToGlobal(QPoint()), table->size());
  child<Notice>(window.get(), "dataNotice")
      ->post(Notice::Kind::Warning, QString("A long line.\n").repeated(60));
  QApplication::processEvents();
  const auto bottom = table->mapToGlobal(table->rect().bottomLeft()).y();
  EXPECT_LT(bottom, place.bottom());
  EXPECT_GT(bottom, place.bottom() - 720 / 5 - 10);
  EXPECT_EQ(window->size(), QSize(1280, 720));

  std::ofstream(reviews, std::ios::app) << "\tone more, without a label\n";
  EXPECT_TRUE(eventually([&] { return notice("dataNotice").contains("reviews.tsv has changed"); }));
  EXPECT_EQ(child<QLabel>(window.get(), "unlabelledRows")->text(), "1");
}

}  // namespace
}  // namespace attune::ui
