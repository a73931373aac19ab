#pragma once

#include <memory>

#include "core/data/splitting/split.h"
#include "core/predict/trained_model.h"
#include "core/text/word_vectors.h"
#include "core/train/encoder_setup.h"

namespace attune {

// All that a run derives from its files. It is the same every time, so no checkpoint holds it.
struct TrainingData {
  Settings settings;  // complete
  Split split;
  Tokenizer tokenizer{TokenizerOptions()};
  Corpus corpus;                      // the training texts, uncut
  std::vector<Fingerprint> families;  // of those: see familiesOf
  std::shared_ptr<const TrainedTexts> trainedTexts;
  std::optional<std::size_t> longestText;  // as in TrainedModel
  double effectiveValidRows = 0;
  InputClaim claim;
  std::shared_ptr<const Vocabulary> vocabulary;
  WordVectors vectors;
  std::optional<TrainedModel> pretrained;
  std::shared_ptr<const EncoderStates> encoder;  // null without a pretrained one
  std::vector<EncodedText> train;  // for a language model, the unlabelled texts follow
  std::vector<EncodedText> unlabelled;
  std::vector<EncodedText> valid;

  std::vector<std::string> modelClasses() const;
  std::int64_t classes() const { return static_cast<std::int64_t>(split.trainedClasses); }
  const Objective& objective() const { return modelEntry(settings).objectiveFor(split.target()); }
  // The network's or the linear model's scores of the validation rows, weighed as the settings ask.
  BlendProblem blendProblem(const PartScores& validScores,
                            const std::optional<Decision>& decision = std::nullopt) const;
  std::vector<EncodedText> encode(std::span<const std::string> texts,
                                  const Progress& progress) const;
};

// `given` need not be complete. Warnings go to the observer. `files` is as for fit.
TrainingData prepareData(Split rows, const DataSpec& files, const Settings& given,
                         const RunObserver& observer, const std::stop_token& stop,
                         const EncoderLoader& load = loadEncoder);

// With a pretrained encoder, caches the states that training reads. Uses the calling thread's team.
void prepareStates(const TrainingData& data, const RunObserver& observer,
                   const std::stop_token& stop);

}  // namespace attune
