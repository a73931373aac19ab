#include "ui/label/label_page.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileDialog>
#include <QMenu>
#include <QProgressBar>
#include <QPushButton>
#include <QStackedWidget>
#include <QToolButton>

#include "core/data/interpretation/formats.h"
#include "core/label/hand_back.h"
#include "core/label/messages.h"
#include "core/label/project_model.h"
#include "ui/common/dialogs.h"
#include "ui/common/preferences.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/label/coders_view.h"
#include "ui/label/findings_view.h"
#include "ui/label/groups_view.h"
#include "ui/label/label_desk.h"

namespace attune::ui {
namespace {

const auto* const lastProjectKey = "label/project";

}  // namespace

LabelPage::LabelPage()
    : session_(new LabelSession(this)),
      about_(new ElidedLabel("muted")),
      progress_(new QProgressBar),
      views_(new QActionGroup(this)),
      needProject_(new QActionGroup(this)),
      handBack_(makeAction(this, "handBack", tr("Save with labels…"))),
      saveModel_(makeCommand(this, "saveProjectModel", tr("Save model…"), &LabelPage::saveModel)),
      notice_(new Notice),
      stack_(new QStackedWidget),
      empty_(new EmptyState("label", {}, {})),
      desk_(new LabelDesk(*session_)) {
  notice_->setObjectName("labelNotice");
  empty_->addButton(tr("Open a spreadsheet…"), [this] { askForFile(ProjectDialog::Use::Start); });
  empty_->addButton(tr("Open a project…"), [this] { askForProject(); });
  auto* groups = new GroupsView(*session_);
  auto* coders = new CodersView(*session_);
  auto* findings = new FindingsView(*session_);
  for (auto* view : std::initializer_list<QWidget*>{empty_, groups, desk_, coders, findings})
    stack_->addWidget(view);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(pageMargin, pageMargin, pageMargin, pageMargin);
  layout->setSpacing(gap);
  layout->addLayout(buildBar());
  layout->addWidget(stack_, 1);
  dockNotices(this, {notice_});

  connect(groups, &GroupsView::listRequested, this,
          [this](const auto& texts, const QString& title, int selected) {
            showView(Desk);
            desk_->listTexts(texts, title, selected);
          });
  connect(findings, &FindingsView::rowsRequested, this,
          [this](const auto& rows, const QString& title) {
            showView(Desk);
            desk_->listRows(rows, title);
          });
  connect(findings, &FindingsView::checksRequested, this, [this](const auto& checks) {
    showView(Desk);
    desk_->listChecks(checks);
  });
  connect(findings, &FindingsView::groupRequested, this, [this, groups](std::size_t group) {
    showView(Discover);
    groups->choose(group);
  });
  connect(session_, &LabelSession::saved, this, [this](const QString& file, const QString& news) {
    toldNews_ = false;
    notice_->post(Notice::Kind::Success, news);
    notice_->addButton(tr("Open"),
                       [file] { QDesktopServices::openUrl(QUrl::fromLocalFile(file)); });
  });
  connect(coders, &CodersView::importRequested, this,
          [this] { askForFile(ProjectDialog::Use::Import); });
  connect(coders, &CodersView::disputesRequested, this, [this] { showQueue(LabelDesk::Disputed); });
  connect(session_, &LabelSession::told, this, [this](const QString& news) {
    notice_->post(Notice::Kind::Info, news);
    toldNews_ = true;
  });
  connect(session_, &LabelSession::recorded, this, [this] {
    if (std::exchange(toldNews_, false) && !fileChanged_) notice_->hide();
  });
  connect(session_, &LabelSession::opened, this, &LabelPage::onOpened);
  connect(session_, &LabelSession::advised, this, &LabelPage::onAdvised);
  connect(session_, &LabelSession::progressed, this,
          [this](double share) { progress_->setValue(qRound(100 * share)); });
  const auto fail = [this](const QString& reason) {
    progress_->setVisible(session_->isReading());
    notice_->post(Notice::Kind::Error, reason);
  };
  connect(session_, &LabelSession::failed, this, fail);
  for (auto* job : {&writer_, &modeller_}) connect(job, &Job::failed, this, fail);
  connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this](const QString& file) {
    fileChanged_ = true;
    handBack_->setEnabled(false);  // its rows may stand elsewhere now
    notice_->post(Notice::Kind::Warning,
                  tr("%1 has changed. Read it again: your labels stay with their rows.")
                      .arg(QFileInfo(file).fileName()));
    notice_->addButton(tr("Read again"),
                       [this, folder = session_->project()->folder()] { open(folder); });
  });
  onOpened();
}

QLayout* LabelPage::buildBar() {
  about_->setObjectName("labelAbout");
  about_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  progress_->setFixedSize(lines(6), 5);
  progress_->setTextVisible(false);
  progress_->setAccessibleName(tr("Reading the texts"));
  auto* bar = new QHBoxLayout;
  bar->setSpacing(6);
  bar->addWidget(makeLabel(tr("Label"), "title"));
  bar->addSpacing(gap);
  for (const auto& [view, name, title] : {std::tuple(Discover, "discover", tr("Discover")),
                                          {Desk, "labelRows", tr("Rows")},
                                          {Coders, "labelCoders", tr("Coders")},
                                          {Findings, "labelFindings", tr("Findings")}}) {
    auto* action = views_->addAction(makeAction(this, name, title));
    action->setCheckable(true);
    connect(action, &QAction::triggered, this, [this, chosen = view] { showView(chosen); });
    bar->addWidget(makeButton(action, "view"));
  }
  bar->addSpacing(gap);
  bar->addWidget(about_, 1);
  bar->addWidget(progress_);
  auto* project = makeAction(this, "projectMenu", tr("Project"), "open");
  project->setMenu(buildProjectMenu());
  auto* train = needProject_->addAction(makeAction(this, "trainOnProject", tr("Train a model")));
  train->setToolTip(
      tr("Train a network on these labels, and see whether it beats the suggestions"));
  connect(train, &QAction::triggered, this, [this] {
    emit trainRequested(session_->project()->folder(), session_->project()->header().encoder);
  });
  connect(handBack_, &QAction::triggered, this, [this] {
    const auto rows = session_->project()->labelling().rows;
    if (rows->files.size() == 1) return handBack(rows->files.data());
    QMenu menu;
    for (const auto* file = rows->files.data(); const auto& title : rows->fileTitles())
      menu.addAction(qs(title).replace('&', "&&"), this, [this, one = file++] { handBack(one); });
    menu.addAction(tr("All files in one table"), this, [this] { handBack(nullptr); });
    const auto* button = findChild<QToolButton*>("handBackButton");
    menu.exec(button->mapToGlobal(button->rect().bottomLeft()));
  });
  bar->addWidget(makeButton(project));
  bar->addWidget(makeButton(train));
  bar->addWidget(makeButton(saveModel_));
  bar->addWidget(makeButton(handBack_, "primary"));
  return bar;
}

QMenu* LabelPage::buildProjectMenu() {
  auto* menu = new QMenu(this);
  menu->addAction(tr("&New, from a spreadsheet…"), this,
                  [this] { askForFile(ProjectDialog::Use::Start); });
  menu->addAction(tr("&Open…"), this, &LabelPage::askForProject);
  needProject_
      ->addAction(menu->addAction(tr("&Add another file…"), this,
                                  [this] { askForFile(ProjectDialog::Use::Add); }))
      ->setObjectName("addToProject");
  needProject_->addAction(menu->addAction(tr("&Take in labels…"), this,
                                          [this] { askForFile(ProjectDialog::Use::Import); }));
  auto* sources = menu->addMenu(tr("Re&move a file"));
  sources->setObjectName("removeFromProject");
  needProject_->addAction(sources->menuAction());
  connect(sources, &QMenu::aboutToShow, this, [this, sources] { listSources(sources); });
  needProject_->addAction(menu->addAction(tr("&Read the files again"), this, [this] {
    open(std::filesystem::path(session_->project()->folder()));
  }));
  return menu;
}

void LabelPage::listSources(QMenu* menu) {
  menu->clear();
  for (const auto& title : sourcesOf(*session_->project())) {
    menu->addAction(qs(title).replace('&', "&&"), this, [this, title] {
      if (!confirm(this, tr("Remove %1 from the project?").arg(qs(title)),
                   tr("Its rows and labels leave the project, and the file itself is untouched. "
                      "Undo brings them back."),
                   tr("Remove")))
        return;
      session_->change([title](LabelProject& project, const Progress&) {
        auto draft = project.draft();
        const auto done = removeSource(draft, title);
        project.commit(std::move(draft));
        return std::vector{done};
      });
    });
  }
}

void LabelPage::showQueue(int queue) {
  notice_->hide();
  showView(Desk);
  desk_->chooseQueue(static_cast<LabelDesk::Queue>(queue));
}

void LabelPage::showEvent(QShowEvent* /*event*/) {
  const auto last = toPath(preferences().value(lastProjectKey).toString());
  if (!std::exchange(shownBefore_, true) && !session_->isOpening() &&
      session_->project() == nullptr && isProjectFolder(last))
    open(last);
  if (stack_->currentIndex() == Desk) desk_->focusRows();
}

void LabelPage::closeProject() {
  session_->close();
  emit session_->opened();
}

void LabelPage::showView(View view) {
  stack_->setCurrentIndex(view);
  if (view != Empty) views_->actions().at((lastView_ = view) - 1)->setChecked(true);
  if (view == Desk) desk_->focusRows();
}

void LabelPage::onOpened() {
  const auto* project = session_->project();
  views_->setVisible(project != nullptr);
  needProject_->setEnabled(project != nullptr);
  handBack_->setEnabled(false);
  saveModel_->setEnabled(false);
  progress_->setValue(0);
  progress_->setVisible(project != nullptr);
  notice_->hide();
  about_->clear();
  toldNews_ = fileChanged_ = false;
  if (!watcher_.files().isEmpty()) watcher_.removePaths(watcher_.files());
  for (auto* button : empty_->findChildren<QPushButton*>())
    button->setVisible(!session_->isOpening());
  if (project == nullptr) {
    session_->isOpening()
        ? empty_->setText(tr("Reading the rows"), {})
        : empty_->setText(tr("Start from texts without labels"),
                          tr("Find the themes, label a few hundred rows, and get your spreadsheet "
                             "back with a label in every row and the share of each class."));
    showView(Empty);
    return;
  }
  preferences().setValue(lastProjectKey, qs(absolute(project->folder())));
  for (const auto& file : project->rows().files) watcher_.addPath(qs(file.layout.file));
  const bool same = std::exchange(lastFolder_, project->folder()) == project->folder();
  const bool grew = std::exchange(lastRows_, project->rows().present) < project->rows().present;
  toldOfGroup_ = toldOfGroup_ && same && !grew;
  showView(same ? lastView_ : project->book().classes().empty() ? Discover : Desk);
  QStringList warnings;
  for (const auto& warning : project->warnings()) warnings << qs(warning);
  if (!warnings.isEmpty()) notice_->post(Notice::Kind::Warning, warnings.join('\n'));
  if (!project->labelling().editedRows().empty())
    notice_->addButton(tr("Look at them"), [this] { showQueue(LabelDesk::Edited); });
}

void LabelPage::onAdvised() {
  const auto& advice = *session_->advice();
  const auto& rows = *advice.labelling.rows;
  about_->setText(tr("%1: %2 of %3 rows labelled")
                      .arg(qs(session_->project()->folder().filename()),
                           countText(advice.counts.labelled), countText(rows.present)));
  progress_->setVisible(session_->isReading());
  handBack_->setEnabled(!session_->isReading() && !rows.files.empty() && !fileChanged_);
  saveModel_->setEnabled(advice.suggestions.ready());
  if (const auto group = uncoveredText(advice); !group.isEmpty() &&
                                                (notice_->isHidden() || toldNews_) &&
                                                !std::exchange(toldOfGroup_, true)) {
    notice_->post(Notice::Kind::Info, group);
    notice_->addButton(tr("Look at it"), [this] {
      notice_->hide();
      showView(Discover);
    });
  }
}

void LabelPage::startWith(const std::filesystem::path& file, const ReadOptions& options) {
  ProjectDialog dialog(ProjectDialog::Use::Start, file, options, {}, this);
  if (dialog.exec() == QDialog::Accepted) session_->open(dialog.folder(), dialog.wanted());
}

void LabelPage::askForFile(ProjectDialog::Use use) {
  const auto file = toPath(askOpenPath(this, use == ProjectDialog::Use::Import
                                                 ? tr("Open a spreadsheet with labels")
                                                 : tr("Open a spreadsheet of texts")));
  if (file.empty()) return;
  if (use == ProjectDialog::Use::Start) return startWith(file);
  ProjectDialog dialog(use, file, {}, std::make_shared<LabelProject>(session_->project()->draft()),
                       this);
  if (dialog.exec() == QDialog::Accepted) session_->change(dialog.change());
}

void LabelPage::askForProject() {
  const auto folder = QFileDialog::getExistingDirectory(this, tr("Open a labelling project"));
  if (!folder.isEmpty()) open(toPath(folder));
}

void LabelPage::handBack(const SourceFile* file) {
  const auto source = file != nullptr ? file->layout.file : session_->project()->folder();
  const auto files = file != nullptr ? std::vector{file->spec.key} : std::vector<std::uint64_t>();
  const auto path = askSavePath(this, tr("Save the rows with their labels"),
                                tr("%1-labelled").arg(qs(unpackedName(source).stem())),
                                tr("Excel workbook (*.xlsx);;CSV (*.csv)"));
  if (path.isEmpty() || fileChanged_) return;
  writer_.start(
      [labelling = session_->project()->labelling(), clustering = session_->advice()->clustering,
       files, output = toPath(path)](const Progress& progress) {
        return attune::handBack(
            output, labelling,
            clustering ? suggest(labelling, clustering->features) : Suggestions(), files, progress);
      },
      [this, path](const HandedBack& counts) {
        emit session_->saved(
            path,
            tr("Saved %1, with %2 labels from people and %3 from the model.")
                    .arg(QFileInfo(path).fileName(), countText(counts.byPerson),
                         countText(counts.byModel)) +
                (counts.ties > 0 ? '\n' + qs(Message(messages::tiesExported, counts.ties)) : ""));
      });
}

void LabelPage::saveModel() {
  const auto name = session_->project()->name();
  const auto path = askSavePath(this, tr("Save the suggestions as a model"), qs(name),
                                tr("Attune model (*.safetensors)"));
  if (path.isEmpty()) return;
  notice_->post(Notice::Kind::Info, tr("Saving %1…").arg(QFileInfo(path).fileName()));
  modeller_.start(
      [labelling = session_->project()->labelling(), clustering = session_->advice()->clustering,
       name, path](const Progress& progress) {
        const auto model = modelOfProject(name, labelling, clustering->features, progress);
        model.save(toPath(path));
        return model.card()->inWords();
      },
      [this, path](const std::vector<Message>& card) {
        toldNews_ = true;
        notice_->post(Notice::Kind::Success,
                      tr("Saved %1.").arg(QFileInfo(path).fileName()) + ' ' + paragraphOf(card));
        notice_->addButton(tr("Try it"), [this, path] { emit modelRequested(toPath(path)); });
      });
}

}  // namespace attune::ui
