// A study's results for people: tables, in plain text, Markdown and LaTeX.

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "core/data/readers/records.h"
#include "core/settings/upgrade.h"
#include "core/study/messages.h"
#include "core/study/report.h"

namespace attune {
namespace {

std::string sizeOf(const StudyResults& results, const ResultRow& row) {
  if (results.study.sizes.empty()) return "";
  return row.size > 0 ? std::to_string(row.size) : translate(messages::sizeAll);
}

TextTable startTable(std::initializer_list<Phrase> heads) {
  TextTable table(1);
  for (const auto& head : heads) table.front().push_back(translate(head));
  return table;
}

TextTable withoutEmptyColumns(TextTable table) {
  for (auto column = table.front().size(); table.size() > 1 && column-- > 0;) {
    const auto isEmpty = [&](const auto& row) { return row[column].empty(); };
    if (!std::all_of(table.begin() + 1, table.end(), isEmpty)) continue;
    for (auto& row : table) row.erase(row.begin() + column);
  }
  return table;
}

void addNotesOnRuns(const StudyResults& results, std::vector<Message>& notes) {
  constexpr std::size_t kMostNamed = 5;
  const auto& study = results.study;
  if (std::ranges::any_of(results.cells, [](const CellResult& one) {
        return one.status.summary.scores.contains("network") && !one.cell.settings.flag("blend");
      })) {
    notes.emplace_back(messages::noteNetworksAlone);
  }
  if (!conventionsOf(study.settings).groupsCopies) notes.emplace_back(messages::noteFirstEdition);
  std::set<std::size_t> cutData;
  std::size_t named = 0;
  for (const auto& row : results.rows) {
    std::set<std::string> never;
    for (const auto index : row.cells) {
      const auto& summary = results.cells[index].status.summary;
      never.insert(summary.neverPredicted.begin(), summary.neverPredicted.end());
      if (summary.cutRows == 0 || !cutData.insert(row.data).second) continue;
      notes.emplace_back(messages::noteTextsCut, study.data[row.data].name, summary.cutRows,
                         summary.scores.at("test").rows);
    }
    if (never.empty() || ++named > kMostNamed) continue;
    notes.emplace_back(messages::noteNeverPredicted, study.data[row.data].name,
                       study.variants[row.variant].name, quotedList({never.begin(), never.end()}));
  }
  named = 0;
  for (const auto& [cell, status] : results.cells) {
    if (status.state != CellState::Failed || ++named > kMostNamed) continue;
    notes.emplace_back(messages::noteRunDamaged, cell.name, status.problem);
  }
}

}  // namespace

std::string inPercent(const Spread& spread) {
  if (spread.count == 0) return "";
  const auto mean = fmt::format("{:.2f}", 100 * spread.mean);
  return spread.count > 1 ? fmt::format("{} ± {:.2f}", mean, 100 * spread.deviation) : mean;
}

TextTable scoreTable(const StudyResults& results, bool titled) {
  using namespace messages;
  const auto names = titled ? variantTitles(results.study) : variantNames(results.study);
  auto table =
      startTable({headData, headSize, headVariant, headRuns, headValid, headTest, headStanding,
                  headNetwork, headBaseline, headMajority, headSeconds, headChosen});
  // Without the blend, the network alone is the test score again.
  const bool blended = std::ranges::any_of(results.rows, [](const ResultRow& row) {
    return row.network.count > 0 && row.network.mean != row.test.mean;
  });
  for (const auto& row : results.rows) {
    const auto runs = row.cells.size();
    table.push_back(
        {results.study.data[row.data].name, sizeOf(results, row), names[row.variant],
         runs == row.planned ? std::to_string(runs)
                             : Message(runsOfPlanned, runs, row.planned).text(),
         inPercent(row.valid), inPercent(row.test),
         row.standing == Standing::None
             ? ""
             : translate(row.standing == Standing::Best ? markBest : markTie),
         blended ? inPercent(row.network) : "", inPercent(row.baseline),
         results.measure == Measure::Accuracy
             ? inPercent({std::min<std::size_t>(row.majority.count, 1), row.majority.mean})
             : "",
         row.seconds.count > 0 ? fmt::format("{:.1f}", row.seconds.mean) : "",
         describe(row.choices)});
  }
  return withoutEmptyColumns(std::move(table));
}

TextTable comparisonTable(const StudyResults& results, bool titled) {
  using namespace messages;
  const auto names = titled ? variantTitles(results.study) : variantNames(results.study);
  auto table = startTable(
      {headData, headSize, headVariant, headAgainst, headPairs, headInterval, headDifference});
  for (const auto& comparison : results.comparisons) {
    const auto& row = results.rows[comparison.row];
    const auto& difference = comparison.difference;
    const auto interval = difference ? Message(intervalFromTo, signedPoints(difference->low),
                                               signedPoints(difference->high))
                                     : Message();
    table.push_back({results.study.data[row.data].name, sizeOf(results, row), names[row.variant],
                     names[results.rows[comparison.against].variant],
                     std::to_string(difference ? difference->pairs : 0), interval.text(),
                     inWords(comparison).text()});
  }
  return withoutEmptyColumns(std::move(table));
}

std::vector<Message> footnotes(const StudyResults& results) {
  constexpr std::array kMeasureNotes{messages::noteAccuracy, messages::noteMacroF1,
                                     messages::noteMicroF1};
  std::vector<Message> notes{Message(kMeasureNotes.at(static_cast<std::size_t>(results.measure)))};
  if (std::ranges::any_of(results.cells,
                          [](const auto& one) { return one.cell.choice != Settings(); })) {
    notes.emplace_back(messages::noteChosen);
  }
  std::set<Coverage> coverages;
  for (const auto& comparison : results.comparisons) {
    if (comparison.difference) coverages.insert(comparison.difference->coverage);
  }
  for (const auto coverage : coverages) notes.push_back(describe(coverage));
  if (results.comparisons.size() > 1) notes.emplace_back(messages::noteManyComparisons);
  if (std::ranges::count(results.rows, Standing::Best, &ResultRow::standing) > 0)
    notes.emplace_back(messages::noteTies);
  for (const auto& variant : results.study.variants) {
    if (variant.isOutside()) notes.emplace_back(messages::noteOutside, variant.name);
  }
  notes.insert(notes.end(), results.variantNotes.begin(), results.variantNotes.end());
  addNotesOnRuns(results, notes);
  std::ranges::move(caveats(results), std::back_inserter(notes));
  return notes;
}

std::vector<Message> caveats(const StudyResults& results) {
  std::vector<Message> notes;
  if (results.keptWithinRamp > 0)
    notes.emplace_back(messages::noteKeptWithinRamp, results.keptWithinRamp);
  const auto lacksRuns = [](const ResultRow& row) {
    return !row.cells.empty() && row.cells.size() < row.planned;
  };
  if (results.study.variants.size() > 1 && std::ranges::any_of(results.rows, lacksRuns))
    notes.emplace_back(messages::noteSharedRuns);
  if (const auto missing = results.cells.size() - results.count(CellState::Done); missing > 0) {
    notes.emplace_back(messages::noteMissingRuns, missing, results.cells.size(),
                       results.count(CellState::Diverged), results.count(CellState::Failed),
                       results.count(CellState::Waiting) + results.count(CellState::Running));
  }
  return notes;
}

std::string toMarkdown(const StudyResults& results) {
  auto text = "# " + markdownText(results.study.name) + "\n\n" +
              markdownTable(plainTable(scoreTable(results)));
  if (!results.comparisons.empty()) text += markdownTable(plainTable(comparisonTable(results)));
  for (const auto& note : footnotes(results)) text += "- " + markdownText(note.text()) + '\n';
  return text;
}

std::string toLatex(const StudyResults& results) {
  auto text = "% " + latexText(results.study.name) +
              "\n% Needs \\usepackage{graphicx}, and looks better with booktabs.\n";
  for (const char* rule : {"top", "mid", "bottom"})
    text += fmt::format("\\providecommand{{\\{}rule}}{{\\hline}}\n", rule);
  const auto add = [&](const TextTable& table) {
    text += "\n\\noindent" + latexTabular(plainTable(table)) + "\\par\\medskip\n\n";
  };
  add(scoreTable(results));
  if (!results.comparisons.empty()) add(comparisonTable(results));
  for (const auto& note : footnotes(results)) text += latexText(note.text()) + '\n';
  return text;
}

}  // namespace attune
