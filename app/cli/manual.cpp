#include "app/cli/manual.h"

#include <fmt/format.h>

#include "app/cli/console.h"
#include "app/cli/messages.h"
#include "core/language/language.h"
#include "core/settings/settings.h"

namespace attune::cli {
namespace {

constexpr auto anyCommand = phrase("Help", "COMMAND");
constexpr auto anyOptions = phrase("Help", "OPTIONS");
constexpr auto usageLine = phrase("Help", "Usage: attune-cli {0} [{1}]");

struct Entry {
  const char* term;
  Phrase meaning;
};

// Text that roff prints as it is, and may break after Chinese punctuation, which has no spaces.
std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    if (letter == '\\' || letter == '-') escaped += '\\';
    escaped += letter == '\\' ? 'e' : letter;
    for (const auto* mark : {"，", "。", "；", "、", "："}) {
      if (escaped.ends_with(mark)) escaped += "\\:";
    }
  }
  return escaped;
}

void printSection(const Phrase& title) {
  print(fmt::format(".SH \"{}\"\n", translate(title)));
}

void printEntry(std::string_view term, std::string_view value, const Phrase& meaning) {
  print(fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(term), roff(value),
                    roff(translate(meaning))));
}

void printEntries(const Phrase& title, std::initializer_list<Entry> entries) {
  printSection(title);
  for (const auto& [term, meaning] : entries) printEntry(term, "", meaning);
}

std::string usageOf(const Command& command) {
  auto usage = command.name;
  for (const auto& option : command.options) {
    if (option.required) {
      usage += ' ' + option.name + (option.value.empty() ? "" : ' ' + option.value);
    } else if (!option.name.starts_with('-')) {
      usage += " [" + option.name + ']';
    }
  }
  return usage;
}

void printManual(const std::vector<Command>& commands) {
  print(".\\\" -*- coding: UTF-8 -*-\n.TH ATTUNE\\-CLI 1 \"\" Attune\n.na\n.nh\n");
  printSection(phrase("Manual", "NAME"));
  print(fmt::format("attune\\-cli \\- {}\n", translate(messages::programSummary)));
  printSection(phrase("Manual", "SYNOPSIS"));
  print(fmt::format(".B attune\\-cli\n\\fI{}\\fR [\\fI{}\\fR]\n", translate(anyCommand),
                    translate(anyOptions)));

  printSection(phrase("Manual", "COMMANDS"));
  for (const auto& command : commands) {
    if (command.hidden) continue;
    print(
        fmt::format(".SS \"{}\"\n{}\n", roff(usageOf(command)), roff(translate(command.summary))));
    for (const auto& option : command.options) printEntry(option.name, option.value, option.help);
  }

  printSection(phrase("Manual", "SETTINGS"));
  print(roff(translate(phrase("Manual",
                              "Give each with --set. The defaults shown may differ by "
                              "model and with the size of the data."))) +
        '\n');
  for (const auto& spec : settingsTable()) {
    printEntry(spec.key, "= " + formatSetting(spec.fallback), spec.help);
  }

  printEntries(phrase("Manual", "EXIT STATUS"),
               {{"0", phrase("Manual", "Done.")},
                {"1", phrase("Manual", "The work failed.")},
                {"2", phrase("Manual", "A wrong call, or bad input.")},
                {"130", phrase("Manual", "Interrupted. A run writes a checkpoint first.")}});
  printEntries(phrase("Manual", "ENVIRONMENT"),
               {{"ATTUNE_WORKSPACE", phrase("Manual", "The folder for runs that have no --out.")},
                {languageVariable, phrase("Manual", "en or zh_CN, whatever the locale.")}});
  printEntries(phrase("Manual", "SEE ALSO"),
               {{"attune(1)", phrase("Manual", "The window.")},
                {"share/doc/attune-cli/docs", phrase("Manual", "The tutorial and the manual.")},
                {"share/attune", phrase("Manual", "Sample data and ready-made studies.")}});
}

}  // namespace

void printHelp(const std::vector<Command>& commands) {
  printLine(Message(messages::programSummary));
  printLine(Message(usageLine, translate(anyCommand), translate(anyOptions)));
  TextTable table{{}};
  for (const auto& command : commands) {
    if (!command.hidden) table.push_back({"  " + command.name, translate(command.summary)});
  }
  table.emplace_back();
  table.push_back({"  --help", translate(phrase("Help", "After a command, list its options"))});
  table.push_back({"  --version", translate(phrase("Help", "Print the version"))});
  printTable(table);
}

void printHelp(const Command& command) {
  printLine(Message(command.summary));
  printLine(Message(usageLine, usageOf(command), translate(anyOptions)));
  TextTable table{{}};
  for (const auto& option : command.options) {
    table.push_back({"  " + option.name + ' ' + option.value, translate(option.help)});
  }
  printTable(table);
}

Command manualCommand(const std::vector<Command>& commands) {
  return {.name = "manual",
          .summary = phrase("CommandLine", "Print the man page"),
          .options = {{"LANGUAGE", "", phrase("CommandLine", "en or zh_CN")}},
          .run =
              [&commands](const Arguments& arguments) {
                if (const auto named = languageNamed(arguments.text("LANGUAGE"))) speak(*named);
                printManual(commands);
              },
          .hidden = true};
}

}  // namespace attune::cli
