#include "core/data/interpretation/table.h"

#include <algorithm>

#include "core/data/column_names.h"
#include "core/data/interpretation/columns.h"
#include "core/data/interpretation/formats.h"
#include "core/data/interpretation/headers.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/io/error.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::size_t kSampleRows = 1000;
constexpr std::size_t kSampleBytes = 8 * kMegabyte;

// With `mayEndEarly`, it takes only the rows that a pipe has ready, so that they can be answered.
std::vector<Record> readSample(RecordReader& reader, bool mayEndEarly) {
  std::vector<Record> sample;
  std::size_t rows = 0;
  std::size_t bytes = 0;
  for (Record record; rows < kSampleRows && bytes < kSampleBytes && reader.next(record);) {
    rows += record.filledCells() > 0 ? 1 : 0;
    bytes += sizeof record;
    for (const auto& cell : record.cells) bytes += sizeof(std::string) + cell.size();
    sample.push_back(std::move(record));
    record = {};
    if (mayEndEarly && rows > 0 && !reader.isReady()) break;
  }
  return sample;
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

// A name holds for the test file too, whatever the order of its columns.
std::string FileLayout::referenceTo(std::span<const std::size_t> chosen) const {
  const auto names = namesOf(chosen);
  std::string list;
  for (const auto column : chosen) {
    const auto& name = columns[column];
    const auto timesChosen = std::ranges::count(names, name);
    if (timesChosen == std::ssize(chosen) && timesChosen == std::ranges::count(columns, name))
      return name;
    const bool serves = std::ranges::count(columns, name) == 1 && name.find(',') == name.npos;
    list += (list.empty() ? "" : ",") + (serves ? name : std::to_string(column + 1));
  }
  return list;
}

std::vector<std::string> FileLayout::labelColumnNames() const {
  return labelColumn ? std::vector{columns[*labelColumn]} : namesOf(flagColumns);
}

Table::Table(const std::filesystem::path& file, const ReadOptions& options, Purpose purpose,
             const std::optional<ReadOptions>& trained) {
  layout_.file = file;
  formatWasNamed_ = !options.format.empty();
  layout_.claim = InputClaim({file});
  const auto earlier = trained.value_or(ReadOptions());
  auto hints = options;  // the names from training help to find the header
  if (hints.textColumns.empty()) hints.textColumns = earlier.textColumns;
  if (hints.labelColumn.empty()) hints.labelColumn = earlier.labelColumn;
  const bool onlyTexts = purpose == Purpose::Texts || (purpose == Purpose::Preview && trained);
  const bool mayBeProse = onlyTexts && options.textColumns.empty() && options.labelColumn.empty();
  reader_ = openRecords({hints, purpose == Purpose::Preview, mayBeProse}, layout_, warnings_);
  const bool streams = purpose == Purpose::Texts && layout_.format == Format::JsonLines;
  auto sample =
      layout_.format == Format::Lines ? std::vector<Record>() : readSample(*reader_, streams);
  auto chosen = options;
  const auto marked = nameColumns(sample, hints);
  if (options.labelColumn.empty() && options.flagColumns.empty() && !marked.empty()) {
    const bool asTrained = std::ranges::count(marked, earlier.labelColumn) > 0;
    if (marked.size() > 1 && !asTrained && purpose == Purpose::Labels)
      throw InputError(questionOf(messages::labelColumnGuessed, file, marked));
    chosen.labelColumn = asTrained ? earlier.labelColumn : marked[0];
  }
  if (purpose == Purpose::Texts || (purpose == Purpose::Labels && !trained))
    refuseIdleColumns(options);
  const auto doubts = chooseColumns(sample, chosen, earlier, layout_);
  const auto report = [&](const Message& doubt) {
    if (!doubt.is(messages::flagColumnsLacking) && !doubt.is(messages::textColumnGuessed) &&
        !doubt.is(messages::labelColumnGuessed)) {
      warnings_.push_back(doubt);
    } else if (purpose != Purpose::Preview) {
      throw InputError(doubt);
    }
  };
  if (doubts.text) report(*doubts.text);
  if (purpose == Purpose::Labels && doubts.label) report(*doubts.label);
  labels_ = LabelColumns(sample, layout_, asInTraining(options, trained));
  if (const auto& doubt = labels_.doubt(); doubt && purpose == Purpose::Labels)
    throw InputError(*doubt);
  labelsWereAsked_ = !options.labelColumn.empty() || !options.flagColumns.empty();
  skipsTotals_ = purpose == Purpose::Texts && layout_.isWorkbook() && !layout_.textColumns.empty();
  sample_.assign(std::make_move_iterator(sample.begin()), std::make_move_iterator(sample.end()));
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
  for (auto above = row; above != sample.begin();) {
    if (fitsAmong(*--above, *row, {below, sample.end()})) kept = above;
  }
  if (std::any_of(sample.begin(), kept, [](auto& above) { return above.filledCells() > 0; }))
    warnings_.emplace_back(messages::titleLeftOut, layout_.file, row->line);
  if (header.guessed) warnings_.emplace_back(messages::headerGuessed, layout_.file, row->line);
  if (header.rows > 1)
    warnings_.emplace_back(messages::headerOfSeveralRows, layout_.file, row->line, header.rows);
  layout_.headerLine = row->line;
  for (const auto& cell : row->cells) columns.push_back(excerpt(trim(cell), 200));
  // SurveyMonkey has a question above the first of its options, and each option's name under it.
  for (std::size_t i = 0; header.rows == 2 && i < row[1].cells.size(); ++i) {
    const auto isOption = [&](std::size_t at) {
      return cellOf(*row, at).empty() && !cellOf(row[1], at).empty();
    };
    columns.resize(std::max(columns.size(), i + 1));
    if (isOption(i) ||
        (isOption(i + 1) && !cellOf(row[1], i).empty() && !cellOf(row[1], i).ends_with("Response")))
      columns[i] = excerpt(cellOf(row[1], i), 200);
  }
  const auto titles = kept - sample.begin();
  sample.erase(row, below);
  sample.erase(sample.begin(), sample.begin() + titles);
  if (!layout_.separator.empty() && lacksNameOfRowNumbers(columns.size(), sample))
    columns.insert(columns.begin(), "");
  headerCells_ = columns;
  layout_.header = layout_.named = true;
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
  const bool declared = reader_->declaresTotals(row.line, layout_.textColumns.front());
  if (!declared && (row.cells.size() < 2 || !looksLikeTotals(row))) return false;
  if (labelsWereAsked_ && !labelsOf(row).labels.empty()) return false;
  if (declared) return true;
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
  return true;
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
      const bool last = layout_.holdsText(width - 1);
      if (!last && width > 2) {
        row.problem = Message(messages::rowHasManyCells, cells.size(), width);
      } else if (separator != " ") {
        joined_.add(row.line);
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
      for (const auto& token : listInJson(cell).value_or(std::vector<std::string>()))
        append(trim(token));
    } else {
      append(valueOf(row, column, layout_));
    }
  }
  return text;
}

bool Table::repeatsHeader(const Record& row) const {
  if (!layout_.named && layout_.labelColumn) {  // one that was sorted into the rows
    return isWhole(labelName(cellOf(row, *layout_.labelColumn))) && isColumnName(textOf(row));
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
    const bool matters = layout_.holdsLabels(column) || layout_.holdsText(column);
    if (const auto line = matters ? reader_->firstUncomputed(column) : std::nullopt)
      all.emplace_back(layout_.format == Format::Xls ? messages::blanksInOldWorkbook
                                                     : messages::formulasNotComputed,
                       layout_.file, *line, layout_.columns[column]);
  }
  labels_.report(all, layout_);
  joined_.report(all, messages::cellsJoined, layout_.file);
  return all;
}

}  // namespace attune
