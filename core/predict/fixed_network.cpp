#include "core/predict/fixed_network.h"

#include "core/encoder/encoder_states.h"
#include "core/models/pretrained_encoder.h"
#include "core/models/probe.h"
#include "core/models/registry.h"
#include "core/predict/prototypes.h"

namespace attune {
namespace {

// A larger batch repeats more of its words, but outgrows the processor's cache.
constexpr std::size_t kProcessorTokens = 8192;
constexpr std::size_t kEncoderTokens = 4096;
constexpr std::size_t kCardTokens = 65536;

// Calls take(text's index, its row) for a [B, width] tensor.
template <typename Take>
void scatterRows(const Tensor& tensor, const Batch& batch, const Take& take) {
  if (!tensor.defined()) return;
  const auto values = toVector(tensor);
  const auto width = static_cast<std::size_t>(tensor.size(1));
  for (std::size_t text = 0; text < batch.indexes.size(); ++text) {
    take(batch.indexes[text], std::span(values).subspan(text * width, width));
  }
}

void scatterAttention(const Output& output, const Batch& batch, std::span<Prediction> details) {
  for (const auto& [name, tensor] : output.attention) {
    const auto values = toVector(tensor);
    for (std::int64_t text = 0; text < batch.packing.texts(); ++text) {
      TokenWeights row{name, std::vector<float>(batch.packing.lengths[text])};
      for (std::int64_t position = 0; position < std::ssize(row.weights); ++position) {
        row.weights[position] = values[batch.packing.row(text, position)];
      }
      details[batch.indexes[text]].attention.push_back(std::move(row));
    }
  }
}

}  // namespace

FixedNetwork::FixedNetwork(NamedTensors weights, const TrainedModel& model, at::Device device)
    : weights_(std::move(weights)),
      classes_(std::ssize(model.classes)),
      target_(model.target()),
      longestText_(model.longestText),
      device_(device),
      encoder_(model.encoder),
      probe_(model.probe) {
  const auto& settings = model.settings;
  const auto& vocabulary = *model.vocabulary;
  if (!encoder_)
    embedding_ = Embedding::from(weights_, vocabulary, settings.integer("embedding_dim"));
  ParameterSet parameters(weights_, at::TensorOptions(device).dtype(at::kFloat));
  const auto& entry = modelEntry(settings);
  network_ = entry.create({parameters,
                           settings,
                           classes_,
                           std::ssize(vocabulary.words()),
                           {},
                           &embedding_,
                           &entry.objectiveFor(target_),
                           encoder_.get()});
}

// The logits of a sum over tokens grow with the root of their number. On a text far longer than any
// that it was trained on, a network would be certain of whatever the filler leans to.
Tensor FixedNetwork::tempered(const Tensor& logits, const Packing& packing) const {
  if (!longestText_ || std::cmp_less_equal(packing.longest(), *longestText_)) return logits;
  const auto shares = static_cast<double>(*longestText_) / packing.lengthsLike(logits);
  return logits * shares.clamp_max(1).sqrt().view({-1, 1});
}

PartScores FixedNetwork::score(std::span<const EncodedText> texts, const Progress& progress,
                               const PredictOptions& options, std::span<Prediction> details) const {
  const at::NoGradGuard noGradient;
  PartScores result{.classes = static_cast<std::size_t>(classes_),
                    .network = std::vector<float>(texts.size() * classes_),
                    .target = target_,
                    .logNormalisers = std::vector<float>(texts.size())};
  std::size_t done = 0;
  const auto budget = encoder_ ? kEncoderTokens : device_.is_cpu() ? kProcessorTokens : kCardTokens;
  for (auto& group : groupByLength(texts, budget)) {
    progress.update(static_cast<double>(done) / static_cast<double>(texts.size()));
    done += group.size();
    auto batch = Batch::of(texts, std::move(group), device_);
    if (probe_) {
      batch.frozenStates = frozenStatesOf(*encoder_, batch);
      std::vector<float> means;
      for (const auto& text : batch.frozenStates.split_with_sizes(pieceCountsOf(batch)))
        encoder_->appendMean({text.data_ptr<float>(), static_cast<std::size_t>(text.numel())},
                             means);
      result.probe.resize(result.network.size());
      scatterRows(tensorOf(probe_->margins(means)).view({-1, classes_}), batch,
                  [&](std::size_t text, auto row) {
                    std::ranges::copy(row, &result.probe[text * classes_]);
                  });
    }
    const auto repeats = batch.repeats();
    auto pass = passOf(batch);
    pass.repeats = &repeats;
    const auto vectors = embed(batch);
    const auto output = network_->forward(vectors, pass);
    if (const auto similarity = similarityOf(weights_, vectors, batch); similarity.defined()) {
      result.similarity.resize(texts.size());
      scatterRows(similarity.unsqueeze(1), batch,
                  [&](std::size_t text, auto row) { result.similarity[text] = row.front(); });
    }
    const auto logits = tempered(output.logits, batch.packing);
    const auto scores = network_->objective.scores(logits);
    scatterRows(scores, batch, [&](std::size_t text, auto row) {
      std::ranges::copy(row, &result.network[text * classes_]);
    });
    scatterRows((logits - scores).narrow(1, 0, 1), batch,
                [&](std::size_t text, auto row) { result.logNormalisers[text] = row.front(); });
    if (options.explain) scatterAttention(output, batch, details);
    if (!options.vectors) continue;
    scatterRows(output.sentence, batch, [&](std::size_t text, auto row) {
      details[text].sentenceVector.assign(row.begin(), row.end());
    });
    scatterRows(pass.context, batch, [&](std::size_t text, auto row) {
      details[text].topicVector.assign(row.begin(), row.end());
    });
  }
  return result;
}

Tensor FixedNetwork::meanInputsOf(std::span<const EncodedText> texts,
                                  const Progress& progress) const {
  const at::NoGradGuard noGradient;
  std::vector<Tensor> means(texts.size());
  for (auto& group : groupByLength(texts, kEncoderTokens)) {
    progress.throwIfCancelled();
    const auto batch = Batch::of(texts, std::move(group), device_);
    const auto ofBatch = meanInputs(embed(batch), batch);
    for (std::int64_t row = 0; const auto text : batch.indexes) means[text] = ofBatch[row++];
  }
  return at::stack(means);
}

}  // namespace attune
