#pragma once

#include <QFileSystemWatcher>
#include <QWidget>

#include "ui/label/project_dialog.h"

class QActionGroup;
class QProgressBar;
class QStackedWidget;

namespace attune::ui {

class ElidedLabel;
class EmptyState;
class LabelDesk;
class Notice;

// From a spreadsheet without labels to the same spreadsheet with them.
class LabelPage : public QWidget {
  Q_OBJECT

 public:
  LabelPage();

  void startWith(const std::filesystem::path& file,
                 const ReadOptions& options = {});  // after asking
  void open(const std::filesystem::path& project) { session_->open(project); }
  void closeProject();
  const LabelSession& session() const { return *session_; }

 signals:
  void trainRequested(const std::filesystem::path& project, const std::string& encoder);
  void modelRequested(const std::filesystem::path& file);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  enum View { Empty, Discover, Desk, Coders, Findings };

  QLayout* buildBar();
  QMenu* buildProjectMenu();
  void showView(View view);
  void showQueue(int queue);  // one of LabelDesk's
  void onOpened();
  void onAdvised();
  void askForFile(ProjectDialog::Use use);
  void askForProject();
  void listSources(QMenu* menu);
  void handBack(const SourceFile* file);
  void saveModel();

  LabelSession* session_;
  ElidedLabel* about_;
  QProgressBar* progress_;
  QActionGroup* views_;
  QActionGroup* needProject_;
  QAction* handBack_;
  QAction* saveModel_;
  Notice* notice_;
  QStackedWidget* stack_;
  EmptyState* empty_;
  LabelDesk* desk_;
  QFileSystemWatcher watcher_;
  View lastView_ = Empty;  // of the project in `lastFolder_`, to come back to after a slow change
  std::filesystem::path lastFolder_;
  std::size_t lastRows_ = 0;
  bool toldNews_ = false;
  bool shownBefore_ = false;
  bool toldOfGroup_ = false;
  bool fileChanged_ = false;
  Job writer_;
  Job modeller_;
};

}  // namespace attune::ui
