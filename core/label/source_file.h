#pragma once

#include <set>

#include "core/data/layout.h"
#include "core/data/readers/records.h"
#include "core/label/label_book.h"

// Reading a file of texts and labels, in one pass. Failures throw InputError.
namespace attune {

inline constexpr std::size_t kMostProjectRows = 300'000;
inline constexpr std::size_t kNoRow = SIZE_MAX;

// The columns of Attune's export and of a colleague's sheet, by which it knows them again.
inline constexpr const char* kFinalLabelColumn = "final_label";
inline constexpr const char* kSourceColumn = "label_source";
inline constexpr const char* kRowColumn = "attune_row";
inline constexpr std::array kSheetLabelColumns{"label", "label_2", "label_3"};
inline constexpr const char* kByPerson = "person";
inline constexpr const char* kByModel = "model";

// What follows a row's id in an export, and shows later whether its label was changed.
std::string sealOf(std::string_view label, std::string_view source);

std::string cellKey(std::span<const std::string> labels);  // equal for the same labels

struct FileLine {
  // What became of the label cell, where the file is Attune's export.
  enum class Exported { No, Guess, Label, Mended, Unsealed };

  Record record;
  std::string text;  // empty for a line that is no row
  Fingerprint key = 0;
  std::optional<std::vector<std::string>> labels;                 // never a guess
  std::map<std::string, std::vector<std::string>> labelsByCoder;  // where the file names them
  Exported exported = Exported::No;
  std::string rowId;  // where Attune wrote the line
  std::string id;
  std::uint64_t rest = 0;
  std::size_t row = kNoRow;  // of the project
};

struct SourceFile {
  ProjectFile spec;
  FileLayout layout;
  std::vector<FileLine> lines;
  Target target;
  bool isExport = false;
  bool isSheet = false;          // that went to a colleague
  std::set<std::string> coders;  // that it names
  std::vector<Message> warnings;

  Voice voice() const { return {spec.coder, AnswerSource::Cell, spec.key}; }
  std::map<std::string, std::vector<std::string>> answersIn(
      const FileLine& line) const;                // by coder
  std::vector<std::size_t> otherColumns() const;  // than texts, labels and Attune's own
  std::uint64_t hashOfCells(const FileLine& line, std::span<const std::size_t> columns) const;
};

// `classes` are never split at their marks. An empty `target` is worked out.
SourceFile readSourceFile(const std::filesystem::path& file, ProjectFile spec,
                          const std::string& target, std::vector<std::string> classes,
                          const Progress& progress);

// The options with their columns settled, so that later edits to the file cannot change them. Only
// a column whose name says so is taken for labels unasked. `earlier` are those of the project's
// first file.
ReadOptions settleColumns(const std::filesystem::path& file, ReadOptions options,
                          const std::optional<ReadOptions>& earlier, std::vector<Message>& notes);

}  // namespace attune
