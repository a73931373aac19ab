#pragma once

#include <QTimer>
#include <QWidget>
#include <memory>
#include <optional>

#include "core/store/workspace.h"
#include "core/study/queue.h"
#include "core/study/results.h"
#include "ui/common/job.h"

class QAction;
class QComboBox;
class QLabel;
class QProgressBar;
class QStackedWidget;

namespace attune::ui {

class EmptyState;
class Notice;
class StudyDialog;
class StudyView;

// Starts, stops and shows the studies of the workspace, which are kept in its folder "studies".
class StudyPage : public QWidget {
  Q_OBJECT

 public:
  // Makes a study of the open data, with the settings that were given on Train.
  using Recipe = Study (*)(const DataSpec&, const Settings&);

  explicit StudyPage(QWidget* parent = nullptr);

  void setWorkspace(const std::filesystem::path& workspace);
  void compose(Study start);                     // opens the dialog, for a new study
  void open(const std::filesystem::path& path);  // a study's folder, or a TOML file to run
  void runNew(Study study);
  void stop();
  bool isRunning() const { return queue_.isBusy(); }

  QList<QAction*> newActions() const { return {new_, newOfTopics_}; }
  QAction* openAction() const { return open_; }

 signals:
  void studyRequested(attune::ui::StudyPage::Recipe recipe, bool atOnce);  // else in the dialog
  void runChosen(const std::filesystem::path& run);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QLayout* buildHeader();
  void addExports();
  void exportAs(const QString& name, const std::function<std::string(const StudyResults&)>& format);
  void listStudies();
  void select(const std::filesystem::path& folder);
  void duplicate();
  void openDialog(Study start, const std::filesystem::path& folder);  // empty for a new study
  void reopenDraft();
  // Into a new folder, unless one is given. False if the user declines a download.
  bool launch(Study study, const std::filesystem::path& folder, QWidget* asker);
  void run(const Study& study, const std::filesystem::path& folder);
  void read();
  void poll();
  void showStatus(const QueueStatus& status);
  void refresh();

  std::filesystem::path home_;
  std::filesystem::path folder_;  // the study that is shown
  std::filesystem::path running_;
  std::shared_ptr<const NewRunFolder> reserved_;  // and the one that the queue has, or had last
  std::shared_ptr<const StudyResults> results_;
  std::optional<QueueStatus> status_;

  QAction* new_;
  QAction* newOfTopics_;
  QAction* findTopics_;
  QAction* open_;
  QAction* edit_;
  QAction* duplicate_;
  QAction* run_;
  QAction* stop_;
  QAction* export_;
  QComboBox* studies_;
  QComboBox* jobs_;
  QWidget* strip_ = nullptr;
  QLabel* state_;
  QProgressBar* bar_;
  Notice* notice_;
  QStackedWidget* stack_;
  EmptyState* empty_;
  StudyView* view_;
  StudyDialog* draft_ = nullptr;  // closed, while the queue checks its study
  QTimer polling_;
  Job reader_;
  Job writer_;
  Job queue_;
};

}  // namespace attune::ui
