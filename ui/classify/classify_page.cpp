#include "ui/classify/classify_page.h"

#include <QTimer>

#include "core/data/readers/records.h"
#include "core/store/open_model.h"
#include "ui/common/text.h"
#include "ui/data/classify_file_dialog.h"

namespace attune::ui {

ClassifyPage::ClassifyPage() {
  sources_->setMinimumContentsLength(26);
  connect(sources_, &QComboBox::activated, this,
          [this] { choose(static_cast<Source>(sources_->currentData().toInt())); });
  connect(open_, &QAction::triggered, this, &ClassifyPage::openRequested);
  connect(save_, &QAction::triggered, this, &ClassifyPage::saveRequested);
  connect(classifyFile_, &QAction::triggered, this,
          [this] { ClassifyFileDialog(model(), this).exec(); });
  connect(&loader_, &Job::failed, notice_, &Notice::postError);

  auto* bar = hbox({makeLabel(tr("Classify"), "title"), blank(gap), sources_, blank(4),
                    grow(about_), open_, save_, classifyFile_, serve_},
                   6);

  empty_->addButton(tr("Open a model…"), [this] { emit openRequested(); });
  empty_->addButton(tr("Train one"), [this] { emit trainRequested(); });
  stack_->addWidget(empty_);
  stack_->addWidget(buildWorkArea());
  card_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  layOutPage(this, {bar, card_, grow(stack_)});
  dockNotices(this, {notice_, serving_});
  choose(Run);
}

QWidget* ClassifyPage::buildWorkArea() {
  input_->setProperty("role", "large");
  input_->setAccessibleName(tr("Text to classify"));
  input_->setPlaceholderText(tr("Type or paste a text…"));
  input_->setTabChangesFocus(true);
  connect(input_, &QPlainTextEdit::textChanged, this, &ClassifyPage::predict);
  auto* text = makeCard(input_, tr("Text"));
  auto* top =
      makePanel(hbox({squeeze(text, 4), squeeze(answer_, 3), squeeze(makeCard(attack_), 3)}, gap));

  explanation_->setHint(tr("Type a text to see which of its tokens move the answer."));
  connect(explanation_, &Explanation::answered, this, [this](const Prediction& prediction) {
    answer_->setPrediction(*explanation_->model(), prediction);
    drawAttack({});
    emit answered(prediction);
  });
  connect(explanation_, &Explanation::attacked, this, &ClassifyPage::drawAttack);

  auto* splitter = makeSplitter("classifyUpright", Qt::Vertical, {top, explanation_}, {8, 11});
  // The answer takes what it needs of the explanation's room, up to three fifths of the page.
  const auto fitClasses = [this, splitter] {
    const auto sizes = splitter->sizes();
    const int more = std::min(answer_->missingHeight(), splitter->height() * 3 / 5 - sizes[0]);
    if (more > 0) splitter->setSizes({sizes[0] + more, sizes[1] - more});
  };
  connect(this, &ClassifyPage::answered, splitter,
          [this, splitter, fitClasses, fitted = std::size_t{0}](const Prediction& answer) mutable {
            if (!isVisible() ||
                std::exchange(fitted, answer.probabilities.size()) == answer.probabilities.size())
              return;
            QTimer::singleShot(50, splitter, fitClasses);  // once the card is laid out
          });
  return splitter;
}

void ClassifyPage::openModel(const std::filesystem::path& path) {
  notice_->post(Notice::Kind::Info, tr("Opening %1…").arg(pathText(path)));
  loader_.start([path](const Progress&) { return attune::openModel(path); },
                [this, path](std::shared_ptr<const Predictor> loaded) {
                  notice_->hide();
                  choices_[File] = {std::move(loaded), qs(path.filename())};
                  choose(File);
                  if (isVisible()) input_->setFocus();
                  emit modelOpened(path);
                });
}

void ClassifyPage::setRunModel(std::shared_ptr<const Predictor> model, bool training) {
  auto& run = choices_[Run];
  const bool sameEntry = run.model && model && training && training_;
  if (model && !run.model && !isVisible()) source_ = Run;  // but never under the user's hands
  run = {std::move(model), training ? tr("The model in training") : tr("The model just trained")};
  training_ = training;
  if (!sameEntry) {
    choose(source_);
  } else if (source_ == Run && isVisible() && !explanation_->isBusy()) {
    predict();
  }
}

void ClassifyPage::showText(std::shared_ptr<const Predictor> model, const QString& name,
                            const QString& text) {
  loader_.cancel();
  notice_->hide();
  choices_[File] = {std::move(model), name};
  choose(File);
  input_->setPlainText(text);
  input_->moveCursor(QTextCursor::End);
}

void ClassifyPage::choose(Source source) {
  source_ = choices_.at(source).model ? source : choices_[File].model ? File : Run;
  sources_->clear();
  for (const auto each : {Run, File}) {
    if (choices_.at(each).model) sources_->addItem(choices_.at(each).name, each);
  }
  sources_->setCurrentIndex(sources_->findData(source_));
  sources_->setVisible(sources_->count() > 0);
  const auto chosen = model();
  stack_->setCurrentIndex(chosen ? 1 : 0);
  save_->setEnabled(chosen != nullptr);
  classifyFile_->setEnabled(chosen != nullptr);
  serve_->setModel(chosen);
  about_->setText(
      chosen ? (chosen->target().isMultiLabel() ? tr("%1, any of %2 labels") : tr("%1, %2 classes"))
                   .arg(modelTitle(chosen->settings()), countText(chosen->classes().size()))
             : QString());
  QStringList card;
  if (chosen && chosen->card() && !(source_ == Run && training_)) {
    for (const auto& sentence : chosen->description()) card << qs(sentence);
    card << tr("Classes: %1").arg(qs(quotedList(chosen->classes())));
  }
  card_->setText(card.join(' '));
  predict();
}

void ClassifyPage::showEvent(QShowEvent* /*event*/) {
  if (!model()) return;
  input_->setFocus();
  predict();
}

void ClassifyPage::predict() {
  const auto text = input_->toPlainText();
  if (!model() || text.trimmed().isEmpty()) {
    answer_->clear();
    drawAttack({});
  }
  explanation_->explain(model(), text);
}

void ClassifyPage::drawAttack(const SentenceAttack& attack) {
  ChartContent content{.title = tr("Under attack"), .xName = tr("ε"), .percent = true, .yName = [] {
                         return tr("Probability, in the network");
                       }};
  if (model() && !model()->hasNetwork()) {
    content.placeholder = tr("This model has no network to attack.");
  } else if (input_->document()->isEmpty()) {
    content.placeholder = tr("The ε that changes the answer appears here.");
  }
  if (!attack.epsilons.empty()) {
    content.curves = {{.name = qs(explanation_->model()->classes().at(attack.charted)),
                       .points = {attack.epsilons, attack.probabilities}}};
  }
  if (attack.epsilon) content.marks.push_back({*attack.epsilon, [] { return tr("flips"); }});
  attack_->edit() = std::move(content);
  attack_->setView({});
}

}  // namespace attune::ui
