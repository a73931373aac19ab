#pragma once

#include <memory>
#include <span>

#include "core/encoder/kernels.h"
#include "core/encoder/shape.h"
#include "core/io/safetensors.h"

namespace attune {

struct Int8Method {
  kernels::SumLanes lanes = kernels::SumLanes::Eight;
  // A few of a RoBERTa's states are forty times the others, and would make a token's step coarse.
  // With this they are multiplied apart.
  bool sparesLargeStates = false;
};

// Transformer layers whose products are in int8, with a scale for each output channel and each
// token. The integer sums are exact, so a text's states do not depend on its batch or its thread.
class Int8Layers {
 public:
  // Packs the lowest `layers` of `weights`, which must outlive this.
  Int8Layers(const ArrayFile& weights, const TransformerShape& shape, std::int64_t layers,
             Int8Method method);
  ~Int8Layers();

  // Runs layers on one thread, with buffers of its own.
  class Worker {
   public:
    explicit Worker(const Int8Layers& layers);
    ~Worker();

    // Replaces the states [pieces, width] of texts that lie end to end with those of `layer`.
    void advance(std::int64_t layer, float* states, std::span<const std::int64_t> lengths);

   private:
    struct Buffers;
    const Int8Layers& layers_;
    std::unique_ptr<Buffers> buffers_;
  };

 private:
  struct Layer;
  TransformerShape shape_;
  Int8Method method_;
  std::vector<Layer> layers_;
};

}  // namespace attune
