#include "core/data/formats.h"

#include <algorithm>
#include <array>

#include "core/data/columns.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/io/error.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::size_t kHeadBytes = kMegabyte / 4;
constexpr std::size_t kTrialRows = 300;

constexpr std::array<FormatInfo, 12> kFormats{{
    {Format::Csv, "csv", phrase("Formats", "CSV, with commas")},
    {Format::Tsv, "tsv", phrase("Formats", "TSV, with tabs")},
    {Format::Semicolon, "semicolon", phrase("Formats", "CSV, with semicolons")},
    {Format::Pipe, "pipe", phrase("Formats", "CSV, with | bars")},
    {Format::Xlsx, "xlsx", phrase("Formats", "Excel workbook")},
    {Format::JsonLines, "jsonl", phrase("Formats", "JSON Lines")},
    {Format::Json, "json", phrase("Formats", "JSON array")},
    {Format::FastText, "fasttext", phrase("Formats", "fastText lines")},
    {Format::Lines, "lines", phrase("Formats", "A text on each line")},
    {Format::Folders, "folders", phrase("Formats", "A folder for each class")},
    {Format::NlpccEmotion, "nlpcc-emotion", phrase("Formats", "NLPCC emotion XML")},
    {Format::NlpccReviews, "nlpcc-reviews", phrase("Formats", "NLPCC reviews")},
}};

constexpr std::array kDelimited{Format::Tsv, Format::Csv, Format::Semicolon, Format::Pipe};

std::string extensionOf(const std::filesystem::path& file) {
  return comparisonKey(unpackedName(file).extension().string());
}

std::string_view headOf(Input& text) {
  const auto head = text.peek(kHeadBytes);
  return head.size() >= kHeadBytes ? head.substr(0, head.rfind('\n')) : head;
}

std::vector<Record> trialRows(std::string_view head, Format format) {
  std::vector<Record> rows;
  const auto reader = delimitedReader(openMemory(std::string(head), {}), separatorOf(format));
  for (Record record; rows.size() < kTrialRows && reader->next(record);) {
    if (record.filledCells() > 0) rows.push_back(record);
  }
  return rows;
}

// How much the head looks like a table with that separator. From 1 on, it surely is one.
// Below 0, the separators are the punctuation of prose.
double tableScore(std::string_view head, Format format) {
  std::vector<Record> rows;
  try {
    rows = trialRows(head, format);
  } catch (const InputError&) {
    // Only a file that is a table with this separator has a usual number of them in a line.
    return head.find(' ') == std::string::npos ? 1 : 0;
  }
  const auto header = findHeader(rows, {});
  if (header && !header->guessed && rows[header->index].cells.size() > 1) return 4;
  const auto width = usualWidth(rows);
  if (width < 2) return 0;
  std::vector<std::string_view> firsts;
  std::vector<std::string_view> lasts;
  double regular = 0;
  for (const auto& row : rows) {
    if (row.cells.size() < 2) continue;
    regular += row.cells.size() == width ? 1 : 0;
    if (!trim(row.cells.front()).empty()) firsts.push_back(trim(row.cells.front()));
    if (!trim(row.cells.back()).empty()) lasts.push_back(trim(row.cells.back()));
  }
  regular /= static_cast<double>(rows.size());
  const bool labelled = (10 * firsts.size() >= 8 * rows.size() && looksLikeLabels(firsts)) ||
                        (10 * lasts.size() >= 8 * rows.size() && looksLikeLabels(lasts));
  const auto count = [&](auto holds) {
    return static_cast<std::size_t>(std::ranges::count_if(rows, holds));
  };
  const auto spaced =
      count([](auto& row) { return row.cells.size() < 2 || row.cells[1].starts_with(' '); });
  const auto numbered =
      count([](auto& row) { return labelNumber(trim(row.cells[0])).has_value(); });
  if (!labelled && !header && format == Format::Csv && 2 * numbered < rows.size() &&
      rows.size() > 2 && (regular < 0.6 || spaced == rows.size())) {
    return -1;
  }
  // Prose has commas and semicolons, but no tabs.
  return 0.9 * regular + (labelled ? 1 : 0) + (format == Format::Tsv ? 0.5 : 0);
}

Format detectTable(std::string_view head, const std::string& extension) {
  for (const auto format : kDelimited) {
    if (isSeparatorHint(head.substr(0, head.find_first_of("\r\n")), separatorOf(format))) {
      return format;
    }
  }
  const bool table = extension == ".csv" || extension == ".tsv";
  Format best = !table ? Format::Lines : extension == ".csv" ? Format::Csv : Format::Tsv;
  double bestScore = table ? 0.7 : 0.99;
  const auto byName = best;
  for (const auto format : kDelimited) {
    const double score = tableScore(head, format) + (format == byName ? 0.1 : 0);
    if (score < 0 && best == format && !head.starts_with('"') &&
        head.find("\n\"") == std::string::npos) {
      best = Format::Lines;
    }
    // A .tsv file of one column may have a comma in every line.
    if (score <= bestScore || (byName == Format::Tsv && score < 1)) continue;
    best = format;
    bestScore = score;
  }
  return best;
}

std::optional<Format> detectJson(std::string_view start, const std::string& extension) {
  if (start.empty()) return std::nullopt;
  const bool named = extension == ".json" || extension == ".jsonl" || extension == ".ndjson";
  const auto lineEnd = std::min(start.find_first_of("\r\n"), start.size());
  const auto line = trim(start.substr(0, lineEnd));
  const auto rest = trim(start.substr(lineEnd));
  const auto inside = trim(start.substr(1, 1000));
  if (start.starts_with('{') && (named || inside.starts_with('"'))) {
    const bool whole = line.ends_with('}') || line.ends_with("},");
    return whole && (!rest.empty() || extension == ".jsonl") ? Format::JsonLines : Format::Json;
  }
  if (start.starts_with('[') && (named || inside.starts_with('{') || inside.starts_with("[\""))) {
    return line.ends_with(']') && rest.starts_with('[') ? Format::JsonLines : Format::Json;
  }
  return named ? std::optional(Format::JsonLines) : std::nullopt;
}

}  // namespace

std::span<const FormatInfo> fileFormats() {
  return kFormats;
}

const FormatInfo& formatInfo(Format format) {
  return *std::ranges::find(kFormats, format, &FormatInfo::format);
}

Format parseFormat(std::string_view id) {
  std::string known;
  for (const auto& info : kFormats) {
    if (comparisonKey(id) == info.id) return info.format;
    known += (known.empty() ? "" : ", ") + std::string(info.id);
  }
  throw InputError(messages::unknownFormat, id, known);
}

char separatorOf(Format format) {
  const auto* found = std::ranges::find(kDelimited, format);
  return found == kDelimited.end() ? '\0' : "\t,;|"[found - kDelimited.begin()];
}

bool isSeparatorHint(std::string_view line, char separator) {
  return line.size() == 5 && line.starts_with("sep=") && line.back() == separator;
}

std::filesystem::path unpackedName(const std::filesystem::path& file) {
  auto name = (file.has_filename() ? file : file.parent_path()).filename();
  const auto extension = comparisonKey(name.extension().string());
  for (const auto* packed : {".gz", ".bz2", ".xz", ".zst", ".zip"}) {
    if (extension == packed) return name.stem();
  }
  return name;
}

Format detectFormat(Input& text) {
  const auto head = headOf(text);
  const auto start = trim(head);
  const auto extension = extensionOf(text.file());
  if (start.starts_with('<')) {
    if (head.find("<weibo") != std::string::npos) return Format::NlpccEmotion;
    if (head.find("</review>") != std::string::npos) return Format::NlpccReviews;
    if (start.starts_with("<?xml")) throw InputError(messages::unknownXml, text.file());
  }
  if (const auto json = detectJson(start, extension)) return *json;
  const auto firstLine = start.substr(0, start.find_first_of("\r\n"));
  if (start.starts_with("__label__") || firstLine.find(" __label__") != std::string::npos ||
      firstLine.find("\t__label__") != std::string::npos ||
      start.find("\n__label__") != std::string::npos) {
    return Format::FastText;
  }
  return detectTable(head, extension);
}

bool couldBeProse(Input& text, Format format, const ReadOptions& options) {
  if (format != Format::Csv && format != Format::Semicolon) return false;
  const auto head = headOf(text);
  const char separator = separatorOf(format);
  if (head.starts_with('"') || head.starts_with("sep=") || head.find("\n\"") != std::string::npos ||
      head.find(std::string{separator, '"'}) != std::string::npos) {
    return false;
  }
  try {
    const auto rows = trialRows(head, format);
    return usualWidth(rows) > 1 && !findHeader(rows, options) && !findHeader(rows, {}) &&
           !hasColumnOfCodes(rows);
  } catch (const InputError&) {
    return false;  // reading the file itself gives the error, with its name
  }
}

PartName partNamed(const std::filesystem::path& file) {
  const auto name = comparisonKey(unpackedName(file).string());
  const auto isLetter = [](char c) { return c >= 'a' && c <= 'z'; };
  for (std::size_t at = 0, end = 0; at < name.size(); at = end + 1) {
    end = std::find_if_not(name.begin() + at, name.end(), isLetter) - name.begin();
    const auto word = name.substr(at, end - at);
    const auto rest = name.substr(0, at) + name.substr(end);
    if (word == "train" || word == "training") return {Part::Train, rest};
    if (word == "test" || word == "testing") return {Part::Test, rest};
    if (word == "valid" || word == "validation" || word == "val" || word == "dev") {
      return {Part::Valid, rest};
    }
  }
  return {Part::None, name};
}

}  // namespace attune
