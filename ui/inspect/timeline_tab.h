#pragma once

#include <QTimer>

#include "core/run/timeline.h"
#include "ui/inspect/inspect_tab.h"

class QSlider;

namespace attune::ui {

class ElidedLabel;
class HeatLegend;
class Heatmap;
class ItemTable;

// The heatmaps that a run kept of its pinned and sample sentences, epoch by epoch.
class TimelineTab : public InspectTab {
  Q_OBJECT

 public:
  TimelineTab();

 private:
  void refresh() override;
  void showEvent(QShowEvent* event) override;
  QWidget* buildSlider();
  void showTimeline(Timeline timeline);
  const TimelineFrame* frameOf(std::size_t sentence) const;  // at the slider; null before its first
  QString verdictOf(std::size_t sentence) const;
  void showFrame();
  void showEveryEpoch();

  Timeline timeline_;
  std::vector<double> epochs_;  // the stops of the slider
  QSlider* slider_;
  QLabel* epoch_;
  QAction* play_;
  ItemTable* sentences_;
  ElidedLabel* verdict_;
  Heatmap* heatmap_;
  HeatLegend* legend_;
  QComboBox* row_;
  Heatmap* epochsHeatmap_;
  QTimer player_;
};

}  // namespace attune::ui
