#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "core/data/split.h"
#include "core/predict/predictor.h"

namespace attune {

enum class RowPart { Valid, Test, Train };

// Labelled texts to inspect models on.
struct InspectedRows {
  std::vector<std::string> classes;  // what the labels index
  LabelledTexts rows;
  std::optional<RowPart> part;  // empty for rows from a file
  std::vector<Message> warnings;
};

// A part of a run's data, read and split again; row numbers are those of the run's exports. Throws
// InputError when the data has changed or the part is empty. `movedTo` is as in verifyData.
InspectedRows readRunRows(const std::filesystem::path& run, RowPart part,
                          const std::filesystem::path& movedTo = {}, const Progress& progress = {});

// All the parts, in the same way.
Split readRunSplit(const std::filesystem::path& run, const std::filesystem::path& movedTo = {},
                   const Progress& progress = {});

// A labelled file, read by the model's columns and class map where `options` name none.
InspectedRows readFileRows(const Predictor& model, const std::filesystem::path& file,
                           const ReadOptions& options = {}, const Progress& progress = {});

}  // namespace attune
