#pragma once

#include <span>
#include <string>

#include "core/predict/predictor.h"

namespace attune {

struct ExplainedText {
  std::string text;
  std::string label;      // the true class; may be empty
  Prediction prediction;  // with `explain`, and with `attribute` for the signed rows
};

// One page that needs no other file and runs no script. `classes` are the model's.
std::string heatmapHtml(std::string_view title, std::span<const std::string> classes,
                        std::span<const ExplainedText> texts);

// The same, to stand inside another page.
std::string heatmapFragment(std::span<const std::string> classes,
                            std::span<const ExplainedText> texts);

}  // namespace attune
