#pragma once

#include "core/label/source_file.h"

namespace attune {

struct ProjectRow {
  std::size_t file = 0;   // the first that holds it
  std::size_t line = 0;   // an index into that file's lines
  std::size_t text = 0;   // which its copies share
  std::uint32_t tag = 0;  // which tells it from them
};

// The rows of a project's files as they are now. Share it as a pointer to const.
struct ProjectRows {
  std::vector<SourceFile> files;
  // After the `present` ones come those that were answered and have left the files. They have no
  // line, and still teach the model.
  std::vector<ProjectRow> rows;
  std::size_t present = 0;

  // For each different text.
  std::vector<std::string> texts;
  std::vector<Fingerprint> keys;
  std::vector<std::size_t> copies;  // that are present
  std::vector<std::vector<std::size_t>> rowsOfText;
  std::vector<std::size_t> batches;  // the latest in which a copy arrived
  std::unordered_map<Fingerprint, std::size_t> textByKey;

  // Its lines become rows, except those that an earlier file holds too.
  void join(SourceFile file);
  void addGone(const RowMark& mark);
  // Gives each line of a file that is no part of the project the row that it stands for, if any.
  void findRows(SourceFile& file) const;

  const FileLine& lineOf(std::size_t row) const {
    return files[rows[row].file].lines[rows[row].line];
  }
  const std::string& textOf(std::size_t row) const {
    return row < present ? lineOf(row).text : texts[rows[row].text];
  }
  std::vector<std::string> fileTitles() const;
  std::string idOf(std::size_t row) const;
  // A name and a value for each of the row's filled cells, other than its text and its labels.
  std::vector<std::pair<std::string, std::string>> otherCellsOf(std::size_t row) const;

 private:
  void addRow(ProjectRow row, const std::string& text, Fingerprint key);
};

// "reviews.xlsx", or "reviews.xlsx:March" where the project has several of its sheets.
std::string titleOf(const ProjectFile& file, std::span<const ProjectFile> all);

// Whether no other person would happen to write the same, where the text stands only once.
inline bool isDistinctive(const std::string& text) {
  return text.size() >= 40;
}

}  // namespace attune
