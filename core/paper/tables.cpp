#include "core/paper/tables.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/io/error.h"
#include "core/output/output_file.h"
#include "core/paper/parts.h"

namespace attune {

std::string paper::scoredRows(const StudyResults& results) {
  return say(results.scoredOnValid ? phrase("Paper", "validation rows")
                                   : phrase("Paper", "test rows"));
}

std::string paper::groupTitle(const StudyResults& results, const ResultRow& row) {
  const auto& name = results.study.data[row.data].name;
  return row.size > 0 ? say(phrase("Paper", "{0}, {1} rows"), name, withThousands(row.size)) : name;
}

std::size_t paper::usualRuns(const StudyResults& results) {
  return std::ranges::max_element(results.rows, {}, [](auto& row) { return row.cells.size(); })
      ->cells.size();
}

std::string paper::withThousands(std::int64_t count) {
  return fmt::format("{}", fmt::group_digits(count));
}

std::vector<std::size_t> paper::trainedCells(const StudyResults& results, Rows rows) {
  std::vector<std::size_t> cells;
  for (const auto& row : rows) {
    if (!results.study.variants[row.variant].isOutside())
      cells.insert(cells.end(), row.cells.begin(), row.cells.end());
  }
  return cells;
}

std::vector<Measure> measuresOf(const StudyResults& results, const TableOptions& options) {
  if (!options.measures.empty()) return options.measures;
  if (results.study.isOfTopics()) return {results.measure};
  if (results.multiLabel) return {Measure::MacroF1, Measure::MicroF1};
  return {Measure::Accuracy, Measure::MacroF1};
}

Tables describingTables(const StudyResults& results, const Progress& progress) {
  std::vector<Message> warnings;
  auto tables = topicTables(results);
  const auto& study = results.study;
  for (std::size_t data = 0; data < study.data.size(); ++data) {
    progress.update(static_cast<double>(data) / static_cast<double>(study.data.size()));
    const auto largest = std::ranges::max_element(results.rows, {}, [&](const ResultRow& row) {
      return std::pair(row.data == data, rowsAt(row.size));
    });
    const paper::Rows rows(largest, study.variants.size());
    const auto add = [&](std::optional<PaperTable> table) {
      if (!table) return;
      if (study.data.size() > 1) table->id += '-' + std::to_string(data + 1);
      tables.push_back(std::move(*table));
    };
    add(paper::classTable(results, rows));
    try {
      add(paper::dataTable(results, rows, {.stop = progress.stop}));
    } catch (const InputError& error) {
      warnings.emplace_back(phrase("Paper", "The statistics of \"{0}\" are left out: {1}"),
                            study.data[data].name, error.message());
    }
    add(paper::settingsTable(results, rows));
    add(paper::costTable(results, rows));
  }
  return {tables, warnings};
}

Tables paperTables(const StudyResults& results, const TableOptions& options, Language language,
                   const Progress& progress) {
  const LanguageScope scope(language);
  auto all = describingTables(results, progress);
  const auto scores = scoreTables(results, options);
  all.tables.insert(all.tables.begin(), scores.begin(), scores.end());
  return all;
}

std::vector<std::filesystem::path> writeTables(const std::filesystem::path& folder,
                                               const StudyResults& results,
                                               std::span<const PaperTable> tables) {
  const auto claim = claimOn(results.study);
  makeFolders(folder);
  std::vector<std::filesystem::path> files;
  for (const auto& table : tables)
    writeOutput(files.emplace_back(folder / ("table-" + table.id + ".tex")), latexFloat(table));
  writeOutput(files.emplace_back(folder / "all-tables.tex"), latexDocument(tables));
  writeOutput(files.emplace_back(folder / "all-tables.md"),
              markdownDocument(results.study.name, tables));
  writeOutput(files.emplace_back(folder / "all-tables.html"), htmlDocument(tables));
  writeTablesWorkbook(files.emplace_back(folder / "all-tables.xlsx"), tables);
  return files;
}

}  // namespace attune
