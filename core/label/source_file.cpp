#include "core/label/source_file.h"

#include <fmt/ranges.h>

#include <set>
#include <unordered_set>

#include "core/data/column_names.h"
#include "core/data/interpretation/label_collector.h"
#include "core/data/interpretation/table.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/io/checksum.h"
#include "core/io/error.h"
#include "core/label/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

// What a cell still says after a spreadsheet has saved it again: '007 and 7.0 are 7.
std::string valueKey(std::string_view cell) {
  auto key = labelKey(cell);
  key.erase(0, std::min(key.find_first_not_of("'0"), key.size() - 1));
  return key;
}

std::optional<std::size_t> columnStarting(const FileLayout& layout, std::string_view start,
                                          std::size_t from = 0) {
  for (auto column = from; column < layout.columns.size(); ++column) {
    if (startsWithAnyCase(layout.columns[column], start)) return column;
  }
  return {};
}

// Where the label column is that of an export, the columns that tell guesses from labels.
struct ExportColumns {
  explicit ExportColumns(const FileLayout& layout) {
    if (!layout.labelColumn) return;
    const auto label = *layout.labelColumn;
    const auto next = columnStarting(layout, kSourceColumn, label);
    if (!startsWithAnyCase(layout.columns[label], kFinalLabelColumn) && next != label + 1) return;
    source = next ? next : columnStarting(layout, kSourceColumn);
    seal = columnStarting(layout, kRowColumn, label);
    if (!seal) seal = columnStarting(layout, kRowColumn);
  }

  FileLine::Exported stateOf(const Record& row, std::size_t label) const {
    using enum FileLine::Exported;
    const auto says = source ? comparisonKey(row.cells[*source]) : "";
    const auto stamp = seal ? comparisonKey(row.cells[*seal]) : "";
    if (stamp.find('.') == std::string::npos)
      return says == kByModel ? Guess : says.empty() ? No : Unsealed;
    if (stamp.ends_with(sealOf(row.cells[label], kByModel)))
      return says == kByPerson ? Mended : Guess;
    return stamp.ends_with(sealOf(row.cells[label], kByPerson)) ? Label : Mended;
  }

  std::optional<std::size_t> source;
  std::optional<std::size_t> seal;
};

// A full column of ratings or categories is something to compare by, and not what is to be
// labelled.
bool holdsTheProjectsLabels(Table& table) {
  const auto& layout = table.layout();
  if (!layout.hasLabels()) return false;
  const auto name =
      labelName(layout.labelColumnNames().front()).value_or(FamiliarName{NameMatch::Inside});
  const bool familiar = !layout.labelColumn || name.match != NameMatch::Inside;
  if (layout.labelColumn && familiar && name.namesOnlyLabels) return true;
  std::size_t blank = 0;
  std::size_t rows = 0;
  for (Record row; table.next(row);) {
    if (table.textOf(row).empty()) continue;
    if (!row.answers.empty() || !table.coderOf(row).empty()) return true;  // a tool's export
    ++rows;
    blank += table.labelsOf(row).form == LabelCell::Form::Blank ? 1 : 0;
  }
  return familiar && 2 * blank > rows;
}

// What one line says of the labels, in the name of one coder or of none.
struct LineAnswer {
  std::size_t line = 0;
  std::string coder;
  LabelCell cell;
};

// A tool may write a line for each coder of a text, or for each label. The first stands for them
// all.
void giveLabels(std::span<const LineAnswer> answers, const ReadOptions& options, SourceFile& file) {
  Dataset data{.rows = {.files = {file.layout}}};
  LabelCollector collector(options, data, true);
  for (const auto& [line, coder, cell] : answers)
    collector.add(cell, {0, file.lines[line].record.line},
                  hashOfBytes(labelSpelling(file.lines[line].text), hashOfBytes(coder)));
  collector.finish();
  file.target = data.rows.target;
  std::erase_if(data.warnings, [](auto& note) {
    return note.is(messages::labelMayBeMissing) || note.is(messages::labelsMerged);
  });
  std::ranges::move(data.warnings, std::back_inserter(file.warnings));
  const auto id = findNameOrNumber(file.layout.columns, "id").value_or(kMaxColumns);
  std::unordered_map<std::uint64_t, FileLine*> tasks;
  for (std::size_t i = 0; i < answers.size(); ++i) {
    auto& own = file.lines[answers[i].line];
    const auto& coder = answers[i].coder;
    auto* line = &own;
    if (!coder.empty() && own.record.answers.empty() && !collector.isGathered(i)) {
      auto& first = tasks[hashOfBytes(own.text, hashOfBytes(cellOf(own.record, id)))];
      line = first = first == nullptr || first->labelsByCoder.contains(coder) ? &own : first;
    }
    if (line != &own || collector.isGathered(i)) own.text.clear();
    const auto& set = collector.labelsOf(i);
    if (!set || collector.isGathered(i) || (set->empty() && !file.target.isMultiLabel())) continue;
    line->labels = namesOf(*set, data.classes);
    if (!coder.empty()) line->labelsByCoder[*file.coders.insert(coder).first] = *line->labels;
  }
}

bool isIdName(const std::string& name) {
  constexpr std::string_view kWords[] = {"id", "uuid", "guid", "key", "no", "nr", "number"};
  const auto words = wordsOfName(name);
  const auto key = comparisonKey(name);
  return (!words.empty() && std::ranges::count(kWords, words.back()) > 0) || key == "#" ||
         key.ends_with("id") || key.ends_with("号") || key.ends_with("號");
}

void surveyColumns(SourceFile& file) {
  std::size_t texts = 0;
  for (const auto& line : file.lines) texts += line.text.empty() ? 0 : 1;
  std::size_t most = 0;
  for (const auto column : file.otherColumns()) {
    const auto& name = file.layout.columns[column];
    std::unordered_set<std::string_view> values;
    for (const auto& line : isIdName(name) ? std::span(file.lines) : std::span<FileLine>()) {
      if (!line.text.empty() && column < line.record.cells.size())
        values.insert(line.record.cells[column]);
    }
    values.erase("");
    file.spec.otherColumns.push_back(name);
    if (values.size() <= most || 10 * values.size() < 9 * texts) continue;
    most = values.size();
    file.spec.idColumn = name;
  }
  std::erase(file.spec.otherColumns, file.spec.idColumn);
}

void markLines(SourceFile& file) {
  const auto columnsNamed = [&](const std::vector<std::string>& names) {
    std::vector<std::size_t> found;
    const auto& all = file.layout.columns;
    for (const auto& name : names) {
      const auto place = std::ranges::find(all, comparisonKey(name), comparisonKey);
      if (place != all.end()) found.push_back(place - all.begin());
    }
    return found;
  };
  const auto ids = columnsNamed({file.spec.idColumn});
  const auto others = columnsNamed(file.spec.otherColumns);
  if (ids.empty()) file.spec.idColumn.clear();
  for (auto& line : file.lines) {
    if (line.text.empty()) continue;
    line.key = keysOfTexts({&line.text, 1}).front();
    line.rest = file.hashOfCells(line, others) >> 32U;
    if (!ids.empty()) line.id = valueKey(line.record.cells[ids.front()]);
  }
}

}  // namespace

std::string sealOf(std::string_view label, std::string_view source) {
  return fmt::format(".{:06x}", hashOfBytes(valueKey(label), hashOfBytes(source)) >> 40U);
}

std::string cellKey(std::span<const std::string> labels) {
  std::set<std::string> keys;
  for (const auto& label : labels) keys.insert(labelKey(label));
  if (keys.contains(kUnsure)) return kUnsure;  // beside other labels too, since it is no class
  return fmt::format("{}", fmt::join(keys, "; "));
}

// A name that the user gave to the whole file replaces that of its only coder.
std::map<std::string, std::vector<std::string>> SourceFile::answersIn(const FileLine& line) const {
  if (!line.labelsByCoder.empty() && (spec.coder == kFileCoder || coders.size() > 1))
    return line.labelsByCoder;
  if (!line.labels) return {};
  return {{spec.coder, *line.labels}};
}

std::vector<std::size_t> SourceFile::otherColumns() const {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    const auto starts = [&](const char* start) {
      return startsWithAnyCase(layout.columns[column], start);
    };
    const bool added = starts(kRowColumn) || starts(kSourceColumn) || starts("label_confidence") ||
                       (isExport && starts("coder"));
    if (!added && !layout.holdsLabels(column) &&
        std::ranges::count(layout.textColumns, column) == 0)
      columns.push_back(column);
  }
  return columns;
}

std::uint64_t SourceFile::hashOfCells(const FileLine& line,
                                      std::span<const std::size_t> columns) const {
  std::uint64_t hash = 0;
  for (const auto column : columns) hash = hashOfBytes(valueKey(line.record.cells[column]), hash);
  return hash;
}

SourceFile readSourceFile(const std::filesystem::path& file, ProjectFile spec,
                          const std::string& target, std::vector<std::string> classes,
                          const Progress& progress) {
  auto options = spec.options;
  options.target = target;
  options.knownLabels = std::move(classes);
  if (!options.labelColumn.empty() && options.labelColumn != kNoColumn) {
    auto bare = options;  // in case that column has been deleted
    bare.labelColumn = kNoColumn;
    if (!findNameOrNumber(Table(file, bare, Purpose::Preview).layout().columns,
                          options.labelColumn))
      options = bare;
  }
  Table table(file, options, Purpose::Texts);
  SourceFile read{std::move(spec), table.layout()};
  const auto& layout = read.layout;
  const ExportColumns exported(layout);
  const auto rowIds = exported.seal ? exported.seal : columnStarting(layout, kRowColumn);
  read.isExport = exported.source || exported.seal;
  read.isSheet = rowIds && !read.isExport && !columnStarting(layout, kSourceColumn);
  std::vector<std::size_t> moreLabels;
  for (const auto* name : std::span(kSheetLabelColumns).subspan(1)) {
    if (const auto column = columnStarting(layout, name); column && read.isSheet)
      moreLabels.push_back(*column);
  }
  std::vector<LineAnswer> answers;
  std::size_t texts = 0;
  std::size_t unsealed = 0;
  for (Record row; table.next(row); row = {}) {
    if (read.lines.size() % 256 == 0) progress.update(table.share());
    auto& line = read.lines.emplace_back(FileLine{std::move(row)});
    auto& record = line.record;
    if (!table.repeatsHeader(record)) line.text = table.textOf(record);
    texts += line.text.empty() ? 0 : 1;
    if (texts > kMostProjectRows || read.lines.size() > 4 * kMostProjectRows)
      throw InputError(messages::projectTooLarge, file, kMostProjectRows);
    if (line.text.empty()) continue;
    if (rowIds) line.rowId = comparisonKey(record.cells[*rowIds]);
    if (read.isExport) line.exported = exported.stateOf(record, *layout.labelColumn);
    if (line.exported == FileLine::Exported::Guess) {
      unsealed += line.rowId.empty() ? 1 : 0;
      continue;
    }
    auto asRead = layout.hasLabels() ? record : Record();
    if (exported.source) asRead.cells[*exported.source].clear();  // a mended guess is none
    for (const auto column : moreLabels) {
      auto& cell = asRead.cells[layout.labelColumn.value_or(column)];
      if (!trim(record.cells[column]).empty())
        cell += (trim(cell).empty() ? "" : "; ") + record.cells[column];
    }
    if (!layout.hasLabels()) continue;
    auto cell = table.labelsOf(asRead);
    const auto index = read.lines.size() - 1;
    for (const auto& [question, coder, labels] : record.answers) {
      if (layout.labelColumn && question == layout.columns[*layout.labelColumn])
        answers.push_back({index, coder, {LabelCell::Form::List, labels}});
    }
    if (asRead.problem || cell.form == LabelCell::Form::Blank ||
        (!answers.empty() && answers.back().line == index))
      continue;
    answers.push_back({index,
                       read.isExport || read.isSheet ? "" : labelSpelling(table.coderOf(record)),
                       std::move(cell)});
  }
  if (texts == 0) throw InputError(messages::noTexts, file);
  if (unsealed > 0) read.warnings.emplace_back(messages::exportUnsealed, file, unsealed);
  // Attune itself joins labels by semicolons, whatever a few cells might suggest.
  if ((read.isExport || read.isSheet) && target == kMultiple && options.labelSeparator.empty())
    options.labelSeparator = ";";
  read.target = Target(target == kMultiple || options.blankIsNone);
  if (!answers.empty()) giveLabels(answers, options, read);
  read.layout.columns = table.currentColumns();
  for (auto& line : read.lines)
    line.record.cells.resize(std::max(line.record.cells.size(), layout.columns.size()));
  if (!read.spec.surveyed) surveyColumns(read);
  markLines(read);
  return read;
}

ReadOptions settleColumns(const std::filesystem::path& file, ReadOptions options,
                          const std::optional<ReadOptions>& earlier, std::vector<Message>& notes) {
  if (!is_regular_file(file) && (file == "-" || exists(file)))
    throw InputError(messages::projectNeedsFiles, file);
  Table table(file, options, Purpose::Texts, earlier);
  const auto& layout = table.layout();
  const bool asked = !options.labelColumn.empty() || !options.flagColumns.empty();
  for (auto column = layout.columns.size(); !asked && column-- > 0;) {
    if (columnStarting(layout, kFinalLabelColumn, column) != column ||
        !(columnStarting(layout, kSourceColumn) || columnStarting(layout, kRowColumn)))
      continue;
    options.labelColumn = layout.columns[column];
    return settleColumns(file, options, earlier, notes);
  }
  std::ranges::copy(table.warnings(), std::back_inserter(notes));
  const auto reference = [&](std::size_t column) {
    const auto& name = layout.columns[column];
    return std::ranges::count(layout.columns, name) == 1 ? name : std::to_string(column + 1);
  };
  const bool asBefore =
      earlier && layout.labelColumn && reference(*layout.labelColumn) == earlier->labelColumn;
  const bool hasLabels = layout.hasLabels() && (asked || asBefore || holdsTheProjectsLabels(table));
  if (layout.format != Format::Lines || !layout.hasLabels())
    options.format = formatInfo(layout.format).id;
  options.separator = layout.separator;
  options.sheet = layout.sheet;
  options.textColumns.clear();
  std::ranges::transform(layout.textColumns, std::back_inserter(options.textColumns), reference);
  options.flagColumns = hasLabels ? layout.namesOf(layout.flagColumns) : std::vector<std::string>();
  options.labelColumn = !hasLabels           ? kNoColumn
                        : layout.labelColumn ? reference(*layout.labelColumn)
                                             : "";
  if (hasLabels) {
    notes.emplace_back(messages::labelsTakenFromFile, file, quotedList(layout.labelColumnNames()));
  } else if (!asked && layout.hasLabels()) {
    notes.emplace_back(messages::labelsLeftInFile, file);
  }
  return options;
}

}  // namespace attune
