#pragma once

#include "core/data/interpretation/class_list.h"
#include "core/data/interpretation/label_reading.h"

namespace attune {

// Gathers the different label cells of a set, since only all of them together say how each is to
// be read. Throws InputError as soon as they turn out to be ids or scores, or too many.
class LabelCollector {
 public:
  // `data` has the files that the cells are in, and gets the classes. Labels that are `underWay`,
  // as a project's are, may still be few and uneven.
  LabelCollector(ReadOptions options, Dataset& data, bool underWay = false)
      : options_(std::move(options)), data_(data), underWay_(underWay) {}

  // Rows with the same `text`, which is any hash of it, may each hold one of its labels.
  void add(LabelCell cell, Origin origin, std::uint64_t text);
  bool has(const LabelCell& cell) const { return numbers_.contains(cell); }
  std::size_t labelledRows() const { return labelled_; }
  void finish();

  // Then, for each row that was added: its labels among the classes, unless it is not labelled yet.
  const std::optional<LabelSet>& labelsOf(std::size_t row) const { return sets_[rows_[row].cell]; }
  bool isGathered(std::size_t row) const { return rows_[row].gathered; }  // into an earlier one

 private:
  static constexpr std::size_t kMaxClasses = 1000;

  struct Row {
    std::size_t cell = 0;  // into written_
    Origin origin;
    std::uint64_t text = 0;
    bool gathered = false;
  };

  void write(LabelCell cell, Row& row);
  bool hasRowForEachLabel(std::size_t judgedLabels) const;
  void gatherRows();
  void checkSeveralLabels();
  std::vector<std::optional<LabelSet>> numberLabels(ClassList& classes);
  void refuseContinuousScore(const FileLayout& layout, const std::string& column) const;

  ReadOptions options_;
  Dataset& data_;
  bool underWay_;
  std::vector<WrittenLabels> written_;
  std::map<LabelCell, std::size_t> numbers_;  // into written_
  std::vector<Row> rows_;
  std::vector<std::optional<LabelSet>> sets_;  // for each of written_
  std::size_t labelled_ = 0;
  std::size_t nextCheck_ = kMaxClasses;
};

}  // namespace attune
