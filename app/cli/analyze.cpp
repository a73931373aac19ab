// The command `analyze`: its options, and which analysis takes which.

#include "app/cli/analyze.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "app/cli/analyze_messages.h"
#include "app/cli/commands.h"
#include "app/cli/data_flags.h"
#include "app/cli/messages.h"
#include "app/cli/metrics_output.h"
#include "app/cli/shared_json.h"
#include "core/data/labels.h"
#include "core/explain/messages.h"
#include "core/explain/outside_answers.h"
#include "core/text/unicode.h"

namespace attune::cli {
namespace {

namespace say = messages::analyze;
using Names = std::vector<std::string>;

struct Kind {
  std::string name;
  void (*run)(const Analysis&);
  Names takes;  // besides those that all take; FILE brings the options that say how to read it
  Names needs;
};

Names operator+(Names first, const Names& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

std::vector<Kind> kinds() {
  const Names rows{"FILE", "--part", "--data"};
  const auto scored = rows + Names{"--with-trained"};
  const Names query{"--label",         "--predicted", "--wrong", "--missed",
                    "--wrongly-given", "--search",    "--sort",  "--limit"};
  const Names sample{"--sample", "--seed"};
  return {
      {"errors", analyzeErrors, scored + query + Names{"--out"}},
      {"compare",
       analyzeComparison,
       scored + Names{"--against", "--require-no-worse", "--search", "--sort", "--limit"},
       {"--against"}},
      {"sentence", analyzeSentence, {"--text", "--remove", "--towards"}, {"--text"}},
      {"heatmaps",
       analyzeHeatmaps,
       rows + query + Names{"--text", "--out", "--towards"},
       {"--out"}},
      {"faithfulness", analyzeFaithfulness, scored + sample},
      {"key-phrases", analyzeKeyPhrases, Names{"FILE", "--data"} + sample, {"FILE"}},
      {"timeline", analyzeTimeline, {}},
      {"robustness", analyzeRobustness,
       scored + sample + Names{"--against", "--epsilons", "--epsilon-scale"}},
      {"attack", analyzeAttack, {"--text", "--epsilon-scale"}, {"--text"}},
      {"topics", analyzeTopics, rows + Names{"--limit"}},
      {"map", analyzeMap, rows + Names{"--space", "--limit", "--out"}},
      {"confidence", analyzeConfidence, scored},
      {"wrong-labels", analyzeWrongLabels, rows + Names{"--judge", "--limit", "--out"}},
  };
}

// Those that only some analyses take.
std::vector<Option> particularOptions() {
  return {
      {"FILE", "", phrase("CommandLine", "Labelled texts; else the run's own rows")},
      {"--part", "P", phrase("CommandLine", "Of a run's rows: valid (the default), test or train")},
      kMovedDataFlag,
      withTrainedFlag(),
      {"--against", "MODEL", phrase("CommandLine", "Another model, for the same rows"), false,
       true},
      {"--require-no-worse", "POINTS",
       phrase("CommandLine", "Fail unless the model is shown to be less than this much worse")},
      {"--text", "TEXT", phrase("CommandLine", "A text to explain or to attack"), false, true},
      {"--remove", "N", phrase("CommandLine", "Leave out this token, counted from 1"), false, true},
      {"--label", "CLASS", phrase("CommandLine", "Only rows with this label")},
      {"--predicted", "CLASS", phrase("CommandLine", "Only rows with this prediction")},
      {"--wrong", "", phrase("CommandLine", "Only rows that the model gets wrong")},
      {"--missed", "CLASS",
       phrase("CommandLine", "Only rows that have this label and did not get it")},
      {"--wrongly-given", "CLASS",
       phrase("CommandLine", "Only rows that got this label and lack it")},
      towardsFlag(),
      {"--search", "TEXT", phrase("CommandLine", "Only rows that hold this text")},
      {"--sort", "KEY", phrase("CommandLine", "loss (the default), confidence, doubt or row")},
      {"--limit", "N", phrase("CommandLine", "How many rows, or words of a topic, to list")},
      {"--sample", "N", phrase("CommandLine", "How many rows to measure on")},
      {"--seed", "N", phrase("CommandLine", "The same seed draws the same sample")},
      {"--epsilons", "E[,E]", phrase("CommandLine", "The sizes of the attack")},
      {"--epsilon-scale", "S", phrase("CommandLine", "token (the default) or text")},
      {"--space", "S",
       phrase("CommandLine", "The vectors to map: sentences (the default) or topics")},
      {"--judge", "J", phrase("CommandLine", "auto, model, cross-fitted or both")},
      {"--out", "FILE",
       phrase("CommandLine", "Write the heatmaps as HTML, or a whole list as CSV or xlsx")}};
}

void checkOptions(const Kind& kind, const Arguments& given) {
  for (const auto& option : particularOptions()) {
    if (given.has(option.name) && std::ranges::count(kind.takes, option.name) == 0) {
      throw InputError(say::idleOption, kind.name, option.name,
                       fmt::format("{}", fmt::join(kind.takes + Names{"--json"}, ", ")));
    }
  }
  for (const auto& name : kind.needs) {
    if (!given.has(name)) throw InputError(say::needsOption, kind.name, name);
  }
  given.refuseBoth("FILE", "--part");
  if (!given.has("FILE") && readOptionsFrom(given) != ReadOptions()) {
    throw InputError(say::flagNeedsFile);
  }
}

void analyze(const Arguments& given) {
  const auto all = kinds();
  Names names(all.size());
  std::ranges::transform(all, names.begin(), &Kind::name);
  const auto& kind = all[given.choice("ANALYSIS", names)];
  checkOptions(kind, given);
  kind.run(Analysis(given));
}

}  // namespace

std::size_t Analysis::count(std::string_view option, std::size_t fallback) const {
  return given.has(option) ? *given.integer(option, 1, 1'000'000'000) : fallback;
}

std::vector<std::string> Analysis::texts() const {
  auto all = given.all("--text");
  if (!std::ranges::all_of(all, isValidUtf8)) throw InputError(messages::predictTextNotUtf8);
  return all;
}

InspectedRows Analysis::readRows(const Predictor& model) const {
  const auto part = static_cast<RowPart>(given.choice("--part", {"valid", "test", "train"}));
  const auto path = given.text("MODEL");
  ProgressBar bar;
  const auto progress = bar.track(messages::barReading);
  if (given.has("FILE"))
    return readFileRows(model, given.text("FILE"), readOptionsFrom(given), progress);
  if (!std::filesystem::is_directory(path)) throw InputError(say::needsRows, path);
  return readRunRows(path, part, given.text("--data"), progress);
}

Inspection Analysis::inspect() const {
  const auto loaded = model();
  const auto rows = std::make_shared<InspectedRows>(readRows(*loaded));
  for (const auto& warning : rows->warnings) warn(warning);
  return attune::inspect(loaded, rows, given.threads(), ProgressBar().track(messages::barScoring));
}

std::vector<Inspection> Analysis::score() const {
  const auto paths = Names{given.text("MODEL")} + given.all("--against");
  const bool takesPredictions = given.text("ANALYSIS") == "compare";
  std::vector<std::shared_ptr<const Predictor>> models;
  for (const auto& path : paths) {
    if (given.has("ANALYSIS") && isPredictionsFile(path)) {  // to `eval` it is misplaced data
      if (takesPredictions && !models.empty()) continue;
      throw InputError(messages::outsideOnlyCompared, path);
    }
    models.push_back(knowingTrainedTexts(openAsAsked(path, given), given.text("--data"),
                                         ProgressBar().track(messages::barReading)));
  }
  const auto all = readRows(*models.front());
  const auto rows =
      std::make_shared<InspectedRows>(rowsForScoring(all, models, given.has("--with-trained")));
  for (const auto& warning : rows->warnings) warn(warning);
  std::vector<Inspection> inspections;
  inspections.reserve(paths.size());
  for (const auto& one : models) {
    inspections.push_back(
        attune::inspect(one, rows, given.threads(), ProgressBar().track(messages::barScoring)));
  }
  if (models.size() < paths.size()) inspections.push_back(inspectOutside(paths.back(), all, rows));
  return inspections;
}

void printScores(const Inspection& inspection, Json json) {
  const auto& rows = *inspection.source;
  json["trained_rows"] = orNull(rows.trainedRows);
  json["with_trained"] = rows.holdsTrained;
  printJson(json);
}

RowQuery Analysis::query(const Inspection& inspection) const {
  const auto classOf = [&](std::string_view option) -> std::optional<int> {
    if (!given.has(option)) return {};
    const auto& classes = inspection.classes;
    const auto found = std::ranges::find(classes, labelKey(given.text(option)), labelKey);
    return found != classes.end() ? found - classes.begin() : given.choice(option, classes);
  };
  constexpr std::pair<RowOrder, bool> kOrders[] = {{RowOrder::Loss, true},
                                                   {RowOrder::Confidence, true},
                                                   {RowOrder::Confidence, false},
                                                   {RowOrder::Row, false}};
  const auto [order, descending] =
      kOrders[given.choice("--sort", {"loss", "confidence", "doubt", "row"})];
  return {classOf("--label"),
          classOf("--predicted"),
          given.has("--wrong"),
          given.text("--search"),
          order,
          descending,
          classOf("--missed"),
          classOf("--wrongly-given")};
}

void printNumbers(const TextTable& table, std::size_t firstNumberColumn) {
  print("\n");
  printTable(table, firstNumberColumn);
}

Command analyzeCommand() {
  std::vector<Option> options{
      {"ANALYSIS", "",
       phrase("CommandLine",
              "errors, compare, sentence, heatmaps, faithfulness, key-phrases, timeline, "
              "robustness, attack, topics, map, confidence or wrong-labels"),
       true},
      kModelArgument};
  std::ranges::copy(particularOptions(), std::back_inserter(options));
  options.push_back({"--network", "", phrase("CommandLine", "Of a blend, take the network alone")});
  options.insert(options.end(), {kThreadsFlag, kDeviceFlag, jsonFlag()});
  return {.name = "analyze",
          .summary = phrase("CommandLine", "See why a model answers as it does"),
          .options = withDataFlags(withDecisionFlags(std::move(options))),
          .run = analyze};
}

}  // namespace attune::cli
