#include "ui/topics/topics_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QSplitter>
#include <QTableWidget>

#include "core/topics/report.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"

namespace attune::ui {
namespace {

QTableWidget* makeTopicTable(const char* name, const QString& title) {
  auto* table = new QTableWidget;
  table->setObjectName(name);
  styleTable(table, title);
  table->verticalHeader()->setDefaultSectionSize(lines(1.5));
  table->setEditTriggers(QAbstractItemView::NoEditTriggers);
  table->setSelectionMode(QAbstractItemView::SingleSelection);
  return table;
}

void fillTopicTable(QTableWidget* table, const TextTable& cells) {
  QStringList heads;
  for (const auto& head : cells.front()) heads << qs(head);
  table->setColumnCount(static_cast<int>(heads.size()));
  table->setHorizontalHeaderLabels(heads);
  table->setRowCount(static_cast<int>(cells.size()) - 1);
  for (int row = 0; row < table->rowCount(); ++row) {
    for (int column = 0; column < table->columnCount(); ++column) {
      auto* item = new QTableWidgetItem(qs(cells[row + 1][column]));
      item->setToolTip(plainTip(item->text()));
      table->setItem(row, column, item);
    }
  }
  for (int column = 0; column + 1 < table->columnCount(); ++column) {
    table->resizeColumnToContents(column);
    table->setColumnWidth(column, table->columnWidth(column) + lines(1));
  }
}

Card* makeCard(const QString& title, QLabel* subtitle, QTableWidget* table) {
  auto* card = new Card(title);
  card->header()->addWidget(subtitle, 1);
  card->body()->addWidget(table, 1);
  return card;
}

}  // namespace

TopicsView::TopicsView(QWidget* parent)
    : QWidget(parent),
      source_(new ElidedLabel("muted")),
      scores_(makeTopicTable("topicScores", tr("Scores of the topic models"))),
      notes_(makeParagraph({}, "muted")),
      fitName_(new ElidedLabel("muted")),
      words_(makeTopicTable("topicWords", tr("Top words of each topic"))) {
  auto* scores = makeCard(tr("Scores"), source_, scores_);
  scores->body()->addWidget(notes_);
  auto* splitter = new QSplitter(Qt::Vertical);
  splitter->setChildrenCollapsible(false);
  splitter->addWidget(scores);
  splitter->addWidget(makeCard(tr("Topics"), fitName_, words_));
  splitter->setSizes({lines(40), lines(55)});
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(splitter);
  connect(scores_, &QTableWidget::itemSelectionChanged, this, &TopicsView::showWords);
}

void TopicsView::setResults(std::shared_ptr<const topics::Results> results, const QString& source) {
  results_ = std::move(results);
  source_->setText(source);
  QStringList notes;
  for (const auto& note : topics::footnotes(*results_)) notes << qs(note);
  notes_->setText(notes.mid(0, 6).join(' '));
  const int selected = results_->done() > 0 ? std::max(scores_->currentRow(), 0) : 0;
  fillTopicTable(scores_, topics::scoreTable(*results_));
  scores_->selectRow(std::min(selected, scores_->rowCount() - 1));
  showWords();
}

const topics::Row* TopicsView::selectedRow() const {
  const int row = scores_->currentRow();
  if (!results_ || row < 0 || row >= std::ssize(results_->rows)) return nullptr;
  return results_->rows[row].fits.empty() ? nullptr : &results_->rows[row];
}

void TopicsView::showWords() {
  const auto* row = selectedRow();
  fitName_->setText(row != nullptr ? qs(topics::titleOf(*row)) : tr("This row has no fit yet"));
  fillTopicTable(words_, topics::wordTable(row != nullptr ? row->fits.front() : topics::Fit()));
  emit selectionChanged();
}

}  // namespace attune::ui
