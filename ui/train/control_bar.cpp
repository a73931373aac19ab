#include "ui/train/control_bar.h"

#include "core/models/catalog.h"
#include "core/settings/steering.h"
#include "core/study/names.h"
#include "core/train/epsilon.h"
#include "ui/common/preferences.h"
#include "ui/common/text.h"

namespace attune::ui {
namespace {

const auto* const controlKey = "train/control";

// "ε 0.5 → 2"
QString trialText(const Steering& steering) {
  const auto before = steering.ofControl();
  const auto after = steering.ofRun();
  QStringList parts;
  for (const auto& change : steering.onTrial()) {
    const auto& key = change.key;
    const bool moved = isScheduled(before, key) || isBalanced(before, key);
    parts << QString("%1 %2 → %3")
                 .arg(qs(settingTitle(key)),
                      moved ? ControlBar::tr("automatic") : settingText(before.value(key)),
                      settingText(after.value(key)));
  }
  parts.removeDuplicates();
  return parts.join(ControlBar::tr(", "));
}

}  // namespace

ControlBar::ControlBar(QWidget* atRight) {
  curve_->setToolTip(
      plainTip(tr("Draw the validation accuracy when each text is attacked. The "
                  "attack does not follow ε, and changes nothing in training.")));
  control_->setToolTip(plainTip(
      tr("At your next change, a dashed branch goes on without it, to tell whether it helped. "
         "Training takes twice as long until you keep the change or take it back.")));
  connect(curve_, &Switch::clicked, this, &ControlBar::switchCurve);
  connect(control_, &Switch::clicked, this, &ControlBar::switchControl);
  connect(fork_, &QAction::triggered, this, [this] { emit forkRequested(forkStep_.value_or(0)); });
  setLayout(vbox({hbox({curve_, control_, forkButton_, spring(), atRight}, 12), trial_}, 4));
  refresh();
}

void ControlBar::reset(const Settings& atFirstStep) {
  forkStep_.reset();
  showSteering(Steering(atFirstStep));
}

void ControlBar::showRun(const Settings& settings, bool running) {
  const bool ends = std::exchange(running_, running) != running;
  settings_ = settings;
  ends ? showSteering(steering_) : refresh();
}

bool ControlBar::wantsControl(const Settings& settings) const {
  const bool dear = usesEncoder(settings) && settings.integer("tuned_layers") > 0;
  return dear ? affordsControl_ : preferences().value(controlKey, true).toBool();
}

void ControlBar::switchControl(bool on) {
  affordsControl_ = on;
  if (wantsControl(settings_) != on) preferences().setValue(controlKey, on);
  if (running_ && !on) emit changeRequested("control", "off");
}

void ControlBar::switchCurve(bool on) {
  curveIsWanted_ = on;
  emit curveSwitched(on);
  // A run without a perturbation of its own is attacked only while the curve is on.
  if (running_ && settings_.text("perturbation") == "none" && on == (attackEpsilon(settings_) == 0))
    emit changeRequested("attack_epsilon", on ? standardAttack(settings_) : 0);
  refresh();
}

void ControlBar::showVerdict(const ControlEvent& event) {
  verdict_ = event;
  showSteering(steering_);
}

// A verdict speaks of the changes before it, so a further one withdraws it.
void ControlBar::showSteering(const Steering& steering) {
  if (steering.onTrial() != steering_.onTrial()) verdict_.reset();
  steering_ = steering;
  refresh();
  if (steering_.onTrial().empty() || (!running_ && !verdict_)) {
    trial_->hide();
    return;
  }
  const auto changes = trialText(steering_);
  trial_->post(Notice::Kind::Info,
               verdict_ ? qs(describeVerdict(*verdict_, changes.toStdString()))
                        : tr("%1: a control goes on without this. The verdict comes with the next "
                             "validation.")
                              .arg(changes));
  if (running_) trial_->addButton(tr("Keep"), [this] { emit changeRequested("control", "keep"); });
  trial_->addButton(tr("Take back"), [this] { emit changeRequested("control", "take_back"); });
  trial_->addButton(tr("Test it properly…"), [this] { emit studyRequested(); });
}

void ControlBar::offerFork(std::int64_t step) {
  forkStep_ = step;
  refresh();
}

void ControlBar::refresh() {
  const auto& model = modelInfo(settings_.text("model"));
  const double attack = attackEpsilon(settings_);
  curve_->setVisible(model.uses("attack_epsilon"));
  curve_->setText(attack > 0 ? tr("Under attack, ε = %1").arg(numberText(attack))
                             : tr("Under attack"));
  curve_->setChecked(curveIsWanted_ && attack > 0);
  curve_->setEnabled(running_ || attack > 0);
  control_->setVisible(model.uses("control"));
  control_->setChecked(wantsControl(settings_) || (running_ && !steering_.onTrial().empty()));
  forkButton_->setVisible(forkStep_.has_value());
  fork_->setText(tr("Branch from step %1…").arg(countText(forkStep_.value_or(0))));
}

}  // namespace attune::ui
