#include "core/data/interpretation/dataset.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>
#include <set>
#include <unordered_map>

#include "core/data/column_names.h"
#include "core/data/interpretation/class_list.h"
#include "core/data/interpretation/formats.h"
#include "core/data/interpretation/label_reading.h"
#include "core/data/interpretation/table.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/data/readers/cells.h"
#include "core/data/readers/file_names.h"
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

ReadOptions columnsAsRead(const FileLayout& layout, ReadOptions options) {
  if (layout.columns.size() == 1) return options;
  options.flagColumns = layout.namesOf(layout.flagColumns);
  options.textColumns = layout.textColumnNames();
  options.labelColumn = layout.labelColumn ? layout.columns[*layout.labelColumn] : "";
  return options;
}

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

// What a file without a label column stands among.
enum class Company { None, FilesWithoutLabels, LabelledFile };

Company companyOf(std::span<const std::filesystem::path> files, const ReadOptions& options) {
  if (files.size() < 2) return Company::None;
  const bool labelled = std::ranges::any_of(files, [&](const std::filesystem::path& file) {
    std::error_code ignored;  // a pipe can be read only once
    return (is_regular_file(file, ignored) || is_directory(file, ignored)) &&
           Table(file, options, Purpose::Preview).layout().hasLabels();
  });
  return labelled ? Company::LabelledFile : Company::FilesWithoutLabels;
}

// A file of labels is read together with its texts.
std::vector<std::filesystem::path> withoutLabelFiles(std::vector<std::filesystem::path> files,
                                                     const ReadOptions& options) {
  for (const auto& file : std::vector(files)) {
    const auto labels = labelFileBeside(file);
    if (labels && Table(file, options, Purpose::Preview).layout().format == Format::Lines)
      std::erase(files, *labels);
  }
  return files;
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
    if (!options.latestRules) labelOptions_.target = kSingle;
  }

  void read(const std::filesystem::path& file, Company company, const Progress& progress) {
    Table table(file, options_, Purpose::Labels, trained_);
    const auto& layout = data_.rows.files.emplace_back(table.layout());
    if (!layout.hasLabels() && options_.labelColumn == kNoColumn)
      throw InputError(messages::noLabelledRows, file);
    const bool onlyTexts = !layout.hasLabels() && company == Company::LabelledFile;
    const auto fileClass =
        layout.hasLabels() || onlyTexts ? "" : classInName(file, options_.encoding);
    const bool isNamed =
        company != Company::None || namesAClass(fileClass, labelOptions_.knownLabels);
    if (!trained_ && !onlyTexts) trained_ = columnsAsRead(layout, options_);
    const auto rowsBefore = labelled_;
    const auto skippedBefore = data_.skipped.size();
    const auto source = sourceColumnOf(layout);
    std::size_t guesses = 0;
    std::size_t count = 0;
    for (Record row; table.next(row);) {
      if (count++ % 256 == 0) progress.update(table.share());
      size_.add(table, row);
      if (!row.problem && row.filledCells() == 0) continue;
      if (!fileClass.empty() && !hasOnlyTextAndId(layout))
        throw InputError(messages::noLabelColumn, file, quotedList(layout.columns));
      if (!fileClass.empty() && !isNamed) throw InputError(messages::onlyTexts, file);
      if (layout.format == Format::FastText) refuseLineWithoutLabel(table, row);
      const bool guessed = source && comparisonKey(row.cells[*source]) == "model";
      guesses += guessed ? 1 : 0;
      add(table, row, fileClass, guessed);
    }
    if (guesses > 0)
      warn(Message(messages::guessesAreNoLabels, file, layout.columns[*source], guesses));
    for (auto& warning : table.warnings()) data_.warnings.push_back(std::move(warning));
    if (!layout.hasLabels() && labelled_ > rowsBefore) {
      data_.warnings.emplace_back(messages::classFromFileName, file, fileClass);
    }
    if (const auto skipped = data_.skipped.size() - skippedBefore; skipped > 0) {
      const auto& first = data_.skipped[skippedBefore];
      data_.warnings.emplace_back(messages::rowsSkipped, file, skipped, first.origin.line,
                                  first.reason);
    } else if (onlyTexts) {
      data_.warnings.emplace_back(messages::fileUnlabelled, file);
    } else if (labelled_ == rowsBefore && layout.file != "-" && data_.rows.files.size() > 1) {
      data_.warnings.emplace_back(messages::noLabelledRows, file);
    }
  }

  void warn(Message warning) { data_.warnings.push_back(std::move(warning)); }

  Dataset finish() && {
    const auto& file = data_.rows.files.front().file;
    for (const auto& cause : data_.warnings) {
      if (labelled_ == 0 &&
          (cause.is(messages::formulasNotComputed) || cause.is(messages::blanksInOldWorkbook) ||
           cause.is(messages::answersDismissed) || cause.is(messages::guessesAreNoLabels)))
        throw InputError(cause);
    }
    if (rows_.empty()) {
      if (data_.skipped.empty()) throw InputError(messages::noRows, file);
      const auto& first = data_.skipped.front();
      throw InputError(messages::allRowsSkipped, data_.rows.files[first.origin.file].file,
                       first.origin.line, first.reason);
    }
    ClassList classes;
    auto sets = numberLabels(classes);
    const auto classOf = classes.finish(options_, data_);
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

  // Between labelled lines, it is mostly the rest of a text that has line breaks.
  void refuseLineWithoutLabel(const Table& table, const Record& row) const {
    if (!options_.latestRules || table.formatWasNamed() || row.cells.front().empty() ||
        labelled_ == 0)
      return;
    const auto& last = rows_.back();
    if (written_[last.written].cell.form == LabelCell::Form::Blank &&
        last.origin.file + 1 == data_.rows.files.size())
      throw InputError(messages::lineWithoutLabel, table.layout().file, last.origin.line);
  }

  void refuseContinuousScore(const FileLayout& layout, const std::string& column) const {
    constexpr std::size_t kMostSteps = 21;  // of a rating, such as 0 to 10 in halves
    std::set<double> scores;
    std::size_t fractions = 0;
    for (const auto& [cell, first, rows] : written_) {
      const auto score = cell.labels.size() == 1 ? scoreIn(cell.labels[0]) : std::nullopt;
      if (score && !options_.classMap.contains(cell.labels[0]) && scores.insert(*score).second)
        fractions += *score != std::floor(*score) ? 1 : 0;
    }
    const auto words = wordsOfName(column);
    const bool named = std::ranges::any_of(words, [](auto& word) {
      return word == "score" || word == "rating" || word == "评分" || word == "满意度" ||
             word == "得分" || word == "分数";
    });
    if (scores.size() > kMostSteps && 10 * scores.size() > 9 * written_.size() &&
        (named || 2 * fractions > scores.size()))
      throw InputError(messages::scoreIsContinuous, layout.file, column, *scores.begin(),
                       *scores.rbegin(), std::midpoint(*scores.begin(), *scores.rbegin()));
  }

  void add(const Table& table, Record& row, const std::string& fileClass, bool guessed) {
    const Origin origin{data_.rows.files.size() - 1, row.line};
    auto text = table.textOf(row);
    if (!row.problem && table.repeatsHeader(row)) row.problem = Message(messages::rowRepeatsHeader);
    if (!row.problem && text.empty()) row.problem = Message(messages::rowHasNoText);
    auto cell =
        fileClass.empty() ? table.labelsOf(row) : LabelCell{LabelCell::Form::List, {fileClass}};
    if (guessed) cell = {};
    for (auto& label : cell.labels) label = rangeHolding(label, options_.classMap).value_or(label);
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
    data_.rows.target = Target(reading.several);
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
    if (!reading.several && options_.latestRules && options_.target != kSingle)
      refuseContinuousScore(layout, column);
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
    } else if (!kept.target.isMultiLabel() && set->empty()) {
      ++data_.dropped;
    } else {
      kept.texts.push_back(std::move(row.text));
      kept.origins.push_back(row.origin);
      kept.target.isMultiLabel() ? kept.sets.push_back(*set) : kept.labels.push_back(set->front());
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
  const auto labelled = std::ranges::find_if(data.rows.files, &FileLayout::hasLabels);
  options.target = data.rows.target.name();
  for (const auto& count : data.labels) options.knownLabels.push_back(count.label);
  return columnsAsRead(labelled != data.rows.files.end() ? *labelled : data.rows.files.front(),
                       std::move(options));
}

Dataset readDataset(std::span<const std::filesystem::path> files, const ReadOptions& options,
                    const Progress& progress, const std::optional<ReadOptions>& trained) {
  if (files.empty()) throw InputError(messages::noTrainingFile);
  auto expanded = expandFolders(files);
  auto company = Company::FilesWithoutLabels;
  DatasetBuilder builder(options, trained);
  if (options.latestRules) {
    expanded = withoutLabelFiles(std::move(expanded), options);
    for (const auto& file : std::vector(expanded)) {
      if (!isReadme(file) || expanded.size() == 1) continue;
      builder.warn(Message(messages::readmeLeftOut, file));
      std::erase(expanded, file);
    }
    company = companyOf(expanded, options);
  }
  const auto count = static_cast<double>(expanded.size());
  for (double done = 0; const auto& file : expanded) {
    builder.read(file, company, partOf(progress, done / count, (done + 1) / count));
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
  ReadOptions own{.encoding = options.encoding, .latestRules = options.latestRules};
  if (!options.separator.empty() && is_regular_file(file)) {  // plain lines stay plain lines
    Table lines(file, {.format = "lines", .encoding = options.encoding}, Purpose::Preview);
    if (Record first;
        lines.next(first) && lines.textOf(first).find(options.separator) != std::string::npos)
      own.separator = options.separator;
  }
  Table table(file, own, Purpose::Texts, options);
  table.keepTotals();  // a stored run must find the texts that it began with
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
