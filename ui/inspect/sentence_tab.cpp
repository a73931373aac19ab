#include "ui/inspect/sentence_tab.h"

#include <QBoxLayout>
#include <QPlainTextEdit>
#include <QSplitter>

#include "ui/charts/chart.h"
#include "ui/classify/answer_card.h"
#include "ui/common/text.h"
#include "ui/inspect/explanation.h"

namespace attune::ui {

SentenceTab::SentenceTab()
    : InspectTab(Needs::Model),
      input_(new QPlainTextEdit),
      origin_(new ElidedLabel("muted")),
      answer_(new AnswerCard),
      attack_(new Chart),
      explanation_(new Explanation(Explanation::Form::Full)) {
  input_->setObjectName("sentenceInput");
  input_->setAccessibleName(tr("Text to explain"));
  input_->setPlaceholderText(tr("Type or paste a text, or double-click one on another tab…"));
  input_->setTabChangesFocus(true);
  connect(input_, &QPlainTextEdit::textChanged, this, &SentenceTab::explain);
  auto* text = makeCard(input_, tr("Text"));
  origin_->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
  text->header()->addWidget(origin_, 1);

  attack_->setObjectName("sentenceAttack");
  explanation_->setHint(tr("Type a text to see what moves the model's answer."));
  connect(explanation_, &Explanation::answered, this, [this](const Prediction& prediction) {
    answer_->setPrediction(*explanation_->model(), prediction);
    drawAttack({});
  });
  connect(explanation_, &Explanation::attacked, this, &SentenceTab::drawAttack);
  auto* top =
      makeSplitter("sentenceAcross", Qt::Horizontal, {text, answer_, makeCard(attack_)}, {4, 3, 3});
  setContent(makeSplitter("sentenceUpright", Qt::Vertical, {top, explanation_}, {2, 3}));
}

void SentenceTab::setText(const QString& text, const QString& label) {
  label_ = label;
  {
    const QSignalBlocker quiet(input_);
    input_->setPlainText(text);
  }
  opened_ = input_->toPlainText();
  input_->moveCursor(QTextCursor::End);
  input_->setFocus();
  explain();
}

void SentenceTab::refresh() {
  showContent();
  explain();
}

void SentenceTab::explain() {
  const auto text = input_->toPlainText();
  explanation_->explain(subjects().front().model, text);
  if (text.trimmed().isEmpty()) {
    label_.clear();
    answer_->clear();
    drawAttack({});
  }
  const auto origin = text == opened_ ? tr("labelled %1") : tr("edited; it was labelled %1");
  origin_->setText(label_.isEmpty() ? QString() : origin.arg(label_));
}

void SentenceTab::drawAttack(const SentenceAttack& attack) {
  const auto& model = *explanation_->model();
  ChartContent content{.title = tr("Under attack"),
                       .xName = tr("ε"),
                       .percent = true,
                       .yName = tr("Probability, in the network")};
  if (!model.hasNetwork()) {
    content.placeholder = tr("This model has no network to attack.");
  } else if (input_->document()->isEmpty()) {
    content.placeholder = tr("The ε that changes the answer appears here.");
  }
  Curve curve{qs(model.classes().at(attack.charted))};
  for (std::size_t i = 0; i < attack.epsilons.size(); ++i) {
    curve.points.append(attack.epsilons[i], attack.probabilities[i]);
  }
  content.curves.push_back(std::move(curve));
  if (attack.epsilon) content.marks.push_back({*attack.epsilon, tr("flips")});
  attack_->edit() = std::move(content);
  attack_->setView({});
}

}  // namespace attune::ui
