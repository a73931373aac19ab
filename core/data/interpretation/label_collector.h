#pragma once

#include "core/data/interpretation/class_list.h"
#include "core/data/interpretation/label_reading.h"

namespace attune {

// Gathers the different label cells of a set, since only all of them together say how each is to
// be read. Throws InputError as soon as they turn out to be ids or scores, or too many.
class LabelCollector {
 public:
  // `data` has the files that the cells are in, and gets the classes.
  LabelCollector(ReadOptions options, Dataset& data) : options_(std::move(options)), data_(data) {}

  std::size_t add(LabelCell cell, Origin origin);  // returns a number that equal cells share
  bool has(const LabelCell& cell) const { return numbers_.contains(cell); }
  std::size_t labelledRows() const { return labelled_; }

  // For each number, its labels among the classes. No value: not labelled yet.
  std::vector<std::optional<LabelSet>> finish();

 private:
  static constexpr std::size_t kMaxClasses = 1000;

  std::vector<std::optional<LabelSet>> numberLabels(ClassList& classes);
  void refuseContinuousScore(const FileLayout& layout, const std::string& column) const;

  ReadOptions options_;
  Dataset& data_;
  std::vector<WrittenLabels> written_;
  std::map<LabelCell, std::size_t> numbers_;  // into written_
  std::size_t labelled_ = 0;
  std::size_t nextCheck_ = kMaxClasses;
};

}  // namespace attune
