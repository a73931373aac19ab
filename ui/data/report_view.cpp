#include "ui/data/report_view.h"

#include <QBoxLayout>

#include "core/io/reading_messages.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

namespace attune::ui {

constexpr const char* noFigure = "–";

ReportView::ReportView(const DataLoader* loader) : loader_(loader) {
  figures_->body()->setDirection(QBoxLayout::LeftToRight);
  auto* summary = new QVBoxLayout(summary_);
  summary->setContentsMargins({});
  summary->setSpacing(gap);
  summary->addWidget(figures_);
  summary->addLayout(buildCharts(), 1);
  tabs_->addTab(rows_, tr("Rows"));
  tabs_->addTab(pairs_, tr("Labels together"));
  tabs_->setTabVisible(tabs_->indexOf(pairs_), false);
  tabs_->addTab(preview_, tr("File preview"));
  tabs_->addTab(findings_, {});
  auto* tables = new Card;
  tables->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  tables->setMinimumHeight(lines(8));
  tables->body()->addWidget(tabs_);
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins({});
  column->setSpacing(gap);
  column->addWidget(summary_, 1);
  column->addWidget(tables, 1);

  connect(loader, &DataLoader::previewed, this, [this] {
    preview_->showPreview(loader_->preview(), true);
    if (!loader_->data().options.encoding.empty()) preview_->scrollToNonAscii();
  });
  connect(loader, &DataLoader::reported, this, [this] {
    const auto& data = loader_->report()->training();
    classes_->setLabels(data.labels, loader_->data().options.classMap,
                        data.rows.target.isMultiLabel() ? data.rows.size() : 0);
    summary_->show();
    showReport();
  });
  connect(loader, &DataLoader::tokenized, this, &ReportView::showReport);
}

// A large number with its meaning under it.
QLabel* ReportView::addFigure(const char* name, const QString& caption) {
  auto* value = makeLabel({}, "figure");
  value->setObjectName(name);
  auto* meaning = new ElidedLabel("muted");
  meaning->setText(caption);
  auto* column = new QVBoxLayout(new QWidget);
  column->setContentsMargins({});
  column->setSpacing(0);
  column->addWidget(value);
  column->addWidget(meaning);
  figures_->body()->addWidget(column->parentWidget(), 1);
  return value;
}

QLayout* ReportView::buildCharts() {
  auto* classes = new Card(tr("Classes"));
  auto* advice = new ElidedLabel("muted");
  advice->setText(tr("Untick to drop, rename to merge"));
  classes->header()->addWidget(advice);
  classes->body()->addWidget(classes_);
  auto* lengths = new Card(tr("Length"));
  lengths->header()->addWidget(lengthNote_);
  histogram_->setAccessibleName(tr("Histogram of text lengths"));
  lengths->body()->addWidget(histogram_, 1);
  auto* charts = new QHBoxLayout;
  for (auto* card : {classes, lengths}) {
    card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    card->setMinimumHeight(lines(9));
    charts->addWidget(card, 1);
  }
  return charts;
}

void ReportView::begin(bool sameFiles) {
  if (!sameFiles) tabs_->setCurrentWidget(rows_);
  if (!sameFiles) summary_->show();
  preview_->clear();
  showReport();
}

void ReportView::showFailure(const Message& cause) {
  if (!loader_->report()) tabs_->setCurrentWidget(preview_);
  summary_->setVisible(classes_->rowCount() > 0);
  if (cause.is(messages::invalidByte)) preview_->scrollToNonAscii();
}

ChartContent ReportView::histogram(std::size_t maxTokens) const {
  constexpr std::size_t mostBins = 20;
  const auto& tokens = *loader_->tokens();
  // A few very long texts would squeeze the others into one bar, so the last bar takes them all.
  const auto reach = std::clamp<std::size_t>(tokens.lengthAt(0.99) * 5 / 4, 1,
                                             std::max<std::size_t>(tokens.lengthAt(1), 1));
  const auto width = (reach - 1) / mostBins + 1;
  std::vector<double> bins((reach - 1) / width + 1);
  for (const auto& [length, count] : tokens.textsByLength)
    bins[(std::clamp<std::size_t>(length, 1, reach) - 1) / width] += static_cast<double>(count);
  ChartContent content{.title = [] { return tr("Texts of each length"); },
                       .xName = [] { return tr("tokens"); },
                       .curves = {{.kind = Curve::Kind::Bars}}};
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    const auto last = bin + 1 < bins.size() ? (bin + 1) * width : tokens.lengthAt(1);
    content.xLabels << (last <= bin * width + 1 ? QString::number(last)
                                                : QString("%1–%2").arg(bin * width + 1).arg(last));
    content.curves.front().points.append(static_cast<double>(bin), bins[bin]);
  }
  if (maxTokens < reach)
    content.marks = {{static_cast<double>(maxTokens) / static_cast<double>(width) - 0.5,
                      [maxTokens] { return tr("cut at %1").arg(maxTokens); }}};
  return content;
}

void ReportView::showLengths() {
  const auto& tokens = loader_->tokens();
  const auto maxTokens = static_cast<std::size_t>(loader_->settings().integer("max_tokens"));
  histogram_->edit() = tokens ? histogram(maxTokens) : ChartContent();
  cutOff_->setText(tokens ? percentText(tokens->shareCutOff(maxTokens)) : noFigure);
  cutOff_->parentWidget()->setToolTip(
      tr("Texts of more than %1 tokens. The network reads only a part of them; "
         "“Most tokens” on the Train page changes that.")
          .arg(maxTokens));
}

void ReportView::showReport() {
  const auto& report = loader_->report();
  const auto& tokens = loader_->tokens();
  const auto* split = report && report->split() ? &*report->split() : nullptr;
  total_->setText(report ? countText(report->training().rows.size()) : noFigure);
  const auto blank = report ? report->training().unlabelled.size() : 0;
  unlabelled_->setText(countText(blank));
  unlabelled_->parentWidget()->setVisible(blank > 0);
  trainRows_->setText(split ? countText(split->train) : noFigure);
  validRows_->setText(split ? countText(split->valid) : noFigure);
  testRows_->setText(split ? countText(split->test) : noFigure);
  vocabulary_->setText(tokens ? countText(tokens->vocabulary) : noFigure);
  const QString units[] = {tr("In words"), tr("In characters"), tr("Split at spaces")};
  lengthNote_->setText(!tokens ? QString()
                               : tr("%1: median %2, longest %3")
                                     .arg(units[static_cast<int>(tokens->tokenizer.options().unit)],
                                          countText(tokens->lengthAt(0.5)),
                                          countText(tokens->lengthAt(1))));
  showLengths();
  const auto notes = showCoverage();
  if (report) {
    rows_->showRows(report, tokens);
    findings_->showFindings(report, notes);
    pairs_->showLabelPairs(report);
    tabs_->setTabVisible(tabs_->indexOf(pairs_), report->training().rows.target.isMultiLabel());
  } else {
    rows_->clear();
    findings_->clear();
    pairs_->clear();
  }
  const auto found = findings_->items().size();
  tabs_->setTabText(tabs_->indexOf(findings_), !report ? tr("Report")
                                               : found == 0
                                                   ? tr("Report: nothing odd")
                                                   : tr("Report (%1)").arg(countText(found)));
}

// Returns the report's lines about the vectors.
QStringList ReportView::showCoverage() {
  const auto& tokens = loader_->tokens();
  coverage_->parentWidget()->setVisible(!loader_->data().vectors.empty());
  coverage_->setText(noFigure);
  if (!tokens || !tokens->vectors) return {};
  const auto& vectors = *tokens->vectors;
  coverage_->setText(percentText(vectors.tokens));
  QStringList notes{
      tr("%1 vectors of width %2 cover %3 of all tokens, and %4 of the different ones.")
          .arg(countText(vectors.rows), countText(vectors.width), percentText(vectors.tokens),
               percentText(vectors.words))};
  coverage_->parentWidget()->setToolTip(notes.front());
  QStringList missing;
  for (const auto& token : vectors.commonestMissing) missing << qs(token);
  if (!missing.isEmpty()) notes << tr("Commonest without a vector: %1").arg(missing.join("  "));
  for (const auto& warning : vectors.warnings) notes << qs(warning);
  return notes;
}

}  // namespace attune::ui
