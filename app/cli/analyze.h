#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "core/explain/selection.h"

namespace attune::cli {

using Cells = std::vector<std::vector<std::string>>;

// One call of `analyze`: its options, and the model and the rows that they name.
class Analysis {
 public:
  explicit Analysis(const Arguments& arguments) : given(arguments) {}

  bool json() const { return given.has("--json"); }
  int threads() const;
  std::uint64_t seed() const;
  std::size_t count(std::string_view option, std::size_t fallback) const;
  // The place of the option's value among `choices`; 0 when it was not given.
  std::size_t choice(std::string_view option, const std::vector<std::string>& choices) const;
  std::vector<std::string> texts() const;  // of --text

  std::shared_ptr<const Predictor> load(const std::string& path) const;
  std::shared_ptr<const Predictor> model() const { return load(given.text("MODEL")); }
  Inspection inspect() const;  // on all rows
  // MODEL, and then each of --against, on the rows that none of them was trained on.
  std::vector<Inspection> score() const;

  // By --label, --predicted, --wrong, --search and --sort.
  RowQuery query(const Inspection& inspection) const;

  const Arguments& given;

 private:
  InspectedRows readRows(const Predictor& model) const;
};

// Runs work(progress) under a bar that is gone before anything is printed.
template <typename Work>
auto withBar(const Phrase& activity, const Work& work) {
  ProgressBar bar;
  return work(bar.track(Message(activity)));
}

// Prints the JSON, with the keys that say which rows were scored.
void printScores(const Inspection& inspection, Json json);

std::string decimal(double value, int digits = 3);
std::vector<std::string> titles(std::initializer_list<Phrase> phrases);
void printNumbers(const Cells& table, std::size_t firstNumberColumn = 1);  // after a blank line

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
