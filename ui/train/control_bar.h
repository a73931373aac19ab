#pragma once

#include "core/store/steered.h"
#include "ui/common/widgets.h"

namespace attune::ui {

// Above a run's charts: the switches for its attacked curve and its control, and the verdict on the
// changes that are on trial.
class ControlBar : public QWidget {
  Q_OBJECT

 public:
  explicit ControlBar(QWidget* atRight);

  void reset(const Settings& atFirstStep);
  void showRun(const Settings& settings, bool running);
  void showSteering(const Steering& steering);
  void showVerdict(const ControlEvent& event);
  void offerFork(std::int64_t step);

  // Where steps are dear, only once the user has switched it on.
  bool wantsControl(const Settings& settings) const;

 signals:
  void curveSwitched(bool on);
  void changeRequested(const std::string& key, const attune::SettingValue& value);
  void studyRequested();
  void forkRequested(std::int64_t step);

 private:
  void switchCurve(bool on);
  void switchControl(bool on);
  void refresh();

  Settings settings_;
  Steering steering_;
  std::optional<ControlEvent> verdict_;
  bool running_ = false;
  bool curveIsWanted_ = true;
  bool affordsControl_ = false;
  std::optional<std::int64_t> forkStep_;
  Switch* curve_ = withName("attackCurve", new Switch);
  Switch* control_ = withName("controlSwitch", new Switch(tr("Control")));
  QAction* fork_ = makeAction(this, "forkAtStep", {});
  QToolButton* forkButton_ = makeButton(fork_, "flat");
  Notice* trial_ = withName("controlVerdict", new Notice(false));
};

}  // namespace attune::ui
