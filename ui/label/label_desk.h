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
  explicit LabelDesk(LabelSession& session);

  // Lists these texts in place of a queue, with the first few selected.
  void listTexts(std::vector<std::size_t> texts, const QString& title, int selected = 1);
  void focusRows();

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  enum Queue { Useful, Unsure, Disputed, AllRows, Listed };

  QWidget* buildRows();
  QWidget* buildSide();
  void setColumns();
  void chooseQueue(Queue queue);
  void extendQueue();
  void search(bool byLikeness);
  void listClass(int label);
  void showInHand();
  bool isCheck(std::size_t text) const;
  QString labelOf(std::size_t text) const;
  QString chooserOf(std::size_t text) const;

  void give(int label);
  void accept();
  bool record(const std::function<std::optional<LabelSet>(const TextStatus&)>& labelsFor);
  void advance();
  void undo();

  LabelSession& session_;
  std::map<std::size_t, NextText> offered_;  // by text, for the rows of the queue Useful
  QComboBox* queue_;
  QLineEdit* search_;
  ElidedLabel* count_;
  ItemTable* table_;
  TextPanel* text_;
  QAction* noLabel_;
  QAction* undo_;
  QLabel* accuracy_;
  Job searcher_;
};

}  // namespace attune::ui
