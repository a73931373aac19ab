#pragma once

#include <QSlider>
#include <QTimer>

#include "core/run/timeline.h"
#include "ui/common/widgets.h"
#include "ui/heatmap/heat_legend.h"
#include "ui/heatmap/heatmap.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/inspect/item_table.h"

namespace attune::ui {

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
  QSlider* slider_ = withName("epochSlider", new QSlider(Qt::Horizontal));
  QLabel* epoch_ = makeLabel({}, "heading");
  QAction* play_ = makeAction(this, "playEpochs", tr("Play"), "play");
  ItemTable* sentences_ = new ItemTable("timelineSentences", tr("Sentences that the run kept"));
  ElidedLabel* verdict_ = new ElidedLabel("heading");
  Heatmap* heatmap_ = withName("frameHeatmap", new Heatmap);
  HeatLegend* legend_ = new HeatLegend;
  QComboBox* row_ = makeChoice("timelineRow", tr("The row to follow through the epochs"), {});
  Heatmap* epochsHeatmap_ = withName("epochsHeatmap", new Heatmap);
  QTimer player_;
};

}  // namespace attune::ui
