#pragma once

#include "core/explain/robustness.h"
#include "ui/inspect/inspect_tab.h"

namespace attune::ui {

class Chart;
class ItemTable;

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
  QComboBox* part_;
  QComboBox* scale_;
  Chart* chart_;
  QLabel* note_;
  ItemTable* table_;
};

}  // namespace attune::ui
