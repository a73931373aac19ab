#include "core/study/statistics.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/statistics/univariate_statistics.hpp>
#include <cmath>
#include <map>
#include <numeric>

namespace attune {
namespace {

using Rows = std::vector<double>;

struct Estimate {
  double mean = 0;
  double variance = 0;     // of the mean
  double freedom = 1;      // degrees of
  double rowVariance = 0;  // the part of the variance that is the draw of the test rows
};

double squared(double value) {
  return value * value;
}

Rows differences(const OutcomePair& pair, Measure measure) {
  auto values = contributions(pair.first.verdicts(), measure);
  std::ranges::transform(values, contributions(pair.second.verdicts(), measure), values.begin(),
                         std::minus{});
  return values;
}

// table [seeds, rows]. Seeds and rows are crossed random effects, and the variance of the grand
// mean is (MS_seeds + MS_rows - MS_residual) / cells, with Satterthwaite's degrees of freedom.
Estimate onOneSplit(const std::vector<Rows>& table) {
  const double seeds = table.size();
  const double rows = table.front().size();
  Rows rowMeans(table.front().size());
  Rows seedMeans;
  for (const auto& values : table) {
    seedMeans.push_back(spreadOf(values).mean);
    for (std::size_t i = 0; i < values.size(); ++i) rowMeans[i] += values[i] / seeds;
  }
  const auto bySeed = spreadOf(seedMeans);
  const double rowPart = squared(spreadOf(rowMeans).deviation) / rows;
  if (table.size() == 1) return {bySeed.mean, rowPart, rows - 1, rowPart};

  double residualPart = 0;
  for (std::size_t seed = 0; seed < table.size(); ++seed) {
    for (std::size_t i = 0; i < rowMeans.size(); ++i) {
      residualPart += squared(table[seed][i] - seedMeans[seed] - rowMeans[i] + bySeed.mean);
    }
  }
  residualPart /= (seeds - 1) * (rows - 1) * seeds * rows;
  // Seeds that agree by luck do not narrow the interval: no variance component is below 0.
  const double seedPart = std::max(squared(bySeed.deviation) / seeds, residualPart);
  const double variance = seedPart + std::max(rowPart - residualPart, 0.0);
  const double doubt = squared(seedPart) / (seeds - 1) + squared(rowPart) / (rows - 1);
  return {bySeed.mean, variance, doubt > 0 ? std::max(squared(variance) / doubt, 1.0) : 1, rowPart};
}

// The corrected resampled t of Nadeau and Bengio. It is never surer than the test rows allow.
Estimate overSplits(const std::vector<Estimate>& splits, double testToTrain) {
  const double count = splits.size();
  Rows means;
  double rowVariance = 0;
  for (const auto& split : splits) {
    means.push_back(split.mean);
    rowVariance += split.rowVariance / squared(count);
  }
  const auto spread = spreadOf(means);
  const double variance = (1 / count + testToTrain) * squared(spread.deviation);
  return {spread.mean, std::max(variance, rowVariance), count - 1, rowVariance};
}

// Rows that all differ by the same amount, as in a tie, have no variance to go by. But a kind of
// row that never came up in so many draws may still have a share, up to Clopper and Pearson's
// bound.
Difference withoutVariance(double mean, double rows, std::size_t pairs, Coverage coverage) {
  const double unseen = 1 - std::pow(0.025, 1 / rows);
  const double pValue = std::min(2 * std::pow(1 + std::abs(mean), -rows), 1.0);
  return {pairs, mean, mean - unseen * (1 + mean), mean + unseen * (1 - mean), pValue, coverage};
}

Difference withInterval(const Estimate& estimate, double rows, std::size_t pairs,
                        Coverage coverage) {
  const double mean = std::abs(estimate.mean) < 1e-12 ? 0 : estimate.mean;
  const double error = std::sqrt(estimate.variance);
  if (error < 1e-12) return withoutVariance(mean, rows, pairs, coverage);
  const boost::math::students_t distribution(estimate.freedom);
  const double reach = error * quantile(distribution, 0.975);
  const double pValue = 2 * cdf(distribution, -std::abs(mean) / error);
  return {pairs, mean, std::max(mean - reach, -1.0), std::min(mean + reach, 1.0), pValue, coverage};
}

}  // namespace

Spread spreadOf(std::span<const double> values) {
  if (values.empty()) return {};
  if (values.size() == 1) return {1, values.front(), 0};
  const auto [mean, variance] =
      boost::math::statistics::mean_and_sample_variance(values.begin(), values.end());
  return {values.size(), mean, std::sqrt(variance)};
}

std::optional<Difference> pairedDifference(std::span<const OutcomePair> pairs, Measure measure) {
  std::map<std::pair<std::string, std::size_t>, std::vector<Rows>> bySplit;
  Rows testToTrain;
  std::size_t mostRows = 0;  // of one split, since splits may share test rows
  for (const auto& pair : pairs) {
    const auto& [first, second] = pair;
    const auto rows = first.labels.size();
    if (first.testChecksum != second.testChecksum || rows != second.labels.size() || rows < 2)
      continue;
    bySplit[{first.testChecksum, rows}].push_back(differences(pair, measure));
    mostRows = std::max(mostRows, rows);
    testToTrain.push_back(static_cast<double>(rows) / std::min(first.trainRows, second.trainRows));
  }
  const auto used = testToTrain.size();
  if (used == 0) return {};
  std::vector<Estimate> splits;
  splits.reserve(bySplit.size());
  for (const auto& [rows, table] : bySplit) splits.push_back(onOneSplit(table));
  if (splits.size() > 1) {
    return withInterval(overSplits(splits, spreadOf(testToTrain).mean), mostRows, used,
                        Coverage::Splits);
  }
  return withInterval(splits.front(), mostRows, used,
                      used > 1 ? Coverage::SeedsAndRows : Coverage::Rows);
}

std::vector<double> holmCorrected(std::span<const double> pValues) {
  std::vector<std::size_t> order(pValues.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::sort(order, {}, [&](std::size_t test) { return pValues[test]; });
  std::vector<double> corrected(pValues.size());
  double highest = 0;
  for (auto left = static_cast<double>(order.size()); const auto test : order) {
    highest = std::clamp(left-- * pValues[test], highest, 1.0);
    corrected[test] = highest;
  }
  return corrected;
}

}  // namespace attune
