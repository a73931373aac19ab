#include <set>

#include "core/encoder/encoder_states.h"
#include "core/models/pretrained_encoder.h"

namespace attune {
namespace {

// Only these pieces' embeddings learn. A rarer one's change would tell that a training text had it.
std::vector<float> commonPiecesOf(const NetworkConfig& config) {
  std::map<std::int32_t, std::set<std::uint64_t>> families;
  for (std::size_t text = 0; text < config.families.size(); ++text) {
    for (const auto id : config.trainingTexts[text].pieces->ids) {
      if (families[id].size() < kFewestFamilies) families[id].insert(config.families[text]);
    }
  }
  std::vector<float> common{-1};  // stands for all the others
  for (const auto& [id, having] : families) {
    if (having.size() == kFewestFamilies) common.push_back(static_cast<float>(id));
  }
  return common;
}

class FineTunedEncoder : public BridgedEncoder {
 public:
  FineTunedEncoder(const NetworkConfig& config, const Bridge& bridge, const FrozenEncoder& encoder)
      : BridgedEncoder(config, bridge, encoder.shape().width, 1),
        encoder_(encoder),
        dropout_(config.settings.real("embedding_dropout")) {
    auto& parameters = config.parameters;
    const auto width = encoder.shape().width;
    const auto fresh = parameters.isFresh() ? tensorOf(commonPiecesOf(config)) : Tensor();
    const auto common = fresh.defined()
                            ? fresh.numel()
                            : std::max<std::int64_t>(parameters.storedSize("encoder.words.ids"), 1);
    commonPieces_ = toVector(parameters.declare("encoder.words.ids", {common}, 0, "", fresh));
    wordChanges_ = parameters.declare("encoder.words.change", {common, width}, 0, kEncoderRate);
    typeChange_ = parameters.declare("encoder.type.change", {width}, 0, kEncoderRate);
    for (const std::string name : {"positions", "norm.weight", "norm.bias"}) {
      const auto published = widenedTensor(encoder.weights(), name);
      own_[name] =
          parameters.declare("encoder." + name, published.sizes(), 0, kEncoderRate, published);
    }
  }

  Tensor embedDropped(const Batch& batch, std::span<const TokenRows> /*tokens*/,
                      const Tensor& /*mask*/) const override {
    std::vector<std::int64_t> slots;
    std::vector<float> published;
    for (const auto& pieces : batch.pieces) {
      for (const auto id : pieces->ids) {
        const auto found = std::ranges::lower_bound(commonPieces_, static_cast<float>(id));
        slots.push_back(found != commonPieces_.end() && *found == static_cast<float>(id)
                            ? found - commonPieces_.begin()
                            : 0);
        published.resize(published.size() + inputWidth());
        widenRow(encoder_.weights(), "words", id, &published[published.size() - inputWidth()]);
      }
    }
    return tensorOf(published).view({-1, inputWidth()}).to(wordChanges_.device()) +
           at::embedding(wordChanges_, at::tensor(slots).to(wordChanges_.device()),
                         /*padding_idx=*/0);
  }

  std::int64_t inputWidth() const override { return encoder_.shape().width; }
  bool inputLearns(const Settings& settings) const override {
    return settings.real(kEncoderRate) > 0;
  }

  Tensor wordVectors(const Tensor& embedded, const Pass& pass) const override {
    return readsVectors()
               ? vectorsFrom(at::layer_norm(byToken(embedded, *pass.batch), {inputWidth()}))
               : Tensor();
  }

  Tensor contextualise(const Tensor& embedded, const Pass& pass) const override {
    const PaddedPieces padded(pieceCountsOf(*pass.batch), embedded.device());
    const auto positions =
        at::embedding(own_.at("positions"), padded.slots.remainder(padded.mask.size(3)));
    auto states = pass.dropout(
        at::layer_norm(embedded + positions + typeChange_, {inputWidth()}, own_.at("norm.weight"),
                       own_.at("norm.bias"), encoder_.shape().normFloor),
        dropout_, "embedded");
    for (std::size_t layer = 0; layer < tuned_.size(); ++layer) {
      states = tuned_[layer](states, padded, [&](const Tensor& x, const char* purpose) {
        return pass.dropout(x, dropout_, purpose + std::to_string(layer));
      });
    }
    return statesFrom(byToken(states, *pass.batch), pass);
  }

  Tensor ownersOfInput(const Batch& batch) const override {
    return at::repeat_interleave(at::tensor(pieceCountsOf(batch))).to(wordChanges_.device());
  }

  Tensor sumByToken(const Tensor& values, const Batch& batch) const override {
    return byToken(values.unsqueeze(1), batch, true).squeeze(1);
  }

  Tensor perturb(const Tensor& direction, const Pass& pass, double epsilon,
                 EpsilonScale scale) const override {
    auto texts = direction.split_with_sizes(pieceCountsOf(*pass.batch));
    for (auto& text : texts)
      text = perturbation(text, Packing({text.size(0)}, text.device()), epsilon, scale);
    return at::cat(texts);
  }

 private:
  const FrozenEncoder& encoder_;
  double dropout_;
  std::vector<float> commonPieces_;  // their ids, rising
  Tensor wordChanges_;               // [those, width]
  Tensor typeChange_;                // the token type's vector itself is part of the positions
  NamedTensors own_;
};

}  // namespace

std::unique_ptr<Encoder> fineTunedEncoder(const NetworkConfig& config, const Bridge& bridge) {
  return std::make_unique<FineTunedEncoder>(config, bridge, config.pretrained->encoder());
}

}  // namespace attune
