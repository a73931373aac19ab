#include "ui/inspect/errors_tab.h"

#include <algorithm>

#include "core/io/csv_line.h"
#include "core/output/output_file.h"
#include "ui/common/text.h"
#include "ui/inspect/csv_button.h"

namespace attune::ui {
namespace {

constexpr int mostClassesUnfitted = 12;

std::string classesAsCsv(const Metrics& metrics) {
  auto header = CsvLine().text("class").text("rows").text("precision").text("recall").text("f1");
  header.text("f1_low").text("f1_high").text("missed").text("wrongly_given");
  auto text = std::string(csvByteOrderMark) + header.line();
  for (const auto& one : metrics.perClass) {
    auto line = CsvLine().text(one.name).integer(one.rows).number(one.precision);
    line.number(one.recall)
        .number(one.f1)
        .number(one.f1Interval().low)
        .number(one.f1Interval().high);
    text += line.integer(one.rows - one.hits).integer(one.given - one.hits).line();
  }
  return text;
}

}  // namespace

ErrorsTab::ErrorsTab() : InspectTab(Needs::UnseenRows) {
  overview_->setToolTip(tr("Shrink the matrix so that all of it shows"));
  connect(overview_, &Switch::toggled, matrix_, &ConfusionMatrix::setOverview);
  connect(matrix_, &ConfusionMatrix::cellChosen, this, [this](int truth, int predicted) {
    scores_->clearSelection();
    narrow(truth, predicted);
  });
  shares_->setAccessibleName(tr("Shares of a row"));
  shares_->setToolTip(tr("Show each cell as a share of its row"));
  connect(shares_, &Switch::toggled, matrix_, &ConfusionMatrix::setShares);

  onlyWrong_->setChecked(true);
  connect(onlyWrong_, &Switch::clicked, this, [this] { narrow(label_, {}); });
  connect(errorKind_, &QComboBox::activated, this, [this] { narrow(label_, {}); });
  auto* widen = makeCommand(this, "allClasses", tr("All classes"), [this] {
    scores_->clearSelection();
    narrow({}, {});
  });
  widen_ = makeButton(widen, "flat");
  adopt(list_);
  addTo(list_->filters(), {widen_, onlyWrong_, errorKind_});
  connect(list_->table(), &ItemTable::chosen, this,
          [this](std::size_t row) { explanation_->explainRow(*list_->scope().inspection, row); });
  connect(list_, &RowList::emptied, explanation_, &Explanation::clear);
  explanation_->offerEditing();
  connect(explanation_, &Explanation::editRequested, this, &InspectTab::sentenceOpened);

  auto* left = makeSplitter("errorsLeft", Qt::Vertical, {matrixCard_, buildScores()}, {2, 1});
  auto* right = makeSplitter("errorsRight", Qt::Vertical, {list_, explanation_}, {1, 1});
  setContent(makeSplitter("errorsAcross", Qt::Horizontal, {left, right}, {2, 3}));
}

QWidget* ErrorsTab::buildScores() {
  scores_->setTextElideMode(Qt::ElideMiddle);
  connect(view_, &QComboBox::currentIndexChanged, this, &ErrorsTab::listScores);
  connect(scores_, &ItemTable::chosen, this, [this](std::size_t item) {
    const auto count = inspection()->classes.size();
    if (view_->currentIndex() == 1) {
      narrow(static_cast<int>(item / count), static_cast<int>(item % count));
    } else {
      narrow(static_cast<int>(item), {});
    }
  });
  auto* save = new CsvButton("exportClasses", tr("classes"), [this] {
    return [all = inspection()](const std::filesystem::path& file, const Progress&) {
      writeOutput(file, classesAsCsv(all->metrics), ".csv");
    };
  });
  return makeCard({hbox({view_, spring(), save}), grow(scores_)});
}

void ErrorsTab::refresh() {
  const auto& metrics = inspection()->metrics;
  certainty_->setText(certaintyText(metrics));
  summary_->setText((inspection()->source->holdsTrained
                         ? tr("Accuracy %1, macro-F1 %2, on %3 training rows")
                         : tr("Accuracy %1, macro-F1 %2, on %3 rows"))
                        .arg(percentText(metrics.accuracy), percentText(metrics.macroF1),
                             countText(metrics.rows)));
  QStringList classes;
  for (const auto& name : inspection()->classes) classes << qs(name);
  const bool multiLabel = metrics.target.isMultiLabel();
  if (multiLabel) {  // a text stands in no one cell of a matrix
    classes.clear();
    const QSignalBlocker quiet(view_);
    view_->setCurrentIndex(0);
  }
  matrix_->setCounts(classes, metrics.confusion);
  for (auto* part : QWidgetList{matrix_, shares_, view_}) part->setVisible(!multiLabel);
  matrixCard_->setMaximumHeight(multiLabel ? lines(9) : QWIDGETSIZE_MAX);
  overview_->setVisible(classes.size() > mostClassesUnfitted);
  overview_->setChecked(overview_->isChecked() && classes.size() > mostClassesUnfitted);
  listScores();
  onlyWrong_->setChecked(metrics.accuracy < 1);
  narrow({}, {});
  showContent();
}

void ErrorsTab::listClasses() {
  const auto all = inspection();
  const auto share = [all](const QString& title, double width, double ClassMetrics::* field) {
    const auto value = [all, field](std::size_t i) { return all->metrics.perClass[i].*field; };
    return ItemTable::Column{title, width, [value](std::size_t i) { return percentText(value(i)); },
                             value};
  };
  const auto rows = [all](std::size_t i) { return all->metrics.perClass[i].rows; };
  const auto interval = [all](std::size_t i) {
    const auto [low, high] = all->metrics.perClass[i].f1Interval();
    return QString("%1–%2").arg(qRound(100 * low)).arg(qRound(100 * high));
  };
  scores_->setContent(
      {{tr("Class"), 0, [all](std::size_t i) { return qs(all->classes[i]); },
        [](std::size_t i) { return i; }},
       {tr("Rows"), 3.2, [rows](std::size_t i) { return countText(rows(i)); }, rows},
       share(tr("Precision"), 4.6, &ClassMetrics::precision),
       share(tr("Recall"), 3.6, &ClassMetrics::recall),
       share(tr("F1"), 3.6, &ClassMetrics::f1),
       {.title = tr("95%"),
        .width = 3.6,
        .text = interval,
        .colour = [](std::size_t) { return &Theme::muted; }}},
      all->metrics.perClass.size());
}

void ErrorsTab::listConfusions() {
  const auto all = inspection();
  const auto size = all->classes.size();
  const auto count = [all, size](std::size_t cell) {
    return all->metrics.confusion[cell / size][cell % size];
  };
  std::vector<std::size_t> cells;
  for (std::size_t cell = 0; cell < size * size; ++cell) {
    if (cell / size != cell % size && count(cell) > 0) cells.push_back(cell);
  }
  std::ranges::stable_sort(cells, std::greater(), count);
  scores_->setContent(
      {{tr("Labelled"), 0, [all, size](std::size_t cell) { return qs(all->classes[cell / size]); }},
       {tr("Predicted"), 0,
        [all, size](std::size_t cell) { return qs(all->classes[cell % size]); }},
       {tr("Rows"), 3.8, [count](std::size_t cell) { return countText(count(cell)); }, count}},
      std::move(cells));
}

void ErrorsTab::narrow(std::optional<int> label, std::optional<int> predicted) {
  const auto name = [this](int index) { return qs(inspection()->classes.at(index)); };
  label_ = label;
  RowQuery query{.label = label, .predicted = predicted};
  query.onlyWrong = !predicted && onlyWrong_->isChecked();
  const bool ofOneLabel = label && inspection()->model->target().isMultiLabel();
  QString description;
  if (ofOneLabel) {
    const int kind = errorKind_->currentIndex();
    query = {.missed = kind == 2 ? std::nullopt : label,
             .wronglyGiven = kind == 1 ? std::nullopt : label};
    description = name(*label);
  } else if (predicted) {
    description = tr("Labelled %1, predicted %2").arg(name(*label), name(*predicted));
  } else if (label) {
    description =
        (query.onlyWrong ? tr("Wrong answers on %1") : tr("Labelled %1")).arg(name(*label));
  } else {
    description = query.onlyWrong ? tr("Wrong answers") : tr("All sentences");
  }
  matrix_->select(predicted ? std::optional(ConfusionMatrix::Cell{*label, *predicted})
                            : std::nullopt);
  explanation_->explainLabel(label);
  errorKind_->setVisible(ofOneLabel);
  onlyWrong_->setVisible(!predicted && !ofOneLabel);
  widen_->setVisible(label.has_value());
  list_->setScope({.inspection = inspection(), .query = query, .description = description});
}

}  // namespace attune::ui
