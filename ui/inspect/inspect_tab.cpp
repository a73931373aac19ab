#include "ui/inspect/inspect_tab.h"

#include "ui/charts/export_dialog.h"
#include "ui/charts/figure.h"
#include "ui/common/text.h"
#include "ui/common/zoom.h"
#include "ui/inspect/case_study.h"
#include "ui/inspect/row_list.h"

namespace attune::ui {

InspectTab::InspectTab(Needs needs) : needs_(needs) {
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
  stack_->addWidget(makeCard(absence_));
  stack_->addWidget(
      makeCard({spring(), {activity_, Qt::AlignHCenter}, {task_, Qt::AlignHCenter}, spring()}));
  setLayout(vbox({stack_}));
  layout()->setContentsMargins(0, gap, 0, 0);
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
  } else if (subjects_.front().inspection) {
    showAbsence(tr("These rows were trained on"),
                tr("A score on them would say nothing about new texts. Choose rows that no model "
                   "on this page has seen."),
                Remedy::Rows);
  } else {
    showAbsence(
        tr("This needs labelled rows"),
        tr("Choose a file of labelled texts to try the model on. The Classify page explains "
           "a text that you type, and needs none."),
        Remedy::Rows);
  }
}

void InspectTab::showEvent(QShowEvent* /*event*/) {
  if (outdated_) restart();
}

void InspectTab::adopt(RowList* list) {
  connect(list->table(), &ItemTable::opened, this, &InspectTab::openRow);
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

}  // namespace attune::ui
