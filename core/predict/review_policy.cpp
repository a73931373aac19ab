#include "core/predict/review_policy.h"

#include <fmt/format.h>

#include <boost/math/distributions/binomial.hpp>
#include <nlohmann/json.hpp>
#include <unordered_set>

#include "core/data/splitting/copies.h"
#include "core/predict/messages.h"

namespace attune {
namespace {

constexpr double kRiskOfMissingGoal = 0.05;

bool showsGoal(std::size_t rows, std::size_t wrong, double goal) {
  const boost::math::binomial errors(static_cast<double>(rows), 1 - goal);
  return cdf(errors, static_cast<double>(wrong)) <= kRiskOfMissingGoal;
}

// How many of the surest answers can be trusted. Ever more are tested, up to the first test that
// fails, so no correction is owed for their number. The first test is the one that the confidences
// themselves expect to pass best: that choice reads no label.
std::size_t trustedAnswers(std::span<const GradedAnswer> sorted, double goal) {
  const auto endsTie = [&](std::size_t count) {
    return count == sorted.size() || sorted[count].confidence < sorted[count - 1].confidence;
  };
  const auto fewest = static_cast<std::size_t>(fewestRowsFor(goal));
  std::size_t first = SIZE_MAX;
  double lead = 0;
  double best = -INFINITY;
  for (std::size_t count = 1; count <= sorted.size(); ++count) {
    lead += sorted[count - 1].confidence - goal;
    if (count < fewest || !endsTie(count) || lead / std::sqrt(count) <= best) continue;
    best = lead / std::sqrt(count);
    first = count;
  }
  std::size_t trusted = 0;
  for (std::size_t count = 1, wrong = 0; count <= sorted.size(); ++count) {
    wrong += sorted[count - 1].right ? 0 : 1;
    if (count < first || !endsTie(count)) continue;
    if (!showsGoal(count, wrong, goal)) break;
    trusted = count;
  }
  return trusted;
}

double shareOf(std::int64_t part, std::int64_t whole) {
  return static_cast<double>(part) / static_cast<double>(std::max<std::int64_t>(whole, 1));
}

}  // namespace

std::vector<GradedAnswer> withoutCopies(std::span<const GradedAnswer> answers,
                                        std::span<const std::string> texts) {
  std::unordered_set<Fingerprint> seen;
  std::vector<GradedAnswer> kept;
  for (std::size_t row = 0; const auto key : fingerprints(texts, Equivalence::Spelling)) {
    const auto [confidence, right] = answers[row++];
    if (seen.insert(key).second)
      kept.push_back({std::isfinite(confidence) ? confidence : 0, right});
  }
  return kept;
}

std::vector<GradedAnswer> gradeAnswers(const Answers& answers, const Examples& rows) {
  std::vector<GradedAnswer> graded;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const auto classes = answers.probabilities.size() / rows.size();
    const auto probabilities = std::span(answers.probabilities).subspan(row * classes, classes);
    const auto& given = answers.labels[row];
    graded.push_back({rows.target.confidence(probabilities, given), given == rows.labelsOf(row)});
  }
  return withoutCopies(graded, rows.texts);
}

std::int64_t fewestRowsFor(double goal) {
  return std::llround(std::ceil(std::log(kRiskOfMissingGoal) / std::log(goal)));
}

ReviewPolicy fitReviewPolicy(std::vector<GradedAnswer> answers, double goal) {
  std::ranges::sort(answers, std::greater(), &GradedAnswer::confidence);
  ReviewPolicy policy{.goal = goal, .chosenOn = std::ssize(answers)};
  if (const auto trusted = trustedAnswers(answers, goal); trusted > 0)
    policy.threshold = answers[trusted - 1].confidence;
  for (auto percent = static_cast<int>(100 * goal); !policy.threshold && percent >= 50; --percent) {
    if (trustedAnswers(answers, percent / 100.0) == 0) continue;
    policy.supportedGoal = percent / 100.0;
    break;
  }
  policy.measureOn(answers, false);
  return policy;
}

void ReviewPolicy::measureOn(std::span<const GradedAnswer> answers, bool areTestRows) {
  tested = areTestRows;
  rows = std::ssize(answers);
  answered = std::ranges::count_if(answers, [&](auto one) { return trusts(one.confidence); });
  right =
      std::ranges::count_if(answers, [&](auto one) { return trusts(one.confidence) && one.right; });
}

Message ReviewPolicy::inWords() const {
  const auto plain = [](double share) { return fmt::format("{:.4g}%", 100 * share); };
  const auto rounded = [](double share) { return fmt::format("{:.1f}%", 100 * share); };
  const auto estimate = [&](std::int64_t part, std::int64_t whole) {
    const auto [low, high] = intervalOfShare(shareOf(part, whole), static_cast<double>(whole));
    return Message(messages::shareBetween, rounded(shareOf(part, whole)), rounded(low),
                   rounded(high));
  };
  if (threshold)
    return Message(tested ? messages::policyTested : messages::policyChosen, plain(goal),
                   rounded(*threshold), rows, estimate(answered, rows), estimate(right, answered));
  return supportedGoal > 0
             ? Message(messages::goalTooHigh, plain(goal), chosenOn, plain(supportedGoal))
             : Message(messages::goalOutOfReach, plain(goal), chosenOn);
}

nlohmann::json toJson(const ReviewPolicy& policy) {
  using nlohmann::json;
  const auto estimate = [](std::int64_t part, std::int64_t whole) {
    const auto [low, high] = intervalOfShare(shareOf(part, whole), static_cast<double>(whole));
    return whole > 0 ? json{{"value", shareOf(part, whole)}, {"low", low}, {"high", high}} : json();
  };
  return {{"goal", policy.goal},
          {"threshold", policy.threshold ? json(*policy.threshold) : json()},
          {"supported_goal", policy.threshold ? policy.goal : policy.supportedGoal},
          {"chosen_on", policy.chosenOn},
          {"tested", policy.tested},
          {"rows", policy.rows},
          {"answered_rows", policy.answered},
          {"right_rows", policy.right},
          {"answered", estimate(policy.answered, policy.rows)},
          {"precision", estimate(policy.right, policy.answered)}};
}

ReviewPolicy reviewPolicyOf(const nlohmann::json& stored) {
  const auto& threshold = stored.at("threshold");
  return {stored.at("goal"),
          threshold.is_null() ? std::nullopt : std::optional(threshold.get<double>()),
          stored.at("supported_goal"),
          stored.at("chosen_on"),
          stored.at("tested"),
          stored.at("rows"),
          stored.at("answered_rows"),
          stored.at("right_rows")};
}

}  // namespace attune
