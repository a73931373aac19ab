#include <QDialog>

#include "tests/ui/window_fixture.h"
#include "ui/charts/chart.h"
#include "ui/study/study_dialog.h"
#include "ui/train/train_page.h"

namespace attune::ui {
namespace {

class SteeringWindow : public WindowTest {
 protected:
  void stepTo(std::size_t steps) {
    while (steps_ < steps) {
      press("step");
      ++steps_;
      ASSERT_TRUE(eventually([this] {
        return state() == "Paused" && eventsOf<StepEvent>(page()->runFolder()).size() == steps_;
      }));
    }
  }
  TrainPage* page() const { return find<TrainPage>(); }
  Chart* chart(std::size_t index) const { return find<TrainingCharts>()->charts().at(index); }
  Notice* verdict() const { return child<Notice>(window.get(), "controlVerdict"); }

  std::size_t steps_ = 0;
};

TEST_F(SteeringWindow, AChangeGetsADashedCurveAndAVerdictAndCanBeTakenBack) {
  openWindowWithData();
  page()->settings()->edit("until_stopped", true);
  stepTo(2);
  page()->settings()->edit("epsilon", 2.0);
  press("pause");
  ASSERT_TRUE(eventually([this] { return verdict()->text().contains("one seed"); }));
  press("pause");
  ASSERT_TRUE(eventually([this] { return state() == "Paused"; }));
  EXPECT_TRUE(verdict()->text().startsWith("ε 0.5 → 2: accuracy"));
  const auto& curves = chart(0)->content().curves;
  const auto control = std::ranges::find(curves, "control", &Curve::name);
  ASSERT_NE(control, curves.end());
  EXPECT_TRUE(control->dashed);
  EXPECT_EQ(control->points.y(0),
            eventsOf<ControlEvent>(page()->runFolder()).front().values.at("accuracy"));

  clickButton(verdict(), "Test it properly…");
  auto* dialog = find<StudyDialog>();
  EXPECT_EQ(dialog->study().variants.back().settings.real("epsilon"), 2);
  dialog->reject();
  goTo("train");
  clickButton(verdict(), "Take back");
  ASSERT_TRUE(eventually([this] { return verdict()->isHidden(); }));
  EXPECT_EQ(chart(1)->content().curves[1].points.y(0),
            eventsOf<ControlEvent>(page()->runFolder()).front().values.at("clean"));
  EXPECT_EQ(page()->settings()->shown().real("epsilon"), 0.5);
  EXPECT_FALSE(page()->settings()->given().has("epsilon"));
}

TEST_F(SteeringWindow, TheControlStaysOffAndTheChartsAsChosenAfterARestart) {
  openWindowWithData();
  stepTo(1);
  EXPECT_FALSE(chart(2)->isVisible());
  child<QTabBar>(page(), "chartView")->setCurrentIndex(1);
  click(child<Switch>(page(), "controlSwitch"));
  press("stop");
  ASSERT_TRUE(eventually([this] { return state() == "Stopped"; }));

  openWindowWithData();
  steps_ = 0;
  stepTo(1);
  EXPECT_TRUE(chart(2)->isVisible());
  EXPECT_FALSE(chart(0)->isVisible());
  page()->settings()->edit("epsilon", 2.0);
  press("pause");
  ASSERT_TRUE(eventually([this] { return state() == "Finished"; }));
  EXPECT_TRUE(eventsOf<ControlEvent>(page()->runFolder()).empty());
}

TEST_F(SteeringWindow, AClickOnACurveBranchesFromThereAgainstTheRunAsItWas) {
  openWindowWithData();
  press("start");
  ASSERT_TRUE(eventually([this] { return state() == "Finished"; }));
  const auto source = page()->runFolder();
  emit chart(0)->clicked(eventsOf<StepEvent>(source).at(4).epoch);
  press("forkAtStep");
  auto* dialog = child<QDialog>(page());
  typeInto(child<QLineEdit>(child<QWidget>(dialog, "lambda")), "1");
  if (dialog->isVisible()) dialog->accept();
  ASSERT_TRUE(eventually([&] { return page()->runFolder() != source && !page()->isRunning(); }));
  EXPECT_EQ(readRunRecord(page()->runFolder()).forkedAtStep, 5);
  EXPECT_EQ(eventsOf<ControlEvent>(page()->runFolder()).back().values,
            eventsOf<ValidationEvent>(source).back().values);
}

TEST_F(SteeringWindow, NoNoticeCoversThePageOrAnother) {
  openWindowWithData();
  window->resize(1280, 720);
  const auto boxOf = [this](const QWidget* widget) {
    return QRect(widget->mapTo(window.get(), QPoint()), widget->size());
  };
  auto* own = child<Notice>(page(), "trainNotice");
  auto* outer = child<Notice>(window.get(), "windowNotice");
  for (auto* notice : {own, outer}) notice->post(Notice::Kind::Info, "Something has happened.");
  EXPECT_TRUE(eventually([&] {
    return boxOf(find<WatchPanel>()).bottom() < boxOf(own).top() &&
           boxOf(own).bottom() < boxOf(outer).top();
  }));
  EXPECT_EQ(window->height(), 720);
}

}  // namespace
}  // namespace attune::ui
