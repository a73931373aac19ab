#pragma once

#include "core/data/splitting/groups.h"
#include "core/data/splitting/split.h"

namespace attune {

// The labelled rows of all files: those of the training files, then of the validation file, then
// of the test file.
struct RowPool {
  Examples examples;
  std::vector<std::string> classes;
  std::vector<Fingerprint> spellings;
  std::vector<Fingerprint> copies;
  std::vector<std::string> groupValues;          // empty without a group column
  Equivalence equivalence = Equivalence::Loose;  // of `copies`
  std::vector<int> strata;  // see Examples. The parts are chosen by these, and not by the labels

  std::size_t stratumCount() const {
    return examples.target.isMultiLabel() ? std::ranges::max(strata) + 1 : classes.size();
  }
  GroupedRows grouped() const { return {examples, spellings, copies, groupValues, strata}; }
};

using Parts = PartsOf<std::size_t>;  // indexes into a RowPool

struct ChosenParts {
  Parts parts;
  std::optional<int> nearWords;  // as in SplitPlan
};

// Makes the parts that `given` lacks out of its training rows. Throws InputError when it cannot.
ChosenParts chooseParts(const RowPool& pool, Parts given, const Settings& settings,
                        std::vector<Message>& warnings, const Progress& progress);

// In how many words near-copies may differ, if a split of these rows is to keep them together.
int nearWordsOf(const RowPool& pool, std::span<const std::size_t> rows, const Progress& progress);

}  // namespace attune
