#include "ui/train/watch_panel.h"

#include <QScrollBar>
#include <algorithm>

#include "ui/classify/answer_card.h"
#include "ui/common/preferences.h"
#include "ui/common/text.h"
#include "ui/common/theme.h"
#include "ui/heatmap/heatmap.h"

namespace attune::ui {
namespace {

const auto* const pinsKey = "train/pinned";

}  // namespace

WatchPanel::WatchPanel() : Card(tr("Attention")) {
  connect(input_, &QLineEdit::returnPressed, this, [this] {
    pin(input_->text());
    input_->clear();
  });
  addTo(header(), {blank(gap), grow(input_), blank(gap), legend_});

  grid_->setHorizontalSpacing(2 * gap);
  grid_->setVerticalSpacing(gap);
  hint_->setAlignment(Qt::AlignCenter);
  auto* content = makePanel(vbox({grid_, grow(hint_, 100), spring(1)}));
  content->layout()->setContentsMargins(0, 0, 4, 0);
  scroll_ = makeScrollArea(content, tr("Heatmaps"));
  body()->setContentsMargins(12, 8, 8, 4);
  body()->addWidget(scroll_, 1);

  connect(&job_, &Job::failed, this, [this](const QString& reason) {
    for (const auto& sentence : sentences_) sentence.verdict->setText(reason);
  });
  for (const auto& text : preferences().value(pinsKey).toStringList()) {
    add({.text = text}, sentences_.size());
  }
}

void WatchPanel::add(Sentence sentence, std::size_t position) {
  sentence.verdict = withName("verdict", new ElidedLabel);
  sentence.heatmap = new Heatmap;
  sentence.heatmap->setCompact(true);
  auto* text = new ElidedLabel("muted");
  text->setText(sentence.text.simplified());
  text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

  auto* line = hbox({grow(text), sentence.verdict}, 2 * gap);
  if (sentence.pinned()) {
    auto* remove = withName("unpin", makeIconButton("close", tr("Unpin this sentence")));
    connect(
        remove, &QToolButton::clicked, this, [this, own = sentence.text] { unpin(own); },
        Qt::QueuedConnection);
    line->addWidget(remove);
  }
  sentence.box = makePanel(vbox({makeRule(), line, sentence.heatmap, spring()}, 3));
  sentence.box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  sentences_.insert(sentences_.begin() + static_cast<std::ptrdiff_t>(position), sentence);
  arrange();
}

// Short sentences stand side by side, in as many columns as leave every heatmap unwrapped.
void WatchPanel::arrange() {
  constexpr int mostColumns = 3;
  int widest = lines(24);
  for (const auto& sentence : sentences_)
    widest = std::max(widest, sentence.heatmap->unwrappedWidth());
  const int columns = std::clamp((width() - 3 * gap) / (widest + 2 * gap), 1, mostColumns);
  for (int i = 0; i < std::ssize(sentences_); ++i) {
    auto* box = sentences_[i].box;
    const auto* there = grid_->itemAtPosition(i / columns, i % columns);
    if (there != nullptr && there->widget() == box) continue;
    grid_->removeWidget(box);
    grid_->addWidget(box, i / columns, i % columns);
  }
  for (int column = 0; column < mostColumns; ++column)
    grid_->setColumnStretch(column, column < columns ? 1 : 0);
  hint_->setVisible(sentences_.empty());
}

void WatchPanel::resizeEvent(QResizeEvent* /*event*/) {
  arrange();
}

void WatchPanel::setSamples(const Examples& samples, const std::vector<std::string>& classes) {
  job_.cancel();
  model_.reset();
  std::erase_if(sentences_, [](const Sentence& sentence) {
    sentence.verdict->clear();
    sentence.heatmap->setPrediction({});
    if (!sentence.pinned()) delete sentence.box;
    return !sentence.pinned();
  });
  for (std::size_t i = 0; i < samples.size(); ++i) {
    add({.text = qs(samples.texts[i]), .truth = qs(joinedName(samples.labelsOf(i), classes))},
        sentences_.size());
  }
  arrange();
}

void WatchPanel::setModel(std::shared_ptr<const Predictor> model) {
  model_ = std::move(model);
  outdated_ = true;
  if (!job_.isBusy()) predict();  // else when it is done, so that a slow answer still arrives
}

void WatchPanel::pin(const QString& text) {
  const auto same = [&](const Sentence& other) { return other.pinned() && other.text == text; };
  if (text.trimmed().isEmpty() || std::ranges::any_of(sentences_, same)) return;
  add({.text = text}, 0);
  savePins();
  scroll_->verticalScrollBar()->setValue(0);
  predict();
  emit pinned(text);
}

void WatchPanel::unpin(const QString& text) {
  std::erase_if(sentences_, [&](const Sentence& sentence) {
    const bool found = sentence.pinned() && sentence.text == text;
    if (found) delete sentence.box;
    return found;
  });
  arrange();
  savePins();
  predict();
}

QStringList WatchPanel::pins() const {
  QStringList pins;
  for (const auto& sentence : sentences_) {
    if (sentence.pinned()) pins << sentence.text;
  }
  return pins;
}

void WatchPanel::savePins() const {
  preferences().setValue(pinsKey, pins());
}

void WatchPanel::showEvent(QShowEvent* /*event*/) {
  if (outdated_) predict();
}

void WatchPanel::predict() {
  job_.cancel();  // its answers are for another list of sentences
  outdated_ = !isVisible();
  if (!model_ || outdated_ || sentences_.empty()) return;
  std::vector<std::string> texts;
  texts.reserve(sentences_.size());
  for (const auto& sentence : sentences_) texts.push_back(sentence.text.toStdString());
  job_.start(
      [model = model_, texts](const Progress& progress) {
        return model->predict(texts, {.explain = true, .threads = 1}, progress);
      },
      [this, model = model_](const std::vector<Prediction>& predictions) {
        for (std::size_t i = 0; i < predictions.size(); ++i) {
          display(sentences_[i], predictions[i], *model);
        }
        legend_->setScales(sentences_.front().heatmap->scales());
        arrange();
        if (outdated_) predict();
      });
}

void WatchPanel::display(const Sentence& sentence, const Prediction& prediction,
                         const Predictor& model) {
  sentence.heatmap->setPrediction(prediction);
  const auto label = qs(joinedName(prediction.labels, model.classes()));
  auto verdict = answerText(model, prediction);
  if (!prediction.network.empty() && prediction.networkLabel != prediction.label) {
    verdict =
        tr("%1 (network alone: %2)").arg(verdict, qs(model.classes().at(prediction.networkLabel)));
  }
  const char* tone = "plain";
  if (!sentence.pinned()) {
    const bool right = label == sentence.truth;
    verdict = right ? "✓ " + verdict : tr("✗ %1, should be %2").arg(verdict, sentence.truth);
    tone = right ? "right" : "wrong";
  }
  setStyleProperty(sentence.verdict, "tone", tone);
  sentence.verdict->setText(verdict);
  const auto answer = (label.isEmpty() ? "–" : label) + ' ' + percentText(prediction.confidence);
  sentence.heatmap->setCaption([answer, truth = sentence.pinned() ? QString() : sentence.truth] {
    return truth.isEmpty() ? tr("Predicted: %1").arg(answer)
                           : tr("Labelled %1, predicted %2").arg(truth, answer);
  });
}

}  // namespace attune::ui
