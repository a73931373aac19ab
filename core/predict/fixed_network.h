#pragma once

#include "core/io/progress.h"
#include "core/models/network.h"
#include "core/nn/embedding.h"
#include "core/predict/predictor.h"
#include "core/predict/trained_model.h"

namespace attune {

// A network with its embedding, on weights that no longer change. Safe to share among threads.
class FixedNetwork {
 public:
  // `weights` are on the processor, and `model` needs no network yet. Throws InputError when one is
  // missing or misshapen.
  FixedNetwork(NamedTensors weights, const TrainedModel& model, at::Device device);
  FixedNetwork(const FixedNetwork&) = delete;  // the network points to the embedding
  FixedNetwork& operator=(const FixedNetwork&) = delete;

  const NamedTensors& weights() const { return weights_; }
  const Network& network() const { return *network_; }
  at::Device device() const { return device_; }

  Tensor embed(const Batch& batch) const { return network_->encoder->embed(batch); }
  Pass passOf(const Batch& batch) const {
    return {batch.packing, network_->head->context(batch, {}), {}, nullptr, &batch};
  }

  // The logits of those inputs, or of perturbed ones.
  Tensor logitsOf(const Tensor& embedded, const Pass& pass) const {
    return tempered(network_->forward(embedded, pass).logits, pass.packing);
  }

  // The network's part of the scores, and the probe's, which reads the same states. With `details`,
  // one for each text, it fills in their attention and vectors as the options ask.
  PartScores score(std::span<const EncodedText> texts, const Progress& progress = {},
                   const PredictOptions& options = {}, std::span<Prediction> details = {}) const;

  // For each text, the mean of its tokens' input vectors: [texts, width].
  Tensor meanInputsOf(std::span<const EncodedText> texts, const Progress& progress) const;

 private:
  Tensor tempered(const Tensor& logits, const Packing& packing) const;

  NamedTensors weights_;
  std::int64_t classes_;
  Target target_;
  std::optional<std::size_t> longestText_;
  at::Device device_;
  std::shared_ptr<const EncoderStates> encoder_;
  std::shared_ptr<const Probe> probe_;
  Embedding embedding_;  // without an encoder
  std::unique_ptr<Network> network_;
};

}  // namespace attune
