#pragma once

#include "core/explain/robustness.h"
#include "ui/inspect/inspect_tab.h"

class QPlainTextEdit;

namespace attune::ui {

class AnswerCard;
class Chart;
class Explanation;

// One text to edit, with the model's answer, its explanation and the attack that flips it.
class SentenceTab : public InspectTab {
  Q_OBJECT

 public:
  SentenceTab();
  void setText(const QString& text, const QString& label);

 private:
  void refresh() override;
  void explain();
  void drawAttack(const SentenceAttack& attack);

  QString opened_;
  QString label_;  // of the text that was opened
  QPlainTextEdit* input_;
  QLabel* origin_;
  AnswerCard* answer_;
  Chart* attack_;
  Explanation* explanation_;
};

}  // namespace attune::ui
