#include "ui/inspect/row_list.h"

#include <QHeaderView>
#include <array>

#include "ui/common/text.h"
#include "ui/inspect/csv_button.h"

namespace attune::ui {
namespace {

struct Order {
  RowOrder by;
  bool descending;
  int column;
};
constexpr int confidenceColumn = 4;
constexpr int lossColumn = 5;
constexpr std::array orders{
    Order{RowOrder::Loss, true, lossColumn}, Order{RowOrder::Loss, false, lossColumn},
    Order{RowOrder::Confidence, true, confidenceColumn},
    Order{RowOrder::Confidence, false, confidenceColumn}, Order{RowOrder::Row, false, 0}};

ItemTable::Column answerColumn(const QString& title, const std::shared_ptr<const Inspection>& all) {
  return {.title = title,
          .width = all->source->rows.target.isMultiLabel() ? 8.0 : 6,
          .text =
              [all](std::size_t row) {
                const auto& scored = all->rows[row];
                return (scored.right() ? "✓ " : "✗ ") + qs(all->nameOf(scored.predicted));
              },
          .colour =
              [all](std::size_t row) {
                return all->rows[row].right() ? &Theme::success : &Theme::danger;
              }};
}

ItemTable::Column rowNumberColumn(const std::shared_ptr<const Inspection>& inspection) {
  return {
      .title = RowList::tr("Row"),
      .width = 3.6,
      .text = [inspection](std::size_t row) { return QString::number(inspection->lineOf(row)); },
      .colour = [](std::size_t) { return &Theme::muted; }};
}

}  // namespace

ItemTable::Column textColumn(const std::shared_ptr<const Inspection>& inspection) {
  return {RowList::tr("Text"), 0,
          [inspection](std::size_t row) { return qs(inspection->texts()[row]); }};
}

ItemTable::Column trueClassColumn(const std::shared_ptr<const Inspection>& inspection) {
  return {RowList::tr("Label"), inspection->model->target().isMultiLabel() ? 7.0 : 5,
          [inspection](std::size_t row) {
            return qs(inspection->nameOf(inspection->rows[row].label));
          }};
}

RowList::RowList() {
  connect(search_, &QLineEdit::textChanged, this, &RowList::select);
  connect(order_, &QComboBox::currentIndexChanged, this, &RowList::select);
  connect(table_->horizontalHeader(), &QHeaderView::sectionClicked, this, &RowList::sortByColumn);
  connect(task_, &Task::failed, count_, &QLabel::setText);
  connect(task_, &Task::cancelled, this, [this] { count_->setText(tr("Cancelled")); });

  auto* save = new CsvButton("exportRows", tr("sentences"), [this] {
    return [all = scope_.inspection, rows = table_->items()](const std::filesystem::path& file,
                                                             const Progress& progress) {
      writeRows(file, *all, rows, progress);
    };
  });
  addTo(tools_, {grow(search_), order_, save});
  addTo(body(), {tools_, filters_, grow(table_)});
}

void RowList::setScope(Scope scope) {
  if (scope.inspection != scope_.inspection || scope.other != scope_.other) {
    table_->setContent({}, 0);  // its rows are those of other data
    emit emptied();
  }
  scope_ = std::move(scope);
  select();
}

std::vector<ItemTable::Column> RowList::columns() const {
  const auto all = scope_.inspection;
  if (scope_.other) {
    return {rowNumberColumn(all), textColumn(all), answerColumn(tr("First"), all),
            answerColumn(tr("Second"), scope_.other)};
  }
  return {
      rowNumberColumn(all),
      textColumn(all),
      trueClassColumn(all),
      answerColumn(tr("Predicted"), all),
      {tr("Sure"), 3.8, [all](std::size_t row) { return percentText(all->rows[row].confidence); }},
      {tr("Loss"), 3.6,
       [all](std::size_t row) { return QString::number(all->rows[row].loss, 'f', 2); }}};
}

void RowList::sortByColumn(int column) {
  const int now = order_->currentIndex();
  for (int i = 0; i < std::ssize(orders); ++i) {
    if (orders.at(i).column != column || i == now) continue;
    order_->setCurrentIndex(i);
    return;
  }
  const auto& order = orders.at(now);
  table_->horizontalHeader()->setSortIndicator(
      order.column, order.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
}

void RowList::select() {
  if (!scope_.inspection) return;
  const auto& order = orders.at(order_->currentIndex());
  auto query = scope_.query;
  query.search = search_->text().toStdString();
  query.order = order.by;
  query.descending = order.descending;
  task_->start(
      [all = scope_.inspection, among = scope_.among, query](const Progress& progress) {
        return among ? selectRows(*all, *among, query, progress)
                     : selectRows(*all, query, progress);
      },
      [this](std::vector<std::size_t> rows) {
        const auto count = static_cast<std::int64_t>(rows.size());
        table_->setContent(columns(), std::move(rows));
        table_->horizontalHeader()->setSortIndicatorShown(true);
        sortByColumn(-1);
        count_->setText(tr("%1: %2").arg(scope_.description, countText(count)));
        table_->selectRows(0);
        if (count == 0) emit emptied();
      });
}

}  // namespace attune::ui
