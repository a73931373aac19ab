// The actions of `label` that say what the answers come to.

#include <nlohmann/json.hpp>

#include "app/cli/console.h"
#include "app/cli/data_flags.h"
#include "app/cli/label_actions.h"
#include "app/cli/label_messages.h"
#include "app/cli/messages.h"
#include "app/cli/metrics_output.h"
#include "core/label/agreement.h"
#include "core/label/breakdown.h"
#include "core/label/hand_back.h"
#include "core/label/intake.h"
#include "core/label/messages.h"

namespace attune::cli {
namespace {

namespace tell = messages::labelling;

Json estimateJson(const std::optional<IntervalEstimate>& estimate) {
  if (!estimate) return {};
  return {{"value", estimate->value}, {"low", estimate->low}, {"high", estimate->high}};
}

Json agreementJson(const AgreementFigures& figures) {
  return {{"rows", figures.rows},
          {"agreement", estimateJson(figures.agreement)},
          {"kappa", estimateJson(figures.kappa)},
          {"alpha", estimateJson(figures.alpha)}};
}

Json agreementJson(const CoderGroup& group, std::span<const std::string> classes) {
  Json json{{"coders", group.coders}};
  json.update(agreementJson(group.overall));
  json["classes"] = Json::object();
  for (std::size_t i = 0; const auto& figures : group.ofClass)
    json["classes"][classes[i++]] = agreementJson(figures);
  return json;
}

}  // namespace

void showLabelStatus(const Arguments& given) {
  const auto project = openProject(given, LabelLog::Access::Read);
  const auto& labelling = project.labelling();
  const auto parts = given.has("--by") ? breakDown(project.rows(), given.text("--by"))
                                       : std::vector<RowsWithValue>();
  const auto features = featuresOf(project);
  const auto suggestions = suggest(labelling, features);
  const Estimates estimates(labelling, suggestions);
  const auto curve = measureLearning(labelling, features);
  const auto counts = labelling.counts();
  TextTable table{{given.text("--by"), translate(messages::columnClass), translate(tell::share),
                   translate(messages::columnInterval)}};
  const auto addShares = [&](const std::string& value, const std::optional<ClassShares>& shares) {
    const auto addLine = [&](const std::string& name, const IntervalEstimate& share) {
      table.push_back({value, name, percent(share.value), intervalText({share.low, share.high})});
    };
    auto json = Json::object();
    for (std::size_t i = 0; i < labelling.classes.size(); ++i) {
      json[labelling.classes[i]] = shares ? estimateJson(shares->ofClass[i]) : Json();
      if (shares) addLine(labelling.classes[i], shares->ofClass[i]);
    }
    if (shares && shares->unsure.value > 0)
      addLine(translate(messages::unsureShare), shares->unsure);
    if (!shares) table.push_back({value, translate(messages::sharesUnsupported)});
    return json;
  };
  const auto shares = estimates.shares();
  Json json{{"rows", project.rows().present},
            {"labelled", counts.labelled},
            {"checked", counts.checks},
            {"disputes", labelling.disputedRows().size()},
            {"edited", labelling.editedRows().size()},
            {"counts", Json::object()},
            {"accuracy", estimateJson(estimates.accuracy())},
            {"shares", addShares("", shares)},
            {"unsure", shares ? estimateJson(shares->unsure) : Json()},
            {"curve", Json::array()},
            {"still_helps", curve.stillHelps ? Json(*curve.stillHelps) : Json()}};
  for (std::size_t i = 0; const auto rows : counts.ofClass)
    json["counts"][labelling.classes[i++]] = rows;
  for (const auto& [labels, estimate] : curve.points)
    json["curve"].push_back({{"labels", labels}, {"accuracy", estimateJson(estimate)}});
  for (const auto& part : parts)
    json["groups"][part.value] = addShares(part.value, estimates.shares(part.rows));
  if (given.has("--json")) return printJson(json);
  printLine(Message(tell::counts, project.rows().present, counts.labelled, counts.checks));
  if (json["disputes"] != 0)
    printLine(Message(tell::disputes, json["disputes"].get<std::size_t>()));
  printLine(estimates.accuracyInWords());
  printLine(curve.inWords());
  print("\n");
  printTable(table, 2);
}

void showAgreement(const Arguments& given) {
  const auto project = openProject(given, LabelLog::Access::Read);
  const auto agreement = measureAgreement(project.labelling());
  if (given.has("--out")) writeAgreement(pathOf(given, "--out"), agreement);
  if (given.has("--json")) {
    auto json = agreementJson(agreement.all, agreement.classes);
    json["disputes"] = agreement.disputes;
    json["pairs"] = json["confusions"] = Json::array();
    for (const auto& pair : agreement.pairs)
      json["pairs"].push_back(agreementJson(pair, agreement.classes));
    for (const auto& [first, second, rows] : agreement.confusions)
      json["confusions"].push_back({{"labels", Json::array({first, second})}, {"rows", rows}});
    return printJson(json);
  }
  std::ranges::for_each(agreement.inWords(), printLine);
  if (agreement.disputes > 0) printLine(Message(tell::disputes, agreement.disputes));
  for (const auto& table : agreement.tables()) {
    print('\n' + table.caption + '\n');
    printTable(textOf(table), table.textColumns);
  }
}

void exportLabels(const Arguments& given) {
  const auto project = openProject(given, LabelLog::Access::Read);
  std::vector<std::uint64_t> files;
  if (given.has("FILE")) {
    files = filesNamed(project, sourceNamedBy(given));
    if (files.empty())
      throw InputError(messages::projectLacksFile, given.text("FILE"),
                       quotedList(project.rows().fileTitles()));
  }
  const auto counts = handBack(pathOf(given, "--out"), project.labelling(),
                               suggest(project.labelling(), featuresOf(project)), files);
  note(Message(tell::handedBack, given.text("--out"), counts.byPerson, counts.byModel));
  if (counts.ties > 0) note(Message(messages::tiesExported, counts.ties));
  if (files.size() != 1 && project.rows().files.size() > 1) note(Message(tell::joinedTable));
  if (given.has("--json"))
    printJson({{"person", counts.byPerson}, {"model", counts.byModel}, {"disputed", counts.ties}});
}

}  // namespace attune::cli
