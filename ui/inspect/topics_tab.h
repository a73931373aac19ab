#pragma once

#include "core/explain/topic_report.h"
#include "ui/charts/chart.h"
#include "ui/charts/scatter_map.h"
#include "ui/common/widgets.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/inspect/item_table.h"
#include "ui/inspect/task.h"

namespace attune::ui {

// What each topic is about and leans to, beside a map of the texts.
class TopicsTab : public InspectTab {
  Q_OBJECT

 public:
  TopicsTab();

 private:
  void refresh() override;
  QWidget* buildTopics();
  QWidget* buildMap();
  void listTopics(TopicReport report);
  void showTopic(std::size_t topic);
  void drawMap();
  void showPoint(std::optional<std::size_t> row);

  std::shared_ptr<const TopicReport> report_;
  std::optional<std::size_t> point_;
  Notice* collapse_ = withName("collapseNotice", new Notice(false));
  QWidget* topicSide_ = nullptr;
  ElidedLabel* summary_ = new ElidedLabel("muted");
  ItemTable* topics_ = new ItemTable("topicList", tr("Topics"));
  QLabel* words_ = withName("topicWords", makeParagraph());
  Chart* lean_ = withName("topicLean", new Chart);
  ItemTable* typical_ = new ItemTable("typicalRows", tr("Typical sentences of the topic"));
  QComboBox* space_ = makeChoice("mapSpace", tr("What the map is made from"), {});
  ScatterMap* map_ = new ScatterMap;
  QLabel* chosen_ = withName("mapText", makeParagraph({}, "muted"));
  QAction* explain_ = makeAction(this, "explainPoint", tr("Explain"));
  Task* mapper_ = new Task;
};

}  // namespace attune::ui
