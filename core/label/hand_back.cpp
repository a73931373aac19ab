#include "core/label/hand_back.h"

#include "core/data/labels.h"
#include "core/io/error.h"
#include "core/label/messages.h"
#include "core/output/annotated_sheet.h"
#include "core/output/output_file.h"

namespace attune {
namespace {

// The columns of all files, and where each file's stand among them. The last is the file's name.
struct JoinedColumns {
  explicit JoinedColumns(std::span<const FileLayout> files) {
    for (const auto& file : files) {
      auto& own = places.emplace_back();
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

  Record recordOf(const ProjectRow& row, const FileLayout& file) const {
    Record joined{.cells = std::vector<std::string>(layout.columns.size())};
    for (std::size_t i = 0; i < row.record.cells.size(); ++i)
      joined.cells[places[row.file].at(i)] = row.record.cells[i];
    joined.cells.back() = file.file.filename();
    return joined;
  }

  FileLayout layout;
  std::vector<std::vector<std::size_t>> places;
};

// Copies of one text may have different labels in the user's file. Each then keeps its own.
std::string personsLabels(const ProjectRow& row, const Labelling& labelling) {
  const auto& status = labelling.statusOf(row.text);
  if (status.by != LabelledBy::File || !row.inFile)
    return joinedName(*status.labels, labelling.classes);
  std::vector<int> own;
  for (const auto& name : *row.inFile) {
    const auto found = std::ranges::find(labelling.classes, labelKey(name), labelKey);
    if (found == labelling.classes.end()) return joinedName(*status.labels, labelling.classes);
    own.push_back(static_cast<int>(found - labelling.classes.begin()));
  }
  return joinedName(asLabelSet(own), labelling.classes);
}

}  // namespace

HandedBack handBack(const std::filesystem::path& output, const Labelling& labelling,
                    const Suggestions& suggestions, std::optional<std::size_t> onlyFile,
                    const Progress& progress) {
  checkOutput(output);
  if (endingOf(output) != ".xlsx" && endingOf(output) != ".csv")
    throw InputError(messages::handBackFormatUnknown, output);
  const auto& rows = *labelling.rows;
  if (rows.files.size() == 1) onlyFile = 0;
  const JoinedColumns joined(rows.files);
  AnnotatedSheet sheet(output, onlyFile ? rows.files[*onlyFile] : joined.layout,
                       {"final_label", "label_source"});
  HandedBack counts;
  for (const auto& row : rows.rows) {
    progress.throwIfCancelled();
    if (onlyFile.value_or(row.file) != row.file) continue;
    auto& cells =
        sheet.startRow(onlyFile ? row.record : joined.recordOf(row, rows.files[row.file]));
    if (row.text != ProjectRow::kNoText && labelling.statusOf(row.text).labels) {
      cells.text(personsLabels(row, labelling)).text("person");
      ++counts.byPerson;
    } else if (row.text != ProjectRow::kNoText && suggestions.ready()) {
      cells.text(joinedName(suggestions.answerTo(row.text), labelling.classes)).text("model");
      ++counts.byModel;
    } else {
      cells.text("").text("");
    }
    cells.endRow();
  }
  sheet.commit();
  return counts;
}

}  // namespace attune
