#pragma once

#include "core/explain/selection.h"
#include "ui/charts/confusion_matrix.h"
#include "ui/common/widgets.h"
#include "ui/inspect/explanation.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/inspect/item_table.h"
#include "ui/inspect/row_list.h"

namespace attune::ui {

// The confusion matrix and each class's scores, which lead to sentences and their explanations.
class ErrorsTab : public InspectTab {
  Q_OBJECT

 public:
  ErrorsTab();

 private:
  void refresh() override;
  QWidget* buildScores();
  void listScores() { view_->currentIndex() == 1 ? listConfusions() : listClasses(); }
  void listClasses();
  void listConfusions();
  void narrow(std::optional<int> label, std::optional<int> predicted);

  std::optional<int> label_;
  ElidedLabel* summary_ = withName("errorsSummary", new ElidedLabel("heading"));
  QLabel* certainty_ = withName("errorsCertainty", makeParagraph({}, "muted"));
  Switch* overview_ = withName("fitMatrix", new Switch(tr("Fit")));
  ConfusionMatrix* matrix_ = new ConfusionMatrix;
  Switch* shares_ = withName("matrixShares", new Switch(tr("%")));
  Card* matrixCard_ =
      makeCard({hbox({grow(summary_), shares_, overview_}), certainty_, grow(matrix_)});
  QComboBox* view_ = makeChoice("scoreView", tr("What the table lists"),
                                {tr("Each class"), tr("Most confused pairs")});
  ItemTable* scores_ = new ItemTable("classScores", tr("Scores of the classes"));
  RowList* list_ = new RowList;
  Switch* onlyWrong_ = withName("onlyWrong", new Switch(tr("Only wrong")));
  // With any number of labels, this takes the switch's place once a label is chosen.
  QComboBox* errorKind_ =
      makeChoice("errorKind", tr("Which errors to list"),
                 {tr("Missed or wrongly given"), tr("Missed"), tr("Wrongly given")});
  QWidget* widen_;
  Explanation* explanation_ = new Explanation(Explanation::Form::Compact);
};

}  // namespace attune::ui
