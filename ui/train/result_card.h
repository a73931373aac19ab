#pragma once

#include "core/train/fit.h"
#include "ui/common/widgets.h"

namespace attune::ui {

// A run's scores once it has ended, and what to do next.
class ResultCard : public Card {
  Q_OBJECT

 public:
  ResultCard();

  void showResult(const RunResult& result);  // which has a model; it replaces the buttons too
  void addRemark(const QString& sentence);
  void addButton(const QString& text, const std::function<void()>& act);

 private:
  void addFigure(const char* name, double score, const QString& caption);

  QHBoxLayout* figures_ = hbox({}, 18);
  QHBoxLayout* buttons_ = hbox({}, 4);
  QLabel* remarks_ = withName("resultRemarks", makeParagraph({}, "muted"));
};

}  // namespace attune::ui
