#include "core/train/first_weights.h"

#include <cmath>

#include "core/nn/lstm.h"
#include "core/predict/fixed_network.h"
#include "core/train/messages.h"

namespace attune {
namespace {

constexpr double kFirstDeviation = 0.1;

std::vector<float> wordShares(const TrainingData& data) {
  std::vector<std::int64_t> counts(data.vocabulary->words().size());
  double total = 0;
  for (const auto& text : data.train) {
    for (const auto token : text)
      ++counts[token.word < std::ssize(counts) ? token.word : kUnknownWord];
    total += static_cast<double>(text.size());
  }
  std::vector<float> shares(counts.size());
  std::ranges::transform(counts, shares.begin(), [&](auto count) { return count / total; });
  return shares;
}

void takePretrainedWords(const TrainedModel& source, const std::vector<std::string>& words,
                         const Tensor& target) {
  const auto& weights = source.network->weights();
  const auto all = at::cat({weights.at("embedding.learned"), weights.at("embedding.frozen")});
  const auto width = all.size(1);
  for (std::int64_t row = 0; row < std::ssize(words); ++row) {
    const auto known = source.vocabulary->rowOf(words[row]);
    if (known == kUnknownWord && !words[row].empty()) continue;
    std::copy_n(all.data_ptr<float>() + known * width, width,
                target.data_ptr<float>() + row * width);
  }
}

}  // namespace

EmbeddingLearner firstEmbedding(const TrainingData& data, Random random) {
  const auto& vocabulary = *data.vocabulary;
  const auto width = data.settings.integer("embedding_dim");
  auto learned = at::zeros({vocabulary.learnedRows(), width});
  auto frozen = at::empty({vocabulary.frozenRows(), width});
  auto* learnedData = learned.data_ptr<float>();
  // The unknown word starts at zero, the middle of the others.
  random.fillNormal(learnedData + width, (std::ssize(vocabulary.words()) - 1) * width);
  learned *= kFirstDeviation;

  const auto& [fileWidth, rowsInFile, words, values, warnings] = data.vectors;
  double squares = 0;
  for (const double value : values) squares += value * value;
  const auto scale = static_cast<float>(
      squares > 0 ? kFirstDeviation / std::sqrt(squares / static_cast<double>(values.size())) : 0);
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::int64_t row = vocabulary.rowOf(words[i]);
    const auto frozenRow = row - vocabulary.learnedRows();
    float* target =
        frozenRow < 0 ? learnedData + row * width : frozen.data_ptr<float>() + frozenRow * width;
    kernels::scaleInto(&values[i * width], scale, target, width);
  }
  if (data.pretrained) {
    takePretrainedWords(*data.pretrained, vocabulary.words(), learned);
    takePretrainedWords(*data.pretrained, vocabulary.frozenWords(), frozen);
  }
  return {std::move(learned), std::move(frozen), wordShares(data),
          optimizerOptionsOf(data.settings)};
}

void takePretrainedLstm(const TrainingData& data, const ParameterSet& parameters) {
  const auto& source = data.pretrained->network->weights();
  bool fits = false;
  for (const auto& [name, rateKey, value] : parameters.all()) {
    if (!name.starts_with(std::string(kWordLstm) + '.')) continue;
    value.detach().copy_(source.at(name).narrow(0, 0, value.size(0)));
    fits = true;
  }
  if (!fits) throw InputError(messages::pretrainedDoesNotFit, data.settings.text("model"));
}

std::vector<float> wordIdf(const TrainingData& data) {
  const auto words = data.vocabulary->words().size();
  std::vector<float> idf(words);  // at first, the texts that have each word
  std::vector<const EncodedText*> lastSeenIn(words);
  for (const auto& text : data.train) {
    for (const auto token : text) {
      if (token.word >= std::ssize(idf)) continue;
      if (std::exchange(lastSeenIn[token.word], &text) != &text) ++idf[token.word];
    }
  }
  for (float& value : idf) value = idfOf(static_cast<std::size_t>(value), data.train.size());
  return idf;
}

}  // namespace attune
