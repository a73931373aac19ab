#include "core/label/project_rows.h"

#include <fmt/format.h>

#include <charconv>

#include "core/data/column_names.h"
#include "core/data/interpretation/dataset.h"
#include "core/data/interpretation/table.h"
#include "core/data/messages.h"
#include "core/io/error.h"
#include "core/label/messages.h"

namespace attune {
namespace {

constexpr std::size_t kMostProjectRows = 300'000;

// A full column of ratings or categories is something to compare by, and not what is to be
// labelled.
bool holdsTheProjectsLabels(Table& table) {
  const auto& layout = table.layout();
  const auto name =
      layout.labelColumn ? labelName(layout.columns[*layout.labelColumn]) : std::nullopt;
  if (!layout.hasLabels() || (layout.labelColumn && (!name || name->match == NameMatch::Inside)))
    return false;
  if (name && name->namesOnlyLabels) return true;
  std::size_t blank = 0;
  std::size_t rows = 0;
  for (Record row; table.next(row);) {
    if (table.textOf(row).empty()) continue;
    ++rows;
    blank += table.labelsOf(row).form == LabelCell::Form::Blank ? 1 : 0;
  }
  return 2 * blank > rows;
}

}  // namespace

ReadOptions settleColumns(const std::filesystem::path& file, ReadOptions options,
                          const std::optional<ReadOptions>& earlier, std::vector<Message>& notes) {
  if (!is_regular_file(file) && (file == "-" || exists(file)))
    throw InputError(messages::projectNeedsFiles, file);
  Table table(file, options, Purpose::Texts, earlier);
  const auto& layout = table.layout();
  std::ranges::copy(table.warnings(), std::back_inserter(notes));
  const auto reference = [&](std::size_t column) {
    const auto& name = layout.columns[column];
    return std::ranges::count(layout.columns, name) == 1 ? name : std::to_string(column + 1);
  };
  const bool asked = !options.labelColumn.empty() || !options.flagColumns.empty();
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

std::size_t ProjectRows::addText(std::string text, Fingerprint key) {
  const auto [entry, isNew] = textByKey.try_emplace(key, texts.size());
  if (isNew) {
    texts.push_back(std::move(text));
    keys.push_back(key);
    copies.push_back(0);
    firstRows.push_back(rows.size());
  }
  return entry->second;
}

void ProjectRows::addFile(const ProjectFile& file, const std::string& target,
                          const Progress& progress) {
  auto options = file.options;
  options.target = target;
  if (!options.labelColumn.empty() &&
      options.labelColumn != kNoColumn) {  // it may have been deleted
    auto bare = options;
    bare.labelColumn = kNoColumn;
    if (!findNameOrNumber(Table(file.path, bare, Purpose::Preview).layout().columns,
                          options.labelColumn))
      options = bare;
  }
  Table table(file.path, options, Purpose::Texts);
  std::vector<ProjectRow> read;
  std::vector<std::string> theirTexts;
  bool anyLabel = false;
  for (Record row; table.next(row); row = {}) {
    if (read.size() % 256 == 0) progress.update(table.share());
    if (rows.size() + read.size() == kMostProjectRows)
      throw InputError(messages::projectTooLarge, file.path, kMostProjectRows);
    theirTexts.push_back(table.repeatsHeader(row) ? "" : table.textOf(row));
    anyLabel = anyLabel || (!theirTexts.back().empty() && !table.labelsOf(row).labels.empty());
    read.push_back({files.size(), std::move(row)});
  }
  if (std::ranges::all_of(theirTexts, &std::string::empty))
    throw InputError(messages::noTexts, file.path);
  if (anyLabel) {
    const auto data = readDataset({&file.path, 1}, options, {.stop = progress.stop});
    several = several || data.rows.target.isMultiLabel();
    auto row = read.begin();
    for (std::size_t i = 0; i < data.rows.size(); ++i) {
      while (row->record.line != data.rows.lineOf(i) ||
             theirTexts[row - read.begin()] != data.rows.texts[i])
        ++row;
      row++->inFile = namesOf(data.rows.labelsOf(i), data.classes);
    }
  }
  const auto theirKeys = fingerprints(theirTexts, Equivalence::Spelling, {.stop = progress.stop});
  for (std::size_t i = 0; i < read.size(); ++i) {
    if (!theirTexts[i].empty()) {
      read[i].text = addText(std::move(theirTexts[i]), theirKeys[i]);
      ++copies[read[i].text];
      ++rowsWithText;
    }
    rows.push_back(std::move(read[i]));
  }
  files.push_back(table.layout());
  files.back().columns = table.currentColumns();
}

std::string ProjectRows::idOf(std::size_t text) const {
  return fmt::format("t{:016x}", keys[text]);
}

std::optional<std::size_t> ProjectRows::findId(std::string_view id) const {
  Fingerprint key = 0;
  if (!id.starts_with('t') || std::from_chars(id.begin() + 1, id.end(), key, 16).ptr != id.end())
    return {};
  const auto found = textByKey.find(key);
  return found == textByKey.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace attune
