#include "ui/inspect/thresholds_tab.h"

#include "ui/common/text.h"

namespace attune::ui {

ThresholdsTab::ThresholdsTab() : InspectTab(Needs::UnseenRows) {
  chart_->offerPicking();
  noneOfThese_->setToolTip(plainTip(
      tr("The saved model then gives no class to a text that is unlike those in training. About %1 "
         "of ordinary texts get that answer too.")
          .arg(percentText(kUnfamiliarShare))));
  threshold_->setAccessibleName(tr("Threshold"));
  threshold_->setRange(0, 100);
  threshold_->setDecimals(1);
  threshold_->setSuffix("%");
  threshold_->setKeyboardTracking(false);
  connect(chart_, &Chart::picked, this, &ThresholdsTab::moveTo);
  connect(threshold_, &QDoubleSpinBox::valueChanged, this,
          [this](double percent) { setThreshold(percent / 100); });
  connect(classes_, &ItemTable::chosen, this, [this](std::size_t label) {
    chosen_ = label;
    showClass();
  });
  auto* reset = makeCommand(this, "resetThresholds", tr("Reset"), &ThresholdsTab::restart);
  auto* save = makeCommand(this, "saveThresholds", tr("Save the model with these…"),
                           &ThresholdsTab::save, "save");
  auto* buttons = hbox({save, makeButton(reset, "flat"), spring()});
  auto* left = makeCard({grow(classes_), advice_, noneOfThese_, buttons});
  auto* control = hbox({makeLabel(tr("Threshold"), "muted"), threshold_, grow(effect_)});
  auto* right = makeCard({grow(chart_), control});
  setContent(makeSplitter("thresholdsAcross", Qt::Horizontal, {left, right}, {2, 3}));
}

void ThresholdsTab::refresh() {
  analyse(
      tr("Sorting the rows"),
      [all = inspection()](const Progress& progress) {
        std::vector<ThresholdCurve> curves;
        for (int label = 0; label < std::ssize(all->model->classes()); ++label) {
          progress.throwIfCancelled();
          curves.emplace_back(*all, label);
        }
        return curves;
      },
      [this](std::vector<ThresholdCurve> curves) {
        curves_ = std::move(curves);
        const auto& model = *inspection()->model;
        thresholds_ = model.thresholds();
        noneOfThese_->setVisible(model.blend().leastFamiliarity.has_value());
        noneOfThese_->setChecked(model.blend().refusesUnfamiliar);
        QStringList advice{model.target().isMultiLabel()
                               ? tr("A label is given from its threshold on.")
                               : tr("A text whose likeliest class stays below its threshold gets "
                                    "“none of these”.")};
        if (inspection()->source->part != RowPart::Valid) {
          advice << tr(
              "Thresholds flatter the rows that they are chosen on, so choose them on the "
              "validation rows, and report the test rows.");
        }
        advice_->setText(advice.join(' '));
        listClasses();
      });
}

void ThresholdsTab::listClasses() {
  const auto share = [this](const QString& title, double width,
                            double (LabelTally::*measure)() const) {
    return ItemTable::Column{title, width, [this, measure](std::size_t i) {
                               return percentText((curves_[i].at(thresholds_[i]).*measure)());
                             }};
  };
  classes_->setContent(
      {{tr("Class"), 0, [all = inspection()](std::size_t i) { return qs(all->classes[i]); }},
       {tr("Threshold"), 5, [this](std::size_t i) { return percentText(thresholds_[i]); }},
       share(tr("Precision"), 4.6, &LabelTally::precision),
       share(tr("Recall"), 3.6, &LabelTally::recall),
       share(tr("F1"), 3.6, &LabelTally::f1)},
      curves_.size());
  chosen_ = 0;
  classes_->selectRows(0);
  showClass();
}

void ThresholdsTab::showClass() {
  points_ = curves_[chosen_].points();
  Curve curve{.kind = Curve::Kind::Line};
  for (const auto& [threshold, tally] : points_)
    curve.points.append(tally.recall(), tally.precision());
  const bool absent = curves_[chosen_].at(0).rows == 0;
  chart_->edit() = {
      .title =
          tr("Precision of %1: drag to move its threshold").arg(qs(inspection()->classes[chosen_])),
      .xName = [] { return tr("recall"); },
      .percent = true,
      .placeholder = tr("These rows have no curve for it."),
      .curves = {absent ? Curve() : curve},
      .yName = [] { return tr("Precision"); },
      .xPercent = true};
  setThreshold(thresholds_[chosen_]);
}

void ThresholdsTab::moveTo(double recall) {
  if (points_.empty()) return;
  const auto distance = [&](const ThresholdPoint& point) {
    return std::abs(point.tally.recall() - recall);
  };
  setThreshold(std::ranges::min(points_, {}, distance).threshold);
}

void ThresholdsTab::setThreshold(double threshold) {
  thresholds_[chosen_] = threshold;
  const QSignalBlocker quiet(threshold_);
  threshold_->setValue(100 * threshold);
  const auto tally = curves_[chosen_].at(threshold);
  chart_->edit().marks = {
      {tally.recall(), [threshold] { return tr("from %1").arg(percentText(threshold)); }}};
  const auto count = [](double rows) { return countText(std::llround(rows)); };
  effect_->setText(tr("Of its %1 rows, %2 are found and %3 missed. Wrongly given: %4.")
                       .arg(count(tally.rows), count(tally.hits), count(tally.rows - tally.hits),
                            count(tally.given - tally.hits)));
  classes_->viewport()->update();
}

void ThresholdsTab::save() {
  emit saveRequested(inspection()->model->deciding(thresholds_, noneOfThese_->isChecked()));
}

}  // namespace attune::ui
