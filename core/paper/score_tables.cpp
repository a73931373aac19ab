#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "core/data/labels.h"
#include "core/paper/parts.h"
#include "core/store/workspace.h"
#include "core/topics/catalog.h"

namespace attune::paper {
namespace {

using Comparisons = std::span<const Comparison>;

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

// "74.00 ± 2.83"; empty without a run.
std::string spreadText(const Spread& spread, double scale = 100, int decimals = 2) {
  if (spread.count == 0) return "";
  const auto mean = fmt::format("{:.{}f}", scale * spread.mean, decimals);
  return spread.count > 1 ? fmt::format("{} ± {:.{}f}", mean, scale * spread.deviation, decimals)
                          : mean;
}

PaperCell scoreCell(const Spread& score, bool best) {
  return {score.count > 0 ? spreadText(score) : kNoValue, best};
}

std::string inPercent(const std::string& title) {
  return say(phrase("Paper", "{0} (%)"), title);
}

std::string probeTitle(const Study& study, std::size_t probe) {
  return say(topics::probeChoice(study.probing.probes[probe]).title);
}

// A table is built cell by cell, each under its heading. A column that stays empty is left out.
using HeadedRow = std::vector<std::pair<std::string, PaperCell>>;

void fillTable(PaperTable& table, std::span<const HeadedRow> rows, std::size_t textColumns) {
  table.header.resize(1);
  table.body.resize(rows.size());
  table.textColumns = 0;
  for (std::size_t column = 0; !rows.empty() && column < rows.front().size(); ++column) {
    const auto isEmpty = [&](const HeadedRow& row) { return row[column].second.text.empty(); };
    if (std::ranges::all_of(rows, isEmpty)) continue;
    table.header.front().push_back({rows.front()[column].first});
    for (std::size_t row = 0; row < rows.size(); ++row)
      table.body[row].push_back(rows[row][column].second);
    if (column < textColumns) ++table.textColumns;
  }
}

std::set<Coverage> coveragesOf(Comparisons comparisons) {
  std::set<Coverage> coverages;
  for (const auto& one : comparisons) {
    if (one.difference) coverages.insert(one.difference->coverage);
  }
  return coverages;
}

PaperTable overviewTable(const StudyResults& results) {
  const auto& study = results.study;
  const auto titles = variantTitles(study);
  // Without the blend, the network alone is the test score again.
  const bool blended = std::ranges::any_of(results.rows, [](const ResultRow& row) {
    return row.network.count > 0 && row.network.mean != row.test.mean;
  });
  std::vector<HeadedRow> lines;
  for (const auto& row : results.rows) {
    auto& line = lines.emplace_back();
    const auto add = [&](const Phrase& heading, const std::string& text, bool shown = true) {
      line.emplace_back(say(heading), PaperCell{shown ? text : ""});
    };
    const auto runs = row.cells.size();
    add(phrase("Paper", "Data"), study.data[row.data].name);
    add(phrase("Paper", "Size"),
        row.size > 0 ? std::to_string(row.size) : say(phrase("Paper", "all")),
        !study.sizes.empty());
    add(phrase("Paper", "Variant"), titles[row.variant]);
    add(phrase("Paper", "Runs"), runs == row.planned
                                     ? std::to_string(runs)
                                     : say(phrase("Paper", "{0} of {1}"), runs, row.planned));
    add(phrase("Paper", "Validation"), spreadText(row.valid),
        !study.isOfTopics() || !describe(row.choices).empty());
    add(phrase("Paper", "Test"), spreadText(row.test), !study.isOfTopics());
    for (std::size_t probe = 0; study.isOfTopics() && probe < study.probing.probes.size(); ++probe)
      line.emplace_back(probeTitle(study, probe),
                        PaperCell{spreadText(row.in({results.measure, probe}))});
    add(phrase("Paper", "Rank"),
        say(row.standing == Standing::Best ? phrase("Paper", "best") : phrase("Paper", "tie")),
        row.standing != Standing::None);
    add(phrase("Paper", "Network alone"), spreadText(row.network), blended);
    add(phrase("Paper", "Linear baseline"), spreadText(row.baseline));
    add(phrase("Paper", "Commonest class"), spreadText({1, row.majority.mean}),
        row.majority.count > 0 && (results.measure == Measure::Accuracy || study.isOfTopics()));
    add(kCoherence, spreadText(row.coherence, 1, 3));
    add(phrase("Paper", "Seconds"), fmt::format("{:.1f}", row.seconds.mean), row.seconds.count > 0);
    add(phrase("Paper", "Chosen"), describe(row.choices));
  }
  PaperTable table{.id = "overview",
                   .caption = inPercent(say(titleOf(results.measure))),
                   .notes = notesOnScores(results)};
  fillTable(table, lines, 3);
  std::ranges::move(notesOnRuns(results), std::back_inserter(table.notes));
  return table;
}

PaperTable mainTable(const StudyResults& results, std::span<const Measure> measures,
                     Comparisons comparisons) {
  const auto& study = results.study;
  const auto titles = variantTitles(study);
  PaperTable table{.id = "main",
                   .caption = study.name,
                   .header = {{{}}, {{say(kModel)}}},
                   .notes = notesOnScores(results)};
  for (const auto& title : titles) table.body.push_back({{title}});
  for (std::size_t first = 0; first < results.rows.size(); first += titles.size()) {
    const auto rows = std::span(results.rows).subspan(first, titles.size());
    const auto before = table.columns();
    for (const auto criterion : criteriaOf(study, measures)) {
      table.header.back().push_back({inPercent(titleOf(study, criterion))});
      const auto winners = winnersAmong(results, first, criterion);
      for (const auto& row : rows)
        table.body[row.variant].push_back(scoreCell(row.in(criterion), winners[row.variant]));
      for (const auto& one : comparisons) {
        if (one.criterion == criterion && one.row - results.rows[one.row].variant == first)
          table.body[one.row - first].back().mark = starsOf(one);
      }
    }
    if (study.isOfTopics()) {
      table.header.back().push_back({say(kCoherence)});
      for (const auto& row : rows)
        table.body[row.variant].push_back({spreadText(row.coherence, 1, 3)});
    }
    table.header.front().push_back(
        {.text = groupTitle(results, rows.front()), .span = table.columns() - before});
  }
  if (titles.size() > 1) table.notes.push_back(say(phrase("Paper", "The best is bold.")));
  for (const auto usual = usualRuns(results); const auto& row : results.rows) {
    if (row.cells.empty() || row.cells.size() == usual) continue;
    table.notes.push_back(say(phrase("Paper", "Runs of {0} on {1}: {2}."), titles[row.variant],
                              groupTitle(results, row), row.cells.size()));
  }
  return table;
}

// In a paper, the caption names the one row that all are tested `against`. A report has no such
// row: it names it on each line, and reads each interval in words.
PaperTable differenceTable(const StudyResults& results, Comparisons comparisons,
                           const std::string& against = {}) {
  const auto titles = variantTitles(results.study);
  const bool ofReport = against.empty();
  std::vector<HeadedRow> lines;
  for (const auto& one : comparisons) {
    if (!one.difference) continue;
    const auto& row = results.rows[one.row];
    const auto& gap = *one.difference;
    lines.push_back({{say(phrase("Paper", "Data")),
                      {results.rows.size() > titles.size() ? groupTitle(results, row) : ""}},
                     {say(kModel), {titles[row.variant]}},
                     {say(phrase("Paper", "Against")),
                      {ofReport ? titles[results.rows[one.against].variant] : ""}},
                     {say(phrase("Paper", "Measure")), {titleOf(results.study, one.criterion)}},
                     {say(phrase("Paper", "Difference")),
                      {ofReport ? inWords(one).text() : inPoints(gap.mean)}},
                     {say(phrase("Paper", "95% interval")),
                      {'[' + inPoints(gap.low) + ", " + inPoints(gap.high) + ']'}},
                     {"p", {pValueText(gap.pValue)}},
                     {say(phrase("Paper", "p (Holm)")),
                      {pValueText(one.holmP), false, ofReport ? "" : starsOf(one)}}});
  }
  PaperTable table{
      .id = "differences",
      .caption = ofReport ? say(phrase("Paper", "Differences on the {0}"), scoredRows(results))
                          : say(phrase("Paper", "Differences from {0} on the {1}, in points"),
                                against, scoredRows(results))};
  fillTable(table, lines, 4);
  for (const auto coverage : coveragesOf(comparisons))
    table.notes.insert(table.notes.end(),
                       {describeTest(coverage).text(), describe(coverage).text()});
  table.notes.push_back(
      say(phrase("Paper", "Only the last column is corrected for the number of comparisons.")));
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
    table.header.back().insert(table.header.back().end(), {{say(phrase("Paper", "Validation"))},
                                                           {say(phrase("Paper", "Test"))}});
    for (const auto& point : sweep.points) {
      auto& row =
          rows.try_emplace(point.value, 2 * sweeps.size() + 1, PaperCell{kNoValue}).first->second;
      row[0].text = valueInWords(key, point.value);
      row[column + 1].text = spreadText(point.valid);
      row[column + 2].text = spreadText(point.test);
    }
    column += 2;
  }
  for (auto& [value, row] : rows) table.body.push_back(std::move(row));
  return table;
}

}  // namespace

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

namespace attune {

std::string titleOf(const Study& study, Criterion criterion) {
  const auto measure = translate(titleOf(criterion.measure));
  return study.isOfTopics() ? paper::say(phrase("Paper", "{0}: {1}"),
                                         paper::probeTitle(study, criterion.probe), measure)
                            : measure;
}

std::vector<PaperTable> scoreTables(const StudyResults& results, const TableOptions& options) {
  using namespace paper;
  const auto measures = measuresOf(results, options);
  const auto comparisons = compareAll(results, options.against, measures);
  std::vector tables{mainTable(results, measures, comparisons)};
  const auto tests = std::ranges::count_if(comparisons, [&](const Comparison& one) {
    return one.difference && one.criterion == comparisons.front().criterion;
  });
  if (tests > 0) {
    const auto against = variantTitles(results.study).at(options.against);
    auto& notes = tables.front().notes;
    notes.push_back(
        say(phrase("Paper",
                   "*, ** and *** mark p < 0.05, 0.01 and 0.001 for the difference from "
                   "{0}, with Holm's correction for the comparisons in each measure (m = {1})."),
            against, tests));
    for (const auto coverage : coveragesOf(comparisons))
      notes.push_back(describeTest(coverage).text());
    tables.push_back(differenceTable(results, comparisons, against));
  }
  for (const auto& key : sweptKeys(results)) {
    if (auto table = sweepTable(results, key); !table.body.empty())
      tables.push_back(std::move(table));
  }
  for (auto& table : tables) addCaveats(results, table);
  return tables;
}

std::vector<PaperTable> reportTables(const StudyResults& results) {
  std::vector tables{paper::overviewTable(results)};
  paper::addCaveats(results, tables.front());
  if (auto table = paper::differenceTable(results, results.comparisons); !table.body.empty())
    tables.push_back(std::move(table));
  return tables;
}

}  // namespace attune
