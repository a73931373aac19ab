#include "core/models/pretrained_encoder.h"

#include <cmath>
#include <numeric>

#include "core/encoder/encoder_states.h"
#include "core/encoder/plain_layer.h"

namespace attune {
namespace {

constexpr double kUsualWordWidth = 128;

// [N, C] from [the texts' pieces end to end, C]: the mean over each token's pieces.
Tensor meanOverPieces(const Tensor& states, const Batch& batch) {
  const auto& packing = batch.packing;
  std::vector<std::int64_t> firsts{0};
  for (const auto& pieces : batch.pieces) firsts.push_back(firsts.back() + std::ssize(pieces->ids));
  std::vector<std::int64_t> rows;
  std::vector<std::int64_t> starts;
  for (std::int64_t position = 0; position < packing.longest(); ++position) {
    for (std::int64_t text = 0; text < packing.active[position]; ++text) {
      starts.push_back(std::ssize(rows));
      const auto [first, last] = batch.pieces[text]->ofToken[position];
      for (auto piece = first; piece < last; ++piece) rows.push_back(firsts[text] + piece);
    }
  }
  constexpr std::int64_t kMean = 1;
  return std::get<0>(at::embedding_bag(states, at::tensor(rows).to(states.device()),
                                       at::tensor(starts).to(states.device()), false, kMean));
}

class PretrainedEncoder : public Encoder {
 public:
  PretrainedEncoder(const NetworkConfig& config, LayerUse use)
      : Encoder(config),
        states_(*config.pretrained),
        layerWidth_(states_.encoder().shape().width),
        inputWidth_(3 * layerWidth_),
        gain_(std::sqrt(static_cast<double>(inputWidth_) / kUsualWordWidth)),
        shift_(config.parameters.declare("encoder.shift", {inputWidth_}, 0, "")),
        scale_(config.parameters.declare("encoder.scale", {inputWidth_}, 0, "")) {
    declareTunedLayers(config.parameters);
    const auto& settings = config.settings;
    if (use == LayerUse::Apart) {
      toVectors_.emplace(config.parameters, "encoder.vectors", layerWidth_,
                         settings.integer("embedding_dim"));
    }
    if (use != LayerUse::Raw) {
      toStates_.emplace(config.parameters, "encoder.states", inputWidth_ - firstOfStates(),
                        2 * settings.integer("hidden_dim"));
    }
    if (!config.trainingTexts.empty()) standardise(config.trainingTexts);
  }

  Tensor embedDropped(const Batch& batch, std::span<const TokenRows> /*tokens*/,
                      const Tensor& mask) const override {
    auto input = at::addcmul(shift_, readLayers(batch), scale_);
    return mask.defined() ? input.mul_(mask.to(input.device())) : input;
  }
  bool inputLearns(const Settings& settings) const override {
    return !tuned_.empty() && settings.real(kEncoderRate) > 0;
  }

  std::int64_t inputWidth() const override { return inputWidth_; }

  Tensor wordVectors(const Tensor& embedded) const override {
    return toVectors_ ? project(*toVectors_, embedded.slice(1, 0, layerWidth_)) : Tensor();
  }

  Tensor contextualise(const Tensor& embedded, const Pass& /*pass*/) const override {
    return toStates_ ? project(*toStates_, embedded.slice(1, firstOfStates())) : embedded;
  }
  std::int64_t width() const override {
    return toStates_ ? toStates_->weight.size(0) : inputWidth_;
  }

 private:
  std::int64_t firstOfStates() const { return toVectors_ ? layerWidth_ : 0; }

  // Bounded, as an LSTM's states are.
  Tensor project(const Dense& dense, const Tensor& input) const {
    constexpr double kSlope = 0.5;
    return ops::tanh(dense(input) * (kSlope * gain_));
  }

  void declareTunedLayers(ParameterSet& parameters) {
    const auto& encoder = states_.encoder();
    const auto& published = encoder.firstTunedWeights();
    for (auto layer = encoder.frozenLayers() + 1; layer <= encoder.shape().layers; ++layer) {
      tuned_.emplace_back(encoder.shape(), [&](const LayerPart& part) {
        const auto name = layerPrefix(layer) + part.name;
        return parameters.declare("encoder." + name, part.shape, 0, kEncoderRate,
                                  parameters.isFresh() ? widenedTensor(published, name) : Tensor());
      });
    }
  }

  // [N, 3 · the encoder's width]
  Tensor readLayers(const Batch& batch) const {
    std::vector<PieceIds> texts;
    std::vector<std::int64_t> lengths;
    for (const auto& pieces : batch.pieces) {
      texts.emplace_back(pieces->ids);
      lengths.push_back(std::ssize(pieces->ids));
    }
    auto kept = at::empty({std::reduce(lengths.begin(), lengths.end()), states_.keptWidth()});
    states_.read(texts, kept.data_ptr<float>());
    kept = kept.to(shift_.device());
    const auto wanted = states_.readLayers();
    if (std::ranges::equal(states_.keptLayers(), wanted) && tuned_.empty())
      return meanOverPieces(kept, batch);

    std::map<std::int64_t, Tensor> layers;
    for (std::int64_t slot = 0; const auto layer : states_.keptLayers())
      layers[layer] = kept.narrow(1, layerWidth_ * slot++, layerWidth_);
    const PaddedPieces padded(lengths, kept.device());
    for (auto below = states_.encoder().frozenLayers(); const auto& layer : tuned_) {
      layers[below + 1] = layer(layers[below], padded);
      ++below;
    }
    return meanOverPieces(at::cat({layers[wanted[0]], layers[wanted[1]], layers[wanted[2]]}, 1),
                          batch);
  }

  // By an even sample of the texts. Some encoders have dimensions that hardly vary, hence the
  // floor.
  void standardise(std::span<const EncodedText> texts) {
    constexpr std::size_t kSampleTexts = 256;
    constexpr std::size_t kTokensAtOnce = 2048;
    constexpr double kFloorOverMedian = 0.01;
    const at::NoGradGuard noGradient;
    std::vector<EncodedText> sample;
    for (std::size_t i = 0; i < texts.size(); i += 1 + texts.size() / kSampleTexts)
      sample.push_back(texts[i]);
    auto sums = at::zeros_like(shift_, at::kDouble);
    auto squares = sums.clone();
    double tokens = 0;
    for (auto& group : groupByLength(sample, kTokensAtOnce)) {
      const auto read = readLayers(Batch::of(sample, std::move(group), shift_.device()));
      sums += read.sum(0, false, at::kDouble);
      squares += read.square().sum(0, false, at::kDouble);
      tokens += static_cast<double>(read.size(0));
    }
    const auto mean = sums / tokens;
    const auto variance = (squares / tokens - mean.square()).clamp_min(0);
    scale_.copy_((variance + kFloorOverMedian * variance.median() + 1e-8).rsqrt() / gain_);
    shift_.copy_(-mean * scale_);
  }

  const EncoderStates& states_;
  std::int64_t layerWidth_;
  std::int64_t inputWidth_;
  double gain_;  // brings the input back to a variance of 1
  Tensor shift_;
  Tensor scale_;
  std::vector<PlainLayer> tuned_;
  std::optional<Dense> toVectors_;
  std::optional<Dense> toStates_;
};

}  // namespace

std::unique_ptr<Encoder> pretrainedEncoder(const NetworkConfig& config, LayerUse use) {
  return std::make_unique<PretrainedEncoder>(config, use);
}

}  // namespace attune
