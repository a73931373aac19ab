#include <fmt/format.h>

#include "app/cli/analyze.h"
#include "app/cli/commands.h"
#include "app/cli/data_flags.h"
#include "app/cli/messages.h"
#include "app/cli/metrics_output.h"
#include "app/cli/shared_json.h"
#include "core/explain/messages.h"

namespace attune::cli {
namespace {

constexpr std::size_t widestConfusion = 15;

void printConfusion(const Metrics& metrics) {
  TextTable table{{translate(messages::columnConfusion)}};
  for (std::size_t row = 0; row < metrics.perClass.size(); ++row) {
    table.front().push_back(metrics.perClass[row].name);
    table.push_back({metrics.perClass[row].name});
    for (const auto count : metrics.confusion[row]) table.back().push_back(std::to_string(count));
  }
  printTable(table, 1);
}

void addInterval(const std::string& key, Interval interval, Json& json) {
  json[key + "_low"] = interval.low;
  json[key + "_high"] = interval.high;
}

// The last class of a model that may refuse.
void printRefusals(const Metrics& metrics) {
  const auto& none = metrics.perClass.back();
  if (none.name != kNoLabel) return;
  printLine(Message(messages::refusalsLine, none.hits, none.rows, none.given - none.hits,
                    metrics.rows - none.rows));
}

void evaluate(const Arguments& arguments) {
  const auto scored = std::move(Analysis(arguments).score().front());
  if (!arguments.has("--json")) return printMetrics(scored.metrics, scored.source->holdsTrained);
  auto json = metricsJson(scored.metrics);
  json["with_trained"] = scored.source->holdsTrained;
  printJson(json);
}

}  // namespace

Json metricsJson(const std::optional<Metrics>& metrics) {
  if (!metrics) return nullptr;
  auto classes = Json::array();
  auto perClass = Json::object();
  for (const auto& one : metrics->perClass) {
    classes.push_back(one.name);
    perClass[one.name] = {{"rows", one.rows},
                          {"precision", one.precision},
                          {"recall", one.recall},
                          {"f1", one.f1},
                          {"missed", one.rows - one.hits},
                          {"wrongly_given", one.given - one.hits}};
    addInterval("precision", one.precisionInterval(), perClass[one.name]);
    addInterval("recall", one.recallInterval(), perClass[one.name]);
    addInterval("f1", one.f1Interval(), perClass[one.name]);
  }
  Json json{{"rows", metrics->rows},
            {"accuracy", metrics->accuracy},
            {"macro_f1", metrics->macroF1},
            {"loss", metrics->loss},
            {"classes", classes},
            {"per_class", perClass},
            {"confusion", metrics->target.isMultiLabel() ? Json() : Json(metrics->confusion)},
            {"trained_rows", orNull(metrics->trainedRows)},
            {"majority", orNull(metrics->majority)},
            {"macro_precision", metrics->macroPrecision},
            {"macro_recall", metrics->macroRecall},
            {"target", metrics->target.name()},
            {"micro_f1", metrics->microF1},
            {"never_predicted", metrics->neverPredicted()}};
  addInterval("accuracy", metrics->accuracyInterval(), json);
  addInterval("macro_f1", metrics->macroF1Interval(), json);
  addInterval("micro_f1", metrics->microF1Interval(), json);
  return json;
}

std::string intervalText(Interval interval) {
  return fmt::format("{:.1f}–{:.1f}%", 100 * interval.low, 100 * interval.high);
}

void printRemarks(const Metrics& metrics) {
  if (metrics.target.isMultiLabel()) {
    printLine(Message(messages::f1Line, percent(metrics.macroF1),
                      intervalText(metrics.macroF1Interval()), percent(metrics.microF1),
                      intervalText(metrics.microF1Interval())));
  }
  printRefusals(metrics);
  for (const auto& remark : remarksOn(metrics.majority, metrics.neverPredicted(), metrics.target))
    printLine(remark);
}

Option withTrainedFlag() {
  return {"--with-trained", "",
          phrase("CommandLine", "Also score rows that the model was trained on")};
}

void printMetrics(const Metrics& metrics, bool holdsTrained) {
  if (holdsTrained) printLine(Message(messages::scoresTrainedRows));
  printLine(Message(messages::metricsLine, percent(metrics.accuracy), percent(metrics.macroF1),
                    decimal(metrics.loss, 4), metrics.rows));
  printLine(Message(messages::intervalsLine, intervalText(metrics.accuracyInterval()),
                    intervalText(metrics.macroF1Interval())));
  printRemarks(metrics);
  TextTable table{{translate(messages::columnClass), translate(messages::columnRows),
                   translate(messages::columnPrecision), translate(messages::columnRecall), "F1",
                   translate(messages::columnInterval)}};
  for (const auto& one : metrics.perClass) {
    table.push_back({one.name, std::to_string(one.rows), percent(one.precision),
                     percent(one.recall), percent(one.f1), intervalText(one.f1Interval())});
  }
  print("\n");
  printTable(table, 1);
  if (metrics.target.isMultiLabel() || metrics.perClass.size() > widestConfusion) return;
  print("\n");
  printConfusion(metrics);
}

Command evalCommand() {
  return {.name = "eval",
          .summary = phrase("CommandLine", "Score a model on labelled texts"),
          .options = withDataFlags(
              withDecisionFlags({kModelArgument,
                                 {"FILE", "", phrase("CommandLine", "The labelled texts"), true},
                                 withTrainedFlag(),
                                 probeFlag(),
                                 kThreadsFlag,
                                 kDeviceFlag,
                                 jsonFlag()})),
          .run = evaluate};
}

}  // namespace attune::cli
