#include "core/data/interpretation/dataset.h"

#include <algorithm>

#include "core/data/interpretation/label_collector.h"
#include "core/data/interpretation/table.h"
#include "core/data/labels.h"
#include "core/data/messages.h"
#include "core/data/readers/file_names.h"
#include "core/io/checksum.h"
#include "core/io/reading_messages.h"
#include "core/text/unicode.h"

namespace attune {
namespace {

constexpr std::size_t kMaxSetBytes = 4096 * kMegabyte;

// Calls take(row, text) for each row. `bytes` counts what the set takes in memory, so that a small
// archive cannot fill it.
void forEachRow(Table& table, std::size_t& bytes, const Progress& progress, const auto& take) {
  std::size_t count = 0;
  for (Record row; table.next(row);) {
    if (count++ % 256 == 0) progress.update(table.share());
    auto text = table.textOf(row);
    bytes += 128 + text.size();
    if (bytes > kMaxSetBytes)
      throw InputError(messages::unpacksTooLarge, table.layout().file, kMaxSetBytes / kMegabyte);
    if (row.problem || row.filledCells() > 0) take(row, std::move(text));
  }
}

ReadOptions columnsAsRead(const FileLayout& layout, ReadOptions options) {
  if (layout.columns.size() == 1) return options;
  options.flagColumns = layout.namesOf(layout.flagColumns);
  options.textColumns = layout.textColumnNames();
  options.labelColumn = layout.labelColumn ? layout.columns[*layout.labelColumn] : "";
  return options;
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

bool hasOnlyTextAndId(const FileLayout& layout) {
  const auto ids = std::ranges::count(layout.columns, "id", comparisonKey);
  return layout.columns.size() <= layout.textColumns.size() + ids;
}

class DatasetBuilder {
 public:
  DatasetBuilder(const ReadOptions& options, std::optional<ReadOptions> trained, Dataset& data)
      : options_(options),
        trained_(std::move(trained)),
        data_(data),
        labels_(asInTraining(options, trained_), data) {}

  void read(const std::filesystem::path& file, Company company, const Progress& progress) {
    Table table(file, options_, Purpose::Labels, trained_);
    const auto& layout = data_.rows.files.emplace_back(table.layout());
    if (!layout.hasLabels() && options_.labelColumn == kNoColumn)
      throw InputError(messages::noLabelledRows, file);
    const bool onlyTexts = !layout.hasLabels() && company == Company::LabelledFile;
    const auto fileClass =
        layout.hasLabels() || onlyTexts ? "" : classInName(file, options_.encoding);
    const bool isNamed = company != Company::None ||
                         namesAClass(fileClass, asInTraining(options_, trained_).knownLabels);
    if (!trained_ && !onlyTexts) trained_ = columnsAsRead(layout, options_);
    const auto rowsBefore = labels_.labelledRows();
    const auto skippedBefore = data_.skipped.size();
    forEachRow(table, bytes_, progress, [&](Record& row, std::string text) {
      if (!fileClass.empty() && !hasOnlyTextAndId(layout))
        throw InputError(messages::noLabelColumn, file, quotedList(layout.columns));
      if (!fileClass.empty() && !isNamed) throw InputError(messages::onlyTexts, file);
      add(table, row, std::move(text), fileClass);
    });
    auto& warnings = data_.warnings;
    std::ranges::move(table.warnings(), std::back_inserter(warnings));
    const bool anyLabelled = labels_.labelledRows() > rowsBefore;
    if (!layout.hasLabels() && anyLabelled)
      warnings.emplace_back(messages::classFromFileName, file, fileClass);
    if (const auto skipped = data_.skipped.size() - skippedBefore; skipped > 0) {
      const auto& first = data_.skipped[skippedBefore];
      warnings.emplace_back(messages::rowsSkipped, file, skipped, first.origin.line, first.reason);
    } else if (onlyTexts) {
      warnings.emplace_back(messages::fileUnlabelled, file);
    } else if (!anyLabelled && file != "-" && data_.rows.files.size() > 1) {
      warnings.emplace_back(messages::noLabelledRows, file);
    }
  }

  void finish() {
    const auto& file = data_.rows.files.front().file;
    for (const auto& cause : data_.warnings) {
      if (labels_.labelledRows() == 0 &&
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
    labels_.finish();
    for (std::size_t row = 0; row < rows_.size(); ++row) {
      if (!labels_.isGathered(row)) keep(rows_[row], labels_.labelsOf(row));
    }
    if (data_.rows.size() == 0) throw InputError(messages::noLabelledRows, file);
  }

 private:
  struct Row {
    std::string text;
    Origin origin;
    std::string group;
  };

  void add(Table& table, Record& row, std::string text, const std::string& fileClass) {
    const Origin origin{data_.rows.files.size() - 1, row.line};
    if (!row.problem && table.repeatsHeader(row)) row.problem = Message(messages::rowRepeatsHeader);
    if (!row.problem && text.empty()) row.problem = Message(messages::rowHasNoText);
    auto cell =
        fileClass.empty() ? table.labelsOf(row) : LabelCell{LabelCell::Form::List, {fileClass}};
    if (!row.problem && fileClass.empty() && labels_.labelledRows() > 5 && looksLikeTotals(row) &&
        (cell.labels.empty() || !labels_.has(cell))) {
      row.problem = Message(messages::rowHoldsTotals);
    }
    if (row.problem) {
      data_.skipped.push_back({origin, std::move(*row.problem)});
      return;
    }
    // Between fastText's labelled lines, it is mostly the rest of a text that has line breaks.
    if (table.layout().format == Format::FastText && options_.format.empty() &&
        !cell.labels.empty() && labels_.labelledRows() > 0 && lastBlank_.line > 0 &&
        lastBlank_.file == origin.file)
      throw InputError(messages::lineWithoutLabel, table.layout().file, lastBlank_.line);
    lastBlank_ = cell.labels.empty() ? origin : Origin();
    const auto group = table.layout().groupColumn;
    // Two people's labels for one text are two opinions, but their verdicts add up.
    const auto coder = cell.isVerdict() ? "" : table.coderOf(row);
    labels_.add(std::move(cell), origin, hashOfBytes(labelSpelling(text), hashOfBytes(coder)));
    rows_.push_back({std::move(text), origin, group ? labelKey(row.cells[*group]) : ""});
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
  Dataset& data_;
  LabelCollector labels_;
  std::deque<Row> rows_;
  Origin lastBlank_;  // the row before, if it has no label
  std::size_t bytes_ = 0;
};

}  // namespace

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
  for (const auto& file : std::vector(expanded)) {  // a file of labels is read with its texts
    const auto labels = labelFileBeside(file);
    if (labels && Table(file, options, Purpose::Preview).layout().format == Format::Lines)
      std::erase(expanded, *labels);
  }
  Dataset data;
  for (const auto& file : std::vector(expanded)) {
    if (!isReadme(file) || expanded.size() == 1) continue;
    data.warnings.emplace_back(messages::readmeLeftOut, file);
    std::erase(expanded, file);
  }
  const auto company = companyOf(expanded, options);
  DatasetBuilder builder(options, trained, data);
  const auto count = static_cast<double>(expanded.size());
  for (double done = 0; const auto& file : expanded) {
    builder.read(file, company, partOf(progress, done / count, (done + 1) / count));
    ++done;
  }
  builder.finish();
  return data;
}

std::vector<std::string> readUnlabelled(const std::filesystem::path& file,
                                        const ReadOptions& options, std::vector<Message>& warnings,
                                        const Progress& progress) {
  ReadOptions own{.encoding = options.encoding};
  if (!options.separator.empty() && is_regular_file(file)) {  // plain lines stay plain lines
    Table lines(file, {.format = "lines", .encoding = options.encoding}, Purpose::Preview);
    if (Record first;
        lines.next(first) && lines.textOf(first).find(options.separator) != std::string::npos)
      own.separator = options.separator;
  }
  Table table(file, own, Purpose::Texts, options);
  std::vector<std::string> texts;
  std::size_t bytes = 0;
  forEachRow(table, bytes, progress, [&](const Record& row, std::string text) {
    if (!text.empty() && !row.problem) texts.push_back(std::move(text));
  });
  if (texts.empty()) throw InputError(messages::noTexts, file);
  std::ranges::move(table.warnings(), std::back_inserter(warnings));
  return texts;
}

}  // namespace attune
