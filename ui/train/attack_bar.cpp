#include "ui/train/attack_bar.h"

#include "core/models/catalog.h"
#include "core/train/epsilon.h"
#include "ui/common/text.h"

namespace attune::ui {
namespace {

const auto* const attackKey = "attack_epsilon";

bool takesAttack(const Settings& settings) {
  return modelInfo(settings.text("model")).uses(attackKey);
}

}  // namespace

AttackBar::AttackBar() {
  curve_->setToolTip(
      plainTip(tr("Draw the validation accuracy when each text is attacked. The "
                  "attack does not follow ε, and changes nothing in training.")));
  connect(curve_, &Switch::clicked, this, &AttackBar::switchCurve);
  status_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  const auto button = [this](const char* name, const QString& text, auto act) {
    return makeButton(makeCommand(this, name, text, act), "flat");
  };
  start_ = button("startTwin", tr("Start a twin with ε = 0"), &AttackBar::twinRequested);
  start_->setToolTip(
      plainTip(tr("A second run with the same data, seed and settings, but no "
                  "perturbation, drawn beside this one under the same attack.")));
  stop_ = button("stopTwin", tr("Stop the twin"), [this] {
    twin_.controls().stop();
    endTwin(Twin::Stopping, tr("The twin is stopping"));
  });
  compare_ = button("compareTwin", tr("Compare the two"), &AttackBar::comparisonRequested);
  setLayout(hbox({curve_, squeeze(status_), start_, stop_, compare_}));

  connect(&twin_, &RunSession::eventArrived, this, [this](const Event& event) {
    if (state_ == Twin::None) return;
    if (std::holds_alternative<DivergedEvent>(event)) twin_.controls().stop();  // nobody steers it
    emit twinEventArrived(event);
  });
  connect(&twin_, &RunSession::statusChanged, this, [this](const RunStatus& status) {
    if (state_ != Twin::Training) return;
    status_->setText(tr("The twin is at epoch %1").arg(QString::number(status.epoch, 'f', 1)));
  });
  connect(&twin_, &RunSession::finished, this, [this](const RunResult& result) {
    if (result.network) {
      endTwin(Twin::Done, tr("The twin's network has a test accuracy of %1")
                              .arg(percentText(result.network->accuracy)));
    } else {
      endTwin(result.model ? Twin::Done : Twin::None, tr("The twin has ended"));
    }
  });
  connect(&twin_, &RunSession::cancelled, this, [this] { endTwin(Twin::None, {}); });
  connect(&twin_, &RunSession::failed, this,
          [this](const QString& reason) { endTwin(Twin::None, reason); });
  refresh();
}

void AttackBar::reset() {
  if (twin_.isActive()) twin_.controls().stop();
  state_ = Twin::None;
  status_->clear();
  refresh();
}

void AttackBar::showRun(const Settings& settings, bool running) {
  settings_ = settings;
  running_ = running;
  refresh();
}

void AttackBar::switchCurve(bool on) {
  wanted_ = on;
  emit curveSwitched(on);
  // A run without a perturbation of its own is attacked only while the curve is on.
  if (running_ && settings_.text("perturbation") == "none" && on == (attackEpsilon(settings_) == 0))
    emit attackChanged(on ? standardAttack(settings_) : 0);
  refresh();
}

void AttackBar::startTwin(const std::filesystem::path& run,
                          const std::filesystem::path& workspace) {
  try {
    auto request = twinOf(run);
    request.reserveFolder(workspace, dataName(request.data).toStdString() + "-twin");
    twinFolder_ = request.folder;
    twin_.start(std::move(request));
  } catch (const Error& error) {
    status_->setText(errorText(error));
    return;
  }
  state_ = Twin::Training;
  twinAttack_ = attackEpsilon(settings_);
  status_->setText(tr("The twin is getting ready"));
  switchCurve(true);
}

void AttackBar::noteChange(const ChangeEvent& change) {
  if (state_ == Twin::None || change.key != attackKey) return;
  auto changed = settings_;
  changed.set(change.key, change.value);
  if (attackEpsilon(changed) != twinAttack_) emit attacksParted(change.epoch);
}

void AttackBar::endTwin(Twin state, const QString& text) {
  if (state_ != Twin::None) {
    state_ = state;
    status_->setText(text);
  }
  refresh();
}

void AttackBar::refresh() {
  if (parent() != nullptr) setHidden(!takesAttack(settings_));
  const double attack = attackEpsilon(settings_);
  curve_->setText(attack > 0 ? tr("Under attack, ε = %1").arg(numberText(attack))
                             : tr("Under attack"));
  curve_->setChecked(wanted_ && attack > 0);
  curve_->setEnabled(running_ || attack > 0);
  start_->setVisible(state_ == Twin::None && trainingEpsilon(settings_) > 0);
  start_->setEnabled(!twin_.isActive());
  stop_->setVisible(state_ == Twin::Training);
  compare_->setVisible(state_ == Twin::Done);
}

}  // namespace attune::ui
