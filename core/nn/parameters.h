#pragma once

#include "core/nn/random.h"
#include "core/nn/torch.h"

namespace attune {

struct Parameter {
  std::string name;
  std::string
      rateKey;  // the setting that holds its sub-model's rate; empty if no optimizer moves it
  Tensor value;
};

// Throws InputError unless `tensors` has that name, shape and type.
const Tensor& storedTensor(const NamedTensors& tensors, const std::string& name,
                           at::IntArrayRef shape, at::ScalarType type = at::kFloat);

// The weights of one network. Its layers declare them, and get either fresh or stored values.
class ParameterSet {
 public:
  // Fresh weights, for training.
  ParameterSet(Random random, at::TensorOptions options) : random_(random), options_(options) {}
  // Stored weights, shared and not copied, for prediction.
  ParameterSet(NamedTensors stored, at::TensorOptions options)
      : stored_(std::move(stored)), options_(options) {}

  // A fresh one is uniform within ±bound, plus `offset` if that is given.
  Tensor declare(const std::string& name, at::IntArrayRef shape, double bound,
                 const std::string& rateKey, const Tensor& offset = {});

  std::int64_t storedSize(const std::string& name) const {
    return stored_.contains(name) ? stored_.at(name).numel() : 0;
  }
  bool isFresh() const { return random_.has_value(); }
  const std::vector<Parameter>& all() const { return parameters_; }

 private:
  std::optional<Random> random_;
  NamedTensors stored_;
  at::TensorOptions options_;
  std::vector<Parameter> parameters_;
};

inline constexpr const char* kClassifierRate = "lr.classifier";

// A fully connected layer.
class Dense {
 public:
  enum class Bias { With, Without };

  Dense(ParameterSet& parameters, const std::string& name, std::int64_t inputs,
        std::int64_t outputs, const std::string& rateKey = kClassifierRate,
        Bias withBias = Bias::With);

  Tensor operator()(const Tensor& x) const;

  Tensor weight;  // [outputs, inputs]
  Tensor bias;
};

}  // namespace attune
