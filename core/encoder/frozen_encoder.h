#pragma once

#include <functional>
#include <memory>
#include <mutex>

#include "core/encoder/int8_layer.h"
#include "core/encoder/kernels.h"
#include "core/encoder/piece_tokenizer.h"
#include "core/encoder/weights.h"
#include "core/settings/settings.h"

namespace attune {

struct EncoderOptions {
  std::int64_t layers = 0;  // the lowest so many; 0 takes all
  std::int64_t tunedLayers = 0;
  WeightForm form = WeightForm::Int8;
  std::string device = "cpu";  // as the setting. Int8 always runs on the processor
  kernels::SumLanes lanes = kernels::SumLanes::Eight;
  bool thorough = true;  // see Conventions::readsEncodersThoroughly
  bool tunesAll = false;

  // With precision=fp32 the frozen weights are rounded to halves, as a model file holds them.
  static EncoderOptions from(const Settings& settings);
};

using PieceIds = std::span<const std::int32_t>;

// The part of a pretrained encoder that never learns: its tokenizer, its embedding, and the layers
// below the tuned ones. Safe to share among threads. It computes with the calling thread's team.
class FrozenEncoder {
 public:
  // Both throw InputError. A folder has the Hub's files, and `model` what addTo gave it.
  static std::shared_ptr<const FrozenEncoder> ofFolder(const std::filesystem::path& folder,
                                                       const EncoderOptions& options,
                                                       const Progress& progress = {});
  static std::shared_ptr<const FrozenEncoder> ofModel(const ArrayFile& model,
                                                      std::string_view device);
  ~FrozenEncoder();

  void addTo(ArrayFile& model) const;  // shares its arrays

  const TransformerShape& shape() const { return shape_; }  // its layers include the tuned ones
  std::int64_t frozenLayers() const { return frozenLayers_; }
  const PieceTokenizer& tokenizer() const { return tokenizer_; }
  const std::string& checksum() const { return checksum_; }  // of all that it stores
  std::string statesName() const;  // of all that its states depend on, on this processor

  std::string wholeChecksum() const;  // with the tuned layers as they were published

  const ArrayFile& weights() const { return weights_; }  // see weights.h

  // The tuned layers as they were published. Empty for the encoder of a model file.
  const ArrayFile& firstTunedWeights() const { return tuned_; }

  // Calls take(text's index, states [its pieces, layers × width]), perhaps on several threads at
  // once. The layers rise, and 0 is the embedding.
  using Take = std::function<void(std::size_t, std::span<const float>)>;
  void run(std::span<const PieceIds> texts, std::span<const std::int64_t> layers,
           const Progress& progress, const Take& take) const;

  // The mean of the top layer over each text's pieces: [texts, width].
  std::vector<float> meanStates(std::span<const PieceIds> texts, std::int64_t threads,
                                const Progress& progress) const;

 private:
  struct Layers;
  FrozenEncoder(const TransformerShape& shape, std::int64_t frozenLayers, WeightForm form,
                PieceTokenizer tokenizer, ArrayFile weights, std::string_view device,
                Int8Method method);

  const Layers& layers() const;  // packed when they are first needed
  void embed(PieceIds text, float* states) const;
  void runGroup(
      std::span<const PieceIds> texts, std::span<const std::size_t> group,
      std::span<const std::int64_t> layers,
      const std::function<void(std::int64_t, float*, std::span<const std::int64_t>)>& advance,
      const Take& take) const;

  TransformerShape shape_;
  std::int64_t frozenLayers_;
  WeightForm form_;
  PieceTokenizer tokenizer_;
  ArrayFile weights_;
  ArrayFile tuned_;
  std::string device_;
  Int8Method method_;
  std::string checksum_;
  mutable std::once_flag packing_;
  mutable std::unique_ptr<const Layers> layers_;
};

}  // namespace attune
