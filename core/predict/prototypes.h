#pragma once

#include "core/predict/fixed_network.h"

// How like its training texts a text is, by a pretrained encoder's states. The network's own logits
// say less of that, since training teaches it to give every text some class.
namespace attune {

// For each text, its tokens' mean in the top one of the three layers: [B, width], on the processor.
Tensor meanInputs(const Tensor& vectors, const Batch& batch);

// [B]. Undefined if the weights hold no prototypes.
Tensor similarityOf(const NamedTensors& weights, const Tensor& vectors, const Batch& batch);

// Adds the classes' prototypes to `weights`. The arguments are mean inputs, and indexes of classes.
// Each half of the similarity gets the standard deviation `spread` over `held`. Returns theirs.
Tensor fitPrototypes(NamedTensors& weights, const Tensor& trained, std::span<const int> labels,
                     const Tensor& held, double spread);

}  // namespace attune
