#pragma once

#include "core/explain/topic_report.h"
#include "ui/inspect/inspect_tab.h"

namespace attune::ui {

class Chart;
class ElidedLabel;
class Notice;
class ScatterMap;
class ItemTable;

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
  Notice* collapse_;
  QWidget* topicSide_ = nullptr;
  ElidedLabel* summary_;
  ItemTable* topics_;
  QLabel* words_;
  Chart* lean_;
  ItemTable* typical_;
  QComboBox* space_;
  ScatterMap* map_;
  QLabel* chosen_;
  QAction* explain_;
  Task* mapper_;
};

}  // namespace attune::ui
