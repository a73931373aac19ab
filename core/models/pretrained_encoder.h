#pragma once

#include "core/encoder/plain_layer.h"
#include "core/models/encoders.h"
#include "core/models/network.h"

namespace attune {

inline constexpr const char* kEncoderRate = "lr.encoder";

// What a head gets of a pretrained encoder's states.
enum class LayerUse {
  Apart,   // the lowest layer that is read is projected to the word vectors, and the others to the
           // states
  Joined,  // all are projected to the states
  Raw,     // all are the states
  FirstPiece,  // likewise, but every token has those of the text's first piece
};

using EncoderFactory = std::unique_ptr<Encoder> (*)(const NetworkConfig&);

// What stands between a pretrained encoder and a head.
struct Bridge {
  LayerUse use;
  EncoderFactory recurrent;      // with keep_lstm
  EncoderFactory top = nullptr;  // always
};

// The part that the two encoders on `config.pretrained` share: the tuned layers and the bridge.
class BridgedEncoder : public Encoder {
 public:
  std::int64_t width() const override { return width_; }

 protected:
  // `gain` brings the two inputs of the bridge to a variance of 1.
  BridgedEncoder(const NetworkConfig& config, const Bridge& bridge, std::int64_t stateWidth,
                 double gain);

  bool readsVectors() const { return toVectors_.has_value(); }
  Tensor vectorsFrom(const Tensor& lower) const { return project(toVectors_.value(), lower); }
  Tensor statesFrom(const Tensor& upper, const Pass& pass) const;

  // [N, C] from [the texts' pieces end to end, C]: the mean, or the sum, over each token's pieces.
  Tensor byToken(const Tensor& ofPieces, const Batch& batch, bool sums = false) const;

  const EncoderStates& pretrained_;
  std::vector<PlainLayer> tuned_;

 private:
  Tensor project(const Dense& dense, const Tensor& input) const;

  LayerUse use_;
  double gain_;
  bool gelu_;
  std::int64_t width_;
  std::optional<Dense> toVectors_;
  std::optional<Dense> toStates_;
  std::vector<std::unique_ptr<Encoder>> stages_;
};

std::vector<std::int64_t> pieceCountsOf(const Batch& batch);
Tensor frozenStatesOf(const EncoderStates& encoder, const Batch& batch);  // as in Batch

// Without fine_tune, its input is three of the layers, standardised, with the mean over each
// token's pieces. A token has the length of a word vector of the usual width, so that ε means the
// same with any encoder and with none.
std::unique_ptr<Encoder> pretrainedEncoder(const NetworkConfig& config, const Bridge& bridge);

// Its input is the pieces' word embeddings, and its states are the last layer.
std::unique_ptr<Encoder> fineTunedEncoder(const NetworkConfig& config, const Bridge& bridge);

// The pretrained encoder where there is one, and otherwise that of `makeOwn`.
template <auto makeOwn, LayerUse use = LayerUse::Joined>
std::unique_ptr<Encoder> pretrainedOr(const NetworkConfig& config) {
  return config.pretrained != nullptr ? pretrainedEncoder(config, {use, makeOwn}) : makeOwn(config);
}

}  // namespace attune
