#pragma once

#include "core/data/data_spec.h"
#include "core/data/readers/file_names.h"
#include "core/data/readers/records.h"

namespace attune {

struct TextFormat {
  Format format = Format::Lines;
  std::string separator;  // empty for a format that has none
  bool doubtful = false;  // what looks like labels may be the words of prose
};

// The format that the options name, or else what the text's start tells, and its name where that
// leaves doubt. Throws InputError for a kind of text that is not read.
TextFormat chooseFormat(Input& text, const ReadOptions& options);

// Whether a table has no header, quotes, ids or classes, so that its separators may be punctuation.
bool couldBeProse(Input& text, const TextFormat& format, const ReadOptions& options);

// Excel's first line "sep=;".
bool isSeparatorHint(std::string_view line, std::string_view separator);

struct Opening {
  const ReadOptions& options;
  bool forgivesBytes = false;  // invalid ones read as U+FFFD
  bool mayBeProse = false;     // what only may be a table is read as a text on each line
};

// The reader for the layout's file. Fills in the layout's format, encoding and sheets.
std::unique_ptr<RecordReader> openRecords(const Opening& how, FileLayout& layout,
                                          std::vector<Message>& warnings);

}  // namespace attune
