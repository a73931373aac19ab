#pragma once

#include "core/data/data_spec.h"
#include "core/data/layout.h"
#include "core/io/input.h"

namespace attune {

// Tells the format of a text by its start, and by its name where that leaves doubt.
Format detectFormat(Input& text);

// Whether a table has no header, quotes, ids or classes, so that its separators may be punctuation.
bool couldBeProse(Input& text, Format format, const ReadOptions& options);

char separatorOf(Format format);  // 0 for a format that has none

// Excel's first line "sep=;".
bool isSeparatorHint(std::string_view line, char separator);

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
