#include "core/study/results.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <ranges>
#include <set>

#include "core/data/labels.h"
#include "core/settings/upgrade.h"
#include "core/store/run_files.h"
#include "core/store/run_folder.h"
#include "core/store/workspace.h"
#include "core/study/variants.h"
#include "core/train/epsilon.h"

namespace attune {
namespace {

using Indexes = std::vector<std::size_t>;

Spread spreadOfPart(const StudyResults& results, const Indexes& cells, const char* part,
                    Measure measure) {
  std::vector<double> values;
  for (const auto index : cells) {
    if (const auto* score = results.cells[index].status.score(part))
      values.push_back(score->value(measure));
  }
  return spreadOf(values);
}

// For each split, the finished runs of its best choice. One that finished for more seeds comes
// first, so that a choice cannot win by failing on the hard ones.
Indexes bestAmong(const StudyResults& results, const Indexes& cells) {
  std::map<std::pair<std::int64_t, std::int64_t>, std::map<Settings::Values, Indexes>> splits;
  for (const auto index : cells) {
    const auto& [cell, status] = results.cells[index];
    if (status.state != CellState::Done) continue;
    splits[results.splitOf(index)][cell.choice.given()].push_back(index);
  }
  Indexes chosen;
  for (const auto& [split, choices] : splits) {
    const auto best = std::ranges::max_element(choices, {}, [&](const auto& choice) {
      const auto valid = spreadOfPart(results, choice.second, "valid", results.measure);
      return std::pair(valid.count, valid.mean);
    });
    chosen.insert(chosen.end(), best->second.begin(), best->second.end());
  }
  return chosen;
}

void addScoresOfRun(const StudyResults& results, std::size_t cell, ResultRow& row) {
  for (std::size_t probe = 0; probe < results.study.probeCount(); ++probe) {
    const auto outcome = results.outcomeOf(cell, probe);
    for (std::size_t i = 0; !outcome.labels.empty() && i < kMeasureNames.size(); ++i) {
      const auto measure = static_cast<Measure>(i);
      row.byRun[{measure, probe}][cell] = scoreOf(outcome.verdicts(), measure);
    }
  }
}

ResultRow rowOf(const StudyResults& results, std::size_t data, std::int64_t size,
                std::size_t variant) {
  const auto& study = results.study;
  ResultRow row{.data = data, .variant = variant, .size = size};
  for (std::size_t index = 0; index < results.cells.size(); ++index) {
    const auto& cell = results.cells[index].cell;
    if (cell.data == data && cell.size == size && cell.variant == variant)
      row.tried.push_back(index);
  }
  row.cells = bestAmong(results, row.tried);
  row.planned = study.variants[variant].isOutside() ? row.tried.size()
                                                    : study.seeds.size() * study.runsPerSeed();
  std::vector<double> seconds;
  std::vector<double> majority;
  std::vector<double> coherence;
  for (const auto index : row.cells) {
    const auto& [cell, status] = results.cells[index];
    if (std::ranges::count(row.choices, cell.choice) == 0) row.choices.push_back(cell.choice);
    if (cell.predictions.empty()) seconds.push_back(status.summary.trainSeconds);
    if (const auto* test = status.score("test"); test != nullptr && test->majority)
      majority.push_back(*test->majority);
    if (study.isOfTopics()) coherence.push_back(status.fitted.coherence());
    addScoresOfRun(results, index, row);
  }
  row.valid = spreadOfPart(results, row.cells, "valid", results.measure);
  row.test = spreadOfPart(results, row.cells, "test", results.measure);
  row.network = spreadOfPart(results, row.cells, "network", results.measure);
  row.baseline = spreadOfPart(results, row.cells, "baseline", results.measure);
  row.seconds = spreadOf(seconds);
  row.majority = study.isOfTopics() ? spreadOfPart(results, row.cells, "majority", results.measure)
                                    : spreadOf(majority);
  row.coherence = spreadOf(coherence);
  return row;
}

// By name, then by epoch. Training values are averaged over the steps between two validations.
using Series = std::map<std::string, std::map<double, std::vector<double>>>;

void addCurves(const std::vector<Event>& events, Series& series) {
  std::map<std::string, std::vector<double>> training;
  for (const auto& event : events) {
    if (const auto* step = std::get_if<StepEvent>(&event)) {
      for (const auto& [key, value] : step->values) training[key].push_back(value);
    } else if (const auto* validation = std::get_if<ValidationEvent>(&event)) {
      const auto epoch = std::round(validation->epoch * 100) / 100;
      for (const auto& [key, value] : validation->values)
        series["valid." + key][epoch].push_back(value);
      for (const auto& [key, values] : training) {
        series["train." + key][epoch].push_back(spreadOf(values).mean);
      }
      training.clear();
    }
  }
}

SweepPoint pointOf(const StudyResults& results, const SettingValue& value, const Indexes& chosen,
                   Measure measure) {
  return {value, spreadOfPart(results, chosen, "valid", measure),
          spreadOfPart(results, chosen, "test", measure)};
}

std::vector<Sweep> sweepsOverSizes(const StudyResults& results, Measure measure) {
  std::map<std::pair<std::size_t, std::size_t>, std::vector<SweepPoint>> lines;
  for (const auto& row : results.rows) {
    if (row.cells.empty() || results.study.variants[row.variant].isOutside()) continue;
    const auto size = row.size > 0 ? row.size : results.outcomeOf(row.cells.front()).trainRows;
    lines[{row.data, row.variant}].push_back(pointOf(results, size, row.cells, measure));
  }
  std::vector<Sweep> sweeps;
  for (auto& [line, points] : lines) {
    std::ranges::sort(points, {}, &SweepPoint::value);
    sweeps.push_back({.data = line.first, .variant = line.second, .points = std::move(points)});
  }
  return sweeps;
}

}  // namespace

std::vector<Criterion> criteriaOf(const Study& study, std::span<const Measure> measures) {
  std::vector<Criterion> criteria;
  for (const auto measure : measures) {
    for (std::size_t probe = 0; probe < study.probeCount(); ++probe)
      criteria.push_back({measure, probe});
  }
  return criteria;
}

Spread ResultRow::in(Criterion criterion) const {
  if (!byRun.contains(criterion)) return {};
  const auto scores = std::views::values(byRun.at(criterion));
  return spreadOf(std::vector(scores.begin(), scores.end()));
}

std::size_t StudyResults::count(CellState state) const {
  return std::ranges::count(cells, state, [](const CellResult& one) { return one.status.state; });
}

std::filesystem::path StudyResults::runOf(std::size_t cell) const {
  return runsOfStudy(folder) / cells.at(cell).cell.name;
}

Outcome StudyResults::outcomeOf(std::size_t cell, std::size_t probe) const {
  return readOutcome(folderOfProbe(runOf(cell), probe));
}

std::pair<std::int64_t, std::int64_t> StudyResults::splitOf(std::size_t cell) const {
  return {study.resplit ? cells[cell].cell.seed : 0, cells[cell].cell.fold};
}

StudyResults readStudyResults(const std::filesystem::path& folder, const Progress& progress) {
  StudyResults results{.folder = folder, .study = readStudyOf(folder)};
  auto cells = cellsOf(results.study);
  results.variantNotes = notesOnVariants(results.study, cells);
  results.claim = InputClaim({folder / runfiles::studyCopy});
  for (auto& cell : cells) {
    progress.update(0.5 * results.cells.size() / cells.size());
    auto status = readCellStatus(folder, cell.name);
    if (status.state == CellState::Done && cell.predictions.empty() &&
        !conventionsOf(cell.settings).waitsForRamp) {
      const auto run = readRunEntry(runsOfStudy(folder) / cell.name);
      if (!run.problem && keptWithinRamp(run.record.settings, run.summary))
        ++results.keptWithinRamp;
    }
    for (const auto& [part, score] : status.summary.scores)
      results.multiLabel |= score.microF1.has_value();
    results.cells.push_back({std::move(cell), std::move(status)});
  }
  const auto& settings = results.study.settings;
  results.measure = results.multiLabel && !settings.has("score")
                        ? Measure::MacroF1
                        : measureNamed(settings.text("score"));
  for (const auto& [cell, status] : results.cells) {
    if (status.fitted.topics.empty()) continue;
    results.measure = status.fitted.measure;
    results.scoredOnValid |= !status.summary.scores.contains("test");
  }
  for (std::size_t data = 0; data < results.study.data.size(); ++data) {
    for (const auto size : results.study.everySize()) {
      for (std::size_t variant = 0; variant < results.study.variants.size(); ++variant)
        results.rows.push_back(rowOf(results, data, size, variant));
    }
  }
  compareRows(results, partOf(progress, 0.5, 1));
  return results;
}

Confusion confusionOf(const StudyResults& results, std::size_t row) {
  Confusion confusion;
  for (const auto& label : labelResultsOf(results, row)) confusion.classes.push_back(label.name);
  confusion.counts.assign(confusion.classes.size(),
                          std::vector<std::int64_t>(confusion.classes.size()));
  for (const auto cell : results.rows.at(row).cells) {
    const auto outcome = results.outcomeOf(cell);
    if (!outcome.sets.empty() || outcome.classes.empty() || confusion.classes.empty()) return {};
    std::vector<std::size_t> places;
    places.reserve(outcome.classes.size());
    for (const auto& name : outcome.classes)
      places.push_back(std::ranges::find(confusion.classes, name) - confusion.classes.begin());
    for (std::size_t i = 0; i < outcome.labels.size(); ++i)
      ++confusion.counts[places[outcome.labels[i]]][places[outcome.predicted[i]]];
  }
  return confusion;
}

std::vector<LabelResult> labelResultsOf(const StudyResults& results, std::size_t row) {
  if (results.study.isOfTopics()) return {};
  std::map<std::string, std::vector<ClassMetrics>, decltype(&labelBefore)> byName(labelBefore);
  std::map<std::string, RunScores> f1ByRun;
  for (const auto cell : results.rows.at(row).cells) {
    const auto outcome = results.outcomeOf(cell);
    const auto tallies = tallyLabels(outcome.verdicts(), outcome.classes.size());
    for (std::size_t i = 0; i < outcome.classes.size(); ++i) {
      if (tallies[i].rows + tallies[i].given == 0) continue;
      const auto& name = outcome.classes[i];
      f1ByRun[name][cell] = byName[name].emplace_back(classMetricsOf(name, tallies[i])).f1;
    }
  }
  std::vector<LabelResult> labels;
  for (const auto& [name, runs] : byName) {
    const auto spread = [&runs](const auto& valueOf) {
      std::vector<double> values(runs.size());
      std::ranges::transform(runs, values.begin(), valueOf);
      return spreadOf(values);
    };
    labels.push_back({name,
                      spread(std::mem_fn(&ClassMetrics::rows)).mean,
                      spread(std::mem_fn(&ClassMetrics::precision)),
                      spread(std::mem_fn(&ClassMetrics::recall)),
                      spread(std::mem_fn(&ClassMetrics::f1)),
                      {spread([](auto& one) { return one.f1Interval().low; }).mean,
                       spread([](auto& one) { return one.f1Interval().high; }).mean},
                      f1ByRun[name]});
  }
  return labels;
}

std::string groupSuffix(const Study& study, const ResultRow& row) {
  return (study.data.size() > 1 ? fmt::format("-{}", row.data + 1) : "") +
         (row.size > 0 ? fmt::format("-n{}", row.size) : "");
}

std::map<std::string, std::vector<BandPoint>> curvesOf(const StudyResults& results, std::size_t row,
                                                       std::vector<Message>* damage) {
  Series series;
  for (const auto cell : results.rows.at(row).cells) {
    if (!isRunFolder(results.runOf(cell))) continue;
    const auto log = readEvents(results.runOf(cell));
    if (log.damage && damage != nullptr) damage->push_back(*log.damage);
    addCurves(log.events, series);
  }
  std::map<std::string, std::vector<BandPoint>> curves;
  for (const auto& [name, epochs] : series) {
    for (const auto& [epoch, values] : epochs) curves[name].push_back({epoch, spreadOf(values)});
  }
  return curves;
}

std::vector<std::string> sweptKeys(const StudyResults& results) {
  std::set<std::string> keys;
  for (const auto& [cell, status] : results.cells) {
    for (const auto& [key, value] : cell.choice.given()) keys.insert(key);
  }
  if (results.study.sizes.size() > 1) keys.insert("train_rows");
  return {keys.begin(), keys.end()};
}

std::vector<Sweep> sweepsOf(const StudyResults& results, std::string_view key, Measure measure) {
  if (key == "train_rows") return sweepsOverSizes(results, measure);
  std::vector<Sweep> sweeps;
  for (const auto& row : results.rows) {
    std::map<SettingValue, Indexes> byValue;
    for (const auto index : row.tried) {
      const auto& choice = results.cells[index].cell.choice;
      if (choice.has(key)) byValue[choice.value(key)].push_back(index);
    }
    Sweep sweep{.data = row.data, .variant = row.variant, .size = row.size};
    for (const auto& [value, cells] : byValue) {
      const auto chosen = bestAmong(results, cells);
      if (!chosen.empty()) sweep.points.push_back(pointOf(results, value, chosen, measure));
    }
    if (!sweep.points.empty()) sweeps.push_back(std::move(sweep));
  }
  return sweeps;
}

}  // namespace attune
