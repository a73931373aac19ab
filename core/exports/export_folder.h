#pragma once

#include <filesystem>
#include <map>
#include <span>

#include "core/exports/run_export.h"

namespace attune {

// split, predictions, topics or sentences. Its file in a folder is that with .csv.
std::string_view nameOf(ExportKind kind);

inline constexpr ExportKind kExportKinds[] = {ExportKind::Split, ExportKind::TestPredictions,
                                              ExportKind::TopicVectors,
                                              ExportKind::SentenceVectors};

// A folder whose export files are all of one run. A hidden file in it says which run wrote each.
class ExportFolder {
 public:
  // Throws InputError, before anything is written, when one of `kinds` may not be written there, or
  // when another run's file would stay beside them.
  ExportFolder(std::filesystem::path folder, const std::filesystem::path& run,
               std::span<const ExportKind> kinds);

  std::filesystem::path fileOf(ExportKind kind) const;
  void noteWritten(ExportKind kind);

 private:
  std::filesystem::path folder_;
  std::string run_;                             // a checksum of its settings and its model
  std::map<std::string, std::string> writers_;  // by kind
};

}  // namespace attune
