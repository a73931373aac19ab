#pragma once

#include <QTimer>
#include <QWidget>
#include <memory>
#include <vector>

#include "core/run/run.h"
#include "core/store/workspace.h"
#include "core/study/study.h"
#include "ui/common/job.h"

class QAction;
class QLabel;
class QLineEdit;
class QMenu;
class QStackedWidget;
class QTableView;

namespace attune::ui {

class EmptyState;
class Notice;
class RunComparison;
class RunFilter;
class RunsModel;

// The runs of the workspace, whichever program writes them, and all that can be done with one.
class RunsPage : public QWidget {
  Q_OBJECT

 public:
  explicit RunsPage(QWidget* parent = nullptr);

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
  void sizeColumns();
  void list();
  void onListed(std::vector<RunEntry> listing);
  void onSelection();
  std::vector<const RunEntry*> selection() const;
  void fork();
  void copyCommand();
  void trash();

  std::filesystem::path workspace_;
  std::filesystem::path folder_;
  std::filesystem::path wanted_;  // to select once it is listed
  std::shared_ptr<const std::vector<RunEntry>> listing_;

  RunsModel* model_;
  RunFilter* filter_;
  QLineEdit* search_;
  QLabel* where_;
  QLabel* count_;
  QTableView* table_;
  QStackedWidget* stack_;
  EmptyState* empty_;
  Notice* notice_;
  RunComparison* comparison_;
  QAction* back_;
  QAction* classify_;
  QAction* inspect_;
  QAction* resume_;
  QAction* fork_;
  QAction* study_;
  QAction* copy_;
  QAction* export_;
  QAction* rename_;
  QAction* reveal_;
  QAction* trash_;
  QTimer polling_;
  Job lister_;
  Job forker_;
};

}  // namespace attune::ui
