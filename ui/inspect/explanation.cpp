#include "ui/inspect/explanation.h"

#include <cmath>

#include "core/explain/sentence.h"
#include "ui/classify/answer_card.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"

namespace attune::ui {
namespace {

constexpr int mostListed = 40;

QString listed(QStringList tokens) {
  const bool more = tokens.size() > mostListed;
  tokens = tokens.mid(0, mostListed);
  for (auto& token : tokens) token.truncate(40);
  return tokens.join(' ') + (more ? " …" : "");
}

QString describeTokens(const Prediction& prediction) {
  if (prediction.tokens.empty()) {
    return Explanation::tr(
        "This text has no tokens that the model reads, so the answer is only "
        "its guess for an empty text.");
  }
  QStringList notes;
  if (prediction.attention.empty()) notes << Explanation::tr("This model has no attention.");
  QStringList unknown;
  for (std::size_t i = 0; i < prediction.unknown.size(); ++i) {
    if (prediction.unknown[i]) unknown << qs(prediction.tokens[i]);
  }
  if (const auto count = unknown.size(); count > 0) {
    unknown.removeDuplicates();
    notes << Explanation::tr("Unknown (%1 of %2 tokens): %3")
                 .arg(countText(count), countText(prediction.tokens.size()), listed(unknown));
  }
  if (!prediction.cutOff.empty()) {
    QStringList cutOff;
    for (const auto& token : prediction.cutOff) {
      if (cutOff.size() > mostListed) break;
      cutOff << qs(token);
    }
    const auto note =
        prediction.linear.empty()
            ? Explanation::tr("Too long: the part after token %1 is cut out, and not read (%2): %3")
            : Explanation::tr(
                  "Too long: the part after token %1 is cut out, and read only by the linear model "
                  "(%2): %3");
    notes << note.arg(countText(prediction.cutAt), countText(prediction.cutOff.size()),
                      listed(cutOff));
  }
  return notes.isEmpty() ? Explanation::tr("The model knows every token, and read them all.")
                         : notes.join('\n');
}

TokenizedText tokensWithout(const Prediction& said, const std::set<int>& removed) {
  return said.text.without(
      [&](std::size_t place) { return removed.contains(static_cast<int>(place)); });
}

}  // namespace

Explanation::Explanation(Form form)
    : Card(form == Form::Full ? tr("Why") : QString()), form_(form) {
  setAccessibleName(tr("Explanation"));
  heatmap_->setCompact(form == Form::Compact);
  heatmap_->setClickable(true);
  connect(heatmap_, &Heatmap::tokensClicked, this, &Explanation::toggle);
  auto* characters = heatmap_->charactersAction();
  auto* units = makeButton(characters, "view");
  units->hide();
  connect(characters, &QAction::visibleChanged, units,
          [=] { units->setVisible(characters->isVisible()); });
  connect(characters, &QAction::triggered, this, &Explanation::predict);
  auto* restore = makeCommand(this, "restoreTokens", tr("Put the tokens back"), [this] {
    removed_.clear();
    heatmap_->setFocus();
    predict();
  });

  restore_ = makeButton(restore, "flat");
  name_->hide();
  towards_->setToolTip(towards_->accessibleName());
  towards_->setMinimumContentsLength(14);
  towards_->hide();
  connect(towards_, &QComboBox::activated, this, [this] { explain(model_, text_, label_); });
  auto* top = header() != nullptr ? header() : hbox({}, gap);
  if (header() == nullptr) body()->addLayout(top);
  addTo(top, {name_, verdict_, squeeze(parts_), towards_, units, answerer_, detailer_});

  // The notes stand below the heatmap, so that a click never moves the tokens.
  auto* content = makePanel(vbox({heatmap_, overruled_, attack_, notes_, spring(1)}, 5));
  content->layout()->setContentsMargins(0, 0, 4, 0);
  addTo(body(), {grow(makeScrollArea(content, tr("Heatmap"))), hbox({grow(removal_), restore_})});
  form == Form::Full ? top->addWidget(legend_) : body()->addWidget(legend_);

  patience_.setSingleShot(true);
  patience_.setInterval(250);
  connect(&patience_, &QTimer::timeout, this, &Explanation::showAttentionAlone);
  connect(answerer_, &Task::failed, this, [this](const QString& reason) {
    clear();
    notes_->setText(reason);
  });
  connect(answerer_, &Task::cancelled, this, &Explanation::clear);
  connect(detailer_, &Task::failed, notes_, &QLabel::setText);
  connect(detailer_, &Task::cancelled, this,
          [this] { notes_->setText(tr("The signed rows and the attack were cancelled.")); });
  setHint(tr("Choose a sentence to see why the model answers as it does."));
}

void Explanation::setHint(const QString& hint) {
  hint_ = hint;
  clear();
}

void Explanation::setModelName(const QString& name) {
  name_->setText(name);
  name_->setMaximumWidth(lines(14));
  name_->show();
}

void Explanation::offerEditing() {
  auto* action = makeAction(this, "editSentence", tr("Edit…"));
  action->setToolTip(tr("Open this text on the Classify page, to edit it and see the change"));
  connect(action, &QAction::triggered, this, [this] { emit editRequested(text_); });
  edit_ = makeButton(action, "flat");
  edit_->hide();
  body()->itemAt(0)->layout()->addWidget(edit_);
}

void Explanation::explain(std::shared_ptr<const Predictor> model, const QString& text,
                          const QString& label) {
  if (text != text_) removed_.clear();
  model_ = std::move(model);
  listLabels();
  text_ = text;
  label_ = label;
  if (model_ && !text.trimmed().isEmpty()) {
    predict();
    return;
  }
  answerer_->drop();
  detailer_->drop();
  patience_.stop();
  shown_ = {};
  heatmap_->setPrediction({});
  for (auto* widget : QWidgetList{overruled_, removal_, restore_, legend_, attack_, edit_}) {
    if (widget != nullptr) widget->hide();
  }
  verdict_->clear();
  parts_->clear();
  notes_->setText(hint_);
}

void Explanation::explainRow(const Inspection& inspection, std::size_t row) {
  explain(inspection.model, qs(inspection.texts().at(row)),
          qs(inspection.nameOf(inspection.rows[row].label)));
}

void Explanation::explainLabel(std::optional<int> label) {
  wantedLabel_ = label;
  towards_->clear();
  listLabels();
}

// The choice stays while the labels do, as they do for a model in training.
void Explanation::listLabels() {
  towards_->setVisible(model_ && model_->target().isMultiLabel());
  if (towards_->isHidden()) return;
  QStringList titles{tr("Why the likeliest label")};
  for (const auto& name : model_->classes()) titles << tr("Why %1").arg(qs(name));
  bool same = towards_->count() == titles.size();
  for (int i = 0; same && i < titles.size(); ++i) same = towards_->itemText(i) == titles[i];
  if (same) return;
  towards_->clear();
  towards_->addItems(titles);
  const int wanted = wantedLabel_.value_or(-1) + 1;
  towards_->setCurrentIndex(wanted < titles.size() ? wanted : 0);
}

std::optional<int> Explanation::chosenLabel() const {
  if (!model_->target().isMultiLabel() || towards_->currentIndex() < 1) return {};
  return towards_->currentIndex() - 1;
}

// The place in the whole text of each column of the heatmap: the tokens that were read, and those
// that the user took out.
std::vector<int> Explanation::placesShown() const {
  const auto& kept = shown_.kept;
  std::vector<int> places;
  std::size_t index = 0;  // among the tokens that are left
  for (int place = 0; place < std::ssize(shown_.whole.tokens) + std::ssize(shown_.whole.cutOff);
       ++place) {
    const bool removed = shown_.removed.contains(place);
    const bool cut = index >= kept.cutAt && index < kept.cutAt + kept.cutOff.size();
    if (removed || !cut) places.push_back(place);
    if (!removed) ++index;
  }
  return places;
}

void Explanation::toggle(int first, int count) {
  if (answerer_->isBusy() && shown_.removed == removed_) return;  // the text has changed
  const auto places = placesShown();
  for (const int token : std::span(places).subspan(first, count)) {
    if (removed_.erase(token) == 0) removed_.insert(token);
  }
  predict();
}

// One text gains nothing from more threads, and a run in progress needs them.
void Explanation::predict() {
  detailer_->drop();
  patience_.stop();
  answerer_->start(
      [model = model_, texts = std::vector{text_.toStdString()}, removed = removed_,
       towards = chosenLabel(),
       earlier = removed_.empty() ? Prediction() : shown_.whole](const Progress& progress) {
        const PredictOptions options{.explain = true, .threads = 1, .towards = towards};
        const auto whole = model->predict(texts, options, progress).front();
        // Another model may cut the same text into other tokens.
        if (removed.empty() || whole.text != earlier.text) return Answers{whole, whole};
        const auto kept = predictTokens(*model, tokensWithout(whole, removed), options, progress);
        return Answers{whole, kept, removed};
      },
      [this](Answers answers) { showAnswers(std::move(answers)); });
}

QString Explanation::className(int index) const {
  return qs(model_->classes().at(index));
}

QString Explanation::describeRemoval() const {
  const auto& tokens = shown_.whole.text;
  QStringList removed;
  for (const int place : shown_.removed) {
    const auto token = qs(tokens.at(place));
    const bool joins =
        shown_.removed.contains(place - 1) && token.front().script() == QChar::Script_Han;
    joins ? void(removed.back() += token) : removed.append(token);
  }
  const int before = shown_.whole.explained;
  auto text =
      tr("Without “%1”, %2 goes from %3 to %4.")
          .arg(listed(removed), className(before), percentText(shown_.whole.probabilities[before]),
               percentText(shown_.kept.probabilities[before]));
  if (shown_.kept.labels != shown_.whole.labels) {
    text += ' ' + tr("The answer becomes %1.").arg(labelsText(*model_, shown_.kept.labels));
  }
  return text;
}

QString Explanation::describeAttack(const SentenceAttack& attack) const {
  const auto largest = numberText(SentenceAttack::kLargestEpsilon);
  auto text = attack.epsilon ? tr("An attack of ε = %1 a token flips the network to %2.")
                                   .arg(numberText(*attack.epsilon), labelsText(*model_, attack.to))
                             : tr("No attack up to ε = %1 flips the network.").arg(largest);
  if (!shown_.kept.linear.empty() && attack.blendEpsilon) {
    text += ' ' + tr("The blend flips at %1.").arg(numberText(*attack.blendEpsilon));
  }
  return text;
}

void Explanation::showAnswers(Answers answers) {
  const bool sameTokens = answers.kept.tokens == shown_.kept.tokens;
  shown_ = std::move(answers);
  removed_ = shown_.removed;
  const auto& kept = shown_.kept;
  const bool blended = !kept.network.empty() && !kept.linear.empty();

  if (form_ == Form::Compact) {
    auto verdict = answerText(*model_, kept);
    const bool right = qs(joinedName(kept.labels, model_->classes())) == label_;
    if (!label_.isEmpty()) {
      verdict = right ? "✓ " + verdict : tr("✗ %1, labelled %2").arg(verdict, label_);
    }
    setStyleProperty(verdict_, "tone", label_.isEmpty() ? "plain" : right ? "right" : "wrong");
    verdict_->setText(verdict);
    parts_->setText(
        blended && !model_->target().isMultiLabel()
            ? tr("Network: %1   Linear: %2")
                  .arg(likeliestText(*model_, kept.network), likeliestText(*model_, kept.linear))
            : QString());
  } else {
    parts_->setText(tr("Click a token to take it out"));
  }
  const auto overruled = overruledNote(*model_, kept);

  overruled.isEmpty() ? overruled_->hide() : overruled_->post(Notice::Kind::Warning, overruled);
  notes_->setText(describeTokens(kept));
  removal_->setText(removed_.empty() ? QString() : describeRemoval());
  removal_->setVisible(!removed_.empty());
  restore_->setVisible(!removed_.empty());
  if (edit_ != nullptr) edit_->show();

  // A model in training is new every second: its rows should not blink each time.
  if (sameTokens && !kept.tokens.empty()) {
    patience_.start();
  } else {
    showAttentionAlone();
  }
  emit answered(kept);
  if (kept.tokens.empty()) return;
  detailer_->start(
      [model = model_, tokens = kept.text, towards = kept.explained,
       byCharacters = Heatmap::showsCharacters()](const Progress& progress) {
        const PredictOptions options{.explain = true,
                                     .attribute = true,
                                     .threads = 1,
                                     .towards = towards,
                                     .byCharacters = byCharacters};
        Details details{predictTokens(*model, tokens, options, partOf(progress, 0, 0.7))};
        if (model->hasNetwork()) {
          details.attack = attackSentence(*model, tokens, true, partOf(progress, 0.7, 1));
        }
        return details;
      },
      [this](Details details) { showDetails(std::move(details)); });
}

// The rows that are still to come stand empty, so that nothing moves when they do.
void Explanation::showAttentionAlone() {
  auto prediction = shown_.kept;
  const std::vector unknown(prediction.tokens.size(), NAN);
  prediction.attribution = {{"leave_one_out", unknown}};
  if (model_->hasNetwork()) {
    prediction.attribution.push_back({"integrated_gradients", unknown});
    prediction.attention.push_back({Heatmap::attackRow, unknown});
  }
  attack_->hide();
  showHeatmap(prediction);
}

void Explanation::showDetails(Details details) {
  patience_.stop();
  QStringList notes;
  if (details.attack) {
    details.prediction.attention.push_back({Heatmap::attackRow, details.attack->shares});
    notes << describeAttack(*details.attack);
    if (!shown_.kept.linear.empty()) {
      notes << tr(
          "“Left out” explains the blend. Attention and the other rows explain only the "
          "network.");
    }
  }
  attack_->setText(notes.join('\n'));
  attack_->setVisible(!notes.isEmpty());
  showHeatmap(details.prediction);
  if (details.attack) emit attacked(*details.attack);
}

void Explanation::showHeatmap(const Prediction& prediction) {
  const auto& tokens = shown_.whole.text;
  std::map<int, std::string> removed;
  for (int column = 0; const int place : placesShown()) {
    if (shown_.removed.contains(place)) removed[column] = tokens.at(place);
    ++column;
  }
  const auto towards = className(prediction.explained);
  heatmap_->setCaption(
      [model = model_, prediction] {
        return tr("Predicted: %1").arg(answerText(*model, prediction));
      },
      towards);
  heatmap_->setPrediction(prediction, removed);
  legend_->setScales(heatmap_->scales());
  legend_->show();
}

}  // namespace attune::ui
