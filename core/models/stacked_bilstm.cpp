#include "core/models/stacked_bilstm.h"

#include <cmath>

#include "core/models/encoders.h"

namespace attune {
namespace {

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
  return {{.id = "adv-stacked-bilstm",
           .title = phrase("Models", "Adversarial stacked BiLSTM"),
           .description = phrase("Models",
                                 "A stack of LSTM layers in each direction with one attention, "
                                 "trained on perturbed word vectors too (the IMDB recipe)."),
           .settings = {"hidden_dim", "upper_layers"},
           .attentionRows = {kAttentionRow}},
          makeNetwork<stackedBiLstmEncoder, TanhAttentionHead>};
}

}  // namespace attune
