#include "ui/classify/answer_card.h"

#include <algorithm>

#include "core/batch/classify.h"
#include "ui/common/text.h"

namespace attune::ui {

QString likeliestText(const Predictor& model, const std::vector<float>& probabilities) {
  const auto top = std::ranges::max_element(probabilities);
  return AnswerCard::tr("%1 %2").arg(qs(model.classes().at(top - probabilities.begin())),
                                     percentText(*top));
}

QString labelsText(const Predictor& model, const LabelSet& labels) {
  if (!labels.empty()) return qs(joinedName(labels, model.classes()));
  return model.target().isMultiLabel() ? AnswerCard::tr("No label applies")
                                       : AnswerCard::tr("None of these");
}

QString answerText(const Predictor& model, const Prediction& prediction) {
  auto labels = labelsText(model, prediction.labels);
  if (prediction.labels.empty()) return labels;
  return AnswerCard::tr("%1 %2").arg(labels, percentText(prediction.confidence));
}

Wording overruledNote(const Predictor& model, const Prediction& prediction) {
  if (prediction.network.empty() || prediction.linear.empty() ||
      prediction.networkLabel == prediction.label)
    return {};
  return [network = qs(model.classes().at(prediction.networkLabel)),
          answer = qs(model.classes().at(prediction.label))] {
    return AnswerCard::tr(
               "The blend overrules the network here. The heatmap shows the attention of "
               "the network, which says %1, and does not explain the answer %2.")
        .arg(network, answer);
  };
}

AnswerCard::AnswerCard() : Card(tr("Answer")) {
  addTo(body(), {verdict_, grow(makeScrollArea(bars_, tr("Probabilities"))), parts_});
  clear();
}

void AnswerCard::clear() {
  verdict_->setText("–");
  parts_->setText(tr("The answer appears as you type."));
  bars_->setPrediction({}, {});
}

int AnswerCard::missingHeight() const {
  return bars_->minimumSizeHint().height() - bars_->parentWidget()->height();
}

void AnswerCard::setPrediction(const Predictor& model, const Prediction& prediction) {
  const auto labels = labelsText(model, prediction.labels);
  const bool doubted =
      model.reviewPolicy() != nullptr && answerOf({}, "typed", prediction, model, {}).needsReview;
  verdict_->setText(doubted ? tr("%1 (needs review)").arg(labels) : labels);
  bars_->setPrediction(model.classes(), prediction, model.thresholds());
  if (model.target().isMultiLabel() || prediction.labels.empty()) {
    const bool unfamiliar =
        !model.target().isMultiLabel() &&
        !model.target().decide(prediction.probabilities, model.blend().thresholds).empty();
    parts_->setText(unfamiliar ? tr("This text is unlike those that the model was trained on.")
                               : tr("A label is given when its bar reaches the mark."));
    return;
  }
  const bool blended = !prediction.network.empty() && !prediction.linear.empty();
  parts_->setText(blended ? tr("The answer is a blend.\nNetwork alone: %1\nLinear model alone: %2")
                                .arg(likeliestText(model, prediction.network),
                                     likeliestText(model, prediction.linear))
                          : QString());
  if (blended && !prediction.probe.empty())
    parts_->setText(parts_->text() + '\n' +
                    tr("Probe alone: %1").arg(likeliestText(model, prediction.probe)));
}

}  // namespace attune::ui
