#include "core/run/timeline_writer.h"

#include <algorithm>
#include <utility>

#include "core/io/atomic_file.h"
#include "core/predict/attribution.h"
#include "core/run/timeline_file.h"

namespace attune {

TimelineWriter::TimelineWriter(const std::filesystem::path& run,
                               const std::filesystem::path& earlier, std::int64_t step,
                               TrainedModel model, const Examples& samples)
    : model_(std::move(model)) {
  model_.linear = nullptr;
  model_.probe = nullptr;
  model_.blend = {1, 0};
  auto lines = timelinefile::headerLine(model_.classes);
  for (auto& sentence : readTimeline(earlier).sentences) {
    std::erase_if(sentence.frames, [&](const TimelineFrame& frame) { return frame.step > step; });
    lines += add(std::move(sentence));
  }
  for (std::size_t i = 0; i < samples.size(); ++i) {
    lines +=
        add({.text = samples.texts[i], .label = joinedName(samples.labelsOf(i), model_.classes)});
  }
  writeFileAtomically(run / timelinefile::name, lines);
  file_ = File::toWrite(run / timelinefile::name);
}

bool TimelineWriter::pin(std::span<const std::string> texts) {
  std::string lines;
  for (const auto& text : texts) {
    const auto pinned =
        std::ranges::count_if(watched_, [](const Watched& one) { return one.sentence.pinned; });
    if (std::cmp_less(pinned, kMostPins)) lines += add({.text = text, .pinned = true});
  }
  append(lines);
  return !lines.empty();
}

void TimelineWriter::addFrames(std::shared_ptr<const FixedNetwork> network, std::int64_t step,
                               double epoch) {
  const auto model = std::make_shared<TrainedModel>(model_);
  model->network = std::move(network);
  const Predictor predictor(model);
  const PredictOptions options{.explain = true,
                               .threads = static_cast<int>(model->settings.integer("threads"))};
  std::string lines;
  for (std::size_t id = 0; id < watched_.size(); ++id) {
    auto& one = watched_[id];
    if (std::exchange(one.lastStep, step) == step) continue;
    // One at a time, so that a frame's last digit does not depend on what else is pinned.
    auto said = std::move(predictor.predictTokenized({&one.allTokens, 1}, options).front());
    TimelineFrame frame{step, epoch, said.label, said.probabilities[said.label],
                        std::move(said.attention)};
    if (frame.attention.empty()) {
      frame.attribution = {integratedGradients(*model, one.allTokens, said.label)};
    }
    lines += timelinefile::frameLine(id, frame);
  }
  append(lines);
}

// Returns the sentence's lines, or none for a repeat.
std::string TimelineWriter::add(TimelineSentence sentence) {
  const auto repeats = [&](const Watched& one) { return one.sentence.text == sentence.text; };
  if (std::ranges::any_of(watched_, repeats)) return {};
  auto tokens = model_.tokenizer.tokenize(sentence.text);
  sentence.tokens = model_.window().of(tokens);
  auto lines = timelinefile::sentenceLine(watched_.size(), sentence);
  std::int64_t lastStep = -1;
  for (const auto& frame : std::exchange(sentence.frames, {})) {
    lines += timelinefile::frameLine(watched_.size(), frame);
    lastStep = frame.step;
  }
  watched_.push_back({std::move(sentence), std::move(tokens), lastStep});
  return lines;
}

void TimelineWriter::append(std::string_view lines) {
  if (lines.empty()) return;
  file_.seek(file_.size());
  file_.write(lines);
  file_.sync();
}

}  // namespace attune
