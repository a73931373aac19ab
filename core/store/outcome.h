#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "core/predict/measure.h"

namespace attune {

struct Split;

// outcome.json, in the run of a finished cell: its answer for each test row.
struct Outcome {
  std::string testChecksum;    // equal when two runs were tested on the same rows
  std::int64_t trainRows = 0;  // validation rows included
  std::vector<int> labels;
  std::vector<int> predicted;
  std::vector<LabelSet> sets;        // with several labels, what those two index
  std::vector<std::string> classes;  // outcomes of Attune 0.1 lack the names

  Verdicts verdicts() const { return {labels, predicted, sets}; }
  bool operator==(const Outcome&) const = default;
};

Outcome outcomeOf(const Split& split, std::span<const LabelSet> answers);  // to its test rows

std::filesystem::path outcomeFileOf(const std::filesystem::path& run);
Outcome readOutcome(const std::filesystem::path& run);  // throws InputError
void writeOutcome(const std::filesystem::path& run, const Outcome& outcome);

}  // namespace attune
