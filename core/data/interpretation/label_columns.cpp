#include "core/data/interpretation/label_columns.h"

#include "core/data/column_names.h"
#include "core/data/messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

// In an export of a labelling project, the column that says who gave the label. Where the file had
// such columns already, each pair has a suffix of its own.
std::optional<std::size_t> sourceColumnOf(const FileLayout& layout) {
  using Words = std::vector<std::string>;
  const auto find = [&](const Words& name) -> std::optional<std::size_t> {
    const auto found = std::ranges::find(layout.columns, name, wordsOfName);
    if (found == layout.columns.end()) return std::nullopt;
    return found - layout.columns.begin();
  };
  auto name = layout.labelColumn ? wordsOfName(layout.columns[*layout.labelColumn]) : Words();
  if (name.size() < 2 || name[0] != "final" || name[1] != "label")  // it may have been renamed
    return find({"final", "label"}) ? std::nullopt : find({"label", "source"});
  name[0] = "label";
  name[1] = "source";
  return find(name);
}

// Prodigy's "answer", the status of Argilla's responses, or that column of Attune's own.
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
  return sourceColumnOf(layout);
}

bool dismisses(std::string_view verdict) {
  constexpr std::string_view kWords[] = {"reject", "ignore", "discarded", "draft"};
  return std::ranges::any_of(kWords, [&](auto word) { return verdict.find(word) != verdict.npos; });
}

}  // namespace

LabelColumns::LabelColumns(std::span<const Record> sample, const FileLayout& layout)
    : flagLabels_(labelsOfFlagColumns(layout.namesOf(layout.flagColumns))),
      verdictColumn_(findVerdicts(sample, layout)) {}

LabelCell LabelColumns::read(Record& row, const FileLayout& layout) {
  const auto verdict = verdictColumn_ ? comparisonKey(cellOf(row, *verdictColumn_)) : "";
  if (verdict == "model" || dismisses(verdict)) {
    (verdict == "model" ? guessed_ : dismissed_).add(row.line);
    return {};
  }
  if (!row.severalLabels.empty()) return {LabelCell::Form::List, row.severalLabels};
  if (layout.labelColumn) return parseLabelCell(valueOf(row, *layout.labelColumn, layout));
  return readFlags(row, layout);
}

LabelCell LabelColumns::readFlags(Record& row, const FileLayout& layout) const {
  LabelCell flags;
  for (std::size_t i = 0; i < flagLabels_.size(); ++i) {
    const auto column = layout.flagColumns[i];
    const auto cell = valueOf(row, column, layout);
    if (cell.empty()) continue;
    const auto value = flagValue(cell);
    if (!value && !row.problem)
      row.problem = Message(messages::rowHasOddFlag, layout.columns[column], excerpt(cell));
    flags.form = LabelCell::Form::Flags;
    if (value == true) flags.labels.push_back(flagLabels_[i]);
  }
  return flags;
}

void LabelColumns::report(std::vector<Message>& notes, const FileLayout& layout) const {
  if (!verdictColumn_) return;
  const auto& name = layout.columns[*verdictColumn_];
  dismissed_.report(notes, messages::answersDismissed, layout.file, name);
  if (guessed_.rows > 0)
    notes.emplace_back(messages::guessesAreNoLabels, layout.file, name, guessed_.rows);
}

}  // namespace attune
