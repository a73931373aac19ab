#include "ui/data/data_page.h"

#include <QComboBox>
#include <QListWidget>
#include <QSignalSpy>
#include <QTableWidget>

#include "core/predict/predictor.h"
#include "core/store/open_model.h"
#include "tests/ui/window_fixture.h"
#include "ui/data/classify_file_dialog.h"

namespace attune::ui {
namespace {

using testing::HasSubstr;

class DataPageTest : public WindowTest {
 protected:
  DataPageTest() {
    page.resize(1190, 690);
    page.show();
  }

  bool shows(const QString& figure, const QString& value) {
    return eventually([&] { return child<QLabel>(&page, figure)->text() == value; });
  }
  bool says(const QString& part) {
    return eventually([&] { return child<Notice>(&page, "dataNotice")->text().contains(part); });
  }
  QString cell(const QString& table, int row, int column) {
    return child<QTableView>(&page, table)->model()->index(row, column).data().toString();
  }
  void choose(const QString& name, const QString& text) {
    auto* box = child<QComboBox>(&page, name);
    box->setCurrentIndex(box->findText(text, Qt::MatchStartsWith));
    emit box->activated(box->currentIndex());
  }

  DataPage page;
};

TEST_F(DataPageTest, AFolderFillsTheTestSlotWhichCanBeEmptied) {
  folder.write("set/train.tsv", test::keywordReviews(200));
  const auto held = folder.write("set/test.tsv", test::keywordReviews(33, 2));
  page.openFiles({qs(folder / "set")});
  ASSERT_TRUE(shows("testRows", "33"));
  EXPECT_TRUE(isLoaded(&page));
  EXPECT_EQ(dataOn(&page).test, held);
  click(child<QWidget>(&page, "testRemove"));
  EXPECT_TRUE(shows("testRows", "20"));
}

TEST_F(DataPageTest, EveryTrainingPartIsTakenAndSparePartsAreNamed) {
  QStringList all;
  for (const std::string name : {"dev-1", "dev-2", "test-1", "test-2", "train-1", "train-2"}) {
    all << qs(folder.write("set/" + name + ".tsv", test::keywordReviews(40)));
  }
  const auto leftOut = [this] {
    return child<Notice>(&page, "leftOutNotice")->text().toStdString();
  };
  for (const auto& paths : {QStringList{qs(folder / "set")}, all, all.mid(4)}) {
    page.openFiles(paths);
    EXPECT_EQ(dataOn(&page),
              (DataSpec{{toPath(all[4]), toPath(all[5])}, toPath(all[0]), toPath(all[2])}));
    EXPECT_THAT(leftOut(), HasSubstr("Left out: dev-2.tsv, test-2.tsv."));
  }
  page.openFiles({all[5]});
  EXPECT_EQ(dataOn(&page).test, toPath(all[3]));
  EXPECT_THAT(leftOut(), HasSubstr("Left out: dev-1.tsv, test-1.tsv, train-1.tsv."));
  page.open({.train = {reviews}});
  EXPECT_EQ(leftOut(), "");
}

TEST_F(DataPageTest, TwoLikelyLabelColumnsAreAQuestionWithTwoButtons) {
  page.openFiles({qs(test::sourceFile("tests/cli/cases/rival-label.csv"))});
  ASSERT_TRUE(says("could be the label"));
  EXPECT_FALSE(isLoaded(&page));
  clickButton(child<Notice>(&page, "dataNotice"), "verdict");
  ASSERT_TRUE(eventually([&] { return isLoaded(&page); }));
  EXPECT_EQ(dataOn(&page).options.labelColumn, "verdict");
}

TEST_F(DataPageTest, ColumnsOfSharesAreChosenAndCutWhereTheUserSays) {
  page.openFiles({qs(test::sourceFile("tests/cli/cases/exports/share-columns.csv"))});
  ASSERT_TRUE(says("could be the label"));
  withDialog([&] { choose("labelColumn", "4 columns"); },
             [](QWidget* dialog) {
               for (const int column : {3, 4})
                 child<QListWidget>(dialog)->item(column)->setSelected(false);
               static_cast<QDialog*>(dialog)->accept();
             });
  ASSERT_TRUE(eventually([&] { return cell("classes", 1, 2) == "17"; }));
  EXPECT_EQ(cell("dataRows", 0, 1), "delivery; price");
  choose("labelCutoff", "0.7");
  EXPECT_TRUE(eventually([&] { return cell("dataRows", 0, 1) == "(none)"; }));
}

TEST_F(DataPageTest, ABlankCanMeanThatNoLabelApplies) {
  page.openFiles({qs(test::sourceFile("tests/cli/cases/exports/doccano-multi.jsonl"))});
  ASSERT_TRUE(shows("totalRows", "24"));
  choose("blankLabel", "No label applies");
  EXPECT_TRUE(shows("totalRows", "60"));
}

TEST_F(DataPageTest, AGroupColumnCanBeChosen) {
  page.open({.train = {test::sourceFile("tests/cli/cases/same-source.tsv")}});
  ASSERT_TRUE(eventually([&] { return isLoaded(&page); }));
  choose("groupColumn", "sentence_id");
  EXPECT_EQ(dataOn(&page).options.groupColumn, "sentence_id");
  EXPECT_TRUE(eventually([&] { return isLoaded(&page); }));
}

TEST_F(DataPageTest, ReviewsOfGlovesAreNotWordVectors) {
  for (const auto* name : {"gloves-reviews.tsv", "glove.txt", "word2vec-opinions.csv"}) {
    const auto file = folder.write(name, test::keywordReviews(40));
    page.openFiles({qs(file)});
    EXPECT_EQ(dataOn(&page), DataSpec{.train = {file}});
  }
  const auto vectors = folder.write("glove.6B.2d.txt", "good 0.5 -1e-2\nbad 0.1 0.2\n");
  page.openFiles({qs(vectors)});
  EXPECT_EQ(dataOn(&page).vectors, vectors);
}

TEST_F(DataPageTest, TheDialogOffersAnEncodingBeforeItAsksWhereToSave) {
  ClassifyFileDialog dialog(openModel(trainedRun("run", {{"model", "linear"}})));
  dialog.show();
  dialog.setInput(
      qs(folder.write("gb.csv", "id,a,b,c,text\n1,2,3,4,\xBA\xC3 one\n2,3,4,5,two more\n")));
  ASSERT_TRUE(eventually([&] { return child<Notice>(&dialog)->text().contains("gb.csv:2:"); }));
  auto* start = child<QWidget>(&dialog, "classifyAndSave");
  EXPECT_FALSE(start->isEnabled());
  clickButton(&dialog, "Try GB18030");
  ASSERT_TRUE(eventually([&] { return start->isEnabled(); }));
  const auto* preview = child<QTableView>(&dialog, "filePreview");
  EXPECT_EQ(preview->model()->index(0, 1).data().toString(), "好 one");
  EXPECT_LE(preview->columnViewportPosition(2), preview->viewport()->width());
}

TEST_F(DataPageTest, AWrongEncodingIsPreviewedAndMendedFromTheList) {
  std::string bytes;
  for (int i = 0; i < 20; ++i)
    bytes += std::to_string(i % 2) + "\t\xBA\xC3 " + std::to_string(i) + '\n';
  page.openFiles({qs(folder.write("gb.tsv", bytes))});
  ASSERT_TRUE(says("gb.tsv:1:"));
  EXPECT_FALSE(isLoaded(&page));
  EXPECT_TRUE(cell("filePreview", 0, 2).contains(QChar::ReplacementCharacter));
  choose("encoding", "GB18030");
  ASSERT_TRUE(shows("totalRows", "20"));
  EXPECT_EQ(cell("filePreview", 0, 2), "好 0");
  EXPECT_EQ(dataOn(&page).options.encoding, "gb18030");
}

TEST_F(DataPageTest, ColumnsAreJoinedAndClassesMergedOrDropped) {
  std::string bytes = "stars,title,text\n";
  for (int i = 0; i < 40; ++i)
    bytes += std::to_string(i % 4 + 1) + ",t" + std::to_string(i) + ",x" + std::to_string(i) + '\n';
  page.openFiles({qs(folder.write("stars.csv", bytes))});
  ASSERT_TRUE(shows("totalRows", "40"));
  ASSERT_TRUE(eventually([&] { return cell("dataRows", 0, 2) == "t0 x0"; }));
  choose("joinedColumn", "Nothing");
  ASSERT_TRUE(eventually([&] { return cell("dataRows", 0, 2) == "t0"; }));
  choose("joinedColumn", "text");
  ASSERT_TRUE(eventually([&] { return cell("dataRows", 0, 2) == "t0 x0"; }));
  auto* classes = child<QTableWidget>(&page, "classes");
  classes->item(1, 1)->setText("1");
  classes->item(2, 0)->setCheckState(Qt::Unchecked);
  ASSERT_TRUE(shows("totalRows", "30"));
  EXPECT_EQ(dataOn(&page).options.classMap,
            (std::map<std::string, std::string>{{"2", "1"}, {"3", ""}}));
  classes->item(2, 0)->setCheckState(Qt::Checked);
  EXPECT_TRUE(shows("totalRows", "40"));
}

TEST_F(DataPageTest, TokensAndSplitFollowTheSettings) {
  page.openFiles({qs(reviews)});
  ASSERT_TRUE(shows("cutOff", percentText(0)));
  page.setSettings({{"max_tokens", 1}, {"test_share", 0.25}});
  EXPECT_TRUE(shows("cutOff", percentText(1)));
  EXPECT_TRUE(shows("testRows", "60"));
  page.setSettings({{"folds", 1}});
  EXPECT_TRUE(says("fold"));
  EXPECT_TRUE(isLoaded(&page));  // or the setting could not be mended on the Train page
}

TEST_F(DataPageTest, ReadingCanBeCancelledAndTakenUpAgain) {
  const QSignalSpy failures(&page, &DataPage::failed);
  page.openFiles({qs(reviews)});
  child<QAbstractButton>(&page, "cancelReading")->click();
  EXPECT_EQ(failures.size(), 1);
  EXPECT_FALSE(isLoaded(&page));
  clickButton(&page, "Read again");
  EXPECT_TRUE(shows("totalRows", "240"));
}

TEST_F(DataPageTest, TheDialogClassifiesAFileOfPlainLines) {
  ClassifyFileDialog dialog(openModel(trainedRun("run", {{"model", "linear"}})));
  dialog.show();
  const auto input = folder.write("new.txt", "good, great\nbad awful\n");
  withFileChoice([&] { click(child<QWidget>(&dialog, "chooseInput")); }, input);
  auto* start = child<QWidget>(&dialog, "classifyAndSave");
  ASSERT_TRUE(eventually([&] { return start->isEnabled(); }));
  withFileChoice([&] { click(start); }, folder / "answers.csv");
  ASSERT_TRUE(eventually([&] { return !child<Notice>(&dialog)->text().isEmpty(); }));
  EXPECT_THAT(test::contentsOf(folder / "answers.csv"), HasSubstr("\"good, great\",positive,"));
}

}  // namespace
}  // namespace attune::ui
