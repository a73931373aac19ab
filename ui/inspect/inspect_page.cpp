#include "ui/inspect/inspect_page.h"

#include <QFileDialog>
#include <QMenu>
#include <QTabBar>
#include <algorithm>
#include <ranges>

#include "core/store/workspace.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/common/zoom.h"
#include "ui/inspect/compare_tab.h"
#include "ui/inspect/confidence_tab.h"
#include "ui/inspect/errors_tab.h"
#include "ui/inspect/faithfulness_tab.h"
#include "ui/inspect/robustness_tab.h"
#include "ui/inspect/thresholds_tab.h"
#include "ui/inspect/timeline_tab.h"
#include "ui/inspect/topics_tab.h"

namespace attune::ui {
namespace {

constexpr std::size_t mostModels = 8;
constexpr std::size_t mostListedRuns = 12;
constexpr int mostRowWarnings = 3;
constexpr int fileChoice = -1;  // in the list of rows, beside the values of RowPart
constexpr int askChoice = -2;

QString menuText(const QString& text) {
  return text.simplified().left(70).replace('&', "&&");
}

}  // namespace

InspectPage::InspectPage() {
  empty_->addButton(tr("Choose a run or a model…"), [this] {
    open_->menu<QMenu*>()->popup(empty_->mapToGlobal(empty_->rect().center()));
  });
  empty_->addButton(tr("Go to Runs"), [this] { emit runsRequested(); });
  tabs_->tabBar()->setAccessibleName(tr("Analyses"));
  addTab(tr("Errors"),
         {{new ErrorsTab, tr("This model")}, {new CompareTab, tr("Against another")}});
  addTab(tr("Explanations"),
         {{new FaithfulnessTab, tr("Faithfulness")}, {new TimelineTab, tr("Through training")}});
  addTab(tr("Robustness"), {{new RobustnessTab, {}}});
  addTab(tr("Topics and map"), {{new TopicsTab, {}}});
  addTab(tr("Decisions"),
         {{new ThresholdsTab, tr("Thresholds")}, {new ConfidenceTab, tr("Confidence")}});
  tabs_->setCornerWidget(viewButtons_);
  connect(tabs_, &QTabWidget::currentChanged, this, &InspectPage::showViewButtons);
  showViewButtons();
  stack_->addWidget(empty_);
  stack_->addWidget(tabs_);

  const auto goBack = [this] {
    wanted_ = shown_;
    showSelection();
  };
  connect(loader_, &Task::cancelled, this, goBack);
  connect(loader_, &Task::failed, this, [this, goBack](const QString& reason) {
    goBack();
    notice_->postError(reason);
  });

  layOutPage(this, {buildBar(), grow(stack_)}, 4);
  dockNotices(this, {notice_});
  showSelection();
}

QLayout* InspectPage::buildBar() {
  rows_->setMinimumContentsLength(16);
  rows_->setToolTip(tr("If you will choose settings by what you see, use the validation rows"));
  connect(rows_, &QComboBox::activated, this, [this] { chooseRows(rows_->currentData().toInt()); });
  networkAlone_->setToolTip(plainTip(
      tr("The saved model blends a network with a linear model. Inspect the network by itself.")));
  connect(networkAlone_, &Switch::clicked, this, [this] { load(wanted_); });
  for (auto* action : {open_, compare_}) {
    auto* menu = new QMenu(this);
    action->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this,
            [this, menu, action] { fillModelMenu(menu, action == compare_); });
  }
  setWidthInLines(loader_, 13);
  return hbox({makeLabel(tr("Inspect"), "title"), blank(gap), squeeze(about_), loader_,
               networkAlone_, rows_, open_, compare_},
              6);
}

// A tab with two views gets a button for each, beside the tabs.
void InspectPage::addTab(const QString& title,
                         const QList<std::pair<InspectTab*, QString>>& views) {
  auto* stack = new QStackedWidget;
  tabs_->addTab(stack, title);
  for (const auto& [view, name] : views) {
    stack->addWidget(view);
    connect(view, &InspectTab::rowsRequested, this, &InspectPage::askForRows);
    connect(view, &InspectTab::saveRequested, this, &InspectPage::saveRequested);
    connect(view, &InspectTab::modelRequested, this,
            [this] { findChild<QToolButton*>("inspectCompareButton")->showMenu(); });
    connect(view, &InspectTab::sentenceOpened, this, [this](const QString& text) {
      emit textOpened(shown_.subjects.front().model, shown_.subjects.front().name, text);
    });
    if (name.isEmpty()) continue;
    auto* action = makeCommand(view, "showView", name, [this, chosen = view] { showView(chosen); });
    action->setCheckable(true);
    viewButtons_->layout()->addWidget(makeButton(action, "view"));
  }
}

void InspectPage::showView(InspectTab* view) {
  auto* stack = static_cast<QStackedWidget*>(view->parentWidget());
  stack->setCurrentWidget(view);
  tabs_->setCurrentWidget(stack);
  showViewButtons();
}

void InspectPage::showViewButtons() {
  const auto* stack = static_cast<QStackedWidget*>(tabs_->currentWidget());
  for (auto* button : viewButtons_->findChildren<QToolButton*>()) {
    const auto* view = button->defaultAction()->parent();
    button->setVisible(view->parent() == stack);
    button->defaultAction()->setChecked(view == stack->currentWidget());
  }
}

void InspectPage::showEvent(QShowEvent* /*event*/) {
  if (const auto model = std::exchange(suggested_, {}); !model.empty() && !hasModel())
    open({model});
  lister_.start(
      [workspace = workspace_](const Progress& progress) {
        std::vector<KnownRun> runs;
        for (const auto& run : listRuns(workspace, {}, progress)) {
          const auto valid = run.summary.scores.find("valid");
          if (run.problem || valid == run.summary.scores.end()) continue;
          const auto about =
              tr("%1, validation %2")
                  .arg(modelTitle(run.record.settings), percentText(valid->second.accuracy));
          runs.push_back({run.folder, menuText(qs(run.name())) + '\t' + about});
          if (runs.size() == mostListedRuns) break;
        }
        return runs;
      },
      [this](std::vector<KnownRun> runs) { runs_ = std::move(runs); });
}

void InspectPage::fillModelMenu(QMenu* menu, bool comparing) {
  menu->clear();
  const auto take = [this, comparing](const std::filesystem::path& path) {
    if (!path.empty()) comparing ? compareWith(path) : open({path});
  };
  for (const auto& run : runs_) {
    if (comparing && std::ranges::count(wanted_.subjects, run.folder, &Subject::path) > 0) continue;
    menu->addAction(run.title, this, [take, folder = run.folder] { take(folder); });
  }
  menu->addSeparator();
  menu->addAction(tr("A &run's folder…"), this, [this, take] {
    take(toPath(QFileDialog::getExistingDirectory(this, tr("Open a run"), qs(workspace_))));
  });
  menu->addAction(tr("A &model file…"), this, [this, take] {
    take(toPath(
        askOpenPath(this, tr("Open a model"), tr("Attune model (*.safetensors);;All files (*)"))));
  });
  if (comparing) {
    menu->addAction(tr("An outside model's &predictions…"), this, [this, take] {
      take(toPath(askOpenPath(this, tr("Open a table with the columns text and predicted_label"),
                              tr("Tables (*.csv *.tsv *.xlsx *.jsonl *.json)"))));
    });
  }
  menu->addSeparator();
  for (std::size_t i = 1; comparing && i < shown_.subjects.size(); ++i) {
    menu->addAction(menuText(tr("Remove %1").arg(shown_.subjects[i].name)), this,
                    [this, removed = shown_.subjects[i]] {
                      auto next = shown_;
                      std::erase(next.subjects, removed);
                      load(std::move(next));
                    });
  }
}

void InspectPage::open(const std::vector<std::filesystem::path>& models) {
  Selection next;
  for (const auto& path : models) next.subjects.push_back({.path = path});
  load(std::move(next));
}

void InspectPage::compareWith(const std::filesystem::path& model) {
  if (std::ranges::count(wanted_.subjects, model, &Subject::path) > 0) {
    notice_->post(Notice::Kind::Info, tr("%1 is on this page already.").arg(pathText(model)));
  } else {
    auto next = wanted_;
    next.subjects.push_back({.path = model});
    load(std::move(next));
  }
}

void InspectPage::openRows(const std::filesystem::path& file) {
  load({.subjects = wanted_.subjects, .file = file});
}

void InspectPage::askForRows() {
  const auto file = askOpenPath(this, tr("Open a file of labelled texts"));
  if (!file.isEmpty()) openRows(toPath(file));
}

void InspectPage::chooseRows(int choice) {
  if (choice == fileChoice) {
    openRows(shown_.file);
  } else if (choice == askChoice) {
    showSelection();
    askForRows();
  } else {
    load({.subjects = shown_.subjects, .part = static_cast<RowPart>(choice), .file = shown_.file});
  }
}

void InspectPage::load(Selection selection) {
  if (selection.subjects.size() > mostModels) {
    notice_->post(Notice::Kind::Warning, tr("Choose at most %1 models.").arg(mostModels));
    return;
  }
  notice_->hide();
  wanted_ = std::move(selection);
  wanted_.networkAlone = networkAlone_->isChecked();
  about_->setText(tr("Reading and scoring…"));
  if (shown_.subjects.empty()) showSelection();
  loader_->start([next = wanted_](const Progress& progress) { return complete(next, progress); },
                 [this](Selection loaded) { display(std::move(loaded)); });
}

void InspectPage::display(Selection selection) {
  const auto& subjects = selection.subjects;
  const bool newModel = shown_.subjects.empty() || shown_.subjects[0].saved != subjects[0].saved;
  const bool newRival = subjects.size() > (newModel ? 1 : shown_.subjects.size());
  shown_ = wanted_ = std::move(selection);
  for (auto* view : findChildren<InspectTab*>()) view->setSubjects(shown_.subjects);
  if (shown_.source && newRival && !findChild<RobustnessTab*>()->isVisible())
    showView(findChild<CompareTab*>());
  showSelection();
  warn();
}

void InspectPage::showSelection() {
  const auto& subjects = shown_.subjects;
  stack_->setCurrentIndex(subjects.empty() ? 0 : 1);
  rows_->setVisible(!subjects.empty());
  networkAlone_->setChecked(shown_.networkAlone);
  networkAlone_->setVisible(
      std::ranges::any_of(subjects, [](const Subject& one) { return one.network != nullptr; }));
  compare_->setEnabled(!subjects.empty());
  for (auto* button : empty_->findChildren<QPushButton*>()) button->setVisible(!hasModel());
  if (subjects.empty()) {
    about_->clear();
    if (hasModel()) {
      empty_->setText(tr("Opening the model"), pathText(wanted_.subjects.front().path));
    } else {
      empty_->setText(tr("See why a model answers as it does"),
                      tr("Choose a run, and its test rows are read again. A saved model needs a "
                         "file of labelled texts."));
    }
    return;
  }
  const auto& first = subjects.front();
  auto title = modelTitle(first.model->settings());
  if (first.network && !shown_.networkAlone)
    title = tr("%1, blended with a linear model").arg(title);
  auto about = tr("%1 (%2)").arg(first.name, title);
  QStringList others;
  for (const auto& other : std::span(subjects).subspan(1)) others << other.name;
  about_->setText(others.isEmpty() ? about : tr("%1, against %2").arg(about, others.join(", ")));

  rows_->clear();
  if (first.isRun) {
    rows_->addItem(tr("Test rows"), static_cast<int>(RowPart::Test));
    rows_->addItem(tr("Validation rows"), static_cast<int>(RowPart::Valid));
    rows_->addItem(tr("Training rows"), static_cast<int>(RowPart::Train));
  }
  if (!shown_.file.empty()) rows_->addItem(qs(shown_.file.filename()), fileChoice);
  rows_->addItem(tr("A labelled file…"), askChoice);
  rows_->setCurrentIndex(rows_->findData(shown_.part     ? static_cast<int>(*shown_.part)
                                         : shown_.source ? fileChoice
                                                         : askChoice));
}

void InspectPage::warn() {
  if (!shown_.rowsProblem.isEmpty()) {
    notice_->post(Notice::Kind::Warning, shown_.rowsProblem);
    notice_->addButton(tr("Find the data…"), [this] {
      const auto folder = QFileDialog::getExistingDirectory(this, tr("Where is the data now?"));
      if (folder.isEmpty()) return;
      Selection next{.subjects = shown_.subjects};
      next.subjects.front() = {.path = next.subjects.front().path, .movedTo = toPath(folder)};
      load(std::move(next));
    });
    return;
  }
  if (!shown_.source) return;
  QStringList warnings;
  const auto& scored = shown_.subjects.front().scored;
  const auto& all = (scored ? scored->source : shown_.source)->warnings;
  // Those about scoring come last, and matter most.
  for (const auto& message : all | std::views::reverse) warnings << qs(message);
  if (warnings.isEmpty()) return;
  notice_->post(Notice::Kind::Warning, warnings.mid(0, mostRowWarnings).join('\n'));
  notice_->setToolTip(plainTip(warnings.mid(mostRowWarnings, 30).join('\n')));
}

}  // namespace attune::ui
