#pragma once

#include <QWidget>

#include "core/label/breakdown.h"
#include "core/label/estimates.h"
#include "ui/label/label_session.h"

class QComboBox;
class QLabel;

namespace attune::ui {

class Chart;
class ItemTable;

// How often the suggestions are right, and each class's share of the rows.
class ResultsView : public QWidget {
  Q_OBJECT

 public:
  explicit ResultsView(const LabelSession& session);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct Shares {
    std::vector<std::string> classes;
    QString column;                                          // empty for all rows as one part
    std::vector<std::pair<std::string, std::size_t>> parts;  // with their rows
    std::vector<std::vector<IntervalEstimate>>
        ofParts;  // for each class; empty without enough checks

    std::string asCsv() const;
  };

  void measure();
  void countShares();
  void drawCurve(const LearningCurve& curve);
  void listShares();

  const LabelSession& session_;
  std::shared_ptr<const Shares> shares_;
  QLabel* accuracy_;
  QLabel* verdict_;
  Chart* curve_;
  QComboBox* column_;
  QComboBox* class_;
  Chart* bars_;
  ItemTable* table_;
  Job measurer_;
  Job counter_;
};

}  // namespace attune::ui
