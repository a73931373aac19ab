#pragma once

// The part of LibTorch that Attune uses. It is precompiled, so it includes nothing of ours.
#include <ATen/ATen.h>
#include <torch/csrc/autograd/autograd.h>
#include <torch/csrc/autograd/custom_function.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <vector>

namespace attune {

using Tensor = at::Tensor;
using NamedTensors = std::map<std::string, Tensor>;

// Attune's own kernels serve fp32 on the processor. CUDA and fp64 use LibTorch's operations.
inline bool usesOwnKernels(const Tensor& tensor) {
  return tensor.is_cpu() && tensor.scalar_type() == at::kFloat;
}

inline Tensor tensorOf(std::span<const float> values) {
  return at::tensor(at::ArrayRef<float>(values.data(), values.size()));
}

// A copy on the processor.
inline std::vector<float> toVector(const Tensor& tensor) {
  const auto plain = tensor.detach().to(at::kCPU, at::kFloat).contiguous();
  return {plain.data_ptr<float>(), plain.data_ptr<float>() + plain.numel()};
}

}  // namespace attune
