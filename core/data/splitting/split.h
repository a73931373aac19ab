#pragma once

#include <string>
#include <vector>

#include "core/data/data_spec.h"
#include "core/data/examples.h"
#include "core/data/splitting/copies.h"
#include "core/settings/settings.h"

namespace attune {

// A row's lasting name: its file, its line, and its place among the rows that share that line.
struct RowId {
  std::int64_t file = 0;
  std::int64_t line = 0;
  std::int64_t place = 0;
  auto operator<=>(const RowId&) const = default;
};

// Which rows are in which part, in their order there. `rest` serve as unlabelled text.
template <typename Row>
struct PartsOf {
  std::vector<Row> train;
  std::vector<Row> valid;
  std::vector<Row> test;
  std::vector<Row> rest;
};

// What a run stores of its split.
struct SplitPlan {
  PartsOf<RowId> parts;
  // By this, no scored text is a copy of a training text.
  Equivalence equivalence = Equivalence::Loose;

  // Older runs stored neither of these.
  std::optional<int> nearWords;      // nor differs from one in at most so many words
  std::vector<std::string> classes;  // in the order of the model's outputs
};

struct Split {
  // Sorted. Those from `trainedClasses` on occur only outside the training rows: no model predicts
  // them, so their rows count as wrong.
  std::vector<std::string> classes;
  std::size_t trainedClasses = 0;  // at least 2
  Examples train;
  Examples valid;                       // never empty
  Examples test;                        // empty only when test_share is 0
  std::vector<std::string> unlabelled;  // none of them repeats a validation or test text
  std::vector<Message> warnings;
  bool skewed = false;  // one class holds over four fifths of the different training texts
  std::size_t trainedTestRows = 0;  // left out of `test`, which only a run of edition 1 needs
  SplitPlan plan;
  ReadOptions asRead;  // the options, with the columns that were worked out

  Target target() const { return train.target; }
};

// Reads the files and makes the parts that were not given: stratified, seeded, and with copies on
// one side. Follows split_seed, valid_share, test_share, train_rows, pool, folds and fold. With a
// `plan`, the parts are those, whatever the settings. `asBefore` serves as `trained` in
// readDataset.
Split loadSplit(const DataSpec& data, const Settings& settings, const Progress& progress = {},
                const SplitPlan* plan = nullptr, const std::optional<ReadOptions>& asBefore = {});

}  // namespace attune
