#include "ui/inspect/item_table.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QStyledItemDelegate>
#include <algorithm>
#include <numeric>

#include "core/io/csv_line.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace attune::ui {

class ItemTableModel : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  void reset(const std::function<void()>& change) {
    beginResetModel();
    change();
    endResetModel();
  }

  void append(std::span<const ItemTable::Item> more) {
    if (more.empty()) return;
    beginInsertRows({}, rowCount({}), rowCount({}) + static_cast<int>(more.size()) - 1);
    items.insert(items.end(), more.begin(), more.end());
    endInsertRows();
  }

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(items.size());
  }
  int columnCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(columns.size());
  }

  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    return columns.at(section).title;
  }

  QVariant data(const QModelIndex& index, int role) const override {
    constexpr int longestCell = 300;
    constexpr int longestTip = 1500;
    if (!index.isValid()) return {};
    const auto& column = columns.at(index.column());
    const auto item = items.at(index.row());
    if (role == Qt::DisplayRole) return column.text(item).left(longestCell).simplified();
    if (role == Qt::ToolTipRole) return plainTip(column.text(item).left(longestTip));
    if (role == Qt::ForegroundRole && column.colour) return theme().*column.colour(item);
    return {};
  }

  std::vector<ItemTable::Column> columns;
  std::vector<ItemTable::Item> items;
};

namespace {

// The names in a narrow column often start alike: card_pending, card_declined.
class NameDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

 protected:
  void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
    QStyledItemDelegate::initStyleOption(option, index);
    const auto* model = static_cast<const ItemTableModel*>(index.model());
    if (model->columns.at(index.column()).width > 0) option->textElideMode = Qt::ElideMiddle;
  }
};

}  // namespace

ItemTable::ItemTable(const char* name, const QString& accessibleName)
    : model_(new ItemTableModel(this)) {
  setObjectName(name);
  QTableView::setModel(model_);
  styleTable(this, accessibleName);
  setItemDelegate(new NameDelegate(this));
  setSelectionMode(SingleSelection);
  verticalHeader()->setDefaultSectionSize(lines(1.5));
  horizontalHeader()->setStretchLastSection(false);
  connect(horizontalHeader(), &QHeaderView::sectionClicked, this, &ItemTable::sortByKey);
  connect(this, &QTableView::activated, this,
          [this](const QModelIndex& index) { emit opened(items().at(index.row())); });
  // A click on a title is for sorting. Selecting the whole column would visit every row.
  disconnect(horizontalHeader(), SIGNAL(sectionPressed(int)), this, nullptr);
}

void ItemTable::setContent(std::vector<Column> columns, std::vector<Item> items) {
  const bool sameColumns =
      std::ranges::equal(columns, model_->columns, {}, &Column::title, &Column::title);
  model_->reset([&] {
    model_->columns = std::move(columns);
    model_->items = std::move(items);
  });
  sortedBy_.reset();
  horizontalHeader()->setSortIndicatorShown(false);
  scrollToTop();
  if (!sameColumns) fitted_.assign(model_->columns.size(), 0);
  fitColumns();
}

// A column holds its title and, up to a limit, a sample of its cells. It only grows, so that it
// stands still during a search.
void ItemTable::fitColumns() {
  constexpr std::size_t sampled = 100;
  constexpr int titlePadding = 24;  // the style keeps room for a sort arrow
  constexpr int cellPadding = 10;
  const int widestCell = std::max(lines(9), model_->columns.size() <= 4 ? width() / 4 : 0);
  const auto count = items().size();
  const auto samples = std::min(count, sampled);
  for (int i = 0; i < std::ssize(model_->columns); ++i) {
    const auto& column = model_->columns[i];
    horizontalHeader()->setSectionResizeMode(
        i, column.width > 0 ? QHeaderView::Interactive : QHeaderView::Stretch);
    const bool dragged = fitted_[i] > 0 && fitted_[i] != columnWidth(i);
    if (column.width <= 0 || dragged) continue;
    int cells = 0;
    for (std::size_t sample = 0; sample < samples; ++sample) {
      const auto text = column.text(items()[sample * count / samples]).left(100);
      cells = std::max(cells, fontMetrics().horizontalAdvance(text) + cellPadding);
    }
    setColumnWidth(i, std::max({fitted_[i], lines(column.width), std::min(cells, widestCell),
                                fontMetrics().size(0, column.title).width() + titlePadding}));
    fitted_[i] = columnWidth(i);
  }
}

void ItemTable::setContent(std::vector<Column> columns, std::size_t count) {
  std::vector<Item> all(count);
  std::iota(all.begin(), all.end(), 0);
  setContent(std::move(columns), std::move(all));
}

const std::vector<ItemTable::Item>& ItemTable::items() const {
  return model_->items;
}

std::optional<ItemTable::Item> ItemTable::currentItem() const {
  const auto ranges = selectionModel()->selection();
  return ranges.isEmpty() ? std::nullopt : std::optional(items().at(ranges.front().top()));
}

void ItemTable::appendItems(std::span<const Item> items) {
  model_->append(items);
}

// Qt would copy one cell. This copies the selected rows whole, as lines that a spreadsheet takes.
void ItemTable::keyPressEvent(QKeyEvent* event) {
  if (!event->matches(QKeySequence::Copy)) return QTableView::keyPressEvent(event);
  QStringList copied;
  for (const auto item : selectedItems()) {
    QStringList cells;
    for (const auto& column : model_->columns) {
      const auto cell = column.text(item).simplified();
      cells << (looksLikeFormula(cell.toStdString()) ? '\'' + cell : cell);
    }
    copied << cells.join('\t');
  }
  if (!copied.isEmpty()) QApplication::clipboard()->setText(copied.join('\n'));
}

// Unlike selectRow, it pays no heed to keys that are held down.
void ItemTable::selectRows(int first, int count) {
  const int last = std::min(first + count, model_->rowCount({})) - 1;
  if (last < first) return;
  selectionModel()->setCurrentIndex(model_->index(first, 0), QItemSelectionModel::NoUpdate);
  selectionModel()->select(
      {model_->index(first, 0), model_->index(last, model_->columnCount({}) - 1)},
      QItemSelectionModel::ClearAndSelect);
}

std::vector<ItemTable::Item> ItemTable::selectedItems() const {
  std::vector<Item> selected;
  for (const auto& range : selectionModel()->selection())
    selected.insert(selected.end(), items().begin() + range.top(),
                    items().begin() + range.bottom() + 1);
  return selected;
}

void ItemTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
  QTableView::selectionChanged(selected, deselected);
  if (!selected.isEmpty()) emit chosen(items().at(selected.front().top()));
}

void ItemTable::sortByKey(int column) {
  const auto& key = model_->columns.at(column).key;
  if (!key) return;
  const bool falling = sortedBy_ == column;
  sortedBy_ = falling ? std::nullopt : std::optional(column);
  model_->reset([&] {
    std::ranges::stable_sort(model_->items, {},
                             [&](Item item) { return falling ? -key(item) : key(item); });
  });
  horizontalHeader()->setSortIndicatorShown(true);
  horizontalHeader()->setSortIndicator(column, falling ? Qt::DescendingOrder : Qt::AscendingOrder);
}

}  // namespace attune::ui
