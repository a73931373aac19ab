#pragma once

#include <QWidget>

#include "ui/label/label_session.h"

class QComboBox;
class QLabel;
class QLineEdit;

namespace attune::ui {

class ElidedLabel;
class ItemTable;
class TextPanel;

// Where labels are given: the classes, a queue of rows, and the row in hand.
class LabelDesk : public QWidget {
  Q_OBJECT

 public:
  enum Queue { Useful, Unsure, Wrong, AllRows, Disputed, Edited, Listed };

  explicit LabelDesk(LabelSession& session);

  void chooseQueue(Queue queue);
  // Lists a row of each of these texts in place of a queue, with the first few selected.
  void listTexts(std::span<const std::size_t> texts, const QString& title, int selected = 1);
  void listRows(std::vector<std::size_t> rows, const QString& title, int selected = 1);
  void listChecks(std::span<const NextText> checks);
  void focusRows();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  QWidget* buildRows();
  QWidget* buildSide();
  void setRows(std::vector<std::size_t> rows, int selected = 1);
  void extendQueue();

  void search(bool bySimilarity);
  void listClass(int label);
  void showInHand();
  const Labelling& labelling() const { return session_.project()->labelling(); }
  const TextStatus& statusOf(std::size_t row) const;
  const Verdict* visibleVerdict(std::size_t row) const;
  LabelSet labelsInHand(std::size_t row) const;
  bool isCheck(std::size_t row) const;
  QString nameOf(const std::optional<LabelSet>& labels) const;
  QString labelOf(std::size_t row) const;
  QString chooserOf(std::size_t row) const;

  void give(int label);
  void settle(const std::optional<LabelSet>& labels);
  void accept();
  bool record(const std::function<std::optional<LabelSet>(const LabelSet&)>& labelsFor);
  void advance();
  void step(bool back);

  LabelSession& session_;
  std::map<std::size_t, NextText>
      offered_;  // by row, for those of the queue Useful, or listed checks
  QComboBox* queue_;
  QLineEdit* search_;
  ElidedLabel* count_;
  ItemTable* table_;
  TextPanel* text_;
  QAction* noLabel_;
  QAction* undo_;
  QAction* redo_;
  QLabel* accuracy_;
  Job searcher_;
};

}  // namespace attune::ui
