// Also the command `thresholds`, which shows and saves what these options set.

#include "app/cli/decision_flags.h"

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/data_flags.h"
#include "app/cli/messages.h"
#include "core/data/labels.h"
#include "core/store/open_model.h"

namespace attune::cli {
namespace {

constexpr auto notAThreshold =
    phrase("NotAThreshold",
           "--threshold {0} is not understood. Write CLASS=P, with P from 0 to 1, or only P for "
           "every class.");
constexpr auto modelLacksClass =
    phrase("ModelLacksClass", "The model has no class \"{0}\". Choose one of: {1}.");
constexpr auto refusesUnfamiliarTexts = phrase(
    "RefusesUnfamiliarTexts", "A text unlike those in training gets the answer \"none of these\".");

int classNamed(const Predictor& model, const std::string& name) {
  const auto& classes = model.classes();
  const auto found = std::ranges::find(classes, labelKey(name), labelKey);
  if (found == classes.end()) throw InputError(modelLacksClass, name, quotedList(classes));
  return static_cast<int>(found - classes.begin());
}

void showThresholds(const Arguments& arguments) {
  const auto model = openAsAsked(arguments.text("MODEL"), arguments);
  if (arguments.has("--out")) {
    model->save(pathOf(arguments, "--out"));
    note(Message(messages::modelIsAt, arguments.text("--out")));
  }
  Json json{{"target", model->target().name()},
            {"none_of_these", model->blend().refusesUnfamiliar}};
  TextTable table{titles({messages::columnClass, messages::columnThreshold})};
  for (std::size_t i = 0; const double threshold : model->thresholds()) {
    json["thresholds"][model->classes()[i]] = threshold;
    table.push_back({model->classes()[i++], decimal(threshold)});
  }
  if (arguments.has("--json")) return printJson(json);
  printTable(table, 1);
  if (model->blend().refusesUnfamiliar) printLine(Message(refusesUnfamiliarTexts));
}

}  // namespace

std::vector<Option> withDecisionFlags(std::vector<Option> options) {
  options.push_back({.name = "--threshold",
                     .value = "[CLASS=]P",
                     .help = phrase("CommandLine", "Give a class only from this probability on"),
                     .repeatable = true});
  options.push_back({"--none-of-these", "",
                     phrase("CommandLine", "Give no class to a text unlike those in training")});
  return options;
}

std::shared_ptr<const Predictor> openAsAsked(const std::string& path, const Arguments& arguments) {
  auto model = openModel(
      path, arguments.has("--device") ? arguments.settings({"device"}).text("device") : "cpu");
  if (auto network = arguments.has("--network") ? model->networkAlone() : nullptr) model = network;
  if (!arguments.has("--threshold") && !arguments.has("--none-of-these")) return model;
  auto thresholds = model->thresholds();
  for (const auto& rule : arguments.all("--threshold")) {
    const auto equals = rule.rfind('=');
    const double value = labelNumber(rule.substr(equals + 1)).value_or(-1);
    if (value < 0 || value > 1) throw InputError(notAThreshold, rule);
    if (equals == std::string::npos) {
      std::ranges::fill(thresholds, value);
    } else {
      thresholds[classNamed(*model, rule.substr(0, equals))] = value;
    }
  }
  return model->deciding(std::move(thresholds),
                         arguments.has("--none-of-these") || model->blend().refusesUnfamiliar);
}

Option towardsFlag() {
  return {"--towards", "CLASS",
          phrase("CommandLine", "The class to attribute; else the most probable one")};
}

std::optional<int> towardsOf(const Predictor& model, const Arguments& arguments) {
  if (!arguments.has("--towards")) return {};
  return classNamed(model, arguments.text("--towards"));
}

Command thresholdsCommand() {
  return {.name = "thresholds",
          .summary = phrase("CommandLine", "Show a model's thresholds, or save it with others"),
          .options = withDecisionFlags(
              {kModelArgument,
               {"--out", "FILE", phrase("CommandLine", "Save the changed model here")},
               jsonFlag()}),
          .run = showThresholds};
}

}  // namespace attune::cli
