#include "ui/train/status_strip.h"

#include <cmath>

#include "core/models/catalog.h"
#include "ui/common/text.h"

namespace attune::ui {
namespace {

constexpr int barSteps = 1000;
const auto* const nothing = "–";

}  // namespace

StatusStrip::StatusStrip() {
  row_->addLayout(vbox({state_, detail_}, 0), 2);
  for (auto* label : {state_, detail_}) {
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  }
  epoch_ = addFigure("epochFigure", tr("Epoch")).value;
  step_ = addFigure("stepFigure", tr("Step")).value;
  best_ = addFigure("bestFigure", {});
  speed_ = addFigure("speedFigure", tr("Texts a second")).value;
  left_ = addFigure("leftFigure", tr("Time left"), tr("At most: early stopping may come sooner."))
              .value;
  bar_->setRange(0, barSteps);
  body()->setContentsMargins(12, 6, 12, 8);
  addTo(body(), {row_, bar_});
  reset();
}

void StatusStrip::Figure::describe(const QString& name, const QString& tip) const {
  caption->setText(name);
  value->setAccessibleDescription(name);
  for (auto* part : {value, caption}) part->setToolTip(tip);
}

StatusStrip::Figure StatusStrip::addFigure(const char* name, const QString& caption,
                                           const QString& tip) {
  const Figure figure{withName(name, new ElidedLabel("figure")), new ElidedLabel("muted")};
  figure.describe(caption, tip);
  for (auto* part : {figure.value, figure.caption}) {
    part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);  // figures must not jiggle
  }
  row_->addLayout(vbox({figure.value, figure.caption}, 0), 1);
  return figure;
}

void StatusStrip::reset() {
  for (auto* figure : {epoch_, step_, best_.value, speed_, left_}) figure->setText(nothing);
  describeBest(false);
  bar_->setValue(0);
}

void StatusStrip::describeBest(bool ramping) {
  best_.describe(ramping ? tr("Valid.; ε is rising") : tr("Best valid. so far"),
                 tr("The network's best score on the validation rows so far, without the linear "
                    "model. Scores from within the ramp of ε do not compete, and until it ends "
                    "this is the latest one. The Runs page scores the saved model, which may blend "
                    "the network and the linear model."));
}

void StatusStrip::setState(const QString& state, const QString& detail) {
  state_->setText(state);
  detail_->setText(detail);
}

void StatusStrip::showStatus(const RunStatus& status, const Settings& settings) {
  const bool stepping = status.phase == Phase::Training || status.phase == Phase::Paused;
  const bool endless = settings.flag("until_stopped");
  const double share = stepping && endless ? status.epoch - std::floor(status.epoch) : status.share;
  bar_->setValue(qRound(barSteps * share));
  if (!stepping) return;
  const auto epoch = QString::number(status.epoch, 'f', 1);
  epoch_->setText(endless ? epoch : tr("%1 / %2").arg(epoch).arg(settings.integer("epochs")));
  step_->setText(countText(status.step));
  const bool moving = status.phase == Phase::Training && status.textsPerSecond > 0;
  speed_->setText(moving ? countText(std::llround(status.textsPerSecond)) : nothing);
  left_->setText(moving && status.secondsLeft ? durationText(*status.secondsLeft) : nothing);
}

void StatusStrip::showBest(const ValidationEvent& event, const Settings& settings) {
  if (const auto perplexity = event.values.find(kPerplexity); perplexity != event.values.end()) {
    best_.describe(tr("Best perplexity"), tr("The lowest on the validation rows so far."));
    best_.value->setText(QString::number(perplexity->second, 'f', 1));
    return;
  }
  describeBest(event.ramping);
  const auto found = event.values.find(settings.text("score"));
  if (found != event.values.end()) best_.value->setText(percentText(found->second));
}

void StatusStrip::showEnd(const RunSummary* summary) {
  speed_->setText(nothing);
  left_->setText(nothing);
  bar_->setValue(summary != nullptr ? barSteps : 0);
  if (summary == nullptr || summary->steps == 0) return;
  epoch_->setText(QString::number(summary->epoch, 'f', 1));
  step_->setText(countText(summary->steps));
}

}  // namespace attune::ui
