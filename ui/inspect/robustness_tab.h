#pragma once

#include "core/explain/robustness.h"
#include "ui/charts/chart.h"
#include "ui/common/widgets.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/inspect/item_table.h"

namespace attune::ui {

// Accuracy against the size of an attack, for all the models on the page.
class RobustnessTab : public InspectTab {
  Q_OBJECT

 public:
  RobustnessTab();

 private:
  static QStringList scaleNames();
  void refresh() override;
  void draw();

  struct Measured {
    Subject subject;
    bool perToken = true;
    Robustness robustness;
  };
  std::vector<Measured> measured_;
  QComboBox* part_ = makeChoice("attackedPart", tr("What is scored"),
                                {tr("The network alone"), tr("The saved model")});
  QComboBox* scale_ = makeChoice("attackScale", tr("What ε measures"), scaleNames());
  Chart* chart_ = withName("robustnessChart", new Chart);
  QLabel* note_ = makeParagraph({}, "muted");
  ItemTable* table_ = new ItemTable("robustModels", tr("Accuracy of each model under attack"));
};

}  // namespace attune::ui
