#pragma once

#include <array>
#include <vector>

#include "core/explain/inspection.h"

namespace attune {

enum class MapSpace {
  Topics,     // needs hasTopics, of topic_report.h
  Sentences,  // what the output layer reads; needs a network
};

bool canBeMapped(const Predictor& model, MapSpace space);

// The rows on the first two principal components of their vectors.
struct TextMap {
  std::vector<std::array<float, 2>> points;  // one for each row of the inspection
  std::array<double, 2> explained{};         // each axis's share of the variance
};

// Throws InputError when the model has no such vectors.
TextMap mapTexts(const Inspection& inspection, MapSpace space, const Progress& progress = {});

}  // namespace attune
