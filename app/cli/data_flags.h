#pragma once

#include <vector>

#include "app/cli/command.h"
#include "core/data/data_spec.h"

namespace attune::cli {

// The options, followed by those that say how to read a data file.
std::vector<Option> withReadingFlags(std::vector<Option> options);

// The same, and --class, for a command that reads labels.
std::vector<Option> withDataFlags(std::vector<Option> options);

ReadOptions readOptionsFrom(const Arguments& arguments);

}  // namespace attune::cli
