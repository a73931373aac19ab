#pragma once

#include <string_view>

#include "core/nn/matmul.h"
#include "core/nn/torch.h"

namespace attune {

// Each turns the setting of the same name into what this computer will use.
int resolveThreads(std::int64_t threads);
at::Device resolveDevice(std::string_view device);  // throws InputError when CUDA is missing
Precision resolvePrecision(std::string_view precision, at::Device device);

// How the calling thread computes, until this is destroyed. Other threads are not affected.
class ComputeScope {
 public:
  explicit ComputeScope(int threads, Precision precision = Precision::Fp32);
  ~ComputeScope();
  ComputeScope(const ComputeScope&) = delete;
  ComputeScope& operator=(const ComputeScope&) = delete;

  static Precision precision();
  static int threads();

 private:
  int outerThreads_;
  Precision outerPrecision_;
};

}  // namespace attune
