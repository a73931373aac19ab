#pragma once

#include "core/train/training_data.h"

// Starting a run from a language model.
namespace attune {

// Words that no training text has, but whose vectors are kept so that new texts find them.
inline constexpr std::size_t kFrozenWords = 50000;

// Reads a file of word vectors into `data`, whose vocabulary is learned already.
void addVectors(const std::filesystem::path& file, const Settings& given,
                const RunObserver& observer, const Progress& progress, TrainingData& data);

// The run takes the model's tokenizer and widths, and warns of given settings that this overrules.
// Throws InputError for a file that is no language model.
void adoptPretrained(const std::filesystem::path& file, const Settings& given,
                     const RunObserver& observer, TrainingData& data);

// The first `most` words that the language model knows and `vocabulary` does not.
std::vector<std::string> otherWordsOf(const TrainedModel& pretrained, const Vocabulary& vocabulary,
                                      std::size_t most);

// The settings of a run that a language model for it must share.
Settings settingsToPretrainFor(const Settings& run);

}  // namespace attune
