#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/data_flags.h"
#include "app/cli/messages.h"
#include "app/cli/metrics_output.h"
#include "core/data/dataset.h"
#include "core/predict/predictor.h"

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

void evaluate(const Arguments& arguments) {
  const auto threads = arguments.integer("--threads", 0, 1024).value_or(0);
  auto options = readOptionsFrom(arguments);
  const auto device =
      parseSetting("device", arguments.has("--device") ? arguments.text("--device") : "cpu");
  const auto model = Predictor::load(arguments.text("MODEL"), std::get<std::string>(device));
  if (options.classMap.empty()) options.classMap = model->readOptions().classMap;

  Metrics metrics;
  {
    ProgressBar bar;
    auto classes = model->classes();
    std::vector<Message> warnings;
    const auto rows = readLabelled(arguments.text("FILE"), options, classes, warnings,
                                   bar.track(Message(messages::barReading)), model->readOptions());
    for (const auto& warning : warnings) warn(warning);
    metrics = model->evaluate(rows, classes, static_cast<int>(threads),
                              bar.track(Message(messages::barScoring)));
  }
  if (arguments.has("--json")) {
    printJson(metricsJson(metrics));
  } else {
    printMetrics(metrics);
  }
}

}  // namespace

Json metricsJson(const std::optional<Metrics>& metrics) {
  if (!metrics) return nullptr;
  auto perClass = Json::object();
  for (const auto& one : metrics->perClass) {
    perClass[one.name] = {
        {"rows", one.rows}, {"precision", one.precision}, {"recall", one.recall}, {"f1", one.f1}};
  }
  auto classes = Json::array();
  for (const auto& one : metrics->perClass) classes.push_back(one.name);
  return {{"rows", metrics->rows},
          {"accuracy", metrics->accuracy},
          {"macro_f1", metrics->macroF1},
          {"loss", metrics->loss},
          {"classes", classes},
          {"per_class", perClass},
          {"confusion", metrics->confusion}};
}

void printMetrics(const Metrics& metrics) {
  printLine(Message(messages::metricsLine, percent(metrics.accuracy), percent(metrics.macroF1),
                    fmt::format("{:.4f}", metrics.loss), metrics.rows));
  std::vector<std::vector<std::string>> table{
      {translate(messages::columnClass), translate(messages::columnRows),
       translate(messages::columnPrecision), translate(messages::columnRecall), "F1"}};
  for (const auto& one : metrics.perClass) {
    table.push_back({one.name, std::to_string(one.rows), percent(one.precision),
                     percent(one.recall), percent(one.f1)});
  }
  print("\n");
  printTable(table, 1);
  if (metrics.perClass.size() > widestConfusion) return;
  print("\n");
  printConfusion(metrics);
}

Command evalCommand() {
  return {.name = "eval",
          .summary = phrase("CommandLine", "Score a model on labelled texts"),
          .options = withDataFlags(
              {{"MODEL", "", phrase("CommandLine", "A model file, or the folder of a run"), true},
               {"FILE", "", phrase("CommandLine", "The labelled texts"), true},
               {"--threads", "N", phrase("CommandLine", "Threads to compute with")},
               {"--device", "D", phrase("CommandLine", "auto, cpu or cuda")},
               jsonFlag()}),
          .run = evaluate};
}

}  // namespace attune::cli
