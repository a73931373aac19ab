#pragma once

#include <QTabWidget>
#include <filesystem>
#include <vector>

#include "ui/common/job.h"
#include "ui/common/widgets.h"
#include "ui/inspect/subject.h"
#include "ui/inspect/task.h"

class QMenu;

namespace attune::ui {

class InspectTab;

// From a wrong prediction to its cause: a model, labelled rows, and a tab for each analysis.
class InspectPage : public QWidget {
  Q_OBJECT

 public:
  InspectPage();

  void setWorkspace(const std::filesystem::path& workspace) { workspace_ = workspace; }

  // Each is a run or a model file. The first is inspected, and compared with the others.
  void open(const std::vector<std::filesystem::path>& models);
  // Opened when the page is next shown, unless it has a model by then.
  void suggest(const std::filesystem::path& model) { suggested_ = model; }
  void compareWith(const std::filesystem::path& model);
  void openRows(const std::filesystem::path& file);
  void showView(InspectTab* view);
  bool hasModel() const { return !wanted_.subjects.empty(); }  // or is opening one

 signals:
  void runsRequested();
  void textOpened(const std::shared_ptr<const attune::Predictor>& model, const QString& name,
                  const QString& text);
  void saveRequested(const std::shared_ptr<const attune::Predictor>& model);

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  struct KnownRun {
    std::filesystem::path folder;
    QString title;
  };

  QLayout* buildBar();
  void addTab(const QString& title, const QList<std::pair<InspectTab*, QString>>& views);
  void showViewButtons();
  void fillModelMenu(QMenu* menu, bool comparing);
  void chooseRows(int choice);
  void askForRows();
  void load(Selection selection);
  void display(Selection selection);
  void showSelection();
  void warn();

  std::filesystem::path workspace_;
  std::filesystem::path suggested_;
  std::vector<KnownRun> runs_;  // the workspace's latest
  Selection shown_;
  Selection wanted_;  // the same, unless it is being loaded
  ElidedLabel* about_ = withName("inspectAbout", new ElidedLabel("muted"));
  QComboBox* rows_ = withName("inspectRows", makeComboBox(tr("Rows to inspect the model on")));
  Switch* networkAlone_ = withName("networkAlone", new Switch(tr("Network alone")));
  QAction* open_ = makeAction(this, "inspectOpen", tr("Open"), "open");
  QAction* compare_ = makeAction(this, "inspectCompare", tr("Compare with"), "plus");
  Notice* notice_ = withName("inspectNotice", new Notice);
  QStackedWidget* stack_ = new QStackedWidget;
  EmptyState* empty_ = new EmptyState("inspect", {}, {});
  QTabWidget* tabs_ = withName("inspectTabs", new QTabWidget);
  QWidget* viewButtons_ = makePanel(hbox({}, 2));
  Task* loader_ = new Task;
  Job lister_;
};

}  // namespace attune::ui
