#include "ui/inspect/confidence_tab.h"

#include "ui/common/text.h"
#include "ui/common/theme.h"

namespace attune::ui {

ConfidenceTab::ConfidenceTab() : InspectTab(Needs::UnseenRows) {
  share_->setAccessibleName(tr("Share of the texts to answer"));
  connect(share_, &QSlider::valueChanged, this, &ConfidenceTab::showThreshold);
  goal_->setAccessibleName(tr("Goal"));
  goal_->setRange(50, 99.9);
  goal_->setDecimals(1);
  goal_->setValue(95);
  goal_->setSuffix("%");
  goal_->setKeyboardTracking(false);
  connect(goal_, &QDoubleSpinBox::valueChanged, this, &ConfidenceTab::fitPolicy);
  connect(savePolicy_, &QAction::triggered, this,
          [this] { emit saveRequested(inspection()->model->reviewing(policy_)); });
  auto* left = makeCard({grow(reliability_), temperature_});
  auto* right = makeCard({grow(coverage_), share_, threshold_});
  for (auto* note : {temperature_, threshold_}) note->setAlignment(Qt::AlignTop);
  threshold_->setMinimumHeight(lines(3));
  auto* policy = makeCard(
      {hbox({makeLabel(tr("Right without review"), "muted"), goal_, grow(policyNote_), savePolicy_},
            gap)});
  setContent(makePanel(
      vbox({grow(makeSplitter("confidenceAcross", Qt::Horizontal, {left, right}, {1, 1})), policy},
           gap)));
}

void ConfidenceTab::refresh() {
  analyse(
      tr("Measuring the confidence"),
      [all = inspection()](const Progress& progress) {
        return std::pair(measureCalibration(*all, progress), gradeRows(*all));
      },
      [this](std::pair<Calibration, std::vector<GradedAnswer>> found) {
        std::tie(calibration_, graded_) = std::move(found);
        if (const auto* saved = inspection()->model->reviewPolicy())
          goal_->setValue(100 * saved->goal);
        fitPolicy();
        drawReliability();
        drawCoverage();
      });
}

void ConfidenceTab::fitPolicy() {
  const bool trainedOn = inspection()->source->holdsTrained;
  policy_ = fitReviewPolicy(graded_, goal_->value() / 100);
  policyNote_->setText(trainedOn ? tr("A goal needs rows that the model was not trained on.")
                                 : qs(policy_.inWords()));
  savePolicy_->setEnabled(policy_.threshold && !trainedOn);
}

void ConfidenceTab::drawReliability() {
  constexpr int grey = 7;
  Curve shares{[] { return tr("share of the texts"); }, grey, Curve::Kind::Bars};
  Curve ideal{[] { return tr("ideal"); }, grey, Curve::Kind::Line, true};
  Curve raw{[] { return tr("before temperature"); }, 1, Curve::Kind::Points};
  Curve fitted{[] { return tr("the model"); }, 0, Curve::Kind::Points};
  const auto rows = static_cast<double>(inspection()->rows.size());
  for (const auto& bin : calibration_.fitted.bins) {
    shares.points.append((bin.low + bin.high) / 2, static_cast<double>(bin.rows) / rows);
    fitted.points.append(bin.confidence, bin.accuracy);
  }
  for (const auto& bin : calibration_.raw.bins) raw.points.append(bin.confidence, bin.accuracy);
  for (const double end : {0, 1}) ideal.points.append(end, end);
  reliability_->edit() = {.title = tr("Reliability"),
                          .xName = [] { return tr("confidence"); },
                          .percent = true,
                          .curves = {shares, ideal, raw, fitted},
                          .yName = [] { return tr("Accuracy"); },
                          .xPercent = true};

  QStringList notes{tr("Confidence is %1 points from accuracy on average (ECE), and was %2 before "
                       "temperature. Below the diagonal, the model is too sure.")
                        .arg(QString::number(100 * calibration_.fitted.ece, 'f', 1),
                             QString::number(100 * calibration_.raw.ece, 'f', 1))};
  QStringList parts;
  if (const auto network = calibration_.networkTemperature) {
    parts << tr("%1 for the network").arg(numberText(*network));
  }
  if (const auto linear = calibration_.linearTemperature) {
    parts << tr("%1 for the linear model").arg(numberText(*linear));
  }
  notes << tr("Temperature, fitted on the validation rows: %1.").arg(parts.join(", "));
  const auto part = inspection()->source->part;
  if (part && part != RowPart::Test) {
    notes << tr("The model has seen these rows, so judge it on the test rows.");
  }
  temperature_->setText(notes.join(' '));
}

void ConfidenceTab::drawCoverage() {
  Curve curve;
  for (const auto& point : calibration_.coverage) {
    curve.points.append(point.choosing.answered, point.choosing.accuracy);
  }
  coverage_->edit() = {.title = tr("Accuracy when only the surest are answered"),
                       .xName = [] { return tr("answered"); },
                       .percent = true,
                       .curves = {curve},
                       .yName = [] { return tr("Accuracy"); },
                       .xPercent = true};
  const QSignalBlocker quiet(share_);
  share_->setMaximum(static_cast<int>(calibration_.coverage.size()) - 1);
  share_->setValue(share_->maximum() * 4 / 5);
  showThreshold();
}

void ConfidenceTab::showThreshold() {
  const auto& point = calibration_.coverage.at(share_->value());
  coverage_->edit().marks = {{point.choosing.answered, [sure = point.threshold] {
                                return tr("sure ≥ %1").arg(percentText(sure));
                              }}};
  const auto& judged = point.judged;
  const auto verdict =
      judged.rows == 0
          ? tr("On the other half, no answer is at least %1 sure.")
                .arg(percentText(point.threshold))
          : tr("On the other half, the model is at least %1 sure of %2 of the texts, and is right "
               "on %3 of those.")
                .arg(percentText(point.threshold), percentText(judged.answered),
                     shareWithInterval(judged.accuracy, static_cast<double>(judged.rows)));
  threshold_->setText(tr("Choose a threshold on this curve, which shows half of the rows.") + ' ' +
                      verdict);
}

}  // namespace attune::ui
