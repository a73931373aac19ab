#include "ui/shell/main_window.h"

#include <QApplication>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScreen>
#include <QTimer>
#include <algorithm>

#include "core/io/error.h"
#include "core/label/project_data.h"
#include "core/store/workspace.h"
#include "core/study/recipes.h"
#include "ui/classify/classify_page.h"
#include "ui/common/dialogs.h"
#include "ui/common/preferences.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/data/data_page.h"
#include "ui/inspect/inspect_page.h"
#include "ui/label/label_page.h"
#include "ui/runs/runs_page.h"
#include "ui/settings/settings_panel.h"
#include "ui/shell/readable_words.h"
#include "ui/shell/recent_files.h"
#include "ui/shell/samples.h"
#include "ui/study/study_page.h"
#include "ui/train/train_page.h"

namespace attune::ui {
namespace {

const auto* const workspaceKey = "runs/workspace";
const auto* const interruptedKey = "runs/interrupted";
const auto* const declinedKey = "runs/declined";

QStringList localFiles(const QMimeData* mime) {
  QStringList paths;
  for (const auto& url : mime->urls()) {
    if (url.isLocalFile()) paths << url.toLocalFile();
  }
  return paths;
}

// A model that was renamed: safetensors begins with its header's length in 8 bytes, then JSON.
bool beginsLikeModel(const QString& path) {
  QFile file(path);
  return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) &&
         file.read(9).mid(4) == QByteArray(4, 0) + '{';
}

}  // namespace

MainWindow::MainWindow(const QStringList& paths)
    : samples_(installSamples()),
      data_(new DataPage),
      label_(new LabelPage),
      train_(new TrainPage(*open_)),
      classify_(new ClassifyPage),
      inspect_(new InspectPage),
      runs_(new RunsPage),
      studies_(new StudyPage) {
  showFlagsInMessages(false);
  setAcceptDrops(true);
  auto* rail = new QFrame;
  rail->setProperty("role", "rail");
  rail->setAccessibleName(tr("Pages"));
  rail->setLayout(rail_);
  rail_->setContentsMargins(6, pageMargin, 7, pageMargin);
  addPage(data_, "data", tr("Data"));
  addPage(label_, "label", tr("Label"));
  addPage(train_, "train", tr("Train"));
  addPage(classify_, "classify", tr("Classify"));
  addPage(inspect_, "inspect", tr("Inspect"));
  addPage(runs_, "runs", tr("Runs"));
  addPage(studies_, "study", tr("Studies"));
  rail_->addStretch();

  auto* content = makePanel(vbox({pages_}));
  dockNotices(content, {notice_});
  setCentralWidget(makePanel(hbox({rail, grow(content)}, 0)));
  // Text fields would take a dropped file's address as text.
  for (auto* child : centralWidget()->findChildren<QWidget*>()) {
    if (!data_->isAncestorOf(child)) child->setAcceptDrops(false);
  }

  data_->setSamples(samples_);
  connectPages();
  buildMenus();
  const auto chosen = preferences().value(workspaceKey).toString();
  const bool useDefault = chosen.isEmpty() || qEnvironmentVariableIsSet("ATTUNE_WORKSPACE");
  setWorkspace(useDefault ? defaultWorkspace() : toPath(chosen));
  pages_->setFocus();
  restoreLayout();
  openPaths(paths);
  if (!dataRequested_) openLastData();
  if (hasNewerPreferences()) {
    notice_->post(Notice::Kind::Warning, tr("A newer version of Attune saved the layout and the "
                                            "recent files, so this one keeps its own."));
  }
}

void MainWindow::addPage(QWidget* page, const char* name, const QString& title) {
  page->setObjectName(name + QString("Page"));
  pages_->addWidget(page);
  auto* action = makeAction(pageActions_, name, title, {}, tr("Ctrl+%1").arg(pages_->count()));
  action->setIcon(icon(name, &Theme::muted));
  setTipWithShortcut(action, title);
  action->setCheckable(true);
  pageActions_->addAction(action);
  connect(action, &QAction::triggered, this, [this, page] { showPage(page); });
  auto* button = makeButton(action, "page");
  button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
  button->setIconSize({22, 22});
  button->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
  button->setMinimumWidth(lines(3.9));
  rail_->addWidget(button);
}

void MainWindow::showPage(QWidget* page) {
  pages_->setCurrentWidget(page);
  pageActions_->actions().at(pages_->currentIndex())->setChecked(true);
  if (page != classify_ || classify_->hasModelOrIsOpening() || train_->isRunning()) return;
  for (const auto& [path, data] : recentFiles()) {
    if (data || !QFile::exists(qs(path))) continue;
    classify_->openModel(path);
    break;
  }
}

void MainWindow::connectPages() {
  const auto goTo = [this](QWidget* page) { return [this, page] { showPage(page); }; };
  connect(data_, &DataPage::loading, open_, [this] { open_->clear(true); });
  connect(data_, &DataPage::failed, open_, [this] { open_->clear(false); });
  connect(data_, &DataPage::loaded, open_, &OpenData::set);
  connect(open_, &OpenData::changed, this, [this] {
    if (!open_->isLoading()) setWindowTitle(open_->name().replace("[*]", "[*][*]"));
    if (const auto& files = open_->files()) rememberRecent({files->train.front(), files});
  });
  connect(data_, &DataPage::labellingRequested, this,
          [this](const std::filesystem::path& file, const ReadOptions& options) {
            showPage(label_);
            label_->startWith(file, options);
          });
  connect(label_, &LabelPage::modelRequested, this, &MainWindow::openModel);
  connect(label_, &LabelPage::trainRequested, this, &MainWindow::trainOnProject);
  connect(data_, &DataPage::trainRequested, this, goTo(train_));
  connect(train_->settings(), &SettingsPanel::changed, this, [this, passed = Settings()]() mutable {
    auto given = train_->settings()->given();
    given.set("max_tokens", train_->settings()->shown().value("max_tokens"));
    if (given != std::exchange(passed, given)) data_->setSettings(given);
  });

  connect(train_, &TrainPage::dataRequested, this, goTo(data_));
  connect(train_, &TrainPage::dataAdopted, data_, &DataPage::open);
  connect(train_, &TrainPage::runStarted, this, [this] {
    notice_->hide();
    // A run that is taken up again is worth offering again.
    auto declined = preferences().value(declinedKey).toStringList();
    if (declined.removeAll(qs(train_->runFolder())) > 0)
      preferences().setValue(declinedKey, declined);
    classify_->setRunModel(nullptr, true);
    showPage(train_);
  });
  connect(train_, &TrainPage::modelChanged, classify_, &ClassifyPage::setRunModel);
  connect(train_, &TrainPage::classifyRequested, this, [this] {
    classify_->useRunModel();
    showPage(classify_);
  });
  connect(train_, &TrainPage::saveRequested, this, [this] {
    classify_->useRunModel();
    classify_->saveAction()->trigger();
  });

  connect(classify_, &ClassifyPage::trainRequested, this, goTo(train_));
  connect(classify_, &ClassifyPage::modelOpened, this, [this](const std::filesystem::path& path) {
    rememberRecent({path});
    inspect_->suggest(path);
  });
  connect(classify_, &ClassifyPage::openRequested, this, [this] {
    const auto file =
        askOpenPath(this, tr("Open a model"), tr("Attune model (*.safetensors);;All files (*)"));
    if (!file.isEmpty()) openModel(toPath(file));
  });
  connect(classify_, &ClassifyPage::saveRequested, this, [this] {
    if (currentPage() == train_) classify_->useRunModel();
    askToSave(classify_->model());
  });
  connect(inspect_, &InspectPage::saveRequested, this, &MainWindow::askToSave);

  const auto inspect = [this](const std::vector<std::filesystem::path>& runs) {
    inspect_->open(runs);
    showPage(inspect_);
  };
  connect(train_, &TrainPage::inspectRequested, this, inspect);
  connect(runs_, &RunsPage::inspectRequested, this, inspect);
  connect(inspect_, &InspectPage::textOpened, this,
          [this](const std::shared_ptr<const Predictor>& model, const QString& name,
                 const QString& text) {
            classify_->showText(model, name, text);
            showPage(classify_);
          });
  connect(inspect_, &InspectPage::runsRequested, this, goTo(runs_));

  connect(runs_, &RunsPage::trainRequested, this, goTo(train_));
  connect(runs_, &RunsPage::workspaceChangeRequested, this, &MainWindow::chooseWorkspace);
  connect(runs_, &RunsPage::classifyRequested, this, &MainWindow::openModel);
  connect(runs_, &RunsPage::runRequested, this, &MainWindow::launch);
  connect(studies_->openAction(), &QAction::triggered, this, goTo(studies_));
  connect(studies_, &StudyPage::studyRequested, this,
          [this](StudyPage::Recipe recipe, bool atOnce) {
            showPage(studies_);
            auto study = recipe(open_->files().value_or(DataSpec()), train_->settings()->given());
            atOnce && open_->files() ? studies_->runNew(std::move(study))
                                     : studies_->compose(std::move(study));
          });
  const auto compose = [this](const Study& study) {
    showPage(studies_);
    studies_->compose(study);
  };
  connect(runs_, &RunsPage::studyComposed, this, compose);
  connect(train_, &TrainPage::studyComposed, this, compose);
  connect(studies_, &StudyPage::runChosen, this, [this](const std::filesystem::path& run) {
    runs_->showRun(run);
    showPage(runs_);
  });
  connect(&saver_, &Job::failed, notice_, &Notice::postError);
}

void MainWindow::openPaths(const QStringList& paths, bool dropped) {
  QStringList dataFiles;
  for (const auto& given : paths) {
    const auto absolute = QDir::cleanPath(QFileInfo(given).absoluteFilePath());
    const auto path = toPath(absolute);
    const auto suffix = QFileInfo(absolute).suffix().toLower();
    const bool runFile = path.filename() == "settings.toml";
    const bool model = suffix == "safetensors" || beginsLikeModel(absolute);
    if (const auto project = path.filename() == kLabelLogName ? path.parent_path() : path;
        isProjectFolder(project)) {
      label_->open(project);
      showPage(label_);
    } else if (dropped && currentPage() == inspect_ && (model || isRunFolder(path))) {
      inspect_->open({path});
    } else if (dropped && currentPage() == inspect_ && inspect_->hasModel() && suffix != "toml") {
      inspect_->openRows(path);
    } else if (model) {
      openModel(path);
    } else if (isRunFolder(path) || (runFile && isRunFolder(path.parent_path()))) {
      runs_->showRun(runFile ? path.parent_path() : path);
      showPage(runs_);
    } else if (suffix == "toml" || isStudyFolder(path)) {
      showPage(studies_);
      studies_->open(path);
    } else if (dropped && currentPage() == label_) {  // after the drop, whose source waits for it
      QTimer::singleShot(0, label_, [this, path] { label_->startWith(path); });
      return;
    } else {
      dataFiles << absolute;
    }
  }
  if (dataFiles.isEmpty()) return;
  dataRequested_ = true;
  data_->openFiles(dataFiles);
  showPage(data_);
}

void MainWindow::trainOnProject(const std::filesystem::path& project, const std::string& encoder) {
  notice_->attempt([&] {
    data_->open(withProjectsAsFiles({.train = {project}}));
    if (!train_->isRunning()) train_->settings()->edit("encoder", encoder);
    showPage(train_);
  });
}

void MainWindow::openLastData() {
  for (const auto& [path, data] : recentFiles()) {
    if (!data || !QFile::exists(qs(path))) continue;
    data_->open(*data);
    return;
  }
  if (!samples_.isEmpty()) data_->open({.train = {toPath(samples_.front().second)}});
}

void MainWindow::openData(const DataSpec& data) {
  data_->open(data);
  showPage(data_);
}

void MainWindow::launch(const RunRequest& request) {
  showPage(train_);
  train_->launch(request);
}

void MainWindow::openModel(const std::filesystem::path& path) {
  classify_->openModel(path);
  showPage(classify_);
}

void MainWindow::askToSave(const std::shared_ptr<const Predictor>& model) {
  const auto name = model->settings().text("model") + ".safetensors";
  auto file =
      toPath(askSavePath(this, tr("Save the model"), qs(name), tr("Attune model (*.safetensors)")));
  if (file.empty()) return;
  saver_.start(
      [model, file](const Progress&) {
        model->save(file);
        return file;
      },
      [this, model](const std::filesystem::path& saved) {
        rememberRecent({saved});
        notice_->post(Notice::Kind::Success, tr("Saved the model as %1.").arg(pathText(saved)));
        notice_->addButton(tr("Show the words that it reveals…"),
                           [this, model] { showReadableWords(*model, this); });
      });
}

void MainWindow::setWorkspace(const std::filesystem::path& workspace) {
  workspace_ = workspace;
  train_->setWorkspace(workspace);
  inspect_->setWorkspace(workspace);
  runs_->setWorkspace(workspace);
  studies_->setWorkspace(workspace);
  offerToResume();
}

void MainWindow::chooseWorkspace() {
  const auto folder =
      QFileDialog::getExistingDirectory(this, tr("Choose the folder for runs"), qs(workspace_));
  if (folder.isEmpty()) return;
  if (isRunFolder(toPath(folder))) {
    notice_->post(Notice::Kind::Warning,
                  tr("%1 is a run. Choose the folder that holds it.").arg(folder));
    return;
  }
  preferences().setValue(workspaceKey, folder);
  setWorkspace(toPath(folder));
  if (!QFileInfo(folder).isWritable()) {
    notice_->post(Notice::Kind::Warning,
                  tr("%1 is read-only: you can look at its runs, but not add any.").arg(folder));
  }
}

void MainWindow::offerToResume() {
  const auto closed = toPath(preferences().value(interruptedKey).toString());
  const auto declined = preferences().value(declinedKey).toStringList();
  finder_.start(
      [workspace = workspace_, closed, declined](const Progress&) {
        auto folders = crashedRuns(workspace);
        if (!closed.empty() && readRunEntry(closed).summary.state == RunState::Interrupted) {
          folders.insert(folders.begin(), closed);
        }
        std::vector<RunEntry> runs;
        for (const auto& folder : folders) {
          if (!declined.contains(qs(folder))) runs.push_back(readRunEntry(folder));
        }
        std::erase_if(runs, [](const RunEntry& run) { return run.inUse || run.problem; });
        return runs;
      },
      [this, declined](const std::vector<RunEntry>& runs) {
        if (runs.empty()) return;
        const auto& run = runs.front();
        auto text = (run.crashed() ? tr("The run %1 ended unexpectedly, near epoch %2.")
                                   : tr("The run %1 was at epoch %2 when you closed Attune."))
                        .arg(qs(run.name()), QString::number(run.summary.epoch, 'f', 1));
        if (runs.size() > 1) text += ' ' + tr("The Runs page has %1 more.").arg(runs.size() - 1);
        notice_->post(Notice::Kind::Info, text);
        notice_->addButton(tr("Resume it"), [this, folder = run.folder] {
          launch({.kind = RunRequest::Kind::Resume, .folder = folder});
        });
        auto all = declined;
        for (const auto& each : runs) all << qs(each.folder);
        notice_->addButton(tr("Leave it"), [this, all] {
          preferences().setValue(declinedKey, all);
          notice_->hide();
        });
      });
}

void MainWindow::restoreLayout() {
  const auto stored = preferences();
  if (!restoreGeometry(stored.value("layout/geometry").toByteArray())) {
    resize(QSize(lines(90), lines(58)).boundedTo(screen()->availableSize() - QSize(0, lines(2))));
  }
  for (auto* splitter : findChildren<QSplitter*>()) {
    if (splitter->objectName().isEmpty()) continue;
    splitter->restoreState(stored.value("layout/" + splitter->objectName()).toByteArray());
  }
  const auto name = stored.value("layout/page", "dataPage").toString();
  auto* page = name == "topicsPage" ? studies_  // where Attune 0.2's Topics page went
                                    : pages_->findChild<QWidget*>(name, Qt::FindDirectChildrenOnly);
  showPage(page != nullptr ? page : data_);
}

void MainWindow::saveLayout() const {
  auto stored = preferences();
  stored.setValue("layout/geometry", saveGeometry());
  stored.setValue("layout/page", currentPage()->objectName());
  for (const auto* splitter : findChildren<QSplitter*>()) {
    if (splitter->objectName().isEmpty()) continue;
    stored.setValue("layout/" + splitter->objectName(), splitter->saveState());
  }
  if (train_->isRunning()) stored.setValue(interruptedKey, qs(train_->runFolder()));
}

// Nothing is lost by closing, so nothing is asked: runs and studies go on from their checkpoints.
void MainWindow::closeEvent(QCloseEvent* event) {
  saveLayout();
  label_->closeProject();
  studies_->stop();
  train_->interrupt();
  event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  if (localFiles(event->mimeData()).isEmpty()) return;
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
  openPaths(localFiles(event->mimeData()), true);
  event->setDropAction(Qt::CopyAction);
  event->accept();
}

}  // namespace attune::ui
