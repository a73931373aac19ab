// The commands that look at runs: runs and export.

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/messages.h"
#include "core/exports/run_export.h"
#include "core/exports/run_table.h"
#include "core/io/file.h"
#include "core/study/study_folder.h"

namespace attune::cli {
namespace fs = std::filesystem;
namespace {

Json entryJson(const RunEntry& run) {
  auto scores = Json::object();
  for (const auto& [name, score] : run.summary.scores) {
    scores[name] = {{"rows", score.rows},
                    {"accuracy", score.accuracy},
                    {"macro_f1", score.macroF1},
                    {"loss", score.loss}};
  }
  auto settings = Json::object();
  for (const auto& [key, value] : run.record.settings.given()) {
    settings[key] = std::visit([](const auto& held) { return Json(held); }, value);
  }
  return {{"run", run.folder.string()},
          {"name", run.name()},
          {"notes", run.label.notes},
          {"created", run.record.created},
          {"state", shownState(run)},
          {"steps", run.summary.steps},
          {"best_epoch", run.summary.bestEpoch},
          {"train_seconds", run.summary.trainSeconds},
          {"scores", scores},
          {"settings", settings}};
}

void printRuns(std::span<const RunEntry> runs) {
  std::vector<std::vector<std::string>> table{
      {translate(messages::columnFolder), translate(messages::columnName),
       translate(messages::columnModel), translate(messages::columnState),
       translate(messages::columnSteps), translate(messages::rowValid),
       translate(messages::rowTest)}};
  for (const auto& run : runs) {
    const auto accuracy = [&](const char* part) {
      const auto score = run.summary.scores.find(part);
      return score != run.summary.scores.end() ? percent(score->second.accuracy) : "";
    };
    table.push_back({run.folder.filename().string(), run.label.name,
                     run.problem ? "" : run.record.settings.text("model"),
                     std::string(shownState(run)), std::to_string(run.summary.steps),
                     accuracy("valid"), accuracy("test")});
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

// In the order of ExportKind.
constexpr std::array<std::string_view, 4> exportNames{"split", "predictions", "topics",
                                                      "sentences"};

void exportRun(const Arguments& arguments) {
  const auto only = arguments.all("--only");
  for (const auto& name : only) {
    if (std::ranges::count(exportNames, name) == 0) throw InputError(messages::unknownExport, name);
  }
  ProgressBar bar;
  const RunExport run(arguments.text("RUN"), arguments.text("--data"),
                      bar.track(Message(messages::barReading)));
  const fs::path folder = arguments.text("--out");
  makeFolders(folder);
  for (std::size_t i = 0; i < exportNames.size(); ++i) {
    const auto kind = static_cast<ExportKind>(i);
    if (!only.empty() && std::ranges::count(only, exportNames[i]) == 0) continue;
    if (const auto reason = only.empty() ? run.whyNot(kind) : std::nullopt) {
      note(*reason);
      continue;
    }
    const auto file = folder / (std::string(exportNames[i]) + ".csv");
    run.write(kind, file, bar.track(Message(messages::barWriting, file.filename())));
    print(file.string() + '\n');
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
                  {"--out", "DIR", phrase("CommandLine", "The folder to write to"), true},
                  {"--only", "KIND",
                   phrase("CommandLine",
                          "split, predictions, topics or sentences; may be repeated"),
                   false, true},
                  {"--data", "DIR", phrase("CommandLine", "Where the run's data was moved to")}},
      .run = exportRun};
}

}  // namespace attune::cli
