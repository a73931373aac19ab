#include "core/models/convolutional.h"

#include "core/models/network.h"
#include "core/nn/lstm.h"

namespace attune {
namespace {

// ReLU filters over a window around each token, which reads zeros beyond the text.
class Convolution {
 public:
  Convolution(const NetworkConfig& config, std::int64_t window)
      : window_(window),
        filters_(config.parameters, "convolution" + std::to_string(window),
                 window * config.settings.integer("embedding_dim"),
                 config.settings.integer("hidden_dim")) {}

  // [N, D] to [N, H]
  Tensor operator()(const Tensor& embedded, const Packing& packing) const {
    std::vector<Tensor> neighbours(window_);
    for (std::int64_t i = 0; i < window_; ++i)
      neighbours[i] = packing.shifted(embedded, i - window_ / 2);
    return filters_(at::cat(neighbours, 1)).relu();
  }

 private:
  std::int64_t window_;
  Dense filters_;
};

class TextCnn : public Network {
 public:
  explicit TextCnn(const NetworkConfig& config)
      : convolutions_{{config, 3}, {config, 4}, {config, 5}},
        output_(config.parameters, "output", 3 * config.settings.integer("hidden_dim"),
                config.classes),
        dropout_(config.settings.real("dropout")) {}

  Reading read(const Tensor& embedded, const Pass& pass) const override {
    std::vector<Tensor> features(convolutions_.size());
    std::ranges::transform(convolutions_, features.begin(), [&](const Convolution& convolution) {
      return ops::maxOverTokens(convolution(embedded, pass.packing), pass.packing);
    });
    const auto sentence = at::cat(features, 1);
    return {output_(pass.dropout(sentence, dropout_, "sentence")), sentence};
  }

 private:
  std::vector<Convolution> convolutions_;
  Dense output_;
  double dropout_;
};

class CnnLstm : public Network {
 public:
  explicit CnnLstm(const NetworkConfig& config)
      : convolution_(config, 3),
        lstm_(config.parameters, "filter_lstm", config.settings.integer("hidden_dim"),
              config.settings.integer("hidden_dim"), 1),
        output_(config.parameters, "output", lstm_.outputWidth(), config.classes),
        dropout_(config.settings.real("dropout")) {}

  Reading read(const Tensor& embedded, const Pass& pass) const override {
    const auto sentence =
        pass.packing.lastTokens(lstm_(convolution_(embedded, pass.packing), pass.packing));
    return {output_(pass.dropout(sentence, dropout_, "sentence")), sentence};
  }

 private:
  Convolution convolution_;
  Lstm lstm_;
  Dense output_;
  double dropout_;
};

}  // namespace

ModelEntry textCnnEntry() {
  return {unperturbedModel(
              "textcnn", phrase("Models", "Text CNN"),
              phrase("Models",
                     "Filters over 3, 4 and 5 tokens, and the largest answer of each (Kim).")),
          makeNetwork<TextCnn>};
}

ModelEntry cnnLstmEntry() {
  return {
      unperturbedModel("cnn-lstm", phrase("Models", "CNN and LSTM"),
                       phrase("Models", "Filters over 3 tokens, then an LSTM and its last state.")),
      makeNetwork<CnnLstm>};
}

}  // namespace attune
