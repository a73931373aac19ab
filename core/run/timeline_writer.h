#pragma once

#include "core/data/examples.h"
#include "core/io/file.h"
#include "core/predict/trained_model.h"
#include "core/run/timeline.h"

namespace attune {

// Keeps a run's timeline. It only reads the network, and draws no random number.
class TimelineWriter {
 public:
  // Goes on after `step` steps of `run`, whose lock the caller holds. It starts from the timeline
  // of `earlier`, without the frames past that step: `run` itself, or the source of a fork or a
  // replay. `model` needs no network.
  TimelineWriter(const std::filesystem::path& run, const std::filesystem::path& earlier,
                 std::int64_t step, TrainedModel model, const Examples& samples);

  // Repeats, and pins past kMostPins, are left out. Returns whether any sentence is new.
  bool pin(std::span<const std::string> texts);

  // Adds a frame to each sentence that has none for this step.
  void addFrames(std::shared_ptr<const FixedNetwork> network, std::int64_t step, double epoch);

 private:
  struct Watched {
    TimelineSentence sentence;  // without its frames
    TokenizedText allTokens;
    std::int64_t lastStep = -1;
  };

  std::string add(TimelineSentence sentence);
  void append(std::string_view lines);

  TrainedModel model_;
  std::vector<Watched> watched_;
  File file_;
};

}  // namespace attune
