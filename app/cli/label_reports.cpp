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
#include "core/label/project_model.h"
#include "core/label/report.h"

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

Json sharesJson(const PartShares& part, std::span<const std::string> classes) {
  auto json = Json::object();
  for (std::size_t i = 0; i < classes.size(); ++i)
    json[classes[i]] = part.ofClass.empty() ? Json() : estimateJson(part.ofClass[i]);
  return json;
}

TextTable sharesTable(const Findings& findings) {
  TextTable table{{findings.byColumns.empty() ? "" : findings.byColumns[0].column,
                   translate(messages::columnClass), translate(tell::share),
                   translate(messages::columnInterval)}};
  const auto add = [&](const std::string& title, const PartShares& part) {
    if (part.ofClass.empty())
      return table.push_back({title, translate(messages::sharesUnsupported)});
    for (const auto label : findings.order) {
      const auto& [value, low, high] = part.ofClass[label];
      table.push_back({title, findings.classes[label], percent(value), intervalText({low, high})});
    }
  };
  add("", findings.overall);
  for (const auto& shares : findings.byColumns) {
    for (const auto& part : shares.parts) add(titleOfPart(part), part);
  }
  return table;
}

// Returns the same in words.
std::vector<Message> addFindings(const Findings& findings, Json& json) {
  const auto classes = std::span(findings.classes).first(findings.classes.size() - 1);
  std::vector<Message> sentences;
  for (const auto& shares : findings.byColumns) {
    for (const auto& part : shares.parts) json["groups"][part.value] = sharesJson(part, classes);
    json["changes"] = json["stands_out"] = Json::array();
    for (const auto& [kind, label, part, p, words] : shares.contrasts) {
      using enum ShareContrast::Kind;
      kind == StandsOut
          ? json["stands_out"].push_back(
                {{"class", classes[label]}, {"value", shares.parts[part].value}, {"p", p}})
          : json["changes"].push_back({{"class", classes[label]},
                                       {"direction", kind == Rises ? "up" : "down"},
                                       {"p", p}});
    }
    sentences = shares.inWords();
    if (!sentences.empty()) sentences.emplace_back(messages::sharesAssume);
  }
  if (!findings.ratingColumn.empty()) json["ratings"] = Json::object();
  std::ranges::copy(findings.ratingsInWords(), std::back_inserter(sentences));
  for (const auto& gap : findings.ratings) {
    json["ratings"][classes[gap.label]] = {
        {"mean", gap.mean}, {"others", gap.others}, {"difference", estimateJson(gap.difference)}};
  }
  if (!findings.checksToAdd.empty()) sentences.push_back(findings.checksInWords);
  return sentences;
}

}  // namespace

void showLabelStatus(const Arguments& given) {
  const auto project = openProject(given, LabelLog::Access::Read);
  const auto& labelling = project.labelling();
  const auto features = featuresOf(project);
  const auto suggestions = suggest(labelling, features);
  const Estimates estimates(labelling, suggestions);
  const auto findings = findingsOf(labelling, suggestions, features, findingsAsked(given));
  const auto curve = measureLearning(labelling, features);
  const auto counts = labelling.counts();

  const auto& overall = findings.overall;
  Json json{{"rows", project.rows().present},
            {"labelled", counts.labelled},
            {"checked", counts.checks},
            {"disputes", labelling.disputedRows().size()},
            {"edited", labelling.editedRows().size()},
            {"counts", Json::object()},
            {"accuracy", estimateJson(estimates.accuracy())},
            {"shares", sharesJson(overall, labelling.classes)},
            {"unsure", overall.ofClass.empty() ? Json() : estimateJson(overall.ofClass.back())},
            {"curve", Json::array()},
            {"still_helps", curve.stillHelps ? Json(*curve.stillHelps) : Json()},
            {"new_groups", Json::array()}};
  for (std::size_t i = 0; const auto rows : counts.ofClass)
    json["counts"][labelling.classes[i++]] = rows;
  for (const auto& [labels, estimate] : curve.points)
    json["curve"].push_back({{"labels", labels}, {"accuracy", estimateJson(estimate)}});
  auto sentences = addFindings(findings, json);
  for (const auto& group : findNewGroups(features, project.rows())) {
    json["new_groups"].push_back({{"file", group.newIn},
                                  {"rows", group.rows},
                                  {"words", group.words},
                                  {"examples", examplesJson(group, labelling)}});
    sentences.push_back(describeNewGroup(group));
  }
  if (given.has("--json")) return printJson(json);
  printLine(Message(tell::counts, project.rows().present, counts.labelled, counts.checks));
  if (json["disputes"] != 0)
    printLine(Message(tell::disputes, json["disputes"].get<std::size_t>()));
  printLine(estimates.accuracyInWords());
  printLine(curve.inWords());
  print("\n");
  printTable(sharesTable(findings), 2);
  if (!sentences.empty()) print("\n");
  for (const auto& sentence : sentences) print(printable(sentence.text()) + '\n');
}

void saveReport(const Arguments& given) {
  const auto project = openProject(given, LabelLog::Access::Read);
  const auto& labelling = project.labelling();
  const auto features = featuresOf(project);
  const auto findings =
      findingsOf(labelling, suggest(labelling, features), features, findingsAsked(given));
  writeReport(pathOf(given, "--out"), project.name(), labelling, findings,
              findNewGroups(features, project.rows()));
  if (findings.overall.ofClass.empty()) warn(Message(messages::sharesWaitForChecks));
  note(Message(tell::wrote, given.text("--out")));
  if (given.has("--json")) printJson({{"report", given.text("--out")}});
}

void saveModel(const Arguments& given) {
  const auto project = openProject(given, LabelLog::Access::Read);
  const auto model = modelOfProject(project.name(), project.labelling(), featuresOf(project));
  model.save(pathOf(given, "--out"));
  note(Message(tell::wrote, given.text("--out")));
  std::ranges::for_each(model.card()->inWords(), note);
  if (given.has("--json"))
    printJson({{"model", given.text("--out")}, {"classes", model.classes()}});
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
