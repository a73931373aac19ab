#pragma once

#include "core/explain/faithfulness.h"
#include "core/explain/key_phrases.h"
#include "ui/charts/chart.h"
#include "ui/common/widgets.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/inspect/item_table.h"
#include "ui/inspect/task.h"

namespace attune::ui {

// Whether each row of the heatmap points at the tokens that the answer depends on.
class FaithfulnessTab : public InspectTab {
  Q_OBJECT

 public:
  FaithfulnessTab();

 private:
  static QStringList measureNames();
  void refresh() override;
  void draw();
  void listRows();
  void measurePhrases();
  void listPhrases(const Agreement& agreement);

  Faithfulness result_;
  QComboBox* measure_ = makeChoice("removalMeasure", tr("What the chart measures"), measureNames());
  Chart* chart_ = withName("removalChart", new Chart);
  QLabel* verdict_ = withName("faithfulVerdict", makeParagraph());
  ItemTable* rows_ = new ItemTable("faithfulRows", tr("Faithfulness of each row"));
  QLabel* phraseNote_ = withName("phraseNote", makeParagraph({}, "muted"));
  ItemTable* phrases_ = new ItemTable("phraseRows", tr("Agreement with marked phrases"));
  Task* phraseTask_ = new Task;
};

}  // namespace attune::ui
