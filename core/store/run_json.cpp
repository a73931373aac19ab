// The JSON side of the store: events, summaries, labels and pending changes.

#include <algorithm>
#include <array>
#include <cmath>
#include <nlohmann/json.hpp>

#include "core/io/file.h"
#include "core/store/messages.h"
#include "core/store/run_files.h"
#include "core/store/run_folder.h"

namespace attune {
using Json = nlohmann::ordered_json;
namespace {

// In the order of RunState.
constexpr std::array<std::string_view, 5> stateNames{"running", "interrupted", "diverged",
                                                     "stopped", "finished"};

std::string dumped(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace) + '\n';
}

// JSON has no numbers that are not finite.
Json fromNumber(double number) {
  if (std::isnan(number)) return "nan";
  if (std::isinf(number)) return number > 0 ? "inf" : "-inf";
  return number;
}

double numberOf(const Json& json) {
  if (json.is_string()) {
    const auto& text = json.get_ref<const std::string&>();
    if (text == "nan") return NAN;
    if (text == "inf") return INFINITY;
    if (text == "-inf") return -INFINITY;
  }
  return json.get<double>();
}

Json fromValues(const std::map<std::string, double>& values) {
  auto json = Json::object();
  for (const auto& [key, value] : values) json[key] = fromNumber(value);
  return json;
}

std::map<std::string, double> valuesOf(const Json& json) {
  std::map<std::string, double> values;
  for (const auto& [key, value] : json.get_ref<const Json::object_t&>())
    values[key] = numberOf(value);
  return values;
}

SettingValue settingOf(const Json& json) {
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number_integer()) return json.get<std::int64_t>();
  if (json.is_number()) return json.get<double>();
  return json.get<std::string>();
}

Json stamped(const char* type, const auto& event) {
  return {{"type", type}, {"step", event.step}, {"epoch", fromNumber(event.epoch)}};
}

Json fromEvent(const StepEvent& event) {
  auto json = stamped("step", event);
  json["values"] = fromValues(event.values);
  return json;
}

Json fromEvent(const ValidationEvent& event) {
  auto json = stamped("validation", event);
  json["values"] = fromValues(event.values);
  json["best"] = event.best;
  if (event.ramping) json["ramping"] = true;
  return json;
}

Json fromEvent(const BaselineEvent& event) {
  return {{"type", "baseline"},
          {"variant", event.variant},
          {"accuracy", fromNumber(event.accuracy)},
          {"macro_f1", fromNumber(event.macroF1)}};
}

Json fromEvent(const ChangeEvent& event) {
  auto json = stamped("change", event);
  json["key"] = event.key;
  std::visit([&](const auto& value) { json["value"] = value; }, event.value);
  return json;
}

Json fromEvent(const DivergedEvent& event) {
  auto json = stamped("diverged", event);
  json["term"] = event.term;
  json["rate_key"] = event.rateKey;
  return json;
}

Json fromEvent(const StopEvent& event) {
  return stamped("stop", event);
}

Json fromEvent(const ControlEvent& event) {
  auto json = stamped("control", event);
  json["values"] = fromValues(event.values);
  json["best"] = event.best;
  json["changes"] = event.changes;
  json["differences"] = Json::object();
  for (const auto& [key, one] : event.differences)
    json["differences"][key] = {{"value", one.value}, {"low", one.low}, {"high", one.high}};
  return json;
}

std::optional<Event> eventOf(const Json& json) {
  const auto text = [&](const char* key) { return json.at(key).get<std::string>(); };
  const auto type = text("type");
  if (type == "baseline") {
    return BaselineEvent{text("variant"), numberOf(json.at("accuracy")),
                         numberOf(json.at("macro_f1"))};
  }
  if (!json.at("step").is_number_integer()) return {};
  const auto step = json.at("step").get<std::int64_t>();
  const auto epoch = numberOf(json.at("epoch"));
  if (type == "step") return StepEvent{step, epoch, valuesOf(json.at("values"))};
  if (type == "validation") {
    const auto best = json.at("best").get<bool>();
    const auto ramping = json.value("ramping", false);
    return ValidationEvent{step, epoch, valuesOf(json.at("values")), best, ramping};
  }
  if (type == "change") {
    auto value = settingOf(json.at("value"));
    return ChangeEvent{step, epoch, text("key"), std::move(value)};
  }
  if (type == "diverged") {
    auto rateKey = text("rate_key");
    return DivergedEvent{step, epoch, text("term"), std::move(rateKey)};
  }
  if (type == "stop") return StopEvent{step, epoch};
  if (type != "control") return {};
  ControlEvent event{step, epoch, valuesOf(json.at("values"))};
  json.at("best").get_to(event.best);
  event.changes = text("changes");
  for (const auto& [key, one] : json.at("differences").items())
    event.differences[key] = {numberOf(one.at("value")), numberOf(one.at("low")),
                              numberOf(one.at("high"))};
  return event;
}

Json fromChanges(const std::vector<ChangeEvent>& changes) {
  auto json = Json::array();
  for (const auto& change : changes) json.push_back(fromEvent(change));
  return json;
}

std::vector<ChangeEvent> changesOf(const Json& json, const std::filesystem::path& file) {
  std::vector<ChangeEvent> changes;
  for (const auto& item : json) {
    const auto event = eventOf(item);
    if (!event || !std::holds_alternative<ChangeEvent>(*event)) {
      throw InputError(messages::runFileDamaged, file);
    }
    changes.push_back(std::get<ChangeEvent>(*event));
  }
  return changes;
}

// A summary of Attune 0.1 has neither the changes nor the best step.
void completeFromLog(const std::filesystem::path& run, RunSummary& summary) {
  for (const auto& event : readEventsButSteps(run)) {
    if (const auto* change = std::get_if<ChangeEvent>(&event)) summary.changes.push_back(*change);
    const auto* validation = std::get_if<ValidationEvent>(&event);
    if (validation != nullptr && validation->best) summary.bestStep = validation->step;
  }
}

// Parses the file, checks its format, and hands it to `read`.
template <typename Read>
auto readJsonFile(const std::filesystem::path& file, Read read) {
  try {
    const auto json = Json::parse(readSmallFile(file, 64U << 20U));
    const auto format = json.at("format").get<std::int64_t>();
    if (format > runfiles::format) {
      throw InputError(messages::formatTooNew, file, format, runfiles::format);
    }
    return read(json);
  } catch (const Json::exception&) {
    throw InputError(messages::runFileDamaged, file);
  }
}

}  // namespace

std::string_view stateName(RunState state) {
  return stateNames.at(static_cast<std::size_t>(state));
}

std::string runfiles::toText(const Event& value) {
  return dumped(std::visit([](const auto& event) { return fromEvent(event); }, value), -1);
}

std::optional<Event> runfiles::parseEvent(std::string_view line) {
  try {
    auto event = eventOf(Json::parse(line));
    if (const auto* change = event ? std::get_if<ChangeEvent>(&*event) : nullptr) {
      checkSetting(change->key, change->value);
    }
    return event;
  } catch (const Json::exception&) {
    return {};
  } catch (const InputError&) {
    return {};
  }
}

std::string runfiles::toText(const RunSummary& value) {
  auto scores = Json::object();
  for (const auto& [name, score] : value.scores) {
    scores[name] = {{"rows", score.rows},
                    {"accuracy", fromNumber(score.accuracy)},
                    {"macro_f1", fromNumber(score.macroF1)},
                    {"loss", fromNumber(score.loss)}};
    if (score.microF1) scores[name]["micro_f1"] = *score.microF1;
    if (score.majority) scores[name]["majority"] = *score.majority;
    if (score.effectiveRows) scores[name]["effective_rows"] = *score.effectiveRows;
  }
  return dumped({{"format", format},
                 {"state", stateName(value.state)},
                 {"steps", value.steps},
                 {"epoch", fromNumber(value.epoch)},
                 {"best_epoch", value.bestEpoch},
                 {"train_seconds", fromNumber(value.trainSeconds)},
                 {"scores", scores},
                 {"best_step", value.bestStep},
                 {"changes", fromChanges(value.changes)},
                 {"cut_rows", value.cutRows},
                 {"never_predicted", value.neverPredicted},
                 {"version", value.version},
                 {"computer", value.computer},
                 {"wall_seconds", value.wallSeconds},
                 {"parameters", value.parameters},
                 {"frozen_parameters", value.frozenParameters}},
                2);
}

RunSummary runfiles::readSummary(const std::filesystem::path& file) {
  return readJsonFile(file, [&](const Json& json) {
    const auto* state = std::ranges::find(stateNames, json.at("state").get<std::string>());
    if (state == stateNames.end()) throw InputError(messages::runFileDamaged, file);
    RunSummary value{.state = static_cast<RunState>(state - stateNames.begin()),
                     .steps = json.at("steps").get<std::int64_t>(),
                     .epoch = numberOf(json.at("epoch")),
                     .bestEpoch = json.at("best_epoch").get<std::int64_t>(),
                     .trainSeconds = numberOf(json.at("train_seconds"))};
    for (const auto& [name, score] : json.at("scores").get_ref<const Json::object_t&>()) {
      value.scores[name] = {.rows = score.at("rows").get<std::int64_t>(),
                            .accuracy = numberOf(score.at("accuracy")),
                            .macroF1 = numberOf(score.at("macro_f1")),
                            .loss = numberOf(score.at("loss"))};
      if (score.contains("effective_rows")) {
        value.scores[name].effectiveRows = numberOf(score.at("effective_rows"));
      }
      if (score.contains("micro_f1")) value.scores[name].microF1 = numberOf(score.at("micro_f1"));
      if (score.contains("majority")) value.scores[name].majority = numberOf(score.at("majority"));
    }
    value.version = json.value("version", "");
    value.computer = json.value("computer", "");
    value.wallSeconds = json.value("wall_seconds", 0.0);
    value.parameters = json.value("parameters", std::int64_t{0});
    value.frozenParameters = json.value("frozen_parameters", std::int64_t{0});
    if (json.contains("changes")) {
      json.at("best_step").get_to(value.bestStep);
      value.changes = changesOf(json.at("changes"), file);
      json.at("cut_rows").get_to(value.cutRows);
      json.at("never_predicted").get_to(value.neverPredicted);
    } else {
      completeFromLog(file.parent_path(), value);
    }
    return value;
  });
}

std::string runfiles::toText(const RunNotes& value) {
  return dumped({{"format", format}, {"name", value.name}, {"notes", value.text}}, 2);
}

RunNotes runfiles::readNotes(const std::filesystem::path& file) {
  return readJsonFile(file, [](const Json& json) {
    RunNotes value;
    json.at("name").get_to(value.name);
    json.at("notes").get_to(value.text);
    return value;
  });
}

std::string runfiles::toText(const Pending& value) {
  return dumped(
      {{"format", format}, {"since", value.since}, {"changes", fromChanges(value.changes)}}, -1);
}

runfiles::Pending runfiles::readPending(const std::filesystem::path& file) {
  return readJsonFile(file, [&](const Json& json) {
    const auto since = json.at("since").get<std::uint64_t>();
    return Pending{since, changesOf(json.at("changes"), file)};
  });
}

}  // namespace attune
