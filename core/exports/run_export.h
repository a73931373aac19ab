#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>

#include "core/data/splitting/split.h"

namespace attune {

class Predictor;

// The columns part and row name the same text in all four.
enum class ExportKind {
  Split,            // part, row, label, text
  TestPredictions,  // part, row, label, predicted, correct, p(CLASS)..., text
  TopicVectors,     // part, row, label, topic_1..., text
  SentenceVectors,  // part, row, label, dim_1..., text
};

// In that order. A kind's file in a folder is its name with .csv.
inline constexpr std::array<std::string_view, 4> kExportNames{"split", "predictions", "topics",
                                                              "sentences"};

// Writes a run's rows, and what its best model makes of them, as CSV or xlsx files.
class RunExport {
 public:
  // Reads the data again, and throws InputError when it has changed. `movedTo` is as in verifyData.
  explicit RunExport(const std::filesystem::path& run, const std::filesystem::path& movedTo = {},
                     const Progress& progress = {});

  std::optional<Message> whyNot(ExportKind kind) const;  // empty when it can be written

  // Replaces the file whole, or not at all. Throws InputError with the text of whyNot.
  void write(ExportKind kind, const std::filesystem::path& file,
             const Progress& progress = {}) const;

 private:
  std::vector<std::string> columnsOf(ExportKind kind) const;
  std::size_t vectorWidth(ExportKind kind) const;

  std::filesystem::path run_;
  Split split_;
  InputClaim claim_;
  std::shared_ptr<const Predictor> model_;  // empty before the run has saved one
};

// Has `write` fill a folder whose export files are all of one run. Throws InputError, before
// anything is written, when one of `kinds` may not be written there, or when another run's file
// would stay beside them.
void exportToFolder(
    const std::filesystem::path& folder, const std::filesystem::path& run,
    std::span<const ExportKind> kinds,
    const std::function<void(ExportKind, const std::filesystem::path& file)>& write);

}  // namespace attune
