// Also the command `thresholds`, which shows and saves what these options set.

#include "app/cli/decision_flags.h"

#include <nlohmann/json.hpp>

#include "app/cli/analyze.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/data_flags.h"
#include "app/cli/messages.h"
#include "app/cli/metrics_output.h"
#include "core/data/labels.h"
#include "core/explain/calibration.h"
#include "core/predict/review_policy.h"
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

constexpr auto notAGoal = phrase("NotAGoal",
                                 "--precision-goal {0} is not understood. Write a share above 0 "
                                 "and below 1, such as 0.98 or 98%.");

int classNamed(const Predictor& model, const std::string& name) {
  const auto& classes = model.classes();
  const auto found = std::ranges::find(classes, labelKey(name), labelKey);
  if (found == classes.end()) throw InputError(modelLacksClass, name, quotedList(classes));
  return static_cast<int>(found - classes.begin());
}

void showThresholds(const Arguments& arguments) {
  arguments.refuseWithout("FILE", "--precision-goal");
  auto model = openAsAsked(arguments.text("MODEL"), arguments);
  if (const auto goal = goalOf(arguments)) {
    const auto policy = fitReviewPolicy(gradeRows(Analysis(arguments).score().front()), *goal);
    if (!policy.threshold) throw Error(policy.inWords());
    model = model->reviewing(policy);
  }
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
  const auto* policy = model->reviewPolicy();
  json["review_policy"] = policy != nullptr ? Json(toJson(*policy)) : Json();
  if (arguments.has("--json")) return printJson(json);
  printTable(table, 1);
  if (model->blend().refusesUnfamiliar) printLine(Message(refusesUnfamiliarTexts));
  if (policy != nullptr) printLine(policy->inWords());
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
  if (arguments.has("--probe")) model = model->probeAlone();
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
  auto changed = model->deciding(
      std::move(thresholds), arguments.has("--none-of-these") || model->blend().refusesUnfamiliar);
  if (model->reviewPolicy() != nullptr && changed->reviewPolicy() == nullptr &&
      !arguments.has("--precision-goal"))
    warn(Message(phrase("PolicyDropped",
                        "The review policy does not hold for other thresholds, and is left out. "
                        "Set it anew with `attune-cli thresholds --precision-goal`.")));
  return changed;
}

Option probeFlag() {
  return {"--probe", "", phrase("CommandLine", "Take the probe alone, as an ONNX export holds it")};
}

Option goalFlag() {
  return {"--precision-goal", "P",
          phrase("CommandLine", "How often answers that need no review must be right")};
}

std::optional<double> goalOf(const Arguments& arguments) {
  if (!arguments.has("--precision-goal")) return {};
  const auto typed = arguments.text("--precision-goal");
  const bool inPercent = typed.ends_with('%');
  const double goal = labelNumber(typed.substr(0, typed.size() - (inPercent ? 1 : 0))).value_or(0) /
                      (inPercent ? 100 : 1);
  if (goal <= 0 || goal >= 1) throw InputError(notAGoal, typed);
  return goal;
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
  return {
      .name = "thresholds",
      .summary = phrase("CommandLine", "Show a model's thresholds, or save it with others"),
      .options = withDataFlags(withDecisionFlags(
          {kModelArgument,
           {"FILE", "",
            phrase("CommandLine", "Labelled texts for the goal; else the run's validation rows")},
           goalFlag(),
           kMovedDataFlag,
           {"--out", "FILE", phrase("CommandLine", "Save the changed model here")},
           jsonFlag()})),
      .run = showThresholds};
}

}  // namespace attune::cli
