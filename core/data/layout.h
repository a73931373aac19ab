#pragma once

#include <algorithm>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/io/input_claim.h"
#include "core/io/message.h"

namespace attune {

enum class Format {
  Csv,
  Tsv,
  Semicolon,
  Pipe,
  Separated,
  LabelFirst,
  LabelLast,
  Xlsx,
  Xls,
  Ods,
  JsonLines,
  Json,
  FastText,
  Lines,
  Folders,
  NlpccEmotion,
  NlpccReviews
};

struct FormatInfo {
  Format format = Format::Csv;
  const char* id = "";  // the value of ReadOptions::format
  Phrase title;
};

std::span<const FormatInfo> fileFormats();
const FormatInfo& formatInfo(Format format);
Format parseFormat(std::string_view id);  // throws InputError

// How a file was read: the options that were given, and what was worked out for the rest.
struct FileLayout {
  std::filesystem::path file;
  Format format = Format::Lines;
  std::string encoding;  // empty for a workbook
  std::vector<std::string> sheets;
  std::vector<std::string> filledSheets;  // those that are visible and hold anything
  std::string sheet;
  bool header = false;               // a row of the file names the columns
  bool named = false;                // the header or the format names the columns
  std::vector<std::string> columns;  // numbers from 1 where they have no name
  std::vector<std::size_t> textColumns;
  std::optional<std::size_t> labelColumn;
  std::optional<std::size_t> groupColumn;
  InputClaim claim;                      // whatever keeps the file's rows keeps their layout too
  std::vector<std::size_t> flagColumns;  // several with ticks or names, in place of labelColumn
  std::size_t headerLine = 0;
  std::string sheetPart;   // the sheet's name within an xlsx file's zip
  std::string separator;   // empty for a format that has none
  bool hasShares = false;  // among the ticks

  bool isWorkbook() const {
    return format == Format::Xlsx || format == Format::Xls || format == Format::Ods;
  }
  bool mayHaveHeader() const { return isWorkbook() || !separator.empty(); }
  bool hasLabels() const { return labelColumn || !flagColumns.empty(); }
  bool holdsText(std::size_t column) const { return std::ranges::count(textColumns, column) > 0; }
  bool holdsLabels(std::size_t column) const;
  std::vector<std::string> namesOf(std::span<const std::size_t> chosen) const;
  std::vector<std::string> textColumnNames() const { return namesOf(textColumns); }
  std::string referenceTo(std::span<const std::size_t> chosen) const;  // as --label-column takes it
  std::vector<std::string> labelColumnNames() const;
};

}  // namespace attune
