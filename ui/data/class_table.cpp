#include "ui/data/class_table.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include "core/data/labels.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace attune::ui {
namespace {

enum { labelColumn, nameColumn, rowsColumn, shareColumn };

// A bar whose length, from 0 to 1, is the item's UserRole, with the item's text after it.
class BarDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    QRectF bar = option.rect.adjusted(gap, 0, -lines(3.4), 0);
    bar = {bar.left(), bar.center().y() - 4, bar.width() * index.data(Qt::UserRole).toDouble(), 8};
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(theme().muted);
    painter->drawText(option.rect.adjusted(0, 0, -4, 0), Qt::AlignRight | Qt::AlignVCenter,
                      index.data().toString());
    painter->setPen(Qt::NoPen);
    painter->setBrush(theme().accent);
    painter->drawRoundedRect(bar, 2, 2);
    painter->restore();
  }
};

}  // namespace

ClassTable::ClassTable() : QTableWidget(0, 4) {
  setObjectName("classes");
  styleTable(this, tr("Classes"));
  setHorizontalHeaderLabels({tr("Label"), tr("Train as"), tr("Rows"), {}});
  setSelectionMode(QAbstractItemView::NoSelection);
  setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
  setItemDelegateForColumn(shareColumn, new BarDelegate(this));
  verticalHeader()->setDefaultSectionSize(lines(1.5));
  setColumnWidth(labelColumn, lines(7.5));
  setColumnWidth(nameColumn, lines(6.5));
  setColumnWidth(rowsColumn, lines(4.2));
  setColumnWidth(shareColumn, lines(4));
  connect(this, &QTableWidget::cellChanged, this, [this](int row) { readEdit(row); });
  connect(this, &QTableWidget::cellClicked, this, [this](int row, int column) {
    if (column == nameColumn) editItem(item(row, column));
  });
}

void ClassTable::setLabels(const std::vector<LabelCount>& labels, const ClassMap& map,
                           std::size_t texts) {
  texts_ = texts;
  labels_ = labels;
  map_ = map;
  std::map<std::string, std::string> names;
  for (const auto& [from, to] : map) names[labelKey(from)] = to;
  const auto nameOf = [&](const LabelCount& count) {
    const auto found = names.find(labelKey(count.label));
    return found == names.end() ? count.label : found->second;
  };
  double total = 0;
  double most = 0;
  for (const auto& count : labels) {
    if (nameOf(count).empty()) continue;
    total += static_cast<double>(count.rows);
    most = std::max(most, static_cast<double>(count.rows));
  }
  if (texts > 0) total = static_cast<double>(texts);
  filling_ = true;
  setRowCount(static_cast<int>(labels.size()));
  for (int row = 0; const auto& count : labels) {
    const auto name = nameOf(count);
    const bool kept = !name.empty();
    const auto put = [&](int column, const QString& text, Qt::ItemFlags flags = {}) {
      if (item(row, column) == nullptr) setItem(row, column, new QTableWidgetItem);
      auto* cell = item(row, column);
      cell->setText(text);
      cell->setFlags(flags | (kept || column == labelColumn ? Qt::ItemIsEnabled : Qt::NoItemFlags));
      return cell;
    };
    auto* label = put(labelColumn, qs(count.label), Qt::ItemIsUserCheckable);
    label->setCheckState(kept ? Qt::Checked : Qt::Unchecked);
    label->setToolTip(plainTip(qs(count.label)));
    put(nameColumn, kept ? qs(name) : tr("dropped"), Qt::ItemIsEditable)
        ->setToolTip(tr("Click to rename. Labels with the same name become one class."));
    put(rowsColumn, countText(count.rows));
    const auto rows = static_cast<double>(count.rows);
    put(shareColumn, kept ? percentText(rows / total) : QString())
        ->setData(Qt::UserRole, kept ? rows / most : 0);
    ++row;
  }
  filling_ = false;
}

void ClassTable::readEdit(int row) {
  if (filling_) return;
  const auto& label = labels_.at(row).label;
  auto map = map_;
  const auto isThis = [&](const auto& entry) { return labelKey(entry.first) == labelKey(label); };
  std::erase_if(map, isThis);
  const bool wasKept = item(row, nameColumn)->flags().testFlag(Qt::ItemIsEnabled);
  const auto name = labelSpelling(item(row, nameColumn)->text().toStdString());
  if (item(row, labelColumn)->checkState() != Qt::Checked) {
    map[label] = "";
  } else if (wasKept && !name.empty() && name != label) {
    map[label] = name;
  }
  const bool changed = map != map_;
  setLabels(std::vector(labels_), map, texts_);
  if (changed) emit mapChanged(map);
}

}  // namespace attune::ui
