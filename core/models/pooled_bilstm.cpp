#include "core/models/pooled_bilstm.h"

#include "core/models/network.h"
#include "core/nn/lstm.h"

namespace attune {
namespace {

enum class Pooling { LastStates, Max, SelfAttention };

class PooledBiLstm : public Network {
 public:
  PooledBiLstm(const NetworkConfig& config, Pooling pooling)
      : pooling_(pooling),
        width_(config.settings.integer("hidden_dim")),
        lstm_(config.parameters, kWordLstm, config.settings.integer("embedding_dim"), width_, 2),
        output_(config.parameters, "output", 2 * width_, config.classes),
        dropout_(config.settings.real("dropout")) {
    if (pooling == Pooling::Max)
      hidden_.emplace(config.parameters, "hidden", 2 * width_, 2 * width_);
    if (pooling != Pooling::SelfAttention) return;
    project_.emplace(config.parameters, "attention.project", 2 * width_, width_, kClassifierRate,
                     Dense::Bias::Without);
    score_ = config.parameters.declare("attention.score", {width_}, 1 / std::sqrt(width_),
                                       kClassifierRate);
  }

  Reading read(const Tensor& embedded, const Pass& pass) const override {
    const auto& packing = pass.packing;
    const auto states = lstm_(embedded, packing, pass.repeats);
    Reading reading;
    if (pooling_ == Pooling::LastStates) {  // the backward direction ends at the first token
      reading.sentence = at::cat({packing.lastTokens(states).narrow(1, 0, width_),
                                  packing.firstTokens(states).narrow(1, width_, width_)},
                                 1);
    } else if (pooling_ == Pooling::Max) {
      reading.sentence = ops::maxOverTokens(states, packing);
    } else {
      const auto weights = ops::softmaxOverTokens(
          ops::tanhScores((*project_)(states), {}, score_, packing), packing);
      reading.sentence = ops::weightedSum(states, weights, packing);
      reading.attention = {{kAttentionRow, weights}};
    }
    const auto kept = pass.dropout(reading.sentence, dropout_, "sentence");
    reading.logits = output_(hidden_ ? (*hidden_)(kept).relu() : kept);
    return reading;
  }

 private:
  Pooling pooling_;
  std::int64_t width_;
  Lstm lstm_;
  std::optional<Dense> project_;
  Tensor score_;
  std::optional<Dense> hidden_;
  Dense output_;
  double dropout_;
};

}  // namespace

ModelEntry biLstmEntry() {
  return {unperturbedModel("bilstm", phrase("Models", "BiLSTM"),
                           phrase("Models", "A BiLSTM, read by the last state of each direction.")),
          makeNetwork<PooledBiLstm, Pooling::LastStates>};
}

ModelEntry maxPooledBiLstmEntry() {
  return {
      unperturbedModel("bilstm-mp", phrase("Models", "BiLSTM with max pooling"),
                       phrase("Models", "A BiLSTM, the largest of its states, and dense layers.")),
      makeNetwork<PooledBiLstm, Pooling::Max>};
}

ModelEntry selfAttentiveBiLstmEntry() {
  return {
      unperturbedModel("bilstm-sa", phrase("Models", "BiLSTM with self-attention"),
                       phrase("Models", "A BiLSTM whose states are summed by a softmax attention."),
                       {kAttentionRow}),
      makeNetwork<PooledBiLstm, Pooling::SelfAttention>};
}

}  // namespace attune
