// The rows of a study's results against each other.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/study/messages.h"
#include "core/study/results.h"
#include "core/topics/catalog.h"

namespace attune {
namespace {

using Pairs = std::vector<std::pair<std::size_t, std::size_t>>;
using ScoresBySplit = std::map<std::pair<std::int64_t, std::int64_t>, std::vector<double>>;

// The runs that two rows both have: those of one seed and fold.
Pairs pairedRuns(const StudyResults& results, std::size_t row, std::size_t against) {
  const auto servesEverySeed = [&](const ResultRow& one) {
    const auto& study = results.study;
    return study.variants[one.variant].isOutside() && !study.resplit &&
           one.planned == study.runsPerSeed();
  };
  const auto& firsts = results.rows.at(row);
  const auto& seconds = results.rows.at(against);
  const bool anySeed = servesEverySeed(firsts) || servesEverySeed(seconds);
  Pairs pairs;
  for (const auto first : firsts.cells) {
    for (const auto second : seconds.cells) {
      const auto& left = results.cells[first].cell;
      const auto& right = results.cells[second].cell;
      if (left.fold == right.fold && (left.seed == right.seed || anySeed))
        pairs.emplace_back(first, second);
    }
  }
  return pairs;
}

// In hundredths of a point. Each split counts once, as it does in a difference.
double printedMean(const ScoresBySplit& bySplit) {
  double sum = 0;
  for (const auto& [split, scores] : bySplit) sum += spreadOf(scores).mean;
  return std::round(1e4 * sum / static_cast<double>(bySplit.size()));
}

// Of the rows from `first` on that hold each variant once.
void markStandings(StudyResults& results, std::size_t first) {
  const auto winners = winnersAmong(results, first, Criterion{results.measure});
  const std::size_t best = std::find(winners.begin(), winners.end(), true) - winners.begin();
  if (best == winners.size()) return;
  for (std::size_t variant = 0; variant < winners.size(); ++variant) {
    auto& standing = results.rows[first + variant].standing;
    if (winners[variant]) {
      standing = Standing::Best;
    } else if (const auto gap =
                   compare(results, first + variant, first + best, {results.measure}).difference;
               gap && gap->withinNoise()) {
      standing = Standing::Tied;
    }
  }
}

// The pairs of rows, on one data set at one size, whose variants belong together.
Pairs pairsOfRows(const StudyResults& results,
                  const std::function<bool(const Variant&, const Variant& against)>& belong) {
  const auto& variants = results.study.variants;
  Pairs pairs;
  for (std::size_t row = 0; row < results.rows.size(); ++row) {
    const auto own = results.rows[row].variant;
    for (std::size_t other = 0; other < variants.size(); ++other) {
      if (other != own && belong(variants[own], variants[other]))
        pairs.emplace_back(row, row - own + other);
    }
  }
  return pairs;
}

// What the claims of Yin and Zhang's experiment need.
Pairs contrastsOf(const StudyResults& results) {
  if (!results.study.isOfTopics()) return {};
  const auto isControl = [](const Variant& one, const Variant& against) {
    const auto& [model, input] = one.topicModel.value();
    return against.topicModel == topics::Spec{topics::modelChoice(model).control, input};
  };
  const auto isOtherInput = [](const Variant& one, const Variant& against) {
    const auto& [model, input] = against.topicModel.value();
    return input != "tf" && one.topicModel == topics::Spec{model, "tf"};
  };
  auto pairs = pairsOfRows(results, isControl);
  std::ranges::copy(pairsOfRows(results, isOtherInput), std::back_inserter(pairs));
  return pairs;
}

std::vector<Comparison> comparePairs(const StudyResults& results, const Pairs& pairs,
                                     std::span<const Measure> measures) {
  std::vector<Comparison> comparisons;
  std::map<Criterion, std::vector<double>> pValues;
  for (const auto& [row, against] : pairs) {
    for (const auto criterion : criteriaOf(results.study, measures)) {
      const auto& one = comparisons.emplace_back(compare(results, row, against, criterion));
      if (one.difference) pValues[criterion].push_back(one.difference->pValue);
    }
  }
  for (const auto& [criterion, uncorrected] : pValues) {
    const auto corrected = holmCorrected(uncorrected);
    for (auto next = corrected.begin(); auto& one : comparisons) {
      if (one.difference && one.criterion == criterion) one.holmP = *next++;
    }
  }
  return comparisons;
}

}  // namespace

Comparison compare(const StudyResults& results, std::size_t row, std::size_t against,
                   Criterion criterion) {
  std::vector<OutcomePair> pairs;
  for (const auto& [first, second] : pairedRuns(results, row, against)) {
    auto& pair = pairs.emplace_back();
    pair.first = results.outcomeOf(first, criterion.probe);
    pair.second = results.outcomeOf(second, criterion.probe);
  }
  return {row, against, criterion, pairedDifference(pairs, criterion.measure)};
}

std::vector<bool> winnersAmong(const StudyResults& results, std::size_t first,
                               std::span<const RunScores> scores) {
  const auto keepsUp = [&](std::size_t row, std::size_t rival) {
    ScoresBySplit own;
    ScoresBySplit rivals;
    for (const auto& [left, right] : pairedRuns(results, first + row, first + rival)) {
      if (!scores[row].contains(left) || !scores[rival].contains(right)) continue;
      const auto split = results.splitOf(left);
      own[split].push_back(scores[row].at(left));
      rivals[split].push_back(scores[rival].at(right));
    }
    return !own.empty() && printedMean(own) >= printedMean(rivals);
  };
  std::vector<std::size_t> scored;
  for (std::size_t row = 0; row < scores.size(); ++row) {
    if (!scores[row].empty()) scored.push_back(row);
  }
  std::vector<bool> winners(scores.size());
  for (const auto row : scored) {
    winners[row] = scored.size() > 1 && std::ranges::all_of(scored, [&](std::size_t rival) {
                     return rival == row || keepsUp(row, rival);
                   });
  }
  return winners;
}

std::vector<bool> winnersAmong(const StudyResults& results, std::size_t first,
                               Criterion criterion) {
  std::vector<RunScores> scores;
  for (const auto& row : std::span(results.rows).subspan(first, results.study.variants.size()))
    scores.push_back(row.byRun.contains(criterion) ? row.byRun.at(criterion) : RunScores());
  return winnersAmong(results, first, scores);
}

std::vector<Comparison> compareAll(const StudyResults& results, std::size_t variant,
                                   std::span<const Measure> measures) {
  const auto isReference = [&](const Variant&, const Variant& against) {
    return &against == &results.study.variants[variant];
  };
  return comparePairs(results, pairsOfRows(results, isReference), measures);
}

void compareRows(StudyResults& results, const Progress& progress) {
  for (std::size_t row = 0; row < results.rows.size(); row += results.study.variants.size()) {
    progress.update(static_cast<double>(row) / results.rows.size());
    markStandings(results, row);
  }
  const std::array measures{results.measure};
  const auto contrasts = contrastsOf(results);
  results.comparisons = contrasts.empty() ? compareAll(results, 0, measures)
                                          : comparePairs(results, contrasts, measures);
}

Message inWords(const Comparison& comparison) {
  const auto& difference = comparison.difference;
  if (!difference) return Message(messages::differenceUnpaired);
  const auto points = signedPoints(difference->mean);
  if (difference->withinNoise()) return Message(messages::differenceInNoise, points);
  return Message(difference->mean > 0 ? messages::differenceBetter : messages::differenceWorse,
                 points);
}

std::string signedPoints(double share) {
  if (share == 0) return "0.0";
  return fmt::format("{:+.{}f}", 100 * share, std::abs(share) < 0.0005 ? 2 : 1);
}

Message describe(Coverage coverage) {
  if (coverage == Coverage::Rows) return Message(messages::coversRows);
  return Message(coverage == Coverage::Splits ? messages::coversSplits
                                              : messages::coversSeedsAndRows);
}

Message describeTest(Coverage coverage) {
  if (coverage == Coverage::Rows) return Message(messages::testOfRows);
  return Message(coverage == Coverage::Splits ? messages::testOfSplits
                                              : messages::testOfSeedsAndRows);
}

}  // namespace attune
