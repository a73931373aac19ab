#include <QAction>
#include <QSpinBox>
#include <QTableWidget>

#include "tests/ui/window_fixture.h"
#include "ui/topics/topics_page.h"

namespace attune::ui {
namespace {

using testing::HasSubstr;

class TopicsWindow : public WindowTest {
 protected:
  TopicsWindow() {
    openWindowWithData();
    goTo("topics");
    page = child<TopicsPage>(window.get());
    scores = child<QTableWidget>(page, "topicScores");
  }
  QString topicsState() const { return child<QLabel>(page, "topicsState")->text(); }
  QString cell(int row, int column) const { return scores->item(row, column)->text(); }

  TopicsPage* page;
  QTableWidget* scores;
};

TEST_F(TopicsWindow, FitsTheChosenModelsAndShowsTheSelectedRowsWords) {
  child<QCheckBox>(page, "prodlda")->click();
  typeInto(child<QSpinBox>(page, "topics"), "3");
  typeInto(child<QSpinBox>(page, "epochs"), "2");
  press("startTopics");
  ASSERT_TRUE(eventually([this] { return topicsState() == "Finished"; }));
  ASSERT_EQ(scores->rowCount(), 2);
  EXPECT_EQ(cell(1, 0), "AVBC, λ with head");
  EXPECT_GT(cell(1, 3).toDouble(), 0);

  const auto* words = child<QTableWidget>(page, "topicWords");
  ASSERT_EQ(words->rowCount(), 3);
  const auto ofLda = words->item(0, 2)->text();
  scores->selectRow(1);
  EXPECT_NE(words->item(0, 2)->text(), ofLda);

  withFileChoice([this] { child<QAction>(page, "exportTopicVectors")->trigger(); },
                 folder / "z.csv");
  ASSERT_TRUE(eventually([this] { return notice("topicsNotice").startsWith("Saved"); }));
  EXPECT_THAT(test::contentsOf(folder / "z.csv"), HasSubstr("topic_3\n"));
}

TEST_F(TopicsWindow, CancelKeepsTheFitsThatAreDone) {
  typeInto(child<QSpinBox>(page, "seeds"), "100");
  press("startTopics");
  ASSERT_TRUE(eventually([this] { return scores->rowCount() > 0 && cell(0, 2) != "0"; }));
  press("cancelTopics");
  EXPECT_EQ(topicsState(), "Cancelled");
  EXPECT_FALSE(cell(0, 3).isEmpty());
  EXPECT_TRUE(child<QAction>(page, "exportTopics")->isEnabled());
  EXPECT_TRUE(child<QAction>(page, "startTopics")->isEnabled());
}

TEST_F(TopicsWindow, StartNeedsAnInputAndData) {
  const auto* start = child<QAction>(page, "startTopics");
  child<QCheckBox>(page, "counts")->click();
  EXPECT_FALSE(start->isEnabled());
  child<QCheckBox>(page, "tf")->click();
  EXPECT_TRUE(start->isEnabled());
  child<OpenData>(window.get())->clear(false);
  EXPECT_FALSE(start->isEnabled());
  clickButton(page, "Go to Data");
  EXPECT_EQ(window->currentPage()->objectName(), "dataPage");
}

}  // namespace
}  // namespace attune::ui
