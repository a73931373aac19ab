#pragma once

#include <filesystem>

#include "core/data/splitting/split.h"
#include "core/store/run_record.h"

namespace attune {

// split.safetensors: which rows are in which part, and how each file was read.
void writeSplitFile(const std::filesystem::path& run, const Split& split);

// The split of a stored run, read again from the record's files. Throws InputError, also where an
// earlier Attune found other rows in them.
Split reloadSplit(const std::filesystem::path& run, const RunRecord& record,
                  const Progress& progress);

// Throws InputError unless the split, and the words of a network on it, fit the run's model.
void checkSameRows(const std::filesystem::path& run, const Split& split,
                   std::span<const std::string> words = {});

}  // namespace attune
