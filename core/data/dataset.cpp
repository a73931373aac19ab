#include "core/data/dataset.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <unordered_map>

#include "core/data/class_list.h"
#include "core/data/formats.h"
#include "core/data/label_reading.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/data/table.h"
#include "core/io/reading_messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::size_t kMaxClasses = 1000;
constexpr std::size_t kMaxSetBytes = 4096 * kMegabyte;

// Counts what a set takes in memory, so that a small archive cannot fill it.
class SizeGuard {
 public:
  void add(const Table& table, const Record& row) {
    bytes_ += 128;
    for (const auto column : table.layout().textColumns) bytes_ += row.cells[column].size();
    if (bytes_ > kMaxSetBytes) {
      throw InputError(messages::unpacksTooLarge, table.layout().file, kMaxSetBytes / kMegabyte);
    }
  }

 private:
  std::size_t bytes_ = 0;
};

// "neg" of rt-polarity.neg, and "negative" of sample.negative.txt.gz.
std::string classInName(const std::filesystem::path& file) {
  auto name = unpackedName(file);
  const std::set<std::string> plain{".txt",  ".csv",   ".tsv",  ".xml", ".xlsx",
                                    ".json", ".jsonl", ".utf8", ".text"};
  while (plain.contains(comparisonKey(name.extension().string()))) name = name.stem();
  const auto text = name.string();
  return compatibilityForm(text.substr(text.rfind('.') + 1));
}

// "Total", and then only numbers.
bool looksLikeTotals(const Record& row) {
  const auto first = std::ranges::find_if(row.cells, [](auto& cell) { return !cell.empty(); });
  if (first == row.cells.end() || first->size() > 16) return false;
  constexpr std::string_view kWords[] = {"total", "total:", "totals", "grandtotal",
                                         "sum",   "合计",   "总计"};
  return std::ranges::count(kWords, comparisonKey(*first)) > 0 &&
         std::all_of(first + 1, row.cells.end(),
                     [](auto& cell) { return cell.empty() || labelNumber(cell); });
}

class DatasetBuilder {
 public:
  DatasetBuilder(const ReadOptions& options, std::optional<ReadOptions> trained)
      : options_(options), trained_(std::move(trained)), labelOptions_(options) {
    if (trained_) {
      labelOptions_.knownLabels = trained_->knownLabels;
      if (options.target.empty()) labelOptions_.target = trained_->target;
      if (options.labelSeparator.empty()) labelOptions_.labelSeparator = trained_->labelSeparator;
    }
    if (!options.strictColumns) labelOptions_.target = kSingle;
  }

  void read(const std::filesystem::path& file, const Progress& progress) {
    Table table(file, options_, Purpose::Labels, trained_);
    const auto& layout = data_.rows.files.emplace_back(table.layout());
    if (!layout.hasLabels() && options_.labelColumn == kNoColumn)
      throw InputError(messages::noLabelledRows, file);
    if (!trained_) trained_ = optionsAsRead(data_, options_);
    const auto fileClass = layout.hasLabels() ? "" : classInName(file);
    const auto rowsBefore = labelled_;
    const auto skippedBefore = data_.skipped.size();
    std::size_t count = 0;
    for (Record row; table.next(row);) {
      if (count++ % 256 == 0) progress.update(table.share());
      size_.add(table, row);
      if (!row.problem && row.filledCells() == 0) continue;
      if (!layout.hasLabels() && !hasOnlyTextAndId(layout)) {
        throw InputError(messages::noLabelColumn, file, quotedList(layout.columns));
      }
      add(table, row, fileClass);
    }
    for (auto& warning : table.warnings()) data_.warnings.push_back(std::move(warning));
    if (!layout.hasLabels() && labelled_ > rowsBefore) {
      data_.warnings.emplace_back(messages::classFromFileName, file, fileClass);
    }
    if (const auto skipped = data_.skipped.size() - skippedBefore; skipped > 0) {
      const auto& first = data_.skipped[skippedBefore];
      data_.warnings.emplace_back(messages::rowsSkipped, file, skipped, first.origin.line,
                                  first.reason);
    } else if (labelled_ == rowsBefore && layout.file != "-" && data_.rows.files.size() > 1) {
      data_.warnings.emplace_back(messages::noLabelledRows, file);
    }
  }

  Dataset finish() && {
    const auto& file = data_.rows.files.front().file;
    if (rows_.empty()) {
      if (data_.skipped.empty()) throw InputError(messages::noRows, file);
      const auto& first = data_.skipped.front();
      throw InputError(messages::allRowsSkipped, data_.rows.files[first.origin.file].file,
                       first.origin.line, first.reason);
    }
    ClassList classes;
    auto sets = numberLabels(classes);
    const auto classOf = classes.finish(options_.classMap, data_);
    for (auto& set : sets) {
      if (!set) continue;
      for (int& label : *set) label = classOf[label];
      std::erase(*set, -1);
      set = asLabelSet(std::move(*set));
    }
    for (auto& row : rows_) keep(row, sets[row.written]);
    if (data_.rows.size() == 0) throw InputError(messages::noLabelledRows, file);
    return std::move(data_);
  }

 private:
  struct Row {
    std::string text;
    Origin origin;
    std::size_t written = 0;  // an index into written_
    std::string group;
  };

  static bool hasOnlyTextAndId(const FileLayout& layout) {
    const auto ids = std::ranges::count(layout.columns, "id", comparisonKey);
    return layout.columns.size() <= layout.textColumns.size() + ids;
  }

  void add(const Table& table, Record& row, const std::string& fileClass) {
    const Origin origin{data_.rows.files.size() - 1, row.line};
    auto text = table.textOf(row);
    if (!row.problem && table.repeatsHeader(row)) row.problem = Message(messages::rowRepeatsHeader);
    if (!row.problem && text.empty()) row.problem = Message(messages::rowHasNoText);
    const auto cell =
        fileClass.empty() ? table.labelsOf(row) : LabelCell{LabelCell::Form::List, {fileClass}};
    const bool isNew = !numbers_.contains(cell);
    if (!row.problem && fileClass.empty() && (isNew || cell.labels.empty()) && labelled_ > 5 &&
        looksLikeTotals(row)) {
      row.problem = Message(messages::rowHoldsTotals);
    }
    if (row.problem) {
      data_.skipped.push_back({origin, std::move(*row.problem)});
      return;
    }
    if (isNew) written_.push_back({cell, origin});
    const auto number = numbers_.try_emplace(cell, written_.size() - 1).first->second;
    ++written_[number].rows;
    if (cell.form != LabelCell::Form::Blank) ++labelled_;
    const auto group = table.layout().groupColumn;
    rows_.push_back({std::move(text), origin, number, group ? labelKey(row.cells[*group]) : ""});
    if (written_.size() > nextCheck_) {  // so that a column of ids is refused at once
      nextCheck_ *= 8;
      ClassList trial;
      numberLabels(trial);
    }
  }

  // For each of written_, the numbers that `classes` gives its labels.
  std::vector<std::optional<LabelSet>> numberLabels(ClassList& classes) {
    const auto reading = readLabels(written_, labelOptions_, data_.rows.files);
    data_.rows.several = reading.several;
    std::vector<std::optional<LabelSet>> sets(written_.size());
    for (std::size_t i = 0; i < sets.size(); ++i) {
      if (!reading.labels[i]) continue;
      auto& set = sets[i].emplace();
      for (const auto& label : *reading.labels[i]) {
        const int number = classes.add(label, written_[i].first, 0);
        if (std::ranges::count(set, number) > 0) continue;
        set.push_back(classes.add(label, written_[i].first, written_[i].rows));
      }
    }
    const auto& layout = data_.rows.files[written_.back().first.file];
    const auto column = layout.labelColumn ? layout.columns[*layout.labelColumn] : "";
    if (!reading.several && labelled_ >= 10 && 3 * classes.size() > 2 * labelled_) {
      throw InputError(messages::labelsAreIds, layout.file, column, classes.size(), labelled_);
    }
    if (classes.size() > kMaxClasses) {
      throw InputError(messages::tooManyClasses, layout.file, column, kMaxClasses);
    }
    return sets;
  }

  // Among several labels, a dropped one goes alone. A row goes with its only label.
  void keep(Row& row, const std::optional<LabelSet>& set) {
    auto& kept = data_.rows;
    if (!set) {
      data_.unlabelled.push_back(std::move(row.text));
    } else if (!kept.several && set->empty()) {
      ++data_.dropped;
    } else {
      kept.texts.push_back(std::move(row.text));
      kept.origins.push_back(row.origin);
      kept.several ? kept.sets.push_back(*set) : kept.labels.push_back(set->front());
      if (!options_.groupColumn.empty()) data_.groups.push_back(std::move(row.group));
    }
  }

  const ReadOptions& options_;
  std::optional<ReadOptions> trained_;
  ReadOptions labelOptions_;
  Dataset data_;
  std::deque<Row> rows_;
  std::vector<WrittenLabels> written_;
  std::map<LabelCell, std::size_t> numbers_;  // into written_
  std::size_t labelled_ = 0;
  std::size_t nextCheck_ = kMaxClasses;
  SizeGuard size_;
};

// Whether rows, counted by class, use other names for the first `trained` classes: a file that adds
// some classes and lacks others may be numbered from 1 where training was numbered from 0.
bool namesOtherClasses(std::span<const std::string> classes, std::span<const std::size_t> counts,
                       std::size_t trained, bool strict) {
  const auto known = counts.first(trained);
  const auto added = counts.subspan(trained);
  const auto knownRows = std::reduce(known.begin(), known.end());
  const auto addedRows = std::reduce(added.begin(), added.end());
  const auto lacking = std::ranges::count(known, 0U);
  if (knownRows == 0) return true;
  if (!strict || lacking == 0 || addedRows == 0) return false;
  const bool numbered =
      std::ranges::all_of(classes, [](auto& name) { return labelNumber(name).has_value(); });
  const bool shifted = numbered && lacking == 1 && (known.front() == 0 || known.back() == 0);
  return shifted || 3 * addedRows >= knownRows;
}

}  // namespace

std::vector<std::filesystem::path> expandFolders(std::span<const std::filesystem::path> paths) {
  const auto isFolder = [](const std::filesystem::path& path) {
    std::error_code error;
    return is_directory(path, error);
  };
  std::vector<std::filesystem::path> files;
  for (const auto& path : paths) {
    if (isProjectFolder(path)) throw InputError(messages::projectIsNoFile, path);
    const auto entries = isFolder(path) ? visibleEntries(path) : decltype(files){};
    const auto holds = [&](Part part) {
      return std::ranges::any_of(entries, [&](auto& e) { return partNamed(e).part == part; });
    };
    if (holds(Part::Train) && holds(Part::Test)) throw InputError(messages::folderHoldsParts, path);
    if (entries.empty() || std::ranges::any_of(entries, isFolder)) {
      files.push_back(path);
    } else {
      files.insert(files.end(), entries.begin(), entries.end());
    }
  }
  return files;
}

ReadOptions optionsAsRead(const Dataset& data, ReadOptions options) {
  const auto& layout = data.rows.files.front();
  options.target = data.rows.several ? kMultiple : kSingle;
  for (const auto& count : data.labels) options.knownLabels.push_back(count.label);
  if (layout.columns.size() == 1) return options;
  options.flagColumns = layout.namesOf(layout.flagColumns);
  options.textColumns = layout.textColumnNames();
  options.labelColumn = layout.labelColumn ? layout.columns[*layout.labelColumn] : "";
  return options;
}

Dataset readDataset(std::span<const std::filesystem::path> files, const ReadOptions& options,
                    const Progress& progress, const std::optional<ReadOptions>& trained) {
  if (files.empty()) throw InputError(messages::noTrainingFile);
  const auto expanded = expandFolders(files);
  const auto count = static_cast<double>(expanded.size());
  DatasetBuilder builder(options, trained);
  for (double done = 0; const auto& file : expanded) {
    builder.read(file, partOf(progress, done / count, (done + 1) / count));
    ++done;
  }
  return std::move(builder).finish();
}

Examples relabel(Dataset data, std::vector<std::string>& classes) {
  std::unordered_map<std::string, int> byKey;
  for (int index = 0; const auto& name : classes) byKey.emplace(labelKey(name), index++);
  std::vector<int> indexes;
  for (const auto& name : data.classes) {
    const auto [entry, added] = byKey.try_emplace(labelKey(name), static_cast<int>(classes.size()));
    if (added) classes.push_back(name);
    indexes.push_back(entry->second);
  }
  data.rows.renumber(indexes);
  return std::move(data.rows);
}

Examples rowsToScore(Dataset data, std::vector<std::string>& classes, std::size_t trained,
                     std::vector<Message>& warnings, bool strict) {
  const auto file = data.rows.files.front().file;
  const auto own = data.classes;
  warnings.insert(warnings.end(), data.warnings.begin(), data.warnings.end());
  if (!data.unlabelled.empty()) {
    warnings.emplace_back(messages::rowsNotScored, file, data.unlabelled.size());
  }
  auto rows = relabel(std::move(data), classes);
  const auto counts = rows.countLabels(classes.size());
  if (!own.empty() && namesOtherClasses(classes, counts, trained, strict)) {
    const auto names = std::span(classes).first(trained);
    throw InputError(messages::noClassInCommon, file, quotedList(own),
                     quotedList({names.begin(), names.end()}));
  }
  for (auto label = trained; label < classes.size(); ++label) {
    if (counts[label] == 0) continue;
    warnings.emplace_back(messages::classUnseen, file, classes[label], counts[label]);
  }
  return rows;
}

std::vector<std::string> readUnlabelled(const std::filesystem::path& file,
                                        const ReadOptions& options, std::vector<Message>& warnings,
                                        const Progress& progress) {
  Table table(file, {.encoding = options.encoding, .strictColumns = options.strictColumns},
              Purpose::Texts, options);
  std::vector<std::string> texts;
  SizeGuard size;
  std::size_t count = 0;
  for (Record row; table.next(row);) {
    if (count++ % 256 == 0) progress.update(table.share());
    size.add(table, row);
    auto text = table.textOf(row);
    if (text.empty() || row.problem) continue;
    texts.push_back(std::move(text));
  }
  if (texts.empty()) throw InputError(messages::noTexts, file);
  std::ranges::move(table.warnings(), std::back_inserter(warnings));
  return texts;
}

}  // namespace attune
