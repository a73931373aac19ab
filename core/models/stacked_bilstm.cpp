#include "core/models/stacked_bilstm.h"

#include <cmath>

#include "core/models/network.h"
#include "core/nn/lstm.h"
#include "core/settings/lists.h"

namespace attune {
namespace {

// Each direction has a stack of its own, and they meet only at the top: h = forward + backward;
// a = softmax over tokens of w·tanh(h); s = tanh(Σ a·h).
class StackedBiLstm : public Network {
 public:
  explicit StackedBiLstm(const NetworkConfig& config)
      : first_(config.parameters, kWordLstm, config.settings.integer("embedding_dim"),
               config.settings.integer("hidden_dim"), 2),
        dropout_(config.settings.real("dropout")) {
    auto& parameters = config.parameters;
    auto width = config.settings.integer("hidden_dim");
    for (const auto next : parseUpperLayers(config.settings.text("upper_layers"))) {
      const auto name = "layer" + std::to_string(upper_.size() + 2);
      upper_.push_back({name,
                        {parameters, name + ".forward", width, next, 1},
                        {parameters, name + ".backward", width, next, 1}});
      width = next;
    }
    score_ = parameters.declare("attention.score", {width}, 1 / std::sqrt(width), kClassifierRate);
    output_.emplace(parameters, "output", width, config.classes);
  }

  Reading read(const Tensor& embedded, const Pass& pass) const override {
    const auto& packing = pass.packing;
    const auto halves =
        pass.dropout(first_(embedded, packing, pass.repeats), dropout_, "layer1").chunk(2, 1);
    auto forward = halves[0];
    auto backward = packing.reversed(halves[1]);
    for (const auto& layer : upper_) {
      forward = pass.dropout(layer.forward(forward, packing), dropout_, layer.name + ".forward");
      backward =
          pass.dropout(layer.backward(backward, packing), dropout_, layer.name + ".backward");
    }
    const auto states = forward + packing.reversed(backward);
    const auto weights =
        ops::softmaxOverTokens(ops::tanhScores(states, {}, score_, packing), packing);
    const auto sentence = ops::tanh(ops::weightedSum(states, weights, packing));
    return {(*output_)(pass.dropout(sentence, dropout_, "sentence")),
            sentence,
            {{kAttentionRow, weights}}};
  }

  double passWeight() const override { return 1; }

 private:
  struct Layer {
    std::string name;
    Lstm forward;
    Lstm backward;  // reads the texts reversed
  };

  Lstm first_;
  std::vector<Layer> upper_;
  Tensor score_;
  std::optional<Dense> output_;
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
          makeNetwork<StackedBiLstm>};
}

}  // namespace attune
