// The command `label`, whose actions make a labelling project, fill it, and report on it.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/data_flags.h"
#include "app/cli/encoders.h"
#include "app/cli/label_messages.h"
#include "app/cli/messages.h"
#include "app/cli/metrics_output.h"
#include "core/data/interpretation/label_cell.h"
#include "core/data/labels.h"
#include "core/io/system.h"
#include "core/label/breakdown.h"
#include "core/label/hand_back.h"
#include "core/label/messages.h"
#include "core/label/next_rows.h"
#include "core/label/project.h"
#include "core/text/unicode.h"

namespace attune::cli {
namespace {

namespace tell = messages::labelling;
using Access = LabelLog::Access;

LabelProject openProject(const Arguments& given, Access access) {
  ProgressBar bar;
  LabelProject project(pathOf(given, "PROJECT"), access, bar.track(Message(messages::barReading)));
  if (project.rows()->files.empty()) throw InputError(project.warnings().back());
  for (const auto& warning : project.warnings()) warn(warning);
  return project;
}

TextFeatures featuresOf(const LabelProject& project) {
  ProgressBar bar;
  return computeFeatures(project.rows()->texts, project.header().encoder,
                         bar.track(Message(tell::reading)));
}

void recordDurably(LabelProject& project, std::vector<LabelEvent> events) {
  project.record(std::move(events));
  LabelLog::sync(project.folder());
}

void reportSize(const LabelProject& project, const Arguments& given) {
  const auto labelling = project.labelling();
  const Suggestions none;
  const auto labelled = Estimates(labelling, none).labelledRows();
  note(Message(tell::made, project.folder(), project.rows()->rowsWithText, labelled));
  if (!given.has("--json")) return;
  printJson(
      {{"project", project.folder().string()},
       {"rows", project.rows()->rowsWithText},
       {"labelled", labelled},
       {"classes", labelling.classes},
       {"target", labelling.several ? kMultiple : kSingle},
       {"encoder", project.header().encoder.empty() ? Json() : Json(project.header().encoder)}});
}

void makeProject(const Arguments& given) {
  const auto files = given.all("FILE");
  const NewProject wanted{
      {files.begin(), files.end()},
      readOptionsFrom(given),
      pathOf(given, "--encoder"),
      commaSeparated(given.text("--classes")),
      static_cast<std::uint64_t>(given.integer("--seed", 0, INT64_MAX).value_or(1))};
  for (const auto& line : LabelProject::create(pathOf(given, "PROJECT"), wanted,
                                               [](const std::string& name) { download(name, {}); }))
    note(line);
  const auto project = openProject(given, Access::Write);
  featuresOf(project);
  reportSize(project, given);
}

void addFiles(const Arguments& given) {
  LabelProject project(pathOf(given, "PROJECT"), Access::Write);
  for (const auto& file : given.all("FILE")) {
    project.addFile(file, readOptionsFrom(given));
    for (const auto& warning : project.warnings()) warn(warning);
  }
  LabelLog::sync(project.folder());
  reportSize(project, given);
}

void listTexts(const Labelling& labelling, const Suggestions& suggestions,
               std::span<const NextText> texts, const Arguments& given) {
  const auto& rows = *labelling.rows;
  auto list = Json::array();
  for (const auto& [text, check, passed] : texts) {
    const auto& row = rows.rows[rows.firstRows[text]];
    const auto& labels = labelling.statusOf(text).labels;
    const auto suggestion = check || !suggestions.ready()
                                ? ""
                                : joinedName(suggestions.answerTo(text), labelling.classes);
    list.push_back({{"id", rows.idOf(text)},
                    {"line", row.record.line},
                    {"file", rows.files[row.file].file.string()},
                    {"copies", rows.copies[text]},
                    {"text", rows.texts[text]},
                    {"purpose", check ? "check" : "train"},
                    {"suggestion", suggestion.empty() ? Json() : Json(suggestion)},
                    {"label", labels ? Json(joinedName(*labels, labelling.classes)) : Json()}});
    if (given.has("--json")) continue;
    print(fmt::format("{}\t{}\t{}\t{}\t{}\n", rows.idOf(text), row.record.line,
                      check ? "check" : "train", printable(suggestion),
                      printable(rows.texts[text])));
  }
  if (given.has("--json")) printJson({{"rows", list}});
}

void listNext(const Arguments& given) {
  const std::size_t count = given.integer("--count", 1, 1'000'000).value_or(20);
  const auto queue = given.has("--queue") ? given.text("--queue") : "useful";
  if (queue != "useful" && queue != "unsure" && queue != "wrong")
    throw InputError(tell::needsOption, "next --queue", "useful, unsure, wrong");
  auto project = openProject(given, Access::Write);
  const auto features = featuresOf(project);
  const auto labelling = project.labelling();
  const auto suggestions = suggest(labelling, features);
  std::vector<NextText> texts;
  if (queue == "useful") {
    texts = chooseNext(labelling, suggestions,
                       groupTexts(features, labelling.rows->copies, labelling.seed), count);
    recordDurably(project, eventsOfOffering(project, texts));
  } else if (queue == "wrong") {
    for (const auto& suspect : disputedLabels(labelling, suggestions))
      texts.push_back({suspect.row});
  } else {
    for (const auto& [text, status] : labelling.statuses) {
      if (status.unsure && labelling.rows->copies[text] > 0) texts.push_back({text, status.check});
    }
  }
  listTexts(labelling, suggestions, std::span(texts).first(std::min(count, texts.size())), given);
}

// A class is never split, whatever marks its name has.
std::vector<std::string> labelsTyped(const LabelProject& project, std::string_view typed) {
  if (!project.header().several || project.book().findClass(typed)) return {std::string(typed)};
  if (typed == kNoLabel || labelKey(typed) == "none") return {};
  if (auto cell = parseLabelCell(typed); cell.form == LabelCell::Form::List)
    return std::move(cell.labels);
  auto marks = compatibilityForm(typed);
  const char separator = marks.find_first_of(";|\t") == std::string::npos ? ',' : ';';
  std::ranges::replace_if(marks, [](char letter) { return letter == '|' || letter == '\t'; }, ';');
  std::vector<std::string> labels;
  std::istringstream stream(marks);
  for (std::string label; std::getline(stream, label, separator);) {
    if (!trim(label).empty()) labels.emplace_back(trim(label));
  }
  return labels;
}

void setLabels(const Arguments& given) {
  const auto files = given.all("FILE");
  if (files.size() > 1 || (files.empty() && isTerminal(stdin)))
    throw InputError(tell::needsOption, "set", "FILE");
  const std::string file = files.empty() ? "-" : files.front();
  std::vector<std::string> lines;  // all before the lock, since `label next` may be what feeds them
  for (const auto input = decode(openBytes(file), "").text; const auto line = input->readLine();)
    lines.emplace_back(*line);
  auto project = openProject(given, Access::Write);
  const auto classesBefore = project.book().classes().size();
  std::vector<LabelEvent> events;
  for (std::size_t number = 1; number <= lines.size(); ++number) {
    const auto line = trim(lines[number - 1]);
    if (line.empty() || (events.empty() && comparisonKey(line) == "idlabel")) continue;
    const auto tab = std::min(line.find('\t'), line.size());
    const auto text = project.rows()->findId(comparisonKey(line.substr(0, tab)));
    const auto typed = trim(line.substr(tab));
    const bool noneApplies = project.header().several && typed.empty() &&
                             lines[number - 1].find('\t') != std::string::npos;
    const bool isListing =
        typed.find("\ttrain\t") != typed.npos || typed.find("\tcheck\t") != typed.npos;
    if (!text || isListing || (typed.empty() && !noneApplies) ||
        (!project.header().several && typed.find('\t') != std::string::npos))
      throw InputError(tell::lineUnclear, file, number);
    events.push_back(project.labelEvent(
        {&*text, 1}, typed == "?" ? std::nullopt : std::optional(labelsTyped(project, typed))));
  }
  const auto count = events.size();
  recordDurably(project, std::move(events));
  for (const auto& added : std::span(project.book().classes()).subspan(classesBefore))
    note(Message(tell::classMade, added.name));
  note(Message(tell::recorded, count));
  if (given.has("--json")) printJson({{"recorded", count}});
}

void undoLabel(const Arguments& given) {
  auto project = openProject(given, Access::Write);
  if (project.book().undoable() == nullptr) throw InputError(tell::nothingToUndo);
  recordDurably(project, {{.kind = LabelEvent::Kind::Undo}});
}

void changeClasses(const Arguments& given) {
  auto project = openProject(given, Access::Write);
  std::vector<LabelEvent> events;
  for (const auto& name : commaSeparated(given.text("--classes"))) {
    if (!project.book().findClass(name))
      events.push_back({.kind = LabelEvent::Kind::Class, .name = name});
  }
  std::vector<Message> merged;
  const auto renames = readOptionsFrom(given).classMap;
  for (const auto& [from, to] : renames) {
    const auto target = project.book().findClass(to);
    const bool merges = target && target != project.book().findClass(from);
    if (merges && std::ranges::any_of(renames, [&](auto& other) {
          return project.book().findClass(other.first) == target;
        }))
      throw InputError(tell::renamesChained, to);
    if (merges && project.book().findClass(from)) merged.emplace_back(tell::merged, from, to);
    if (!project.book().findClass(from) || trim(to).empty())
      throw InputError(tell::classLacking, from, to, quotedList(project.book().classNames()));
    events.push_back({.kind = LabelEvent::Kind::Rename, .name = from, .other = to});
  }
  recordDurably(project, std::move(events));
  std::ranges::for_each(merged, note);
  if (given.has("--json")) return printJson({{"classes", project.book().classNames()}});
  for (const auto& name : project.book().classNames()) print(printable(name) + '\n');
}

void listGroups(const Arguments& given) {
  constexpr std::size_t kExamples = 3;
  const auto project = openProject(given, Access::Read);
  const auto labelling = project.labelling();
  const auto& rows = *labelling.rows;
  const auto groups = groupTexts(featuresOf(project), rows.copies, labelling.seed);
  auto list = Json::array();
  std::vector<std::vector<std::string>> table{
      {translate(messages::columnRows), translate(messages::columnClass), translate(tell::words)}};
  for (std::size_t i = 0; const auto& cover : coverOf(groups, labelling)) {
    const auto& group = groups[i++];
    const auto commonest = cover.commonest ? labelling.classes[*cover.commonest] : "";
    auto examples = Json::array();
    for (const auto text : std::span(group.texts).first(std::min(kExamples, group.texts.size())))
      examples.push_back({{"id", rows.idOf(text)}, {"text", rows.texts[text]}});
    list.push_back({{"rows", group.rows},
                    {"words", group.words},
                    {"examples", examples},
                    {"labelled", cover.labelled},
                    {"commonest", cover.commonest ? Json(commonest) : Json()},
                    {"uncovered", cover.uncovered}});
    table.push_back({std::to_string(group.rows),
                     cover.uncovered ? translate(tell::uncovered) : commonest,
                     fmt::format("{}", fmt::join(group.words, " "))});
  }
  given.has("--json") ? printJson({{"groups", list}}) : printTable(table);
}

Json estimateJson(const ShareEstimate& estimate) {
  return {{"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}};
}

void showStatus(const Arguments& given) {
  const auto project = openProject(given, Access::Read);
  const auto labelling = project.labelling();
  const auto parts = given.has("--by") ? breakDown(*labelling.rows, given.text("--by"))
                                       : std::vector<RowsWithValue>();
  const auto features = featuresOf(project);
  const auto suggestions = suggest(labelling, features);
  const Estimates estimates(labelling, suggestions);
  const auto curve = measureLearning(labelling, features);
  std::vector<std::vector<std::string>> table{{given.text("--by"), translate(messages::columnClass),
                                               translate(tell::share),
                                               translate(messages::columnInterval)}};
  const auto addShares = [&](const std::string& value, std::span<const ShareEstimate> shares) {
    auto json = Json::object();
    for (std::size_t i = 0; const auto& share : shares) {
      json[labelling.classes[i]] = estimateJson(share);
      table.push_back({value, labelling.classes[i++], percent(share.value),
                       intervalText({share.low, share.high})});
    }
    return json;
  };
  const auto accuracy = estimates.accuracy();
  Json json{{"rows", labelling.rows->rowsWithText},
            {"labelled", estimates.labelledRows()},
            {"checked", estimates.checks()},
            {"accuracy", accuracy ? estimateJson(*accuracy) : Json()},
            {"shares", addShares("", estimates.shares())},
            {"curve", Json::array()},
            {"still_helps", curve.stillHelps ? Json(*curve.stillHelps) : Json()}};
  for (const auto& [labels, estimate] : curve.points)
    json["curve"].push_back({{"labels", labels}, {"accuracy", estimateJson(estimate)}});
  for (const auto& part : parts)
    json["groups"][part.value] = addShares(part.value, estimates.shares(part.texts));
  if (given.has("--json")) return printJson(json);
  printLine(Message(tell::counts, labelling.rows->rowsWithText, estimates.labelledRows(),
                    estimates.checks()));
  printLine(estimates.accuracyInWords());
  printLine(curve.inWords());
  print("\n");
  printTable(table, 2);
}

void exportRows(const Arguments& given) {
  const auto project = openProject(given, Access::Read);
  const auto labelling = project.labelling();
  std::optional<std::size_t> onlyFile;
  if (given.has("FILE")) {
    std::vector<std::string> names;
    for (const auto& file : labelling.rows->files) names.push_back(file.file.filename());
    onlyFile = findNameOrNumber(names, pathOf(given, "FILE").filename().string());
    if (!onlyFile)
      throw InputError(messages::projectLacksFile, given.text("FILE"), quotedList(names));
  }
  const auto counts = handBack(pathOf(given, "--out"), labelling,
                               suggest(labelling, featuresOf(project)), onlyFile);
  note(Message(tell::handedBack, given.text("--out"), counts.byPerson, counts.byModel));
  if (!onlyFile && labelling.rows->files.size() > 1) note(Message(tell::joinedTable));
  if (given.has("--json")) printJson({{"person", counts.byPerson}, {"model", counts.byModel}});
}

struct LabelAction {
  std::string name;
  void (*run)(const Arguments&);
  std::vector<std::string> takes;
  std::string needs;
  bool readsFiles = false;  // and so takes the data flags
};

void runLabelAction(const Arguments& given) {
  const std::vector<LabelAction> actions{
      {"new", makeProject, {"FILE", "--encoder", "--classes", "--seed"}, "FILE", true},
      {"add", addFiles, {"FILE"}, "FILE", true},
      {"groups", listGroups},
      {"next", listNext, {"--count", "--queue"}},
      {"set", setLabels, {"FILE"}},
      {"undo", undoLabel},
      {"classes", changeClasses, {"--classes", "--class"}},
      {"status", showStatus, {"--by"}},
      {"export", exportRows, {"FILE", "--out"}, "--out"}};
  const auto action = std::ranges::find(actions, given.text("ACTION"), &LabelAction::name);
  if (action == actions.end()) {
    std::vector<std::string> names(actions.size());
    std::ranges::transform(actions, names.begin(), &LabelAction::name);
    throw InputError(tell::unknownAction, given.text("ACTION"),
                     fmt::format("{}", fmt::join(names, ", ")));
  }
  const auto dataFlags = withDataFlags({});
  for (const auto& option : labelCommand().options) {
    const bool taken =
        option.required || option.name == "--json" ||
        std::ranges::count(action->takes, option.name) > 0 ||
        (action->readsFiles && std::ranges::count(dataFlags, option.name, &Option::name) > 0);
    if (given.has(option.name) && !taken)
      throw InputError(tell::idleOption, action->name, option.name);
  }
  if (!action->needs.empty() && !given.has(action->needs))
    throw InputError(tell::needsOption, action->name, action->needs);
  action->run(given);
}

}  // namespace

Command labelCommand() {
  return {
      .name = "label",
      .summary = phrase("CommandLine", "Label the texts of a spreadsheet, and count the classes"),
      .options = withDataFlags(
          {{"ACTION", "",
            phrase("CommandLine", "new, add, groups, next, set, undo, classes, status or export"),
            true},
           {"PROJECT", "", phrase("CommandLine", "The folder of a labelling project"), true},
           {"FILE", "",
            phrase("CommandLine", "The texts; for set, lines of an id, a tab and a label"), false,
            true},
           encoderFlag(),
           {"--classes", "A[,B]", phrase("CommandLine", "Classes to start with, or to add")},
           {"--seed", "N", phrase("CommandLine", "The same seed draws the same checks")},
           {"--count", "N", phrase("CommandLine", "How many rows to list; 20 by default")},
           {"--queue", "Q", phrase("CommandLine", "useful (the default), unsure or wrong")},
           {"--by", "COLUMN",
            phrase("CommandLine", "Give the shares for each value, or each month, of this column")},
           {"--out", "FILE",
            phrase("CommandLine", "Write the labelled rows to a .xlsx or .csv file")},
           jsonFlag()}),
      .run = runLabelAction};
}

}  // namespace attune::cli
