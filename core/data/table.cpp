#include "core/data/table.h"

#include <algorithm>

#include "core/data/columns.h"
#include "core/data/formats.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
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

std::unique_ptr<RecordReader> textReader(Format format, std::unique_ptr<Input> text) {
  switch (format) {
    case Format::JsonLines:
      return jsonLinesReader(std::move(text));
    case Format::Json:
      return jsonReader(std::move(text));
    case Format::FastText:
      return fastTextReader(std::move(text));
    case Format::Lines:
      return linesReader(std::move(text));
    case Format::NlpccEmotion:
      return emotionXmlReader(std::move(text));
    case Format::NlpccReviews:
      return reviewBlocksReader(std::move(text));
    default:
      return delimitedReader(std::move(text), separatorOf(format));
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

void joinCells(std::vector<std::string>& cells, std::size_t into, std::size_t extra,
               char separator) {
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
    : readsWrittenLists_(options.strictColumns) {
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
  nameColumns(sample, hints);
  const auto doubts = chooseColumns(sample, options, earlier, layout_);
  const auto report = [&](const Message& doubt) {
    if (!doubt.is(messages::textColumnGuessed) && !doubt.is(messages::labelColumnGuessed)) {
      warnings_.push_back(doubt);
    } else if (options.strictColumns && purpose != Purpose::Preview) {
      throw InputError(doubt);
    }
  };
  if (doubts.text) report(*doubts.text);
  if (purpose == Purpose::Labels && doubts.label) report(*doubts.label);
  flagLabels_ = labelsOfFlagColumns(layout_.namesOf(layout_.flagColumns));
  sample_.assign(std::make_move_iterator(sample.begin()), std::make_move_iterator(sample.end()));
}

void Table::open(const ReadOptions& options, Purpose purpose, bool mayBeProse) {
  const auto& file = layout_.file;
  std::optional<Format> format;
  if (file == "-") format = Format::Lines;
  if (!options.format.empty()) format = parseFormat(options.format);
  const auto require = [&](Format kind, bool isOfKind) {
    if (format && (format == kind) != isOfKind) {
      throw InputError(messages::formatMismatch, file, formatInfo(*format).id);
    }
    if (isOfKind) layout_.format = kind;
    return isOfKind;
  };

  std::error_code error;
  if (isProjectFolder(file)) throw InputError(messages::projectIsNoFile, file);
  if (require(Format::Folders, is_directory(file, error))) {
    layout_.encoding = options.encoding.empty() ? "UTF-8" : options.encoding;
    reader_ = foldersReader(file, options.encoding, purpose == Purpose::Preview);
    return;
  }
  auto bytes = openBytes(file);
  if (bytes->peek(4).starts_with("\xD0\xCF\x11\xE0")) throw InputError(messages::oldWorkbook, file);
  if (require(Format::Xlsx, bytes->peek(4).starts_with("PK\x03\x04"))) {
    auto workbook = openWorkbook(std::move(bytes), options.sheet);
    reader_ = std::move(workbook.reader);
    layout_.sheets = std::move(workbook.sheets);
    layout_.filledSheets = std::move(workbook.filledSheets);
    layout_.sheet = std::move(workbook.sheet);
    layout_.sheetPart = std::move(workbook.sheetPart);
    if (options.sheet.empty() && layout_.sheets.size() > 1) {
      warnings_.emplace_back(messages::sheetChosen, file, layout_.sheet,
                             quotedList(layout_.sheets));
    }
    return;
  }
  auto decoded = decode(std::move(bytes), options.encoding, purpose == Purpose::Preview);
  layout_.encoding = decoded.encoding;
  layout_.format = format ? *format : detectFormat(*decoded.text);
  if (!format && mayBeProse && couldBeProse(*decoded.text, layout_.format, options)) {
    warnings_.emplace_back(messages::readAsLines, file, formatInfo(layout_.format).id);
    layout_.format = Format::Lines;
  }
  reader_ = textReader(layout_.format, std::move(decoded.text));
}

void Table::nameColumns(std::vector<Record>& sample, const ReadOptions& options) {
  auto& columns = layout_.columns;
  const char separator = separatorOf(layout_.format);
  if (separator == 0 && layout_.format != Format::Xlsx) {
    columns = reader_->names();
    if (columns.empty()) columns = {"text"};
    layout_.named = true;
    return;
  }
  if (!sample.empty() && sample[0].cells.size() == 2 &&
      isSeparatorHint(sample[0].cells[0] + separator + sample[0].cells[1], separator)) {
    sample.erase(sample.begin());
  }
  if (const auto header = findHeader(sample, options)) {
    const auto row = sample.begin() + static_cast<std::ptrdiff_t>(header->index);
    if (std::any_of(sample.begin(), row, [](auto& above) { return above.filledCells() > 0; })) {
      warnings_.emplace_back(messages::titleLeftOut, layout_.file, row->line);
    }
    if (header->guessed) warnings_.emplace_back(messages::headerGuessed, layout_.file, row->line);
    layout_.headerLine = row->line;
    for (const auto& cell : row->cells) columns.push_back(excerpt(trim(cell), 200));
    sample.erase(sample.begin(), row + 1);
    if (separator != 0 && lacksNameOfRowNumbers(columns.size(), sample)) {
      columns.insert(columns.begin(), "");
    }
    headerCells_ = columns;
    layout_.header = layout_.named = true;
  }
  if (separator == 0) {
    for (const auto& row : sample) columns.resize(std::max(columns.size(), row.cells.size()));
  } else if (!layout_.header) {
    columns.resize(usualWidth(sample));
  }
  if (columns.empty()) columns.resize(1);
  for (std::size_t i = 0; i < columns.size(); ++i) {
    if (columns[i].empty()) columns[i] = std::to_string(i + 1);
  }
}

bool Table::next(Record& row) {
  if (!sample_.empty()) {
    row = std::move(sample_.front());
    sample_.pop_front();
  } else if (!reader_->next(row)) {
    return false;
  }
  fitToWidth(row);
  return true;
}

void Table::fitToWidth(Record& row) {
  auto& cells = row.cells;
  const auto width = layout_.columns.size();
  const auto& texts = layout_.textColumns;
  const char separator = separatorOf(layout_.format);
  if (separator != 0 && cells.size() != width) {
    while (cells.size() > width && trim(cells.back()).empty()) cells.pop_back();
    if (cells.size() <= *std::ranges::min_element(texts) && row.filledCells() > 0) {
      row.problem = Message(messages::rowHasFewCells, cells.size(), width);
    } else if (cells.size() > width) {
      // Separators in a text that was not quoted. Their place is sure only at the row's edge.
      const bool last = std::ranges::count(texts, width - 1) > 0;
      if (!last && width > 2) {
        row.problem = Message(messages::rowHasManyCells, cells.size(), width);
      } else if (joinedRows_++ == 0) {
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
    if (column < row.literal.size() && row.literal[column] && cell.starts_with('[')) {
      for (const auto& token : jsonListItems(cell)) append(trim(token));
    } else {
      append(trim(cell));
    }
  }
  return text;
}

LabelCell Table::labelsOf(Record& row) const {
  using Form = LabelCell::Form;
  if (!row.severalLabels.empty()) return {Form::List, row.severalLabels};
  if (const auto column = layout_.labelColumn) {
    auto cell = parseLabelCell(row.cells[*column]);
    const bool literal = *column < row.literal.size() && row.literal[*column];
    if (cell.form != Form::List || literal || readsWrittenLists_) return cell;
    return {Form::Plain, {std::string(trim(row.cells[*column]))}};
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
  if (joinedRows_ > 0) {
    all.emplace_back(messages::cellsJoined, layout_.file, firstJoinedLine_, joinedRows_);
  }
  return all;
}

}  // namespace attune
