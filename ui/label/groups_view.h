#pragma once

#include <QWidget>

#include "ui/label/label_session.h"

class QLabel;

namespace attune::ui {

class ItemTable;

// Groups of texts that are alike, in which to find the classes.
class GroupsView : public QWidget {
  Q_OBJECT

 public:
  explicit GroupsView(LabelSession& session);

  void choose(std::size_t group);

 signals:
  void listRequested(const std::vector<std::size_t>& texts, const QString& title, int selected);

 private:
  void list();
  void showExamples(std::size_t group);
  void name();
  QString coverText(std::size_t group) const;

  LabelSession& session_;
  std::shared_ptr<const LabelSession::Advice> advice_;
  QLabel* summary_;
  ItemTable* groups_;
  ItemTable* examples_;
};

// Of a group that is new, or has hardly any label. Empty if there is none.
QString uncoveredText(const LabelSession::Advice& advice);

}  // namespace attune::ui
