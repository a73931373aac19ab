#include "ui/study/study_page.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QCoreApplication>
#include <QDir>
#include <QFileDialog>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>
#include <QThread>
#include <QToolButton>

#include "core/encoder/hub.h"
#include "core/output/output_file.h"
#include "core/paper/report.h"
#include "core/store/run_files.h"
#include "core/store/workspace.h"
#include "core/study/recipes.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/study/study_dialog.h"
#include "ui/study/study_view.h"
#include "ui/train/download_dialog.h"

namespace attune::ui {
namespace {

constexpr int pollInterval = 3000;  // milliseconds

QString busyText() {
  return StudyPage::tr("A study is running. Stop it to start another.");
}

// False if the user declines a download. A folder that they choose instead takes the name's place.
bool obtainEncoders(Study& study, QWidget* parent, const std::filesystem::path& folder = {}) {
  std::map<std::string, std::optional<std::string>> obtained;
  const auto obtain = [&](SettingValue& value) {
    auto& name = std::get<std::string>(value);
    const bool isKept =
        !folder.empty() && exists(folder / runfiles::encoders / encoderFolderName(name));
    if (isKept || exists(study.dataFolder / name)) return true;
    if (!obtained.contains(name)) obtained[name] = obtainEncoder(name, parent);
    const auto& found = obtained[name];
    if (found) name = *found;
    return found.has_value();
  };
  const auto obtainIn = [&](Settings& settings) {
    if (!settings.has("encoder")) return true;
    auto value = settings.value("encoder");
    const bool isHere = obtain(value);
    settings.set("encoder", value);
    return isHere;
  };
  const auto grid = study.search.grid.find("encoder");
  return obtainIn(study.settings) &&
         std::ranges::all_of(study.data, obtainIn, &StudyData::settings) &&
         std::ranges::all_of(study.variants, obtainIn, &Variant::settings) &&
         (grid == study.search.grid.end() || std::ranges::all_of(grid->second, obtain));
}

}  // namespace

StudyPage::StudyPage(QWidget* parent)
    : QWidget(parent),
      new_(makeAction(this, "newStudy", tr("&New study…"), "plus", QKeySequence::New)),
      newOfTopics_(makeAction(this, "newTopicStudy", tr("New topi&c study…"))),
      findTopics_(makeAction(this, "findTopics", tr("Find topics"), "topics")),
      open_(makeAction(this, "openStudy", tr("Open stud&y…"), "open")),
      edit_(makeAction(this, "editStudy", tr("Edit…"))),
      duplicate_(makeAction(this, "duplicateStudy", tr("Duplicate…"))),
      run_(makeAction(this, "continueStudy", tr("Go on"), "play")),
      stop_(makeAction(this, "stopStudy", tr("Stop"), "stop")),
      export_(makeAction(this, "exportStudy", tr("Export"), "save")),
      studies_(makeComboBox(tr("Study to show"))),
      jobs_(makeComboBox(tr("Runs at a time"))),
      state_(new ElidedLabel),
      bar_(new QProgressBar),
      notice_(new Notice),
      stack_(new QStackedWidget),
      empty_(new EmptyState("study", {}, {})),
      view_(new StudyView) {
  notice_->setObjectName("studyNotice");
  state_->setObjectName("studyState");
  addExports();
  connect(new_, &QAction::triggered, this, [this] { emit studyRequested(firstStudy, false); });
  for (auto* action : {newOfTopics_, findTopics_}) {
    connect(action, &QAction::triggered, this,
            [=, this] { emit studyRequested(firstTopicStudy, action == findTopics_); });
  }
  findTopics_->setToolTip(
      tr("Fit three topic models to the open data, and list their topics. Edit… then changes the "
         "models and the number of topics"));
  connect(open_, &QAction::triggered, this, [this] {
    const auto file = askOpenPath(this, tr("Open a study"), tr("Study (*.toml)"));
    if (!file.isEmpty()) open(toPath(file));
  });
  edit_->setToolTip(tr("Add a seed, a model or outside predictions. Finished runs are kept"));
  duplicate_->setToolTip(tr("Start a new study from this one's definition"));
  connect(edit_, &QAction::triggered, this, [this] { openDialog(results_->study, folder_); });
  connect(duplicate_, &QAction::triggered, this, &StudyPage::duplicate);
  run_->setToolTip(tr("Do the runs that are not done yet"));
  connect(run_, &QAction::triggered, this, [this] { run(results_->study, folder_); });
  connect(stop_, &QAction::triggered, this, &StudyPage::stop);
  connect(stop_, &QAction::triggered, this, &StudyPage::reopenDraft);
  connect(view_, &StudyView::runChosen, this, &StudyPage::runChosen);
  empty_->addButton(tr("New study…"), [this] { new_->trigger(); });
  empty_->addButton(tr("Open a study…"), [this] { open_->trigger(); });
  stack_->addWidget(empty_);
  stack_->addWidget(view_);

  for (int jobs = 1; jobs <= std::max(QThread::idealThreadCount(), 1); jobs *= 2) {
    jobs_->addItem(tr("%1 at a time").arg(jobs), jobs);
  }
  jobs_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  bar_->setTextVisible(false);
  bar_->setFixedHeight(4);
  bar_->setAccessibleName(tr("Progress of the study"));
  auto* progress = new QVBoxLayout;
  progress->addWidget(state_);
  progress->addWidget(bar_);
  auto* row = new QHBoxLayout;
  row->addLayout(progress, 1);
  row->addSpacing(gap);
  row->addWidget(jobs_);
  for (auto* action : {run_, stop_, edit_, duplicate_, export_}) row->addWidget(makeButton(action));
  auto* strip = new Card;
  strip->body()->addLayout(row);
  strip_ = strip;

  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
  layout->setSpacing(gap);
  layout->addLayout(buildHeader());
  layout->addWidget(strip_);
  dockNotices(this, {notice_});
  layout->addWidget(stack_, 1);

  for (auto* job : {&reader_, &writer_, &queue_}) {
    connect(job, &Job::failed, this, [this](const QString& reason) {
      notice_->post(Notice::Kind::Error, reason);
      refresh();
    });
  }
  connect(&queue_, &Job::failed, this, [this](const QString& reason) {
    if (draft_ != nullptr) draft_->showProblem(reason);
    reopenDraft();
  });
  connect(&polling_, &QTimer::timeout, this, &StudyPage::poll);
  polling_.start(pollInterval);
  refresh();
}

QLayout* StudyPage::buildHeader() {
  studies_->setMinimumContentsLength(32);
  connect(studies_, &QComboBox::activated, this,
          [this] { select(toPath(studies_->currentData().toString())); });
  auto* header = new QHBoxLayout;
  header->setSpacing(6);
  header->addWidget(makeLabel(tr("Studies"), "title"));
  header->addSpacing(gap);
  header->addWidget(studies_);
  header->addStretch();
  for (auto* action : {findTopics_, open_, new_}) header->addWidget(makeButton(action));
  return header;
}

void StudyPage::addExports() {
  auto* menu = new QMenu(this);
  const auto add = [&](const char* ending, const QString& title,
                       std::string (*format)(const StudyResults&)) {
    auto* action = menu->addAction(tr("%1…").arg(title), this, [=, this] {
      exportAs(qs(results_->study.name) + ending, format);
    });
    action->setObjectName(QString("exportStudy") + ending);
    return action;
  };
  add(".csv", tr("CSV"), toCsv);
  add(".md", tr("Markdown"), toMarkdown);
  add(".tex", tr("LaTeX"), toLatex);
  auto* words = add("-words.csv", tr("Top words as CSV"), wordsCsv);
  auto* vectors = menu->addAction(tr("Topic vectors of the selected row…"), this, [this] {
    const auto row = view_->rowOfTopics();
    exportAs(qs(vectorsNameOf(results_->study, row)),
             [row](const StudyResults& results) { return vectorsCsv(results, row); });
  });
  vectors->setObjectName("exportTopicVectors");
  connect(menu, &QMenu::aboutToShow, this, [=, this] {
    for (auto* action : {words, vectors}) action->setVisible(results_->study.isOfTopics());
    vectors->setEnabled(!view_->rowOfTopics().cells.empty());
  });
  export_->setMenu(menu);
}

void StudyPage::exportAs(const QString& name,
                         const std::function<std::string(const StudyResults&)>& format) {
  const auto results = results_;  // newer ones may come while the dialog is open
  const auto suffix = QFileInfo(name).suffix();
  const auto file = toPath(askSavePath(this, tr("Export the results"), name,
                                       QString("%1 (*.%2)").arg(suffix.toUpper(), suffix)));
  if (file.empty()) return;
  writer_.start(
      [=](const Progress&) {
        const auto claim = claimOn(results->study);
        writeOutput(file, format(*results));
        return pathText(file);
      },
      [this](const QString& written) {
        notice_->post(Notice::Kind::Success, tr("Saved %1.").arg(written));
      });
}

void StudyPage::setWorkspace(const std::filesystem::path& workspace) {
  home_ = workspace / "studies";
  select(isRunning() ? running_ : std::filesystem::path());
}

void StudyPage::showEvent(QShowEvent* /*event*/) {
  listStudies();
  read();
}

void StudyPage::listStudies() {
  std::vector<std::filesystem::path> folders;
  for (const auto& name :
       QDir(qs(home_)).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed)) {
    if (isStudyFolder(home_ / toPath(name))) folders.push_back(home_ / toPath(name));
  }
  for (const auto& other : {folder_, isRunning() ? running_ : folder_}) {
    if (!other.empty() && std::ranges::count(folders, other) == 0) {
      folders.insert(folders.begin(), other);
    }
  }
  if (folder_.empty() && !folders.empty()) folder_ = folders.front();
  studies_->clear();
  for (const auto& folder : folders) studies_->addItem(qs(folder.filename()), qs(folder));
  studies_->setCurrentIndex(studies_->findData(qs(folder_)));
  refresh();
}

void StudyPage::select(const std::filesystem::path& folder) {
  if (folder != std::exchange(folder_, folder)) results_.reset();
  reader_.cancel();
  notice_->hide();
  listStudies();
  if (isVisible()) read();
}

void StudyPage::compose(Study start) {
  openDialog(std::move(start), {});
}

// What was typed lasts until the study's folder holds it.
void StudyPage::openDialog(Study start, const std::filesystem::path& folder) {
  auto* dialog = new StudyDialog(std::move(start), !folder.empty(), this);
  connect(dialog, &QDialog::rejected, dialog, &QObject::deleteLater);
  connect(dialog, &StudyDialog::runRequested, this, [this, dialog, folder] {
    try {
      if (!launch(dialog->study(), folder, dialog)) return;
      draft_ = dialog;
      dialog->accept();
    } catch (const std::exception& error) {
      dialog->showProblem(errorText(error));
    }
  });
  dialog->open();
}

void StudyPage::reopenDraft() {
  if (draft_ != nullptr) std::exchange(draft_, nullptr)->open();
}

void StudyPage::duplicate() {
  auto copy = results_->study;
  copy.name = tr("%1 (copy)").arg(qs(copy.name)).toStdString();
  copy.settings.erase("edition");  // a new study follows today's conventions
  compose(std::move(copy));
}

void StudyPage::open(const std::filesystem::path& path) {
  const auto folder = path.filename() == "study.toml" ? path.parent_path() : path;
  if (isStudyFolder(folder)) {
    select(folder);
    return;
  }
  writer_.start(
      [path](const Progress&) {
        auto study = readStudyFile(path);
        return std::pair(study, cellsOf(study).size());
      },
      [this, path](const std::pair<Study, std::size_t>& found) {
        const auto& study = found.first;
        notice_->post(Notice::Kind::Info, tr("%1 describes a study of %2 runs.")
                                              .arg(qs(path.filename()), countText(found.second)));
        notice_->addButton(tr("Run it"), [this, study] { runNew(study); });
        notice_->addButton(tr("Run it on data in…"), [this, study] {
          auto moved = study;
          moved.dataFolder = toPath(QFileDialog::getExistingDirectory(this, tr("The data folder")));
          if (!moved.dataFolder.empty()) runNew(moved);
        });
      });
}

void StudyPage::runNew(Study study) {
  try {
    launch(std::move(study), {}, this);
  } catch (const std::exception& error) {
    notice_->post(Notice::Kind::Error, errorText(error));
  }
}

bool StudyPage::launch(Study study, const std::filesystem::path& folder, QWidget* asker) {
  if (isRunning()) throw std::runtime_error(busyText().toStdString());
  if (!obtainEncoders(study, asker, folder)) return false;
  if (folder.empty()) reserved_ = std::make_shared<const NewRunFolder>(home_, study.name);
  run(study, folder.empty() ? reserved_->path() : folder);
  return true;
}

void StudyPage::run(const Study& study, const std::filesystem::path& folder) {
  if (isRunning()) {
    notice_->post(Notice::Kind::Warning, busyText());
    return;
  }
  running_ = folder;
  status_.reset();
  const QueueOptions options{toPath(QCoreApplication::applicationDirPath()) / "attune-cli",
                             jobs_->currentData().toInt()};
  queue_.start(
      [this, study, folder, options](const Progress& progress, Channel& channel) {
        const StudyFolder held(study, folder, progress);
        channel.send([this] { delete std::exchange(draft_, nullptr); });
        QStringList warnings;
        for (const auto& warning : held.warnings()) warnings << qs(warning);
        if (!warnings.isEmpty()) {
          channel.send([this, text = warnings.mid(0, 4).join('\n')] {
            notice_->post(Notice::Kind::Warning, text);
          });
        }
        const QueueObserver observer{.status = [&](const QueueStatus& status) {
          channel.update(Channel::Topic::Status, [this, status] { showStatus(status); });
        }};
        auto status = runQueue(held, options, observer, progress.stop);
        writeReports(readStudyResults(folder, progress), progress);
        return status;
      },
      [this](const QueueStatus& status) {
        if (status.failed > 0) {
          notice_->post(Notice::Kind::Warning,
                        tr("%1 of %2 runs failed or diverged. The tab Runs says why.")
                            .arg(countText(status.failed), countText(status.cells)));
        }
        read();
        refresh();
      });
  select(folder);
}

void StudyPage::stop() {
  queue_.cancel();
  read();
  refresh();
}

void StudyPage::read() {
  if (folder_.empty() || !isStudyFolder(folder_)) return;
  reader_.start(
      [folder = folder_](const Progress& progress) {
        return std::make_shared<const StudyResults>(readStudyResults(folder, progress));
      },
      [this](std::shared_ptr<const StudyResults> results) {
        results_ = std::move(results);
        view_->setResults(results_);
        refresh();
      });
}

void StudyPage::showStatus(const QueueStatus& status) {
  const bool progressed = !status_ || status_->running != status.running;
  status_ = status;
  refresh();
  if (progressed && isVisible() && !reader_.isBusy()) read();
}

// The command line or Slurm may be at work on an unfinished study too.
void StudyPage::poll() {
  const bool unfinished = results_ && results_->count(CellState::Done) < results_->cells.size();
  if (unfinished && isVisible() && !reader_.isBusy()) read();
}

void StudyPage::refresh() {
  const bool mine = isRunning() && running_ == folder_;
  const auto count = [this](CellState state) { return results_ ? results_->count(state) : 0; };
  const auto cells = results_ ? results_->cells.size() : 0;
  const auto failed = results_ ? results_->failed() : 0;
  QStringList state{
      tr("%1 of %2 runs done").arg(countText(count(CellState::Done)), countText(cells))};
  if (failed > 0) state << tr("%1 failed").arg(countText(failed));
  if (const auto running = count(CellState::Running); running > 0) {
    state << tr("%1 running").arg(countText(running));
  }
  if (mine && status_ && status_->secondsLeft) {
    state << tr("about %1 left").arg(durationText(*status_->secondsLeft));
  }
  state_->setText(results_ ? state.join("  ·  ") : tr("Checking the data"));
  bar_->setRange(0, std::max(static_cast<int>(cells), 1));
  bar_->setValue(static_cast<int>(count(CellState::Done) + failed));
  run_->setEnabled(!isRunning() && count(CellState::Waiting) + count(CellState::Failed) > 0);
  stop_->setEnabled(mine);
  edit_->setEnabled(results_ && !isRunning());
  duplicate_->setEnabled(results_ != nullptr);
  jobs_->setEnabled(!isRunning());
  export_->setEnabled(count(CellState::Done) > 0);
  strip_->setVisible(results_ || mine);
  studies_->setVisible(studies_->count() > 0);
  stack_->setCurrentIndex(results_ ? 1 : 0);
  for (auto* button : empty_->findChildren<QPushButton*>()) button->setVisible(!mine);
  if (mine) {
    empty_->setText(tr("Getting ready"), tr("Each data set is checked before the first run."));
  } else {
    empty_->setText(tr("Is the gain real, or luck?"),
                    tr("A study trains each model with several seeds on the same rows, and says "
                       "whether their difference is more than noise."));
  }
}

}  // namespace attune::ui
