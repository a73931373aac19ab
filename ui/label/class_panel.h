#pragma once

#include <optional>

#include "ui/common/widgets.h"

class QLineEdit;

namespace attune::ui {

class ItemTable;
class LabelSession;

// The keys that give the first classes, in their order.
inline constexpr QLatin1StringView classKeys("1234567890QWERTYIOPASDFGHJKL");

// A project's classes with their keys and counts, to add, rename, merge and describe.
class ClassPanel : public Card {
  Q_OBJECT

 public:
  explicit ClassPanel(LabelSession& session);

 signals:
  void given(int label);  // by a double click, to the rows that are selected
  void listRequested(int label);
  void edited();

 private:
  void list();
  void count();
  void add();
  void rename();
  void merge();
  void describe();
  std::optional<int> chosen() const;

  LabelSession& session_;
  std::vector<std::size_t> counts_;
  ItemTable* table_;
  QLineEdit* name_;
  QLineEdit* meaning_;
  QLabel* description_;
  QAction* edit_;
};

}  // namespace attune::ui
