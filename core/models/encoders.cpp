#include "core/models/encoders.h"

#include "core/nn/lstm.h"
#include "core/settings/lists.h"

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

// Reads the word vectors or, with `convolves`, filters over three of them.
class LstmEncoder : public Encoder {
 public:
  LstmEncoder(const NetworkConfig& config, std::int64_t directions, bool convolves = false)
      : Encoder(config),
        convolution_(convolves ? std::optional(Convolution(config, 3)) : std::nullopt),
        lstm_(config.parameters, convolves ? "filter_lstm" : kWordLstm,
              config.settings.integer(convolves ? "hidden_dim" : "embedding_dim"),
              config.settings.integer("hidden_dim"), directions) {}

  Tensor contextualise(const Tensor& embedded, const Pass& pass) const override {
    return convolution_ ? lstm_((*convolution_)(embedded, pass.packing), pass.packing)
                        : lstm_(embedded, pass.packing, pass.repeats);
  }
  std::int64_t width() const override { return lstm_.outputWidth(); }

 private:
  std::optional<Convolution> convolution_;
  Lstm lstm_;
};

// Each direction has a stack of its own, and they meet only at the top: h = forward + backward.
class StackedBiLstmEncoder : public LstmEncoder {
 public:
  explicit StackedBiLstmEncoder(const NetworkConfig& config)
      : LstmEncoder(config, 2),
        width_(config.settings.integer("hidden_dim")),
        dropout_(config.settings.real("dropout")) {
    for (const auto next : parseUpperLayers(config.settings.text("upper_layers"))) {
      const auto name = "layer" + std::to_string(upper_.size() + 2);
      upper_.push_back({name,
                        {config.parameters, name + ".forward", width_, next, 1},
                        {config.parameters, name + ".backward", width_, next, 1}});
      width_ = next;
    }
  }

  Tensor contextualise(const Tensor& embedded, const Pass& pass) const override {
    const auto& packing = pass.packing;
    const auto halves =
        pass.dropout(LstmEncoder::contextualise(embedded, pass), dropout_, "layer1").chunk(2, 1);
    auto forward = halves[0];
    auto backward = packing.reversed(halves[1]);
    for (const auto& layer : upper_) {
      forward = pass.dropout(layer.forward(forward, packing), dropout_, layer.name + ".forward");
      backward =
          pass.dropout(layer.backward(backward, packing), dropout_, layer.name + ".backward");
    }
    return forward + packing.reversed(backward);
  }
  std::int64_t width() const override { return width_; }

 private:
  struct Layer {
    std::string name;
    Lstm forward;
    Lstm backward;  // reads the texts reversed
  };

  std::vector<Layer> upper_;
  std::int64_t width_;
  double dropout_;
};

class ConvolutionEncoder : public Encoder {
 public:
  explicit ConvolutionEncoder(const NetworkConfig& config)
      : Encoder(config),
        convolutions_{{config, 3}, {config, 4}, {config, 5}},
        width_(3 * config.settings.integer("hidden_dim")) {}

  Tensor contextualise(const Tensor& embedded, const Pass& pass) const override {
    std::vector<Tensor> features(convolutions_.size());
    std::ranges::transform(convolutions_, features.begin(), [&](const Convolution& convolution) {
      return convolution(embedded, pass.packing);
    });
    return at::cat(features, 1);
  }
  std::int64_t width() const override { return width_; }

 private:
  std::vector<Convolution> convolutions_;
  std::int64_t width_;
};

}  // namespace

std::unique_ptr<Encoder> wordVectorEncoder(const NetworkConfig& config) {
  return std::make_unique<Encoder>(config);
}

std::unique_ptr<Encoder> lstmEncoder(const NetworkConfig& config) {
  return std::make_unique<LstmEncoder>(config, 1);
}

std::unique_ptr<Encoder> biLstmEncoder(const NetworkConfig& config) {
  return std::make_unique<LstmEncoder>(config, 2);
}

std::unique_ptr<Encoder> stackedBiLstmEncoder(const NetworkConfig& config) {
  return std::make_unique<StackedBiLstmEncoder>(config);
}

std::unique_ptr<Encoder> convolutionEncoder(const NetworkConfig& config) {
  return std::make_unique<ConvolutionEncoder>(config);
}

std::unique_ptr<Encoder> convolutionLstmEncoder(const NetworkConfig& config) {
  return std::make_unique<LstmEncoder>(config, 1, true);
}

}  // namespace attune
