#include "app/cli/study.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstdlib>
#include <nlohmann/json.hpp>
#include <thread>

#include "app/cli/commands.h"
#include "app/cli/encoders.h"
#include "app/cli/messages.h"
#include "app/cli/run_display.h"
#include "app/cli/signals.h"
#include "core/encoder/catalogue.h"
#include "core/encoder/hub.h"
#include "core/io/system.h"
#include "core/paper/report.h"
#include "core/study/cell_run.h"
#include "core/study/queue.h"
#include "core/study/slurm.h"

namespace attune::cli {
namespace fs = std::filesystem;
namespace {

using namespace std::chrono_literals;

void printTables(std::span<const PaperTable> tables) {
  for (const auto& table : tables) {
    print(printable(table.caption) + '\n');
    printTable(textOf(table));
    print("\n");
  }
  for (const auto& table : tables) {
    for (const auto& note : table.notes) print(printable(note) + '\n');
  }
}

StudyResults report(const fs::path& folder, const Arguments& arguments) {
  ProgressBar bar;
  const auto track = [&, interrupted = interruption().stop_requested()](const Message& activity) {
    return interrupted ? Progress() : bar.track(activity);
  };
  auto results = readStudyResults(folder, track(Message(messages::barReading)));
  bool written = arguments.has("--out");
  try {
    for (const auto& damage : writeReports(results, track(Message(messages::barWriting, folder))))
      warn(damage);
  } catch (const InputError& error) {  // a folder that may be read, and not written
    if (!arguments.has("--report")) throw;
    warn(Message(messages::reportsNotWritten, error.message()));
    written = false;
  }
  if (arguments.has("--json")) {
    printJson(studyJson(results));
  } else if (results.count(CellState::Done) > 0) {
    printTables(topicTables(results));  // first, so that a terminal leaves the scores in view
    printTables(reportTables(results));
    if (written) printLine(Message(messages::reportsAreIn, folder));
  }
  return results;
}

void runHere(const StudyFolder& folder, int jobs, bool reportEach) {
  ProgressBar bar;
  const auto show = [&](const QueueStatus& status) {
    const auto ended = status.done + status.failed;
    bar.show(Message(messages::barStudy, ended, status.cells),
             static_cast<double>(ended) / static_cast<double>(status.cells), status.secondsLeft);
  };
  const auto tell = [&](const Cell& cell, const CellStatus& status) {
    if (const auto* valid = status.score("valid");
        valid != nullptr && status.state == CellState::Done) {
      note(Message(messages::cellDone, cell.name, percent(valid->accuracy)));
    } else {
      warn(Message(messages::cellFailed, cell.name, status.problem));
    }
    if (reportEach) writeReports(readStudyResults(folder.path()));
  };
  runQueue(folder, {.program = thisProgram(), .jobs = jobs}, {show, tell}, interruption());
}

void noteSubmitted(const Submission& submission) {
  const auto jobs = fmt::to_string(fmt::join(submission.jobs, ", "));
  if (submission.submitted > 0) note(Message(messages::slurmSubmitted, submission.submitted, jobs));
}

// Submits the remaining cells as room appears. A busy controller times out now and then.
void waitForSlurm(const StudyFolder& folder, const SlurmOptions& options,
                  std::vector<std::string> remaining) {
  constexpr int kMostFailuresInARow = 30;
  ProgressBar bar;
  const auto cells = static_cast<double>(folder.cells().size());
  auto left = folder.cells().size();
  int failures = 0;
  for (auto pause = 1s;; pause = std::min(pause + 1s, 30s)) {  // grows, to spare the controller
    try {
      if (!remaining.empty()) {
        const auto submission = submitToSlurm(folder, options, &remaining);
        noteSubmitted(submission);
        remaining = submission.remaining;
      }
      left = tasksInSlurm(folder.path()) + remaining.size();
      failures = 0;
    } catch (const Error& error) {
      if (++failures == kMostFailuresInARow) throw;
      if (failures == 1) warn(Message(messages::slurmAskedAgain, error.message()));
    }
    if (left == 0) return;
    for (const auto end = std::chrono::steady_clock::now() + pause;
         std::chrono::steady_clock::now() < end; std::this_thread::sleep_for(100ms)) {
      if (interruption().stop_requested()) throw Cancelled();
      bar.show(Message(messages::barSlurm, left), 1 - static_cast<double>(left) / cells);
    }
  }
}

// Returns whether tasks are left in Slurm's queue.
bool runOnSlurm(const StudyFolder& folder, const SlurmOptions& options, bool wait) {
  for (const auto& cell : folder.cells()) {
    const auto status = readCellStatus(folder.path(), cell.name);
    if (status.state == CellState::Failed)
      warn(Message(messages::cellRetried, cell.name, status.problem));
  }
  const auto submission = submitToSlurm(folder, options);
  const auto remaining = submission.remaining.size();
  if (submission.submitted + submission.queued + remaining == 0) return false;
  noteSubmitted(submission);
  if (submission.queued > 0) note(Message(messages::slurmStillQueued, submission.queued));
  if (remaining > 0)
    note(Message(wait ? messages::slurmWaitsForRoom : messages::slurmRemaining, remaining));
  if (wait) waitForSlurm(folder, options, submission.remaining);
  return !wait;
}

void listCells(const Study& study) {
  TextTable table;
  for (const auto& cell : cellsOf(study)) table.push_back({cell.name, describe(cell.settings)});
  printTable(table);
}

void runStudy(const Arguments& arguments) {
  auto study = readStudyFile(arguments.text("STUDY"));
  if (arguments.has("--data")) study.dataFolder = arguments.text("--data");
  if (arguments.has("--encoder")) {
    const auto name = arguments.text("--encoder");
    study.settings.set("encoder", isEncoderChoice(name) ? name : fullEncoderName(name));
  }
  if (arguments.has("--list")) return listCells(study);
  if (arguments.text("--out").empty()) throw InputError(messages::studyNeedsOut);
  if (arguments.has("--report")) {
    report(arguments.text("--out"), arguments);
  } else {
    runAndReport(study, arguments.text("--out"), arguments);
  }
}

// Under a time limit too short for any progress, a task would come back for ever.
bool deservesRequeue(std::int64_t stepsBefore, std::int64_t stepsAfter) {
  const char* restarts = std::getenv("SLURM_RESTART_COUNT");
  return stepsAfter > stepsBefore || restarts == nullptr || std::strtol(restarts, nullptr, 10) < 3;
}

void runTask(const Arguments& arguments) {
  const auto parent = arguments.integer("--parent", 1, INT32_MAX);
  if (parent && !endWithParent(*parent)) throw Cancelled();  // a killed queue leaves no run going
  const auto folder = arguments.text("DIR");
  const auto cell = arguments.text("CELL");
  const auto stepsBefore = stepsTakenFor(folder, cell);
  Controls controls;
  const std::stop_callback onSignal(interruption(), [&] { controls.interrupt(); });
  try {
    runCell(folder, cell, arguments.threads(), controls, runDisplay());
  } catch (const Cancelled&) {
    note(Message(messages::taskInterrupted, readCellStatus(folder, cell).summary.steps));
    if (arguments.has("--requeue") && warnedOfTimeLimit() &&
        deservesRequeue(stepsBefore, stepsTakenFor(folder, cell))) {
      requeueThisTask();
    }
    throw;
  }
}

}  // namespace

std::vector<Option> withRunningFlags(std::vector<Option> options) {
  options.insert(
      options.end(),
      {{"--jobs", "N", phrase("CommandLine", "Runs at a time on this computer")},
       {"--slurm", "", phrase("CommandLine", "Submit the missing runs as Slurm job arrays")},
       {"--partition", "NAME", phrase("CommandLine", "Slurm: the partition")},
       {"--time", "TIME", phrase("CommandLine", "Slurm: a task's time limit, such as 2:00:00")},
       {"--cores", "N", phrase("CommandLine", "Slurm: cores for each task")},
       {"--throttle", "N", phrase("CommandLine", "Slurm: the most tasks at a time")},
       {"--sbatch", "OPTION",
        phrase("CommandLine", "Slurm: as in --sbatch=--mem=8G; may be repeated"), false, true},
       {"--wait", "", phrase("CommandLine", "Slurm: wait for the tasks, and then report")},
       jsonFlag()});
  return options;
}

void runAndReport(const Study& study, const fs::path& out, const Arguments& arguments) {
  arguments.refuseBoth("--jobs", "--slurm");
  for (const char* name : {"--partition", "--time", "--cores", "--throttle", "--sbatch", "--wait"})
    arguments.refuseWithout(name, "--slurm");
  const auto jobs = static_cast<int>(arguments.integer("--jobs", 1, 1024).value_or(1));
  const SlurmOptions slurm{
      .program = thisProgram(),
      .partition = arguments.text("--partition"),
      .time = arguments.text("--time"),
      .cores = static_cast<int>(arguments.integer("--cores", 1, 1024).value_or(1)),
      .throttle = static_cast<int>(arguments.integer("--throttle", 0, 100000).value_or(0)),
      .arguments = arguments.all("--sbatch")};
  const bool kept = arguments.has("--out");
  RunObserver preparing{.note = note};
  if (arguments.has("--encoder")) preparing.needsEncoder = download;
  const StudyFolder folder(study, out, ProgressBar().track(messages::barReading), &preparing);
  for (const auto& warning : folder.warnings()) warn(warning);
  bool queued = false;
  try {
    if (arguments.has("--slurm")) {
      queued = runOnSlurm(folder, slurm, arguments.has("--wait"));
    } else {
      runHere(folder, jobs, kept && study.isOfTopics());
    }
  } catch (const Cancelled&) {
    if (study.isOfTopics()) report(folder.path(), arguments);
    flushOutput();
    if (kept) note(Message(messages::studyInterrupted));
    throw;
  }
  const auto results = report(folder.path(), arguments);
  const auto missing = results.cells.size() - results.count(CellState::Done);
  if (queued) {
    note(Message(messages::slurmCollectLater));
  } else if (missing > 0) {
    flushOutput();
    throw Error(kept ? messages::studyIncomplete : messages::runsUnfinished, missing,
                results.cells.size(), folder.path());
  }
}

Command studyCommand() {
  return {
      .name = "study",
      .summary = phrase("CommandLine", "Run a study, or go on with it, and report its results"),
      .options = withRunningFlags(
          {{"STUDY", "", phrase("CommandLine", "The study's TOML file"), true},
           {"--out", "DIR", phrase("CommandLine", "The folder for its runs and results")},
           {"--data", "DIR", phrase("CommandLine", "The folder that its data's paths start from")},
           encoderFlag(),
           {"--list", "", phrase("CommandLine", "Only list the runs that it takes")},
           {"--report", "", phrase("CommandLine", "Only report the runs that DIR holds so far")}}),
      .run = runStudy,
      .savesOnSignal = true};
}

Command studyTaskCommand() {
  return {
      .name = "study-task",
      .summary = phrase("CommandLine", "Do one run of a study; `study` calls this"),
      .options = {{"DIR", "", phrase("CommandLine", "The study's folder"), true},
                  {"CELL", "", phrase("CommandLine", "The name of the run"), true},
                  kThreadsFlag,
                  {"--parent", "PID", phrase("CommandLine", "End when this process does")},
                  {"--requeue", "", phrase("CommandLine", "Ask Slurm for a restart on SIGUSR1")}},
      .run = runTask,
      .savesOnSignal = true,
      .hidden = true};
}

}  // namespace attune::cli
