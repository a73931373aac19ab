#pragma once

#include <gtest/gtest.h>

#include <algorithm>

#include "core/data/interpretation/dataset.h"
#include "tests/support/files.h"
#include "tests/support/refusal.h"

namespace attune {

using Strings = std::vector<std::string>;

inline const Strings clean{"pos:very good", "neg:too slow", "pos:很好吃", "neg:cold, and late"};

inline Strings rowsOf(const Dataset& data) {
  Strings rows;
  for (std::size_t i = 0; i < data.rows.size(); ++i) {
    rows.push_back(joinedName(data.rows.labelsOf(i), data.classes) + ':' + data.rows.texts[i]);
  }
  return rows;
}

inline bool warns(const Dataset& data, const Phrase& phrase) {
  return std::ranges::any_of(data.warnings, [&](auto& warning) { return warning.is(phrase); });
}

class Reading : public testing::Test {
 protected:
  Dataset read(const std::string& name, const std::string& bytes, const ReadOptions& options = {}) {
    return readDataset(std::vector{folder.write(name, bytes)}, options);
  }
  Strings rows(const std::string& name, const std::string& bytes, const ReadOptions& options = {}) {
    return rowsOf(read(name, bytes, options));
  }
  std::string refusal(const std::string& name, const std::string& bytes,
                      const ReadOptions& options = {}) {
    return test::refusalOf([&] { read(name, bytes, options); });
  }

  Strings textsOf(const std::string& name, const std::string& bytes) {
    return readUnlabelled(folder.write(name, bytes), {}, warnings);
  }

  test::TempFolder folder;
  std::vector<Message> warnings;
};

}  // namespace attune
