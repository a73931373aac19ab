#include "core/data/interpretation/columns.h"

#include <algorithm>
#include <utility>

#include "core/data/interpretation/column_guess.h"
#include "core/data/messages.h"
#include "core/io/error.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

std::size_t findColumn(const FileLayout& layout, const std::string& wanted) {
  const auto found = findNameOrNumber(layout.columns, wanted);
  if (!found) {
    throw InputError(messages::unknownColumn, layout.file, wanted, quotedList(layout.columns));
  }
  if (std::ranges::count(layout.columns, wanted) > 1) {
    throw InputError(messages::repeatedColumnName, layout.file, wanted);
  }
  return *found;
}

std::vector<std::size_t> columnsNamed(const FileLayout& layout, const std::string& name) {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < layout.columns.size(); ++column) {
    if (layout.columns[column] == name) columns.push_back(column);
  }
  return columns;
}

// The columns with these names. None, unless each name is there exactly once and is not taken.
std::vector<std::size_t> findAll(const FileLayout& layout, const std::vector<std::string>& names) {
  std::vector<std::size_t> columns;
  for (const auto& name : names) {
    const auto key = comparisonKey(name);
    auto found = std::ranges::find(layout.columns, name);
    if (std::ranges::count(layout.columns, name) != 1) {
      if (std::ranges::count(layout.columns, key, comparisonKey) != 1) return {};
      found = std::ranges::find(layout.columns, key, comparisonKey);
    }
    const std::size_t column = found - layout.columns.begin();
    if (layout.holdsLabels(column) || layout.holdsText(column)) return {};
    columns.push_back(column);
  }
  return columns;
}

void takeAsLabels(const std::vector<std::size_t>& columns, FileLayout& layout) {
  if (columns.size() == 1) layout.labelColumn = columns.front();
  if (columns.size() > 1) layout.flagColumns = columns;
}

void takeChosenColumns(std::span<const Record> rows, const ReadOptions& options,
                       FileLayout& layout) {
  auto flags = options.flagColumns;
  if (const auto& name = options.labelColumn;
      name.find(',') != std::string::npos && !findNameOrNumber(layout.columns, name)) {
    flags = commaSeparated(name);
  } else if (holdLabelNames(rows, columnsNamed(layout, name), layout)) {
    flags = {name};
  } else if (!name.empty() && (name != kNoColumn || std::ranges::count(layout.columns, name) > 0)) {
    layout.labelColumn = findColumn(layout, name);
  }
  for (const auto& name : flags) {  // one name stands for all the columns that have it
    const auto named = columnsNamed(layout, name);
    for (const auto column : named.empty() ? std::vector{findColumn(layout, name)} : named) {
      if (!layout.holdsLabels(column)) layout.flagColumns.push_back(column);
    }
  }
  for (const auto& name : options.textColumns) {
    layout.textColumns.push_back(findColumn(layout, name));
    if (layout.holdsLabels(layout.textColumns.back())) {
      throw InputError(messages::labelIsText, layout.file, name);
    }
  }
}

// Numbers belong to one file's layout. They hold here if the label has the same number.
bool takeTrainedNumbers(const ReadOptions& trained, FileLayout& layout) {
  if (layout.named || !layout.labelColumn ||
      layout.columns[*layout.labelColumn] != trained.labelColumn) {
    return false;
  }
  const auto guessed = std::exchange(layout.textColumns, {});
  const auto columns = findAll(layout, trained.textColumns);
  layout.textColumns = columns.empty() ? guessed : columns;
  return !columns.empty();
}

// Only the first training file must have the group column.
void takeGroupColumn(const ReadOptions& options, const ReadOptions& trained, FileLayout& layout) {
  const auto& name = options.groupColumn;
  const bool isThere = layout.columns.size() > 1 && findNameOrNumber(layout.columns, name);
  if (!name.empty() && (trained.groupColumn.empty() || isThere))
    layout.groupColumn = findColumn(layout, name);
}

// Returns the columns that are lacking, where the file has only some of those with labels.
std::vector<std::string> takeTrainedLabels(const ReadOptions& trained, FileLayout& layout) {
  const auto& names = trained.flagColumns;
  // Columns of names are as many as each file needs.
  if (!names.empty() && std::ranges::count(names, names[0]) > 1) {
    layout.flagColumns = columnsNamed(layout, names[0]);
    return {};
  }
  layout.flagColumns = findAll(layout, names);
  if (layout.named && !layout.hasLabels() && !holdsPredictions(layout, trained.labelColumn))
    takeAsLabels(findAll(layout, {trained.labelColumn}), layout);
  auto lacking = layout.hasLabels() ? std::vector<std::string>() : trained.flagColumns;
  const auto isThere = [&](const std::string& name) { return !findAll(layout, {name}).empty(); };
  return std::erase_if(lacking, isThere) > 0 ? lacking : std::vector<std::string>();
}

Message askAbout(const Phrase& question, const ColumnGuess& guess, const FileLayout& layout) {
  std::vector<std::string> choices{layout.referenceTo(guess.best)};
  for (const auto& rival : guess.rivals) choices.push_back(layout.referenceTo(rival));
  return questionOf(question, layout.file, std::move(choices));
}

std::optional<Message> doubtOfText(const ColumnGuess& guess, const ReadOptions& trained,
                                   const FileLayout& layout) {
  if (guess.best.empty()) return {};
  const auto names = layout.namesOf(guess.best);
  if (!guess.rivals.empty())
    return askAbout(messages::textColumnGuessed, {{guess.best.back()}, guess.rivals}, layout);
  if (names.size() > 1) return Message(messages::titleJoined, layout.file, names[0], names[1]);
  if (trained.textColumns.empty() || (guess.alone && trained.textColumns.size() == 1)) return {};
  return Message(messages::textColumnDiffers, layout.file, quotedList(trained.textColumns),
                 names[0]);
}

std::optional<Message> doubtOfLabels(const ColumnGuess& guess, const ReadOptions& trained,
                                     const FileLayout& layout) {
  if (!guess.rivals.empty()) return askAbout(messages::labelColumnGuessed, guess, layout);
  if (trained.labelColumn.empty() || guess.alone) return {};
  return Message(messages::labelColumnDiffers, layout.file, trained.labelColumn,
                 layout.referenceTo(guess.best));
}

}  // namespace

Message questionOf(const Phrase& question, const std::filesystem::path& file,
                   std::vector<std::string> choices) {
  constexpr std::size_t kMost = 6;
  const auto offered = std::min(choices.size(), kMost);
  choices.resize(kMost);
  std::string others;
  for (std::size_t i = 0; i + 1 < offered; ++i)
    others += (i > 0 ? ", \"" : "\"") + choices[i] + '"';
  return Message(question, file, others, '"' + choices[offered - 1] + '"', choices[0], choices[1],
                 choices[2], choices[3], choices[4], choices[5]);
}

ColumnDoubts chooseColumns(std::span<const Record> rows, const ReadOptions& options,
                           const ReadOptions& trained, FileLayout& layout) {
  takeGroupColumn(options, trained, layout);
  if (layout.columns.size() == 1) {  // one set of options serves files with and without labels
    layout.textColumns = {0};
    return {};
  }
  takeChosenColumns(rows, options, layout);
  const auto needsLabels = [&] { return options.labelColumn != kNoColumn && !layout.hasLabels(); };
  const auto lacking =
      needsLabels() ? takeTrainedLabels(trained, layout) : std::vector<std::string>();
  if (layout.named && layout.textColumns.empty())
    layout.textColumns = findAll(layout, trained.textColumns);
  ColumnGuess text;
  if (layout.textColumns.empty()) {
    text = guessText(rows, layout, trained.textColumns.empty());
    layout.textColumns = text.best.empty() ? std::vector<std::size_t>{0} : text.best;
  }
  const auto labels = needsLabels() ? guessLabels(rows, layout, options) : ColumnGuess();
  takeAsLabels(labels.best, layout);
  if (!text.best.empty() && takeTrainedNumbers(trained, layout)) return {};
  return {doubtOfText(text, trained, layout),
          lacking.empty()
              ? doubtOfLabels(labels, trained, layout)
              : Message(messages::flagColumnsLacking, layout.file, quotedList(lacking))};
}

}  // namespace attune
