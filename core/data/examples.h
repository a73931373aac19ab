#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/data/label_set.h"
#include "core/data/layout.h"
#include "core/data/target.h"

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

  Target target;
  std::vector<LabelSet> sets;  // with several labels, these take the place of `labels`

  std::size_t size() const { return texts.size(); }
  std::size_t lineOf(std::size_t row) const { return origins[row].line; }
  const std::filesystem::path& fileOf(std::size_t row) const {
    return files[origins[row].file].file;
  }
  bool spansFiles() const;  // then a line alone does not name a row

  LabelSet labelsOf(std::size_t row) const {
    return target.isMultiLabel() ? sets[row] : LabelSet{labels[row]};
  }
  std::vector<std::size_t> countLabels(std::size_t classes) const;  // the rows that have each
  LabelSet commonestLabels() const;
  void renumber(std::span<const int> newLabels);

  // For each row, a number that it shares with the rows that have the same labels.
  std::vector<int> kinds() const;
  // The same for a split that keeps each label's share: rare sets count for their rarest label.
  std::vector<int> strata() const;

  Examples withoutRows() const { return {.files = files, .target = target}; }
  void addLabelsOf(const Examples& other, std::size_t row);  // and its origin
  Examples select(std::span<const std::size_t> rows) const;
  void append(Examples more);
};

}  // namespace attune
