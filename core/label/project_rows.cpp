#include "core/label/project_rows.h"

#include <fmt/format.h>

#include <unordered_set>

#include "core/io/error.h"
#include "core/label/messages.h"
#include "core/label/pairing.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

using TextTally = std::unordered_map<Fingerprint, std::size_t>;

TextTally tallyTexts(const SourceFile& file) {
  TextTally counts;
  for (const auto& line : file.lines) {
    if (!line.text.empty()) ++counts[line.key];
  }
  return counts;
}

// Which lines of a later file are rows of an earlier one. With an id column in both, the id and the
// text must match, and otherwise the text and the columns that they share.
class FileComparison {
 public:
  FileComparison(const SourceFile& earlier, SourceFile& later)
      : earlier_(&earlier),
        later_(&later),
        before_(tallyTexts(earlier)),
        after_(tallyTexts(later)),
        byId_(!later.spec.idColumn.empty() &&
              comparisonKey(later.spec.idColumn) == comparisonKey(earlier.spec.idColumn)) {
    for (const auto& [key, count] : after_)
      alike_ += before_.contains(key) && before_.at(key) == count ? 1 : 0;
    const auto own = later.otherColumns();
    for (const auto column : earlier.otherColumns()) {
      const auto same =
          std::ranges::find(own, comparisonKey(earlier.layout.columns[column]),
                            [&](auto one) { return comparisonKey(later.layout.columns[one]); });
      if (same == own.end()) continue;
      earlierColumns_.push_back(column);
      laterColumns_.push_back(*same);
    }
  }

  std::size_t alike() const { return alike_; }  // texts that both hold equally often

  // Two months share some short answers by chance, even under the same id. So such lines are the
  // same rows only where the files largely are.
  bool laterRepeats() const {
    if (!byId_) return 2 * alike_ > std::min(before_.size(), after_.size());
    std::unordered_set<std::uint64_t> known;
    for (const auto& line : later_->lines)
      known.insert({hashOfParts(line.id), hashOfParts(line.id, line.key)});
    std::ptrdiff_t lead = 0;  // of the ids that kept their text over those that did not
    for (const auto& line : earlier_->lines) {
      if (!line.id.empty() && known.contains(hashOfParts(line.id)))
        lead += known.contains(hashOfParts(line.id, line.key)) ? 1 : -1;
    }
    return lead > 0;
  }

  enum class By { DistinctiveCells, Cells, Text };

  std::size_t match(By by, std::vector<bool>& taken) const {
    if (by == By::Text && byId_) return 0;
    const auto keyOf = [&](const SourceFile& file, const FileLine& line, const auto& columns) {
      return byId_            ? hashOfParts(line.key, line.id)
             : by == By::Text ? line.key
                              : hashOfParts(line.key, file.hashOfCells(line, columns));
    };
    return pairUp(
        earlier_->lines,
        [&](const FileLine& line) {
          const bool free = line.row != kNoRow && !taken[line.row] && after_.contains(line.key);
          return free && (by != By::DistinctiveCells ||
                          (before_.at(line.key) == 1 && after_.at(line.key) == 1 &&
                           isDistinctive(line.text)))
                     ? keyOf(*earlier_, line, earlierColumns_)
                     : 0;
        },
        later_->lines,
        [&](const FileLine& line) {
          return line.row == kNoRow && !line.text.empty() ? keyOf(*later_, line, laterColumns_) : 0;
        },
        [&](const FileLine& known, FileLine& line) { taken[line.row = known.row] = true; });
  }

 private:
  const SourceFile* earlier_;
  SourceFile* later_;
  TextTally before_;
  TextTally after_;
  bool byId_;
  std::size_t alike_ = 0;
  std::vector<std::size_t> earlierColumns_;
  std::vector<std::size_t> laterColumns_;
};

}  // namespace

void ProjectRows::addRow(ProjectRow row, const std::string& text, Fingerprint key) {
  const auto [entry, isNew] = textByKey.try_emplace(key, texts.size());
  if (isNew) {
    texts.push_back(text);
    keys.push_back(key);
    copies.push_back(0);
    batches.push_back(0);
    rowsOfText.emplace_back();
  }
  row.text = entry->second;
  rowsOfText[row.text].push_back(rows.size());
  rows.push_back(row);
}

void ProjectRows::addGone(const RowMark& mark) {
  addRow({}, mark.text, mark.key);
}

void ProjectRows::join(SourceFile file) {
  using By = FileComparison::By;
  auto& spec = file.spec;
  for (auto& line : file.lines) line.row = kNoRow;
  std::vector<bool> taken(present);
  for (const auto& earlier : spec.apart ? std::span<SourceFile>() : std::span(files)) {
    const FileComparison comparison(earlier, file);
    if (!spec.surveyed && comparison.laterRepeats()) spec.repeats.push_back(earlier.spec.key);
    const bool repeats = std::ranges::count(spec.repeats, earlier.spec.key) > 0;
    const auto known = comparison.match(repeats ? By::Cells : By::DistinctiveCells, taken);
    // A spreadsheet may have written all dates in another way.
    if (repeats && 2 * known < comparison.alike()) comparison.match(By::Text, taken);
  }
  spec.surveyed = true;
  const auto isNew = [](const FileLine& line) { return line.row == kNoRow && !line.text.empty(); };
  if (present + std::ranges::count_if(file.lines, isNew) > kMostProjectRows)
    throw InputError(messages::projectTooLarge, file.layout.file, kMostProjectRows);
  std::unordered_map<std::uint64_t, std::size_t> twins;
  for (std::size_t index = 0; index < file.lines.size(); ++index) {
    auto& line = file.lines[index];
    if (!isNew(line)) continue;
    const auto mark = hashOfParts(spec.key, line.key, line.id, line.id.empty() ? line.rest : 0);
    addRow({.file = files.size(),
            .line = index,
            .tag = static_cast<std::uint32_t>(hashOfParts(mark, twins[mark]++))},
           line.text, line.key);
    line.row = present++;
    ++copies[rows.back().text];
  }
  files.push_back(std::move(file));
}

void ProjectRows::findRows(SourceFile& file) const {
  std::vector<bool> taken(present);
  for (const auto& line : file.lines) {
    if (line.row != kNoRow) taken[line.row] = true;
  }
  std::vector<FileComparison> comparisons;
  comparisons.reserve(files.size());
  for (const auto& earlier : files) comparisons.emplace_back(earlier, file);
  std::ranges::stable_sort(comparisons, std::greater(), &FileComparison::alike);
  for (const auto by : {FileComparison::By::Cells, FileComparison::By::Text}) {
    for (const auto& comparison : comparisons) comparison.match(by, taken);
  }
}

std::vector<std::string> ProjectRows::fileTitles() const {
  std::vector<ProjectFile> specs(files.size());
  std::ranges::transform(files, specs.begin(), &SourceFile::spec);
  std::vector<std::string> titles(files.size());
  std::ranges::transform(specs, titles.begin(), [&](auto& spec) { return titleOf(spec, specs); });
  return titles;
}

std::string ProjectRows::idOf(std::size_t row) const {
  const auto text = rows[row].text;
  return copies[text] > 1 ? fmt::format("t{:016x}-{:08x}", keys[text], rows[row].tag)
                          : fmt::format("t{:016x}", keys[text]);
}

std::vector<std::pair<std::string, std::string>> ProjectRows::otherCellsOf(std::size_t row) const {
  std::vector<std::pair<std::string, std::string>> cells;
  const auto& file = files[rows[row].file];
  for (const auto column : file.otherColumns()) {
    if (const auto cell = trim(lineOf(row).record.cells[column]); !cell.empty())
      cells.emplace_back(file.layout.columns[column], cell);
  }
  return cells;
}

std::string titleOf(const ProjectFile& file, std::span<const ProjectFile> all) {
  const auto name = file.path.filename();
  const bool hasSister = std::ranges::any_of(
      all, [&](auto& other) { return other.key != file.key && other.path == file.path; });
  const bool hasNamesake = std::ranges::any_of(
      all, [&](auto& other) { return other.path != file.path && other.path.filename() == name; });
  return (hasNamesake ? file.path.parent_path().filename() / name : name).string() +
         (hasSister ? ':' + file.options.sheet : "");
}

}  // namespace attune
