#include "core/explain/sentence.h"

namespace attune {

std::vector<std::string> allTokens(const Prediction& explained) {
  auto tokens = explained.tokens;
  tokens.insert(tokens.begin() + static_cast<std::ptrdiff_t>(explained.cutAt),
                explained.cutOff.begin(), explained.cutOff.end());
  return tokens;
}

Prediction predictTokens(const Predictor& model, std::span<const std::string> tokens,
                         const PredictOptions& options, const Progress& progress) {
  const std::vector<std::string> text(tokens.begin(), tokens.end());
  return std::move(model.predictTokenized({&text, 1}, options, progress).front());
}

}  // namespace attune
