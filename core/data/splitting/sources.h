#pragma once

#include <optional>

#include "core/data/interpretation/dataset.h"
#include "core/data/splitting/repeats.h"
#include "core/data/splitting/split.h"

namespace attune {

struct Source {
  Dataset data;
  std::vector<Fingerprint> fingerprints;  // one for each row, by Sources::equivalence
};

// The texts that a DataSpec names, read but not yet split.
struct Sources {
  Source train;
  std::optional<Source> valid;
  std::optional<Source> test;
  std::vector<std::string> unlabelled;  // of the unlabelled file
  std::vector<Message> warnings;        // about the options and the unlabelled file
  Equivalence equivalence = Equivalence::Loose;
};

Sources readSources(const DataSpec& data, const Progress& progress = {},
                    const std::optional<ReadOptions>& asBefore = {});

// The second half of loadSplit.
Split splitSources(Sources sources, const Settings& settings, const Progress& progress = {},
                   const SplitPlan* plan = nullptr);

}  // namespace attune
