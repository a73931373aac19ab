#pragma once

#include <span>

#include "core/data/data_spec.h"
#include "core/data/layout.h"
#include "core/data/readers/records.h"

namespace attune {

struct ColumnDoubts {  // and what else was guessed, and is to be said
  std::optional<Message> text;
  std::optional<Message> label;
};

// Asks which of two or more columns, or groups of them, is meant.
Message questionOf(const Phrase& question, const std::filesystem::path& file,
                   std::vector<std::string> choices);

// Sets the layout's text and label columns: as the options say, or else as in training where the
// file has those columns, or else as the rows suggest.
ColumnDoubts chooseColumns(std::span<const Record> rows, const ReadOptions& options,
                           const ReadOptions& trained, FileLayout& layout);

}  // namespace attune
