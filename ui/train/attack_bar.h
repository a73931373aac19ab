#pragma once

#include "ui/common/widgets.h"
#include "ui/train/run_session.h"

namespace attune::ui {

// Above a run's charts: the switch for its accuracy under attack, and its twin, which is a second
// run that differs only in having ε = 0.
class AttackBar : public QWidget {
  Q_OBJECT

 public:
  AttackBar();

  void reset();  // for another run; a twin in progress is stopped, and keeps its best model
  void showRun(const Settings& settings, bool running);
  void startTwin(const std::filesystem::path& run, const std::filesystem::path& workspace);
  void noteChange(const ChangeEvent& change);  // of the run itself
  void interruptTwin() { twin_.interruptAndWait(); }
  const std::filesystem::path& twinFolder() const { return twinFolder_; }

 signals:
  void curveSwitched(bool on);
  void attackChanged(double epsilon);  // the run's attack_epsilon should take this value
  void twinRequested();
  void twinEventArrived(const attune::Event& event);
  void attacksParted(double epoch);  // from here on, the run meets another attack than its twin
  void comparisonRequested();

 private:
  enum class Twin { None, Training, Stopping, Done };

  void switchCurve(bool on);
  void endTwin(Twin state, const QString& text);
  void refresh();

  Settings settings_;
  bool running_ = false;
  bool wanted_ = true;
  Twin state_ = Twin::None;
  double twinAttack_ = 0;
  std::filesystem::path twinFolder_;
  Switch* curve_ = withName("attackCurve", new Switch);
  ElidedLabel* status_ = withName("twinStatus", new ElidedLabel("muted"));
  QToolButton* start_;
  QToolButton* stop_;
  QToolButton* compare_;
  RunSession twin_;
};

}  // namespace attune::ui
