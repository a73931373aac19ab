#include "ui/study/study_view.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollArea>
#include <QTabWidget>
#include <QTableWidget>
#include <algorithm>

#include "core/paper/tables.h"
#include "core/store/workspace.h"
#include "ui/charts/chart.h"
#include "ui/charts/curve_chooser.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/study/paper_view.h"

namespace attune::ui {
namespace {

QTableWidget* makeTable(const char* name, const QString& title) {
  auto* table = new QTableWidget;
  table->setObjectName(name);
  styleTable(table, title);
  table->setEditTriggers(QAbstractItemView::NoEditTriggers);
  table->horizontalHeader()->setResizeContentsPrecision(50);
  return table;
}

void fill(QTableWidget* table, const TextTable& text) {
  table->setColumnCount(text.empty() ? 0 : static_cast<int>(text.front().size()));
  table->setRowCount(text.empty() ? 0 : static_cast<int>(text.size()) - 1);
  for (int column = 0; column < table->columnCount(); ++column) {
    table->setHorizontalHeaderItem(column, new QTableWidgetItem(qs(text.front()[column])));
    for (int row = 0; row < table->rowCount(); ++row) {
      const auto value = qs(text[row + 1].at(column));
      if (const auto* old = table->item(row, column); old && old->text() == value) continue;
      auto* item = new QTableWidgetItem(value);
      item->setToolTip(plainTip(value));
      table->setItem(row, column, item);
    }
    table->resizeColumnToContents(column);
    if (column + 1 == table->columnCount()) break;  // it stretches
    table->setColumnWidth(column, std::min(table->columnWidth(column) + 2 * gap, lines(26)));
  }
}

QString cellStateText(CellState state) {
  return QStringList{StudyView::tr("waiting"), StudyView::tr("running"), StudyView::tr("done"),
                     StudyView::tr("diverged"), StudyView::tr("failed")}
      .value(static_cast<int>(state));
}

}  // namespace

StudyView::StudyView()
    : QSplitter(Qt::Vertical),
      paper_(new PaperView),
      scores_(makeTable("studyScores", tr("Scores"))),
      differences_(makeTable("studyDifferences", tr("Differences"))),
      cells_(makeTable("studyCells", tr("Runs"))),
      topics_(makeTable("topicWords", tr("Top words of each topic"))),
      fitName_(new ElidedLabel("muted")),
      footnotes_(makeParagraph({}, "muted")),
      verdict_(new Notice(false)),
      chooser_(new CurveChooser),
      curves_(new Chart),
      sweptKey_(makeComboBox(tr("Setting to draw the score against"))),
      sweptRows_(makeComboBox(tr("Rows that are scored"))),
      sweeps_(new Chart) {
  setObjectName("studyUpright");
  setHandleWidth(gap);
  setChildrenCollapsible(false);
  addWidget(buildTables());
  addWidget(buildCharts());
  setSizes({2000, 2000});
  for (auto* job : {&comparer_, &curveReader_}) {
    connect(job, &Job::failed, this,
            [this](const QString& reason) { verdict_->post(Notice::Kind::Error, reason); });
  }
}

QWidget* StudyView::buildTables() {
  auto* tabs = new QTabWidget;
  for (auto* table : {scores_, differences_, cells_}) tabs->addTab(table, table->accessibleName());
  tabs->setObjectName("studyTabs");
  tabs->insertTab(1, paper_, tr("For a paper"));
  connect(tabs, &QTabWidget::currentChanged, this, [this, tabs] {  // a whole table needs the room
    for (auto* other : {widget(1), verdict_->parentWidget()})
      other->setVisible(tabs->currentWidget() != paper_);
  });
  footnotes_->setAlignment(Qt::AlignTop);
  footnotes_->setMargin(gap);
  tabs->addTab(makeScrollArea(footnotes_, tr("How to read this")), tr("How to read this"));
  connect(scores_, &QTableWidget::itemSelectionChanged, this, &StudyView::onSelection);
  connect(cells_, &QTableWidget::cellActivated, this, [this](int row) {
    if (isRunFolder(results_->runOf(row))) emit runChosen(results_->runOf(row));
  });
  verdict_->setObjectName("studyDifference");
  auto* card = new Card;
  card->body()->setContentsMargins(12, 3, 12, 10);
  card->body()->addWidget(tabs, 1);
  auto* beneath = new QWidget;
  (new QVBoxLayout(beneath))->setContentsMargins({});
  beneath->layout()->addWidget(verdict_);
  card->body()->addWidget(beneath);
  return card;
}

QWidget* StudyView::buildCharts() {
  curves_->setObjectName("studyCurves");
  auto* left = new Card(tr("Mean ± spread over seeds"));
  left->header()->addStretch();
  left->header()->addWidget(chooser_);
  left->body()->addWidget(curves_, 1);
  connect(chooser_, &QComboBox::currentIndexChanged, this, &StudyView::drawCurves);

  topics_->verticalHeader()->setDefaultSectionSize(lines(1.5));
  auto* words = new Card(tr("Topics"));
  words->header()->addWidget(fitName_, 1);
  words->body()->addWidget(topics_, 1);

  sweeps_->setObjectName("studySweeps");
  auto* right = new Card(tr("Sensitivity"));
  right->header()->addStretch();
  for (auto* box : {sweptKey_, sweptRows_}) {
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    connect(box, &QComboBox::activated, this, &StudyView::drawSweeps);
    right->header()->addWidget(box);
  }
  right->body()->addWidget(sweeps_, 1);

  auto* both = new QWidget;
  auto* layout = new QHBoxLayout(both);
  layout->setContentsMargins({});
  layout->setSpacing(gap);
  for (auto* card : {left, words, right}) {
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    layout->addWidget(card, 1);
  }
  return both;
}

void StudyView::setResults(std::shared_ptr<const StudyResults> results) {
  const bool same =
      results_ && results_->folder == results->folder && results_->study == results->study;
  const auto scoreOf = [](const ResultRow& row) { return row.test.mean; };
  const bool news = !same || results_->count(CellState::Done) != results->count(CellState::Done) ||
                    !std::ranges::equal(results_->rows, results->rows, {}, scoreOf, scoreOf);
  results_ = std::move(results);
  const QSignalBlocker quiet(scores_);
  if (!same) {
    scores_->clearSelection();
    bands_.clear();
    drawCurves();
  }
  const auto tables = reportTables(*results_);
  fill(scores_, textOf(tables.front()));
  fill(differences_, tables.size() > 1 ? textOf(tables.back()) : TextTable());
  listCells();
  curves_->parentWidget()->setVisible(!results_->study.isOfTopics());
  topics_->parentWidget()->setVisible(results_->study.isOfTopics());
  QStringList notes{qs(tables.front().caption)};
  for (const auto& table : tables) {
    for (const auto& note : table.notes) notes << qs(note);
  }
  footnotes_->setText(notes.join("\n\n"));
  if (!news) return;

  paper_->setResults(results_);
  offerSweeps();
  onSelection();
}

void StudyView::offerSweeps() {
  const auto key = sweptKey_->currentData();
  const auto score = sweptRows_->currentData();
  sweptKey_->clear();
  sweptRows_->clear();
  for (const auto& each : sweptKeys(*results_))
    sweptKey_->addItem(qs(settingTitle(each)), qs(each));
  std::set measures{Measure::Accuracy, Measure::MacroF1, results_->measure};
  for (const auto& [part, form] :
       {std::pair("valid.", tr("%1, validation")), {"test.", tr("%1, test")}}) {
    for (const auto measure : measures)
      sweptRows_->addItem(form.arg(qs(titleOf(measure))),
                          part + qs(std::string(attune::nameOf(measure))));
  }
  sweptKey_->setCurrentIndex(std::max(sweptKey_->findData(key), 0));
  const int kept = sweptRows_->findData(score);
  sweptRows_->setCurrentIndex(kept >= 0 ? kept
                                        : static_cast<int>(std::distance(
                                              measures.begin(), measures.find(results_->measure))));
  sweeps_->parentWidget()->setVisible(sweptKey_->count() > 0);
  drawSweeps();
}

void StudyView::listCells() {
  TextTable table(1);
  for (const auto& title :
       {tr("Run"), tr("State"), tr("Epochs"), tr("Test accuracy"), tr("Problem")})
    table.front().push_back(title.toStdString());
  for (const auto& [cell, status] : results_->cells) {
    const auto* test = status.score("test");
    table.push_back({cell.name, cellStateText(status.state).toStdString(),
                     QString::number(status.summary.epoch, 'f', 1).toStdString(),
                     test != nullptr ? percentText(test->accuracy).toStdString() : "",
                     status.problem});
  }
  fill(cells_, table);
}

QString StudyView::nameOf(std::size_t row) const {
  const auto& found = results_->rows.at(row);
  return rowName(results_, found.data, found.variant, found.size);
}

std::vector<std::size_t> StudyView::selectedRows() const {
  std::vector<std::size_t> rows;
  for (const auto& index : scores_->selectionModel()->selectedRows()) rows.push_back(index.row());
  std::ranges::sort(rows);
  return rows;
}

const ResultRow& StudyView::rowOfTopics() const {
  const auto rows = selectedRows();
  return results_->rows.at(rows.empty() ? 0 : rows.front());
}

void StudyView::showTopics() {
  const auto table = topicTable(*results_, rowOfTopics());
  fitName_->setText(table.body.empty() ? tr("This row has no fit yet") : qs(table.caption));
  fill(topics_, textOf(table));
}

void StudyView::showVerdict(const Comparison& comparison) {
  const auto& difference = comparison.difference;
  auto verdict = qs(inWords(comparison));
  if (results_->study.isOfTopics())
    verdict = tr("%1 (%2)").arg(verdict, qs(titleOf(results_->study, comparison.criterion)));
  QStringList sentences{
      tr("%1 against %2: %3.").arg(nameOf(comparison.row), nameOf(comparison.against), verdict)};
  if (difference) {
    sentences << tr("The 95% confidence interval is %1 to %2 points.")
                     .arg(qs(signedPoints(difference->low)), qs(signedPoints(difference->high)));
  }
  if (results_->rows.size() > 2) sentences << tr("Select any two rows to compare them.");
  const bool real = difference && !difference->withinNoise();
  verdict_->post(real ? Notice::Kind::Success : Notice::Kind::Info, sentences.join(' '));
  verdict_->setToolTip(difference ? plainTip(qs(describe(difference->coverage))) : QString());
}

void StudyView::onSelection() {
  auto rows = selectedRows();
  comparer_.cancel();
  if (rows.size() == 2 && results_->rows[rows[0]].data != results_->rows[rows[1]].data) {
    verdict_->post(Notice::Kind::Info, tr("Select two rows of the same data set to compare them."));
  } else if (rows.size() == 2) {
    comparer_.start(
        [results = results_, rows](const Progress&) {
          return compare(*results, rows[1], rows[0], {results->measure});
        },
        [this](const Comparison& comparison) { showVerdict(comparison); });
  } else if (const auto& all = results_->comparisons; !all.empty()) {
    const auto own = std::ranges::find(all, rows.empty() ? 0 : rows.front(), &Comparison::row);
    showVerdict(own == all.end() ? all.front() : *own);
  } else {
    verdict_->hide();
  }

  showTopics();
  // With nothing selected, the curves are those of the first data set.
  for (std::size_t row = 0, wanted = rows.empty() ? results_->rows.size() : 0; row < wanted;
       ++row) {
    if (results_->rows[row].data == 0) rows.push_back(row);
  }
  curveReader_.start([results = results_, rows](
                         const Progress& progress) { return readCurves(*results, rows, progress); },
                     [this](RowCurves bands) {
                       bands_ = std::move(bands);
                       std::set<std::string> names;
                       for (const auto& [row, curves] : bands_) {
                         for (const auto& [name, points] : curves) names.insert(name);
                       }
                       chooser_->offer(names);
                       drawCurves();
                     });
}

void StudyView::drawCurves() {
  curves_->edit() = curveChart(results_, bands_, chooser_->name());
}

void StudyView::drawSweeps() {
  if (sweptKey_->count() == 0) return;
  const auto score = sweptRows_->currentData().toString().split('.');
  sweeps_->edit() = sweepChart(results_, sweptKey_->currentData().toString().toStdString(),
                               score[0].toStdString(), measureNamed(score[1].toStdString()));
}

}  // namespace attune::ui
