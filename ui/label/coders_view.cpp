#include "ui/label/coders_view.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QFormLayout>
#include <QListWidget>
#include <QSpinBox>
#include <QSplitter>
#include <QTextBrowser>
#include <QToolButton>

#include "core/label/breakdown.h"
#include "core/label/colleague_sheet.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/inspect/inspect_tab.h"

namespace attune::ui {

CodersView::CodersView(LabelSession& session)
    : session_(session),
      count_(new QSpinBox),
      overlap_(new QSpinBox),
      columns_(new QListWidget),
      words_(makeParagraph()),
      tables_(new QTextBrowser),
      settle_(makeAction(this, "settleDisputes", tr("Settle the disputes"))),
      save_(makeAction(this, "saveAgreement", tr("Save the tables…"))) {
  connect(&session, &LabelSession::opened, this, &CodersView::listColumns);
  connect(&session, &LabelSession::advised, this, &CodersView::measure);
  connect(&writer_, &Job::failed, &session, &LabelSession::failed);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(
      makeSplitter("codersAcross", Qt::Horizontal, {buildColleagues(), buildAgreement()}, {3, 7}));
}

QWidget* CodersView::buildColleagues() {
  const SheetRequest usual;
  count_->setObjectName("sheetRows");
  count_->setRange(1, kMostProjectRows);
  count_->setValue(static_cast<int>(usual.count));
  overlap_->setObjectName("sheetOverlap");
  overlap_->setRange(0, 100);
  overlap_->setSuffix("%");
  overlap_->setValue(qRound(100 * usual.overlap));
  columns_->setObjectName("sheetColumns");
  columns_->setAccessibleName(tr("Columns to show beside the text"));
  auto* form = new QFormLayout;
  form->addRow(tr("Rows"), count_);
  form->addRow(tr("Labelled by others too"), overlap_);
  auto* sendAction = makeAction(this, "sendSheet", tr("Send to a colleague…"));
  auto* takeIn = makeAction(this, "importLabels", tr("Take in labels…"));
  connect(sendAction, &QAction::triggered, this, &CodersView::send);
  connect(takeIn, &QAction::triggered, this, &CodersView::importRequested);

  auto* card = new Card(tr("Colleagues"));
  auto* body = card->body();
  body->addWidget(makeParagraph(tr("A colleague gets a workbook of random rows with a drop-down of "
                                   "the classes. It holds no suggestions and no one's labels."),
                                "muted"));
  body->addLayout(form);
  body->addWidget(makeLabel(columns_->accessibleName()));
  body->addWidget(columns_, 1);
  body->addWidget(makeButton(sendAction), 0, Qt::AlignLeft);
  body->addWidget(makeRule());
  body->addWidget(makeParagraph(tr("Take in the workbook when it comes back, or any copy of your "
                                   "rows with a column of labels, or an export that you mended."),
                                "muted"));
  body->addWidget(makeButton(takeIn), 0, Qt::AlignLeft);
  return card;
}

QWidget* CodersView::buildAgreement() {
  words_->setObjectName("agreementWords");
  words_->setAlignment(Qt::AlignTop);
  tables_->setObjectName("agreementTables");
  tables_->setAccessibleName(tr("Tables of agreement"));
  tables_->setStyleSheet("background: white; color: black");  // paper, in either theme
  connect(settle_, &QAction::triggered, this, &CodersView::disputesRequested);
  connect(save_, &QAction::triggered, this, &CodersView::saveTables);
  auto* card = new Card(tr("Agreement"));
  card->header()->addStretch();
  card->header()->addWidget(makeButton(settle_));
  card->header()->addWidget(makeButton(save_));
  card->body()->addWidget(words_);
  card->body()->addWidget(tables_, 100);
  card->body()->addStretch();
  return card;
}

void CodersView::listColumns() {
  measurer_.cancel();
  writer_.cancel();
  words_->clear();
  tables_->hide();
  columns_->clear();
  settle_->setEnabled(false);
  save_->setEnabled(false);
  if (session_.project() == nullptr) return;
  for (const auto& name : otherColumnsOf(session_.project()->rows())) {
    auto* item = new QListWidgetItem(qs(name), columns_);
    item->setCheckState(Qt::Unchecked);
    item->setSizeHint({0, lines(1.6)});
  }
}

void CodersView::send() {
  const auto path = askSavePath(this, tr("Save a workbook for a colleague"),
                                tr("%1-colleague").arg(qs(session_.project()->folder().filename())),
                                tr("Excel workbook (*.xlsx)"));
  if (path.isEmpty()) return;
  SheetRequest request{static_cast<std::size_t>(count_->value()), overlap_->value() / 100.0};
  for (int i = 0; i < columns_->count(); ++i) {
    if (columns_->item(i)->checkState() == Qt::Checked)
      request.columns.push_back(columns_->item(i)->text().toStdString());
  }
  session_.change([file = toPath(path), request](LabelProject& project, const Progress&) {
    auto draft = project.draft();
    const auto sent = writeColleagueSheet(file, draft, request);
    project.commit(std::move(draft));
    return sent.inWords(file.filename());
  });
}

void CodersView::showEvent(QShowEvent* /*event*/) {
  measure();
}

void CodersView::measure() {
  if (!isVisible() || !session_.advice()) return;
  measurer_.start(
      [advice = session_.advice()](const Progress&) {
        return std::make_shared<const CoderAgreement>(measureAgreement(advice->labelling));
      },
      [this](std::shared_ptr<const CoderAgreement> agreement) {
        agreement_ = std::move(agreement);
        const auto tables = agreement_->tables();
        words_->setText(paragraphOf(agreement_->inWords()));
        tables_->setHtml(qs(htmlDocument(tables)));
        tables_->setVisible(!tables.empty());
        save_->setEnabled(!tables.empty());
        settle_->setEnabled(agreement_->disputes > 0);
        settle_->setText(settle_->isEnabled()
                             ? tr("Settle the disputes (%1)").arg(countText(agreement_->disputes))
                             : tr("Settle the disputes"));
      });
}

void CodersView::saveTables() {
  const auto path =
      askSavePath(this, tr("Save the tables of agreement"), tr("agreement"),
                  tr("Excel workbook (*.xlsx);;For Word (*.html);;LaTeX (*.tex);;Markdown (*.md)"));
  if (path.isEmpty()) return;
  writer_.start(
      [agreement = agreement_, path](const Progress&) {
        writeAgreement(toPath(path), *agreement);
        return QFileInfo(path).fileName();
      },
      [this](const QString& name) { emit session_.told(tr("Saved %1.").arg(name)); });
}

}  // namespace attune::ui
