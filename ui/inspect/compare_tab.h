#pragma once

#include "core/explain/selection.h"
#include "ui/inspect/inspect_tab.h"

namespace attune::ui {

class Explanation;
class RowList;

// The sentences that one model gets right and another wrong, with both explanations.
class CompareTab : public InspectTab {
  Q_OBJECT

 public:
  CompareTab();

 private:
  void refresh() override;
  const Subject& second() const;
  void compare();
  void listSide();

  std::shared_ptr<const ModelComparison> comparison_;
  QComboBox* others_;
  QLabel* summary_;
  QComboBox* side_;
  RowList* list_;
  Explanation* first_;
  Explanation* second_;
};

}  // namespace attune::ui
