#include "app/cli/data_flags.h"

#include <algorithm>

#include "app/cli/console.h"
#include "app/cli/messages.h"
#include "core/data/labels.h"
#include "core/data/layout.h"
#include "core/io/error.h"
#include "core/label/project_data.h"
#include "core/text/unicode.h"

namespace attune::cli {
namespace {

constexpr auto headerContradicted =
    phrase("HeaderContradicted", "Give --header or --no-header, and not both.");
constexpr auto notAClassRule = phrase(
    "NotAClassRule",
    "--class {0} renames nothing. Write OLD=NEW, such as 1,2=negative, or 3= to drop a class.");

}  // namespace

// An empty value is mostly a shell variable that was never set, and must not mean "no file".
std::filesystem::path pathOf(const Arguments& arguments, std::string_view name) {
  if (std::ranges::count(arguments.all(name), "") > 0)
    throw InputError(messages::optionIsEmpty, name);
  return arguments.text(name);
}

std::vector<Option> withReadingFlags(std::vector<Option> options) {
  options.insert(
      options.end(),
      {{"--encoding", "NAME", phrase("CommandLine", "The files' encoding, such as gb18030")},
       {"--text-column", "C[,C]",
        phrase("CommandLine", "Names, or numbers from 1; several are joined")},
       {"--label-column", "C[,C]",
        phrase("CommandLine",
               "A name, or a number from 1; or several columns of ticks or of label names")},
       {"--format", "F",
        phrase("CommandLine",
               "csv, tsv, semicolon, pipe, label-first, label-last, xlsx, xls, ods, jsonl, json, "
               "fasttext, lines, folders, "
               "nlpcc-emotion or nlpcc-reviews")},
       {"--separator", "S", phrase("CommandLine", "Any text that stands between the cells")},
       {"--sheet", "S", phrase("CommandLine", "The sheet of a workbook, by name or number")},
       {"--header", "", phrase("CommandLine", "The first row names the columns")},
       {"--no-header", "", phrase("CommandLine", "The first row is data")}});
  return options;
}

std::vector<Option> withDataFlags(std::vector<Option> options) {
  options = withReadingFlags(std::move(options));
  options.push_back({"--target", "T",
                     phrase("CommandLine", "single or multiple: how many labels a text may have")});
  options.push_back({"--label-separator", "S",
                     phrase("CommandLine", "What stands between the labels in one cell")});
  options.push_back(
      {"--label-cutoff", "SHARE",
       phrase("CommandLine", "In columns of shares, the least that gives a label (0.5)")});
  options.push_back({"--blank-is-none", "",
                     phrase("CommandLine", "A blank label means that none applies to the row")});
  options.push_back({"--group-column", "C",
                     phrase("CommandLine", "Rows with the same value in it stay in one part")});
  options.push_back({.name = "--class",
                     .value = "OLD[,OLD]=NEW",
                     .help = phrase("CommandLine",
                                    "Rename or merge classes, or drop them with nothing after =. "
                                    "OLD may be a range, LOW..HIGH"),
                     .repeatable = true});
  return options;
}

ReadOptions readOptionsFrom(const Arguments& arguments) {
  ReadOptions options{.encoding = arguments.text("--encoding"),
                      .sheet = arguments.text("--sheet"),
                      .textColumns = commaSeparated(arguments.text("--text-column")),
                      .labelColumn = arguments.text("--label-column"),
                      .groupColumn = arguments.text("--group-column"),
                      .target = parseTarget(arguments.text("--target")),
                      .labelSeparator = arguments.text("--label-separator"),
                      .separator = arguments.text("--separator"),
                      .blankIsNone = arguments.has("--blank-is-none")};
  if (arguments.has("--label-cutoff"))
    options.labelCutoff = parseCutoff(arguments.text("--label-cutoff"));
  if (arguments.has("--format")) {
    options.format = formatInfo(parseFormat(arguments.text("--format"))).id;
  }
  if (arguments.has("--header") && arguments.has("--no-header"))
    throw InputError(headerContradicted);
  if (arguments.has("--header") || arguments.has("--no-header")) {
    options.header = arguments.has("--header");
  }
  for (const auto& rule : arguments.all("--class")) {
    const auto equals = rule.rfind('=');
    const auto labels = commaSeparated(rule.substr(0, equals));
    if (equals == std::string::npos || labels.empty()) throw InputError(notAClassRule, rule);
    for (const auto& label : labels) options.classMap[label] = rule.substr(equals + 1);
  }
  return options;
}

DataSpec dataOf(const Arguments& arguments) {
  pathOf(arguments, "--train");
  const auto train = arguments.all("--train");
  DataSpec data{.train = {train.begin(), train.end()}, .options = readOptionsFrom(arguments)};
  for (const auto& [key, path] : kDataFiles)
    data.*path = pathOf(arguments, std::string("--") + key);
  return withProjectsAsFiles(std::move(data), warn);
}

}  // namespace attune::cli
