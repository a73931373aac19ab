#include "core/nn/optimizer.h"

#include <cmath>
#include <numeric>

#include <numeric>

namespace attune {
namespace {

constexpr std::int64_t kBlock = 16384;  // values that one thread takes at a time

double squaredNorm(const Tensor& gradient) {
  const auto plain = gradient.contiguous();
  const float* values = plain.data_ptr<float>();
  const auto size = plain.numel();
  std::vector<double> sums((size + kBlock - 1) / kBlock);  // added in order, so that a run repeats
#pragma omp parallel for if (size > 4 * kBlock)
  for (std::int64_t start = 0; start < size; start += kBlock) {
    sums[start / kBlock] =
        kernels::dot(values + start, values + start, std::min(kBlock, size - start));
  }
  return std::accumulate(sums.begin(), sums.end(), 0.0);
}

}  // namespace

OptimizerOptions optimizerOptionsOf(const Settings& settings) {
  using Kind = OptimizerOptions::Kind;
  return {.kind = settings.text("optimizer") == "adam" ? Kind::Adam : Kind::RmsProp,
          .clipNorm = settings.real("clip_norm"),
          .averageDecay = settings.real("average")};
}

double rateAt(std::int64_t stepsDone, const Settings& settings, std::string_view key) {
  return std::pow(settings.real("rate_decay"), stepsDone) * settings.real(key);
}

kernels::Update updateFor(const OptimizerOptions& options, double rate, std::int64_t count,
                          bool withMomentum) {
  const bool adam = options.kind == OptimizerOptions::Kind::Adam;
  const double meanDecay = adam && withMomentum ? 0.9 : 0;
  const double squareDecay = adam ? 0.999 : 0.99;
  const auto steps = static_cast<double>(count);
  return {
      .meanDecay = static_cast<float>(meanDecay),
      .squareDecay = static_cast<float>(squareDecay),
      .squareGain = static_cast<float>(1 - squareDecay),
      .rate = static_cast<float>(rate / (1 - std::pow(meanDecay, steps))),
      .rootScale = static_cast<float>(adam ? 1 / std::sqrt(1 - std::pow(squareDecay, steps)) : 1),
      .averageDecay = static_cast<float>(options.averageDecay)};
}

Optimizer::Optimizer(std::string rateKey, const ParameterSet& parameters,
                     const OptimizerOptions& options)
    : rateKey_(std::move(rateKey)), options_(options) {
  for (const auto& [name, key, value] : parameters.all()) {
    if (key != rateKey_) continue;
    const auto plain = value.detach();
    slots_.push_back({name, value, at::zeros_like(plain), at::zeros_like(plain),
                      options.averageDecay > 0 ? plain.clone() : plain});
  }
}

double Optimizer::gradientNorm() const {
  double sum = 0;
  std::vector<Tensor> norms;  // gathered on the device, to wait for it only once
  for (const auto& slot : slots_) {
    const auto& gradient = slot.weight.grad();
    if (!gradient.defined()) continue;
    if (usesOwnKernels(gradient)) {
      sum += squaredNorm(gradient);
    } else {
      norms.push_back(gradient.norm());
    }
  }
  return norms.empty() ? std::sqrt(sum) : at::stack(norms).norm().item<double>();
}

void Optimizer::step(double rate, double gradientNorm) {
  const at::NoGradGuard noGradient;
  auto& count = *count_.data_ptr<std::int64_t>();
  if (rate > 0) ++count;
  auto update = updateFor(options_, rate, std::max<std::int64_t>(count, 1), true);
  if (options_.clipNorm > 0 && gradientNorm > options_.clipNorm) {
    update.gradientScale = static_cast<float>(options_.clipNorm / gradientNorm);
  }
  for (auto& [name, weight, mean, square, average] : slots_) {
    if (rate == 0 || !weight.grad().defined()) {
      average.lerp_(weight, 1 - options_.averageDecay);
    } else if (usesOwnKernels(weight)) {
      const auto gradient = weight.grad().contiguous();
      const std::array arrays{gradient.data_ptr<float>(), mean.data_ptr<float>(),
                              square.data_ptr<float>(), weight.data_ptr<float>(),
                              average.data_ptr<float>()};
      const auto size = weight.numel();
#pragma omp parallel for if (size > 2 * kBlock)
      for (std::int64_t at = 0; at < size; at += kBlock) {
        kernels::update(update, arrays[0] + at, arrays[1] + at, arrays[2] + at, arrays[3] + at,
                        arrays[4] + at, std::min(kBlock, size - at));
      }
    } else {
      const auto gradient = weight.grad() * update.gradientScale;
      mean.lerp_(gradient, 1 - update.meanDecay);
      square.mul_(update.squareDecay).addcmul_(gradient, gradient, update.squareGain);
      weight.addcdiv_(mean, square.sqrt().mul_(update.rootScale).add_(kernels::kRootFloor),
                      -update.rate);
      average.lerp_(weight, 1 - options_.averageDecay);
    }
  }
  dropGradients();
}

void Optimizer::dropGradients() {
  for (auto& slot : slots_) slot.weight.mutable_grad().reset();
}

void Optimizer::restart(const NamedTensors& weights) {
  for (auto& slot : slots_) {
    slot.weight.detach().copy_(weights.at(slot.name));
    slot.average.copy_(weights.at(slot.name));
    slot.mean.zero_();
    slot.square.zero_();
  }
  count_.zero_();
}

void Optimizer::collectAverages(NamedTensors& tensors) const {
  for (const auto& slot : slots_) tensors[slot.name] = slot.average;
}

void Optimizer::collectState(NamedTensors& tensors) const {
  for (const auto& slot : slots_) {
    tensors["mean/" + slot.name] = slot.mean;
    tensors["square/" + slot.name] = slot.square;
    if (options_.averageDecay > 0) tensors["average/" + slot.name] = slot.average;
  }
  tensors["count/" + rateKey_] = count_;
}

OptimizerSet::OptimizerSet(const ParameterSet& parameters, const Settings& settings)
    : parameters_(parameters) {
  for (const auto& [name, key, value] : parameters.all()) {
    if (key.empty() || std::ranges::count(optimizers_, key, &Optimizer::rateKey) > 0) continue;
    optimizers_.emplace_back(key, parameters, optimizerOptionsOf(settings));
  }
}

std::optional<std::string> OptimizerSet::step(std::int64_t stepsDone, const Settings& settings) {
  std::vector<double> norms;
  for (const auto& optimizer : optimizers_) {
    if (!std::isfinite(norms.emplace_back(optimizer.gradientNorm()))) return optimizer.rateKey();
  }
  // The usual fine-tuning clips the whole gradient as one.
  const double whole =
      std::sqrt(std::inner_product(norms.begin(), norms.end(), norms.begin(), 0.0));
  for (std::size_t i = 0; i < optimizers_.size(); ++i) {
    optimizers_[i].step(rateAt(stepsDone, settings, optimizers_[i].rateKey()),
                        settings.flag("fine_tune") ? whole : norms[i]);
  }
  return std::nullopt;
}

void OptimizerSet::dropGradients() {
  for (auto& optimizer : optimizers_) optimizer.dropGradients();
}

void OptimizerSet::restart(const NamedTensors& weights) {
  for (const auto& [name, key, value] : parameters_.all()) {
    if (key.empty()) value.copy_(weights.at(name));
  }
  for (auto& optimizer : optimizers_) optimizer.restart(weights);
}

NamedTensors OptimizerSet::averages() const {
  NamedTensors weights;
  for (const auto& [name, key, value] : parameters_.all()) weights[name] = value.detach();
  for (const auto& optimizer : optimizers_) optimizer.collectAverages(weights);
  return weights;
}

NamedTensors OptimizerSet::state() const {
  NamedTensors tensors;
  for (const auto& [name, key, value] : parameters_.all())
    tensors["weight/" + name] = value.detach();
  for (const auto& optimizer : optimizers_) optimizer.collectState(tensors);
  return tensors;
}

}  // namespace attune
