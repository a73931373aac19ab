// What stands beneath a study's tables of scores.

#include <algorithm>
#include <set>

#include "core/data/readers/records.h"
#include "core/paper/parts.h"
#include "core/settings/upgrade.h"
#include "core/study/messages.h"
#include "core/topics/catalog.h"

namespace attune::paper {
namespace {

constexpr std::size_t kMostNamed = 5;

void addNotesOnTopics(const StudyResults& results, Notes& notes) {
  const auto& probes = results.study.probing.probes;
  bool sampled = false;
  for (std::set<std::string> told; const auto& row : results.rows) {
    if (row.cells.empty() || !told.insert(groupTitle(results, row)).second) continue;
    const auto& status = results.cells[row.cells.front()].status;
    sampled |= status.fitted.trainRows > topics::kMostSvmRows;
    notes.push_back(say(
        phrase("Paper", "{0}: the models and the probes learn from {1} rows, and {2} are scored."),
        groupTitle(results, row), status.fitted.trainRows,
        status.summary.scores.at("majority").rows));
  }
  if (sampled && std::ranges::count(probes, "svm") > 0)
    notes.push_back(say(phrase("Paper", "The SVM learned from a sample of {0} training rows."),
                        topics::kMostSvmRows));
  notes.push_back(say(
      phrase("Paper",
             "A probe tells the classes from the topic vectors. NPMI, from -1 to 1, is how far a "
             "topic's top words share texts.")));
}

}  // namespace

Notes notesOnScores(const StudyResults& results) {
  const auto runs = usualRuns(results);
  Notes notes{
      runs > 1 ? say(phrase("Paper",
                            "Scores on the {0}, as the mean ± the standard deviation of {1} runs."),
                     scoredRows(results), runs)
               : say(phrase("Paper", "Scores of one run on the {0}."), scoredRows(results))};
  if (results.study.isOfTopics()) addNotesOnTopics(results, notes);
  for (const auto& variant : results.study.variants) {
    if (variant.isOutside()) notes.push_back(say(messages::noteOutside, variant.name));
  }
  if (std::ranges::any_of(results.cells,
                          [](const auto& one) { return one.cell.choice != Settings(); }))
    notes.push_back(say(messages::noteChosen));
  return notes;
}

Notes notesOnRuns(const StudyResults& results) {
  const auto& study = results.study;
  Notes notes;
  if (std::ranges::count(results.rows, Standing::Best, &ResultRow::standing) > 0)
    notes.push_back(say(messages::noteTies));
  if (study.isOfTopics() && study.probing.probes.size() > 1)
    notes.push_back(say(phrase(
        "Paper", "The first probe ranks the rows, and chooses among any searched settings.")));
  for (const auto& note : results.variantNotes) notes.push_back(note.text());
  if (std::ranges::any_of(results.cells, [](const CellResult& one) {
        return one.status.summary.scores.contains("network") && !one.cell.settings.flag("blend");
      })) {
    notes.push_back(say(messages::noteNetworksAlone));
  }
  if (!conventionsOf(study.settings).groupsCopies) notes.push_back(say(messages::noteFirstEdition));
  std::set<std::size_t> cutData;
  std::size_t named = 0;
  for (const auto& row : results.rows) {
    std::set<std::string> never;
    for (const auto index : row.cells) {
      const auto& summary = results.cells[index].status.summary;
      never.insert(summary.neverPredicted.begin(), summary.neverPredicted.end());
      if (summary.cutRows == 0 || !cutData.insert(row.data).second) continue;
      notes.push_back(say(messages::noteTextsCut, study.data[row.data].name, summary.cutRows,
                          summary.scores.at("test").rows));
    }
    if (never.empty() || ++named > kMostNamed) continue;
    notes.push_back(say(messages::noteNeverPredicted, study.data[row.data].name,
                        study.variants[row.variant].name,
                        quotedList({never.begin(), never.end()})));
  }
  named = 0;
  for (const auto& [cell, status] : results.cells) {
    if (status.problem.empty() || ++named > kMostNamed) continue;
    notes.push_back(say(messages::noteRunDamaged, cell.name, status.problem));
  }
  return notes;
}

void addCaveats(const StudyResults& results, PaperTable& table) {
  if (results.keptWithinRamp > 0)
    table.notes.push_back(say(messages::noteKeptWithinRamp, results.keptWithinRamp));
  const auto lacksRuns = [](const ResultRow& row) {
    return !row.cells.empty() && row.cells.size() < row.planned;
  };
  if (results.study.variants.size() > 1 && std::ranges::any_of(results.rows, lacksRuns))
    table.notes.push_back(say(messages::noteSharedRuns));
  if (const auto missing = results.cells.size() - results.count(CellState::Done); missing > 0) {
    table.notes.push_back(
        say(messages::noteMissingRuns, missing, results.cells.size(),
            results.count(CellState::Diverged), results.count(CellState::Failed),
            results.count(CellState::Waiting) + results.count(CellState::Running)));
  }
}

}  // namespace attune::paper
