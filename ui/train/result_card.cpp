#include "ui/train/result_card.h"

#include <QPushButton>

#include "core/store/steered.h"
#include "ui/common/text.h"

namespace attune::ui {

ResultCard::ResultCard() {
  setObjectName("runResult");
  body()->setContentsMargins(12, 6, 8, 6);
  addTo(body(), {hbox({figures_, spring(), buttons_}), remarks_});
  hide();
}

void ResultCard::addFigure(const char* name, double score, const QString& caption) {
  auto* title = new ElidedLabel("muted");
  title->setText(caption);
  figures_->addWidget(
      makePanel(vbox({withName(name, makeLabel(percentText(score), "figure")), title}, 0)));
}

void ResultCard::addRemark(const QString& sentence) {
  remarks_->setText(sentence + ' ' + remarks_->text());
}

void ResultCard::addButton(const QString& text, const std::function<void()>& act) {
  auto* button = new QPushButton(text);
  button->setFocusPolicy(Qt::TabFocus);
  connect(button, &QPushButton::clicked, this, act);
  buttons_->addWidget(button);
}

void ResultCard::showResult(const RunResult& result) {
  for (auto* row : {figures_, buttons_}) {
    while (row->count() > 0) delete row->itemAt(0)->widget();
  }
  const auto& scored = result.test ? *result.test : result.valid.value();
  addFigure("resultAccuracy", scored.accuracy,
            result.test ? tr("Test accuracy") : tr("Validation accuracy"));
  addFigure("resultMacroF1", scored.macroF1, tr("Macro-F1"));
  if (result.network && result.baseline) {
    const auto measure = scored.usualMeasure();
    const bool ofF1 = measure != Measure::Accuracy;
    addFigure("resultNetwork", result.network->value(measure),
              ofF1 ? tr("Network, F1") : tr("Network alone"));
    addFigure("resultBaseline", result.baseline->value(measure),
              ofF1 ? tr("Baseline, F1") : tr("Linear baseline"));
  }
  QStringList sentences{result.test ? tr("Scored on %1 test rows.").arg(countText(scored.rows))
                                    : tr("There are no test rows."),
                        certaintyText(scored)};
  for (const auto& line : describeKeptEpoch(result.summary)) sentences << qs(line);
  remarks_->setText(sentences.join(' '));
  setStyleProperty(this, "doubtful", result.test && !isConvincing(scored));
  show();
}

}  // namespace attune::ui
