// The commands that look at runs: runs and export.

#include <algorithm>

#include "app/cli/commands.h"
#include "app/cli/data_flags.h"
#include "app/cli/messages.h"
#include "app/cli/metrics_output.h"
#include "app/cli/shared_json.h"
#include "core/exports/onnx.h"
#include "core/exports/run_export.h"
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
                    {"majority", orNull(score.majority)}};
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
  TextTable table{
      titles({messages::columnFolder, messages::columnName, messages::columnModel,
              messages::columnState, messages::columnSteps, messages::rowValid, messages::rowTest,
              messages::columnInterval, messages::columnNetwork, messages::columnChanges})};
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
  return listRuns(isStudyFolder(folder) ? runsOfStudy(folder) : folder, {},
                  ProgressBar().track(messages::barReading));
}

void showRuns(const Arguments& arguments) {
  arguments.refuseBoth("--json", "--csv");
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
  }
  if (arguments.has("--onnx")) {
    for (const auto& remark :
         exportOnnx(*openModel(arguments.text("RUN")), pathOf(arguments, "--onnx")))
      note(remark);
    print(printable(arguments.text("--onnx")) + '\n');
  }
  if (!arguments.has("--out") && (arguments.has("--model") || arguments.has("--onnx"))) return;
  if (!arguments.has("--out"))
    throw InputError(messages::wrongCall, Message(phrase("Help", "{0} is required"), "--out"),
                     "export --help");
  const std::vector<std::string> names(kExportNames.begin(), kExportNames.end());
  const auto only = arguments.all("--only");
  for (const auto& name : only) {
    if (std::ranges::count(names, name) == 0) refuseChoice("--only", name, names);
  }
  const RunExport run(arguments.text("RUN"), arguments.text("--data"),
                      ProgressBar().track(messages::barReading));
  std::vector<ExportKind> kinds;
  for (const auto& name : only.empty() ? names : only) {
    const auto kind = static_cast<ExportKind>(std::ranges::find(names, name) - names.begin());
    if (const auto reason = run.whyNot(kind)) {
      if (!only.empty()) throw InputError(*reason);
      note(*reason);
    } else if (std::ranges::count(kinds, kind) == 0) {
      kinds.push_back(kind);
    }
  }
  exportToFolder(pathOf(arguments, "--out"), arguments.text("RUN"), kinds,
                 [&](ExportKind kind, const fs::path& file) {
                   run.write(kind, file,
                             ProgressBar().track(Message(messages::barWriting, file.filename())));
                   print(printable(file.string()) + '\n');
                 });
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
      .summary = phrase("CommandLine",
                        "Write a run's rows and vectors as CSV, or its model as a file or as ONNX"),
      .options = {kRunArgument,
                  {"--out", "DIR", phrase("CommandLine", "The folder to write to")},
                  {"--model", "FILE",
                   phrase("CommandLine", "Save the run's model as one whole file")},
                  {"--onnx", "DIR",
                   phrase("CommandLine",
                          "Write the encoder and the probe of a run or a model file as ONNX")},
                  {"--only", "KIND",
                   phrase("CommandLine",
                          "split, predictions, topics or sentences; may be repeated"),
                   false, true},
                  kMovedDataFlag},
      .run = exportRun};
}

}  // namespace attune::cli
