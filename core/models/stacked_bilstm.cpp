#include "core/models/registry.h"

#include <cmath>

#include "core/models/encoders.h"
#include "core/models/pretrained_encoder.h"

namespace attune {
namespace {

// The adversarial LSTM that is widely copied for IMDB, after Miyato, Dai and Goodfellow.
// a = softmax over tokens of w·tanh(h); s = tanh(Σ a·h).
class TanhAttentionHead : public Head {
 public:
  TanhAttentionHead(const NetworkConfig& config, std::int64_t width)
      : score_(config.parameters.declare("attention.score", {width}, 1 / std::sqrt(width),
                                         kClassifierRate)),
        output_(config.parameters, "output", width, config.classes),
        dropout_(config.settings.real("dropout")) {}

  Output forward(const Tensor& /*vectors*/, const Tensor& states, const Pass& pass) const override {
    const auto& packing = pass.packing;
    const auto weights =
        ops::softmaxOverTokens(ops::tanhScores(states, {}, score_, packing), packing);
    const auto sentence = ops::tanh(ops::weightedSum(states, weights, packing));
    return {output_(pass.dropout(sentence, dropout_, "sentence")),
            sentence,
            {{kAttentionRow, weights}}};
  }

  double passWeight() const override { return 1; }

 private:
  Tensor score_;
  Dense output_;
  double dropout_;
};

}  // namespace

ModelEntry adversarialStackedBiLstmEntry() {
  return {withItsLstm(
              {.id = "adv-stacked-bilstm",
               .title = phrase("Models", "Adversarial stacked BiLSTM"),
               .description = phrase("Models",
                                     "A stack of LSTM layers in each direction with one attention, "
                                     "trained on perturbed word vectors too (the IMDB recipe)."),
               .settings = {"encoder", "keep_lstm", "hidden_dim", "upper_layers"},
               .attentionRows = {kAttentionRow},
               .idleOnEncoder = {"embedding_dim"}}),
          makeNetwork<pretrainedOr<stackedBiLstmEncoder>, TanhAttentionHead>};
}

}  // namespace attune
