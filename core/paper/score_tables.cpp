#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/data/labels.h"
#include "core/paper/parts.h"
#include "core/store/workspace.h"
#include "core/study/messages.h"

namespace attune::paper {
namespace {

using Comparisons = std::map<Measure, std::vector<Comparison>>;

std::string starsOf(const Comparison& comparison) {
  const double p = comparison.holmP;
  return std::string(p < 0.001 ? 3 : p < 0.01 ? 2 : p < 0.05 ? 1 : 0, '*');
}

std::string pValueText(double p) {
  return p < 0.001 ? "< 0.001" : fmt::format("{:.3f}", p);
}

std::string inPoints(double share) {
  auto text = fmt::format("{:+.2f}", 100 * share);
  return text.starts_with('-') ? text.replace(0, 1, "−") : text;
}

std::string groupTitle(const StudyResults& results, const ResultRow& row) {
  const auto& name = results.study.data[row.data].name;
  return row.size > 0 ? say(phrase("Paper", "{0}, {1} rows"), name, withThousands(row.size)) : name;
}

PaperCell scoreCell(const Spread& score, bool best) {
  return {score.count > 0 ? inPercent(score) : kNoValue, best};
}

void addCaveats(const StudyResults& results, PaperTable& table) {
  for (const auto& caveat : caveats(results)) table.notes.push_back(caveat.text());
}

std::set<Coverage> coveragesOf(const Comparisons& comparisons) {
  std::set<Coverage> coverages;
  for (const auto& [measure, all] : comparisons) {
    for (const auto& one : all) {
      if (one.difference) coverages.insert(one.difference->coverage);
    }
  }
  return coverages;
}

std::vector<std::string> notesOnScores(const StudyResults& results) {
  const auto titles = variantTitles(results.study);
  std::size_t usual = 0;
  for (const auto& row : results.rows) usual = std::max(usual, row.cells.size());
  std::vector<std::string> notes{
      usual > 1
          ? say(phrase(
                    "Paper",
                    "Scores on the test rows, as the mean ± the standard deviation of {0} runs."),
                usual)
          : say(phrase("Paper", "Scores of one run on the test rows."))};
  if (titles.size() > 1) notes.push_back(say(phrase("Paper", "The best is bold.")));
  for (const auto& row : results.rows) {
    if (row.cells.empty() || row.cells.size() == usual) continue;
    notes.push_back(say(phrase("Paper", "Runs of {0} on {1}: {2}."), titles[row.variant],
                        groupTitle(results, row), row.cells.size()));
  }
  for (const auto& variant : results.study.variants) {
    if (variant.isOutside()) notes.push_back(say(messages::noteOutside, variant.name));
  }
  if (std::ranges::any_of(results.cells,
                          [](const auto& one) { return one.cell.choice != Settings(); }))
    notes.push_back(say(phrase("Paper", "Searched settings were chosen on the validation rows.")));
  return notes;
}

// Empty when nothing could be compared.
std::string noteOnMarks(const Comparisons& comparisons, const std::string& against) {
  const auto tests = std::ranges::count_if(
      comparisons.begin()->second, [](const auto& one) { return one.difference.has_value(); });
  if (tests == 0) return {};
  return say(phrase("Paper",
                    "*, ** and *** mark p < 0.05, 0.01 and 0.001 for the difference from "
                    "{0}, with Holm's correction for the comparisons in each measure (m = {1})."),
             against, tests);
}

PaperTable mainTable(const StudyResults& results, const std::vector<Measure>& measures,
                     const Comparisons& comparisons) {
  PaperTable table{.id = "main",
                   .caption = results.study.name,
                   .header = {{{}}, {{say(kModel)}}},
                   .notes = notesOnScores(results)};
  for (const auto& title : variantTitles(results.study)) table.body.push_back({{title}});
  const auto variants = table.body.size();
  for (std::size_t first = 0; first < results.rows.size(); first += variants) {
    table.header.front().push_back(
        {.text = groupTitle(results, results.rows[first]), .span = measures.size()});
    for (const auto measure : measures) {
      table.header.back().push_back({say(phrase("Paper", "{0} (%)"), translate(titleOf(measure)))});
      const auto winners = winnersAmong(results, first, measure);
      for (std::size_t variant = 0; variant < variants; ++variant) {
        auto& cell = table.body[variant].emplace_back(
            scoreCell(results.rows[first + variant].in(measure), winners[variant]));
        const auto& tests = comparisons.at(measure);
        const auto test = std::ranges::find(tests, first + variant, &Comparison::row);
        if (test != tests.end()) cell.mark = starsOf(*test);
      }
    }
  }
  return table;
}

PaperTable differenceTable(const StudyResults& results, const std::vector<Measure>& measures,
                           const Comparisons& comparisons, const std::string& against) {
  const auto titles = variantTitles(results.study);
  PaperTable table{
      .id = "differences",
      .caption = say(phrase("Paper", "Differences from {0} on the test rows, in points"), against),
      .header = {{{say(messages::headData)},
                  {say(phrase("Paper", "Measure"))},
                  {say(kModel)},
                  {say(phrase("Paper", "Difference"))},
                  {say(messages::headInterval)},
                  {"p"},
                  {say(phrase("Paper", "p (Holm)"))}}},
      .textColumns = 3};
  for (const auto measure : measures) {
    for (const auto& one : comparisons.at(measure)) {
      if (!one.difference) continue;
      const auto& row = results.rows[one.row];
      const auto& gap = *one.difference;
      table.body.push_back({{groupTitle(results, row)},
                            {translate(titleOf(measure))},
                            {titles[row.variant]},
                            {inPoints(gap.mean)},
                            {'[' + inPoints(gap.low) + ", " + inPoints(gap.high) + ']'},
                            {pValueText(gap.pValue)},
                            {pValueText(one.holmP), false, starsOf(one)}});
    }
  }
  for (const auto coverage : coveragesOf(comparisons))
    table.notes.insert(table.notes.end(),
                       {describeTest(coverage).text(), describe(coverage).text()});
  table.notes.push_back(
      say(phrase("Paper", "Only the last column is corrected for the number of comparisons.")));
  if (results.rows.size() == titles.size()) {  // the one data set needs no column
    for (auto* rows : {&table.header, &table.body}) {
      for (auto& row : *rows) row.erase(row.begin());
    }
    --table.textColumns;
  }
  return table;
}

PaperTable sweepTable(const StudyResults& results, const std::string& key) {
  const auto titles = variantTitles(results.study);
  const auto sweeps = sweepsOf(results, key, results.measure);
  PaperTable table{.id = "sweep-" + folderNameOf(key),
                   .caption = say(phrase("Paper", "{0} (%) against {1}"),
                                  translate(titleOf(results.measure)), settingTitle(key)),
                   .header = {{{}}, {{settingTitle(key)}}}};
  std::map<SettingValue, PaperTable::Row> rows;
  for (std::size_t column = 0; const auto& sweep : sweeps) {
    auto title = titles[sweep.variant];
    if (results.rows.size() > titles.size())
      title = listed({title, groupTitle(results, {.data = sweep.data, .size = sweep.size})});
    table.header.front().push_back({.text = title, .span = 2});
    table.header.back().insert(table.header.back().end(),
                               {{say(messages::headValid)}, {say(messages::headTest)}});
    for (const auto& point : sweep.points) {
      auto& row =
          rows.try_emplace(point.value, 2 * sweeps.size() + 1, PaperCell{kNoValue}).first->second;
      row[0].text = valueInWords(key, point.value);
      row[column + 1].text = inPercent(point.valid);
      row[column + 2].text = inPercent(point.test);
    }
    column += 2;
  }
  for (auto& [value, row] : rows) table.body.push_back(std::move(row));
  return table;
}

}  // namespace

std::vector<PaperTable> scoreTables(const StudyResults& results, const TableOptions& options) {
  const auto measures = measuresOf(results, options);
  Comparisons comparisons;
  for (const auto measure : measures)
    comparisons[measure] = compareAll(results, options.against, measure);
  std::vector tables{mainTable(results, measures, comparisons)};
  const auto against = variantTitles(results.study).at(options.against);
  if (const auto marks = noteOnMarks(comparisons, against); !marks.empty()) {
    tables.front().notes.push_back(marks);
    for (const auto coverage : coveragesOf(comparisons))
      tables.front().notes.push_back(describeTest(coverage).text());
    tables.push_back(differenceTable(results, measures, comparisons, against));
  }
  for (const auto& key : sweptKeys(results)) {
    if (auto table = sweepTable(results, key); !table.body.empty())
      tables.push_back(std::move(table));
  }
  for (auto& table : tables) addCaveats(results, table);
  return tables;
}

std::optional<PaperTable> classTable(const StudyResults& results, Rows rows) {
  const auto titles = variantTitles(results.study);
  std::map<std::string, std::vector<LabelResult>, decltype(&labelBefore)> byClass(labelBefore);
  for (const auto& row : rows) {
    for (const auto& label : labelResultsOf(results, &row - results.rows.data())) {
      byClass[label.name].resize(rows.size());
      byClass[label.name][row.variant] = label;
    }
  }
  if (byClass.empty()) return {};
  PaperTable table{.id = "classes",
                   .caption = say(phrase("Paper", "F1 (%) of each class on the test rows of {0}"),
                                  groupTitle(results, rows.front())),
                   .header = {{{say(kClass)}}}};
  for (const auto& title : titles) table.header.back().push_back({title});
  for (const auto& [name, labels] : byClass) {
    std::vector<RunScores> scores(labels.size());
    std::ranges::transform(labels, scores.begin(), &LabelResult::f1ByRun);
    const auto winners = winnersAmong(results, rows.data() - results.rows.data(), scores);
    auto& line = table.body.emplace_back(PaperTable::Row{{name}});
    for (std::size_t variant = 0; variant < labels.size(); ++variant)
      line.push_back(scoreCell(labels[variant].f1, winners[variant]));
  }
  addCaveats(results, table);
  return table;
}

}  // namespace attune::paper
