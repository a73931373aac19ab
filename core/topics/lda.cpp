// Latent Dirichlet allocation by batch variational Bayes, which takes fractional counts as they
// are.

#include <algorithm>
#include <boost/math/special_functions/digamma.hpp>
#include <cmath>
#include <numeric>

#include "core/nn/random.h"
#include "core/topics/bags.h"
#include "core/topics/topic_model.h"
#include "core/train/training_data.h"

namespace attune::topics {
namespace {

using Numbers = std::vector<double>;

double digamma(double value) {
  using namespace boost::math::policies;
  return boost::math::digamma(value, policy<promote_double<false>>());
}

// Only the ratios among topics matter, so the largest becomes 1 and they cannot all underflow.
void exponentiate(std::span<double> logarithms) {
  const double largest = std::ranges::max(logarithms);
  for (double& value : logarithms) value = std::exp(value - largest);
}

class Lda {
 public:
  Lda(BagReader reader, std::size_t topics, Random random)
      : reader_(std::move(reader)), topics_(topics), prior_(1 / static_cast<double>(topics)) {
    Numbers first(reader_.words() * topics);
    for (double& value : first) value = 0.8 + 0.4 * random.uniform();
    adopt(std::move(first));
  }

  // One pass of expectation and maximisation.
  void learn(std::span<const EncodedText> texts, const Progress& progress) {
    Numbers next(posterior_.size(), prior_);
    for (double done = 0; const auto& text : texts) {
      progress.update(done++ / static_cast<double>(texts.size()));
      const auto bag = reader_.read(text);
      const auto pull = pullOf(infer(bag));
      for (const auto& entry : bag) share(entry, pull, &next[entry.word * topics_]);
    }
    adopt(std::move(next));
  }

  Matrix vectorsOf(std::span<const EncodedText> texts, const Progress& progress) const {
    Matrix vectors(texts.size(), topics_);
    for (std::size_t text = 0; text < texts.size(); ++text) {
      progress.throwIfCancelled();
      const auto mixture = infer(reader_.read(texts[text]));
      const double total = std::reduce(mixture.begin(), mixture.end());
      for (std::size_t k = 0; k < topics_; ++k) vectors[text][k] = mixture[k] / total;
    }
    return vectors;
  }

  Matrix wordProbabilities() const {
    const auto totals = topicTotals();
    Matrix probabilities(topics_, reader_.words());
    for (std::size_t i = 0; i < posterior_.size(); ++i) {
      probabilities[i % topics_][i / topics_] = posterior_[i] / totals[i % topics_];
    }
    return probabilities;
  }

 private:
  Numbers topicTotals() const {
    Numbers totals(topics_);
    for (std::size_t i = 0; i < posterior_.size(); ++i) totals[i % topics_] += posterior_[i];
    return totals;
  }

  void adopt(Numbers posterior) {
    posterior_ = std::move(posterior);
    auto totals = topicTotals();
    for (double& total : totals) total = digamma(total);
    wordPull_.resize(posterior_.size());
    for (std::size_t start = 0; start < posterior_.size(); start += topics_) {
      for (std::size_t k = 0; k < topics_; ++k) {
        wordPull_[start + k] = digamma(posterior_[start + k]) - totals[k];
      }
      exponentiate(std::span(wordPull_).subspan(start, topics_));
    }
  }

  // exp E[log θ], up to a factor.
  static Numbers pullOf(Numbers mixture) {
    for (double& value : mixture) value = digamma(value);
    exponentiate(mixture);
    return mixture;
  }

  // Adds a word's weight to sums [K], divided among the topics.
  void share(const BagEntry& entry, const Numbers& textPull, double* sums) const {
    const double* wordPull = &wordPull_[entry.word * topics_];
    const double scale =
        entry.weight / std::inner_product(textPull.begin(), textPull.end(), wordPull, 1e-100);
    for (std::size_t k = 0; k < topics_; ++k) sums[k] += scale * textPull[k] * wordPull[k];
  }

  // [K]: the Dirichlet posterior of one text's topics.
  Numbers infer(const Bag& bag) const {
    constexpr int kMostRounds = 100;
    constexpr double kSettled = 1e-3;  // the mean change in a round
    Numbers mixture(topics_, 1);
    for (int round = 0; round < kMostRounds; ++round) {
      const auto pull = pullOf(mixture);
      Numbers next(topics_, prior_);
      for (const auto& entry : bag) share(entry, pull, next.data());
      double change = 0;
      for (std::size_t k = 0; k < topics_; ++k) change += std::abs(next[k] - mixture[k]);
      mixture = std::move(next);
      if (change < kSettled * static_cast<double>(topics_)) break;
    }
    return mixture;
  }

  BagReader reader_;
  std::size_t topics_;
  double prior_;       // of both Dirichlets
  Numbers posterior_;  // [V, K]: the Dirichlet posterior of each topic's words
  Numbers wordPull_;   // [V, K]: exp E[log p(word | topic)], up to a factor for each word
};

}  // namespace

Learned fitLda(const TrainingData& data, const Progress& progress) {
  Lda model(BagReader::of(data), data.settings.integer("topics"),
            Random(data.settings.integer("seed")).keyed("lda"));
  const auto epochs = data.settings.integer("epochs");
  for (std::int64_t epoch = 0; epoch < epochs; ++epoch)
    model.learn(data.train, partOf(progress, 1.0 * epoch / epochs, (epoch + 1.0) / epochs));
  const auto test = data.encode(data.split.test.texts, {.stop = progress.stop});
  return {{model.vectorsOf(data.train, progress), model.vectorsOf(data.valid, progress),
           model.vectorsOf(test, progress)},
          model.wordProbabilities()};
}

}  // namespace attune::topics
