#include "app/cli/study_json.h"

#include <nlohmann/json.hpp>

#include "app/cli/shared_json.h"
#include "core/study/report.h"

namespace attune::cli {
namespace {

Json studyRowJson(const StudyResults& results, const ResultRow& row) {
  auto choices = Json::array();
  for (const auto& choice : row.choices) choices.push_back(settingsJson(choice));
  auto measures = Json::object();
  for (std::size_t i = 0; i < kMeasureNames.size(); ++i)
    measures[std::string(kMeasureNames.at(i))] = spreadJson(row.measures.at(i));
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

}  // namespace

Json comparisonsJson(std::span<const Comparison> comparisons) {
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
  }
  return json;
}

Json studyJson(const StudyResults& results) {
  Json json{{"cells", results.cells.size()},
            {"done", results.count(CellState::Done)},
            {"failed", results.count(CellState::Failed) + results.count(CellState::Diverged)},
            {"score", nameOf(results.measure)},
            {"rows", Json::array()},
            {"comparisons", comparisonsJson(results.comparisons)}};
  for (const auto& footnote : footnotes(results)) json["notes"].push_back(footnote.text());
  for (const auto& row : results.rows) json["rows"].push_back(studyRowJson(results, row));
  return json;
}

}  // namespace attune::cli
