#pragma once

#include "core/explain/faithfulness.h"
#include "core/explain/key_phrases.h"
#include "ui/inspect/inspect_tab.h"

namespace attune::ui {

class Chart;
class ItemTable;

// Whether each row of the heatmap points at the tokens that the answer depends on.
class FaithfulnessTab : public InspectTab {
  Q_OBJECT

 public:
  FaithfulnessTab();

 private:
  static QStringList measureNames();
  void refresh() override;
  QWidget* buildPhrases();
  void draw();
  void listRows();
  void measurePhrases();
  void listPhrases(const Agreement& agreement);

  Faithfulness result_;
  QComboBox* measure_;
  Chart* chart_;
  QLabel* verdict_;
  ItemTable* rows_;
  QLabel* phraseNote_;
  ItemTable* phrases_;
  Task* phraseTask_;
};

}  // namespace attune::ui
