#pragma once

#include <memory>

#include "core/label/project_rows.h"

namespace attune {

// A project at one moment, as a value that another thread can work from.
struct Labelling {
  std::shared_ptr<const ProjectRows> rows;
  std::vector<std::string> classes;
  bool several = false;
  std::uint64_t seed = 1;
  bool lastWasCheck = false;
  std::map<std::size_t, TextStatus> statuses;  // by text, of those that anything is known of

  const TextStatus& statusOf(std::size_t text) const {
    static const TextStatus untouched;
    const auto found = statuses.find(text);
    return found == statuses.end() ? untouched : found->second;
  }
};

}  // namespace attune
