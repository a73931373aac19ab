#pragma once

#include "core/predict/predictor.h"
#include "ui/classify/probability_bars.h"
#include "ui/common/widgets.h"
#include "ui/common/wording.h"

namespace attune::ui {

// A model's answer to one text: the class, every probability, and what each part of a blend said.
class AnswerCard : public Card {
  Q_OBJECT

 public:
  AnswerCard();
  void setPrediction(const Predictor& model, const Prediction& prediction);
  void clear();
  int missingHeight() const;  // for every class to show

 private:
  ElidedLabel* verdict_ = withName("answerVerdict", new ElidedLabel("title"));
  ProbabilityBars* bars_ = new ProbabilityBars;
  QLabel* parts_ = withName("answerParts", makeParagraph({}, "muted"));
};

// "price; delivery", or the words for no label.
QString labelsText(const Predictor& model, const LabelSet& labels);
// The same with the probability that it is right.
QString answerText(const Predictor& model, const Prediction& prediction);

// "negative 86.0%": the likeliest class.
QString likeliestText(const Predictor& model, const std::vector<float>& probabilities);

// Empty unless the answer is not the network's, whose attention a heatmap shows.
Wording overruledNote(const Predictor& model, const Prediction& prediction);

}  // namespace attune::ui
