#pragma once

#include <string>
#include <vector>

#include "core/data/data_spec.h"
#include "core/io/progress.h"
#include "core/settings/settings.h"

namespace attune {

struct LabelledTexts {
  std::vector<std::string> texts;
  std::vector<int> labels;  // indexes into the classes that go with these texts

  std::size_t size() const { return texts.size(); }
};

struct Split {
  // Sorted. Those from `trainedClasses` on occur only outside the training rows: no model predicts
  // them, so their rows count as wrong.
  std::vector<std::string> classes;
  std::size_t trainedClasses = 0;  // at least 2
  LabelledTexts train;
  LabelledTexts valid;                  // never empty
  LabelledTexts test;                   // empty only when test_share is 0
  std::vector<std::string> unlabelled;  // none of them repeats a validation or test text
  std::vector<Message> warnings;
};

// Reads the files and makes the parts that were not given: stratified, seeded, and with repeated
// texts on one side. Follows split_seed, valid_share, test_share, train_rows, pool, folds and fold.
Split loadSplit(const DataSpec& data, const Settings& settings, const Progress& progress = {});

}  // namespace attune
