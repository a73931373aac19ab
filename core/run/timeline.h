#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "core/predict/predictor.h"
#include "core/train/controls.h"

// A run keeps some sentences' heatmaps, epoch by epoch: those of RunStart::samples, of
// RunRequest::pins, and of Controls::pin, which adds one in mid-run. A frame is taken at each
// validation, so at every epoch's end, and at once when a sentence is pinned in mid-run.
namespace attune {

// What the network, with its averaged weights, made of a sentence after `step` steps.
struct TimelineFrame {
  std::int64_t step = 0;
  double epoch = 0;
  int predicted = 0;  // into Timeline::classes
  float confidence = 0;
  std::vector<TokenWeights> attention;
  std::vector<TokenWeights> attribution;  // integrated gradients, for a network without attention
};

struct TimelineSentence {
  std::string text;
  std::string label;    // the true class of a sample; empty for a pinned sentence
  bool pinned = false;  // by the user
  std::vector<std::string> tokens;
  std::vector<TimelineFrame> frames;  // by rising step, from when it was pinned; may be empty
};

struct Timeline {
  std::vector<std::string> classes;
  std::vector<TimelineSentence> sentences;
};

// Works while the run trains; an epoch's frames are there before its ValidationEvent is sent. Empty
// for a run that has none, such as a linear model's. Throws InputError for a newer format.
Timeline readTimeline(const std::filesystem::path& run, const Progress& progress = {});

}  // namespace attune
