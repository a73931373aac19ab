#include "ui/inspect/inspect_tab.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

#include "ui/charts/export_dialog.h"
#include "ui/charts/figure.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/common/widgets.h"
#include "ui/common/zoom.h"
#include "ui/inspect/case_study.h"
#include "ui/inspect/row_list.h"

namespace attune::ui {
namespace {

enum Sheet { Absence, Waiting, Content };

}  // namespace

InspectTab::InspectTab(Needs needs)
    : needs_(needs),
      stack_(new QStackedWidget),
      absence_(new EmptyState("inspect", {}, {})),
      activity_(makeLabel({}, "muted")),
      task_(new Task) {
  remedyButton_ = absence_->addButton(tr("Try again"), [this] {
    if (remedy_ == Remedy::Rows) emit rowsRequested();
    if (remedy_ == Remedy::Model) emit modelRequested();
    if (remedy_ == Remedy::Again) restart();
  });
  connect(task_, &Task::failed, this, [this](const QString& reason) {
    showAbsence(tr("That did not work"), reason, Remedy::Again);
  });
  connect(task_, &Task::cancelled, this,
          [this] { showAbsence(tr("Cancelled"), {}, Remedy::Again); });

  auto policy = task_->sizePolicy();
  policy.setRetainSizeWhenHidden(true);
  task_->setSizePolicy(policy);
  setWidthInLines(task_, 20);
  auto* waiting = new Card;
  waiting->body()->addStretch();
  waiting->body()->addWidget(activity_, 0, Qt::AlignHCenter);
  waiting->body()->addWidget(task_, 0, Qt::AlignHCenter);
  waiting->body()->addStretch();
  stack_->addWidget(makeCard(absence_));
  stack_->addWidget(waiting);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, gap, 0, 0);
  layout->addWidget(stack_);
}

void InspectTab::setSubjects(const Subjects& subjects) {
  const auto sameModel = [&] { return subjects_.front().model == subjects.front().model; };
  const bool same = !subjects_.empty() &&
                    (needs_ == Needs::Model                    ? sameModel()
                     : needs_ == Needs::UnseenRowsAndAllModels ? subjects_ == subjects
                                                               : subjects_[0] == subjects[0]);
  subjects_ = subjects;
  if (!same) restart();
}

void InspectTab::restart() {
  task_->drop();
  outdated_ = !isVisible();
  if (outdated_ || subjects_.empty()) return;
  if (needs_ == Needs::Model || inspection()) {
    refresh();
    return;
  }
  if (subjects_.front().inspection) {
    showAbsence(tr("These rows were trained on"),
                tr("A score on them would say nothing about new texts. Choose rows that no model "
                   "on this page has seen."),
                Remedy::Rows);
    return;
  }
  showAbsence(tr("This needs labelled rows"),
              tr("Choose a file of labelled texts to try the model on. The Classify page explains "
                 "a text that you type, and needs none."),
              Remedy::Rows);
}

void InspectTab::showEvent(QShowEvent* /*event*/) {
  if (outdated_) restart();
}

void InspectTab::offerCaseStudy(RowList* list) {
  list->table()->setSelectionMode(QAbstractItemView::ExtendedSelection);
  auto* action = makeAction(this, "caseStudy", tr("Case study…"));
  action->setToolTip(
      tr("A figure of the selected sentences, as each model on this page reads them. Ctrl and a "
         "click select several."));
  auto* task = new Task;
  connect(task, &Task::failed, this,
          [this](const QString& reason) { reportNotSaved(this, reason); });
  connect(action, &QAction::triggered, this, [this, list, task] {
    const auto rows = list->table()->selectedItems();
    if (rows.empty() || rows.size() > mostCases) {
      reportNotSaved(this, tr("Select 1 to %1 sentences for a case study.").arg(mostCases));
      return;
    }
    task->start([all = subjects_,
                 rows](const Progress& progress) { return caseStudyOf(all, rows, progress); },
                [this](const std::vector<HeatBlock>& blocks) {
                  (new ExportDialog({heatDrawing(tr("Case study"), blocks)}, window()))->open();
                });
  });
  list->filters()->addWidget(task);
  list->tools()->addWidget(makeButton(action));
}

void InspectTab::setContent(QWidget* content) {
  stack_->addWidget(content);
}

void InspectTab::showContent() {
  stack_->setCurrentIndex(Content);
}

void InspectTab::showWaiting(const QString& activity) {
  activity_->setText(activity);
  stack_->setCurrentIndex(Waiting);
}

void InspectTab::showAbsence(const QString& title, const QString& advice, Remedy remedy) {
  remedy_ = remedy;
  absence_->setText(title, advice);
  remedyButton_->setText(remedy == Remedy::Rows    ? tr("Choose a labelled file…")
                         : remedy == Remedy::Model ? tr("Choose a model…")
                                                   : tr("Try again"));
  remedyButton_->setVisible(remedy != Remedy::None);
  stack_->setCurrentIndex(Absence);
}

void InspectTab::openRow(std::size_t row) {
  emit sentenceOpened(qs(inspection()->texts().at(row)));
}

QSplitter* makeSplitter(const char* name, Qt::Orientation orientation,
                        const QList<QWidget*>& widgets, const QList<int>& shares) {
  auto* splitter = new QSplitter(orientation);
  splitter->setObjectName(name);
  splitter->setHandleWidth(gap);
  splitter->setChildrenCollapsible(false);
  QList<int> sizes;
  for (int i = 0; i < widgets.size(); ++i) {
    splitter->addWidget(widgets[i]);
    sizes << 1000 * shares[i];
  }
  splitter->setSizes(sizes);
  return splitter;
}

QWidget* makeColumn(const QList<QWidget*>& widgets) {
  auto* column = new QWidget;
  auto* layout = new QVBoxLayout(column);
  layout->setContentsMargins({});
  layout->setSpacing(gap);
  for (auto* widget : widgets) layout->addWidget(widget, widget == widgets.back() ? 1 : 0);
  return column;
}

QComboBox* makeChoice(const char* name, const QString& accessibleName, const QStringList& choices) {
  auto* box = makeComboBox(accessibleName);
  box->setObjectName(name);
  box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
  box->addItems(choices);
  return box;
}

Card* makeCard(QWidget* content, const QString& title) {
  auto* card = new Card(title);
  card->body()->addWidget(content, 1);
  return card;
}

}  // namespace attune::ui
