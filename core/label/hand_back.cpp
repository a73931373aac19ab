#include "core/label/hand_back.h"

#include <cmath>

#include "core/io/error.h"
#include "core/label/messages.h"
#include "core/output/annotated_sheet.h"
#include "core/output/output_file.h"

namespace attune {
namespace {

// The columns of all files, and where each file's stand among them. The last is the file's name.
struct JoinedColumns {
  explicit JoinedColumns(std::span<const SourceFile* const> files) {
    for (const auto* source : files) {
      const auto& file = source->layout;
      auto& own = places[source];
      for (const auto& name : file.columns) {
        std::size_t place = std::ranges::find(layout.columns, name) - layout.columns.begin();
        if (std::ranges::count(own, place) > 0) place = layout.columns.size();
        if (place == layout.columns.size()) layout.columns.push_back(name);
        own.push_back(place);
      }
      for (const auto column : file.textColumns) layout.textColumns.push_back(own[column]);
    }
    layout.columns.emplace_back("source_file");
  }

  Record recordOf(const SourceFile& file, const FileLine& line, const std::string& title) const {
    Record joined{.cells = std::vector<std::string>(layout.columns.size())};
    for (std::size_t i = 0; const auto place : places.at(&file))
      joined.cells[place] = line.record.cells[i++];
    joined.cells.back() = title;
    return joined;
  }

  FileLayout layout;
  std::map<const SourceFile*, std::vector<std::size_t>> places;
};

double confidenceOf(const Suggestions& suggestions, std::size_t text) {
  const auto answer = suggestions.answerTo(text);
  return std::round(1000.0 * suggestions.target.confidence(suggestions.of(text), answer)) / 1000;
}

void addLabelCells(SheetFile& cells, std::size_t row, const Labelling& labelling,
                   const Suggestions& suggestions, HandedBack& counts) {
  const auto& verdict = labelling.verdicts[row];
  const auto text = labelling.rows->rows[row].text;
  const bool byPerson = verdict && verdict->labels;
  const bool tie = verdict && verdict->isTie();
  const bool guessed = !byPerson && !tie && suggestions.ready();
  const auto label = byPerson  ? joinedName(*verdict->labels, labelling.classes)
                     : guessed ? joinedName(suggestions.answerTo(text), labelling.classes)
                               : "";
  counts.byPerson += byPerson ? 1 : 0;
  counts.byModel += guessed ? 1 : 0;
  counts.ties += tie ? 1 : 0;
  cells.text(label).text(byPerson ? kByPerson : guessed ? kByModel : tie ? "disputed" : "");
  guessed ? cells.number(confidenceOf(suggestions, text)) : cells.text("");
  cells.text(byPerson || tie ? verdict->coders() : "");
  cells.text(labelling.rows->idOf(row) + sealOf(label, byPerson ? kByPerson : kByModel));
}

}  // namespace

HandedBack handBack(const std::filesystem::path& output, const Labelling& labelling,
                    const Suggestions& suggestions, std::span<const std::uint64_t> files,
                    const Progress& progress) {
  checkOutput(output);
  if (endingOf(output) != ".xlsx" && endingOf(output) != ".csv")
    throw InputError(messages::handBackFormatUnknown, output);
  const auto& rows = *labelling.rows;
  const auto titles = rows.fileTitles();
  std::vector<const SourceFile*> chosen;
  for (const auto& file : rows.files) {
    if (files.empty() || std::ranges::count(files, file.spec.key) > 0) chosen.push_back(&file);
  }
  if (chosen.empty()) throw InputError(messages::handBackFileUnread);
  const JoinedColumns joined(chosen);
  const bool alone = chosen.size() == 1;
  const std::vector<std::string> added{kFinalLabelColumn, kSourceColumn, "label_confidence",
                                       "coder", kRowColumn};
  AnnotatedSheet sheet(output, alone ? chosen.front()->layout : joined.layout, added);
  HandedBack counts;
  std::vector<bool> written(rows.present);
  for (const auto* file : chosen) {
    for (const auto& line : file->lines) {
      progress.throwIfCancelled();
      if (line.row != kNoRow && written[line.row]) continue;
      auto& cells = sheet.startRow(
          alone ? line.record : joined.recordOf(*file, line, titles[file - rows.files.data()]));
      if (line.row == kNoRow) {
        for (auto left = added.size(); left > 0; --left) cells.text("");
      } else {
        addLabelCells(cells, line.row, labelling, suggestions, counts);
        written[line.row] = true;
      }
      cells.endRow();
    }
  }
  sheet.commit();
  return counts;
}

}  // namespace attune
