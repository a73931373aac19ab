// The commands that look at runs: runs and export.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/data_flags.h"
#include "app/cli/messages.h"
#include "app/cli/metrics_output.h"
#include "app/cli/shared_json.h"
#include "core/exports/export_folder.h"
#include "core/exports/run_table.h"
#include "core/models/catalog.h"
#include "core/predict/predictor.h"
#include "core/store/open_model.h"
#include "core/study/study_folder.h"

namespace attune::cli {
namespace fs = std::filesystem;
namespace {

Interval intervalOf(const Score& score) {
  return intervalOfShare(score.accuracy, score.independentRows());
}

Json entryJson(const RunEntry& run) {
  auto scores = Json::object();
  for (const auto& [name, score] : run.summary.scores) {
    scores[name] = {{"rows", score.rows},
                    {"accuracy", score.accuracy},
                    {"macro_f1", score.macroF1},
                    {"micro_f1", score.value(Measure::MicroF1)},
                    {"loss", score.loss},
                    {"accuracy_low", intervalOf(score).low},
                    {"accuracy_high", intervalOf(score).high},
                    {"majority", score.majority ? Json(*score.majority) : Json()}};
  }
  return {{"run", run.folder.string()},
          {"name", run.name()},
          {"notes", run.notes.text},
          {"created", run.record.created},
          {"state", shownState(run)},
          {"steps", run.summary.steps},
          {"best_epoch", run.summary.bestEpoch},
          {"train_seconds", run.summary.trainSeconds},
          {"scores", scores},
          {"settings", settingsJson(run.finalSettings())},
          {"first_settings", settingsJson(run.record.settings)},
          {"changes", changesJson(run.summary.changes)},
          {"best_step", run.summary.bestStep},
          {"forked_from",
           run.record.forkedFrom.empty() ? Json() : Json(run.record.forkedFrom.string())}};
}

void printRuns(std::span<const RunEntry> runs) {
  std::vector<std::vector<std::string>> table{
      {translate(messages::columnFolder), translate(messages::columnName),
       translate(messages::columnModel), translate(messages::columnState),
       translate(messages::columnSteps), translate(messages::rowValid),
       translate(messages::rowTest), translate(messages::columnInterval),
       translate(messages::columnNetwork), translate(messages::columnChanges)}};
  for (const auto& run : runs) {
    const auto accuracy = [&](const char* part) {
      const auto score = run.summary.scores.find(part);
      return score != run.summary.scores.end() ? percent(score->second.accuracy) : "";
    };
    const auto test = run.summary.scores.find("test");
    table.push_back({run.folder.filename().string(), run.notes.name,
                     run.problem ? "" : modelAndEncoder(run.record.settings),
                     std::string(shownState(run)), std::to_string(run.summary.steps),
                     accuracy("valid"), accuracy("test"),
                     test != run.summary.scores.end() ? intervalText(intervalOf(test->second)) : "",
                     accuracy("network"), run.changes()});
  }
  printTable(table, 4);
}

std::vector<RunEntry> runsAt(const fs::path& folder) {
  if (isRunFolder(folder)) return {readRunEntry(folder)};
  ProgressBar bar;
  return listRuns(isStudyFolder(folder) ? runsOfStudy(folder) : folder, {},
                  bar.track(Message(messages::barReading)));
}

void showRuns(const Arguments& arguments) {
  if (arguments.has("--json") && arguments.has("--csv")) {
    throw InputError(messages::optionsExclude, "--json", "--csv");
  }
  const auto folder = arguments.has("DIR") ? fs::path(arguments.text("DIR")) : defaultWorkspace();
  std::error_code ignored;
  if (arguments.has("DIR") && !fs::is_directory(folder, ignored)) {
    throw InputError(messages::notAWorkspace, folder);
  }
  const auto runs = runsAt(folder);
  for (const auto& run : runs) {
    if (run.problem) warn(*run.problem);
  }
  if (arguments.has("--json")) {
    for (const auto& run : runs) printJson(entryJson(run));
  } else if (arguments.has("--csv")) {
    print(runsAsCsv(runs));
  } else if (runs.empty()) {
    note(Message(messages::noRunsIn, folder));
  } else {
    printRuns(runs);
  }
}

void exportRun(const Arguments& arguments) {
  if (arguments.has("--model")) {
    openModel(arguments.text("RUN"))->save(pathOf(arguments, "--model"));
    print(printable(arguments.text("--model")) + '\n');
    if (!arguments.has("--out")) return;
  }
  if (!arguments.has("--out"))
    throw InputError(messages::wrongCall, Message(phrase("Help", "{0} is required"), "--out"),
                     "export --help");
  std::vector<ExportKind> kinds;
  for (const auto& name : arguments.all("--only")) {
    const auto* kind = std::ranges::find(kExportKinds, name, [](auto one) { return nameOf(one); });
    if (kind == std::end(kExportKinds)) throw InputError(messages::unknownExport, name);
    if (std::ranges::count(kinds, *kind) == 0) kinds.push_back(*kind);
  }
  const bool all = kinds.empty();
  ProgressBar bar;
  const RunExport run(arguments.text("RUN"), arguments.text("--data"),
                      bar.track(Message(messages::barReading)));
  for (const auto kind : kExportKinds) {
    if (!all && std::ranges::count(kinds, kind) == 0) continue;
    const auto reason = run.whyNot(kind);
    if (reason && !all) throw InputError(*reason);
    if (reason) note(*reason);
    if (!reason && all) kinds.push_back(kind);
  }
  ExportFolder folder(pathOf(arguments, "--out"), arguments.text("RUN"), kinds);
  for (const auto kind : kinds) {
    const auto file = folder.fileOf(kind);
    run.write(kind, file, bar.track(Message(messages::barWriting, file.filename())));
    folder.noteWritten(kind);
    print(printable(file.string()) + '\n');
  }
}

}  // namespace

Command runsCommand() {
  return {
      .name = "runs",
      .summary = phrase("CommandLine", "List the runs in a folder"),
      .options = {{"DIR", "", phrase("CommandLine", "A workspace or a study; else the default")},
                  {"--csv", "", phrase("CommandLine", "Print CSV, with the settings that differ")},
                  jsonFlag()},
      .run = showRuns};
}

Command exportCommand() {
  return {
      .name = "export",
      .summary = phrase("CommandLine", "Write a run's split, test predictions and vectors as CSV"),
      .options = {{"RUN", "", phrase("CommandLine", "The folder of a run"), true},
                  {"--out", "DIR", phrase("CommandLine", "The folder to write to")},
                  {"--model", "FILE",
                   phrase("CommandLine", "Save the run's model as one whole file")},
                  {"--only", "KIND",
                   phrase("CommandLine",
                          "split, predictions, topics or sentences; may be repeated"),
                   false, true},
                  {"--data", "DIR", phrase("CommandLine", "Where the run's data was moved to")}},
      .run = exportRun};
}

}  // namespace attune::cli
