#pragma once

#include <QFileSystemWatcher>
#include <QWidget>

#include "ui/label/label_session.h"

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

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  enum View { Empty, Discover, Desk, Results };

  QLayout* buildBar();
  QMenu* buildProjectMenu();
  void showView(View view);
  void onOpened();
  void onAdvised();
  void askForFile(bool adding);
  void askForProject();
  void handBack(std::optional<std::size_t> file);

  LabelSession* session_;
  ElidedLabel* about_;
  QProgressBar* progress_;
  QActionGroup* views_;
  QActionGroup* needProject_;
  QAction* handBack_;
  Notice* notice_;
  QStackedWidget* stack_;
  EmptyState* empty_;
  LabelDesk* desk_;
  QFileSystemWatcher watcher_;
  bool shownBefore_ = false;
  bool toldOfGroup_ = false;
  bool fileChanged_ = false;
  Job writer_;
};

}  // namespace attune::ui
