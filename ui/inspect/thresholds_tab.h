#pragma once

#include <QDoubleSpinBox>

#include "core/explain/threshold_curve.h"
#include "ui/charts/chart.h"
#include "ui/common/widgets.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/inspect/item_table.h"

namespace attune::ui {

// Each class's precision against its recall, with a threshold to drag, and a model to save with it.
class ThresholdsTab : public InspectTab {
  Q_OBJECT

 public:
  ThresholdsTab();

 private:
  void refresh() override;
  void listClasses();
  void showClass();
  void moveTo(double recall);
  void setThreshold(double threshold);
  void save();

  ItemTable* classes_ = new ItemTable("thresholdClasses", tr("Thresholds of the classes"));
  Chart* chart_ = withName("thresholdChart", new Chart);
  QDoubleSpinBox* threshold_ = withName("threshold", new QDoubleSpinBox);
  QLabel* effect_ = withName("thresholdEffect", makeParagraph());
  QLabel* advice_ = makeParagraph({}, "muted");
  Switch* noneOfThese_ =
      withName("noneOfThese", new Switch(tr("Answer “none of these” to unfamiliar texts")));

  std::vector<ThresholdCurve> curves_;
  std::vector<ThresholdPoint> points_;  // of the chosen class
  std::vector<double> thresholds_;
  std::size_t chosen_ = 0;
};

}  // namespace attune::ui
