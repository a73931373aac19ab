#pragma once

#include "core/data/data_spec.h"
#include "core/data/readers/cells.h"

namespace attune {

struct Header {
  std::size_t index = 0;                   // in the sample
  bool guessed = false;                    // its names are not familiar
  std::size_t rows = 1;                    // with those under it that describe the columns further
  std::optional<std::size_t> labelColumn;  // where one of those marks it
};

// The row that names the columns, among a table's first rows.
std::optional<Header> findHeader(std::span<const Record> sample, const ReadOptions& options);

// Whether a row above the header is data, as after sorting a sheet with its header, and no title.
bool fitsAmong(const Record& row, const Record& header, std::span<const Record> below);

}  // namespace attune
