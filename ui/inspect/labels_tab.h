#pragma once

#include "core/explain/wrong_labels.h"
#include "ui/inspect/inspect_tab.h"

namespace attune::ui {

class Explanation;
class ItemTable;

// The rows whose label is most likely wrong.
class LabelsTab : public InspectTab {
  Q_OBJECT

 public:
  LabelsTab();

 private:
  void refresh() override;
  void listSuspects();

  std::shared_ptr<const WrongLabels> found_;
  QLabel* note_;
  ItemTable* table_;
  Explanation* explanation_;
};

}  // namespace attune::ui
