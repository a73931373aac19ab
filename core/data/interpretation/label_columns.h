#pragma once

#include "core/data/data_spec.h"
#include "core/data/interpretation/label_cell.h"
#include "core/data/readers/cells.h"

namespace attune {

// The options, with what they leave open about labels as it was in training.
ReadOptions asInTraining(ReadOptions options, const std::optional<ReadOptions>& trained);

// "Labels" for Labels, "标签" for 标签2, and "Q3" for Q3_1.
std::string seriesOf(std::string name);

// Reads what a row says of its labels: in the label columns, and in one that says if they stand.
class LabelColumns {
 public:
  LabelColumns() = default;
  LabelColumns(std::span<const Record> sample, FileLayout& layout, const ReadOptions& options);

  // A column of ticks that holds something else gives the row a problem.
  LabelCell read(Record& row, const FileLayout& layout);
  std::optional<std::size_t> coderColumn() const { return coderColumn_; }
  const std::optional<Message>& doubt() const { return doubt_; }  // that only the user can settle
  void report(std::vector<Message>& notes, const FileLayout& layout) const;

 private:
  void surveyColumns(std::span<const Record> sample, FileLayout& layout,
                     const ReadOptions& options);
  void findVerdicts(std::span<const Record> sample, const FileLayout& layout,
                    const ReadOptions& options);
  LabelCell readColumns(Record& row, const FileLayout& layout) const;

  double cutoff_ = kUsualCutoff;
  bool blankIsNone_ = false;
  std::vector<std::string>
      tickLabels_;  // for each of the flagColumns, unless their cells are names
  bool zeroIsAName_ = false;
  std::optional<std::size_t> nameColumn_;
  std::optional<std::size_t> verdictColumn_;  // whether the label in that column applies
  std::optional<std::size_t> statusColumn_;   // whether the row's answer stands at all
  std::optional<std::size_t> coderColumn_;
  std::optional<Message> doubt_;
  RowTally dismissed_;
  RowTally guessed_;
};

}  // namespace attune
