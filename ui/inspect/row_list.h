#pragma once

#include <memory>
#include <optional>

#include "core/explain/selection.h"
#include "ui/common/widgets.h"
#include "ui/inspect/item_table.h"
#include "ui/inspect/task.h"

namespace attune::ui {

// An inspection's sentences, to search, sort and export. They are picked on another thread.
class RowList : public Card {
  Q_OBJECT

 public:
  using Rows = std::shared_ptr<const std::vector<std::size_t>>;
  struct Scope {
    std::shared_ptr<const Inspection> inspection;
    RowQuery query;  // its search and order are the list's own
    Rows among;      // null: all
    QString description;
    std::shared_ptr<const Inspection> other;  // a second model, whose answers are listed too
  };

  RowList();

  void setScope(Scope scope);
  const Scope& scope() const { return scope_; }
  QHBoxLayout* filters() const { return filters_; }  // for the owner's controls
  QHBoxLayout* tools() const { return tools_; }      // likewise, beside the search
  ItemTable* table() const { return table_; }

 signals:
  void emptied();

 private:
  void select();
  std::vector<ItemTable::Column> columns() const;
  void sortByColumn(int column);

  Scope scope_;
  QLineEdit* search_ = withName("rowSearch", makeSearchField(tr("Search the texts")));
  QComboBox* order_ = makeChoice("rowOrder", tr("Order of the sentences"),
                                 {tr("Highest loss"), tr("Lowest loss"), tr("Most confident"),
                                  tr("Least confident"), tr("As in the file")});
  ElidedLabel* count_ = withName("rowCount", new ElidedLabel("muted"));
  QHBoxLayout* tools_ = new QHBoxLayout;
  ItemTable* table_ = new ItemTable("sentences", tr("Sentences"));
  Task* task_ = new Task;
  QHBoxLayout* filters_ = hbox({squeeze(count_), task_});
};

// Columns over an inspection's rows.
ItemTable::Column textColumn(const std::shared_ptr<const Inspection>& inspection);
ItemTable::Column trueClassColumn(const std::shared_ptr<const Inspection>& inspection);

}  // namespace attune::ui
