#pragma once

#include <QDoubleSpinBox>
#include <QSlider>

#include "core/explain/calibration.h"
#include "ui/charts/chart.h"
#include "ui/common/widgets.h"
#include "ui/inspect/inspect_tab.h"

namespace attune::ui {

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
  void fitPolicy();

  Calibration calibration_;
  std::vector<GradedAnswer> graded_;
  ReviewPolicy policy_;
  Chart* reliability_ = withName("reliabilityChart", new Chart);
  QLabel* temperature_ = withName("temperatureNote", makeParagraph());
  Chart* coverage_ = withName("coverageChart", new Chart);
  QSlider* share_ = withName("answeredShare", new QSlider(Qt::Horizontal));
  QLabel* threshold_ = withName("thresholdNote", makeParagraph());
  QDoubleSpinBox* goal_ = withName("precisionGoal", new QDoubleSpinBox);
  QLabel* policyNote_ = withName("policyNote", makeParagraph());
  QAction* savePolicy_ =
      makeAction(this, "savePolicy", tr("Save the model with this goal…"), "save");
};

}  // namespace attune::ui
