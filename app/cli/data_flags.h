#pragma once

#include <vector>

#include "app/cli/command.h"
#include "core/data/data_spec.h"
#include "core/data/readers/records.h"

namespace attune::cli {

// The options, followed by those that say how to read a data file.
std::vector<Option> withReadingFlags(std::vector<Option> options);

// The same, and --class, for a command that reads labels.
std::vector<Option> withDataFlags(std::vector<Option> options);

// Empty when the option was not given. Throws InputError when it was given an empty value.
std::filesystem::path pathOf(const Arguments& arguments, std::string_view name);

ReadOptions readOptionsFrom(const Arguments& arguments);
DataSpec dataOf(const Arguments& arguments);  // from --train, --valid, --test and their like

}  // namespace attune::cli
