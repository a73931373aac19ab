#include "ui/label/findings_view.h"

#include <QComboBox>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSplitter>
#include <QTextBrowser>
#include <QToolButton>

#include "core/label/messages.h"
#include "core/label/report.h"
#include "ui/charts/chart.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"
#include "ui/inspect/item_table.h"
#include "ui/label/findings_text.h"

namespace attune::ui {
namespace {

void addEstimate(Curve& curve, double x, const IntervalEstimate& estimate, bool withBand = true) {
  curve.points.append(x, estimate.value);
  if (!withBand) return;
  curve.bandLow.append(x, estimate.low);
  curve.bandHigh.append(x, estimate.high);
}

QString shareText(const PartShares& part, std::size_t label) {
  if (part.ofClass.empty()) return FindingsView::tr("%1?").arg(qRound(100 * part.counted[label]));
  const auto& [value, low, high] = part.ofClass[label];
  return QString("%1 (%2–%3) ")
      .arg(100 * value, 0, 'f', 1)
      .arg(std::floor(100 * low + 1e-6))
      .arg(std::ceil(100 * high - 1e-6));
}

}  // namespace

FindingsView::FindingsView(LabelSession& session)
    : session_(session),
      column_(withName("sharesBy", makeComboBox(tr("The column to compare by")))),
      rating_(withName("sharesRating", makeComboBox(tr("The column of ratings")))),
      learning_(makeCommand(this, "showLearning", tr("Accuracy"), &FindingsView::drawShares)),
      check_(makeCommand(this, "addChecks", tr("Label more checks"),
                         [this] { emit checksRequested(findings_->checksToAdd); })),
      save_(makeCommand(this, "saveReport", tr("Save report…"), &FindingsView::saveReport)),
      chart_(withName("sharesChart", new Chart)),
      table_(new ItemTable("classShares", tr("Shares of the classes"))),
      text_(withName("findingsText", new QTextBrowser)),
      accuracy_(withName("resultAccuracy", makeParagraph())) {
  learning_->setCheckable(true);
  learning_->setToolTip(
      tr("Chart how often the suggestions are right, and whether more labels help"));
  text_->setAccessibleName(tr("Findings"));
  text_->setOpenLinks(false);
  text_->setFrameShape(QFrame::NoFrame);
  for (auto* box : {column_, rating_}) {
    box->setMinimumContentsLength(14);
    connect(box, &QComboBox::activated, this, &FindingsView::measure);
  }
  connect(&session, &LabelSession::opened, this, &FindingsView::listColumns);
  connect(&session, &LabelSession::advised, this, &FindingsView::measure);
  connect(&writer_, &Job::failed, &session, &LabelSession::failed);
  connect(&finder_, &Job::failed, this, [this](const QString& reason) {
    findings_.reset();
    listShares();
    chart_->edit() = {.placeholder = reason};
    if (finder_.cause().is(messages::datesAmbiguous)) offerDateOrders();
  });
  connect(text_, &QTextBrowser::anchorClicked, this, &FindingsView::follow);
  connect(table_, &ItemTable::chosen, this, &FindingsView::drawShares);
  connect(table_, &ItemTable::opened, this, [this](std::size_t label) { listRows(label, {}); });
  connect(table_, &ItemTable::clicked, this, [this](const QModelIndex& cell) {
    const int part = byColumn() != nullptr ? cell.column() - 2 : -1;
    if (cell.column() > 0)
      listRows(table_->items().at(cell.row()),
               part < 0 ? std::nullopt : std::optional<std::size_t>(part));
  });
  connect(chart_, &Chart::clicked, this, [this](double x) {
    const auto place = std::lround(x);
    if (!findings_ || learning_->isChecked() || place < 0 ||
        place >= chart_->content().xLabels.size())
      return;
    byColumn() != nullptr ? listRows(table_->currentItem().value_or(0), place)
                          : listRows(findings_->order[place], {});
  });

  auto* shares =
      makeCard(tr("Shares"), {column_, rating_, spring(), makeButton(learning_, "view")},
               {grow(makeSplitter("findingsUpright", Qt::Vertical, {chart_, table_}, {1, 1})),
                makeParagraph(tr("In percent, with 95% intervals. A ? marks guesses that lack "
                                 "checks. Click a figure to list its rows."),
                              "muted")});
  auto* words = makeCard(tr("Findings"), {spring(), makeButton(save_, "primary")},
                         {grow(text_), accuracy_, {makeButton(check_), Qt::AlignLeft}});
  setLayout(vbox({makeSplitter("findingsAcross", Qt::Horizontal, {shares, words}, {7, 3})}));
}

// A choice outlasts the adding of a file. At first, dates and ratings are taken if there are any.
void FindingsView::listColumns() {
  finder_.cancel();
  learner_.cancel();
  findings_.reset();
  advice_.reset();
  listShares();
  if (session_.project() == nullptr) return;
  const auto& rows = session_.project()->rows();
  const auto fill = [](QComboBox* box, const QString& none, const QString& title,
                       const std::vector<std::string>& columns, const QString& usual) {
    const auto chosen = box->currentData().toString();
    box->clear();
    box->addItem(none);
    for (const auto& name : columns) box->addItem(title.arg(qs(name)), qs(name));
    box->setCurrentIndex(std::max(0, box->findData(box->findData(chosen) > 0 ? chosen : usual)));
    box->setVisible(!columns.empty());
  };
  fill(column_, tr("All rows"), tr("By %1"), columnsToCompareBy(rows), qs(dateColumnOf(rows)));
  static const QRegularExpression ratingName("rating|star|score|评分|星级|打分",
                                             QRegularExpression::CaseInsensitiveOption);
  const auto ratings = ratingColumnsOf(rows);
  const auto named =
      std::ranges::find_if(ratings, [](auto& name) { return qs(name).contains(ratingName); });
  fill(rating_, tr("No rating"), tr("Rating: %1"), ratings,
       named == ratings.end() ? QString() : qs(*named));
}

void FindingsView::offerDateOrders() {
  const auto name = column_->currentData().toString();
  if (column_->findData(name + ":dmy") >= 0) return;
  const int next = column_->currentIndex() + 1;
  column_->insertItem(next, tr("By %1, year first").arg(name), QString(name + ":ymd"));
  column_->insertItem(next, tr("By %1, month first").arg(name), QString(name + ":mdy"));
  column_->insertItem(next, tr("By %1, day first").arg(name), QString(name + ":dmy"));
  column_->showPopup();
}

void FindingsView::showEvent(QShowEvent* /*event*/) {
  if (advice_ != session_.advice()) measure();
}

FindingsRequest FindingsView::request() const {
  FindingsRequest request{.rating = rating_->currentData().toString().toStdString()};
  if (column_->currentIndex() > 0) request.by = {column_->currentData().toString().toStdString()};
  return request;
}

const SharesByColumn* FindingsView::byColumn() const {
  return findings_ && !findings_->byColumns.empty() ? findings_->byColumns.data() : nullptr;
}

void FindingsView::measure() {
  const auto advice = session_.advice();
  if (!isVisible() || !advice || (!advice->clustering && session_.isReading())) return;
  finder_.start(
      [advice, request = request()](const Progress& progress) {
        const TextFeatures unread;
        return std::make_shared<const Findings>(findingsOf(
            advice->labelling, advice->suggestions,
            advice->clustering ? advice->clustering->features : unread, request, progress));
      },
      [this, advice](std::shared_ptr<const Findings> findings) {
        findings_ = std::move(findings);
        advice_ = advice;
        listShares();
      });
}

void FindingsView::listShares() {
  const auto findings = findings_;
  save_->setEnabled(findings && !findings->order.empty());
  check_->setVisible(findings && !findings->checksToAdd.empty());
  if (!findings) {
    table_->setContent({}, 0);
    text_->clear();
    accuracy_->clear();
    chart_->edit() = {.placeholder = tr("The findings appear when the texts have been read.")};
    return;
  }
  accuracy_->setText(paragraphOf(findings->checksToAdd.empty()
                                     ? std::vector{findings->accuracy}
                                     : std::vector{findings->accuracy, findings->checksInWords}));

  std::vector<ItemTable::Column> columns{
      {tr("Class"), byColumn() != nullptr ? 6.0 : 0,
       [findings](std::size_t label) { return qs(findings->classes[label]); }}};
  const auto valueOf = [](const PartShares& part, std::size_t label) {
    return part.ofClass.empty() ? part.counted[label] : part.ofClass[label].value;
  };
  const auto addColumn = [&](const QString& title, const PartShares& part) {
    columns.push_back(
        {tr("%1\n%2 rows").arg(title, countText(std::ssize(part.rows))), 4,
         [findings, &part](std::size_t label) { return shareText(part, label); },
         [=, &part](std::size_t label) { return valueOf(part, label); },
         [&part](std::size_t) { return part.ofClass.empty() ? &Theme::muted : &Theme::text; }});
  };
  addColumn(tr("All"), findings->overall);
  if (byColumn() != nullptr) {
    for (const auto& part : byColumn()->parts) addColumn(qs(titleOfPart(part)), part);
  } else {
    columns.push_back({tr("Rows, about"), 5, [=](std::size_t label) {
                         return countText(
                             std::llround(valueOf(findings->overall, label) *
                                          static_cast<double>(findings->overall.rows.size())));
                       }});
  }
  auto chosen = table_->currentItem();
  if (!chosen && byColumn() != nullptr && !byColumn()->contrasts.empty())
    chosen = byColumn()->contrasts.front().label;
  const auto place = std::ranges::find(findings->order, chosen.value_or(SIZE_MAX));
  table_->setContent(std::move(columns), findings->order);
  table_->selectRows(
      place == findings->order.end() ? 0 : static_cast<int>(place - findings->order.begin()));
  drawShares();
}

// Along an order, every class is a line, and the chosen one has its band. Otherwise there are bars.
void FindingsView::drawShares() {
  constexpr std::size_t mostLines = 7;
  if (!findings_) return;
  const auto chosen = table_->currentItem();
  text_->setHtml(findingsText(
      *findings_,
      advice_->clustering ? std::span(advice_->clustering->groups) : std::span<const TextGroup>(),
      chosen));
  if (learning_->isChecked()) return drawLearning();
  learner_.cancel();
  ChartContent content{.title = tr("Share of each class"),
                       .percent = true,
                       .placeholder = findings_->order.empty()
                                          ? tr("There are no classes yet.")
                                          : tr("This shows after a few checks.")};
  if (const auto* shares = byColumn(); shares != nullptr && chosen) {
    std::vector lines{*chosen};
    for (const auto label : findings_->order) {
      if (shares->ordered && label != *chosen && lines.size() < mostLines) lines.push_back(label);
    }
    if (!shares->ordered) content.title = tr("Share of %1").arg(qs(findings_->classes[*chosen]));
    content.xName = qs(shares->column);
    for (const auto& part : shares->parts) content.xLabels << qs(titleOfPart(part));
    for (const auto label : lines) {
      Curve curve{.name = qs(findings_->classes[label]),
                  .colour = static_cast<int>(content.curves.size()),
                  .kind = shares->ordered ? Curve::Kind::Points : Curve::Kind::Bars};
      for (double x = 0; const auto& part : shares->parts) {
        if (!part.ofClass.empty()) addEstimate(curve, x, part.ofClass[label], label == *chosen);
        ++x;
      }
      content.curves.push_back(std::move(curve));
    }
  } else if (!findings_->overall.ofClass.empty()) {
    auto& bars = content.curves.emplace_back(Curve{.kind = Curve::Kind::Bars});
    for (const auto label : findings_->order) {
      addEstimate(bars, static_cast<double>(content.xLabels.size()),
                  findings_->overall.ofClass[label]);
      content.xLabels << qs(findings_->classes[label]);
    }
  }
  chart_->edit() = std::move(content);
  chart_->setView({});
}

void FindingsView::drawLearning() {
  if (!advice_->clustering) return;
  learner_.start(
      [advice = advice_](const Progress& progress) {
        return measureLearning(advice->labelling, advice->clustering->features, progress);
      },
      [this](const LearningCurve& curve) {
        Curve line{.kind = Curve::Kind::Points};
        for (const auto& [labels, estimate] : curve.points)
          addEstimate(line, static_cast<double>(labels), estimate);
        chart_->edit() = {.title = tr("How often the suggestions are right"),
                          .xName = tr("labels"),
                          .percent = true,
                          .placeholder = tr("This shows after a few checks."),
                          .curves = {line}};
        chart_->setView({});
        accuracy_->setText(paragraphOf(std::array{findings_->accuracy, curve.inWords()}));
      });
}

void FindingsView::follow(const QUrl& link) {
  const auto numbers = link.path().split('/');
  if (link.scheme() == "group") return emit groupRequested(numbers[0].toUInt());
  listRows(numbers[0].toUInt(),
           numbers.size() > 1 ? std::optional<std::size_t>(numbers[1].toUInt()) : std::nullopt);
}

void FindingsView::listRows(std::size_t label, std::optional<std::size_t> part) {
  const auto& all = part ? byColumn()->parts.at(*part) : findings_->overall;
  auto rows = all.rows;
  std::erase_if(rows, [&](std::size_t row) {
    return !holds(labelsOrGuess(row, advice_->labelling, advice_->suggestions),
                  static_cast<int>(label));
  });
  const auto name = qs(findings_->classes[label]);
  emit rowsRequested(rows, part ? tr("%1, %2").arg(name, qs(titleOfPart(all))) : name);
}

void FindingsView::saveReport() {
  const auto name = session_.project()->name();
  const auto path = askSavePath(this, tr("Save the report"), tr("%1-report").arg(qs(name)),
                                tr("Web page with charts (*.html);;Excel workbook (*.xlsx)"));
  if (path.isEmpty() || !findings_) return;
  writer_.start(
      [advice = advice_, findings = findings_, name, path](const Progress&) {
        writeReport(toPath(path), name, advice->labelling, *findings,
                    advice->clustering ? std::span(advice->clustering->groups)
                                       : std::span<const TextGroup>());
        return QFileInfo(path).fileName();
      },
      [this, path](const QString& file) { emit session_.saved(path, tr("Saved %1.").arg(file)); });
}

}  // namespace attune::ui
