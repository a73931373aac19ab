#pragma once

#include "core/explain/threshold_curve.h"
#include "ui/inspect/inspect_tab.h"

class QDoubleSpinBox;

namespace attune::ui {

class Chart;
class ItemTable;
class Switch;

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

  std::vector<ThresholdCurve> curves_;
  std::vector<ThresholdPoint> points_;  // of the chosen class
  std::vector<double> thresholds_;
  std::size_t chosen_ = 0;
  ItemTable* classes_;
  Chart* chart_;
  QDoubleSpinBox* threshold_;
  QLabel* effect_;
  QLabel* advice_;
  Switch* noneOfThese_;
};

}  // namespace attune::ui
