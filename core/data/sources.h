#pragma once

#include <optional>

#include "core/data/dataset.h"
#include "core/data/repeats.h"

namespace attune {

struct Source {
  Dataset data;
  std::vector<Fingerprint> fingerprints;  // one for each row
};

// The texts that a DataSpec names, read but not yet split.
struct Sources {
  Source train;
  std::optional<Source> valid;
  std::optional<Source> test;
  std::vector<std::string> unlabelled;  // of the unlabelled file
  std::vector<Message> warnings;        // about the options and the unlabelled file
};

Sources readSources(const DataSpec& data, const Progress& progress = {});

// The second half of loadSplit.
Split splitSources(Sources sources, const Settings& settings, const Progress& progress = {});

// As in split.h, and sets `asRead` to the options with the columns that were worked out.
Split loadSplit(const DataSpec& data, const Settings& settings, const Progress& progress,
                ReadOptions& asRead);

}  // namespace attune
