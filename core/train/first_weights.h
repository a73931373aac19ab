#pragma once

#include "core/nn/embedding.h"
#include "core/train/training_data.h"

// What a Learner starts from, as far as it depends on the data.
namespace attune {

// Words get their vector from the language model, or from the file, rescaled, or else a random one;
// bigrams start at zero.
EmbeddingLearner firstEmbedding(const TrainingData& data, Random random);

// Gives the LSTM the language model's weights; one of a single direction gets the forward half.
// Throws InputError when the network has no such LSTM.
void takePretrainedLstm(const TrainingData& data, const ParameterSet& parameters);

// [training words]: inverse document frequencies.
std::vector<float> wordIdf(const TrainingData& data);

}  // namespace attune
