#include "ui/inspect/timeline_tab.h"

#include <QShowEvent>
#include <algorithm>
#include <set>

#include "ui/common/text.h"

namespace attune::ui {
namespace {

constexpr std::size_t mostEpochRows = 30;

QString epochText(double epoch) {
  return QString::number(std::round(epoch * 100) / 100);
}

}  // namespace

TimelineTab::TimelineTab() : InspectTab(Needs::Model) {
  epochsHeatmap_->setCompact(true);
  connect(sentences_, &ItemTable::chosen, this, [this] {
    showFrame();
    showEveryEpoch();
  });
  connect(sentences_, &ItemTable::opened, this,
          [this](std::size_t item) { emit sentenceOpened(qs(timeline_.sentences[item].text)); });
  connect(row_, &QComboBox::activated, this, &TimelineTab::showEveryEpoch);

  auto* advice = makeParagraph(
      tr("To follow a sentence of your own, pin it on the Train page, before or during a run."),
      "muted");
  auto* list = makeCard({grow(sentences_), advice});
  auto* frame =
      makeCard({hbox({grow(verdict_), legend_}), grow(makeScrollArea(heatmap_, tr("Heatmap")))});
  auto* every = makeCard(tr("Every epoch"), {row_, spring()},
                         {grow(makeScrollArea(epochsHeatmap_, tr("Every epoch")))});
  auto* right = makeSplitter("timelineRight", Qt::Vertical, {frame, every}, {2, 3});
  auto* across = makeSplitter("timelineAcross", Qt::Horizontal, {list, right}, {1, 2});
  setContent(makePanel(vbox({buildSlider(), grow(across)}, gap)));
}

QWidget* TimelineTab::buildSlider() {
  slider_->setAccessibleName(tr("Epoch"));
  slider_->setPageStep(1);
  connect(slider_, &QSlider::valueChanged, this, &TimelineTab::showFrame);
  epoch_->setMinimumWidth(lines(8));
  play_->setCheckable(true);
  connect(play_, &QAction::toggled, this, [this](bool playing) {
    play_->setIcon(icon(playing ? "pause" : "play"));
    if (playing && slider_->value() == slider_->maximum()) slider_->setValue(0);
    playing ? player_.start(std::chrono::milliseconds(600)) : player_.stop();
  });
  connect(&player_, &QTimer::timeout, this, [this] {
    slider_->setValue(slider_->value() + 1);
    if (slider_->value() == slider_->maximum()) play_->setChecked(false);
  });
  return makeCard({hbox({play_, grow(slider_), epoch_}, 2 * gap)});
}

// The run may have gone on since the last look.
void TimelineTab::showEvent(QShowEvent* event) {
  if (!event->spontaneous()) restart();
}

void TimelineTab::refresh() {
  play_->setChecked(false);
  if (!subjects().front().isRun) {
    showAbsence(tr("This needs a run"),
                tr("The heatmaps of each epoch are kept with the run, and not in a model file."));
    return;
  }
  analyse(
      tr("Reading the run"),
      [run = subjects().front().path](const Progress& progress) {
        return readTimeline(run, progress);
      },
      [this](Timeline timeline) { showTimeline(std::move(timeline)); });
}

void TimelineTab::showTimeline(Timeline timeline) {
  const auto earlier = sentences_->currentItem();
  sentences_->setContent({}, 0);
  timeline_ = std::move(timeline);
  std::erase_if(timeline_.sentences, [](const auto& sentence) { return sentence.frames.empty(); });
  std::ranges::stable_partition(timeline_.sentences, &TimelineSentence::pinned);
  if (timeline_.sentences.empty()) {
    showAbsence(tr("This run kept no heatmaps"),
                tr("A run with a network keeps them as it trains, for a few validation sentences "
                   "and for those that you pin on the Train page."));
    return;
  }
  std::set<double> epochs;
  for (const auto& sentence : timeline_.sentences) {
    for (const auto& frame : sentence.frames) epochs.insert(frame.epoch);
  }
  epochs_.assign(epochs.begin(), epochs.end());
  slider_->setMaximum(static_cast<int>(epochs_.size()) - 1);
  slider_->setValue(slider_->maximum());
  const auto& first = timeline_.sentences.front().frames.front();
  row_->clear();
  for (const auto& row : first.attention) row_->addItem(rowTitle(row.name));
  for (const auto& row : first.attribution) row_->addItem(rowTitle(row.name));
  sentences_->setContent(
      {{tr("Text"), 0, [this](std::size_t i) { return qs(timeline_.sentences[i].text); }},
       {tr("Predicted"), 8.5, [this](std::size_t i) { return verdictOf(i); }}},
      timeline_.sentences.size());
  sentences_->selectRow(
      earlier && *earlier < timeline_.sentences.size() ? static_cast<int>(*earlier) : 0);
}

const TimelineFrame* TimelineTab::frameOf(std::size_t sentence) const {
  const auto& frames = timeline_.sentences.at(sentence).frames;
  const auto after =
      std::ranges::upper_bound(frames, epochs_.at(slider_->value()), {}, &TimelineFrame::epoch);
  return after == frames.begin() ? nullptr : &*std::prev(after);
}

QString TimelineTab::verdictOf(std::size_t sentence) const {
  const auto* frame = frameOf(sentence);
  if (frame == nullptr) return tr("not pinned yet");
  const auto& label = timeline_.sentences[sentence].label;
  const auto& predicted = timeline_.classes.at(frame->predicted);
  const bool right = label == predicted || qs(label).split("; ").contains(qs(predicted));
  const auto* sign = label.empty() ? "" : right ? "✓ " : "✗ ";
  return sign + tr("%1 %2").arg(qs(predicted), percentText(frame->confidence));
}

void TimelineTab::showFrame() {
  const auto item = sentences_->currentItem();
  if (!item) return;
  const auto epoch = epochText(epochs_.at(slider_->value()));
  epoch_->setText(tr("Epoch %1 of %2").arg(epoch, epochText(epochs_.back())));
  sentences_->viewport()->update();
  verdict_->setText(tr("The network: %1").arg(verdictOf(*item)));
  Prediction prediction{.tokens = timeline_.sentences[*item].tokens};
  if (const auto* frame = frameOf(*item)) {
    prediction.attention = frame->attention;
    prediction.attribution = frame->attribution;
    heatmap_->setCaption(
        [epoch, verdict = verdictOf(*item)] { return tr("Epoch %1: %2").arg(epoch, verdict); },
        qs(timeline_.classes.at(frame->predicted)));
  }
  heatmap_->setPrediction(prediction);
  legend_->setScales(heatmap_->scales());
}

void TimelineTab::showEveryEpoch() {
  const auto item = sentences_->currentItem();
  if (!item || row_->count() == 0) return;
  const auto& sentence = timeline_.sentences[*item];
  const auto chosen = static_cast<std::size_t>(row_->currentIndex());
  Prediction prediction{.tokens = sentence.tokens};
  const auto count = sentence.frames.size();
  const auto stride = (count + mostEpochRows - 1) / mostEpochRows;
  for (auto i = (count - 1) % stride; i < count; i += stride) {
    const auto& frame = sentence.frames[i];
    const auto name = tr("epoch %1").arg(epochText(frame.epoch)).toStdString();
    if (chosen < frame.attention.size()) {
      prediction.attention.push_back({name, frame.attention[chosen].weights});
    } else if (const auto row = chosen - frame.attention.size(); row < frame.attribution.size()) {
      prediction.attribution.push_back({name, frame.attribution[row].weights});
    }
  }
  epochsHeatmap_->setCaption(
      [row = row_->currentText()] { return tr("%1 through training").arg(row); });
  epochsHeatmap_->setPrediction(prediction);
}

}  // namespace attune::ui
