#pragma once

#include "core/data/layout.h"
#include "core/data/readers/records.h"
#include "core/label/label_book.h"

namespace attune {

struct ProjectRow {
  static constexpr std::size_t kNoText = SIZE_MAX;

  std::size_t file = 0;
  Record record;
  std::size_t text = kNoText;                      // which its copies share
  std::optional<std::vector<std::string>> inFile;  // the labels in its own label column
};

// The rows of a project's files as they are now. Share it as a pointer to const.
struct ProjectRows {
  std::vector<FileLayout> files;
  std::vector<ProjectRow> rows;  // blank ones too
  std::size_t rowsWithText = 0;
  bool several = false;  // some file's own labels are

  // For each different text. Labelled ones that have left the files come last, with no copies.
  std::vector<std::string> texts;
  std::vector<Fingerprint> keys;
  std::vector<std::size_t> copies;
  std::vector<std::size_t> firstRows;
  std::unordered_map<Fingerprint, std::size_t> textByKey;

  void addFile(const ProjectFile& file, const std::string& target, const Progress& progress);
  std::size_t addText(std::string text, Fingerprint key);
  std::string idOf(std::size_t text) const;
  std::optional<std::size_t> findId(std::string_view id) const;
};

// The options with their columns settled, so that later edits to the file cannot change them. Only
// a column whose name says so is taken for labels unasked. `earlier` are those of the project's
// first file.
ReadOptions settleColumns(const std::filesystem::path& file, ReadOptions options,
                          const std::optional<ReadOptions>& earlier, std::vector<Message>& notes);

}  // namespace attune
