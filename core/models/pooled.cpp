#include "core/models/registry.h"

#include "core/models/encoders.h"
#include "core/models/pretrained_encoder.h"

namespace attune {
namespace {

enum class Pooling { Last, BothEnds, Max, Mean, SelfAttention };

// One vector for each text from its tokens' states, then the classes.
class PooledHead : public Head {
 public:
  PooledHead(const NetworkConfig& config, std::int64_t width, Pooling pooling, bool hidden = false)
      : pooling_(pooling),
        output_(config.parameters, "output", width, config.classes),
        dropout_(config.settings.real("dropout")) {
    if (hidden) hidden_.emplace(config.parameters, "hidden", width, width);
    if (pooling != Pooling::SelfAttention) return;
    project_.emplace(config.parameters, "attention.project", width, width / 2, kClassifierRate,
                     Dense::Bias::Without);
    score_ = config.parameters.declare("attention.score", {width / 2}, 1 / std::sqrt(width / 2),
                                       kClassifierRate);
  }

  Output forward(const Tensor& /*vectors*/, const Tensor& states, const Pass& pass) const override {
    const auto& packing = pass.packing;
    Output output;
    if (pooling_ == Pooling::Last) {
      output.sentence = packing.lastTokens(states);
    } else if (pooling_ == Pooling::BothEnds) {  // the backward direction ends at the first token
      output.sentence = at::cat(
          {packing.lastTokens(states).chunk(2, 1)[0], packing.firstTokens(states).chunk(2, 1)[1]},
          1);
    } else if (pooling_ == Pooling::Max) {
      output.sentence = ops::maxOverTokens(states, packing);
    } else if (pooling_ == Pooling::Mean) {
      output.sentence = ops::meanOverTokens(states, packing);
    } else {
      const auto weights = ops::softmaxOverTokens(
          ops::tanhScores((*project_)(states), {}, score_, packing), packing);
      output.sentence = ops::weightedSum(states, weights, packing);
      output.attention = {{kAttentionRow, weights}};
    }
    const auto kept = pass.dropout(output.sentence, dropout_, "sentence");
    output.logits = output_(hidden_ ? (*hidden_)(kept).relu() : kept);
    return output;
  }

 private:
  Pooling pooling_;
  std::optional<Dense> project_;
  Tensor score_;
  std::optional<Dense> hidden_;
  Dense output_;
  double dropout_;
};

std::unique_ptr<Encoder> filtersEncoder(const NetworkConfig& config) {
  if (config.pretrained == nullptr) return convolutionEncoder(config);
  return pretrainedEncoder(config, {LayerUse::Joined, biLstmEncoder, convolutionEncoder});
}

// For a head that reads where an LSTM ends, and so cannot do without it.
template <auto makeOwn>
std::unique_ptr<Encoder> alwaysOwn(const NetworkConfig& config) {
  return config.pretrained != nullptr
             ? pretrainedEncoder(config, {LayerUse::Joined, nullptr, makeOwn})
             : makeOwn(config);
}

ModelInfo withoutChoiceOfLstm(ModelInfo info) {
  std::erase(info.settings, "keep_lstm");
  return info;
}

}  // namespace

std::vector<ModelEntry> pooledEntries() {
  return {
      {withoutChoiceOfLstm(unperturbedModel(
           "bilstm", phrase("Models", "BiLSTM"),
           phrase("Models", "A BiLSTM, read by the last state of each direction."))),
       makeNetwork<alwaysOwn<biLstmEncoder>, PooledHead, Pooling::BothEnds>},
      {withItsLstm(unperturbedModel(
           "bilstm-mp", phrase("Models", "BiLSTM with max pooling"),
           phrase("Models", "A BiLSTM, the largest of its states, and dense layers."))),
       makeNetwork<pretrainedOr<biLstmEncoder>, PooledHead, Pooling::Max, true>},
      {withItsLstm(unperturbedModel(
           "bilstm-sa", phrase("Models", "BiLSTM with self-attention"),
           phrase("Models", "A BiLSTM whose states are summed by a softmax attention."),
           {kAttentionRow})),
       makeNetwork<pretrainedOr<biLstmEncoder>, PooledHead, Pooling::SelfAttention>},
      {unperturbedModel(
           "textcnn", phrase("Models", "TextCNN"),
           phrase("Models",
                  "Filters over 3, 4 and 5 tokens, and the largest answer of each (Kim).")),
       makeNetwork<filtersEncoder, PooledHead, Pooling::Max>},
      {withoutChoiceOfLstm(unperturbedModel(
           "cnn-lstm", phrase("Models", "CNN-LSTM"),
           phrase("Models", "Filters over 3 tokens, then an LSTM and its last state."))),
       makeNetwork<alwaysOwn<convolutionLstmEncoder>, PooledHead, Pooling::Last>},
      {{.id = "word2vec-mean",
        .title = phrase("Models", "Averaged word2vec"),
        .description = phrase("Models",
                              "A linear classifier on the mean of the word vectors. Without a "
                              "vector file, it first learns them from your texts."),
        .defaults = {{"perturbation", "none"},
                     {"skip_gram", true},
                     {"lr.embedding", 0},
                     {"lr.classifier", 0.01},
                     {"bigrams", 0},
                     {"dropout", 0},
                     {"embedding_dropout", 0}}},
       makeNetwork<wordVectorEncoder, PooledHead, Pooling::Mean>},
      {{.id = "pooled",
        .title = phrase("Models", "Mean of the states"),
        .description = phrase("Models",
                              "A linear layer on the mean of a pretrained encoder's states, or "
                              "without one, of a BiLSTM's."),
        .settings = {"encoder", "keep_lstm", "hidden_dim"},
        .defaultsOnEncoder = {{"lr.classifier", 0.003}},
        .idleOnEncoder = {"embedding_dim", "hidden_dim", "projection"}},
       makeNetwork<pretrainedOr<biLstmEncoder, LayerUse::Raw>, PooledHead, Pooling::Mean>},
      {{.id = "first-piece",
        .title = phrase("Models", "First piece ([CLS])"),
        .description = phrase(
            "Models",
            "A linear layer on a pretrained encoder's first piece, as in the usual fine-tuning."),
        .settings = {"encoder"},
        .defaultsOnEncoder = {{"lr.classifier", 0.003}},
        .idleOnEncoder = {"embedding_dim", "projection"},
        .needsEncoder = true},
       makeNetwork<pretrainedOr<wordVectorEncoder, LayerUse::FirstPiece>, PooledHead,
                   Pooling::Mean>}};
}

}  // namespace attune
