#pragma once

#include <array>

#include "core/io/progress.h"
#include "core/topics/matrix.h"

namespace attune {
struct TrainingData;
}

namespace attune::topics {

// A model of K topics over V words: the vocabulary's first rows, the unknown word included.
struct Learned {
  std::array<Matrix, 3> vectors;  // [texts, K] of the training, validation and test rows
  Matrix wordProbabilities;       // [K, V]: p(word | topic)
};

// Each learns from the training rows alone, as data.settings say, and then reads all rows without
// noise. A network that diverges throws Error.
using FitFunction = Learned(const TrainingData& data, const Progress& progress);

FitFunction fitLda;
FitFunction fitVae;
FitFunction fitProdLda;
FitFunction fitAvb;   // AVBC's topic model with no classifier
FitFunction fitAvbc;  // beside its classifier

}  // namespace attune::topics
