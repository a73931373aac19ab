// A fit for the Python module: its rows come in files that the module has just written.

#include <chrono>

#include "app/cli/encoders.h"
#include "app/cli/metrics_output.h"
#include "app/cli/shared_json.h"
#include "app/cli/signals.h"
#include "app/cli/worker.h"
#include "core/data/labels.h"
#include "core/data/splitting/split.h"
#include "core/encoder/hub.h"
#include "core/io/error.h"
#include "core/models/catalog.h"
#include "core/run/run.h"
#include "core/store/steered.h"
#include "core/store/workspace.h"

namespace attune::cli {
namespace {

using Names = std::vector<std::string>;

// Attune's reader would merge or drop such classes, where Python's caller counts on each.
void checkClasses(const Names& classes) {
  std::map<std::string, std::string> byKey;
  for (const auto& name : classes) {
    if (labelSpelling(name).empty() || isMissingValue(name) || name == kNoLabel)
      throw InputError(
          phrase("PythonFit", "The class \"{0}\" reads as a missing label. Rename it."), name);
    if (const auto [other, isNew] = byKey.emplace(labelKey(name), name); !isNew)
      throw InputError(phrase("PythonFit",
                              "The classes \"{0}\" and \"{1}\" differ only in case or spacing. "
                              "Merge them, or rename one."),
                       other->second, name);
  }
}

RunRequest runOf(const Json& request) {
  RunRequest run{.keepsData = true};
  const auto& files = request.at("files");
  run.data.train = {files.at("train").get<std::string>()};
  for (const auto& [key, path] : kDataFiles) run.data.*path = files.value(key, "");
  run.data.options = {.textColumns = {"text"},
                      .labelColumn = "label",
                      .groupColumn = request.at("grouped") ? "group" : "",
                      .target = request.at("several") ? kMultiple : kSingle};
  if (const auto name = request.value("preset", ""); !name.empty())
    run.settings = preset(name).settings;
  run.settings.set("test_share", 0.0);  // the caller has its own way to test
  for (const auto& [key, value] : request.at("settings").items())
    run.settings.assign(key + '=' + value.get<std::string>());
  settleEncoder(run.settings);
  if (const auto& folder = request.at("run"); folder.is_string()) {
    run.folder = folder.get<std::string>();
  } else if (folder.get<bool>()) {
    run.reserveFolder(defaultWorkspace(), "python");
  }
  return run;
}

// Training waits here, so a change acts from the very next step.
void letCallbackSteer(const StepEvent& step, Controls& controls) {
  sendToPython({{"step", step.step}, {"epoch", step.epoch}, {"values", step.values}});
  while (const auto order = receiveFromPython()) {
    if (order->contains("go")) {
      if (order->at("go") == false) controls.stop();
      return;
    }
    try {
      const auto key = order->at("key").get<std::string>();
      controls.change(key, parseSetting(key, order->at("value").get<std::string>()));
      sendToPython({{"result", nullptr}});
    } catch (const InputError& error) {
      sendToPython(errorJson(error));
    }
  }
  controls.interrupt();
}

void tellVerdict(const ControlEvent& control) {
  auto differences = Json::object();
  for (const auto& [key, one] : control.differences)
    differences[key] = {one.value, one.low, one.high};
  sendToPython({{"verdict", describeVerdict(control, control.changes).text()},
                {"epoch", control.epoch},
                {"differences", differences}});
}

RunObserver observerFor(bool hasCallback, Controls& controls) {
  using Clock = std::chrono::steady_clock;
  return {.status =
              [due = Clock::now()](const RunStatus& status) mutable {
                if (Clock::now() < due) return;
                due = Clock::now() + std::chrono::milliseconds(100);
                const auto activity = status.phase == Phase::Training
                                          ? translate(phrase("PythonFit", "Training"))
                                          : status.activity.text();
                sendToPython({{"share", status.share}, {"activity", activity}});
              },
          .event =
              [hasCallback, &controls](const Event& event) {
                if (const auto* scored = std::get_if<ValidationEvent>(&event))
                  sendToPython({{"validation", scored->values}, {"epoch", scored->epoch}});
                if (const auto* control = std::get_if<ControlEvent>(&event)) tellVerdict(*control);
                if (const auto* step = std::get_if<StepEvent>(&event);
                    step != nullptr && hasCallback)
                  letCallbackSteer(*step, controls);
              },
          .warning = [](const Message& warning) { sendToPython({{"warning", warning.text()}}); },
          .needsEncoder = [](const std::string& name,
                             const Progress& progress) { fetchEncoder(name, progress); }};
}

}  // namespace

Json fitForPython(const Json& request) {
  const auto classes = request.at("classes").get<Names>();
  checkClasses(classes);
  const auto run = runOf(request);
  Controls controls;
  const std::stop_callback onSignal(interruption(), [&] { controls.interrupt(); });
  const auto observer = observerFor(request.at("callback"), controls);
  const auto result =
      run.folder.empty()
          ? fit(loadSplit(run.data, withDefaults(run.settings, {}), {.stop = interruption()}),
                run.settings, controls, observer, run.data)
          : executeRun(run, controls, observer);
  if (!result.model) throw Cancelled();
  result.model->copyTo(request.at("model").get<std::string>());
  std::vector<std::ptrdiff_t> columns;  // each class's place among the caller's
  for (const auto& name : result.model->classes())
    columns.push_back(std::ranges::find(classes, labelKey(name), labelKey) - classes.begin());
  return {{"columns", columns},
          {"settings", settingsJson(result.model->settings())},
          {"validation", metricsJson(result.valid)},
          {"run", run.folder.string()}};
}

}  // namespace attune::cli
