
#include "app/cli/shared_json.h"
#include "app/cli/study.h"
#include "core/paper/tables.h"

namespace attune::cli {
namespace {

Json spreadJson(const Spread& spread) {
  if (spread.count == 0) return nullptr;
  return {{"mean", spread.mean}, {"deviation", spread.count > 1 ? Json(spread.deviation) : Json()}};
}

Json studyRowJson(const StudyResults& results, const ResultRow& row) {
  auto choices = Json::array();
  for (const auto& choice : row.choices) choices.push_back(settingsJson(choice));
  auto measures = Json::object();
  for (std::size_t i = 0; i < kMeasureNames.size(); ++i)
    measures[std::string(kMeasureNames.at(i))] = spreadJson(row.in({static_cast<Measure>(i)}));
  auto labels = Json::object();
  for (const auto& label : labelResultsOf(results, &row - results.rows.data())) {
    labels[label.name] = {{"precision", spreadJson(label.precision)},
                          {"recall", spreadJson(label.recall)},
                          {"f1", spreadJson(label.f1)},
                          {"f1_low", label.f1Interval.low},
                          {"f1_high", label.f1Interval.high}};
  }
  return {{"data", results.study.data[row.data].name},
          {"variant", results.study.variants[row.variant].name},
          {"size", row.size},
          {"choices", choices},
          {"runs", row.cells.size()},
          {"planned", row.planned},
          {"rank", row.standing == Standing::None
                       ? Json()
                       : Json(row.standing == Standing::Best ? "best" : "tie")},
          {"majority", spreadJson(row.majority)},
          {"valid", spreadJson(row.valid)},
          {"test", spreadJson(row.test)},
          {"network", spreadJson(row.network)},
          {"baseline", spreadJson(row.baseline)},
          {"measures", measures},
          {"labels", labels}};
}

Json topicRowJson(const StudyResults& results, const ResultRow& row) {
  const auto& probes = results.study.probing.probes;
  const auto& [model, input] = results.study.variants[row.variant].topicModel.value();
  Json json{{"model", model}, {"input", input}};
  for (std::size_t probe = 0; probe < probes.size(); ++probe)
    json["probes"][probes[probe]] = spreadJson(row.in({results.measure, probe}));
  json["npmi"] = spreadJson(row.coherence);
  json["fits"] = Json::array();
  for (const auto index : row.cells) {
    const auto& [cell, status] = results.cells[index];
    Json fit{{"seed", cell.seed}, {"npmi", status.fitted.coherence()}};
    for (const auto criterion :
         criteriaOf(results.study, std::array{Measure::Accuracy, Measure::MacroF1}))
      fit["probes"][probes[criterion.probe]][std::string(nameOf(criterion.measure))] =
          row.byRun.at(criterion).at(index);
    for (const auto& topic : status.fitted.topics)
      fit["topics"].push_back({{"npmi", topic.coherence}, {"words", topic.words}});
    json["fits"].push_back(fit);
  }
  return json;
}

Json topicsJson(const StudyResults& results) {
  Json json{{"planned", results.cells.size()},
            {"done", results.count(CellState::Done)},
            {"failed", results.failed()},
            {"score", nameOf(results.measure)},
            {"scored_on", results.scoredOnValid ? "valid" : "test"},
            {"train_rows", nullptr},
            {"scored_rows", nullptr},
            {"majority", nullptr},
            {"rows", Json::array()},
            {"comparisons", comparisonsJson(results.study, results.comparisons)}};
  for (const auto& row : results.rows) {
    json["rows"].push_back(topicRowJson(results, row));
    if (row.cells.empty() || !json["majority"].is_null()) continue;
    const auto& status = results.cells[row.cells.front()].status;
    const auto& majority = status.summary.scores.at("majority");
    json["train_rows"] = status.fitted.trainRows;
    json["scored_rows"] = majority.rows;
    json["majority"] = majority.value(results.measure);
  }
  return json;
}

}  // namespace

Json comparisonsJson(const Study& study, std::span<const Comparison> comparisons) {
  auto json = Json::array();
  for (const auto& comparison : comparisons) {
    const auto& difference = comparison.difference;
    if (!difference) continue;
    json.push_back({{"row", comparison.row},
                    {"against", comparison.against},
                    {"pairs", difference->pairs},
                    {"difference", difference->mean},
                    {"low", difference->low},
                    {"high", difference->high},
                    {"p", difference->pValue},
                    {"p_holm", comparison.holmP},
                    {"words", inWords(comparison).text()}});
    if (study.isOfTopics()) json.back()["probe"] = study.probing.probes[comparison.criterion.probe];
  }
  return json;
}

Json studyJson(const StudyResults& results) {
  if (results.study.isOfTopics()) return topicsJson(results);
  Json json{{"cells", results.cells.size()},
            {"done", results.count(CellState::Done)},
            {"failed", results.failed()},
            {"score", nameOf(results.measure)},
            {"rows", Json::array()},
            {"comparisons", comparisonsJson(results.study, results.comparisons)}};
  for (const auto& table : reportTables(results)) {
    for (const auto& note : table.notes) json["notes"].push_back(note);
  }
  for (const auto& row : results.rows) json["rows"].push_back(studyRowJson(results, row));
  return json;
}

}  // namespace attune::cli
