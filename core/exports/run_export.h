#pragma once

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
  void writeSplit(const std::filesystem::path& file, const Progress& progress) const;
  void writePredictions(const std::filesystem::path& file, const Progress& progress) const;
  void writeVectors(ExportKind kind, const std::filesystem::path& file,
                    const Progress& progress) const;
  std::size_t vectorWidth(ExportKind kind) const;

  std::filesystem::path run_;
  Split split_;
  InputClaim claim_;
  std::shared_ptr<const Predictor> model_;  // empty before the run has saved one
};

}  // namespace attune
