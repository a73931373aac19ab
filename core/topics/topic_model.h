#pragma once

#include <memory>

#include "core/io/progress.h"
#include "core/text/vocabulary.h"
#include "core/topics/matrix.h"

namespace attune {
struct TrainingData;
}

namespace attune::topics {

// A fitted model of K topics over V words: the vocabulary's first rows, the unknown word included.
class TopicModel {
 public:
  TopicModel() = default;
  TopicModel(const TopicModel&) = delete;
  TopicModel& operator=(const TopicModel&) = delete;
  virtual ~TopicModel() = default;

  // [texts, K], without noise.
  virtual Matrix vectorsOf(std::span<const EncodedText> texts, const Progress& progress) const = 0;

  // [K, V]: p(word | topic). A network's topic is a direction among the training rows' vectors.
  virtual Matrix wordProbabilities(const Matrix& trainingVectors) const = 0;
};

// Each learns from the training rows alone, as data.settings say. A network that diverges throws
// Error.
using FitFunction = std::unique_ptr<TopicModel>(const TrainingData& data, const Progress& progress);

FitFunction fitLda;
FitFunction fitVae;
FitFunction fitProdLda;
FitFunction fitAvb;   // AVBC's topic model with no classifier
FitFunction fitAvbc;  // beside its classifier

}  // namespace attune::topics
