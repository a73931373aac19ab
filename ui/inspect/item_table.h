#pragma once

#include <QTableView>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "ui/common/theme.h"

namespace attune::ui {

class ItemTableModel;

// A list of items, each known by a number. A cell's text is made when it comes into view, so the
// length of the list costs nothing.
class ItemTable : public QTableView {
  Q_OBJECT

 public:
  using Item = std::size_t;
  struct Column {
    QString title;
    double width = 0;  // the least, in lines; 0: it takes the room that is left
    std::function<QString(Item)> text;
    std::function<double(Item)> key;  // when given, a click on the title sorts by it
    std::function<QColor Theme::*(Item)> colour;
  };

  ItemTable(const char* name, const QString& accessibleName);

  void setContent(std::vector<Column> columns, std::vector<Item> items);
  void setContent(std::vector<Column> columns, std::size_t count);  // the items from 0
  void appendItems(std::span<const Item> items);  // and nothing that is listed moves
  void fitColumns();                              // after cells have changed
  void selectRows(int first, int count = 1);
  const std::vector<Item>& items() const;
  std::vector<Item> selectedItems() const;
  std::optional<Item> currentItem() const;

 signals:
  void chosen(std::size_t item);  // by a click or the arrows
  void opened(std::size_t item);  // by a double click or Enter

 protected:
  void keyPressEvent(QKeyEvent* event) override;
  void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;

 private:
  void sortByKey(int column);

  ItemTableModel* model_;
  std::optional<int> sortedBy_;
  std::vector<int> fitted_;  // the widths that were last given; any other is the user's
};

}  // namespace attune::ui
