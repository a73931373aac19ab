#include "ui/runs/export_menu.h"

#include "core/exports/run_table.h"
#include "core/output/output_file.h"
#include "ui/common/dialogs.h"
#include "ui/common/text.h"
#include "ui/common/widgets.h"

namespace attune::ui {

ExportMenu::ExportMenu(Selection selection, Notice* notice, QWidget* parent)
    : QMenu(parent), selection_(std::move(selection)), notice_(notice) {
  addKind(ExportKind::Split, "split", tr("The split…"));
  addKind(ExportKind::TestPredictions, "predictions", tr("Test predictions…"));
  addKind(ExportKind::TopicVectors, "topic-vectors", tr("Topic vectors…"));
  addKind(ExportKind::SentenceVectors, "sentence-vectors", tr("Sentence vectors…"));
  addSeparator();
  addAction(tr("A table of the selected runs…"), this, &ExportMenu::exportTable)
      ->setObjectName("export.table");
  connect(this, &QMenu::aboutToShow, this, [this] {
    // A second export would cancel the first.
    for (auto* action : actions()) {
      if (action->parent() != this) continue;
      action->setEnabled(!job_.isBusy() &&
                         (selection_().size() == 1 || !ofOneRun_.contains(action)));
    }
  });
  connect(&job_, &Job::failed, notice_, &Notice::postError);
  connect(&job_, &Job::progressed, this, [this](double share) {
    notice_->setText(tr("Writing %1… %2%").arg(writing_, QString::number(qRound(100 * share))));
  });
}

QString ExportMenu::askFile(const QString& name) {
  return askSavePath(parentWidget(), tr("Export as CSV"), name + ".csv", tr("CSV (*.csv)"));
}

void ExportMenu::addKind(ExportKind kind, const char* name, const QString& title) {
  ofOneRun_ << addAction(title, this, [this, kind, name] {
    if (selection_().empty()) return;
    const auto run = *selection_().front();
    const auto file = askFile(qs(run.name()) + '-' + name);
    write(file, [folder = run.folder, kind, file](const Progress& progress) {
      RunExport(folder, {}, {.stop = progress.stop}).write(kind, toPath(file), progress);
    });
  });
  ofOneRun_.back()->setObjectName(QString("export.") + name);
}

void ExportMenu::exportTable() {
  std::vector<RunEntry> runs;
  for (const auto* run : selection_()) runs.push_back(*run);
  const auto file = askFile(tr("runs"));
  write(file, [runs = std::move(runs), file](const Progress&) {
    std::vector<InputClaim> data;
    data.reserve(runs.size());
    for (const auto& run : runs) data.push_back(claimOn(run.record.data));
    writeOutput(toPath(file), runsAsCsv(runs), ".csv");
  });
}

void ExportMenu::write(const QString& file, std::function<void(const Progress&)> work) {
  if (file.isEmpty()) return;
  writing_ = pathText(toPath(file));
  notice_->post(Notice::Kind::Info, tr("Writing %1…").arg(writing_));
  notice_->addButton(tr("Cancel"), [this] {
    job_.cancel();
    notice_->hide();
  });
  job_.start(
      [work = std::move(work), name = writing_](const Progress& progress) {
        work(progress);
        return name;
      },
      [this](const QString& name) {
        notice_->post(Notice::Kind::Success, tr("Saved %1.").arg(name));
      });
}

}  // namespace attune::ui
