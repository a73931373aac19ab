#pragma once

#include "core/data/data_spec.h"
#include "core/data/layout.h"
#include "core/io/input.h"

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

// The file's name without its folder and without .gz or the like.
std::filesystem::path unpackedName(const std::filesystem::path& file);

enum class Part { None, Train, Valid, Test };

struct PartName {
  Part part = Part::None;
  std::string rest;  // equal for reviews_train.csv and reviews_test.csv
};

// The part of a data set that a file's or folder's name says it is.
PartName partNamed(const std::filesystem::path& file);

}  // namespace attune
