#pragma once

#include "core/explain/selection.h"
#include "ui/inspect/inspect_tab.h"

namespace attune::ui {

class ConfusionMatrix;
class ElidedLabel;
class Explanation;
class RowList;
class Switch;
class ItemTable;

// The confusion matrix and each class's scores, which lead to sentences and their explanations.
class ErrorsTab : public InspectTab {
  Q_OBJECT

 public:
  ErrorsTab();

 private:
  void refresh() override;
  QWidget* buildScores();
  void listClasses();
  void listConfusions();
  void narrow(std::optional<int> label, std::optional<int> predicted);

  std::optional<int> label_;
  ElidedLabel* summary_;
  QLabel* certainty_;
  Switch* overview_;
  ConfusionMatrix* matrix_;
  Card* matrixCard_;
  QComboBox* view_;
  ItemTable* scores_;
  RowList* list_;
  Switch* onlyWrong_;
  QComboBox* errorKind_;  // with several labels, in its place once a label is chosen
  QWidget* widen_;
  Explanation* explanation_;
};

}  // namespace attune::ui
