#pragma once

#include <QTableView>
#include <QTimer>
#include <memory>
#include <vector>

#include "core/run/run.h"
#include "core/store/workspace.h"
#include "core/study/study.h"
#include "ui/common/job.h"
#include "ui/common/widgets.h"
#include "ui/runs/run_comparison.h"
#include "ui/runs/runs_model.h"

class QMenu;

namespace attune::ui {

class RunFilter;

// The runs of the workspace, whichever program writes them, and all that can be done with one.
class RunsPage : public QWidget {
  Q_OBJECT

 public:
  RunsPage();

  void setWorkspace(const std::filesystem::path& workspace);
  void showFolder(const std::filesystem::path& folder);  // for a while, in place of the workspace
  void showRun(const std::filesystem::path& run);

 signals:
  void runRequested(const attune::RunRequest& request);
  void classifyRequested(const std::filesystem::path& run);
  void inspectRequested(const std::vector<std::filesystem::path>& runs);
  void studyComposed(const attune::Study& study);
  void workspaceChangeRequested();
  void trainRequested();
  void listed();

 protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

 private:
  void buildActions();
  QMenu* buildStudyMenu();
  void buildTable();
  void list();
  void onListed(std::vector<RunEntry> listing);
  void onSelection();
  std::vector<const RunEntry*> selection() const;
  std::vector<std::filesystem::path> selectedFolders() const;
  void fork(const RunEntry& run);
  void copyCommand(const RunEntry& run);
  void trash();

  std::filesystem::path workspace_;
  std::filesystem::path folder_;
  std::filesystem::path wanted_;  // to select once it is listed
  std::shared_ptr<const std::vector<RunEntry>> listing_;

  RunsModel* model_ = new RunsModel(this);
  RunFilter* filter_;
  QLineEdit* search_ =
      withName("runFilter", makeSearchField(tr("Filter by words, or by a setting such as seed=2"),
                                            tr("Filter the runs")));
  QLabel* where_ = new ElidedLabel("muted");
  QLabel* count_ = new ElidedLabel("muted");
  QTableView* table_ = withName("runsTable", new QTableView);
  QStackedWidget* stack_ = new QStackedWidget;
  EmptyState* empty_ = new EmptyState("runs", tr("Looking for runs"), {});
  Notice* notice_ = withName("runsNotice", new Notice);
  RunComparison* comparison_ = new RunComparison;
  QAction* back_ = makeAction(this, "backToWorkspace", tr("Back to the workspace"));
  QAction* classify_ = makeAction(this, "classifyWithRun", tr("Classify"), "classify");
  QAction* inspect_ = makeAction(this, "inspectRuns", tr("Inspect"), "inspect");
  QAction* resume_ = makeAction(this, "resumeRun", tr("Resume"), "play");
  QAction* fork_ = makeAction(this, "forkRun", tr("Fork…"), "fork");
  QAction* study_ = makeAction(this, "studyOfRun", tr("Study"), "study");
  QAction* copy_ = makeAction(this, "copyCommand", tr("Copy command"), "copy");
  QAction* export_ = makeAction(this, "exportRun", tr("Export"), "save");
  QAction* rename_ = makeAction(this, "renameRun", tr("Rename"));
  QAction* reveal_ = makeAction(this, "revealRun", tr("Open its folder"));
  QAction* trash_ = makeAction(this, "trashRuns", tr("Trash"), "trash", QKeySequence::Delete);
  QTimer polling_;
  Job lister_;
  Job forker_;
};

}  // namespace attune::ui
