#include "ui/data/data_page.h"

#include <QAction>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QFileDialog>
#include <QFileSystemWatcher>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QStackedWidget>
#include <QTabWidget>
#include <QTimer>
#include <QToolButton>
#include <cmath>

#include "core/data/messages.h"
#include "core/io/reading_messages.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/zoom.h"
#include "ui/data/data_loader.h"
#include "ui/data/data_summary.h"
#include "ui/data/file_slots.h"
#include "ui/data/reading_form.h"
#include "ui/shell/recent_files.h"

namespace attune {

using namespace ui;

namespace {

constexpr int mostNamesListed = 8;

QString count(std::size_t number) {
  return countText(static_cast<std::int64_t>(number));
}

// A large number with its meaning under it.
class Statistic : public QWidget {
 public:
  Statistic(const char* name, const QString& caption)
      : value_(makeLabel({}, "figure")), caption_(new ElidedLabel("muted")) {
    value_->setObjectName(name);
    caption_->setText(caption);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(value_);
    column->addWidget(caption_);
  }

  void set(const QString& value) { value_->setText(value.isEmpty() ? "–" : value); }

 private:
  QLabel* value_;
  QLabel* caption_;
};

}  // namespace

class DataPage::Parts {
  Q_DECLARE_TR_FUNCTIONS(DataPage)

 public:
  explicit Parts(DataPage* page) : page_(page), loader_(new DataLoader(page)) {
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
    column->setSpacing(gap);
    column->addLayout(buildBar());
    notice_->setObjectName("dataNotice");
    leftOutNotice_->setObjectName("leftOutNotice");
    floatNotices(page, {leftOutNotice_, notice_});
    auto* empty = new EmptyState("data", tr("Open labelled texts"),
                                 tr("Drop files here: CSV, TSV, Excel, JSON, fastText lines, or a "
                                    "file or folder for each class."));
    empty->addButton(tr("Open files…"), [page] { page->chooseFile(); });
    auto* content = new QWidget;
    auto* row = new QHBoxLayout(content);
    row->setContentsMargins({});
    row->setSpacing(gap);
    row->addWidget(buildSide());
    row->addLayout(buildReport(), 1);
    stack_->addWidget(empty);
    stack_->addWidget(content);
    column->addWidget(stack_, 1);
    connectParts();
    showStep();
    showTitle();
    train_->setEnabled(false);
  }

  void open(const DataSpec& data) {
    const auto before = loader_->data();
    const bool sameFiles = data.train == before.train;
    auto remapped = before;
    remapped.options.classMap = data.options.classMap;
    loader_->open(data);
    watchFiles(data);
    setLoaded(std::nullopt);
    notice_->hide();
    stack_->setCurrentIndex(data.train.empty() && data == DataSpec{.options = data.options} ? 0
                                                                                            : 1);
    files_->setData(data);
    const auto stays = [&](const auto& file) { return usesFile(data, file); };
    if (std::ranges::none_of(before.train, stays)) leftOut_.clear();
    std::erase_if(leftOut_, stays);
    showLeftOut();
    // What still holds stays, so that a choice can be undone when it leaves nothing to read.
    if (!sameFiles) form_->setState(data.options, std::nullopt);
    if (remapped != data) classes_->setLabels({}, {});
    if (!sameFiles) tabs_->setCurrentWidget(rows_);
    if (!sameFiles) summary_->show();
    preview_->clear();
    showTitle();
    showReport();
    if (data.train.empty()) {
      emit page_->failed(tr("There is no training file."));
    } else {
      emit page_->loading();
    }
  }

  void openFiles(const QStringList& paths) {
    auto sorted = sortIntoSlots(paths, loader_->data());
    for (const auto& [path, data] : recentFiles()) {  // with the columns and merges of last time
      if (data && data->train == sorted.data.train && sorted.data.options == ReadOptions())
        sorted.data.options = data->options;
    }
    open(sorted.data);
    leftOut_ = sorted.leftOut;
    showLeftOut();
  }

  void setSamples(const QList<QPair<QString, QString>>& samples) {
    samples_ = samples;
    samplesMenu_->clear();
    for (const auto& [title, path] : samples) {
      samplesMenu_->addAction(title, page_,
                              [this, file = toPath(path)] { open({.train = {file}}); });
    }
    samplesButton_->setVisible(!samples.isEmpty());
    showTitle();
  }

  void showLengths() {
    const auto& tokens = loader_->tokens();
    const auto maxTokens = static_cast<std::size_t>(loader_->settings().integer("max_tokens"));
    histogram_->setLengths(tokens, maxTokens);
    cutOff_->set(tokens ? percentText(tokens->shareCutOff(maxTokens)) : QString());
    cutOff_->setToolTip(tr("Texts of more than %1 tokens. The network reads only a part of them; "
                           "“Most tokens” on the Train page changes that.")
                            .arg(maxTokens));
  }

  DataLoader* loader() const { return loader_; }
  bool isLoaded() const { return profile_.has_value(); }

 private:
  QLayout* buildBar() {
    auto* bar = new QHBoxLayout;
    bar->setSpacing(gap);
    title_->setMaximumWidth(lines(22));
    subtitle_->setObjectName("dataSubtitle");
    bar->addWidget(title_);
    bar->addWidget(subtitle_, 1);
    progress_->setFixedSize(lines(8), 5);
    progress_->setTextVisible(false);
    progress_->setAccessibleName(tr("Progress"));
    cancel_->setObjectName("cancelReading");
    for (auto* widget : std::initializer_list<QWidget*>{activity_, progress_, cancel_}) {
      bar->addWidget(widget);
    }
    const auto addButton = [&](const char* name, const QString& text, const QString& icon,
                               const std::function<void()>& act, const char* role = nullptr) {
      auto* action = makeAction(page_, name, text, icon);
      QObject::connect(action, &QAction::triggered, page_, act);
      auto* button = makeButton(action, role);
      bar->addWidget(button);
      return action;
    };
    addButton("openDataFiles", tr("Open files…"), "open", [this] { page_->chooseFile(); });
    addButton("openDataFolder", tr("Open folder…"), {}, [this] {
      const auto folder = QFileDialog::getExistingDirectory(
          page_, tr("Open a folder with a file or a folder for each class"));
      if (!folder.isEmpty()) page_->openFiles({folder});
    });
    auto* samples = makeAction(page_, "dataSamples", tr("Samples"), "arrow-down");
    samples->setMenu(samplesMenu_);
    samplesButton_ = makeButton(samples);
    bar->addWidget(samplesButton_);
    samplesButton_->hide();
    train_ = addButton(
        "goTrain", tr("Go to training"), {}, [this] { emit page_->trainRequested(); }, "primary");
    return bar;
  }

  QWidget* buildSide() {
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins({});
    column->setSpacing(gap);
    column->addWidget(files_);
    auto* reading = new Card(tr("Read as"));
    reading->body()->addWidget(form_);
    reading->body()->addStretch();
    column->addWidget(reading, 1);
    auto* area = makeScrollArea(side, tr("Files"));
    // It grows more slowly than the text, or little would be left for the report.
    const auto fit = [area](double) { area->setFixedWidth(lines(20 / std::sqrt(textZoom()))); };
    fit(1);
    onZoom(area, fit);
    return area;
  }

  QLayout* buildReport() {
    auto* figures = new Card;
    auto* strip = new QHBoxLayout;
    for (auto* figure : {total_, unlabelled_, trainRows_, validRows_, testRows_, vocabulary_,
                         cutOff_, coverage_}) {
      strip->addWidget(figure, 1);
    }
    figures->body()->addLayout(strip);

    auto* classes = new Card(tr("Classes"));
    auto* advice = new ElidedLabel("muted");
    advice->setText(tr("Untick to drop, rename to merge"));
    classes->header()->addWidget(advice);
    classes->body()->addWidget(classes_);
    auto* lengths = new Card(tr("Length"));
    lengths->header()->addWidget(lengthNote_);
    lengths->body()->addWidget(histogram_, 1);
    auto* charts = new QHBoxLayout;
    for (auto* card : {classes, lengths}) {
      card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
      card->setMinimumHeight(lines(9));
      charts->addWidget(card, 1);
    }

    tabs_->addTab(rows_, tr("Rows"));
    tabs_->addTab(pairs_, tr("Labels together"));
    tabs_->setTabVisible(tabs_->indexOf(pairs_), false);
    tabs_->addTab(preview_, tr("File preview"));
    tabs_->addTab(findings_, {});
    auto* tables = new Card;
    tables->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    tables->setMinimumHeight(lines(8));
    tables->body()->addWidget(tabs_);

    auto* column = new QVBoxLayout;
    auto* summary = new QVBoxLayout(summary_);
    summary->setContentsMargins({});
    summary->setSpacing(gap);
    summary->addWidget(figures);
    summary->addLayout(charts, 1);
    column->addWidget(summary_, 1);
    column->addWidget(tables, 1);
    return column;
  }

  void connectParts() {
    const auto on = [this](auto* sender, auto signal, auto slot) {
      QObject::connect(sender, signal, page_, slot);
    };
    on(loader_, &DataLoader::stepChanged, [this] { showStep(); });
    on(loader_, &DataLoader::progressed,
       [this](double share) { progress_->setValue(qRound(100 * share)); });
    on(loader_, &DataLoader::previewed, [this] {
      form_->setState(loader_->data().options, loader_->preview()->layout);
      preview_->showPreview(loader_->preview(), true);
      if (!loader_->data().options.encoding.empty()) preview_->scrollToNonAscii();
    });
    on(loader_, &DataLoader::reported, [this] { onReported(); });
    on(loader_, &DataLoader::tokenized, [this] { showReport(); });
    on(loader_, &DataLoader::failed,
       [this](const QString& reason) { onFailed(reason, loader_->cause()); });
    rereading_->setSingleShot(true);
    rereading_->setInterval(500);
    on(watcher_, &QFileSystemWatcher::fileChanged, [this](const QString& file) {
      changedFile_ = QFileInfo(file).fileName();
      rereading_->start();
    });
    on(rereading_, &QTimer::timeout, [this] { open(DataSpec(loader_->data())); });
    on(cancel_, &QPushButton::clicked, [this] { onCancel(); });
    on(files_, &FileSlots::changed, [this](const DataSpec& data) { open(data); });
    on(files_, &FileSlots::chooseRequested, [this] { page_->chooseFile(); });
    on(form_, &ReadingForm::changed, [this](const ReadOptions& options) {
      auto data = loader_->data();
      data.options = options;
      open(data);
    });
    on(classes_, &ClassTable::mapChanged, [this](const ClassTable::ClassMap& map) {
      auto data = loader_->data();
      data.options.classMap = map;
      open(data);
    });
  }

  void setLoaded(const std::optional<DataProfile>& profile) {
    profile_ = profile;
    train_->setEnabled(profile.has_value());
  }

  void onReported() {
    const auto& report = *loader_->report();
    summary_->show();
    const auto& rows = report.training().rows;
    classes_->setLabels(report.training().labels, loader_->data().options.classMap,
                        rows.target.isMultiLabel() ? rows.size() : 0);
    form_->showTarget(rows.target.isMultiLabel());
    showReport();
    if (!loader_->profile()) {
      onFailed(qs(*report.obstacle()), *report.obstacle());
      return;
    }
    notice_->hide();
    if (report.obstacle()) {
      notice_->post(Notice::Kind::Warning, brief(qs(*report.obstacle())));
    } else {
      postDoubts(report);
    }
    const bool same = profile_ == loader_->profile();
    setLoaded(loader_->profile());
    if (!same) emit page_->loaded(DataSpec(loader_->data()), DataProfile(*profile_));
  }

  // Whatever was guessed or left out is said aloud, and not only in the report.
  void postDoubts(const DataReport& report) {
    QStringList doubts;
    if (!changedFile_.isEmpty())
      doubts << tr("%1 has changed, and was read again.").arg(std::exchange(changedFile_, {}));
    if (const auto skipped = report.count(FindingKind::Skipped)) {
      doubts << tr("Rows skipped: %1.").arg(count(skipped));
    }
    if (const auto overlap = report.count(FindingKind::Overlap)) {
      doubts
          << tr("Test or validation texts that are left out of training: %1.").arg(count(overlap));
    }
    for (const auto& warning : report.training().warnings) {
      if (doubts.isEmpty() && !warning.is(messages::classFromFileName))
        doubts << brief(qs(warning));
    }
    const auto kind = doubts.isEmpty() ? Notice::Kind::Info : Notice::Kind::Warning;
    if (report.training().rows.target.isMultiLabel()) {
      doubts << tr("A text may have several labels. Rows to which none applies: %1.")
                    .arg(count(report.rowsWithoutLabel()));
    }
    if (const auto blank = report.training().unlabelled.size()) {
      doubts << tr("Rows without a label: %1.").arg(count(blank));
    }
    if (doubts.isEmpty()) return;
    notice_->post(kind, doubts.join(' '));
    notice_->addButton(tr("Show report"), [this] { tabs_->setCurrentWidget(findings_); });
    if (!report.training().unlabelled.empty()) offerLabelling();
  }

  void onFailed(const QString& reason, const Message& cause) {
    setLoaded(std::nullopt);
    if (!loader_->preview()) form_->setState(loader_->data().options, std::nullopt);
    if (!loader_->report()) tabs_->setCurrentWidget(preview_);
    summary_->setVisible(classes_->rowCount() > 0);
    notice_->post(Notice::Kind::Error, brief(reason));
    if (cause.is(messages::invalidByte)) {
      offerEncoding("GB18030");
      offerEncoding("Windows-1252");
      preview_->scrollToNonAscii();
    } else if (cause.is(messages::noLabelColumn) || cause.is(messages::onlyTexts) ||
               cause.is(messages::noLabelledRows) || cause.is(messages::onlyOneClass) ||
               cause.is(messages::labelsAreIds)) {
      offerLabelling();
    } else if (form_->offerAnswers(cause, notice_)) {
      if (cause.is(messages::labelColumnGuessed)) offerLabelling();
    } else {
      notice_->addButton(tr("Read again"), [this] { open(DataSpec(loader_->data())); });
    }
    emit page_->failed(reason);
  }

  void offerLabelling() {
    notice_->addButton(tr("Label them…"), [this] {
      emit page_->labellingRequested(loader_->data().train.front(), loader_->data().options);
    });
  }

  // A program that saves a file often removes it first, so the reading waits a moment.
  void watchFiles(DataSpec data) {
    if (!watcher_->files().isEmpty()) watcher_->removePaths(watcher_->files());
    for (const auto* file : data.paths()) {
      if (QFileInfo(qs(*file)).isFile()) watcher_->addPath(qs(*file));
    }
    rereading_->stop();
  }

  void offerEncoding(const QString& name) {
    notice_->addButton(tr("Try %1").arg(name), [this, name] {
      auto data = loader_->data();
      data.options.encoding = name.toLower().toStdString();
      open(data);
    });
  }

  void onCancel() {
    loader_->cancel();
    notice_->post(Notice::Kind::Info, isLoaded()
                                          ? tr("Counting was cancelled. You can still train.")
                                          : tr("Reading was cancelled."));
    notice_->addButton(tr("Read again"), [this] { open(DataSpec(loader_->data())); });
    if (!isLoaded()) emit page_->failed(notice_->text());
  }

  QString brief(const QString& message) const {
    return withoutFolders(message, loader_->data().train.front());
  }

  void showLeftOut() {
    leftOutNotice_->hide();
    if (leftOut_.empty()) return;
    QStringList names;
    for (const auto& file : leftOut_) names << qs(file.filename());
    auto listed = names.mid(0, mostNamesListed).join(", ");
    if (names.size() > mostNamesListed) {
      listed = tr("%1 and %2 more").arg(listed, countText(names.size() - mostNamesListed));
    }
    leftOutNotice_->post(Notice::Kind::Warning,
                         tr("Left out: %1. Training takes more files with +. Test and validation "
                            "take one file each, so join their parts first.")
                             .arg(listed));
  }

  void showStep() {
    const auto step = loader_->step();
    activity_->setText(step == DataLoader::Step::Tokenizing ? tr("Counting tokens")
                                                            : tr("Reading"));
    progress_->setValue(0);
    for (auto* widget : std::initializer_list<QWidget*>{activity_, progress_, cancel_}) {
      widget->setVisible(step != DataLoader::Step::Idle);
    }
  }

  void showTitle() {
    const auto& data = loader_->data();
    title_->setText(data.train.empty() ? tr("Data") : dataName(data));
    const bool sample = std::ranges::any_of(samples_, [&](const auto& entry) {
      return std::ranges::count(data.train, toPath(entry.second)) > 0;
    });
    subtitle_->setText(sample ? tr("A sample. A language model wrote its texts and labels.")
                       : data.train.empty() ? QString()
                                            : pathText(data.train.front().parent_path()));
  }

  void showReport() {
    const auto& report = loader_->report();
    const auto& tokens = loader_->tokens();
    const auto* split = report && report->split() ? &*report->split() : nullptr;
    total_->set(report ? count(report->training().rows.size()) : QString());
    const auto blank = report ? report->training().unlabelled.size() : 0;
    unlabelled_->set(count(blank));
    unlabelled_->setVisible(blank > 0);
    trainRows_->set(split ? count(split->train) : QString());
    validRows_->set(split ? count(split->valid) : QString());
    testRows_->set(split ? count(split->test) : QString());
    vocabulary_->set(tokens ? count(tokens->vocabulary) : QString());
    const QString units[] = {tr("In words"), tr("In characters"), tr("Split at spaces")};
    lengthNote_->setText(!tokens
                             ? QString()
                             : tr("%1: median %2, longest %3")
                                   .arg(units[static_cast<int>(tokens->tokenizer.options().unit)],
                                        count(tokens->lengthAt(0.5)), count(tokens->lengthAt(1))));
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
    const auto found = report ? countFindings(*report) + notes.size() : 0;
    tabs_->setTabText(tabs_->indexOf(findings_), !report ? tr("Report")
                                                 : found == 0
                                                     ? tr("Report: nothing odd")
                                                     : tr("Report (%1)").arg(countText(found)));
  }

  // Returns the report's lines about the vectors.
  QStringList showCoverage() {
    const auto& tokens = loader_->tokens();
    coverage_->setVisible(!loader_->data().vectors.empty());
    coverage_->set({});
    if (!tokens || !tokens->vectors) return {};
    const auto& vectors = *tokens->vectors;
    coverage_->set(percentText(vectors.tokens));
    QStringList notes{
        tr("%1 vectors of width %2 cover %3 of all tokens, and %4 of the different ones.")
            .arg(count(vectors.rows), count(vectors.width), percentText(vectors.tokens),
                 percentText(vectors.words))};
    coverage_->setToolTip(notes.front());
    QStringList missing;
    for (const auto& token : vectors.commonestMissing) missing << qs(token);
    if (!missing.isEmpty()) notes << tr("Commonest without a vector: %1").arg(missing.join("  "));
    for (const auto& warning : vectors.warnings) notes << qs(warning);
    return notes;
  }

  DataPage* page_;
  DataLoader* loader_;
  std::optional<DataProfile> profile_;
  QList<QPair<QString, QString>> samples_;
  std::vector<std::filesystem::path> leftOut_;
  QString changedFile_;
  QFileSystemWatcher* watcher_ = new QFileSystemWatcher(page_);
  QTimer* rereading_ = new QTimer(page_);
  QLabel* title_ = makeLabel({}, "title");
  QLabel* subtitle_ = new ElidedLabel("muted");
  QLabel* activity_ = makeLabel({}, "muted");
  QProgressBar* progress_ = new QProgressBar;
  QPushButton* cancel_ = new QPushButton(tr("Cancel"));
  QMenu* samplesMenu_ = new QMenu(page_);
  QToolButton* samplesButton_ = nullptr;
  QAction* train_ = nullptr;
  Notice* notice_ = new Notice;
  Notice* leftOutNotice_ = new Notice;
  QStackedWidget* stack_ = new QStackedWidget;
  FileSlots* files_ = new FileSlots;
  ReadingForm* form_ = new ReadingForm(ReadingForm::Use::Training);
  Statistic* total_ = new Statistic("totalRows", tr("labelled rows"));
  Statistic* unlabelled_ = new Statistic("unlabelledRows", tr("without a label"));
  Statistic* trainRows_ = new Statistic("trainRows", tr("for training"));
  Statistic* validRows_ = new Statistic("validRows", tr("for validation"));
  Statistic* testRows_ = new Statistic("testRows", tr("for testing"));
  Statistic* vocabulary_ = new Statistic("vocabulary", tr("different tokens"));
  Statistic* cutOff_ = new Statistic("cutOff", tr("of texts cut off"));
  Statistic* coverage_ = new Statistic("coverage", tr("have a vector"));
  ClassTable* classes_ = new ClassTable;
  QLabel* lengthNote_ = new ElidedLabel("muted");
  LengthHistogram* histogram_ = new LengthHistogram;
  QWidget* summary_ = new QWidget;
  QTabWidget* tabs_ = new QTabWidget;
  LazyTable* rows_ = new LazyTable("dataRows", tr("Rows"));
  LazyTable* pairs_ = new LazyTable("labelPairs", tr("Labels together"));
  LazyTable* preview_ = new LazyTable("filePreview", tr("File preview"));
  LazyTable* findings_ = new LazyTable("findings", tr("Report"));
};

DataPage::DataPage(QWidget* parent) : QWidget(parent), parts_(std::make_unique<Parts>(this)) {
  setObjectName("dataPage");
}

DataPage::~DataPage() {
  delete parts_->loader();  // first, since its signals reach the parts
}

void DataPage::open(const DataSpec& data) {
  parts_->open(DataSpec(data));  // a copy, since it may be this page's own
}

void DataPage::openFiles(const QStringList& paths) {
  if (!paths.isEmpty()) parts_->openFiles(paths);
}

void DataPage::chooseFile() {
  openFiles(askDataFiles(this, tr("Open labelled texts")));
}

void DataPage::setSettings(const Settings& settings) {
  parts_->loader()->setSettings(settings);
  parts_->showLengths();
}

void DataPage::setSamples(const QList<QPair<QString, QString>>& titlesAndPaths) {
  parts_->setSamples(titlesAndPaths);
}

const DataSpec& DataPage::dataSpec() const {
  return parts_->loader()->data();
}

bool DataPage::isLoaded() const {
  return parts_->isLoaded();
}

}  // namespace attune
