#include "ui/data/data_tables.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <numeric>

#include "core/data/interpretation/table.h"
#include "core/text/unicode.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace attune::ui {
namespace {

constexpr std::size_t previewRows = 200;
constexpr std::size_t searchedRows = 100'000;
constexpr std::size_t longestShown = 600;  // characters of a cell, which its tooltip shows
constexpr std::size_t mostRows = 5'000'000;
constexpr std::size_t columnsInView = 3;
constexpr int mostCopied = 10'000;

constexpr FindingKind findingKinds[] = {FindingKind::Note, FindingKind::Skipped,
                                        FindingKind::Conflict, FindingKind::Overlap,
                                        FindingKind::Duplicate};

QString placeText(const std::filesystem::path& file, std::size_t line) {
  return qs(file.filename()) + ':' + QString::number(line);
}

}  // namespace

Preview readPreview(Table table, const Progress& progress) {
  Preview preview{table.layout()};
  const auto plain = [](const Record& row) { return std::ranges::all_of(row.cells, isAscii); };
  const auto keep = [&](Record& row) {
    for (auto& cell : row.cells) cell = excerpt(cell, longestShown);
    preview.rows.push_back(row);
  };
  Record row;
  bool telling = false;
  while (preview.rows.size() < previewRows && table.next(row)) {
    telling = telling || !plain(row);
    keep(row);
  }
  // ASCII reads the same in every encoding, so a later row is added that does not.
  for (auto seen = previewRows; !telling && seen < searchedRows && table.next(row); ++seen) {
    if (seen % 256 == 0) progress.throwIfCancelled();
    telling = !plain(row);
    if (telling) keep(row);
  }
  return preview;
}

int countFindings(const DataReport& report) {
  std::size_t count = 0;
  for (const auto kind : findingKinds) count += report.count(kind);
  return static_cast<int>(count);
}

class LazyTable::Model : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  void reset(std::vector<Column> columns, std::size_t rows, Cell cell) {
    beginResetModel();
    columns_ = std::move(columns);
    rows_ = static_cast<int>(std::min(rows, mostRows));
    cell_ = std::move(cell);
    endResetModel();
  }

  const std::vector<Column>& columns() const { return columns_; }
  int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : rows_; }
  int columnCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(columns_.size());
  }

  QVariant data(const QModelIndex& index, int role) const override {
    if (!index.isValid()) return {};
    if (role == Qt::DisplayRole) return cell_(index.row(), index.column());
    if (role == Qt::ToolTipRole) return plainTip(cell_(index.row(), index.column()));
    if (role == Qt::ForegroundRole && columns_[index.column()].muted) return theme().muted;
    return {};
  }

  QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
    const bool named = role == Qt::DisplayRole && orientation == Qt::Horizontal && section >= 0 &&
                       section < std::ssize(columns_);
    return named ? columns_[section].title : QVariant();
  }

 private:
  std::vector<Column> columns_;
  int rows_ = 0;
  Cell cell_;
};

LazyTable::LazyTable(const char* name, const QString& accessibleName) : model_(new Model(this)) {
  setObjectName(name);
  setModel(model_);
  styleTable(this, accessibleName);
  verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

void LazyTable::fill(std::vector<Column> columns, std::size_t rows, Cell cell) {
  model_->reset(std::move(columns), rows, std::move(cell));
  fitColumns();
}

void LazyTable::fitColumns() {
  const auto& columns = model_->columns();
  int rest = viewport()->width();
  for (const auto& column : columns) rest -= lines(column.width);
  rest = std::max(rest, viewport()->width() / 2);
  const auto sharing = std::ranges::count(columns, 0.0, &Column::width);
  for (int i = 0; i < std::ssize(columns); ++i) {
    setColumnWidth(i, columns[i].width > 0 ? lines(columns[i].width)
                                           : std::max<int>(lines(12), rest / sharing));
  }
}

void LazyTable::resizeEvent(QResizeEvent* event) {
  QTableView::resizeEvent(event);
  if (event->size().width() != event->oldSize().width()) fitColumns();
}

void LazyTable::keyPressEvent(QKeyEvent* event) {
  if (!event->matches(QKeySequence::Copy)) {
    QTableView::keyPressEvent(event);
    return;
  }
  QStringList copied;
  for (const auto& range : selectionModel()->selection()) {
    for (int row = range.top(); row <= range.bottom() && copied.size() < mostCopied; ++row) {
      QStringList cells;
      for (int column = range.left(); column <= range.right(); ++column) {
        cells << model_->index(row, column).data().toString();
      }
      copied << cells.join('\t');
    }
  }
  QApplication::clipboard()->setText(copied.join('\n'));
}

void LazyTable::clear() {
  fill({}, 0, {});
}

void LazyTable::showPreview(const std::shared_ptr<const Preview>& preview, bool withLabel) {
  const auto& layout = preview->layout;
  std::vector<Column> columns{{tr("Line"), 3.2, true}};
  std::vector<std::size_t> order(layout.columns.size());
  std::iota(order.begin(), order.end(), 0);
  // In a wide file, the columns that are read come first, where they can be seen.
  if (order.size() > columnsInView) {
    std::ranges::stable_partition(order, [&](std::size_t i) {
      return std::ranges::count(layout.textColumns, i) > 0 || (withLabel && layout.holdsLabels(i));
    });
  }
  for (const auto i : order) {
    const auto name = layout.named ? qs(layout.columns[i]) : tr("Column %1").arg(i + 1);
    if (std::ranges::count(layout.textColumns, i) > 0) {
      columns.push_back({name == "text" ? name : tr("%1 → text").arg(name)});
    } else if (withLabel && layout.holdsLabels(i)) {
      columns.push_back({name == "label" ? name : tr("%1 → label").arg(name), 9});
    } else {
      columns.push_back({name, 7, true});
    }
  }
  fill(std::move(columns), preview->rows.size(),
       [preview, order](std::size_t row, std::size_t column) {
         const auto& record = preview->rows[row];
         return column == 0 ? QString::number(record.line) : qs(record.cells[order[column - 1]]);
       });
}

void LazyTable::scrollToNonAscii() {
  for (int row = 0; row < model_->rowCount({}); ++row) {
    for (int column = 0; column < model_->columnCount({}); ++column) {
      if (isAscii(model_->index(row, column).data().toString().remove(u'…').toStdString()))
        continue;
      selectRow(row);
      scrollTo(model_->index(row, 0), PositionAtTop);
      return;
    }
  }
}

void LazyTable::showRows(const std::shared_ptr<const DataReport>& report,
                         const std::shared_ptr<const TokenReport>& tokens) {
  const bool several = report->training().rows.files.size() > 1;
  const auto cell = [report, tokens, several](std::size_t row, std::size_t column) {
    const auto& data = report->training();
    const auto [file, line] = data.rows.origins[row];
    if (column == 0)
      return several ? placeText(data.rows.files[file].file, line) : QString::number(line);
    if (column == 1) return qs(joinedName(data.rows.labelsOf(row), data.classes));
    const auto text = excerpt(data.rows.texts[row], longestShown);
    if (column == 2) return qs(text);
    QStringList shown;
    if (tokens) {
      for (const auto& token : tokens->tokenizer.tokenize(text)) shown << qs(token);
    }
    return shown.join(" │ ");
  };
  const auto top = verticalScrollBar()->value();
  const bool same = model_->rowCount({}) == std::ssize(report->training().rows.origins);
  fill({{tr("Line"), several ? 12 : 4.0, true},
        report->training().rows.target.isMultiLabel() ? Column{tr("Labels"), 11}
                                                      : Column{tr("Class"), 6.5},
        {tr("Text")},
        {tr("Tokens"), 0, true}},
       report->training().rows.size(), cell);
  if (same) verticalScrollBar()->setValue(top);
}

void LazyTable::showLabelPairs(const std::shared_ptr<const DataReport>& report) {
  const auto cell = [report](std::size_t row, std::size_t column) {
    const auto& pair = report->labelPairs()[row];
    if (column < 2) return qs(report->training().classes[column == 0 ? pair.first : pair.second]);
    return column == 2 ? countText(static_cast<std::int64_t>(pair.rows))
                       : QString::number(pair.timesChance, 'f', 1);
  };
  fill({{tr("Label")},
        {tr("Together with")},
        {tr("Rows"), 5},
        {tr("Times as often as by chance"), 14}},
       report->labelPairs().size(), cell);
}

void LazyTable::showFindings(const std::shared_ptr<const DataReport>& report,
                             const QStringList& moreNotes) {
  const auto cell = [report, moreNotes](std::size_t row, std::size_t column) -> QString {
    if (std::cmp_less(row, moreNotes.size())) {
      return column == 0 ? qs(titleOf(FindingKind::Note)) : moreNotes[static_cast<int>(row)];
    }
    row -= moreNotes.size();
    const auto* kind = std::begin(findingKinds);
    while (row >= report->count(*kind)) row -= report->count(*kind++);
    if (column == 0) return qs(titleOf(*kind));
    const auto finding = report->finding(*kind, row);
    if (!finding.file.empty())
      return placeText(finding.file, finding.line) + "   " + qs(finding.detail);
    return withoutFolders(qs(finding.detail), report->training().rows.files.front().file);
  };
  fill({{tr("Kind"), 8.5, true}, {tr("Finding")}}, countFindings(*report) + moreNotes.size(), cell);
}

QString withoutFolders(QString message, const std::filesystem::path& file) {
  const auto folder = qs(file.parent_path());
  return folder.size() > 1 ? message.remove(folder + '/') : message;
}

}  // namespace attune::ui
