#include "ui/runs/runs_page.h"

#include <QClipboard>
#include <QDesktopServices>
#include <QFile>
#include <QGuiApplication>
#include <QHeaderView>
#include <QMenu>
#include <QSortFilterProxyModel>
#include <QUrl>
#include <algorithm>

#include "core/models/catalog.h"
#include "core/store/run_folder.h"
#include "core/store/steered.h"
#include "core/study/recipes.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/runs/export_menu.h"
#include "ui/runs/fork_dialog.h"

namespace attune::ui {

// Keeps the runs that match every word: some text of their row, or a setting such as seed=2.
class RunFilter : public QSortFilterProxyModel {
 public:
  using QSortFilterProxyModel::QSortFilterProxyModel;

  void setWords(const QString& text) {
    words_.clear();
    wanted_ = {};
    for (const auto& word : text.simplified().split(' ', Qt::SkipEmptyParts)) {
      try {
        wanted_.assign(word.toStdString());
      } catch (const InputError&) {
        words_ << word;
      }
    }
    invalidateFilter();
  }

 protected:
  bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override {
    const auto* runs = static_cast<const RunsModel*>(sourceModel());
    for (const auto& [key, value] : wanted_.given()) {
      if (runs->entry(row).finalSettings().value(key) != value) return false;
    }
    if (words_.isEmpty()) return true;
    auto text = qs(runs->entry(row).folder.filename());
    for (const auto column :
         {RunsModel::Name, RunsModel::State, RunsModel::Model, RunsModel::Changes, RunsModel::Data,
          RunsModel::Started, RunsModel::Notes}) {
      text += ' ' + runs->index(row, column).data().toString();
    }
    return std::ranges::all_of(
        words_, [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
  }

 private:
  QStringList words_;
  Settings wanted_;
};

RunsPage::RunsPage() : filter_(new RunFilter(this)) {
  buildActions();
  buildTable();

  auto* change = makeCommand(this, "changeWorkspace", tr("Change workspace…"),
                             &RunsPage::workspaceChangeRequested, "open");
  auto* backButton = makeButton(back_, "flat");
  connect(back_, &QAction::enabledChanged, backButton, &QWidget::setVisible);
  auto* header = hbox({makeLabel(tr("Runs"), "title"), grow(where_), backButton, change}, 2 * gap);
  auto* bar = hbox({grow(search_, 3), grow(count_), classify_, inspect_, resume_, fork_, study_,
                    export_, trash_},
                   6);
  auto* card = makeCard({bar, grow(table_)});
  empty_->addButton(tr("Go to Train"), [this] { emit trainRequested(); });
  stack_->addWidget(empty_);
  stack_->addWidget(makeSplitter("runsUpright", Qt::Vertical, {card, comparison_}, {2, 2}));
  layOutPage(this, {header, grow(stack_)});
  dockNotices(this, {notice_});

  connect(model_, &RunsModel::failed, notice_, &Notice::postError);
  for (auto* job : {&lister_, &forker_}) connect(job, &Job::failed, notice_, &Notice::postError);
  polling_.setInterval(1500);
  connect(&polling_, &QTimer::timeout, this, [this] {
    if (!lister_.isBusy()) list();
  });
  onSelection();
}

void RunsPage::buildActions() {
  classify_->setToolTip(tr("Classify with this run's best model"));
  inspect_->setToolTip(tr("See why this run's model errs, or compare the selected runs"));
  connect(inspect_, &QAction::triggered, this,
          [this] { emit inspectRequested(selectedFolders()); });
  resume_->setToolTip(tr("Go on from this run's checkpoint, exactly where it left off"));
  fork_->setToolTip(tr("Go on from this run's checkpoint in a new run, with other settings"));
  copy_->setToolTip(tr("Copy the command that repeats this run, live changes included"));
  trash_->setToolTip(tr("Move the selected runs to the trash"));
  trash_->setShortcutContext(Qt::WidgetShortcut);
  const auto onRun = [this](QAction* action, auto act) {
    connect(action, &QAction::triggered, this, [this, act] {
      if (const auto runs = selection(); !runs.empty()) act(RunEntry(*runs.front()));
    });
  };
  onRun(classify_, [this](const RunEntry& run) { emit classifyRequested(run.folder); });
  onRun(resume_, [this](const RunEntry& run) {
    emit runRequested({.kind = RunRequest::Kind::Resume, .folder = run.folder});
  });
  onRun(fork_, std::bind_front(&RunsPage::fork, this));
  onRun(copy_, std::bind_front(&RunsPage::copyCommand, this));
  onRun(reveal_, [](const RunEntry& run) {
    QDesktopServices::openUrl(QUrl::fromLocalFile(qs(run.folder)));
  });
  connect(rename_, &QAction::triggered, this,
          [this] { table_->edit(table_->currentIndex().siblingAtColumn(RunsModel::Name)); });
  connect(back_, &QAction::triggered, this, [this] { showFolder(workspace_); });
  connect(trash_, &QAction::triggered, this, &RunsPage::trash);
  export_->setMenu<QMenu*>(new ExportMenu([this] { return selection(); }, notice_, this));
  export_->menu<QMenu*>()->addAction(copy_);
  study_->setToolTip(tr("Compose a study from this run's data and settings"));
  study_->setMenu(buildStudyMenu());
}

QMenu* RunsPage::buildStudyMenu() {
  auto* menu = new QMenu(this);
  const auto add = [&](const char* name, const QString& title, auto recipe) {
    const auto composed = [this, recipe] {
      const auto runs = selection();
      return runs.size() == 1 && !runs.front()->problem ? recipe(*runs.front()) : std::nullopt;
    };
    auto* action = menu->addAction(title, this, [this, composed] {
      if (const auto study = composed()) emit studyComposed(*study);
    });
    action->setObjectName(name);
    connect(menu, &QMenu::aboutToShow, action,
            [action, composed] { action->setEnabled(composed().has_value()); });
  };
  add("composeAblation", tr("Its ablation…"), ablationOf);
  add("composeEpsilonSweep", tr("Its sweep of ε…"),
      [](const RunEntry& run) { return sweepOf(run, "epsilon"); });
  add("composeLambdaSweep", tr("Its sweep of λ…"),
      [](const RunEntry& run) { return sweepOf(run, "lambda"); });
  return menu;
}

void RunsPage::buildTable() {
  connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
    filter_->setWords(text);
    onSelection();
  });

  filter_->setSourceModel(model_);
  filter_->setSortRole(RunsModel::sortRole);
  filter_->setSortCaseSensitivity(Qt::CaseInsensitive);
  styleTable(table_, tr("Runs"));
  table_->setModel(filter_);
  table_->setSortingEnabled(true);
  table_->sortByColumn(RunsModel::Started, Qt::DescendingOrder);
  table_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
  table_->setContextMenuPolicy(Qt::ActionsContextMenu);
  table_->addActions(
      {classify_, inspect_, resume_, fork_, study_, copy_, export_, rename_, reveal_, trash_});
  int column = 0;
  for (const double width : {9.0, 5.6, 10.6, 6.6, 5.0, 8.4, 4.4, 6.6, 6.2, 7.2, 4.0}) {
    table_->setColumnWidth(column++, lines(width));
  }
  connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
          &RunsPage::onSelection, Qt::QueuedConnection);
}

void RunsPage::setWorkspace(const std::filesystem::path& workspace) {
  workspace_ = workspace;
  showFolder(workspace);
}

void RunsPage::showFolder(const std::filesystem::path& folder) {
  back_->setEnabled(folder != workspace_);
  if (folder == std::exchange(folder_, folder)) return;
  lister_.cancel();
  listing_ = std::make_shared<const std::vector<RunEntry>>();
  model_->update({});
  where_->setText(pathText(folder));
  notice_->hide();
  if (isVisible()) list();
}

void RunsPage::showRun(const std::filesystem::path& run) {
  showFolder(run.parent_path());
  wanted_ = run;
  search_->clear();
  list();
}

void RunsPage::showEvent(QShowEvent* /*event*/) {
  polling_.start();
  list();
}

void RunsPage::hideEvent(QHideEvent* /*event*/) {
  polling_.stop();
}

void RunsPage::list() {
  if (!listing_) return;
  lister_.start([folder = folder_, earlier = listing_](
                    const Progress& progress) { return listRuns(folder, *earlier, progress); },
                [this](std::vector<RunEntry> listing) { onListed(std::move(listing)); });
}

void RunsPage::onListed(std::vector<RunEntry> listing) {
  listing_ = std::make_shared<const std::vector<RunEntry>>(std::move(listing));
  // New values for a row would replace what is being typed into it.
  if (table_->findChild<QLineEdit*>() != nullptr) return;
  const bool first = model_->rowCount() == 0;
  model_->update(*listing_);
  empty_->setText(tr("No runs here yet"),
                  tr("Every run is kept in the workspace, with its settings, its curves and its "
                     "best model. Runs that the command line writes into it appear as they go."));
  stack_->setCurrentIndex(listing_->empty() ? 0 : 1);
  if (const int row = model_->rowOf(std::exchange(wanted_, {})); row >= 0) {
    table_->setCurrentIndex(filter_->mapFromSource(model_->index(row, 0)));
  } else if (first) {
    table_->setCurrentIndex(filter_->index(0, 0));
  }
  onSelection();
  emit listed();
}

std::vector<const RunEntry*> RunsPage::selection() const {
  std::vector<const RunEntry*> runs;
  for (const auto& index : table_->selectionModel()->selectedIndexes()) {
    if (index.column() == 0) runs.push_back(&model_->entry(filter_->mapToSource(index).row()));
  }
  return runs;
}

std::vector<std::filesystem::path> RunsPage::selectedFolders() const {
  std::vector<std::filesystem::path> folders;
  std::ranges::transform(selection(), std::back_inserter(folders), &RunEntry::folder);
  return folders;
}

void RunsPage::onSelection() {
  const auto runs = selection();
  const auto* one = runs.size() == 1 && !runs.front()->problem ? runs.front() : nullptr;
  const auto has = [one](auto fileOf) { return one && QFile::exists(qs(fileOf(one->folder))); };
  classify_->setEnabled(has(modelFileOf));
  inspect_->setEnabled(has(modelFileOf) || runs.size() > 1);
  resume_->setEnabled(one && !one->inUse && one->summary.state != RunState::Finished);
  fork_->setEnabled(has(checkpointFileOf));
  for (auto* action : {study_, copy_, rename_}) action->setEnabled(one != nullptr);
  export_->setEnabled(!runs.empty());
  reveal_->setEnabled(runs.size() == 1);
  trash_->setEnabled(!runs.empty() && std::ranges::none_of(runs, &RunEntry::inUse));
  count_->setText(
      filter_->rowCount() == model_->rowCount()
          ? tr("%1 in all").arg(countText(model_->rowCount()))
          : tr("%1 of %2").arg(countText(filter_->rowCount()), countText(model_->rowCount())));
  std::vector<RunEntry> compared;
  for (const auto* run : runs) {
    if (compared.size() < RunComparison::mostRuns) compared.push_back(*run);
  }
  comparison_->setRuns(std::move(compared), runs.size());
}

void RunsPage::fork(const RunEntry& run) {
  forker_.start(
      [run](const Progress&) {
        modelInfo(run.record.settings.text("model"));  // refuses a model that this version lacks
        return steeringOf(run.folder).ofRun();
      },
      [this, run](const Settings& current) {
        auto* dialog = new ForkDialog(run, current, this);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
          notice_->attempt([&] { emit runRequested(dialog->request(workspace_)); });
        });
        dialog->open();
      });
}

void RunsPage::copyCommand(const RunEntry& run) {
  notice_->attempt([&] {
    const auto command = qs(commandToRepeat(run.folder));
    QGuiApplication::clipboard()->setText(command);
    notice_->post(Notice::Kind::Info, tr("Copied: %1").arg(command));
  });
}

void RunsPage::trash() {
  const auto runs = selection();
  if (runs.empty()) return;
  const auto folders = selectedFolders();
  const auto question = runs.size() == 1
                            ? tr("Move %1 to the trash?").arg(qs(runs.front()->name()))
                            : tr("Move %1 runs to the trash?").arg(countText(runs.size()));
  if (!confirm(this, question, tr("You can restore from the trash with your file manager."),
               tr("Move to the trash"))) {
    return;
  }
  notice_->hide();
  for (const auto& folder : folders) {
    if (isRunInUse(folder)) {
      notice_->postError(
          tr("%1 is being written, so it stays. Stop it first.").arg(pathText(folder)));
    } else if (!QFile::moveToTrash(qs(folder))) {
      notice_->postError(
          tr("%1 stays: its drive has no trash, or it is read-only. Delete it with your "
             "file manager.")
              .arg(pathText(folder)));
    }
  }
  list();
}

}  // namespace attune::ui
