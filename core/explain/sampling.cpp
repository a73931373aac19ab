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

int largestAt(std::span<const float> values) {
  return static_cast<int>(std::ranges::max_element(values) - values.begin());
}

void Mean::add(double value) {
  ++count_;
  sum_ += value;
  squares_ += value * value;
}

double Mean::margin() const {
  if (count_ < 2) return 0;
  return 1.96 * std::sqrt(std::max(0.0, squares_ - sum_ * value()) / (count_ - 1) / count_);
}

void predictEach(const Predictor& model, std::span<const std::string> texts,
                 const PredictOptions& options, const Progress& progress,
                 const std::function<void(std::size_t, const Prediction&)>& take) {
  constexpr std::size_t kBlock = 2048;
  for (std::size_t row = 0; row < texts.size();) {
    progress.update(static_cast<double>(row) / static_cast<double>(texts.size()));
    const auto block = texts.subspan(row, std::min(kBlock, texts.size() - row));
    for (const auto& prediction : model.predict(block, options, {.stop = progress.stop})) {
      take(row++, prediction);
    }
  }
}

}  // namespace attune
