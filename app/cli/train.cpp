// The commands that train: train, pretrain, resume, replay and fork.

#include "app/cli/commands.h"
#include "app/cli/data_flags.h"
#include "app/cli/decision_flags.h"
#include "app/cli/encoders.h"
#include "app/cli/messages.h"
#include "app/cli/metrics_output.h"
#include "app/cli/run_display.h"
#include "app/cli/shared_json.h"
#include "app/cli/signals.h"
#include "core/batch/messages.h"
#include "core/label/project_model.h"
#include "core/models/catalog.h"
#include "core/predict/messages.h"
#include "core/predict/review_policy.h"
#include "core/settings/upgrade.h"
#include "core/store/run_folder.h"
#include "core/store/run_record.h"
#include "core/store/workspace.h"

namespace attune::cli {
namespace fs = std::filesystem;
namespace {

RunRequest withNewFolder(RunRequest request, const Arguments& arguments) {
  if (arguments.has("--out")) {
    request.folder = pathOf(arguments, "--out");
  } else if (arguments.has("--name")) {
    request.reserveFolder(defaultWorkspace(), arguments.text("--name"));
  } else {
    throw InputError(messages::needsOutOrName);
  }
  return request;
}

void warnOfIdleKeys(const Settings& assigned, const Settings& run) {
  const auto& model = modelInfo(run.text("model"));
  for (const auto& [key, value] : assigned.given()) {
    // How many layers are tuned by default is not known before the data is read.
    if (affects(run, key) || (key == "lr.encoder" && usesEncoder(run) && !run.has("tuned_layers")))
      continue;
    warn(!model.uses(key)    ? Message(messages::settingHasNoEffect, key, model.id)
         : !usesEncoder(run) ? Message(messages::settingNeedsEncoder, key)
                             : Message(key == "lr.encoder" ? messages::settingNeedsTunedLayers
                                                           : messages::settingIdleOnEncoder,
                                       key));
  }
}

// Later sources win: the preset, the config file, the flags, and --set.
Settings settingsOf(const Arguments& arguments, const Settings& fixed) {
  pathOf(arguments, "--encoder");
  Settings settings;
  if (arguments.has("--preset")) settings = preset(arguments.text("--preset")).settings;
  if (arguments.has("--config")) {
    const auto config = readConfigFile(pathOf(arguments, "--config"));
    if (config.given().empty()) warn(Message(messages::configIsEmpty, arguments.text("--config")));
    refuseEarlierEdition(config);
    settings.overlay(config);
  }
  settings.overlay(arguments.settings({"model", "encoder", "seed", "threads", "device"}));
  if (const auto goal = goalOf(arguments)) settings.set("precision_goal", *goal);
  settings.overlay(fixed);
  settleEncoder(settings);
  warnOfIdleKeys(arguments.settings({"encoder"}), settings);
  return settings;
}

// Of the saved model, if that is a language model.
std::optional<double> bestPerplexity(const RunResult& result, const fs::path& run) {
  std::optional<double> perplexity;
  if (!result.model) return {};
  for (const auto& event : readEventsButSteps(run)) {
    const auto* validation = std::get_if<ValidationEvent>(&event);
    if (validation != nullptr && validation->best && validation->values.contains(kPerplexity)) {
      perplexity = validation->values.at(kPerplexity);
    }
  }
  return perplexity;
}

Json resultJson(const RunResult& result, const fs::path& run) {
  Json json{{"run", run.string()},
            {"state", stateName(result.summary.state)},
            {"steps", result.summary.steps},
            {"best_epoch", result.summary.bestEpoch},
            {"best_step", result.summary.bestStep},
            {"changes", changesJson(result.summary.changes)},
            {"cut_rows", result.summary.cutRows},
            {"train_seconds", result.summary.trainSeconds},
            {"valid", metricsJson(result.valid)},
            {"test", metricsJson(result.test)},
            {"network", metricsJson(result.network)},
            {"baseline", metricsJson(result.baseline)}};
  if (result.model && usesEncoder(result.model->settings()))
    json["encoder"] = result.model->settings().text("encoder");
  if (const auto* policy = result.model ? result.model->reviewPolicy() : nullptr)
    json["review_policy"] = toJson(*policy);
  if (const auto perplexity = bestPerplexity(result, run)) json[kPerplexity] = *perplexity;
  return json;
}

void printResult(const RunResult& result, const fs::path& run) {
  TextTable table{{"", translate(messages::columnRows), translate(messages::columnAccuracy),
                   translate(messages::columnInterval), translate(messages::columnMacroF1),
                   translate(messages::columnLoss)}};
  const auto add = [&](const Phrase& title, const std::optional<Metrics>& metrics) {
    if (!metrics) return;
    table.push_back({translate(title), std::to_string(metrics->rows), percent(metrics->accuracy),
                     intervalText(metrics->accuracyInterval()), percent(metrics->macroF1),
                     decimal(metrics->loss, 4)});
  };
  add(messages::rowValid, result.valid);
  add(messages::rowTest, result.test);
  add(messages::rowNetwork, result.network);
  add(messages::rowBaseline, result.baseline);
  printTable(table, 1);
  const auto& summary = result.summary;
  if (const auto& scored = result.test ? result.test : result.valid) printRemarks(*scored);
  if (summary.cutRows > 0) {
    printLine(Message(messages::textsCut, result.model->settings().integer("max_tokens"),
                      summary.cutRows));
  }
  if (summary.steps > 0)
    printLine(Message(messages::runTook, summary.steps, duration(summary.trainSeconds)));
  if (const auto changes = readRunEntry(run).changes(); !changes.empty()) {
    printLine(Message(messages::runWasSteered, changes));
  }
  for (const auto& line : describeKeptEpoch(summary)) printLine(line);
  if (const auto* policy = result.model->reviewPolicy(); policy != nullptr && policy->threshold)
    printLine(policy->inWords());
  printLine(Message(messages::modelIsAt, modelFileOf(run)));
  if (const auto perplexity = bestPerplexity(result, run)) {
    printLine(
        Message(messages::pretrainingEnded, decimal(*perplexity, 1), shellQuoted(run.string())));
  }
}

RunResult trainInView(const RunRequest& request, const RunNotes& notes, bool mayDownload) {
  Controls controls;
  const std::stop_callback onSignal(interruption(), [&] { controls.interrupt(); });
  auto observer = runDisplay();
  if (mayDownload) observer.needsEncoder = download;
  bool started = false;
  observer.started = [&, show = observer.started](const RunStart& start) {
    if (notes != RunNotes{}) writeRunNotes(request.folder, notes);
    started = true;
    show(start);
  };
  try {
    return executeRun(request, controls, observer);
  } catch (const Error& error) {
    if (!started || !readRunEntry(request.folder).crashed()) throw;
    throw Error(messages::runFailed, error.message(), shellQuoted(request.folder.string()));
  }
}

void execute(const RunRequest& request, const Arguments& arguments) {
  const auto result =
      trainInView(request, {.name = arguments.text("--name"), .text = arguments.text("--notes")},
                  arguments.settings({"encoder"}).has("encoder"));
  if (arguments.has("--json")) printJson(resultJson(result, request.folder));
  if (result.summary.state == RunState::Interrupted) {
    note(Message(messages::runInterrupted, result.summary.steps,
                 shellQuoted(request.folder.string())));
    throw Cancelled();
  }
  if (!arguments.has("--json")) printResult(result, request.folder);
  if (result.model && request.data.train.size() == 1) {
    if (const auto verdict =
            compareWithSuggestions(*result.model, request.data.train[0], {.stop = interruption()}))
      note(*verdict);
  }
  if (const auto* policy = result.model ? result.model->reviewPolicy() : nullptr;
      policy != nullptr && !policy->threshold) {
    flushOutput();
    throw Error(messages::allNeedReview);
  }
}

void startRun(const Arguments& arguments, const Settings& fixed) {
  const RunRequest request{.data = dataOf(arguments),
                           .settings = settingsOf(arguments, fixed),
                           .pins = arguments.all("--pin")};
  execute(withNewFolder(request, arguments), arguments);
}

void resumeRun(const Arguments& arguments) {
  execute({.kind = RunRequest::Kind::Resume,
           .folder = pathOf(arguments, "RUN"),
           .dataFolder = pathOf(arguments, "--data")},
          arguments);
}

void deriveRun(RunRequest::Kind kind, const Arguments& arguments) {
  RunRequest request{.kind = kind,
                     .source = pathOf(arguments, "RUN"),
                     .settings = arguments.settings(),
                     .dataFolder = pathOf(arguments, "--data")};
  request.atStep = arguments.integer("--at", 0, INT32_MAX);
  warnOfIdleKeys(request.settings, readRunRecord(request.source).settings);
  execute(withNewFolder(request, arguments), arguments);
}

const Option outOption{"--out", "RUN", phrase("CommandLine", "A new folder for the run")};
const Option nameOption{
    "--name", "TEXT",
    phrase("CommandLine", "The run's name; without --out, it gets a folder in the workspace")};
const Option notesOption{"--notes", "TEXT", phrase("CommandLine", "Notes to keep with the run")};

}  // namespace

Command trainCommand() {
  return {
      .name = "train",
      .summary = phrase("CommandLine", "Train a model"),
      .options = withDataFlags(
          {{"--train", "FILE", phrase("CommandLine", "Labelled texts; may be repeated"), true,
            true},
           {"--valid", "FILE", phrase("CommandLine", "Validation rows; else they are set aside")},
           {"--test", "FILE", phrase("CommandLine", "Test rows; else they are set aside")},
           outOption,
           {"--model", "ID", phrase("CommandLine", "One that `attune-cli models` lists")},
           encoderFlag(),
           {"--preset", "NAME", phrase("CommandLine", "Settings that `attune-cli models` lists")},
           {"--config", "TOML", phrase("CommandLine", "Settings from a file")},
           kSetFlag,
           goalFlag(),
           {"--vectors", "FILE", phrase("CommandLine", "Word vectors to start from")},
           {"--unlabelled", "FILE", phrase("CommandLine", "More texts, without labels")},
           {"--pretrained", "MODEL", phrase("CommandLine", "A language model to start from")},
           {"--dictionary", "FILE", phrase("CommandLine", "Words to keep whole, one to a line")},
           {"--stopwords", "FILE", phrase("CommandLine", "Words to leave out, one on each line")},
           {"--pin", "TEXT", phrase("CommandLine", "Keep this sentence's heatmaps, epoch by epoch"),
            false, true},
           {"--seed", "N", phrase("CommandLine", "The same seed repeats a run")},
           kThreadsFlag,
           kDeviceFlag,
           nameOption,
           notesOption,
           jsonFlag()}),
      .run = [](const Arguments& given) { startRun(given, {}); },
      .savesOnSignal = true};
}

Command pretrainCommand() {
  auto command = trainCommand();
  command.name = "pretrain";
  command.summary = phrase("CommandLine", "Train a language model for later runs to start from");
  std::erase_if(command.options, [](const Option& option) {
    return option.name == "--model" || option.name == "--encoder" ||
           option.name == "--precision-goal";
  });
  command.run = [](const Arguments& given) { startRun(given, {{"model", kLanguageModel}}); };
  return command;
}

Command resumeCommand() {
  return {.name = "resume",
          .summary = phrase("CommandLine", "Go on with a run from its checkpoint"),
          .options = {kRunArgument, kMovedDataFlag, jsonFlag()},
          .run = resumeRun,
          .savesOnSignal = true};
}

Command replayCommand() {
  return {.name = "replay",
          .summary = phrase("CommandLine", "Repeat a run from its start, live changes included"),
          .options = {kRunArgument, outOption, kMovedDataFlag, nameOption, notesOption, jsonFlag()},
          .run = [](const Arguments& given) { deriveRun(RunRequest::Kind::Replay, given); },
          .savesOnSignal = true};
}

Command forkCommand() {
  return {.name = "fork",
          .summary =
              phrase("CommandLine", "Start a run from another's checkpoint, with other settings"),
          .options = {kRunArgument,
                      outOption,
                      kSetFlag,
                      {"--at", "STEP",
                       phrase("CommandLine", "Start from this step, by replaying up to it")},
                      kMovedDataFlag,
                      nameOption,
                      notesOption,
                      jsonFlag()},
          .run = [](const Arguments& given) { deriveRun(RunRequest::Kind::Fork, given); },
          .savesOnSignal = true};
}

}  // namespace attune::cli
