#pragma once

#include <nlohmann/json_fwd.hpp>

#include "core/predict/metrics.h"

namespace attune {

// An answer to a row that the model was not trained on.
struct GradedAnswer {
  float confidence = 0;
  bool right = false;
};

// Of each text's first copy, since copies are right or wrong together.
std::vector<GradedAnswer> withoutCopies(std::span<const GradedAnswer> answers,
                                        std::span<const std::string> texts);
std::vector<GradedAnswer> gradeAnswers(const Answers& answers, const Examples& rows);

// The confidence from which answers are right at least as often as `goal`. Others need review.
struct ReviewPolicy {
  double goal = 0;
  std::optional<double> threshold;  // empty when the rows do not support the goal: all need review
  double supportedGoal = 0;         // then the highest that they do, or 0
  std::int64_t chosenOn = 0;        // rows

  // What it gives on the test rows or, without any, on the rows that chose it.
  bool tested = false;
  std::int64_t rows = 0;
  std::int64_t answered = 0;
  std::int64_t right = 0;

  bool trusts(float confidence) const { return threshold && confidence >= *threshold; }
  void measureOn(std::span<const GradedAnswer> answers, bool areTestRows);
  Message inWords() const;
};

// The lowest threshold at which an exact binomial test shows the goal, with 95% confidence.
// docs/serving.md gives the method.
ReviewPolicy fitReviewPolicy(std::vector<GradedAnswer> answers, double goal);

std::int64_t fewestRowsFor(double goal);  // that show it when all are right

nlohmann::json toJson(const ReviewPolicy& policy);
ReviewPolicy reviewPolicyOf(const nlohmann::json& stored);

}  // namespace attune
