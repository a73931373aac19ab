#include "core/train/balance.h"

#include <cmath>

#include "core/models/pretrained_encoder.h"
#include "core/settings/steering.h"

namespace attune {
namespace {

// Mean change over mean size. Chosen on validation rows, where the default rates give about these.
constexpr double kLayerShare = 0.005;
constexpr double kEncoderShare = 0.0002;
constexpr double kWordShare = 0.03;
constexpr double kPretrainedWordShare = 0.01;

// A rate far too high does its harm at once, so the first steps are all measured.
constexpr std::int64_t kStepsBetween = 10;

// Part of the way from `value` to `wanted` in the logarithm, within the setting's slider.
double towards(const std::string& key, double value, double wanted, bool early) {
  const double factor = std::pow(std::clamp(wanted / value, 0.1, 10.0), early ? 0.5 : 0.15);
  const auto& spec = settingSpec(key);
  const double exact = std::clamp(value * factor, spec.sliderLow, spec.sliderHigh);
  const double scale = std::pow(10, 2 - std::floor(std::log10(exact)));
  return std::round(exact * scale) / scale;  // three digits, to be read in a box
}

}  // namespace

bool Balance::actsAt(std::int64_t stepsDone, const Settings& settings) {
  return settings.flag("balance") && (stepsDone < kStepsBetween || stepsDone % kStepsBetween == 0);
}

Balance::Balance(const ParameterSet& parameters, const Embedding* embedding,
                 std::span<const TokenRows> tokens, bool wordsArePretrained)
    : parameters_(parameters),
      words_(embedding != nullptr ? embedding->learned : Tensor()),
      rows_(at::empty({std::ssize(tokens)}, at::kLong)),
      wordShare_(wordsArePretrained ? kPretrainedWordShare : kWordShare) {
  std::ranges::transform(tokens, rows_.data_ptr<std::int64_t>(), &TokenRows::word);
  before_ = weightsNow();
}

NamedTensors Balance::weightsNow() const {
  std::map<std::string, std::vector<Tensor>> parts;
  for (const auto& [name, rateKey, value] : parameters_.all()) {
    if (!rateKey.empty()) parts[rateKey].push_back(value.detach().flatten());
  }
  NamedTensors weights;
  if (words_.defined()) weights[kEmbeddingRate] = words_.index_select(0, rows_);
  for (const auto& [rateKey, tensors] : parts) weights[rateKey] = at::cat(tensors);
  return weights;
}

std::map<std::string, double> Balance::choose(std::int64_t stepsDone, const Settings& settings,
                                              const ContextAdvice& advice) const {
  std::map<std::string, double> chosen;
  const auto aim = [&](const std::string& key, double wanted) {
    if (!std::isfinite(wanted) || !isBalanced(settings, key)) return;
    chosen[key] = towards(key, settings.real(key), wanted, stepsDone < kStepsBetween);
  };
  for (const auto& [key, after] : weightsNow()) {
    const auto& before = before_.at(key);
    const auto share = ((after - before).abs().sum() / before.abs().sum()).item<double>();
    const auto lrScale = advice.lrScale.find(key);
    const double wanted = (key == kEmbeddingRate ? wordShare_
                           : key == kEncoderRate ? kEncoderShare
                                                 : kLayerShare) *
                          (lrScale == advice.lrScale.end() ? 1 : lrScale->second);
    aim(key, rateAt(stepsDone, settings, key) * wanted / share);
  }
  if (advice.lambda) aim("lambda", *advice.lambda);
  return chosen;
}

}  // namespace attune
