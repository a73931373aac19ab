#pragma once

#include <span>

#include "core/data/data_spec.h"
#include "core/data/layout.h"
#include "core/data/records.h"

namespace attune {

// Works out a table's shape from its first records.

// Whether the cells look like the values of a few classes.
bool looksLikeLabels(std::span<const std::string_view> cells);

// The number of cells that a row should have, where stray separators make some rows longer.
std::size_t usualWidth(std::span<const Record> sample);

struct Header {
  std::size_t index = 0;  // in the sample
  bool guessed = false;   // from the rows under it, and not from its names
};

std::optional<Header> findHeader(std::span<const Record> sample, const ReadOptions& options);

// Whether a column holds ids, dates, numbers or classes, as the clauses of prose do not.
bool hasColumnOfCodes(std::span<const Record> rows);

struct ColumnDoubts {
  std::optional<Message> text;
  std::optional<Message> label;
};

// Sets the layout's text and label columns: as the options say, or else as in training where the
// file has those columns, or else as the rows suggest.
ColumnDoubts chooseColumns(std::span<const Record> rows, const ReadOptions& options,
                           const ReadOptions& trained, FileLayout& layout);

}  // namespace attune
