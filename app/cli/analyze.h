#pragma once

#include "app/cli/console.h"
#include "app/cli/decision_flags.h"
#include "core/explain/selection.h"

namespace attune::cli {

// One call of `analyze` or `eval`: its options, and the model and the rows that they name.
class Analysis {
 public:
  explicit Analysis(const Arguments& arguments) : given(arguments) {}

  bool json() const { return given.has("--json"); }
  std::uint64_t seed() const { return given.integer("--seed", 0, INT64_MAX).value_or(1); }
  std::size_t count(std::string_view option, std::size_t fallback) const;
  std::vector<std::string> texts() const;  // of --text

  std::shared_ptr<const Predictor> model() const { return openAsAsked(given.text("MODEL"), given); }
  Inspection inspect() const;  // on all rows
  // MODEL, and then each of --against, on the rows that none of them was trained on.
  std::vector<Inspection> score() const;

  // By --label, --predicted, --wrong, --search and --sort.
  RowQuery query(const Inspection& inspection) const;

  const Arguments& given;

 private:
  InspectedRows readRows(const Predictor& model) const;
};

// Prints the JSON, with the keys that say which rows were scored.
void printScores(const Inspection& inspection, Json json);

void printNumbers(const TextTable& table, std::size_t firstNumberColumn = 1);  // after a blank line

void analyzeErrors(const Analysis& analysis);
void analyzeComparison(const Analysis& analysis);
void analyzeConfidence(const Analysis& analysis);
void analyzeWrongLabels(const Analysis& analysis);

void analyzeSentence(const Analysis& analysis);
void analyzeHeatmaps(const Analysis& analysis);
void analyzeFaithfulness(const Analysis& analysis);
void analyzeKeyPhrases(const Analysis& analysis);
void analyzeTimeline(const Analysis& analysis);

void analyzeRobustness(const Analysis& analysis);
void analyzeAttack(const Analysis& analysis);
void analyzeTopics(const Analysis& analysis);
void analyzeMap(const Analysis& analysis);

}  // namespace attune::cli
