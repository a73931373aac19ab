#pragma once

#include "core/data/interpretation/label_cell.h"
#include "core/data/readers/cells.h"

namespace attune {

// Reads what a row says of its labels: in the label columns, and in one that says whether they
// stand.
class LabelColumns {
 public:
  LabelColumns() = default;
  LabelColumns(std::span<const Record> sample, const FileLayout& layout);

  // A 0/1 column that holds something else gives the row a problem.
  LabelCell read(Record& row, const FileLayout& layout);
  void report(std::vector<Message>& notes, const FileLayout& layout) const;

 private:
  LabelCell readFlags(Record& row, const FileLayout& layout) const;

  std::vector<std::string> flagLabels_;  // one for each of the layout's flagColumns
  std::optional<std::size_t> verdictColumn_;
  RowTally dismissed_;
  RowTally guessed_;
};

}  // namespace attune
