#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QTableWidget>

#include "tests/ui/window_fixture.h"
#include "ui/common/preferences.h"
#include "ui/data/open_data.h"
#include "ui/study/study_dialog.h"
#include "ui/study/study_page.h"

namespace attune::ui {
namespace {

using testing::HasSubstr;
using TopicsWindow = WindowTest;

TEST_F(TopicsWindow, TwoClicksListTheTopicsAndAnEditChangesTheirNumber) {
  openWindowWithData();
  goTo("study");
  press("findTopics");
  auto* page = child<StudyPage>(window.get());
  auto* scores = child<QTableWidget>(page, "studyScores");
  const auto* words = child<QTableWidget>(page, "topicWords");
  const auto isDoneWith = [&](int topics) {
    return !page->isRunning() && words->isVisible() && words->rowCount() == topics &&
           child<QLabel>(page, "studyState")->text().startsWith("3 of 3");
  };
  ASSERT_TRUE(eventually([&] { return isDoneWith(10); })) << notice("studyNotice").toStdString();
  EXPECT_EQ(scores->item(2, 1)->text(), "AVBC, λ with head · Counts");
  const auto ofLda = words->item(0, 2)->text();
  scores->selectRow(2);
  EXPECT_NE(words->item(0, 2)->text(), ofLda);

  withDialog([this] { press("editStudy"); },
             [](QWidget* dialog) {
               editSetting(child<QLineEdit>(dialog, "sharedSettings"), "topics", std::int64_t{3});
               auto* model = child<QComboBox>(dialog, "variantModel");
               model->setCurrentIndex(model->findData("vae-tf"));
               clickButton(dialog, "Run the study");
             });
  ASSERT_TRUE(eventually([&] { return isDoneWith(3); }));
  EXPECT_EQ(scores->item(0, 1)->text(), "VAE · TF");
  withFileChoice([&] { child<QAction>(page, "exportTopicVectors")->trigger(); }, folder / "z.csv");
  ASSERT_TRUE(eventually([this] { return notice("studyNotice").startsWith("Saved"); }));
  EXPECT_THAT(test::contentsOf(folder / "z.csv"), HasSubstr("topic_3\n"));
}

TEST_F(TopicsWindow, WithoutDataTheDialogAsksForSome) {
  openWindowWithData();
  child<OpenData>(window.get())->clear(false);
  goTo("study");
  press("findTopics");
  EXPECT_EQ(child<Notice>(child<StudyDialog>(window.get()))->text(), "Add a data set.");
}

TEST_F(TopicsWindow, PreferencesThatNameTheTopicsPageOpenOnStudies) {
  preferences().setValue("layout/page", "topicsPage");
  openWindow();
  EXPECT_EQ(window->currentPage(), child<StudyPage>(window.get()));
}

}  // namespace
}  // namespace attune::ui
