#include "core/train/skip_gram.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/nn/kernels.h"

namespace attune {
namespace {

constexpr std::uint64_t kWindow = 5;
constexpr int kNegatives = 5;
constexpr double kFirstRate = 0.05;
constexpr double kCommonShare = 1e-3;  // a word that is commoner than this is often skipped
constexpr double kTokensToRead = 3e6;  // so a small corpus gets more passes

// Each word stands in it about in proportion to its count to the power 3/4.
std::vector<std::int32_t> noiseTable(const std::vector<double>& counts) {
  const auto weightOf = [](double count) { return std::pow(count, 0.75); };
  const double total =
      std::transform_reduce(counts.begin(), counts.end(), 0.0, std::plus(), weightOf);
  const auto size = 10 * static_cast<double>(counts.size());
  std::vector<std::int32_t> table;
  double reached = 0;
  for (std::int32_t word = 0; word < std::ssize(counts); ++word) {
    reached += weightOf(counts[word]);
    table.resize(std::llround(size * reached / total), word);
  }
  return table;
}

class SkipGram {
 public:
  SkipGram(const std::vector<double>& counts, std::int64_t width, Random random)
      : width_(width),
        random_(random),
        noise_(noiseTable(counts)),
        vectors_(counts.size() * width),
        contexts_(vectors_.size()),
        change_(width) {
    for (float& value : vectors_) value = (random_.uniform() - 0.5F) / static_cast<float>(width);
  }

  void learn(const std::vector<std::int32_t>& words, float rate) {
    for (std::size_t centre = 0; centre < words.size(); ++centre) {
      const auto reach = 1 + random_.bits() % kWindow;
      const auto last = std::min(words.size(), centre + reach + 1);
      for (auto other = centre - std::min(centre, reach); other < last; ++other) {
        if (other != centre) learnPair(words[centre], words[other], rate);
      }
    }
  }

  const std::vector<float>& vectors() const { return vectors_; }

 private:
  void learnPair(std::int32_t word, std::int32_t neighbour, float rate) {
    float* vector = &vectors_[word * width_];
    std::ranges::fill(change_, 0);
    for (int draw = 0; draw <= kNegatives; ++draw) {
      const auto target = draw == 0 ? neighbour : noise_[random_.bits() % noise_.size()];
      if (draw > 0 && target == neighbour) continue;
      float* context = &contexts_[target * width_];
      const float chance = 1 / (1 + std::exp(-kernels::dot(vector, context, width_)));
      const float step = rate * ((draw == 0 ? 1.0F : 0.0F) - chance);
      kernels::addScaled(context, step, change_.data(), width_);
      kernels::addScaled(vector, step, context, width_);
    }
    kernels::addScaled(change_.data(), 1, vector, width_);
  }

  std::int64_t width_;
  Random random_;
  std::vector<std::int32_t> noise_;
  std::vector<float> vectors_;   // [words, width]
  std::vector<float> contexts_;  // the same
  std::vector<float> change_;
};

}  // namespace

WordVectors trainSkipGram(const Vocabulary& vocabulary, std::span<const EncodedText> texts,
                          std::int64_t width, Random random, const Progress& progress) {
  const auto& words = vocabulary.words();
  std::vector<double> counts(words.size());
  for (const auto& text : texts) {
    for (const auto token : text) counts[token.word] += token.word == kUnknownWord ? 0 : 1;
  }
  const double tokens = std::reduce(counts.begin(), counts.end());
  const auto passes = static_cast<std::size_t>(std::clamp(kTokensToRead / tokens, 2.0, 30.0));

  SkipGram model(counts, width, random.keyed("pairs"));
  std::vector<std::int32_t> kept;
  for (std::size_t read = 0; read < passes * texts.size(); ++read) {
    const double done = static_cast<double>(read) / static_cast<double>(passes * texts.size());
    progress.update(done);
    kept.clear();
    for (const auto token : texts[read % texts.size()]) {
      if (token.word == kUnknownWord) continue;
      const double idf = kCommonShare * tokens / counts[token.word];
      if (random.uniform() < std::sqrt(idf) + idf) kept.push_back(token.word);
    }
    model.learn(kept, static_cast<float>(kFirstRate * (1 - done)));
  }
  return {.width = static_cast<std::size_t>(width),
          .words = {words.begin() + 1, words.end()},
          .values = {model.vectors().begin() + width, model.vectors().end()}};
}

}  // namespace attune
