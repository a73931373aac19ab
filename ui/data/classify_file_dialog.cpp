#include "ui/data/classify_file_dialog.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDropEvent>
#include <QFileInfo>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <algorithm>

#include "core/batch/classify.h"
#include "core/data/interpretation/formats.h"
#include "core/io/reading_messages.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/data/data_tables.h"
#include "ui/data/reading_form.h"
#include "ui/shell/recent_files.h"

namespace attune {

using namespace ui;

namespace {

constexpr std::size_t mostClassesListed = 15;
constexpr std::size_t checkedRows = 100'000;

// A file that was opened as data is read the same way again, and with all its rows.
ReadOptions optionsChosenFor(const std::filesystem::path& file) {
  for (const auto& [path, data] : recentFiles()) {
    if (!data || std::ranges::count(data->train, file) == 0) continue;
    auto options = data->options.withoutColumns();
    options.textColumns = data->options.textColumns;
    return options;
  }
  return {};
}

}  // namespace

ClassifyFileDialog::ClassifyFileDialog(std::shared_ptr<const Predictor> model, QWidget* parent)
    : QDialog(parent),
      model_(std::move(model)),
      inputName_(new ElidedLabel("muted")),
      choose_(new QPushButton(tr("Choose a file…"))),
      form_(new ReadingForm(ReadingForm::Use::Texts)),
      reviewBelow_(new QSpinBox),
      explain_(new QCheckBox(tr("Add the key tokens (slower)"))),
      preview_(new LazyTable("filePreview", tr("File preview"))),
      notice_(new Notice(false)),
      progress_(new QProgressBar),
      start_(new QPushButton(tr("Classify and save…"))),
      close_(new QPushButton) {
  setWindowTitle(tr("Classify a file"));
  setAcceptDrops(true);
  choose_->setObjectName("chooseInput");
  inputName_->setText(tr("Or drop one here: CSV, Excel, JSON, or a text on each line."));
  auto* top = new QHBoxLayout;
  top->addWidget(choose_);
  top->addWidget(inputName_, 1);
  auto* table = new Card(tr("First rows"));
  table->body()->addWidget(preview_);
  auto* middle = new QHBoxLayout;
  middle->addWidget(side_ = buildSide());
  middle->addWidget(table, 1);
  auto* column = new QVBoxLayout(this);
  column->setSpacing(gap);
  column->addLayout(top);
  column->addLayout(middle, 1);
  column->addWidget(notice_);
  column->addLayout(buildFoot());
  resize(lines(56), lines(31));

  connect(choose_, &QPushButton::clicked, this, [this] {
    const auto path = askOpenPath(this, tr("Choose the texts to classify"));
    if (!path.isEmpty()) setInput(path);
  });
  connect(form_, &ReadingForm::changed, this, [this](const ReadOptions& options) {
    options_ = options;
    refreshPreview();
  });
  connect(&job_, &Job::progressed, this,
          [this](double share) { progress_->setValue(qRound(100 * share)); });
  connect(&job_, &Job::failed, this, &ClassifyFileDialog::onFailed);
  setRunning(false);
}

QWidget* ClassifyFileDialog::buildSide() {
  auto* reading = new Card(tr("Read as"));
  reading->body()->addWidget(form_);
  reading->body()->addStretch();
  reviewBelow_->setObjectName("reviewBelow");
  reviewBelow_->setRange(0, 100);
  reviewBelow_->setSingleStep(5);
  reviewBelow_->setSuffix("%");
  reviewBelow_->setValue(qRound(100 * model_->target().usualReviewBelow()));
  if (model_->reviewPolicy() != nullptr) {
    reviewBelow_->setSpecialValueText(tr("its goal"));
    reviewBelow_->setValue(0);
  }
  auto* label = makeLabel(tr("Needs review below"), "muted");
  label->setBuddy(reviewBelow_);
  auto* review = new QHBoxLayout;
  review->addWidget(label, 1);
  review->addWidget(reviewBelow_);
  auto* answers = new Card(tr("Answers"));
  answers->body()->addWidget(makeParagraph(
      tr("Each row keeps its columns, and gains a label and probabilities."), "muted"));
  answers->body()->addLayout(review);
  answers->body()->addWidget(explain_);
  auto* side = new QWidget;
  side->setFixedWidth(lines(18));
  auto* column = new QVBoxLayout(side);
  column->setContentsMargins({});
  column->addWidget(reading, 1);
  column->addWidget(answers);
  return side;
}

QLayout* ClassifyFileDialog::buildFoot() {
  progress_->setFixedHeight(5);
  progress_->setTextVisible(false);
  progress_->setAccessibleName(tr("Progress"));
  start_->setObjectName("classifyAndSave");
  connect(start_, &QPushButton::clicked, this, &ClassifyFileDialog::askOutput);
  connect(close_, &QPushButton::clicked, this, &ClassifyFileDialog::reject);
  auto* foot = new QHBoxLayout;
  foot->addWidget(progress_, 100);
  foot->addStretch(1);
  foot->addWidget(close_);
  foot->addWidget(start_);
  return foot;
}

void ClassifyFileDialog::setRunning(bool running) {
  progress_->setValue(0);
  progress_->setVisible(running);
  choose_->setEnabled(!running);
  side_->setEnabled(!running && !input_.empty());
  start_->setEnabled(!running && readable_);
  close_->setText(running ? tr("Cancel") : tr("Close"));
  (readable_ ? start_ : choose_)->setDefault(true);
  if (start_->isEnabled() && !side_->isAncestorOf(focusWidget())) start_->setFocus();
}

void ClassifyFileDialog::setInput(const QString& path) {
  input_ = toPath(path);
  options_ = optionsChosenFor(input_);
  inputName_->setText(pathText(input_));
  refreshPreview();
}

void ClassifyFileDialog::refreshPreview() {
  readable_ = false;
  notice_->hide();
  preview_->clear();
  setRunning(false);
  job_.start(
      [model = model_, input = input_, options = options_](const Progress& progress) {
        return readPreview({input, options, Purpose::Preview, model->readOptions()}, progress);
      },
      [this](Preview preview) {
        form_->setState(options_, preview.layout);
        preview_->showPreview(std::make_shared<const Preview>(std::move(preview)), false);
        if (!options_.encoding.empty()) preview_->scrollToNonAscii();
        checkRows();
      });
}

// The preview forgives bytes that classifying would refuse, so the rows are read as it reads them.
void ClassifyFileDialog::checkRows() {
  job_.start(
      [model = model_, input = input_, options = options_](const Progress& progress) {
        auto table = openToClassify(*model, input, options, {.stop = progress.stop});
        Record row;
        for (std::size_t seen = 0; seen < checkedRows && table.next(row); ++seen) {
          progress.throwIfCancelled();
        }
        return true;
      },
      [this](bool readable) {
        readable_ = readable;
        setRunning(false);
      });
}

void ClassifyFileDialog::onFailed(const QString& reason) {
  if (preview_->model()->columnCount() == 0) form_->setState(options_, std::nullopt);
  setRunning(false);
  notice_->post(Notice::Kind::Error, withoutFolders(reason, input_));
  form_->offerAnswers(job_.cause(), notice_);
  if (job_.cause().is(messages::invalidByte)) preview_->scrollToNonAscii();
}

void ClassifyFileDialog::askOutput() {
  const auto name = tr("%1-classified").arg(qs(unpackedName(input_).stem()));
  const auto path = askSavePath(this, tr("Save the classified rows"), name,
                                tr("Excel workbook (*.xlsx);;CSV (*.csv);;JSON Lines (*.jsonl)"));
  if (!path.isEmpty()) classifyTo(path);
}

void ClassifyFileDialog::classifyTo(const QString& path) {
  notice_->hide();
  setRunning(true);
  const bool explain = explain_->isChecked();
  const bool byPolicy = model_->reviewPolicy() != nullptr && reviewBelow_->value() == 0;
  const BatchOptions batch{
      .reviewBelow = byPolicy ? std::nullopt : std::optional(reviewBelow_->value() / 100.0),
      .predict = {.explain = explain, .attribute = explain}};
  job_.start(
      [model = model_, input = input_, options = options_, output = toPath(path),
       batch](const Progress& progress) {
        auto table = openToClassify(*model, input, options, {.stop = progress.stop});
        const auto writer = openAnswerFile(output, table.layout(), *model, batch.predict.explain);
        return classifyRows(*model, table, *writer, batch, progress);
      },
      [this, path](const BatchSummary& summary) { showSummary(summary, path); });
}

void ClassifyFileDialog::showSummary(const BatchSummary& summary, const QString& path) {
  setRunning(false);
  QStringList text{
      tr("Saved %1. Rows: %2. Marked for review: %3.")
          .arg(QFileInfo(path).fileName(), countText(summary.rows), countText(summary.needReview))};
  if (summary.blank > 0) {
    text.front() += ' ' + tr("Blank, and left without a label: %1.").arg(countText(summary.blank));
  }
  QStringList classes;
  for (std::size_t i = 0; i < summary.classSizes.size(); ++i) {
    classes << qs(model_->classes()[i]) + ": " +
                   (model_->target().isMultiLabel()
                        ? tr("about %1").arg(countText(qRound64(summary.expectedSizes[i])))
                        : countText(summary.classSizes[i]));
  }
  if (summary.withoutLabel > 0 && !model_->target().isMultiLabel())
    classes << kNoLabel + (": " + countText(summary.withoutLabel));
  if (summary.classSizes.size() <= mostClassesListed) text << classes.join("   ");
  for (const auto& warning : summary.warnings) text << withoutFolders(qs(warning), input_);
  notice_->post(summary.warnings.empty() ? Notice::Kind::Success : Notice::Kind::Warning,
                text.join('\n'));
  notice_->addButton(tr("Open"), [path] { QDesktopServices::openUrl(QUrl::fromLocalFile(path)); });
}

void ClassifyFileDialog::reject() {
  const bool running = !progress_->isHidden();
  job_.cancel();
  if (!running) {
    QDialog::reject();
    return;
  }
  setRunning(false);
  notice_->post(Notice::Kind::Info, tr("Cancelled."));
}

void ClassifyFileDialog::dragEnterEvent(QDragEnterEvent* event) {
  if (choose_->isEnabled() && event->mimeData()->urls().value(0).isLocalFile()) {
    event->acceptProposedAction();
  }
}

void ClassifyFileDialog::dropEvent(QDropEvent* event) {
  setInput(event->mimeData()->urls().value(0).toLocalFile());
}

}  // namespace attune
