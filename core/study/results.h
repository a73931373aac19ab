#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/predict/metrics.h"
#include "core/study/names.h"
#include "core/study/statistics.h"
#include "core/study/study_folder.h"

// The functions here read the study's runs, so call them away from the window's thread. They need
// no lock, and work on a study that is still running.
namespace attune {

struct CellResult {
  Cell cell;
  CellStatus status;
};

enum class Standing { None, Best, Tied };  // among the variants on one data set at one size

using RunScores = std::map<std::size_t, double>;  // by index into StudyResults::cells

// What a score is taken by.
struct Criterion {
  Measure measure = Measure::Accuracy;
  std::size_t probe = 0;  // in a topic study
  auto operator<=>(const Criterion&) const = default;
};

// Each measure; in a topic study, with each probe.
std::vector<Criterion> criteriaOf(const Study& study, std::span<const Measure> measures);

// A variant on a data set at a size, with the settings that did best on validation. They are chosen
// for each split apart, so that no test row has a say in the choice that it scores.
struct ResultRow {
  std::size_t data = 0;  // indexes into the study
  std::size_t variant = 0;
  std::int64_t size = 0;
  std::vector<Settings> choices;  // one, unless splits chose differently; none before a run is done
  std::vector<std::size_t>
      tried;  // indexes into StudyResults::cells. An outside model may have none
  std::vector<std::size_t> cells;  // of those, the ones that are scored here
  std::size_t planned = 0;         // how many that will be: seeds × folds

  // In the study's measure. `network` and `baseline` are those parts alone, on the test rows.
  Spread valid;
  Spread test;
  Spread network;
  Spread baseline;
  Spread seconds;
  Spread majority;   // the accuracy, or a topic study's measure, of always the commonest class
  Spread coherence;  // in a topic study
  Standing standing = Standing::None;
  std::map<Criterion, RunScores> byRun;  // on the scored rows, by every criterion

  Spread in(Criterion criterion) const;
};

struct Comparison {
  std::size_t row = 0;  // indexes into StudyResults::rows
  std::size_t against = 0;
  Criterion criterion;
  std::optional<Difference> difference;  // empty when they have no runs on the same test rows
  double holmP = 1;  // from compareAll: corrected for the others by its criterion
};

struct StudyResults {
  std::filesystem::path folder;
  Study study;
  Measure measure = Measure::Accuracy;  // the study's setting `score`
  std::vector<CellResult> cells;
  std::vector<ResultRow> rows;  // by data set, then size, then variant
  // Each variant against the first. A topic study that has such rows sets instead each model that
  // sees the labels against its control, and term frequency against each other input.
  std::vector<Comparison> comparisons;
  std::vector<Message> variantNotes;
  std::size_t keptWithinRamp = 0;  // finished runs; only those of an earlier edition can be
  InputClaim claim;
  bool multiLabel = false;     // some data set has several labels for a text
  bool scoredOnValid = false;  // a topic study's probes, on request or for lack of test rows

  std::size_t count(CellState state) const;
  std::size_t failed() const { return count(CellState::Failed) + count(CellState::Diverged); }
  std::filesystem::path runOf(std::size_t cell) const;
  Outcome outcomeOf(std::size_t cell, std::size_t probe = 0) const;
  std::pair<std::int64_t, std::int64_t> splitOf(std::size_t cell) const;  // its seed and fold
};

StudyResults readStudyResults(const std::filesystem::path& folder, const Progress& progress = {});

// One class on the test rows, over a row's runs. Topic models, and runs of Attune 0.1, give none.
struct LabelResult {
  std::string name;
  double rows = 0;
  Spread precision;
  Spread recall;
  Spread f1;
  Interval f1Interval;  // of one run, from the draw of the test rows: the mean of each end
  RunScores f1ByRun;
};

std::vector<LabelResult> labelResultsOf(const StudyResults& results, std::size_t row);

// The answers of a row's runs, added up: [true class][predicted class]. Empty with several labels,
// and for runs of Attune 0.1.
struct Confusion {
  std::vector<std::string> classes;
  std::vector<std::vector<std::int64_t>> counts;
};
Confusion confusionOf(const StudyResults& results, std::size_t row);

// Any two rows of one data set, paired by seed and fold. An outside model that gave one set of
// answers is paired with every seed.
Comparison compare(const StudyResults& results, std::size_t row, std::size_t against,
                   Criterion criterion);

// Which of the rows from `first` on are best; `scores` holds one entry for each variant. Two rows
// are compared on the runs that both have, as in `compare`, and the best is behind no other by a
// printed digit. There is none without a rival, or where two rows share no run.
std::vector<bool> winnersAmong(const StudyResults& results, std::size_t first,
                               std::span<const RunScores> scores);
std::vector<bool> winnersAmong(const StudyResults& results, std::size_t first, Criterion criterion);

// Every other variant against this one, on each data set and size, by the criteria of the measures.
std::vector<Comparison> compareAll(const StudyResults& results, std::size_t variant,
                                   std::span<const Measure> measures);

// Sets the rows' standings, and results.comparisons.
void compareRows(StudyResults& results, const Progress& progress);

Message inWords(const Comparison& comparison);  // "+0.3 points, within noise"
Message describe(Coverage coverage);            // what the interval allows for
Message describeTest(Coverage coverage);        // the test behind the p-value
std::string signedPoints(double share);         // "+0.3" for 0.003

// For the name of a row's file: "-2-n500" is the second of several data sets, at 500 rows.
std::string groupSuffix(const Study& study, const ResultRow& row);

// Draw the mean as a line, and mean ± deviation as its band.
struct BandPoint {
  double epoch = 0;
  Spread value;  // its count falls where runs stopped early
};

// By name: "valid.accuracy", "valid.macro_f1", "train.accuracy", and so for each loss term.
// `damage` gains a message for each log of which lines were left out.
std::map<std::string, std::vector<BandPoint>> curvesOf(const StudyResults& results, std::size_t row,
                                                       std::vector<Message>* damage = nullptr);

struct SweepPoint {
  SettingValue value;
  Spread valid;
  Spread test;
};

// One line of a chart of the score against a setting. Other searched settings are at their best on
// validation. Numbers come in rising order.
struct Sweep {
  std::size_t data = 0;
  std::size_t variant = 0;
  std::int64_t size = 0;  // 0 when the sweep is over sizes
  std::vector<SweepPoint> points;
};

// The searched keys, and "train_rows" when there are several sizes.
std::vector<std::string> sweptKeys(const StudyResults& results);

// For "train_rows", the size 0 is given as the real number of rows.
// The measure must be one that validation knows: accuracy, macro-F1 or micro-F1.
std::vector<Sweep> sweepsOf(const StudyResults& results, std::string_view key, Measure measure);

}  // namespace attune
