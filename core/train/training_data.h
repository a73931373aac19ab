#pragma once

#include <memory>

#include "core/data/split.h"
#include "core/predict/trained_model.h"
#include "core/text/word_vectors.h"
#include "core/train/run.h"

namespace attune {

// All that a run derives from its files. It is the same every time, so no checkpoint holds it.
struct TrainingData {
  Settings settings;  // complete
  ReadOptions readOptions;
  Split split;
  Tokenizer tokenizer{TokenizerOptions()};
  Corpus corpus;  // the training texts, uncut
  std::shared_ptr<const Vocabulary> vocabulary;
  WordVectors vectors;
  std::optional<TrainedModel> pretrained;
  std::vector<EncodedText> train;  // for a language model, the unlabelled texts follow
  std::vector<EncodedText> unlabelled;

  std::vector<std::string> modelClasses() const;
};

// Reports an activity's progress as the run's status.
Progress progressOf(const Phrase& activity, Phase phase, const RunObserver& observer,
                    std::stop_token stop);

// `given` need not be complete. Warnings go to the observer.
TrainingData prepareData(const DataSpec& files, const Settings& given, const RunObserver& observer,
                         const std::stop_token& stop);

// Throws InputError when a network of these settings clearly cannot fit in memory.
void checkMemory(const TrainingData& data);

}  // namespace attune
