// The command `label`, and those of its actions that make a project and change its files or
// classes.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/data_flags.h"
#include "app/cli/encoders.h"
#include "app/cli/label_actions.h"
#include "app/cli/label_messages.h"
#include "app/cli/messages.h"
#include "core/data/labels.h"
#include "core/label/intake.h"
#include "core/text/unicode.h"

namespace attune::cli {
namespace {

namespace tell = messages::labelling;
using Access = LabelLog::Access;

// Even if none of its files can be read, since that may be what is being mended.
LabelProject openToChange(const Arguments& given) {
  ProgressBar bar;
  return {pathOf(given, "PROJECT"), given.has("--dry-run") ? Access::Read : Access::Write,
          bar.track(Message(messages::barReading))};
}

void finishChange(LabelProject& project, LabelProject draft, const Arguments& given) {
  project.commit(std::move(draft));
  LabelLog::sync(project.folder());
  std::ranges::for_each(project.warnings(), warn);
  if (given.has("--dry-run")) note(Message(tell::dryRun));
}

void reportSize(const LabelProject& project, const Arguments& given,
                const Json& more = Json::object()) {
  const auto& labelling = project.labelling();
  const auto labelled = labelling.counts().labelled;
  if (!given.has("--dry-run"))
    note(Message(tell::made, project.folder(), project.rows().present, labelled));
  Json json{
      {"project", project.folder().string()},
      {"rows", project.rows().present},
      {"labelled", labelled},
      {"classes", labelling.classes},
      {"target", labelling.target.name()},
      {"encoder", project.header().encoder.empty() ? Json() : Json(project.header().encoder)}};
  json.update(more);
  if (given.has("--json")) printJson(json);
}

// Those of --classes, with the descriptions of --describe, which may name others.
std::vector<ProjectClass> classesFrom(const Arguments& given, const LabelBook& book) {
  std::vector<ProjectClass> classes;
  for (const auto& name : commaSeparated(given.text("--classes"))) {
    if (!book.findClass(name)) classes.push_back({name});
  }
  for (const std::string_view typed : given.all("--describe")) {
    const auto equals = typed.find('=');
    if (equals == typed.npos || trim(typed.substr(0, equals)).empty())
      throw InputError(tell::needsOption, given.text("ACTION") + " --describe", "NAME=TEXT");
    classes.push_back(
        {labelSpelling(typed.substr(0, equals)), std::string(trim(typed.substr(equals + 1)))});
  }
  return classes;
}

void makeProject(const Arguments& given) {
  const auto files = given.all("FILE");
  const NewProject wanted{
      {files.begin(), files.end()},
      readOptionsFrom(given),
      pathOf(given, "--encoder"),
      classesFrom(given, {}),
      static_cast<std::uint64_t>(given.integer("--seed", 0, INT64_MAX).value_or(1))};
  for (const auto& line : LabelProject::create(pathOf(given, "PROJECT"), wanted,
                                               [](const std::string& name) { download(name, {}); }))
    note(line);
  const auto project = openProject(given, Access::Write);
  featuresOf(project);
  reportSize(project, given);
}

void tellIntake(const Intake& intake) {
  std::ranges::for_each(intake.notes, note);
  std::ranges::for_each(intake.summary, note);
}

void addFiles(const Arguments& given) {
  auto project = openToChange(given);
  auto draft = project.draft();
  std::vector<Intake> intakes;
  for (const auto& file : given.all("FILE"))
    intakes.push_back(addFile(draft, file, readOptionsFrom(given), given.text("--coder")));
  std::ranges::for_each(intakes, tellIntake);
  finishChange(project, std::move(draft), given);
  const auto sum = [&](std::size_t Intake::* count) {
    std::size_t total = 0;
    for (const auto& intake : intakes) total += intake.*count;
    return total;
  };
  reportSize(project, given,
             {{"new_rows", sum(&Intake::newRows)},
              {"known_rows", sum(&Intake::matched)},
              {"recorded", sum(&Intake::recorded)},
              {"disputes", sum(&Intake::disputes)}});
}

void importFile(const Arguments& given) {
  auto project = openToChange(given);
  if (project.rows().files.empty()) throw InputError(project.warnings().back());
  auto draft = project.draft();
  const auto intake =
      importLabels(draft, pathOf(given, "FILE"), readOptionsFrom(given), given.text("--coder"));
  tellIntake(intake);
  finishChange(project, std::move(draft), given);
  if (!given.has("--json")) return;
  printJson({{"matched", intake.matched},
             {"unmatched", intake.unmatched},
             {"recorded", intake.recorded},
             {"disputes", intake.disputes}});
}

void removeFile(const Arguments& given) {
  auto project = openToChange(given);
  auto draft = project.draft();
  const auto done = removeSource(draft, sourceNamedBy(given));
  finishChange(project, std::move(draft), given);
  note(done);
  reportSize(project, given);
}

void stepThroughHistory(const Arguments& given) {
  auto project = openToChange(given);
  const bool back = given.text("ACTION") == "undo";
  const auto done = back ? project.undo() : project.redo();
  if (!done) throw InputError(back ? tell::nothingToUndo : tell::nothingToRedo);
  LabelLog::sync(project.folder());
  note(*done);
  if (given.has("--json")) printJson({{back ? "undone" : "redone", done->text()}});
}

void changeClasses(const Arguments& given) {
  auto project = openProject(given, Access::Write);
  const auto& book = project.book();
  std::vector<Change> changes;
  std::vector<Message> merged;
  const auto renames = readOptionsFrom(given).classMap;
  for (const auto& [from, to] : renames) {
    const auto target = book.findClass(to);
    const bool merges = target && target != book.findClass(from);
    if (merges && std::ranges::any_of(
                      renames, [&](auto& other) { return book.findClass(other.first) == target; }))
      throw InputError(tell::renamesChained, to);
    if (!book.findClass(from) || trim(to).empty())
      throw InputError(tell::classLacking, from, to, quotedList(book.classNames()));
    if (merges) merged.emplace_back(tell::merged, from, to);
    changes.push_back({Change::Kind::Rename, from, to});
  }
  // After the renaming, so that an old name is free. One that it gave keeps its description.
  auto renamed = project.draft();
  renamed.record(changes);
  for (const auto& [name, description] : classesFrom(given, renamed.book()))
    changes.push_back({Change::Kind::Class, name, description});
  project.record(std::move(changes));
  LabelLog::sync(project.folder());
  std::ranges::for_each(merged, note);
  Json json{{"classes", book.classNames()}, {"descriptions", Json::object()}};
  for (const auto& [name, description] : book.classes()) {
    if (!description.empty()) json["descriptions"][name] = description;
    if (!given.has("--json")) print(printable(name) + '\n');
  }
  if (given.has("--json")) printJson(json);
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
      {"new",
       makeProject,
       {"FILE", "--encoder", "--classes", "--describe", "--seed"},
       "FILE",
       true},
      {"add", addFiles, {"FILE", "--coder", "--dry-run"}, "FILE", true},
      {"import", importFile, {"FILE", "--coder", "--dry-run"}, "FILE", true},
      {"remove", removeFile, {"FILE", "--sheet"}, "FILE"},
      {"groups", listTextGroups},
      {"next", listNextRows, {"--count", "--queue", "--by"}},
      {"set", setLabels, {"FILE", "--coder"}},
      {"undo", stepThroughHistory},
      {"redo", stepThroughHistory},
      {"classes", changeClasses, {"--classes", "--class", "--describe"}},
      {"sheet", sendSheet, {"--out", "--count", "--overlap", "--columns"}, "--out"},
      {"agreement", showAgreement, {"--out"}},
      {"status", showLabelStatus, {"--by", "--rating"}},
      {"report", saveReport, {"--out", "--by", "--rating"}, "--out"},
      {"model", saveModel, {"--out"}, "--out"},
      {"export", exportLabels, {"FILE", "--sheet", "--out"}, "--out"}};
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
  if (given.all("FILE").size() > 1 && action->name != "new" && action->name != "add")
    throw InputError(tell::needsOneFile, action->name);
  if (given.all("--by").size() > 1 && action->name != "report")
    throw InputError(tell::needsOneColumn, action->name);
  action->run(given);
}

}  // namespace

LabelProject openProject(const Arguments& given, LabelLog::Access access) {
  ProgressBar bar;
  LabelProject project(pathOf(given, "PROJECT"), access, bar.track(Message(messages::barReading)));
  if (project.rows().files.empty()) throw InputError(project.warnings().back());
  for (const auto& warning : project.warnings()) warn(warning);
  return project;
}

TextFeatures featuresOf(const LabelProject& project) {
  ProgressBar bar;
  return computeFeatures(project.rows().texts, project.header().encoder,
                         bar.track(Message(tell::reading)));
}

FindingsRequest findingsAsked(const Arguments& given) {
  return {given.all("--by"), given.text("--rating")};
}

std::string sourceNamedBy(const Arguments& given) {
  return given.text("FILE") + (given.has("--sheet") ? ':' + given.text("--sheet") : "");
}

Command labelCommand() {
  return {
      .name = "label",
      .summary = phrase("CommandLine", "Label the texts of a spreadsheet, and count the classes"),
      .options = withDataFlags(
          {{"ACTION", "",
            phrase("CommandLine",
                   "new, add, import, remove, groups, next, set, undo, redo, classes, sheet, "
                   "agreement, status, report, model or export"),
            true},
           {"PROJECT", "", phrase("CommandLine", "The folder of a labelling project"), true},
           {"FILE", "",
            phrase("CommandLine",
                   "The texts or labels; for set, lines of an id, a tab and a label"),
            false, true},
           encoderFlag(),
           {"--classes", "A[,B]", phrase("CommandLine", "Classes to start with, or to add")},
           {"--describe", "NAME=TEXT", phrase("CommandLine", "What belongs in a class"), false,
            true},
           {"--coder", "NAME", phrase("CommandLine", "Who gave these labels")},
           {"--dry-run", "", phrase("CommandLine", "Only say what adding or importing would do")},
           {"--overlap", "SHARE",
            phrase("CommandLine",
                   "Of a sheet's rows, those that others label too; 0.25 by default")},
           {"--columns", "C[,C]",
            phrase("CommandLine", "Columns that a sheet shows beside the text")},
           {"--seed", "N", phrase("CommandLine", "The same seed draws the same checks")},
           {"--count", "N",
            phrase("CommandLine", "How many rows: by default 20 to list, or 200 for a sheet")},
           {"--queue", "Q",
            phrase("CommandLine",
                   "useful (the default), checks, unsure, wrong, disputed or edited")},
           {"--by", "COLUMN",
            phrase("CommandLine", "Give the shares for each value, or each month, of this column"),
            false, true},
           {"--rating", "COLUMN",
            phrase("CommandLine", "Compare the classes by the ratings in this column")},
           {"--out", "FILE", phrase("CommandLine", "The file to write")},
           jsonFlag()}),
      .run = runLabelAction};
}

}  // namespace attune::cli
