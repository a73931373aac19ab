#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/data_flags.h"
#include "app/cli/messages.h"
#include "app/cli/shared_json.h"
#include "app/cli/signals.h"
#include "core/io/file.h"
#include "core/models/catalog.h"
#include "core/topics/messages.h"
#include "core/topics/report.h"

namespace attune::cli {
namespace fs = std::filesystem;
using topics::Experiment;
using topics::Fit;
using topics::Results;
namespace {

constexpr auto keyIsIdle =
    phrase("TopicsKeyIsIdle", "The setting {0} affects none of these topic models.");
constexpr auto folderInUse =
    phrase("TopicsFolderInUse", "{0} is not an empty folder. Give --out a new one.");
constexpr auto resultsAreIn =
    phrase("TopicsResultsAreIn", "The scores, the top words and the topic vectors are in {0}.");
constexpr auto fitsDiverged = phrase("TopicsFitsDiverged", "{0} of {1} fits diverged. {2}");

DataSpec dataOver(DataSpec data, const Arguments& arguments) {
  auto given = dataOf(arguments);
  if (!given.train.empty()) return given;
  for (const auto& [key, path] : kDataFiles) {
    if (!(given.*path).empty()) data.*path = given.*path;
  }
  if (given.options != ReadOptions()) data.options = given.options;
  return data;
}

std::vector<std::int64_t> seedsOf(const Arguments& arguments) {
  if (arguments.text("--seeds").find(',') == std::string::npos) {
    return topics::firstSeeds(*arguments.integer("--seeds", 1, topics::kMostSeeds));
  }
  std::vector<std::int64_t> seeds;
  for (const auto& seed : commaSeparated(arguments.text("--seeds"))) {
    seeds.push_back(std::get<std::int64_t>(parseSetting("seed", seed)));
  }
  return seeds;
}

// Later sources win: the file, the preset, the flags, and --set.
Experiment experimentOf(const Arguments& arguments) {
  const auto file = pathOf(arguments, "EXPERIMENT");
  if (arguments.has("--data") && arguments.has("--train")) {
    throw InputError(attune::messages::optionsExclude, "--data", "--train");
  }
  if (arguments.has("--data") && file.empty()) {
    throw InputError(attune::messages::optionNeedsOption, "--data", "EXPERIMENT");
  }
  auto experiment =
      file.empty() ? Experiment() : topics::readExperimentFile(file, pathOf(arguments, "--data"));
  experiment.data = dataOver(experiment.data, arguments);
  const auto takeList = [&](const char* name, std::vector<std::string>& list) {
    if (arguments.has(name)) list = commaSeparated(arguments.text(name));
  };
  takeList("--models", experiment.models);
  takeList("--inputs", experiment.inputs);
  takeList("--probes", experiment.probes);
  if (arguments.has("--seeds")) experiment.seeds = seedsOf(arguments);
  if (arguments.has("--score-on")) experiment.scoreOn = arguments.text("--score-on");
  experiment.topWords = arguments.integer("--top-words", 0, 1000).value_or(experiment.topWords);

  if (arguments.has("--preset")) {
    experiment.assign(topics::withoutListedKeys(preset(arguments.text("--preset")).settings));
  }
  Settings assigned;
  for (const std::string key : {"topics", "threads"}) {
    if (arguments.has("--" + key)) assigned.set(key, arguments.text("--" + key));
  }
  for (const auto& assignment : arguments.all("--set")) assigned.assign(assignment);
  experiment.assign(assigned);
  check(experiment);
  for (const auto& [key, value] : assigned.given()) {
    if (key != "threads" && !hasEffect(experiment, key)) warn(Message(keyIsIdle, key));
  }
  return experiment;
}

Json fitJson(const Results& results, const Fit& fit) {
  Json json{{"seed", fit.seed}, {"npmi", fit.coherence}};
  for (std::size_t probe = 0; probe < fit.probes.size(); ++probe) {
    json["probes"][results.experiment.probes[probe]] = {{"accuracy", fit.probes[probe].accuracy},
                                                        {"macro_f1", fit.probes[probe].macroF1}};
  }
  for (const auto& topic : fit.topics) {
    json["topics"].push_back({{"npmi", topic.coherence}, {"words", topic.words}});
  }
  return json;
}

Json resultsJson(const Results& results) {
  const auto& probes = results.experiment.probes;
  Json json{{"planned", results.planned()},
            {"done", results.done()},
            {"failed", results.failures.size()},
            {"score", results.settings.text("score")},
            {"scored_on", results.onTest() ? "test" : "valid"},
            {"train_rows", results.split->train.size()},
            {"scored_rows", results.scored().size()},
            {"majority", scoreOf(results, results.majority)},
            {"rows", Json::array()},
            {"comparisons", Json::array()}};
  for (const auto& row : results.rows) {
    Json line{{"model", row.model}, {"input", row.input}};
    for (std::size_t probe = 0; probe < probes.size(); ++probe) {
      line["probes"][probes[probe]] = spreadJson(probeSpread(results, row, probe));
    }
    line["npmi"] = spreadJson(coherenceSpread(row));
    line["fits"] = Json::array();
    for (const auto& fit : row.fits) line["fits"].push_back(fitJson(results, fit));
    json["rows"].push_back(line);
  }
  for (const auto& [row, against, differences] : contrastsOf(results)) {
    for (std::size_t probe = 0; probe < probes.size(); ++probe) {
      json["comparisons"].push_back({{"row", row},
                                     {"against", against},
                                     {"probe", probes[probe]},
                                     {"pairs", differences[probe].pairs},
                                     {"difference", differences[probe].mean},
                                     {"low", differences[probe].low},
                                     {"high", differences[probe].high},
                                     {"p", differences[probe].pValue}});
    }
  }
  return json;
}

// The scores come last, where a terminal leaves them in view.
void printResults(const Results& results) {
  for (const auto& row : results.rows) {
    if (row.fits.empty() || results.experiment.topWords == 0) continue;
    printLine(titleOf(row));
    printTable(wordTable(row.fits.front()));
    print("\n");
  }
  if (const auto contrasts = contrastsOf(results); !contrasts.empty()) {
    printTable(contrastTable(results, contrasts), 3);
    printLine(Message(topics::messages::noteDifferences));
    print("\n");
  }
  printTable(scoreTable(results), 2);
  print("\n");
  for (const auto& footnote : footnotes(results)) printLine(footnote);
}

void runTopics(const Arguments& arguments) {
  const auto experiment = experimentOf(arguments);
  const auto out = pathOf(arguments, "--out");
  std::error_code unreadable;
  if (fs::exists(out, unreadable) &&
      !(fs::is_directory(out, unreadable) && fs::is_empty(out, unreadable))) {
    throw InputError(folderInUse, out);
  }

  Results results;
  bool cancelled = false;
  try {
    ProgressBar bar;
    const auto keep = [&](const Results& soFar) {
      results = soFar;
      if (out.empty()) return;
      makeFolders(out);
      writeReports(results, out);
    };
    const auto show = [&](const Message& activity, double share) { bar.show(activity, share); };
    runExperiment(experiment, {warn, show, keep}, interruption());
  } catch (const Cancelled&) {
    if (results.done() == 0) throw;
    cancelled = true;
  }
  if (arguments.has("--json")) {
    printJson(resultsJson(results));
  } else {
    printResults(results);
    if (!out.empty()) printLine(Message(resultsAreIn, out));
  }
  flushOutput();
  if (cancelled) throw Cancelled();
  if (!results.failures.empty()) {
    throw Error(fitsDiverged, results.failures.size(), results.planned(), results.failures.front());
  }
}

}  // namespace

Command topicsCommand() {
  return {
      .name = "topics",
      .summary = phrase("CommandLine", "Fit topic models, and score their topics"),
      .options = withDataFlags(
          {{"EXPERIMENT", "", phrase("CommandLine", "A TOML file of data, lists and settings")},
           {"--data", "DIR", phrase("CommandLine", "The folder that its data's paths start from")},
           {"--train", "FILE", phrase("CommandLine", "Labelled texts; may be repeated"), false,
            true},
           {"--valid", "FILE", phrase("CommandLine", "Validation rows; else they are set aside")},
           {"--test", "FILE", phrase("CommandLine", "Test rows; else they are set aside")},
           {"--models", "ID[,ID]",
            phrase("CommandLine", "lda, vae, prodlda, avb, avbc-unsupervised, avbc, avbc-head")},
           {"--inputs", "ID[,ID]", phrase("CommandLine", "counts, tf, tfidf")},
           {"--probes", "ID[,ID]", phrase("CommandLine", "svm, knn, tree")},
           {"--seeds", "N[,N]", phrase("CommandLine", "How many seeds, or a list of them")},
           {"--topics", "N", phrase("CommandLine", "The number of topics")},
           {"--top-words", "N", phrase("CommandLine", "Words to list for each topic")},
           {"--score-on", "PART", phrase("CommandLine", "test, or valid while choosing settings")},
           {"--preset", "NAME", phrase("CommandLine", "Settings that `attune-cli models` lists")},
           {"--set", "KEY=VALUE", phrase("CommandLine", "A setting; may be repeated"), false, true},
           {"--vectors", "FILE", phrase("CommandLine", "Word vectors for AVBC's classifier")},
           {"--dictionary", "FILE", phrase("CommandLine", "Words to keep whole, one to a line")},
           {"--stopwords", "FILE", phrase("CommandLine", "Words to leave out, one on each line")},
           {"--threads", "N", phrase("CommandLine", "Threads to compute with")},
           {"--out", "DIR", phrase("CommandLine", "A new folder for CSV and Markdown files")},
           jsonFlag()}),
      .run = runTopics,
      .savesOnSignal = true};
}

}  // namespace attune::cli
