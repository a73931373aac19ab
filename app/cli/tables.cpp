#include "core/paper/tables.h"

#include <nlohmann/json.hpp>

#include "app/cli/commands.h"
#include "app/cli/messages.h"
#include "app/cli/signals.h"
#include "app/cli/study.h"
#include "core/data/labels.h"
#include "core/data/readers/records.h"
#include "core/language/language.h"

namespace attune::cli {
namespace {

std::vector<Measure> measuresFrom(const Arguments& arguments) {
  std::vector<Measure> measures;
  for (const auto& typed : commaSeparated(arguments.text("--measures"))) {
    auto name = labelKey(typed);
    std::ranges::replace(name, '-', '_');
    if (std::ranges::count(kMeasureNames, name) == 0)
      refuseChoice("--measures", typed, {kMeasureNames.begin(), kMeasureNames.end()});
    if (std::ranges::count(measures, measureNamed(name)) == 0)
      measures.push_back(measureNamed(name));
  }
  return measures;
}

std::size_t variantFrom(const Arguments& arguments, const Study& study) {
  if (!arguments.has("--against")) return 0;
  std::vector<std::string> names(study.variants.size());
  std::ranges::transform(study.variants, names.begin(), &Variant::name);
  for (const auto& known : {names, variantTitles(study)}) {
    if (const auto found = findNameOrNumber(known, arguments.text("--against"))) return *found;
  }
  throw InputError(messages::notAChoice, "--against", arguments.text("--against"),
                   quotedList(names));
}

Language languageFrom(const Arguments& arguments) {
  if (!arguments.has("--language")) return userLanguage();
  if (const auto named = languageNamed(arguments.text("--language"))) return *named;
  refuseChoice("--language", arguments.text("--language"), {"en", "zh"});
}

void writeStudyTables(const Arguments& arguments) {
  const auto language = languageFrom(arguments);
  TableOptions options{measuresFrom(arguments)};
  const auto results =
      readStudyResults(arguments.text("DIR"), ProgressBar().track(messages::barReading));
  options.against = variantFrom(arguments, results.study);
  if (results.count(CellState::Done) == 0)
    throw InputError(
        phrase("TablesCommand", "No run of the study in {0} is done yet. Run the study first."),
        results.folder);
  const auto [tables, warnings] = paperTables(results, options, language, {.stop = interruption()});
  for (const auto& warning : warnings) warn(warning);
  const auto files = writeTables(arguments.text("--out"), results, tables);
  if (!arguments.has("--json")) {
    for (const auto& file : files) print(file.string() + '\n');
    return;
  }
  Json json{{"files", files}, {"rows", studyJson(results).at("rows")}};
  for (const auto measure : measuresOf(results, options))
    json["comparisons"][std::string(nameOf(measure))] =
        comparisonsJson(results.study, compareAll(results, options.against, {&measure, 1}));
  printJson(json);
}

}  // namespace

Command tablesCommand() {
  return {
      .name = "tables",
      .summary = phrase("CommandLine",
                        "Write a study's tables for a paper, as LaTeX, Markdown, HTML and xlsx"),
      .options = {{"DIR", "", phrase("CommandLine", "The study's folder"), true},
                  {"--out", "FOLDER", phrase("CommandLine", "The folder for the tables"), true},
                  {"--measures", "M[,M]",
                   phrase("CommandLine",
                          "Of accuracy, macro_precision, macro_recall, macro_f1 and micro_f1")},
                  {"--against", "VARIANT",
                   phrase("CommandLine",
                          "The row that the others are tested against; the first by default")},
                  {"--language", "L", phrase("CommandLine", "The tables' language: en or zh")},
                  jsonFlag()},
      .run = writeStudyTables};
}

}  // namespace attune::cli
