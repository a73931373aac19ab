#pragma once

#include "core/explain/calibration.h"
#include "ui/inspect/inspect_tab.h"

class QSlider;

namespace attune::ui {

class Chart;

// Whether the model's probabilities mean what they say, and what declining to answer would gain.
class ConfidenceTab : public InspectTab {
  Q_OBJECT

 public:
  ConfidenceTab();

 private:
  void refresh() override;
  void drawReliability();
  void drawCoverage();
  void showThreshold();

  Calibration calibration_;
  Chart* reliability_;
  QLabel* temperature_;
  Chart* coverage_;
  QSlider* share_;
  QLabel* threshold_;
};

}  // namespace attune::ui
