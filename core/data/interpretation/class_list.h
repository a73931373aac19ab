#pragma once

#include <unordered_map>

#include "core/data/interpretation/dataset.h"

namespace attune {

// Gathers labels as they are spelt, and makes classes of them.
class ClassList {
 public:
  // Returns a number that the spellings of one label share.
  int add(const std::string& spelling, Origin first, std::size_t rows);
  std::size_t size() const { return labels_.size(); }

  // Fills in the set's classes, labels and warnings. Returns each number's class, or -1 where the
  // map drops it.
  std::vector<int> finish(const ReadOptions& options, Dataset& data) const;

 private:
  struct Label {
    std::string key;
    std::map<std::string, std::size_t> spellings;  // as written, with their rows
    Origin first;
  };

  static LabelCount summarise(const Label& label, std::vector<Message>& warnings);

  std::vector<Label> labels_;
  std::unordered_map<std::string, int> byKey_;
};

}  // namespace attune
