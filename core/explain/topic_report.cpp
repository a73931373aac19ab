#include "core/explain/topic_report.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "core/explain/mean.h"
#include "core/explain/messages.h"
#include "core/explain/sampling.h"
#include "core/io/error.h"
#include "core/text/vocabulary.h"

namespace attune {
namespace {

// The rows' topic vectors, less their mean.
struct TopicVectors {
  std::vector<std::vector<float>> columns;  // [topics][rows]
  std::vector<float> mean;
};

TopicVectors topicVectorsOf(const Inspection& inspection, const Progress& progress) {
  TopicVectors vectors;
  inspection.model->predictEach(
      inspection.texts(), {.vectors = true, .threads = inspection.threads}, progress,
      [&](std::size_t, const Prediction& prediction) {
        vectors.columns.resize(prediction.topicVector.size());
        for (std::size_t topic = 0; const float value : prediction.topicVector) {
          vectors.columns[topic++].push_back(std::isfinite(value) ? value : 0);
        }
      });
  for (auto& column : vectors.columns) {
    const double sum = std::accumulate(column.begin(), column.end(), 0.0);
    vectors.mean.push_back(static_cast<float>(sum / static_cast<double>(column.size())));
    for (float& value : column) value -= vectors.mean.back();
  }
  return vectors;
}

double covariance(std::span<const float> first, std::span<const float> second) {
  return std::inner_product(first.begin(), first.end(), second.begin(), 0.0) /
         static_cast<double>(first.size());
}

// (Σ λ)² / Σ λ² over the covariance's eigenvalues, which needs no decomposition.
double directionsUsed(const TopicVectors& vectors, const Progress& progress) {
  double trace = 0;
  double squares = 0;
  for (std::size_t i = 0; i < vectors.columns.size(); ++i) {
    progress.throwIfCancelled();
    for (std::size_t j = 0; j <= i; ++j) {
      const double value = covariance(vectors.columns[i], vectors.columns[j]);
      if (i == j) trace += value;
      squares += (i == j ? 1 : 2) * value * value;
    }
  }
  return squares > 0 ? trace * trace / squares : 0;
}

std::vector<std::size_t> highest(std::span<const float> values, std::size_t count) {
  std::vector<std::size_t> order(values.size());
  std::iota(order.begin(), order.end(), 0);
  const auto end = order.begin() + static_cast<std::ptrdiff_t>(std::min(count, order.size()));
  std::ranges::partial_sort(order, end, {},
                            [&](std::size_t i) { return std::pair(-values[i], i); });
  return {order.begin(), end};
}

// Both are log-probabilities. The ratio alone would list rare words, and p alone "the".
std::vector<RisingWord> risingWords(const Vocabulary& vocabulary, std::span<const float> here,
                                    std::span<const float> there, std::size_t count) {
  std::vector<float> weights(here.size());
  for (std::size_t word = kUnknownWord + 1; word < here.size(); ++word) {
    const float weight = std::exp(here[word] / 4) * (here[word] - there[word]);
    weights[word] =
        std::isfinite(weight) && !Vocabulary::isConcealed(vocabulary.words()[word]) ? weight : 0;
  }
  std::vector<RisingWord> words;
  for (const auto word : highest(weights, count)) {
    if (weights[word] > 0) words.push_back({vocabulary.words()[word], weights[word]});
  }
  return words;
}

std::vector<float> leanOf(const Inspection& inspection, std::span<const float> column,
                          double spread) {
  std::vector<Mean> means(inspection.classes.size());
  for (std::size_t row = 0; row < column.size() && spread > 0; ++row) {
    for (const int label : inspection.truthOf(row)) means[label].add(column[row] / spread);
  }
  std::vector<float> lean(means.size());
  std::ranges::transform(means, lean.begin(), &Mean::value);
  return lean;
}

std::optional<Message> collapseOf(const TopicReport& report) {
  constexpr double kLeastSpread = 0.05;  // a twentieth of the prior's
  constexpr double kLeastDiversity = 0.3;
  const auto topics = static_cast<double>(report.topics.size());
  if (std::ranges::max(report.topics, {}, &TopicSummary::spread).spread < kLeastSpread) {
    return Message(messages::topicsAllAlike);
  }
  if (topics > 1 && report.effectiveTopics < std::max(1.25, topics / 4)) {
    return Message(messages::topicsMoveTogether, report.topics.size(),
                   fmt::format("{:.1f}", report.effectiveTopics));
  }
  if (report.diversity < kLeastDiversity) {
    return Message(messages::topicsShareWords, std::lround(100 * report.diversity));
  }
  return std::nullopt;
}

}  // namespace

bool hasTopics(const Predictor& model) {
  const std::string blank;
  return !model.predict({&blank, 1}, {.vectors = true, .threads = 1}).front().topicVector.empty();
}

TopicReport reportTopics(const Inspection& inspection, const TopicReportOptions& options,
                         const Progress& progress) {
  constexpr double kDeviationsToEnd = 2;
  const auto& model = *inspection.model;
  if (!hasTopics(model)) {
    throw InputError(messages::analysisNeedsTopics, model.settings().text("model"));
  }
  const auto vectors = topicVectorsOf(inspection, progress);
  TopicReport report{.effectiveTopics = directionsUsed(vectors, progress)};
  std::multiset<std::string> listed;
  for (std::size_t topic = 0; topic < vectors.columns.size(); ++topic) {
    progress.throwIfCancelled();
    const auto& column = vectors.columns[topic];
    const double spread = std::sqrt(covariance(column, column));
    // The other topics move along as they do in the rows: the generator has seen no other points.
    const auto wordsAt = [&](double deviations) {
      auto point = vectors.mean;
      for (std::size_t other = 0; other < point.size() && spread > 0; ++other) {
        point[other] +=
            static_cast<float>(deviations * covariance(column, vectors.columns[other]) / spread);
      }
      return model.wordsOfTopics(point);
    };
    const auto high = wordsAt(kDeviationsToEnd);
    const auto low = wordsAt(-kDeviationsToEnd);
    report.topics.push_back({risingWords(model.vocabulary(), high, low, options.words),
                             risingWords(model.vocabulary(), low, high, options.words),
                             highest(column, options.typicalRows),
                             leanOf(inspection, column, spread), spread});
    for (const auto& word : report.topics.back().words) listed.insert(word.word);
  }
  const std::set<std::string> distinct(listed.begin(), listed.end());
  report.diversity =
      static_cast<double>(distinct.size()) / std::max(1.0, static_cast<double>(listed.size()));
  report.collapse = collapseOf(report);
  return report;
}

}  // namespace attune
