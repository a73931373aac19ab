#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/data/layout.h"
#include "core/data/split.h"

namespace attune {

// Where a row stands: a file of the data set, and a line or spreadsheet row counted from 1.
struct Origin {
  std::size_t file = 0;
  std::size_t line = 0;
};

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
  std::vector<FileLayout> files;
  std::vector<std::string> classes;  // sorted, after ReadOptions::classMap
  LabelledTexts rows;
  std::vector<Origin> origins;          // one for each row
  std::vector<std::string> unlabelled;  // the texts of rows with a blank label
  std::vector<SkippedRow> skipped;
  std::vector<LabelCount> labels;  // sorted, before ReadOptions::classMap
  std::size_t dropped = 0;         // rows of classes that the map drops
  std::vector<Message> warnings;
};

// A folder of files stands for those files. A folder of folders is a format of its own, and stays.
std::vector<std::filesystem::path> expandFolders(std::span<const std::filesystem::path> paths);

// The options, with the names of the columns that the first file was read by.
ReadOptions optionsAsRead(const Dataset& data, ReadOptions options);

// Every file is read by the columns of `trained`, or else of the first file, if it has them.
// Throws InputError for a file that cannot be read, has no labelled row, has several labels in a
// row, or has labels that are ids. A single class is not an error here.
Dataset readDataset(std::span<const std::filesystem::path> files, const ReadOptions& options,
                    const Progress& progress = {},
                    const std::optional<ReadOptions>& trained = std::nullopt);

// The set's rows, with labels that index `classes`. Labels match whatever their case or spacing,
// and 1.0 matches 1. Those that match none are appended.
LabelledTexts relabel(Dataset data, std::vector<std::string>& classes);

// As relabel, for rows that are scored: it warns of classes past the first `trained`, and throws
// InputError if there are no others.
LabelledTexts rowsToScore(Dataset data, std::vector<std::string>& classes, std::size_t trained,
                          std::vector<Message>& warnings);

// Reads rows to score a model on. A class that is not in `classes` is appended, with a warning.
LabelledTexts readLabelled(const std::filesystem::path& file, const ReadOptions& options,
                           std::vector<std::string>& classes, std::vector<Message>& warnings,
                           const Progress& progress = {},
                           const std::optional<ReadOptions>& trained = std::nullopt);

// The texts of a file of any format. Of the options, only the encoding must fit the file.
std::vector<std::string> readUnlabelled(const std::filesystem::path& file,
                                        const ReadOptions& options, std::vector<Message>& warnings,
                                        const Progress& progress = {});

// Lets one step of longer work report its own 0 to 1 as `from` to `to`.
Progress partOf(const Progress& whole, double from, double to);

}  // namespace attune
