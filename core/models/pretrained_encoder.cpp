#include "core/models/pretrained_encoder.h"

#include <cmath>
#include <numeric>

#include "core/encoder/encoder_states.h"
#include "core/io/error.h"
#include "core/models/messages.h"

namespace attune {
namespace {

constexpr double kUsualWordWidth = 128;

class PretrainedEncoder : public BridgedEncoder {
 public:
  PretrainedEncoder(const NetworkConfig& config, const Bridge& bridge, std::int64_t layerWidth)
      : BridgedEncoder(config, bridge, (bridge.use == LayerUse::Apart ? 2 : 3) * layerWidth,
                       gainOf(layerWidth)),
        layerWidth_(layerWidth),
        shift_(config.parameters.declare("encoder.shift", {3 * layerWidth}, 0, "")),
        scale_(config.parameters.declare("encoder.scale", {3 * layerWidth}, 0, "")) {
    const auto& encoder = pretrained_.encoder();
    if (const auto middle = pretrained_.readLayers()[1];
        config.settings.real("tuned_share") < 1 && middle > encoder.frozenLayers())
      throw InputError(messages::tooManyLayersSitOut, encoder.shape().layers - middle);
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

  std::int64_t inputWidth() const override { return 3 * layerWidth_; }

  Tensor wordVectors(const Tensor& embedded, const Pass& /*pass*/) const override {
    return readsVectors() ? vectorsFrom(embedded.slice(1, 0, layerWidth_)) : Tensor();
  }

  Tensor contextualise(const Tensor& embedded, const Pass& pass) const override {
    return statesFrom(embedded.slice(1, readsVectors() ? layerWidth_ : 0), pass);
  }

 private:
  static double gainOf(std::int64_t layerWidth) {
    return std::sqrt(static_cast<double>(3 * layerWidth) / kUsualWordWidth);
  }

  // [N, 3 · the encoder's width]
  Tensor readLayers(const Batch& batch) const {
    const auto kept = frozenStatesOf(pretrained_, batch).to(shift_.device());
    const auto wanted = pretrained_.readLayers();
    if (std::ranges::equal(pretrained_.keptLayers(), wanted) && tuned_.empty())
      return byToken(kept, batch);

    std::map<std::int64_t, Tensor> layers;
    for (std::int64_t slot = 0; const auto layer : pretrained_.keptLayers())
      layers[layer] = kept.narrow(1, layerWidth_ * slot++, layerWidth_);
    const PaddedPieces padded(pieceCountsOf(batch), kept.device());
    if (batch.skipsTunedLayers) {
      std::vector<Tensor> read;
      for (const auto& mean : (-shift_ / scale_).chunk(3)) {
        const auto found = layers.find(wanted[read.size()]);
        read.push_back(found != layers.end() ? byToken(found->second, batch)
                                             : mean.expand({batch.packing.tokens(), -1}));
      }
      return at::cat(read, 1);
    }
    for (auto below = pretrained_.encoder().frozenLayers(); const auto& layer : tuned_) {
      layers[below + 1] = layer(layers[below], padded);
      ++below;
    }
    return byToken(at::cat({layers[wanted[0]], layers[wanted[1]], layers[wanted[2]]}, 1), batch);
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
    scale_.copy_((variance + kFloorOverMedian * variance.median() + 1e-8).rsqrt() /
                 gainOf(layerWidth_));
    shift_.copy_(-mean * scale_);
  }

  std::int64_t layerWidth_;
  Tensor shift_;
  Tensor scale_;
};

}  // namespace

BridgedEncoder::BridgedEncoder(const NetworkConfig& config, const Bridge& bridge,
                               std::int64_t stateWidth, double gain)
    : Encoder(config),
      pretrained_(*config.pretrained),
      use_(bridge.use),
      gain_(gain),
      gelu_(config.settings.text("projection") == "gelu"),
      width_(stateWidth) {
  const auto& encoder = pretrained_.encoder();
  auto& parameters = config.parameters;
  // Unlike bf16, int16 is exact enough for a model's answers too.
  const auto precision =
      config.settings.text("precision") == "int16" ? std::optional(Precision::Int16) : std::nullopt;
  for (auto layer = encoder.frozenLayers() + 1; layer <= encoder.shape().layers; ++layer) {
    tuned_.emplace_back(
        encoder.shape(),
        [&](const LayerPart& part) {
          const auto name = layerPrefix(layer) + part.name;
          return parameters.declare(
              "encoder." + name, part.shape, 0, kEncoderRate,
              parameters.isFresh() ? widenedTensor(encoder.firstTunedWeights(), name) : Tensor());
        },
        precision);
  }
  auto settings = config.settings;
  if (use_ == LayerUse::Apart)
    toVectors_.emplace(parameters, "encoder.vectors", encoder.shape().width,
                       settings.integer("embedding_dim"));
  if (use_ == LayerUse::Apart || use_ == LayerUse::Joined) {
    width_ = 2 * settings.integer("hidden_dim");
    toStates_.emplace(parameters, "encoder.states", stateWidth, width_);
  }
  for (const auto make : {settings.flag("keep_lstm") ? bridge.recurrent : nullptr, bridge.top}) {
    if (make == nullptr) continue;
    settings.set("embedding_dim", width_);  // a stage takes the states below it for word vectors
    width_ = stages_.emplace_back(make({parameters, settings}))->width();
  }
}

Tensor BridgedEncoder::project(const Dense& dense, const Tensor& input) const {
  constexpr double kSlope = 0.5;
  const auto sums = dense(input);
  return gelu_ ? at::gelu(sums * gain_) : ops::tanh(sums * (kSlope * gain_));
}

Tensor BridgedEncoder::statesFrom(const Tensor& upper, const Pass& pass) const {
  auto states = toStates_ ? project(*toStates_, upper) : upper;
  for (const auto& stage : stages_)
    states = stage->contextualise(states, {pass.packing, {}, pass.noise});
  return states;
}

Tensor BridgedEncoder::byToken(const Tensor& ofPieces, const Batch& batch, bool sums) const {
  const auto& packing = batch.packing;
  auto firsts = pieceCountsOf(batch);
  std::exclusive_scan(firsts.begin(), firsts.end(), firsts.begin(), std::int64_t{0});
  std::vector<std::int64_t> rows;
  std::vector<std::int64_t> starts;
  for (std::int64_t position = 0; position < packing.longest(); ++position) {
    for (std::int64_t text = 0; text < packing.active[position]; ++text) {
      starts.push_back(std::ssize(rows));
      const auto [first, last] = use_ == LayerUse::FirstPiece && !sums
                                     ? std::pair(0, 1)
                                     : batch.pieces[text]->ofToken[position];
      for (auto piece = first; piece < last; ++piece) rows.push_back(firsts[text] + piece);
    }
  }
  return std::get<0>(at::embedding_bag(ofPieces, at::tensor(rows).to(ofPieces.device()),
                                       at::tensor(starts).to(ofPieces.device()), false,
                                       sums ? 0 : 1));
}

std::vector<std::int64_t> pieceCountsOf(const Batch& batch) {
  std::vector<std::int64_t> counts(batch.pieces.size());
  std::ranges::transform(batch.pieces, counts.begin(),
                         [](auto& one) { return std::ssize(one->ids); });
  return counts;
}

Tensor frozenStatesOf(const EncoderStates& encoder, const Batch& batch) {
  if (batch.frozenStates.defined()) return batch.frozenStates;
  std::vector<PieceIds> texts;
  std::int64_t count = 0;
  for (const auto& pieces : batch.pieces) count += std::ssize(texts.emplace_back(pieces->ids));
  auto states = at::empty({count, encoder.keptWidth()});
  encoder.read(texts, states.data_ptr<float>());
  return states;
}

std::unique_ptr<Encoder> pretrainedEncoder(const NetworkConfig& config, const Bridge& bridge) {
  if (config.settings.flag("fine_tune")) return fineTunedEncoder(config, bridge);
  return std::make_unique<PretrainedEncoder>(config, bridge,
                                             config.pretrained->encoder().shape().width);
}

}  // namespace attune
