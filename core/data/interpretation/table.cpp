#include "core/data/interpretation/table.h"

#include <algorithm>

#include "core/data/column_names.h"
#include "core/data/interpretation/columns.h"
#include "core/data/interpretation/formats.h"
#include "core/data/interpretation/headers.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/data/readers/cells.h"
#include "core/data/readers/file_names.h"
#include "core/data/readers/workbook.h"
#include "core/io/csv_line.h"
#include "core/io/error.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::size_t kSampleRows = 1000;
constexpr std::size_t kSampleBytes = 8 * kMegabyte;

std::vector<Record> readSample(RecordReader& reader) {
  std::vector<Record> sample;
  std::size_t rows = 0;
  std::size_t bytes = 0;
  for (Record record; rows < kSampleRows && bytes < kSampleBytes && reader.next(record);) {
    rows += record.filledCells() > 0 ? 1 : 0;
    bytes += sizeof record;
    for (const auto& cell : record.cells) bytes += sizeof(std::string) + cell.size();
    sample.push_back(std::move(record));
    record = {};
  }
  return sample;
}

std::unique_ptr<RecordReader> textReader(const FileLayout& layout, std::unique_ptr<Input> text,
                                         bool latestRules) {
  switch (layout.format) {
    case Format::JsonLines:
      return jsonLinesReader(std::move(text), latestRules);
    case Format::Json:
      return jsonReader(std::move(text), latestRules);
    case Format::FastText:
      return fastTextReader(std::move(text), latestRules);
    case Format::Lines:
      return linesReader(std::move(text));
    case Format::NlpccEmotion:
      return emotionXmlReader(std::move(text));
    case Format::NlpccReviews:
      return reviewBlocksReader(std::move(text));
    default:
      return delimitedReader(std::move(text), layout.separator, latestRules);
  }
}

// R writes row numbers, and no name above them.
bool lacksNameOfRowNumbers(std::size_t names, std::span<const Record> rows) {
  return rows.size() > 2 &&
         std::ranges::all_of(rows,
                             [&](const Record& row) {
                               return row.cells.size() == names + 1 && !row.cells.back().empty() &&
                                      labelNumber(row.cells[0]);
                             }) &&
         rows[0].cells[0] != rows[1].cells[0] && rows[0].cells[0] != rows[2].cells[0] &&
         rows[1].cells[0] != rows[2].cells[0];
}

// In a labelling tool's CSV: Prodigy's "answer", or the status of Argilla's responses.
std::optional<std::size_t> findVerdicts(std::span<const Record> rows, const FileLayout& layout) {
  const auto isVerdict = [](auto cell) {
    return cell == "accept" || cell == "reject" || cell == "ignore";
  };
  for (std::size_t column = 0; layout.labelColumn && column < layout.columns.size(); ++column) {
    const auto& name = layout.columns[column];
    if (name == layout.columns[*layout.labelColumn] + ".status" ||
        (name == "answer" && column != layout.labelColumn &&
         std::ranges::all_of(cellsOf(rows, column), isVerdict)))
      return column;
  }
  return std::nullopt;
}

void joinCells(std::vector<std::string>& cells, std::size_t into, std::size_t extra,
               const std::string& separator) {
  const auto first = cells.begin() + static_cast<std::ptrdiff_t>(into) + 1;
  const auto last = first + static_cast<std::ptrdiff_t>(extra);
  for (auto cell = first; cell != last; ++cell) cells[into] += separator + *cell;
  cells.erase(first, last);
}

}  // namespace

bool FileLayout::holdsLabels(std::size_t column) const {
  return column == labelColumn || std::ranges::count(flagColumns, column) > 0;
}

std::vector<std::string> FileLayout::namesOf(std::span<const std::size_t> chosen) const {
  std::vector<std::string> names;
  names.reserve(chosen.size());
  for (const auto column : chosen) names.push_back(columns[column]);
  return names;
}

std::vector<std::string> FileLayout::labelColumnNames() const {
  return labelColumn ? std::vector{columns[*labelColumn]} : namesOf(flagColumns);
}

Table::Table(const std::filesystem::path& file, const ReadOptions& options, Purpose purpose,
             const std::optional<ReadOptions>& trained)
    : latestRules_(options.latestRules) {
  layout_.file = file;
  formatWasNamed_ = !options.format.empty();
  layout_.claim = InputClaim({file});
  const auto earlier = trained.value_or(ReadOptions());
  auto hints = options;  // the names from training help to find the header
  if (hints.textColumns.empty()) hints.textColumns = earlier.textColumns;
  if (hints.labelColumn.empty()) hints.labelColumn = earlier.labelColumn;
  const bool onlyTexts = purpose == Purpose::Texts || (purpose == Purpose::Preview && trained);
  open(hints, purpose, onlyTexts && options.textColumns.empty() && options.labelColumn.empty());
  auto sample = layout_.format == Format::Lines ? std::vector<Record>() : readSample(*reader_);
  auto chosen = options;
  const auto marked = nameColumns(sample, hints);
  if (options.labelColumn.empty() && options.flagColumns.empty() && !marked.empty()) {
    const bool asTrained = std::ranges::count(marked, earlier.labelColumn) > 0;
    if (marked.size() > 1 && !asTrained && purpose == Purpose::Labels)
      throw InputError(messages::labelColumnGuessed, file, marked[0], marked[1]);
    chosen.labelColumn = asTrained ? earlier.labelColumn : marked[0];
  }
  if (latestRules_ && (purpose == Purpose::Texts || (purpose == Purpose::Labels && !trained)))
    refuseIdleColumns(options);
  const auto doubts = chooseColumns(sample, chosen, earlier, layout_);
  const auto report = [&](const Message& doubt) {
    if (!doubt.is(messages::flagColumnsLacking) && !doubt.is(messages::textColumnGuessed) &&
        !doubt.is(messages::labelColumnGuessed)) {
      warnings_.push_back(doubt);
    } else if (options.latestRules && purpose != Purpose::Preview) {
      throw InputError(doubt);
    }
  };
  if (doubts.text) report(*doubts.text);
  if (purpose == Purpose::Labels && doubts.label) report(*doubts.label);
  if (latestRules_ && layout_.header) verdictColumn_ = findVerdicts(sample, layout_);
  labelsWereAsked_ = !options.labelColumn.empty() || !options.flagColumns.empty();
  skipsTotals_ = purpose == Purpose::Texts && layout_.isWorkbook() && !layout_.textColumns.empty();
  flagLabels_ = labelsOfFlagColumns(layout_.namesOf(layout_.flagColumns));
  sample_.assign(std::make_move_iterator(sample.begin()), std::make_move_iterator(sample.end()));
}

void Table::open(const ReadOptions& options, Purpose purpose, bool mayBeProse) {
  const auto& file = layout_.file;
  const bool named = !options.format.empty();
  const auto format = named ? parseFormat(options.format) : Format::Lines;
  const auto mismatch = [&] { return InputError(messages::formatMismatch, file, options.format); };
  const auto encoding = latestRules_ ? encodingMeantBy(options.encoding) : options.encoding;

  std::error_code error;
  if (isProjectFolder(file)) throw InputError(messages::projectIsNoFile, file);
  if (is_directory(file, error)) {
    if (named && format != Format::Folders) throw mismatch();
    layout_.format = Format::Folders;
    layout_.encoding = options.encoding.empty() ? "UTF-8" : options.encoding;
    reader_ = foldersReader(file, encoding, purpose == Purpose::Preview);
    return;
  }
  auto bytes = openBytes(file);
  if (startsAsWorkbook(*bytes)) {
    reader_ = openWorkbook(*bytes, options.sheet, layout_);
    if (named && format != layout_.format) throw mismatch();
    if (options.sheet.empty() && layout_.sheets.size() > 1) {
      warnings_.emplace_back(messages::sheetChosen, file, layout_.sheet,
                             quotedList(layout_.sheets));
    }
    return;
  }
  auto decoded = decode(std::move(bytes), encoding, purpose == Purpose::Preview);
  layout_.encoding = decoded.encoding == encoding ? options.encoding : decoded.encoding;
  auto found = chooseFormat(*decoded.text, options);
  const bool guessed = !named && options.separator.empty();
  const bool spaced = found.format == Format::LabelFirst || found.format == Format::LabelLast;
  const bool prose = guessed && couldBeProse(*decoded.text, found, options);
  if (const auto labels =
          latestRules_ && guessed && (prose || spaced || found.format == Format::Lines)
              ? labelFileBeside(file)
              : std::nullopt) {
    layout_.claim = InputClaim({file, *labels});
    warnings_.emplace_back(messages::labelsFromFileBeside, file, labels->filename());
    reader_ =
        pairedLinesReader(std::move(decoded.text),
                          decode(openBytes(*labels), encoding, purpose == Purpose::Preview).text);
    return;
  }
  if (found.doubtful && (mayBeProse || namesAClass(classInName(file, encoding), {}))) {
    found = {};
  } else if (guessed && spaced) {
    warnings_.emplace_back(messages::labelsBesideSpace, file,
                           Message(formatInfo(found.format).title));
  } else if (prose && mayBeProse) {
    warnings_.emplace_back(messages::readAsLines, file, formatInfo(found.format).id);
    found = {};
  }
  layout_.format = found.format;
  layout_.separator = found.separator;
  if (layout_.isWorkbook() || format == Format::Folders) throw mismatch();
  reader_ = spaced && found.format != Format::Lines
                ? spacedLabelReader(std::move(decoded.text), found.format == Format::LabelFirst,
                                    guessed && !found.doubtful)
                : textReader(layout_, std::move(decoded.text), latestRules_);
}

void Table::refuseIdleColumns(const ReadOptions& options) const {
  auto asked = options.textColumns;
  if (!options.labelColumn.empty() && options.labelColumn != kNoColumn)
    asked.push_back(options.labelColumn);
  for (const auto& name : asked) {
    if (layout_.columns.size() == 1 && !findNameOrNumber(layout_.columns, name))
      throw InputError(messages::onlyOneColumn, layout_.file, name);
  }
}

std::vector<std::string> Table::nameColumns(std::vector<Record>& sample,
                                            const ReadOptions& options) {
  auto& columns = layout_.columns;
  const auto& separator = layout_.separator;
  if (!layout_.mayHaveHeader()) {
    columns = reader_->names();
    if (columns.empty()) columns = {"text"};
    layout_.named = true;
    return reader_->answerColumns();
  }
  if (!sample.empty() && sample[0].cells.size() == 2 &&
      isSeparatorHint(sample[0].cells[0] + separator + sample[0].cells[1], separator)) {
    sample.erase(sample.begin());
  }
  const auto header = findHeader(sample, options);
  if (header) takeHeader(sample, *header);
  if (separator.empty()) {
    for (const auto& row : sample) columns.resize(std::max(columns.size(), row.cells.size()));
  } else if (!header && separator == " ") {  // the last column that is asked for has the rest
    auto asked = options.textColumns;
    asked.push_back(options.labelColumn);
    for (const auto& number : asked)
      columns.resize(std::max<std::size_t>(columns.size(),
                                           std::clamp(labelNumber(number).value_or(2), 2.0, 20.0)));
  } else if (!header) {
    columns.resize(usualWidth(sample));
  }
  if (columns.empty()) columns.resize(1);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].empty()) columns[i] = std::to_string(i + 1);
  }
  if (!header || !header->labelColumn) return {};
  return {std::to_string(*header->labelColumn + 1)};
}

void Table::takeHeader(std::vector<Record>& sample, const Header& header) {
  auto& columns = layout_.columns;
  const auto row = sample.begin() + static_cast<std::ptrdiff_t>(header.index);
  const auto below = row + static_cast<std::ptrdiff_t>(header.rows);
  auto kept = row;  // the first of the rows above it that are data
  for (auto above = row; latestRules_ && above != sample.begin();) {
    if (fitsAmong(*--above, *row, {below, sample.end()})) kept = above;
  }
  if (std::any_of(sample.begin(), kept, [](auto& above) { return above.filledCells() > 0; }))
    warnings_.emplace_back(messages::titleLeftOut, layout_.file, row->line);
  if (header.guessed) warnings_.emplace_back(messages::headerGuessed, layout_.file, row->line);
  if (header.rows > 1)
    warnings_.emplace_back(messages::headerOfSeveralRows, layout_.file, row->line, header.rows);
  layout_.headerLine = row->line;
  for (const auto& cell : row->cells) columns.push_back(excerpt(trim(cell), 200));
  const auto titles = kept - sample.begin();
  sample.erase(row, below);
  sample.erase(sample.begin(), sample.begin() + titles);
  if (!layout_.separator.empty() && lacksNameOfRowNumbers(columns.size(), sample))
    columns.insert(columns.begin(), "");
  headerCells_ = columns;
  layout_.header = layout_.named = true;
}

// Without the apostrophe that a CSV file has before what a spreadsheet would run as a formula.
std::string_view Table::valueOf(const Record& row, std::size_t column) const {
  const auto cell = trim(row.cells[column]);
  const bool guarded = latestRules_ && !layout_.separator.empty() && cell.starts_with('\'') &&
                       looksLikeFormula(cell.substr(1));
  return guarded ? cell.substr(1) : cell;
}

bool Table::next(Record& row) {
  while (readRow(row)) {
    if (!skipsTotals_ || !holdsTotals(row)) return true;
    warnings_.emplace_back(messages::totalsLeftOut, layout_.file, row.line);
  }
  return false;
}

// A row with a label stays, since a reading for the labels may have it too.
bool Table::holdsTotals(Record& row) {
  if (labelsWereAsked_ && !labelsOf(row).labels.empty()) return false;
  if (reader_->declaresTotals(row.line, layout_.textColumns.front())) return true;
  if (row.cells.size() < 2 || !looksLikeTotals(row)) return false;
  // Among other rows, "total" may be somebody's answer.
  if (Record below; sample_.empty() && reader_->next(below)) sample_.push_back(std::move(below));
  return sample_.empty() || sample_.front().filledCells() == 0;
}

bool Table::readRow(Record& row) {
  if (!sample_.empty()) {
    row = std::move(sample_.front());
    sample_.pop_front();
  } else if (!reader_->next(row)) {
    return false;
  }
  fitToWidth(row);
  if (isDismissed(row) && dismissedRows_++ == 0) firstDismissedLine_ = row.line;
  return true;
}

bool Table::isDismissed(const Record& row) const {
  constexpr std::string_view kWords[] = {"reject", "ignore", "discarded", "draft"};
  return verdictColumn_ && std::ranges::any_of(kWords, [&](auto word) {
           return row.cells[*verdictColumn_].find(word) != std::string::npos;
         });
}

void Table::fitToWidth(Record& row) {
  auto& cells = row.cells;
  const auto width = layout_.columns.size();
  const auto& texts = layout_.textColumns;
  const auto& separator = layout_.separator;
  if (!separator.empty() && cells.size() != width) {
    while (cells.size() > width && trim(cells.back()).empty()) cells.pop_back();
    if (cells.size() <= *std::ranges::min_element(texts) && row.filledCells() > 0) {
      row.problem = Message(messages::rowHasFewCells, cells.size(), width);
    } else if (cells.size() > width) {
      // Separators in a text that was not quoted. Their place is sure only at the row's edge.
      const bool last = std::ranges::count(texts, width - 1) > 0;
      if (!last && width > 2) {
        row.problem = Message(messages::rowHasManyCells, cells.size(), width);
      } else if (separator != " " && joinedRows_++ == 0) {
        firstJoinedLine_ = row.line;
      }
      joinCells(cells, row.problem || last ? width - 1 : 0, cells.size() - width, separator);
    }
  }
  if (cells.size() < width) cells.resize(width);
}

std::string Table::textOf(const Record& row) const {
  std::string text;
  const auto append = [&](std::string_view part) {
    if (!text.empty() && !part.empty()) text += ' ';
    text += part;
  };
  for (const auto column : layout_.textColumns) {
    const auto& cell = row.cells[column];
    if (column < row.literal.size() && row.literal[column] != 0 && cell.starts_with('[')) {
      for (const auto& token : jsonListItems(cell)) append(trim(token));
    } else if (!latestRules_ || !isMissingValue(trim(cell))) {
      append(valueOf(row, column));
    }
  }
  return text;
}

LabelCell Table::labelsOf(Record& row) const {
  using Form = LabelCell::Form;
  if (isDismissed(row)) return {};
  if (!row.severalLabels.empty()) return {Form::List, row.severalLabels};
  if (const auto column = layout_.labelColumn) {
    const auto value = valueOf(row, *column);
    const bool literal = *column < row.literal.size() && row.literal[*column] != 0;
    if (latestRules_ || literal) return parseLabelCell(value);
    constexpr std::string_view kBlank[] = {"",        "#N/A",  "#VALUE!", "#REF!", "#NAME?",
                                           "#DIV/0!", "#NUM!", "NaN",     "<NA>"};
    if (std::ranges::count(kBlank, value) > 0) return {};
    return {Form::Plain, {std::string(value)}};
  }
  LabelCell flags;
  for (std::size_t i = 0; i < flagLabels_.size(); ++i) {
    const auto column = layout_.flagColumns[i];
    const auto cell = trim(row.cells[column]);
    if (cell.empty() || isMissingValue(cell)) continue;
    const auto value = flagValue(cell);
    if (!value && !row.problem)
      row.problem = Message(messages::rowHasOddFlag, layout_.columns[column], excerpt(cell));
    flags.form = Form::Flags;
    if (value == true) flags.labels.push_back(flagLabels_[i]);
  }
  return flags;
}

bool Table::repeatsHeader(const Record& row) const {
  if (latestRules_ && !layout_.named && layout_.labelColumn) {  // one that was sorted into the rows
    const auto name = labelName(cellOf(row, *layout_.labelColumn));
    return name && name->match == NameMatch::Whole && isColumnName(textOf(row));
  }
  return layout_.header && headerCells_.size() > 1 &&
         std::equal(headerCells_.begin(), headerCells_.end(), row.cells.begin(),
                    [](const auto& name, const auto& cell) { return name == trim(cell); });
}

std::vector<std::string> Table::currentColumns() const {
  auto names = reader_->names();
  return names.size() > layout_.columns.size() ? names : layout_.columns;
}

std::vector<Message> Table::warnings() const {
  auto all = warnings_;
  for (auto& warning : reader_->warnings()) all.push_back(std::move(warning));
  for (std::size_t column = 0; column < layout_.columns.size(); ++column) {
    const bool matters =
        layout_.holdsLabels(column) || std::ranges::count(layout_.textColumns, column) > 0;
    if (const auto line = matters ? reader_->firstUncomputed(column) : std::nullopt)
      all.emplace_back(layout_.format == Format::Xls ? messages::blanksInOldWorkbook
                                                     : messages::formulasNotComputed,
                       layout_.file, *line, layout_.columns[column]);
  }
  if (dismissedRows_ > 0)
    all.emplace_back(messages::answersDismissed, layout_.file, firstDismissedLine_, dismissedRows_,
                     layout_.columns[verdictColumn_.value()]);
  if (joinedRows_ > 0) {
    all.emplace_back(messages::cellsJoined, layout_.file, firstJoinedLine_, joinedRows_);
  }
  return all;
}

}  // namespace attune
