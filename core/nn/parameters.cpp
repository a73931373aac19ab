#include "core/nn/parameters.h"

#include <cmath>

#include "core/io/error.h"
#include "core/nn/messages.h"
#include "core/nn/ops.h"

namespace attune {

const Tensor& storedTensor(const NamedTensors& tensors, const std::string& name,
                           at::IntArrayRef shape, at::ScalarType type) {
  const auto found = tensors.find(name);
  if (found == tensors.end() || found->second.sizes() != shape ||
      found->second.scalar_type() != type) {
    throw InputError(messages::arrayMissing, name);
  }
  return found->second;
}

Tensor ParameterSet::declare(const std::string& name, at::IntArrayRef shape, double bound,
                             const std::string& rateKey, const Tensor& offset) {
  Tensor value;
  if (random_) {
    value = at::empty(shape, at::kFloat);
    auto random = random_->keyed(name);
    std::generate_n(value.data_ptr<float>(), value.numel(),
                    [&] { return (2 * random.uniform() - 1) * bound; });
    if (offset.defined()) value += offset;
    value = value.to(options_).requires_grad_(!rateKey.empty());
  } else {
    value = storedTensor(stored_, name, shape).to(options_);
  }
  parameters_.push_back({name, rateKey, value});
  return value;
}

Dense::Dense(ParameterSet& parameters, const std::string& name, std::int64_t inputs,
             std::int64_t outputs, const std::string& rateKey, Bias withBias)
    : weight(
          parameters.declare(name + ".weight", {outputs, inputs}, 1 / std::sqrt(inputs), rateKey)) {
  if (withBias == Bias::With) bias = parameters.declare(name + ".bias", {outputs}, 0, rateKey);
}

Tensor Dense::operator()(const Tensor& x) const {
  return ops::linear(x, weight, bias);
}

}  // namespace attune
