#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/data_flags.h"
#include "app/cli/decision_flags.h"
#include "app/cli/messages.h"
#include "app/cli/metrics_output.h"
#include "core/explain/inspection.h"
#include "core/explain/messages.h"
#include "core/store/open_model.h"

namespace attune::cli {
namespace {

constexpr std::size_t widestConfusion = 15;

void printConfusion(const Metrics& metrics) {
  std::vector<std::vector<std::string>> table{{translate(messages::columnConfusion)}};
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
  const auto threads = arguments.integer("--threads", 0, 1024).value_or(0);
  const auto device =
      parseSetting("device", arguments.has("--device") ? arguments.text("--device") : "cpu");
  Metrics metrics;
  bool holdsTrained = false;
  {
    ProgressBar bar;
    const auto reading = bar.track(Message(messages::barReading));
    const auto model = knowingTrainedTexts(
        decidingAsAsked(openModel(arguments.text("MODEL"), std::get<std::string>(device)),
                        arguments),
        {}, reading);
    const auto rows = std::make_shared<InspectedRows>(rowsForScoring(
        readFileRows(*model, arguments.text("FILE"), readOptionsFrom(arguments), reading),
        {&model, 1}, arguments.has("--with-trained")));
    for (const auto& warning : rows->warnings) warn(warning);
    holdsTrained = rows->holdsTrained;
    metrics =
        inspect(model, rows, static_cast<int>(threads), bar.track(Message(messages::barScoring)))
            .metrics;
  }
  if (arguments.has("--json")) {
    auto json = metricsJson(metrics);
    json["with_trained"] = holdsTrained;
    printJson(json);
  } else {
    printMetrics(metrics, holdsTrained);
  }
}

}  // namespace

Json metricsJson(const std::optional<Metrics>& metrics) {
  if (!metrics) return nullptr;
  auto perClass = Json::object();
  for (const auto& one : metrics->perClass) {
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
  auto classes = Json::array();
  for (const auto& one : metrics->perClass) classes.push_back(one.name);
  const auto f1 = metrics->macroF1Interval();
  return {{"rows", metrics->rows},
          {"accuracy", metrics->accuracy},
          {"macro_f1", metrics->macroF1},
          {"loss", metrics->loss},
          {"classes", classes},
          {"per_class", perClass},
          {"confusion", metrics->target.isMultiLabel() ? Json() : Json(metrics->confusion)},
          {"trained_rows", metrics->trainedRows ? Json(*metrics->trainedRows) : Json()},
          {"accuracy_low", metrics->accuracyInterval().low},
          {"accuracy_high", metrics->accuracyInterval().high},
          {"macro_f1_low", f1.low},
          {"macro_f1_high", f1.high},
          {"majority", metrics->majority ? Json(*metrics->majority) : Json()},
          {"macro_precision", metrics->macroPrecision},
          {"macro_recall", metrics->macroRecall},
          {"target", metrics->target.name()},
          {"micro_f1", metrics->microF1},
          {"micro_f1_low", metrics->microF1Interval().low},
          {"micro_f1_high", metrics->microF1Interval().high},
          {"never_predicted", metrics->neverPredicted()}};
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
                    fmt::format("{:.4f}", metrics.loss), metrics.rows));
  printLine(Message(messages::intervalsLine, intervalText(metrics.accuracyInterval()),
                    intervalText(metrics.macroF1Interval())));
  printRemarks(metrics);
  std::vector<std::vector<std::string>> table{
      {translate(messages::columnClass), translate(messages::columnRows),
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
          .options = withDataFlags(withDecisionFlags(
              {{"MODEL", "", phrase("CommandLine", "A model file, or the folder of a run"), true},
               {"FILE", "", phrase("CommandLine", "The labelled texts"), true},
               withTrainedFlag(),
               {"--threads", "N", phrase("CommandLine", "Threads to compute with")},
               {"--device", "D", phrase("CommandLine", "auto, cpu or cuda")},
               jsonFlag()})),
          .run = evaluate};
}

}  // namespace attune::cli
