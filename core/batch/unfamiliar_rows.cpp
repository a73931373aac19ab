#include "core/batch/unfamiliar_rows.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <numeric>

#include "core/nn/random.h"
#include "core/predict/blend.h"
#include "core/predict/messages.h"
#include "core/text/telling_words.h"
#include "core/text/tokenizer.h"
#include "core/text/unicode.h"

namespace attune {

// A reservoir sample of either kind, so that memory stays level.
void UnfamiliarRows::add(const std::string& text, const Prediction& prediction) {
  constexpr std::size_t kSample = 2000;
  if (text.empty()) return;
  auto& sample = samples_.at(prediction.isUnfamiliar ? 1 : 0);
  const auto seen = ++rows_.at(prediction.isUnfamiliar ? 1 : 0);
  const auto place = seen <= kSample ? seen - 1 : Random(seen).bits() % seen;
  sample.resize(std::min(seen, kSample));
  if (place < kSample) sample[place] = excerpt(text, 500);
}

std::optional<Message> UnfamiliarRows::warning() const {
  constexpr std::size_t kFewestRows = 10;
  constexpr double kErrors = 3;
  const auto all = static_cast<double>(rows_[0] + rows_[1]);
  const double share = static_cast<double>(rows_[1]) / all;
  // The bar was set on a sample too.
  const double validated = std::max<double>(model_.blend().familiarityRows, 1 / kUnfamiliarShare);
  const double error =
      std::sqrt(kUnfamiliarShare * (1 - kUnfamiliarShare) * (1 / all + 1 / validated));
  if (rows_[1] < kFewestRows ||
      share < kUnfamiliarShare + std::max(kUnfamiliarShare, kErrors * error))
    return {};

  const Tokenizer tokenizer({.simplify = true});
  Corpus corpus;
  for (const auto& sample : samples_) {
    for (const auto& text : sample) corpus.add(tokenizer.tokenize(text));
  }
  std::vector<std::size_t> unfamiliar(samples_[1].size());
  std::iota(unfamiliar.begin(), unfamiliar.end(), samples_[0].size());
  const auto words = tellingWords(corpus, unfamiliar);
  return Message(messages::manyUnfamiliar, std::lround(100 * share),
                 std::lround(100 * kUnfamiliarShare),
                 words.empty() ? "–" : fmt::format("{}", fmt::join(words, ", ")));
}

}  // namespace attune
