// The analyses of whole rows: errors, compare, confidence and wrong-labels.

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "app/cli/analyze.h"
#include "app/cli/analyze_messages.h"
#include "app/cli/messages.h"
#include "app/cli/metrics_output.h"
#include "app/cli/shared_json.h"
#include "core/data/labels.h"
#include "core/explain/calibration.h"
#include "core/explain/comparison.h"
#include "core/explain/messages.h"
#include "core/explain/wrong_labels.h"
#include "core/text/unicode.h"

namespace attune::cli {
namespace {

namespace say = messages::analyze;

constexpr std::size_t kListedRows = 20;
constexpr std::size_t kShownCharacters = 100;

template <typename Item>
std::span<const Item> firstOf(const std::vector<Item>& items, std::size_t limit) {
  return std::span(items).first(std::min(limit, items.size()));
}

Json answerJson(const Inspection& inspection, std::size_t index) {
  const auto& row = inspection.rows[index];
  const auto part = [&](int predicted, float confidence) {
    return predicted < 0
               ? Json()
               : Json{{"predicted", inspection.nameOf(predicted)}, {"confidence", confidence}};
  };
  auto json = part(row.predicted, row.confidence);
  json["predicted_labels"] = namesOf(inspection.answerTo(index), inspection.classes);
  json["loss"] = row.loss;
  json["network"] = part(row.networkPredicted, row.networkConfidence);
  json["linear"] = part(row.linearPredicted, row.linearConfidence);
  return json;
}

Json rowJson(const Inspection& inspection, std::size_t index) {
  return {{"row", inspection.lineOf(index)},
          {"file", inspection.source->rows.fileOf(index).string()},
          {"text", inspection.texts()[index]},
          {"label", inspection.nameOf(inspection.rows[index].label)},
          {"labels", namesOf(inspection.truthOf(index), inspection.classes)}};
}

void printRows(const Inspection& inspection, std::span<const std::size_t> rows) {
  TextTable table{titles(
      {say::row, say::label, say::predicted, say::confidence, messages::columnLoss, say::text})};
  for (const auto index : rows) {
    const auto& row = inspection.rows[index];
    table.push_back({std::to_string(inspection.lineOf(index)), inspection.nameOf(row.label),
                     inspection.nameOf(row.predicted),
                     inspection.model ? percent(row.confidence) : "",
                     inspection.model ? decimal(row.loss) : "",
                     excerpt(inspection.texts()[index], kShownCharacters)});
  }
  if (!rows.empty()) printTable(table);
}

Json reliabilityJson(const Reliability& reliability) {
  auto bins = Json::array();
  for (const auto& bin : reliability.bins) {
    bins.push_back({{"low", bin.low},
                    {"high", bin.high},
                    {"rows", bin.rows},
                    {"confidence", bin.confidence},
                    {"accuracy", bin.accuracy}});
  }
  return {{"ece", reliability.ece}, {"bins", bins}};
}

Json tallyJson(const PairedTally& tally, double worth, bool comparable) {
  const auto [low, high] = tally.interval(worth);
  return {{"rows", tally.rows},
          {"first_right", tally.firstRight},
          {"second_right", tally.secondRight},
          {"difference", comparable && tally.rows > 0
                             ? Json{{"value", tally.difference()}, {"low", low}, {"high", high}}
                             : Json()}};
}

void printClasses(const ModelComparison& comparison) {
  TextTable table{titles({messages::columnClass, messages::columnRows, say::first, say::second,
                          say::difference, messages::columnInterval})};
  for (const auto& [name, firstKnows, secondKnows, tally] : comparison.classes) {
    const auto rows = static_cast<double>(tally.rows);
    table.push_back({name, std::to_string(tally.rows),
                     firstKnows ? percent(static_cast<double>(tally.firstRight) / rows) : "–",
                     secondKnows ? percent(static_cast<double>(tally.secondRight) / rows) : "–"});
    if (!firstKnows || !secondKnows) continue;
    const auto [low, high] = tally.interval(comparison.worth);
    table.back().push_back(fmt::format("{:+.1f}", 100 * tally.difference()));
    table.back().push_back(fmt::format("{:+.1f} … {:+.1f}", 100 * low, 100 * high));
  }
  printNumbers(table);
}

std::optional<double> pointsAllowed(const Arguments& given) {
  if (!given.has("--require-no-worse")) return {};
  const double points = labelNumber(given.text("--require-no-worse")).value_or(-1);
  if (points < 0 || points > 100)
    throw InputError(say::badPoints, given.text("--require-no-worse"));
  return points;
}

Interval intervalOf(const AnsweredRows& answered) {
  return intervalOfShare(answered.accuracy, static_cast<double>(answered.rows));
}

void printCalibration(const Calibration& calibration) {
  if (const auto temperature = calibration.networkTemperature) {
    printLine(Message(say::networkTemperature, decimal(*temperature)));
  }
  if (const auto temperature = calibration.linearTemperature) {
    printLine(Message(say::linearTemperature, decimal(*temperature)));
  }
  printLine(Message(say::calibrationError, percent(calibration.fitted.ece),
                    percent(calibration.raw.ece)));
  TextTable bins{titles(
      {say::confidence, messages::columnRows, say::meanConfidence, messages::columnAccuracy})};
  for (const auto& bin : calibration.fitted.bins) {
    bins.push_back({fmt::format("{:.0f}-{:.0f}%", 100 * bin.low, 100 * bin.high),
                    std::to_string(bin.rows), percent(bin.confidence), percent(bin.accuracy)});
  }
  printNumbers(bins);
  TextTable coverage{titles({messages::columnThreshold, say::answered, messages::columnAccuracy,
                             say::judgedAnswered, say::judgedAccuracy, messages::columnInterval})};
  for (int lastTenth = 0; const auto& point : calibration.coverage) {
    const auto tenth = static_cast<int>(10 * point.choosing.answered);
    if (tenth == std::exchange(lastTenth, tenth)) continue;
    coverage.push_back({percent(point.threshold), percent(point.choosing.answered),
                        percent(point.choosing.accuracy), percent(point.judged.answered),
                        percent(point.judged.accuracy), intervalText(intervalOf(point.judged))});
  }
  printNumbers(coverage, 0);
  printLine(Message(say::thresholdHalves));
}

}  // namespace

void analyzeErrors(const Analysis& analysis) {
  const auto limit = analysis.count("--limit", kListedRows);
  const auto inspection = analysis.score().front();
  auto query = analysis.query(inspection);
  if (!query.label && !query.predicted && query.search.empty()) query.onlyWrong = true;
  const auto found = selectRows(inspection, query);
  const auto listed = firstOf(found, limit);
  if (const auto file = analysis.given.text("--out"); analysis.given.has("--out")) {
    writeRows(file, inspection, found);
    note(Message(say::wrote, file, found.size()));
  }
  if (!analysis.json()) {
    printMetrics(inspection.metrics, inspection.source->holdsTrained);
    print("\n");
    printLine(Message(say::listed, found.size(), listed.size()));
    printRows(inspection, listed);
    return;
  }
  auto list = Json::array();
  for (const auto row : listed) {
    list.push_back(rowJson(inspection, row));
    list.back().update(answerJson(inspection, row));
  }
  auto json = metricsJson(inspection.metrics);
  json["selected"] = found.size();
  json["list"] = std::move(list);
  printScores(inspection, std::move(json));
}

void analyzeComparison(const Analysis& analysis) {
  const auto& given = analysis.given;
  if (given.all("--against").size() > 1) throw InputError(say::onlyOnce, "compare", "--against");
  const auto limit = analysis.count("--limit", kListedRows);
  const auto allowed = pointsAllowed(given);
  const auto both = analysis.score();
  const auto& first = both.front();
  const auto& second = both.back();
  const auto comparison = compareModels(first, second);
  const auto& shared = comparison.shared;
  const auto bothWrong = shared.rows - shared.firstRight - shared.secondRight + shared.bothRight;
  const double worstLoss = -100 * shared.interval(comparison.worth).low;
  const auto enforce = [&] {
    flushOutput();
    if (allowed && shared.rows == 0) throw Error(messages::noRowOfSharedClass);
    for (const auto& one : comparison.classes) {
      if (allowed && one.secondKnows && !one.firstKnows)
        throw Error(say::lostAClass, given.text("MODEL"), one.name);
    }
    if (allowed && worstLoss >= *allowed)
      throw Error(say::mayBeWorse, given.text("MODEL"), decimal(worstLoss, 2),
                  given.text("--against"), *allowed);
  };
  // Each side is ordered by the model that is wrong there.
  const auto query = analysis.query(first);
  const auto onlyFirst = selectRows(second, comparison.onlyFirstRight, query);
  const auto onlySecond = selectRows(first, comparison.onlySecondRight, query);
  if (!analysis.json()) {
    for (const auto& sentence : comparison.inWords()) printLine(sentence);
    printLine(Message(say::comparison, shared.bothRight, bothWrong, given.text("MODEL"),
                      comparison.onlyFirstRight.size(), given.text("--against"),
                      comparison.onlySecondRight.size(), fmt::format("{:.2g}", comparison.pValue)));
    printClasses(comparison);
    const auto printSide = [&](const char* right, const char* other, const Inspection& wrong,
                               const auto& rows) {
      if (rows.empty()) return;
      print("\n");
      printLine(Message(say::onlyRight, given.text(right), given.text(other)));
      printRows(wrong, firstOf(rows, limit));
    };
    printSide("MODEL", "--against", second, onlyFirst);
    printSide("--against", "MODEL", first, onlySecond);
    return enforce();
  }
  const auto listOf = [&](const std::vector<std::size_t>& rows) {
    auto list = Json::array();
    for (const auto row : firstOf(rows, limit)) {
      list.push_back(rowJson(first, row));
      list.back().update({{"first", answerJson(first, row)}, {"second", answerJson(second, row)}});
    }
    return list;
  };
  auto classes = Json::object();
  for (const auto& [name, firstKnows, secondKnows, tally] : comparison.classes) {
    classes[name] = tallyJson(tally, comparison.worth, firstKnows && secondKnows);
    classes[name].update({{"first_knows", firstKnows}, {"second_knows", secondKnows}});
  }
  printScores(first, {{"rows", first.rows.size()},
                      {"shared", tallyJson(shared, comparison.worth, true)},
                      {"per_class", classes},
                      {"both_right", shared.bothRight},
                      {"both_wrong", bothWrong},
                      {"only_first", comparison.onlyFirstRight.size()},
                      {"only_second", comparison.onlySecondRight.size()},
                      {"p", comparison.pValue},
                      {"only_first_list", listOf(onlyFirst)},
                      {"only_second_list", listOf(onlySecond)}});
  enforce();
}

void analyzeConfidence(const Analysis& analysis) {
  const auto inspection = analysis.score().front();
  const auto calibration = measureCalibration(inspection);
  if (!analysis.json()) return printCalibration(calibration);
  auto coverage = Json::array();
  for (const auto& point : calibration.coverage) {
    coverage.push_back(
        {{"threshold", point.threshold},
         {"answered", point.judged.answered},
         {"accuracy", point.judged.accuracy},
         {"accuracy_low", intervalOf(point.judged).low},
         {"accuracy_high", intervalOf(point.judged).high},
         {"choosing",
          {{"answered", point.choosing.answered}, {"accuracy", point.choosing.accuracy}}}});
  }
  printScores(inspection, {{"rows", inspection.rows.size()},
                           {"network_temperature", orNull(calibration.networkTemperature)},
                           {"linear_temperature", orNull(calibration.linearTemperature)},
                           {"fitted", reliabilityJson(calibration.fitted)},
                           {"raw", reliabilityJson(calibration.raw)},
                           {"coverage", coverage}});
}

void analyzeWrongLabels(const Analysis& analysis) {
  const std::vector<std::string> judges{"auto", "model", "cross-fitted", "both"};
  const auto judge = static_cast<LabelJudge>(analysis.given.choice("--judge", judges));
  const auto limit = analysis.count("--limit", kListedRows);
  const auto inspection = analysis.inspect();
  const auto found = findWrongLabels(inspection, judge, ProgressBar().track(say::working));
  if (const auto file = analysis.given.text("--out"); analysis.given.has("--out")) {
    writeWrongLabels(file, inspection, found);
    note(Message(say::wrote, file, found.suspects.size()));
  }

  auto list = Json::array();
  TextTable table{titles({say::row, say::label, say::suggested, say::confidence, say::text})};
  for (const auto& suspect : firstOf(found.suspects, limit)) {
    const auto suggested = joinedName(suspect.suggested, inspection.classes);
    list.push_back(rowJson(inspection, suspect.row));
    list.back().update({{"suggested", suggested},
                        {"p_label", suspect.labelProbability},
                        {"p_suggested", suspect.suggestedProbability}});
    table.push_back({std::to_string(inspection.lineOf(suspect.row)),
                     inspection.nameOf(inspection.rows[suspect.row].label), suggested,
                     percent(suspect.suggestedProbability),
                     excerpt(inspection.texts()[suspect.row], kShownCharacters)});
  }
  const auto& judgeName = judges[static_cast<std::size_t>(found.judge)];
  if (analysis.json())
    return printJson({{"rows", inspection.rows.size()},
                      {"judge", judgeName},
                      {"disputed", found.suspects.size()},
                      {"list", list}});
  printLine(Message(say::judgedBy, judgeName, found.suspects.size(), inspection.rows.size()));
  if (!found.suspects.empty()) printNumbers(table, SIZE_MAX);
}

}  // namespace attune::cli
