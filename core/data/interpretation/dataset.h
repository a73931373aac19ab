#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/data/data_spec.h"
#include "core/data/examples.h"
#include "core/io/progress.h"

namespace attune {

struct SkippedRow {
  Origin origin;
  Message reason;
};

struct LabelCount {
  std::string label;
  std::size_t rows = 0;
};

// One or more files, read as one set.
struct Dataset {
  std::vector<std::string> classes;  // sorted, after ReadOptions::classMap
  Examples rows;
  std::vector<std::string> groups;      // for each row, its cell of the group column, if any
  std::vector<std::string> unlabelled;  // the texts of rows with a blank label
  std::vector<SkippedRow> skipped;
  std::vector<LabelCount> labels;  // sorted, before ReadOptions::classMap
  std::size_t dropped = 0;         // rows of classes that the map drops
  std::vector<Message> warnings;
};

// The options, with the columns that the first file was read by, its target and its labels.
ReadOptions optionsAsRead(const Dataset& data, ReadOptions options);

// Every file is read by the columns of `trained`, or else of the first file, if it has them.
// Throws InputError for a file that cannot be read, has no labelled row, or has labels that
// are ids. A single class is not an error here.
Dataset readDataset(std::span<const std::filesystem::path> files, const ReadOptions& options,
                    const Progress& progress = {},
                    const std::optional<ReadOptions>& trained = std::nullopt);

// The set's rows, with labels that index `classes`. Labels match whatever their case or spacing,
// and 1.0 matches 1. Those that match none are appended.
Examples relabel(Dataset data, std::vector<std::string>& classes);

// As relabel, for rows that are scored: it warns of classes past the first `trained`, and throws
// InputError if the two sets of classes have too little in common to mean the same.
Examples rowsToScore(Dataset data, std::vector<std::string>& classes, std::size_t trained,
                     std::vector<Message>& warnings);

// The texts of a file of any format. Of the options, only the encoding must fit the file.
std::vector<std::string> readUnlabelled(const std::filesystem::path& file,
                                        const ReadOptions& options, std::vector<Message>& warnings,
                                        const Progress& progress = {});

}  // namespace attune
