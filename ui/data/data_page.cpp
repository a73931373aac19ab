#include "ui/data/data_page.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileInfo>
#include <QScrollArea>
#include <QToolButton>
#include <cmath>

#include "core/data/messages.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/zoom.h"
#include "ui/data/file_slots.h"
#include "ui/data/reading_form.h"
#include "ui/data/report_view.h"
#include "ui/shell/recent_files.h"

namespace attune {

using namespace ui;

DataPage::DataPage(QWidget* parent)
    : QWidget(parent),
      loader_(new DataLoader(this)),
      files_(new FileSlots),
      form_(new ReadingForm(ReadingForm::Use::Training)),
      report_(new ReportView(loader_)) {
  setObjectName("dataPage");
  auto* column = new QVBoxLayout(this);
  column->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
  column->setSpacing(gap);
  column->addLayout(buildBar());
  notice_->setObjectName("dataNotice");
  leftOutNotice_->setObjectName("leftOutNotice");
  dockNotices(this, {leftOutNotice_, notice_});
  auto* empty = new EmptyState("data", tr("Open labelled texts"),
                               tr("Drop files here: CSV, TSV, Excel, JSON, fastText lines, or a "
                                  "file or folder for each class."));
  empty->addButton(tr("Open files…"), [this] { chooseFile(); });
  auto* content = new QWidget;
  auto* row = new QHBoxLayout(content);
  row->setContentsMargins({});
  row->setSpacing(gap);
  row->addWidget(buildSide());
  row->addWidget(report_, 1);
  stack_->addWidget(empty);
  stack_->addWidget(content);
  column->addWidget(stack_, 1);
  connectParts();
  showStep();
  showTitle();
  train_->setEnabled(false);
}

DataPage::~DataPage() {
  delete loader_;  // first, since its signals reach the other parts
}

void DataPage::chooseFile() {
  openFiles(askOpenPaths(this, tr("Open labelled texts")));
}

void DataPage::setSettings(const Settings& settings) {
  loader_->setSettings(settings);
  report_->showLengths();
}

void DataPage::open(const DataSpec& data) {
  const auto before = loader_->data();
  const bool sameFiles = data.train == before.train;
  auto remapped = before;
  remapped.options.classMap = data.options.classMap;
  loader_->open(data);
  watchFiles(data);
  setLoaded(std::nullopt);
  notice_->hide();
  stack_->setCurrentIndex(data.train.empty() && data == DataSpec{.options = data.options} ? 0 : 1);
  files_->setData(data);
  const auto stays = [&](const auto& file) { return usesFile(data, file); };
  if (std::ranges::none_of(before.train, stays)) leftOut_.clear();
  std::erase_if(leftOut_, stays);
  showLeftOut();
  // What still holds stays, so that a choice can be undone when it leaves nothing to read.
  if (!sameFiles) form_->setState(data.options, std::nullopt);
  if (remapped != data) report_->classes()->setLabels({}, {});
  report_->begin(sameFiles);
  showTitle();
  if (data.train.empty()) {
    emit failed(tr("There is no training file."));
  } else {
    emit loading();
  }
}

void DataPage::openFiles(const QStringList& paths) {
  if (paths.isEmpty()) return;
  auto sorted = sortIntoSlots(paths, loader_->data());
  for (const auto& [path, data] : recentFiles()) {  // with the columns and merges of last time
    if (data && data->train == sorted.data.train && sorted.data.options == ReadOptions())
      sorted.data.options = data->options;
  }
  open(sorted.data);
  leftOut_ = sorted.leftOut;
  showLeftOut();
}

void DataPage::setSamples(const QList<QPair<QString, QString>>& samples) {
  samples_ = samples;
  samplesMenu_->clear();
  for (const auto& [title, path] : samples) {
    samplesMenu_->addAction(title, this, [this, file = toPath(path)] { open({.train = {file}}); });
  }
  samplesButton_->setVisible(!samples.isEmpty());
  showTitle();
}

QLayout* DataPage::buildBar() {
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
    auto* action = makeAction(this, name, text, icon);
    connect(action, &QAction::triggered, this, act);
    auto* button = makeButton(action, role);
    bar->addWidget(button);
    return action;
  };
  addButton("openDataFiles", tr("Open files…"), "open", [this] { chooseFile(); });
  addButton("openDataFolder", tr("Open folder…"), {}, [this] {
    const auto folder = askFolder(this, tr("Open a folder with a file or a folder for each class"));
    if (!folder.isEmpty()) openFiles({folder});
  });
  auto* samples = makeAction(this, "dataSamples", tr("Samples"), "arrow-down");
  samples->setMenu(samplesMenu_);
  samplesButton_ = makeButton(samples);
  bar->addWidget(samplesButton_);
  samplesButton_->hide();
  train_ =
      addButton("goTrain", tr("Go to training"), {}, [this] { emit trainRequested(); }, "primary");
  return bar;
}

QWidget* DataPage::buildSide() {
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

void DataPage::connectParts() {
  const auto on = [this](auto* sender, auto signal, auto slot) {
    connect(sender, signal, this, slot);
  };
  on(loader_, &DataLoader::stepChanged, [this] { showStep(); });
  on(loader_, &DataLoader::progressed,
     [this](double share) { progress_->setValue(qRound(100 * share)); });
  on(loader_, &DataLoader::previewed,
     [this] { form_->setState(loader_->data().options, loader_->preview()->layout); });
  on(loader_, &DataLoader::reported, [this] { onReported(); });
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
  on(files_, &FileSlots::chooseRequested, [this] { chooseFile(); });
  on(form_, &ReadingForm::changed, [this](const ReadOptions& options) {
    auto data = loader_->data();
    data.options = options;
    open(data);
  });
  on(report_->classes(), &ClassTable::mapChanged, [this](const ClassTable::ClassMap& map) {
    auto data = loader_->data();
    data.options.classMap = map;
    open(data);
  });
}

void DataPage::setLoaded(const std::optional<DataProfile>& profile) {
  profile_ = profile;
  train_->setEnabled(profile.has_value());
}

void DataPage::onReported() {
  const auto& report = *loader_->report();
  form_->showTarget(report.training().rows.target);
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
  if (!same) emit loaded(DataSpec(loader_->data()), DataProfile(*profile_));
}

// Whatever was guessed or left out is said aloud, and not only in the report.
void DataPage::postDoubts(const DataReport& report) {
  QStringList doubts;
  if (!changedFile_.isEmpty())
    doubts << tr("%1 has changed, and was read again.").arg(std::exchange(changedFile_, {}));
  if (const auto skipped = report.count(FindingKind::Skipped)) {
    doubts << tr("Rows skipped: %1.").arg(countText(skipped));
  }
  if (const auto overlap = report.count(FindingKind::Overlap)) {
    doubts << tr("Test or validation texts that are left out of training: %1.")
                  .arg(countText(overlap));
  }
  for (const auto& warning : report.training().warnings) {
    if (doubts.isEmpty() && !warning.is(messages::classFromFileName)) doubts << brief(qs(warning));
  }
  const auto kind = doubts.isEmpty() ? Notice::Kind::Info : Notice::Kind::Warning;
  if (report.training().rows.target.isMultiLabel()) {
    doubts << tr("A text may have several labels. Rows to which none applies: %1.")
                  .arg(countText(report.rowsWithoutLabel()));
  }
  if (const auto blank = report.training().unlabelled.size()) {
    doubts << tr("Rows without a label: %1.").arg(countText(blank));
  }
  if (doubts.isEmpty()) return;
  notice_->post(kind, doubts.join(' '));
  notice_->addButton(tr("Show report"), [this] { report_->turnToFindings(); });
  if (!report.training().unlabelled.empty()) offerLabelling();
}

void DataPage::onFailed(const QString& reason, const Message& cause) {
  setLoaded(std::nullopt);
  if (!loader_->preview()) form_->setState(loader_->data().options, std::nullopt);
  report_->showFailure(cause);
  notice_->post(Notice::Kind::Error, brief(reason));
  if (cause.is(messages::noLabelColumn) || cause.is(messages::onlyTexts) ||
      cause.is(messages::noLabelledRows) || cause.is(messages::onlyOneClass) ||
      cause.is(messages::labelsAreIds)) {
    offerLabelling();
  } else if (form_->offerAnswers(cause, notice_)) {
    if (cause.is(messages::labelColumnGuessed)) offerLabelling();
  } else {
    notice_->addButton(tr("Read again"), [this] { open(DataSpec(loader_->data())); });
  }
  emit failed(reason);
}

void DataPage::offerLabelling() {
  notice_->addButton(tr("Label them…"), [this] {
    emit labellingRequested(loader_->data().train.front(), loader_->data().options);
  });
}

// A program that saves a file often removes it first, so the reading waits a moment.
void DataPage::watchFiles(DataSpec data) {
  if (!watcher_->files().isEmpty()) watcher_->removePaths(watcher_->files());
  for (const auto* file : data.paths()) {
    if (QFileInfo(qs(*file)).isFile()) watcher_->addPath(qs(*file));
  }
  rereading_->stop();
}

void DataPage::onCancel() {
  loader_->cancel();
  notice_->post(Notice::Kind::Info, profile_ ? tr("Counting was cancelled. You can still train.")
                                             : tr("Reading was cancelled."));
  notice_->addButton(tr("Read again"), [this] { open(DataSpec(loader_->data())); });
  if (!profile_) emit failed(notice_->text());
}

QString DataPage::brief(const QString& message) const {
  return withoutFolders(message, loader_->data().train.front());
}

void DataPage::showLeftOut() {
  constexpr int mostListed = 8;
  leftOutNotice_->hide();
  if (leftOut_.empty()) return;
  QStringList names;
  for (const auto& file : leftOut_) names << qs(file.filename());
  auto listed = names.mid(0, mostListed).join(", ");
  if (names.size() > mostListed) {
    listed = tr("%1 and %2 more").arg(listed, countText(names.size() - mostListed));
  }
  leftOutNotice_->post(Notice::Kind::Warning,
                       tr("Left out: %1. Training takes more files with +. Test and validation "
                          "take one file each, so join their parts first.")
                           .arg(listed));
}

void DataPage::showStep() {
  const auto step = loader_->step();
  activity_->setText(step == DataLoader::Step::Tokenizing ? tr("Counting tokens") : tr("Reading"));
  progress_->setValue(0);
  for (auto* widget : std::initializer_list<QWidget*>{activity_, progress_, cancel_}) {
    widget->setVisible(step != DataLoader::Step::Idle);
  }
}

void DataPage::showTitle() {
  const auto& data = loader_->data();
  title_->setText(data.train.empty() ? tr("Data") : dataName(data));
  const bool sample = std::ranges::any_of(samples_, [&](const auto& entry) {
    return std::ranges::count(data.train, toPath(entry.second)) > 0;
  });
  subtitle_->setText(sample ? tr("A sample. A language model wrote its texts and labels.")
                     : data.train.empty() ? QString()
                                          : pathText(data.train.front().parent_path()));
}

}  // namespace attune
