#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/data/layout.h"

namespace attune {

// Where a row stands: one of the files, and a line or spreadsheet row counted from 1.
struct Origin {
  std::size_t file = 0;
  std::size_t line = 0;
  auto operator<=>(const Origin&) const = default;
};

// Labelled texts that remember where they came from.
struct Examples {
  std::vector<std::string> texts;
  std::vector<int> labels;  // indexes into the classes that go with these texts
  std::vector<Origin> origins;
  std::vector<FileLayout> files;

  std::size_t size() const { return texts.size(); }
  std::size_t lineOf(std::size_t row) const { return origins[row].line; }
  const std::filesystem::path& fileOf(std::size_t row) const {
    return files[origins[row].file].file;
  }
  bool spansFiles() const;  // then a line alone does not name a row

  Examples select(std::span<const std::size_t> rows) const;
  void append(Examples more);
};

}  // namespace attune
