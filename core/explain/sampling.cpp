#include "core/explain/sampling.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace attune {

std::vector<std::size_t> sampleRows(std::size_t rows, std::size_t count, Random random) {
  std::vector<std::size_t> indexes(rows);
  std::iota(indexes.begin(), indexes.end(), 0);
  random.shuffle(indexes);
  indexes.resize(std::min(rows, count));
  return indexes;
}

std::vector<std::size_t> rankTokens(std::span<const float> weights, Random random) {
  auto order = sampleRows(weights.size(), weights.size(), random);
  std::ranges::stable_sort(order, std::greater(), [&](std::size_t token) {
    return std::isnan(weights[token]) ? -INFINITY : weights[token];
  });
  return order;
}

std::vector<TokenWeights> heatmapRows(const Prediction& prediction) {
  auto rows = prediction.attention;
  rows.insert(rows.end(), prediction.attribution.begin(), prediction.attribution.end());
  return rows;
}

}  // namespace attune
