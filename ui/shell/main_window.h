#pragma once

#include <QActionGroup>
#include <QMainWindow>
#include <filesystem>

#include "ui/common/job.h"
#include "ui/common/widgets.h"
#include "ui/data/open_data.h"

namespace attune {
class DataPage;
class Predictor;
struct RunRequest;
}  // namespace attune

namespace attune::ui {

class ClassifyPage;
class InspectPage;
class LabelPage;
class RunsPage;
class StudyPage;
class TrainPage;

// The rail of pages and the menus, and what passes between the pages.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  // Opens `paths`, and where they hold no data, the data of last time or a sample.
  explicit MainWindow(const QStringList& paths = {});

  // Data files, models, projects, runs and studies, each on its page. Inspect and Label take
  // what is dropped on it.
  void openPaths(const QStringList& paths, bool dropped = false);
  void setWorkspace(const std::filesystem::path& workspace);
  void showPage(QWidget* page);
  QWidget* currentPage() const { return pages_->currentWidget(); }

 signals:
  void restartRequested();  // in another language

 protected:
  void closeEvent(QCloseEvent* event) override;
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;

 private:
  void addPage(QWidget* page, const char* name, const QString& title);
  void connectPages();
  void buildFileMenu();
  void buildViewMenu();
  void buildLanguageMenu(QMenu* menu);
  void offerToRestart();
  void buildMenus();
  void fillRecentMenu(QMenu* menu);
  void restoreLayout();
  void saveLayout() const;
  void openLastData();
  void trainOnProject(const std::filesystem::path& project, const std::string& encoder);
  void openData(const DataSpec& data);
  void openModel(const std::filesystem::path& path);
  void launch(const RunRequest& request);
  void askToSave(const std::shared_ptr<const Predictor>& model);
  void chooseWorkspace();
  void clearStates();
  void offerToResume();

  std::filesystem::path workspace_;
  QList<QPair<QString, QString>> samples_;
  bool dataRequested_ = false;
  QVBoxLayout* rail_ = vbox({}, 4);
  QActionGroup* pageActions_ = new QActionGroup(this);
  QStackedWidget* pages_ = new QStackedWidget;
  Notice* notice_ = withName("windowNotice", new Notice);
  OpenData* open_ = new OpenData(this);
  DataPage* data_;
  LabelPage* label_;
  TrainPage* train_;
  ClassifyPage* classify_;
  InspectPage* inspect_;
  RunsPage* runs_;
  StudyPage* studies_;
  Job saver_;
  Job finder_;
};

}  // namespace attune::ui
