#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/data/splitting/split.h"
#include "core/predict/predictor.h"

namespace attune {

enum class RowPart { Valid, Test, Train };

// Labelled texts to inspect models on, in the order of their files.
struct InspectedRows {
  std::vector<std::string> classes;  // what the labels index
  Examples rows;
  std::optional<RowPart> part;  // empty for rows from a file
  std::vector<Message> warnings;

  // From rowsForScoring:
  std::optional<std::int64_t> trainedRows;  // left out; empty if a model cannot tell
  bool holdsTrained = false;                // on purpose, so its scores must be labelled
};

// A part of a run's data, read again. Throws InputError when the data has changed or the part is
// empty. `movedTo` is as in verifyData.
InspectedRows readRunRows(const std::filesystem::path& run, RowPart part,
                          const std::filesystem::path& movedTo = {}, const Progress& progress = {});

// All the parts, in the same way.
Split readRunSplit(const std::filesystem::path& run, const std::filesystem::path& movedTo = {},
                   const Progress& progress = {});

// A labelled file, read by the model's columns and class map where `options` name none.
InspectedRows readFileRows(const Predictor& model, const std::filesystem::path& file,
                           const ReadOptions& options = {}, const Progress& progress = {});

// A run's model learns its training texts from the run's data, where that is at hand, and can then
// tell their near-copies too. Any other comes back as it is.
std::shared_ptr<const Predictor> knowingTrainedTexts(std::shared_ptr<const Predictor> model,
                                                     const std::filesystem::path& movedTo = {},
                                                     const Progress& progress = {});

// The rows that none of the models was trained on. Every score starts from these. With
// `withTrained`, and for a run's training part, all rows stay. Throws InputError when none does.
InspectedRows rowsForScoring(const InspectedRows& all,
                             std::span<const std::shared_ptr<const Predictor>> models,
                             bool withTrained = false, const Progress& progress = {});

}  // namespace attune
