#include "ui/label/results_view.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QSplitter>

#include "core/io/csv_line.h"
#include "core/label/messages.h"
#include "core/output/output_file.h"
#include "ui/charts/chart.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/inspect/csv_button.h"
#include "ui/inspect/inspect_tab.h"
#include "ui/inspect/item_table.h"

namespace attune::ui {
namespace {

void addEstimate(Curve& curve, double x, const IntervalEstimate& estimate) {
  curve.points.append(x, estimate.value);
  curve.bandLow.append(x, estimate.low);
  curve.bandHigh.append(x, estimate.high);
}

}  // namespace

std::string ResultsView::Shares::asCsv() const {
  std::string text(csvByteOrderMark);
  text += "value,rows,class,share,low,high\n";
  for (std::size_t part = 0; part < parts.size(); ++part) {
    for (std::size_t label = 0; const auto& [value, low, high] : ofParts[part]) {
      auto line =
          CsvLine().text(parts[part].first).integer(parts[part].second).text(classes[label++]);
      text += line.number(value).number(low).number(high).line();
    }
  }
  return text;
}

ResultsView::ResultsView(const LabelSession& session)
    : session_(session),
      accuracy_(makeParagraph({}, "heading")),
      verdict_(makeParagraph({}, "muted")),
      curve_(new Chart),
      column_(makeComboBox(tr("The column to compare by"))),
      class_(makeComboBox(tr("The class to chart"))),
      bars_(new Chart),
      table_(new ItemTable("classShares", tr("Shares of the classes"))) {
  accuracy_->setObjectName("resultAccuracy");
  curve_->setObjectName("learningCurve");
  column_->setObjectName("sharesBy");
  class_->setObjectName("sharesClass");
  bars_->setObjectName("sharesChart");
  for (auto* box : {column_, class_}) box->setMinimumContentsLength(14);
  connect(column_, &QComboBox::activated, this, &ResultsView::countShares);
  connect(class_, &QComboBox::activated, this, &ResultsView::listShares);
  connect(&session, &LabelSession::advised, this, &ResultsView::measure);
  connect(&session, &LabelSession::opened, this, [this] {
    column_->clear();
    column_->addItem(tr("All rows"));
    if (session_.project() == nullptr) return;
    for (const auto& name : columnsToCompareBy(session_.project()->rows()))
      column_->addItem(tr("By %1").arg(qs(name)), qs(name));
  });
  connect(&counter_, &Job::failed, this, [this](const QString& reason) {
    table_->setContent({}, 0);
    bars_->edit() = {.placeholder = reason};
    const auto name = column_->currentData().toString();
    if (!counter_.cause().is(messages::datesAmbiguous) || column_->findData(name + ":dmy") >= 0)
      return;
    const int next = column_->currentIndex() + 1;
    column_->insertItem(next, tr("By %1, year first").arg(name), QString(name + ":ymd"));
    column_->insertItem(next, tr("By %1, month first").arg(name), QString(name + ":mdy"));
    column_->insertItem(next, tr("By %1, day first").arg(name), QString(name + ":dmy"));
    column_->showPopup();
  });

  auto* left = new Card;
  left->body()->addWidget(accuracy_);
  left->body()->addWidget(curve_, 1);
  left->body()->addWidget(verdict_);
  auto* right = new Card(tr("Shares"));
  right->header()->addWidget(column_);
  right->header()->addWidget(class_);
  right->header()->addStretch();
  right->header()->addWidget(new CsvButton("exportShares", tr("shares"), [this] {
    return [shares = shares_ ? shares_ : std::make_shared<Shares>()](
               const std::filesystem::path& file, const Progress&) {
      writeOutput(file, shares->asCsv(), ".csv");
    };
  }));
  right->body()->addWidget(bars_, 1);
  right->body()->addWidget(table_, 1);
  right->body()->addWidget(
      makeParagraph(tr("Your labels, and the suggestions for the other rows, corrected by their "
                       "errors on the checks. More checks narrow the ranges."),
                    "muted"));
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(makeSplitter("resultsAcross", Qt::Horizontal, {left, right}, {2, 3}));
}

void ResultsView::showEvent(QShowEvent* /*event*/) {
  measure();
}

void ResultsView::measure() {
  const auto advice = session_.advice();
  if (!isVisible() || !advice) return;
  accuracy_->setText(qs(advice->accuracy));
  countShares();
  if (!advice->clustering) return drawCurve({});
  measurer_.start(
      [advice](const Progress& progress) {
        return measureLearning(advice->labelling, advice->clustering->features, progress);
      },
      [this](const LearningCurve& curve) { drawCurve(curve); });
}

void ResultsView::drawCurve(const LearningCurve& curve) {
  Curve line{.kind = Curve::Kind::Points};
  for (const auto& [labels, estimate] : curve.points)
    addEstimate(line, static_cast<double>(labels), estimate);
  curve_->edit() = {.title = [] { return tr("How often the suggestions are right"); },
                    .xName = [] { return tr("labels"); },
                    .percent = true,
                    .placeholder = tr("This shows after a few checks."),
                    .curves = {line}};
  verdict_->setText(qs(curve.inWords()));
}

void ResultsView::countShares() {
  if (!session_.advice()) return;
  counter_.start(
      [advice = session_.advice(), column = column_->currentData().toString()](const Progress&) {
        const auto& rows = *advice->labelling.rows;
        const Estimates estimates(advice->labelling, advice->suggestions);
        auto shares = std::make_shared<Shares>(Shares{advice->labelling.classes, column});
        const auto overall = estimates.shares();
        const bool withUnsure = overall && overall->unsure.value > 0;
        if (withUnsure) shares->classes.push_back(translate(messages::unsureShare));
        const auto add = [&](const std::string& value, std::size_t count, const auto& found) {
          shares->parts.emplace_back(value, count);
          shares->ofParts.push_back(found ? found->ofClass : std::vector<IntervalEstimate>());
          if (found && withUnsure) shares->ofParts.back().push_back(found->unsure);
        };
        if (column.isEmpty()) {
          add("", rows.present, overall);
        } else {
          for (const auto& part : breakDown(rows, column.toStdString()))
            add(part.value, part.rows.size(), estimates.shares(part.rows));
        }
        return shares;
      },
      [this](std::shared_ptr<Shares> shares) {
        shares_ = std::move(shares);
        const int chosen = std::max(0, class_->currentIndex());
        class_->clear();
        for (const auto& name : shares_->classes) class_->addItem(qs(name));
        class_->setCurrentIndex(std::min(chosen, class_->count() - 1));
        class_->setVisible(!shares_->column.isEmpty());
        listShares();
      });
}

// Of all rows, a line for each class. By a column, one class in each of its parts.
void ResultsView::listShares() {
  const auto shares = shares_;
  const bool whole = shares->column.isEmpty();
  const std::size_t count =
      whole || shares->classes.empty() ? shares->classes.size() : shares->parts.size();
  const auto estimateOf = [shares, whole, label = class_->currentIndex()](std::size_t i) {
    const auto& part = shares->ofParts[whole ? 0 : i];
    return part.empty() ? std::nullopt : std::optional(part[whole ? i : label]);
  };
  const auto nameOf = [shares, whole](std::size_t i) {
    const auto name = qs(whole ? shares->classes[i] : shares->parts[i].first);
    return name.isEmpty() ? tr("(blank)") : name;
  };
  const auto shareOf = [=](std::size_t i) {
    return estimateOf(i).value_or(IntervalEstimate()).value;
  };
  const auto rowsOf = [=](std::size_t i) {
    return shareOf(i) * static_cast<double>(shares->parts[whole ? 0 : i].second);
  };
  table_->setContent(
      {{whole ? tr("Class") : shares->column, 0, nameOf},
       {tr("Share"), 4.5,
        [=](std::size_t i) { return estimateOf(i) ? percentText(shareOf(i)) : ""; }, shareOf},
       {tr("Likely between"), 9,
        [=](std::size_t i) {
          const auto estimate = estimateOf(i);
          return estimate
                     ? tr("%1 and %2").arg(percentText(estimate->low), percentText(estimate->high))
                     : qs(messages::sharesUnsupported);
        }},
       {tr("Rows, about"), 5,
        [=](std::size_t i) { return estimateOf(i) ? countText(std::llround(rowsOf(i))) : ""; },
        rowsOf}},
      count);
  ChartContent content{.title =
                           [whole, name = class_->currentText()] {
                             return whole ? tr("Share of each class") : tr("Share of %1").arg(name);
                           },
                       .xName = shares->column,
                       .percent = true,
                       .placeholder = count == 0 ? tr("There are no classes yet.")
                                                 : tr("This shows after a few checks."),
                       .curves = {{.kind = Curve::Kind::Bars}}};
  for (std::size_t i = 0; i < count; ++i) {
    content.xLabels << nameOf(i);
    if (const auto estimate = estimateOf(i))
      addEstimate(content.curves.front(), static_cast<double>(i), *estimate);
  }
  bars_->edit() = std::move(content);
  bars_->setView({});
}

}  // namespace attune::ui
