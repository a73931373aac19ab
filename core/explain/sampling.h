#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/nn/random.h"
#include "core/predict/predictor.h"

// How the analyses choose rows and tokens.
namespace attune {

// At most `count` different indexes below `rows`, in random order.
std::vector<std::size_t> sampleRows(std::size_t rows, std::size_t count, Random random);

// Positions from the highest weight down. Ties fall at random, so a flat row ranks as chance does.
std::vector<std::size_t> rankTokens(std::span<const float> weights, Random random);

// A prediction's attention rows, then its attributions.
std::vector<TokenWeights> heatmapRows(const Prediction& prediction);

}  // namespace attune
