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
#include "core/study/messages.h"
#include "core/study/variants.h"
#include "core/topics/catalog.h"
#include "core/train/epsilon.h"

namespace attune {
namespace {

using Indexes = std::vector<std::size_t>;
using Pairs = std::vector<std::pair<std::size_t, std::size_t>>;
using Repeat = std::pair<std::int64_t, std::int64_t>;  // seed and fold

Spread spreadOfPart(const StudyResults& results, const Indexes& cells, const char* part,
                    Measure measure) {
  std::vector<double> values;
  for (const auto index : cells) {
    const auto& scores = results.cells[index].status.summary.scores;
    if (const auto score = scores.find(part); score != scores.end()) {
      values.push_back(score->second.value(measure));
    }
  }
  return spreadOf(values);
}

Repeat splitOf(const Study& study, const Cell& cell) {
  return {study.resplit ? cell.seed : 0, cell.fold};
}

// For each split, the finished runs of its best choice. One that finished for more seeds comes
// first, so that a choice cannot win by failing on the hard ones.
Indexes bestAmong(const StudyResults& results, const Indexes& cells) {
  std::map<Repeat, std::map<Settings::Values, Indexes>> splits;
  for (const auto index : cells) {
    const auto& [cell, status] = results.cells[index];
    if (status.state != CellState::Done) continue;
    splits[splitOf(results.study, cell)][cell.choice.given()].push_back(index);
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

std::vector<std::int64_t> sizesOf(const Study& study) {
  return study.sizes.empty() ? std::vector<std::int64_t>{0} : study.sizes;
}

// Each row's cells, in the order of the rows. An outside model may have none on a data set.
std::vector<Indexes> cellsByRow(const StudyResults& results) {
  const auto& study = results.study;
  const auto sizes = sizesOf(study);
  std::vector<Indexes> rows(study.data.size() * sizes.size() * study.variants.size());
  for (std::size_t index = 0; index < results.cells.size(); ++index) {
    const auto& cell = results.cells[index].cell;
    const std::size_t size = std::ranges::find(sizes, cell.size) - sizes.begin();
    rows[(cell.data * sizes.size() + size) * study.variants.size() + cell.variant].push_back(index);
  }
  return rows;
}

std::size_t probesOf(const Study& study) {
  return study.isOfTopics() ? study.probing.probes.size() : 1;
}

void addScoresOfRun(const StudyResults& results, std::size_t cell, ResultRow& row) {
  for (std::size_t probe = 0; probe < probesOf(results.study); ++probe) {
    const auto outcome = readOutcome(folderOfProbe(results.runOf(cell), probe));
    for (std::size_t i = 0; !outcome.labels.empty() && i < kMeasureNames.size(); ++i) {
      const auto measure = static_cast<Measure>(i);
      row.byRun[{measure, probe}][cell] = scoreOf(outcome.verdicts(), measure);
    }
  }
}

// The next of the results' rows.
ResultRow rowOf(const StudyResults& results, const Indexes& cells) {
  const auto& study = results.study;
  const auto sizes = sizesOf(study);
  const auto group = results.rows.size() / study.variants.size();
  ResultRow row{.data = group / sizes.size(),
                .variant = results.rows.size() % study.variants.size(),
                .size = sizes[group % sizes.size()],
                .cells = bestAmong(results, cells)};
  row.planned = study.variants[row.variant].isOutside() ? cells.size()
                                                        : study.seeds.size() * study.runsPerSeed();
  std::vector<double> seconds;
  std::vector<double> majority;
  std::vector<double> coherence;
  for (const auto index : row.cells) {
    const auto& [cell, status] = results.cells[index];
    if (std::ranges::count(row.choices, cell.choice) == 0) row.choices.push_back(cell.choice);
    if (cell.predictions.empty()) seconds.push_back(status.summary.trainSeconds);
    const auto test = status.summary.scores.find("test");
    if (test != status.summary.scores.end() && test->second.majority)
      majority.push_back(*test->second.majority);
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

// The runs that two rows both have: those of one seed and fold.
Pairs pairedRuns(const StudyResults& results, std::size_t row, std::size_t against) {
  const auto servesEverySeed = [&](const ResultRow& one) {
    const auto& study = results.study;
    return study.variants[one.variant].isOutside() && !study.resplit &&
           one.planned == study.runsPerSeed();
  };
  const auto& firsts = results.rows.at(row);
  const auto& seconds = results.rows.at(against);
  const bool anySeed = servesEverySeed(firsts) || servesEverySeed(seconds);
  Pairs pairs;
  for (const auto first : firsts.cells) {
    for (const auto second : seconds.cells) {
      const auto& left = results.cells[first].cell;
      const auto& right = results.cells[second].cell;
      if (left.fold == right.fold && (left.seed == right.seed || anySeed))
        pairs.emplace_back(first, second);
    }
  }
  return pairs;
}

// In hundredths of a point. Each split counts once, as it does in a difference.
double printedMean(const std::map<Repeat, std::vector<double>>& bySplit) {
  double sum = 0;
  for (const auto& [split, scores] : bySplit) sum += spreadOf(scores).mean;
  return std::round(1e4 * sum / static_cast<double>(bySplit.size()));
}

// Of the rows from `first` on that hold each variant once.
void markStandings(StudyResults& results, std::size_t first) {
  const auto winners = winnersAmong(results, first, Criterion{results.measure});
  const std::size_t best = std::find(winners.begin(), winners.end(), true) - winners.begin();
  if (best == winners.size()) return;
  for (std::size_t variant = 0; variant < winners.size(); ++variant) {
    auto& standing = results.rows[first + variant].standing;
    if (winners[variant]) {
      standing = Standing::Best;
    } else if (const auto gap =
                   compare(results, first + variant, first + best, {results.measure}).difference;
               gap && gap->withinNoise()) {
      standing = Standing::Tied;
    }
  }
}

// The pairs of rows, on one data set at one size, whose variants belong together.
Pairs pairsOfRows(const StudyResults& results,
                  const std::function<bool(const Variant&, const Variant& against)>& belong) {
  const auto& variants = results.study.variants;
  Pairs pairs;
  for (std::size_t row = 0; row < results.rows.size(); ++row) {
    const auto own = results.rows[row].variant;
    for (std::size_t other = 0; other < variants.size(); ++other) {
      if (other != own && belong(variants[own], variants[other]))
        pairs.emplace_back(row, row - own + other);
    }
  }
  return pairs;
}

// What the claims of Yin and Zhang's experiment need.
Pairs contrastsOf(const StudyResults& results) {
  if (!results.study.isOfTopics()) return {};
  auto pairs = pairsOfRows(results, [](const Variant& one, const Variant& against) {
    const auto& [model, input] = one.topicModel.value();
    return against.topicModel == topics::Spec{topics::modelChoice(model).control, input};
  });
  std::ranges::copy(pairsOfRows(results,
                                [](const Variant& one, const Variant& against) {
                                  return one.topicModel ==
                                             topics::Spec{against.topicModel.value().model, "tf"} &&
                                         one.topicModel != against.topicModel;
                                }),
                    std::back_inserter(pairs));
  return pairs;
}

std::vector<Comparison> comparePairs(const StudyResults& results, const Pairs& pairs,
                                     std::span<const Measure> measures) {
  std::vector<Comparison> comparisons;
  std::map<Criterion, std::vector<double>> pValues;
  for (const auto& [row, against] : pairs) {
    for (const auto criterion : criteriaOf(results.study, measures)) {
      const auto& one = comparisons.emplace_back(compare(results, row, against, criterion));
      if (one.difference) pValues[criterion].push_back(one.difference->pValue);
    }
  }
  for (const auto& [criterion, uncorrected] : pValues) {
    const auto corrected = holmCorrected(uncorrected);
    for (auto next = corrected.begin(); auto& one : comparisons) {
      if (one.difference && one.criterion == criterion) one.holmP = *next++;
    }
  }
  return comparisons;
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
    const auto size =
        row.size > 0 ? row.size : readOutcome(results.runOf(row.cells.front())).trainRows;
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
    for (std::size_t probe = 0; probe < probesOf(study); ++probe)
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
    results.cells.push_back({std::move(cell), std::move(status)});
  }
  results.several = std::ranges::any_of(results.cells, [](const CellResult& one) {
    const auto& scores = one.status.summary.scores;
    return std::ranges::any_of(scores,
                               [](const auto& part) { return part.second.microF1.has_value(); });
  });
  const auto& settings = results.study.settings;
  results.measure = results.several && !settings.has("score")
                        ? Measure::MacroF1
                        : measureNamed(settings.text("score"));
  for (const auto& [cell, status] : results.cells) {
    if (status.fitted.topics.empty()) continue;
    results.measure = status.fitted.measure;
    results.scoredOnValid |= !status.summary.scores.contains("test");
  }
  for (const auto& indexes : cellsByRow(results)) results.rows.push_back(rowOf(results, indexes));
  for (std::size_t row = 0; row < results.rows.size(); row += results.study.variants.size()) {
    progress.update(0.5 + 0.5 * row / results.rows.size());
    markStandings(results, row);
  }
  const std::array measures{results.measure};
  const auto contrasts = contrastsOf(results);
  results.comparisons = contrasts.empty() ? compareAll(results, 0, measures)
                                          : comparePairs(results, contrasts, measures);
  return results;
}

Comparison compare(const StudyResults& results, std::size_t row, std::size_t against,
                   Criterion criterion) {
  const auto outcomeAt = [&](std::size_t cell) {
    return readOutcome(folderOfProbe(results.runOf(cell), criterion.probe));
  };
  std::vector<OutcomePair> pairs;
  for (const auto& [first, second] : pairedRuns(results, row, against)) {
    auto& pair = pairs.emplace_back();
    pair.first = outcomeAt(first);
    pair.second = outcomeAt(second);
  }
  return {row, against, criterion, pairedDifference(pairs, criterion.measure)};
}

std::vector<bool> winnersAmong(const StudyResults& results, std::size_t first,
                               std::span<const RunScores> scores) {
  const auto keepsUp = [&](std::size_t row, std::size_t rival) {
    std::map<Repeat, std::vector<double>> own;
    std::map<Repeat, std::vector<double>> rivals;
    for (const auto& [left, right] : pairedRuns(results, first + row, first + rival)) {
      if (!scores[row].contains(left) || !scores[rival].contains(right)) continue;
      const auto split = splitOf(results.study, results.cells[left].cell);
      own[split].push_back(scores[row].at(left));
      rivals[split].push_back(scores[rival].at(right));
    }
    return !own.empty() && printedMean(own) >= printedMean(rivals);
  };
  Indexes scored;
  for (std::size_t row = 0; row < scores.size(); ++row) {
    if (!scores[row].empty()) scored.push_back(row);
  }
  std::vector<bool> winners(scores.size());
  for (const auto row : scored) {
    winners[row] = scored.size() > 1 && std::ranges::all_of(scored, [&](std::size_t rival) {
                     return rival == row || keepsUp(row, rival);
                   });
  }
  return winners;
}

std::vector<bool> winnersAmong(const StudyResults& results, std::size_t first,
                               Criterion criterion) {
  std::vector<RunScores> scores;
  for (const auto& row : std::span(results.rows).subspan(first, results.study.variants.size()))
    scores.push_back(row.byRun.contains(criterion) ? row.byRun.at(criterion) : RunScores());
  return winnersAmong(results, first, scores);
}

std::vector<Comparison> compareAll(const StudyResults& results, std::size_t variant,
                                   std::span<const Measure> measures) {
  const auto isReference = [&](const Variant&, const Variant& against) {
    return &against == &results.study.variants[variant];
  };
  return comparePairs(results, pairsOfRows(results, isReference), measures);
}

Confusion confusionOf(const StudyResults& results, std::size_t row) {
  Confusion confusion;
  for (const auto& label : labelResultsOf(results, row)) confusion.classes.push_back(label.name);
  confusion.counts.assign(confusion.classes.size(),
                          std::vector<std::int64_t>(confusion.classes.size()));
  for (const auto cell : results.rows.at(row).cells) {
    const auto outcome = readOutcome(results.runOf(cell));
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
    const auto outcome = readOutcome(results.runOf(cell));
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

Message inWords(const Comparison& comparison) {
  const auto& difference = comparison.difference;
  if (!difference) return Message(messages::differenceUnpaired);
  const auto points = signedPoints(difference->mean);
  if (difference->withinNoise()) return Message(messages::differenceInNoise, points);
  return Message(difference->mean > 0 ? messages::differenceBetter : messages::differenceWorse,
                 points);
}

std::string signedPoints(double share) {
  if (share == 0) return "0.0";
  return fmt::format("{:+.{}f}", 100 * share, std::abs(share) < 0.0005 ? 2 : 1);
}

Message describe(Coverage coverage) {
  if (coverage == Coverage::Rows) return Message(messages::coversRows);
  return Message(coverage == Coverage::Splits ? messages::coversSplits
                                              : messages::coversSeedsAndRows);
}

Message describeTest(Coverage coverage) {
  if (coverage == Coverage::Rows) return Message(messages::testOfRows);
  return Message(coverage == Coverage::Splits ? messages::testOfSplits
                                              : messages::testOfSeedsAndRows);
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
  for (const auto& indexes : cellsByRow(results)) {
    if (indexes.empty()) continue;
    std::map<SettingValue, Indexes> byValue;
    for (const auto index : indexes) {
      const auto& choice = results.cells[index].cell.choice;
      if (choice.has(key)) byValue[choice.value(key)].push_back(index);
    }
    const auto& first = results.cells[indexes.front()].cell;
    Sweep sweep{.data = first.data, .variant = first.variant, .size = first.size};
    for (const auto& [value, cells] : byValue) {
      const auto chosen = bestAmong(results, cells);
      if (!chosen.empty()) sweep.points.push_back(pointOf(results, value, chosen, measure));
    }
    if (!sweep.points.empty()) sweeps.push_back(std::move(sweep));
  }
  return sweeps;
}

}  // namespace attune
