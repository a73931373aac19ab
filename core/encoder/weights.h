#pragma once

#include "core/encoder/shape.h"
#include "core/io/progress.h"
#include "core/io/safetensors.h"

// An encoder's arrays, under Attune's own names: words [pieces, width], positions [positions,
// width] with the token type's vector added, norm.weight, norm.bias, and the layerParts of each
// layer.
namespace attune {

// How the word table and the layers' matrices are held. All other arrays are fp32.
enum class WeightForm { Exact, Half, Int8 };

// An int8 matrix has an array of this suffix beside it, with the step of each row.
inline constexpr const char* kStepsSuffix = ".steps";

// A few of a layer's weights are many times the others of their row, and would make its step
// coarse. They are 0 in the matrix, and stand in an array of this suffix as (row, column, steps).
inline constexpr const char* kOutliersSuffix = ".outliers";
struct Outlier {
  std::int32_t row;
  std::int32_t column;
  std::int32_t steps;
};
std::span<const Outlier> outliersOf(const ArrayFile& weights, const std::string& matrix);

// Reads the lowest `config.shape.layers` of a model.safetensors from the Hub. The lowest
// `frozenLayers` and the word table get that form, and the other layers stay exact. Throws
// InputError. The models of a study depend on the rounding, so it must never change.
ArrayFile readEncoderWeights(const std::filesystem::path& file, const TransformerConfig& config,
                             std::int64_t frozenLayers, WeightForm form, const Progress& progress);

// Throws InputError unless the embedding and the lowest `layers` are all there, in that form.
void checkEncoderWeights(const ArrayFile& weights, const TransformerShape& shape,
                         std::int64_t layers, WeightForm form);

// An fp32 array, in place.
const float* floatsIn(const ArrayFile& weights, const std::string& name);

// Writes one row of a matrix in any form as fp32, but for outliers.
void widenRow(const ArrayFile& weights, const std::string& name, std::int64_t row, float* result);

}  // namespace attune
