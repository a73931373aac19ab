#pragma once

#include <array>

#include "core/encoder/frozen_encoder.h"
#include "core/encoder/state_cache.h"

namespace attune {

// What a network reads of a frozen encoder: the states of a few of its layers, rounded to halves,
// so that cached and fresh ones are equal. Safe to share among threads.
class EncoderStates {
 public:
  explicit EncoderStates(std::shared_ptr<const FrozenEncoder> encoder,
                         StateCache::Limits limits = {});

  const FrozenEncoder& encoder() const { return *encoder_; }

  // The three layers that a head reads: of twelve, the 6th, the 10th and the 12th.
  std::array<std::int64_t, 3> readLayers() const;
  // Those of them that are frozen, and the top frozen one.
  const std::vector<std::int64_t>& keptLayers() const { return keptLayers_; }
  std::int64_t keptWidth() const { return std::ssize(keptLayers_) * encoder_->shape().width; }

  // Fills [the texts' pieces end to end, keptWidth], from the cache where it has them.
  void read(std::span<const PieceIds> texts, float* states, const Progress& progress = {}) const;

  // [texts, keptWidth]: the mean over each text's pieces, which is what a probe reads.
  std::vector<float> means(std::span<const EncodedText> texts, const Progress& progress) const;
  void appendMean(std::span<const float> ofPieces, std::vector<float>& means) const;

  // Adds these texts to the cache, in place of any damaged ones, and returns warnings. Only
  // training does, on one thread.
  std::vector<Message> keep(std::span<const EncodedText> encoded, const Progress& progress) const;

 private:
  std::vector<StateCache::Halves> compute(std::span<const PieceIds> texts,
                                          const Progress& progress) const;

  std::shared_ptr<const FrozenEncoder> encoder_;
  std::vector<std::int64_t> keptLayers_;
  std::unique_ptr<StateCache> cache_;
};

// A text as a network reads it. `encoder` is null for one that learns its own word vectors.
EncodedText encodeText(const TokenizedText& tokens, const Vocabulary& vocabulary,
                       TokenWindow window, const EncoderStates* encoder);

}  // namespace attune
