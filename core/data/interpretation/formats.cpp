#include "core/data/interpretation/formats.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "core/data/column_names.h"
#include "core/data/interpretation/headers.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/io/error.h"
#include "core/io/reading_messages.h"
#include "core/text/tokenizer.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::size_t kHeadBytes = kMegabyte / 4;
constexpr std::size_t kTrialRows = 300;
constexpr double kSurelyATable = 4;  // the score of one with a familiar header

constexpr std::array<FormatInfo, 17> kFormats{{
    {Format::Csv, "csv", phrase("Formats", "CSV, with commas")},
    {Format::Tsv, "tsv", phrase("Formats", "TSV, with tabs")},
    {Format::Semicolon, "semicolon", phrase("Formats", "CSV, with semicolons")},
    {Format::Pipe, "pipe", phrase("Formats", "CSV, with | bars")},
    {Format::Separated, "separated", phrase("Formats", "Another separator")},
    {Format::LabelFirst, "label-first", phrase("Formats", "Label, space, text")},
    {Format::LabelLast, "label-last", phrase("Formats", "Text, space, label")},
    {Format::Xlsx, "xlsx", phrase("Formats", "Excel workbook")},
    {Format::Xls, "xls", phrase("Formats", "Excel 97-2003 workbook")},
    {Format::Ods, "ods", phrase("Formats", "OpenDocument spreadsheet")},
    {Format::JsonLines, "jsonl", phrase("Formats", "JSON Lines")},
    {Format::Json, "json", phrase("Formats", "JSON array")},
    {Format::FastText, "fasttext", phrase("Formats", "fastText lines")},
    {Format::Lines, "lines", phrase("Formats", "A text on each line")},
    {Format::Folders, "folders", phrase("Formats", "A folder for each class")},
    {Format::NlpccEmotion, "nlpcc-emotion", phrase("Formats", "NLPCC emotion XML")},
    {Format::NlpccReviews, "nlpcc-reviews", phrase("Formats", "NLPCC reviews")},
}};

constexpr std::array kDelimited{Format::Tsv, Format::Csv, Format::Semicolon, Format::Pipe};

std::string separatorOf(Format format) {
  const auto* found = std::ranges::find(kDelimited, format);
  return found == kDelimited.end() ? "" : std::string(1, "\t,;|"[found - kDelimited.begin()]);
}

std::string extensionOf(const std::filesystem::path& file) {
  return comparisonKey(unpackedName(file).extension().string());
}

std::string_view headOf(Input& text) {
  const auto head = text.peek(kHeadBytes);
  return head.size() >= kHeadBytes ? head.substr(0, head.rfind('\n')) : head;
}

std::vector<Record> trialRows(std::string_view head, const std::string& separator) {
  std::vector<Record> rows;
  const auto reader = delimitedReader(openMemory(std::string(head), {}), separator);
  for (Record record; rows.size() < kTrialRows && reader->next(record);) {
    if (record.filledCells() > 0) rows.push_back(record);
  }
  return rows;
}

// An id or a date first, and the class next.
bool hasCodesAndClasses(std::span<const Record> rows) {
  std::vector<std::string_view> seconds;
  for (const auto& row : rows) {
    if (row.cells.size() > 2 && isCode(trim(row.cells[0]))) seconds.push_back(trim(row.cells[1]));
  }
  return rows.size() >= 4 && 10 * seconds.size() >= 9 * rows.size() && looksLikeLabels(seconds);
}

// How much the head looks like a table with that separator. From 1 on, it surely is one.
// Below 0, the separators are the punctuation of prose.
double tableScore(std::string_view head, const std::string& separator) {
  std::vector<Record> rows;
  try {
    rows = trialRows(head, separator);
  } catch (const InputError&) {
    // Only a file that is a table with this separator has a usual number of them in a line.
    return head.find(' ') == std::string::npos ? 1 : 0;
  }
  const auto header = findHeader(rows, {});
  if (header && !header->guessed && rows[header->index].cells.size() > 1) return kSurelyATable;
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
                        (10 * lasts.size() >= 8 * rows.size() && looksLikeLabels(lasts)) ||
                        (regular > 0.5 && hasCodesAndClasses(rows));
  const auto count = [&](auto holds) {
    return static_cast<std::size_t>(std::ranges::count_if(rows, holds));
  };
  const auto spaced =
      count([](auto& row) { return row.cells.size() < 2 || row.cells[1].starts_with(' '); });
  const auto numbered =
      count([](auto& row) { return labelNumber(trim(row.cells[0])).has_value(); });
  const auto flagsFollow = [](auto& row) {  // as in "text;1,0,0", whose commas are within a cell
    const auto& cell = row.cells[0];
    return cell.size() > 2 && isAsciiDigit(cell.back()) &&
           cell.find_last_of("\t;|") == cell.size() - 2;
  };
  if (separator == "," && 2 * count(flagsFollow) > rows.size()) return 0;
  if (!labelled && !header && separator == "," && 2 * numbered < rows.size() && rows.size() > 2 &&
      (regular < 0.6 || spaced == rows.size())) {
    return -1;
  }
  // Prose has commas and semicolons, but no tabs.
  return 0.9 * regular + (labelled ? 1 : 0) + (separator == "\t" ? 0.5 : 0);
}

// The likeliest of the usual separators, or plain lines, and its tableScore.
std::pair<Format, double> detectTable(std::string_view head, const std::string& extension) {
  for (const auto format : kDelimited) {
    if (isSeparatorHint(head.substr(0, head.find_first_of("\r\n")), separatorOf(format)))
      return {format, kSurelyATable};
  }
  const bool table = extension == ".csv" || extension == ".tsv";
  Format best = !table ? Format::Lines : extension == ".csv" ? Format::Csv : Format::Tsv;
  double bestScore = table ? 0.7 : 0.99;
  const auto byName = best;
  std::map<Format, double> scores;
  for (const auto format : kDelimited) {
    scores[format] = tableScore(head, separatorOf(format));
    const double score = scores[format] + (format == byName ? 0.1 : 0);
    if (score < 0 && best == format && !head.starts_with('"') &&
        head.find("\n\"") == std::string::npos) {
      best = Format::Lines;
    }
    // A .tsv file of one column may have a comma in every line.
    if (score <= bestScore || (byName == Format::Tsv && score < 1)) continue;
    best = format;
    bestScore = score;
  }
  return {best, scores[best]};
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

std::vector<std::string_view> filledLinesOf(std::string_view head) {
  std::vector<std::string_view> lines;
  while (!head.empty() && lines.size() < kTrialRows) {
    const auto line = head.substr(0, head.find_first_of("\r\n"));
    head.remove_prefix(std::min(line.size() + 1, head.size()));
    if (!trim(line).empty()) lines.push_back(line);
  }
  return lines;
}

// A JSON array under a comment or a Markdown fence would be read line by line.
void refuseWrappedJson(std::string_view head, const std::filesystem::path& file) {
  const auto first = trim(head).substr(0, trim(head).find_first_of("\r\n"));
  const bool wraps = first.starts_with("```") || extensionOf(file).ends_with("json") ||
                     extensionOf(file) == ".jsonl";
  if (!wraps || first.starts_with('[') || first.starts_with('{')) return;
  const auto array = head.find("\n[");
  if (array < head.find('{') && trim(head.substr(array + 2, 1000)).starts_with('{'))
    throw InputError(messages::jsonIsWrapped, file, excerpt(first));
}

void refuseForeignText(std::string_view head, const std::filesystem::path& file) {
  auto lines = filledLinesOf(head);
  std::erase_if(lines, [](auto line) { return line.starts_with('%') || line.starts_with('#'); });
  if (lines.empty()) return;
  const auto first = trim(lines.front());
  const auto extension = extensionOf(file);
  if (startsWithAnyCase(first, "@relation") &&
      foldedForm(head).find("@attribute") != std::string::npos)
    throw InputError(messages::convertToTable, file, "ARFF");
  if (extension == ".yml" || extension == ".yaml" || first.starts_with("%YAML") ||
      first == "nlu:" || (first.starts_with("version:") && std::ranges::count(lines, "nlu:") > 0))
    throw InputError(messages::convertToTable, file, "YAML");
  for (const auto* opening :
       {"<!doctype html", "<html", "<table", "<meta", "<head", "MIME-Version:"}) {
    if (startsWithAnyCase(first, opening)) throw InputError(messages::htmlTable, file);
  }
}

// Many lines start with a time and a sender, and few senders write them all. The message follows
// after a colon, or on the next lines.
bool isChatLog(std::span<const std::string_view> lines) {
  std::vector<std::string> senders;
  std::size_t withoutMessage = 0;
  for (const auto line : lines) {
    auto time = line.find(':', 1);
    const auto isClock = [&] {
      return isAsciiDigit(line[time - 1]) && isAsciiDigit(characterAt(line, time + 1).code);
    };
    while (time < 80 && !isClock()) time = line.find(':', time + 1);
    if (time >= 80) continue;
    const auto end = std::min(
        {line.find(": ", time), line.find("：", time), line.find("> ", time), line.size()});
    std::string sender(line.substr(0, end));
    const auto digits = std::erase_if(sender, isAsciiDigit);
    if (end > 120 || (digits < 7 && time > 3)) continue;  // "wake me at 7:30"
    if (std::ranges::count_if(sender, [](char c) { return c == ',' || c == ';' || c == '"'; }) > 2)
      continue;  // cells
    withoutMessage += end == line.size() ? 1 : 0;
    senders.push_back(std::move(sender));
  }
  const std::set<std::string> different(senders.begin(), senders.end());
  return senders.size() >= 4 && 5 * senders.size() >= lines.size() &&
         3 * different.size() <= 2 * senders.size() && 5 * withoutMessage <= 3 * lines.size();
}

// A run of marks, such as _!_ or :::, that nearly every line has equally often.
std::string findOtherSeparator(std::span<const std::string_view> lines) {
  constexpr std::string_view kMarks = "\x01\x02\x1F_!|:#@$+~^*;=<>%&";
  const auto countIn = [](std::string_view line, std::string_view run) {
    std::size_t count = 0;
    for (auto at = line.find(run); at != line.npos; at = line.find(run, at + run.size())) ++count;
    return count;
  };
  std::string_view best;
  for (const auto line : lines.first(lines.size() < 3 ? 0 : 3)) {
    auto start = line.find_first_of(kMarks);
    for (int tried = 0; start != line.npos && tried < 20; ++tried) {
      const auto end = std::min(line.find_first_not_of(kMarks, start), line.size());
      const auto run = line.substr(start, end - start);
      const bool inside = start > 0 && end < line.size();
      start = line.find_first_of(kMarks, end);
      if (!inside || (run.size() < 2 && run.front() >= ' ') ||
          run.find_first_not_of("!*<>") == run.npos)
        continue;
      const std::size_t alike = std::ranges::count_if(
          lines,
          [&, count = countIn(line, run)](auto other) { return countIn(other, run) == count; });
      if (10 * alike >= 9 * lines.size() && (best.empty() || run.size() < best.size())) best = run;
    }
  }
  return std::string(best);
}

// The first or the last words of lines.
struct EdgeWords {
  EdgeWords(std::span<const std::string_view> all, bool first) : lines(all.size()) {
    for (const auto whole : all) {
      const auto line = trim(whole);
      const auto space = first ? line.find(' ') : line.rfind(' ');
      if (space == line.npos || line.find('\t') != line.npos) continue;
      const auto word = first ? line.substr(0, space) : line.substr(space + 1);
      ++counts[word];
      if (word.size() > kLongestName || word.find_first_of(",;@#") != word.npos) continue;
      sure += isSurelyALabel(word) ? 1 : 0;
      const bool opensSentence =
          word[0] >= 'A' && word[0] <= 'Z' && line[space + 1] >= 'a' && line[space + 1] <= 'z';
      possible += first && !opensSentence && carriesMeaning(word) && !isStopWord(word) ? 1 : 0;
    }
  }

  bool areLabels() const {
    return lines >= 6 && counts.size() > 1 && 2 * counts.size() <= lines && 10 * sure >= 9 * lines;
  }
  bool mayBeLabels() const {
    const std::size_t rare =
        std::ranges::count_if(counts, [](auto& entry) { return entry.second == 1; });
    return lines >= 20 && counts.size() > 1 && 5 * counts.size() <= lines &&
           20 * possible >= 19 * (lines + rare);
  }

  std::size_t lines;
  std::map<std::string_view, std::size_t> counts;
  std::size_t sure = 0;
  std::size_t possible = 0;
};

TextFormat detectFormat(Input& text, const ReadOptions& options) {
  const auto head = headOf(text);
  const auto start = trim(head);
  const auto extension = extensionOf(text.file());
  if (start.starts_with('<')) {
    if (head.find("<weibo") != std::string::npos) return {Format::NlpccEmotion};
    if (head.find("</review>") != std::string::npos) return {Format::NlpccReviews};
    if (start.starts_with("<?xml")) throw InputError(messages::unknownXml, text.file());
  }
  refuseForeignText(head, text.file());
  refuseWrappedJson(head, text.file());
  if (const auto json = detectJson(start, extension)) return {*json};
  const auto firstLine = start.substr(0, start.find_first_of("\r\n"));
  if (start.starts_with("__label__") || firstLine.find(" __label__") != std::string::npos ||
      firstLine.find("\t__label__") != std::string::npos ||
      start.find("\n__label__") != std::string::npos) {
    return {Format::FastText};
  }
  const auto [format, score] = detectTable(head, extension);
  TextFormat table{format, separatorOf(format)};
  if (score >= kSurelyATable || (format == Format::Tsv && score > 1)) return table;

  const auto lines = filledLinesOf(head);
  constexpr double kLabelledTable = 1.8;
  if ((score < kLabelledTable || extension != ".csv") && isChatLog(lines))
    throw InputError(messages::chatLog, text.file());
  const auto name = comparisonKey(firstLine);
  if (score < 1 && (format == Format::Lines ? name == "text" || name == "文本"
                                            : isColumnName(name) || isCompoundName(firstLine)))
    return format == Format::Lines ? TextFormat{Format::Tsv, "\t"}
                                   : table;  // the header of one column
  if (auto other = findOtherSeparator(lines); !other.empty() && tableScore(head, other) >= 1)
    return {Format::Separated, std::move(other)};
  const EdgeWords firsts(lines, true);
  if (score < 1.5 && firsts.areLabels()) return {Format::LabelFirst};
  if (score < 1.5 && EdgeWords(lines, false).areLabels()) return {Format::LabelLast};
  if (score < 1.5 && options.header != true && firsts.mayBeLabels())
    return {.format = Format::LabelFirst, .doubtful = true};
  // Columns that were asked for must be somewhere.
  const bool asksForColumns =
      options.textColumns.size() > 1 || labelNumber(options.labelColumn) ||
      (!options.textColumns.empty() && labelNumber(options.textColumns[0]) > 1.0);
  for (const auto other : kDelimited) {
    if (format == Format::Lines && asksForColumns && tableScore(head, separatorOf(other)) > 0.5)
      return {other, separatorOf(other)};
  }
  return format == Format::Lines && options.header == true ? TextFormat{Format::Tsv, "\t"} : table;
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

bool isSeparatorHint(std::string_view line, std::string_view separator) {
  return line.starts_with("sep=") && line.substr(4) == separator;
}

TextFormat chooseFormat(Input& text, const ReadOptions& options) {
  const auto separator = options.separator == "\\t" ? "\t" : options.separator;
  const auto named = options.format.empty() ? Format::Separated : parseFormat(options.format);
  if (separator.empty() && options.format.empty())
    return text.file() == "-" ? TextFormat() : detectFormat(text, options);
  if (named != Format::Separated) {
    if (!separator.empty() && separator != separatorOf(named))
      throw InputError(messages::separatorIdle, text.file(), options.format);
    return {named, separatorOf(named)};
  }
  for (const auto format : kDelimited) {
    if (separator == separatorOf(format)) return {format, separator};
  }
  if (separator == " " && options.labelColumn.empty() && options.textColumns.empty()) {
    const auto lines = filledLinesOf(headOf(text));
    return {EdgeWords(lines, false).counts.size() < EdgeWords(lines, true).counts.size()
                ? Format::LabelLast
                : Format::LabelFirst};
  }
  const auto other =
      separator.empty() ? findOtherSeparator(filledLinesOf(headOf(text))) : separator;
  if (other.empty()) throw InputError(messages::separatorUnknown, text.file());
  return {Format::Separated, other};
}

bool couldBeProse(Input& text, const TextFormat& format, const ReadOptions& options) {
  if (format.format != Format::Csv && format.format != Format::Semicolon) return false;
  const auto head = headOf(text);
  if (head.starts_with('"') || head.starts_with("sep=") || head.find("\n\"") != std::string::npos ||
      head.find(format.separator + '"') != std::string::npos) {
    return false;
  }
  try {
    const auto rows = trialRows(head, format.separator);
    return usualWidth(rows) > 1 && !findHeader(rows, options) && !findHeader(rows, {}) &&
           !hasColumnOfCodes(rows);
  } catch (const InputError&) {
    return false;  // reading the file itself gives the error, with its name
  }
}

}  // namespace attune
