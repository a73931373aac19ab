#include "core/data/dataset.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>
#include <unordered_map>

#include "core/data/formats.h"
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

// The parts of "a|b", "a, b" or "['a', 'b']".
std::vector<std::string> listedLabels(std::string_view label) {
  std::vector<std::string> parts;
  while (!label.empty()) {
    const auto end = std::min(label.find_first_of(",;|[]'\""), label.size());
    if (const auto part = trim(label.substr(0, end)); !part.empty()) parts.emplace_back(part);
    label.remove_prefix(std::min(end + 1, label.size()));
  }
  return parts;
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

// What R, SQL and people write for no value. Each may be a class too, as NA is North America.
bool mayMeanMissing(const std::string& key) {
  constexpr std::string_view kKeys[] = {"na",  "n/a",       "n.a.", "null", "nan", "nil",
                                        "\\n", "undefined", "#n/a", "?",    "--"};
  return std::ranges::count(kKeys, key) > 0;
}

class DatasetBuilder {
 public:
  DatasetBuilder(const ReadOptions& options, std::optional<ReadOptions> trained)
      : options_(options), trained_(std::move(trained)) {}

  void read(const std::filesystem::path& file, const Progress& progress) {
    Table table(file, options_, Purpose::Labels, trained_);
    const auto& layout = data_.rows.files.emplace_back(table.layout());
    if (!trained_) trained_ = optionsAsRead(data_, options_);
    const auto fileClass = layout.labelColumn ? "" : classInName(file);
    const auto rowsBefore = data_.rows.size();
    const auto skippedBefore = data_.skipped.size();
    std::size_t count = 0;
    for (Record row; table.next(row);) {
      if (count++ % 256 == 0) progress.update(table.share());
      size_.add(table, row);
      if (!row.problem && row.filledCells() == 0) continue;
      if (!layout.labelColumn && !hasOnlyTextAndId(layout)) {
        throw InputError(messages::noLabelColumn, file, quotedList(layout.columns));
      }
      add(table, row, fileClass);
    }
    for (auto& warning : table.warnings()) data_.warnings.push_back(std::move(warning));
    if (!layout.labelColumn && data_.rows.size() > rowsBefore) {
      data_.warnings.emplace_back(messages::classFromFileName, file, fileClass);
    }
    if (const auto skipped = data_.skipped.size() - skippedBefore; skipped > 0) {
      const auto& first = data_.skipped[skippedBefore];
      data_.warnings.emplace_back(messages::rowsSkipped, file, skipped, first.origin.line,
                                  first.reason);
    } else if (data_.rows.size() == rowsBefore && layout.file != "-" &&
               data_.rows.files.size() > 1) {
      data_.warnings.emplace_back(messages::noLabelledRows, file);
    }
  }

  Dataset finish() && {
    const auto& file = data_.rows.files.front().file;
    if (data_.rows.size() == 0) {
      if (!data_.unlabelled.empty()) throw InputError(messages::noLabelledRows, file);
      if (data_.skipped.empty()) throw InputError(messages::noRows, file);
      const auto& first = data_.skipped.front();
      throw InputError(messages::allRowsSkipped, data_.rows.files[first.origin.file].file,
                       first.origin.line, first.reason);
    }
    checkLabels();
    assignClasses();
    if (data_.rows.size() == 0) throw InputError(messages::noLabelledRows, file);
    return std::move(data_);
  }

 private:
  struct Label {
    std::string key;
    std::map<std::string, std::size_t> spellings;  // as written, with their rows
    Origin first;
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
    const auto label = row.problem ? "" : fileClass.empty() ? table.labelOf(row) : fileClass;
    if (!row.problem && fileClass.empty() && !bySpelling_.contains(label) &&
        data_.rows.size() > 5 && looksLikeTotals(row)) {
      row.problem = Message(messages::rowHoldsTotals);
    }
    if (row.problem) {
      data_.skipped.push_back({origin, std::move(*row.problem)});
      return;
    }
    if (label.empty()) {
      data_.unlabelled.push_back(std::move(text));
      return;
    }
    data_.rows.texts.push_back(std::move(text));
    data_.rows.origins.push_back(origin);
    if (!options_.groupColumn.empty()) {
      const auto column = table.layout().groupColumn;
      data_.groups.push_back(column ? labelKey(row.cells[*column]) : "");
    }
    data_.rows.labels.push_back(labelIndex(label, origin));
    if (labels_.size() > kMaxClasses) checkLabels();
  }

  int labelIndex(const std::string& spelling, Origin origin) {
    auto known = bySpelling_.find(spelling);
    if (known == bySpelling_.end()) {
      const auto key = labelKey(spelling);
      const auto [entry, added] = byKey_.try_emplace(key, static_cast<int>(labels_.size()));
      if (added) labels_.push_back({.key = key, .first = origin});
      known = bySpelling_.emplace(spelling, entry->second).first;
    }
    ++labels_[known->second].spellings[spelling];
    return known->second;
  }

  void checkLabels() const {
    const auto& layout = data_.rows.files[labels_.back().first.file];
    const auto column = layout.labelColumn ? layout.columns[*layout.labelColumn] : "";
    for (const auto& label : labels_) {
      const auto& spelling = label.spellings.begin()->first;
      const auto parts = listedLabels(spelling);
      // 2,5 among whole numbers may be a half star, unless lists of numbers are common here.
      const auto isLabel = [&](auto& part) { return byKey_.contains(labelKey(part)); };
      const bool list =
          spelling.starts_with('[') || std::ranges::all_of(parts, isLabel) ||
          (spelling.find('|') != std::string::npos && std::ranges::any_of(parts, isLabel));
      if (parts.size() > 1 && list && !isHalf(label.key) && !isWhole(label.key)) {
        throw InputError(messages::multiLabel, data_.rows.files[label.first.file].file,
                         label.first.line, quotedList(parts));
      }
    }
    const auto rows = data_.rows.size();
    if (rows >= 10 && 3 * labels_.size() > 2 * rows) {
      throw InputError(messages::labelsAreIds, layout.file, column, labels_.size(), rows);
    }
    if (labels_.size() > kMaxClasses) {
      throw InputError(messages::tooManyClasses, layout.file, column, kMaxClasses);
    }
  }

  static bool isHalf(const std::string& key) { return key.size() == 3 && key.ends_with(",5"); }
  static bool isWhole(const std::string& key) { return labelNumber(key).has_value(); }

  // The commonest spelling names a class.
  LabelCount summarise(const Label& label) {
    std::map<std::string, std::size_t> shown;
    std::vector<std::string> written;
    LabelCount summary;
    for (const auto& [spelling, rows] : label.spellings) {
      shown[labelSpelling(spelling)] += rows;
      written.push_back(spelling);
      summary.rows += rows;
    }
    summary.label = std::ranges::max_element(shown, {}, [](auto& s) { return s.second; })->first;
    if (written.size() > 1) {
      data_.warnings.emplace_back(messages::labelsMerged, quotedList(written), summary.label);
    }
    return summary;
  }

  void assignClasses() {
    std::map<std::string, std::string> renames;
    for (const auto& [from, to] : options_.classMap) renames[labelKey(from)] = labelSpelling(to);
    std::vector<std::string> keys;             // of each label's class; empty when it is dropped
    std::map<std::string, std::string> names;  // of the classes, by key
    for (const auto& label : labels_) {
      const auto& name = data_.labels.emplace_back(summarise(label)).label;
      const auto rename = renames.find(label.key);
      if (rename == renames.end()) {
        names.try_emplace(keys.emplace_back(label.key), name);
        if (mayMeanMissing(label.key)) {
          data_.warnings.emplace_back(messages::labelMayBeMissing,
                                      data_.rows.files[label.first.file].file, label.first.line,
                                      name, data_.labels.back().rows);
        }
      } else {
        names[keys.emplace_back(labelKey(rename->second))] = rename->second;
      }
    }
    names.erase("");
    for (const auto& [key, name] : names) data_.classes.push_back(name);
    std::ranges::sort(data_.classes, labelBefore);
    std::ranges::sort(data_.labels, labelBefore, &LabelCount::label);

    std::vector<int> classOf;
    classOf.reserve(keys.size());
    for (const auto& key : keys) {
      classOf.push_back(key.empty()
                            ? -1
                            : static_cast<int>(std::ranges::find(data_.classes, names[key]) -
                                               data_.classes.begin()));
    }
    auto& rows = data_.rows;
    std::size_t kept = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (classOf[rows.labels[i]] < 0) continue;
      rows.labels[kept] = classOf[rows.labels[i]];
      rows.texts[kept].swap(rows.texts[i]);
      if (!data_.groups.empty()) data_.groups[kept].swap(data_.groups[i]);
      rows.origins[kept++] = rows.origins[i];
    }
    data_.dropped = rows.size() - kept;
    rows.texts.resize(kept);
    rows.labels.resize(kept);
    rows.origins.resize(kept);
    if (!data_.groups.empty()) data_.groups.resize(kept);
  }

  const ReadOptions& options_;
  std::optional<ReadOptions> trained_;
  Dataset data_;
  std::vector<Label> labels_;
  std::unordered_map<std::string, int> bySpelling_;
  std::unordered_map<std::string, int> byKey_;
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
  if (layout.columns.size() == 1) return options;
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
  for (auto& label : data.rows.labels) label = indexes[label];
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
  std::vector<std::size_t> counts(classes.size());
  for (const int label : rows.labels) ++counts[label];
  if (namesOtherClasses(classes, counts, trained, strict)) {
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

Examples readLabelled(const std::filesystem::path& file, const ReadOptions& options,
                      std::vector<std::string>& classes, std::vector<Message>& warnings,
                      const Progress& progress, const std::optional<ReadOptions>& trained) {
  return rowsToScore(readDataset({&file, 1}, options, progress, trained), classes, classes.size(),
                     warnings);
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
