#include "core/explain/word_columns.h"

#include <numeric>
#include <utility>

namespace attune {
namespace {

void joinWeights(TokenWeights& row, std::span<const std::size_t> lengths) {
  const bool sums =
      row.name == "attention" || row.name == "integrated_gradients" || row.name == "attack";
  const auto weights = std::exchange(row.weights, {});
  for (std::span rest(weights); const auto length : lengths) {
    if (rest.size() < length) return;
    const auto own = rest.first(length);
    row.weights.push_back(std::reduce(own.begin(), own.end()) /
                          static_cast<float>(sums ? 1 : length));
    rest = rest.subspan(length);
  }
}

}  // namespace

Prediction inWords(Prediction prediction, std::span<const std::size_t> lengths) {
  const auto tokens = std::exchange(prediction.tokens, {});
  auto unknown = std::exchange(prediction.unknown, {});
  unknown.resize(tokens.size());
  for (std::size_t token = 0; const auto length : lengths) {
    auto& word = prediction.tokens.emplace_back();
    bool lacking = false;
    for (const auto end = token + length; token < end; ++token) {
      word += tokens[token];
      lacking = lacking || unknown[token];
    }
    prediction.unknown.push_back(lacking);
  }
  for (auto& row : prediction.attention) joinWeights(row, lengths);
  for (auto& row : prediction.attribution) joinWeights(row, lengths);
  return prediction;
}

}  // namespace attune
