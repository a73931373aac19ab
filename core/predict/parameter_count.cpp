#include "core/predict/parameter_count.h"

#include "core/encoder/encoder_states.h"
#include "core/models/probe.h"
#include "core/predict/fixed_network.h"
#include "core/predict/trained_model.h"

namespace attune {
namespace {

// What a network stores without learning it: spectral norm's vectors, and statistics of the data.
bool isStatistic(std::string_view name) {
  return name.ends_with(".direction") || name.ends_with(".mean") || name.ends_with(".scale") ||
         name.ends_with(".shift") || name.ends_with(".rarity") || name.ends_with(".prior") ||
         name.ends_with(".ids");
}

std::int64_t parametersOf(const FrozenEncoder& encoder) {
  const auto& shape = encoder.shape();
  std::int64_t ofLayer = 0;
  for (const auto& part : layerParts(shape)) ofLayer += c10::multiply_integers(part.shape);
  constexpr int kNormRows = 2;  // the weight and the bias of the embedding's LayerNorm
  return (shape.pieces + shape.positions + kNormRows) * shape.width +
         encoder.frozenLayers() * ofLayer;
}

}  // namespace

ParameterCount countParameters(const TrainedModel& model) {
  ParameterCount count;
  if (const auto& linear = model.linear)
    count.learned =
        std::ssize(linear->weights) + std::ssize(linear->presence) + std::ssize(linear->biases);
  if (model.probe)
    count.learned += std::ssize(model.probe->weights) + std::ssize(model.probe->biases);
  if (model.encoder) count.frozen = parametersOf(model.encoder->encoder());
  if (!model.network) return count;
  const bool vectorsLearn = model.settings.real("lr.embedding") > 0;
  for (const auto& [name, tensor] : model.network->weights()) {
    if (isStatistic(name)) continue;
    const bool frozen =
        name == "embedding.frozen" || (name == "embedding.learned" && !vectorsLearn);
    (frozen ? count.frozen : count.learned) += tensor.numel();
  }
  return count;
}

}  // namespace attune
