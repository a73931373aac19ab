#pragma once

#include "core/explain/comparison.h"
#include "core/explain/selection.h"
#include "ui/common/widgets.h"
#include "ui/inspect/explanation.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/inspect/row_list.h"

namespace attune::ui {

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
  QComboBox* others_ = withName("secondModel", makeComboBox(tr("The second model")));
  QLabel* summary_ = withName("compareSummary", makeParagraph());
  QComboBox* side_ = makeChoice("compareSide", tr("Which sentences to list"),
                                {tr("Only the first is right"), tr("Only the second is right")});
  RowList* list_ = new RowList;
  Explanation* first_ = withName("firstExplanation", new Explanation(Explanation::Form::Compact));
  Explanation* second_ = withName("secondExplanation", new Explanation(Explanation::Form::Compact));
};

}  // namespace attune::ui
