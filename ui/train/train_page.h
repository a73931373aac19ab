#pragma once

#include <memory>
#include <optional>

#include "core/models/catalog.h"
#include "core/study/study.h"
#include "core/train/duration.h"
#include "ui/common/widgets.h"
#include "ui/data/open_data.h"
#include "ui/settings/settings_panel.h"
#include "ui/train/control_bar.h"
#include "ui/train/result_card.h"
#include "ui/train/run_session.h"
#include "ui/train/status_strip.h"
#include "ui/train/training_charts.h"
#include "ui/train/watch_panel.h"

namespace attune::ui {

// Sets up a run, and lets the user watch and steer it.
class TrainPage : public QWidget {
  Q_OBJECT

 public:
  explicit TrainPage(const OpenData& data);

  void setWorkspace(const std::filesystem::path& workspace) { workspace_ = workspace; }

  void start();                            // with the page's data and settings
  void launch(const RunRequest& request);  // also to resume or fork
  bool isRunning() const { return session_.isActive(); }
  void interrupt();

  SettingsPanel* settings() const { return settings_; }
  QList<QAction*> runActions() const { return {start_, pause_, step_, stop_}; }
  const std::filesystem::path& runFolder() const { return request_.folder; }

 signals:
  void runStarted();
  void runEnded(const attune::RunResult& result);  // empty for a run that failed
  void modelChanged(const std::shared_ptr<const attune::Predictor>& model, bool training);
  void dataRequested();
  void dataAdopted(const attune::DataSpec& data);
  void classifyRequested();
  void saveRequested();
  void studyComposed(const attune::Study& study);
  void inspectRequested(const std::vector<std::filesystem::path>& runs);

 private:
  QLayout* buildToolbar();
  void connectSession();
  void connectControlBar();
  void forkWith(const Settings& changes);
  void askToFork(std::int64_t step);
  void pin(const QString& text);
  void setPaused(bool paused);
  void step();
  void stop();
  void change(const std::string& key, const SettingValue& value);
  void refresh();
  void showReady();
  void showState();
  void showNextRun();
  void adoptRun();
  void showDurations(std::span<const std::optional<RunDuration>> durations);
  void offerPretrained();
  void labelBlankRows(const std::shared_ptr<const Predictor>& model);
  void showWarning(const QString& text);
  void onStarted(const RunStart& start);
  void onEvent(const Event& event, bool live);
  void onChange(const ChangeEvent& change, bool live);
  void onFinished(const RunResult& result);
  void onFailed(const QString& reason, const QString& messageId);
  void end(const QString& state, const RunResult& result);

  std::filesystem::path workspace_;
  RunRequest request_;
  DataSpec runData_;  // this and the next two are of the run in the charts
  DataProfile runProfile_;
  Settings runSettings_;
  Steering steering_;
  qint64 stepsPerEpoch_ = 0;
  qint64 stepsDone_ = 0;
  ValidationEvent best_;
  ValidationEvent bestOfControl_;
  std::optional<RunRequest> nextFork_;  // it waits for the run to stop
  bool runIsFromForm_ = true;
  QString nextRunText_;
  QString durationText_;  // of the next run
  RunStatus status_;
  QString runDetail_;
  QStringList warnings_;
  bool paused_ = false;
  bool stopping_ = false;
  bool showsRun_ = false;
  bool hasBlankLabels_ = false;

  const OpenData& data_;
  QAction* start_ = makeAction(this, "start", tr("&Start"), {}, tr("Ctrl+R"));
  QAction* pause_ = makeAction(this, "pause", tr("&Pause"), "pause", tr("Ctrl+P"));
  QAction* step_ = makeAction(this, "step", tr("S&tep"), "step", tr("Ctrl+T"));
  QAction* stop_ = makeAction(this, "stop", tr("St&op"), "stop", tr("Ctrl+."));
  QComboBox* speed_ = makeChoice("speed", tr("Speed limit"), {});
  Switch* untilStopped_ = withName("untilStopped", new Switch);
  SettingsPanel* settings_ = new SettingsPanel;
  StatusStrip* strip_ = new StatusStrip;
  Notice* notice_ = withName("trainNotice", new Notice);
  Notice* warning_ = withName("trainWarning", new Notice);
  Notice* nextRun_ = withName("nextRunNotice", new Notice);
  EmptyState* empty_ = new EmptyState("train", {}, {});
  QWidget* emptyStart_ = nullptr;
  QWidget* emptyEncoder_ = nullptr;
  QStackedWidget* stack_ = new QStackedWidget;
  ResultCard* result_ = new ResultCard;
  TrainingCharts* charts_ = new TrainingCharts;
  ControlBar* bar_ = new ControlBar(charts_->viewChoice());
  WatchPanel* watch_ = new WatchPanel;
  Job estimator_;
  Job comparer_;
  RunSession session_;
};

}  // namespace attune::ui
