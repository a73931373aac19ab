#include "core/models/registry.h"

#include "core/models/encoders.h"
#include "core/models/pretrained_encoder.h"

namespace attune {
namespace {

constexpr std::int64_t kHeadWidth = 128;

// u = tanh(W·h + b); a = softmax over tokens of w·u; s = Σ a·u; then a ReLU layer and the classes.
class AttentionHead : public Head {
 public:
  AttentionHead(const NetworkConfig& config, std::int64_t width)
      : project_(config.parameters, "attention.project", width, width),
        score_(config.parameters, "attention.score", width, 1, kClassifierRate,
               Dense::Bias::Without),
        hidden_(config.parameters, "hidden", width, kHeadWidth),
        output_(config.parameters, "output", kHeadWidth, config.classes),
        dropout_(config.settings.real("dropout")) {}

  Output forward(const Tensor& /*vectors*/, const Tensor& states, const Pass& pass) const override {
    const auto projected = ops::tanh(project_(states));
    const auto weights = ops::softmaxOverTokens(score_(projected).squeeze(1), pass.packing);
    const auto sentence = ops::weightedSum(projected, weights, pass.packing);
    const auto hidden = hidden_(pass.dropout(sentence, dropout_, "sentence")).relu();
    return {output_(hidden), sentence, {{kAttentionRow, weights}}};
  }

 private:
  Dense project_;
  Dense score_;
  Dense hidden_;
  Dense output_;
  double dropout_;
};

}  // namespace

ModelEntry adversarialAttentionBiLstmEntry() {
  return {{.id = "adv-attention-bilstm",
           .title = phrase("Models", "Adversarial attention BiLSTM"),
           .description =
               phrase("Models",
                      "A BiLSTM with one attention over its states, trained on perturbed word "
                      "vectors too (Li, Zhang and Pan)."),
           .settings = {"encoder", "keep_lstm", "hidden_dim"},
           .attentionRows = {kAttentionRow},
           .idleOnEncoder = {"embedding_dim"}},
          makeNetwork<pretrainedOr<biLstmEncoder>, AttentionHead>};
}

ModelEntry attentionBiLstmEntry() {
  return {unperturbedModel(
              "attention-bilstm", phrase("Models", "Attention BiLSTM"),
              phrase("Models", "The adversarial attention BiLSTM without its perturbation."),
              {kAttentionRow}),
          makeNetwork<pretrainedOr<biLstmEncoder>, AttentionHead>};
}

ModelEntry attentionLstmEntry() {
  return {withItsLstm(unperturbedModel(
              "attention-lstm", phrase("Models", "Attention LSTM"),
              phrase("Models", "The attention BiLSTM, reading in one direction only."),
              {kAttentionRow})),
          makeNetwork<pretrainedOr<lstmEncoder>, AttentionHead>};
}

}  // namespace attune
