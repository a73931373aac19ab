#include "app/cli/command.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <charconv>

#include "app/cli/console.h"
#include "app/cli/manual.h"
#include "app/cli/messages.h"
#include "app/cli/signals.h"
#include "core/io/system.h"
#include "core/language/language.h"

namespace attune::cli {
namespace {

enum ExitStatus { Done = 0, Failed = 1, WrongInput = 2, Interrupted = 130 };

bool isFlag(const Option& option) {
  return option.value.empty() && option.name.starts_with('-');
}

// What is wrong with a call. CLI11 knows only English, so its commonest complaints are said again.
std::string describe(const CLI::ParseError& problem, const CLI::App& program,
                     const std::string& lastWord) {
  const auto is = [&](CLI::ExitCodes kind) {
    return problem.get_exit_code() == static_cast<int>(kind);
  };
  const auto called = program.get_subcommands();
  if (is(CLI::ExitCodes::ExtrasError)) {
    auto extras = fmt::format("{}", fmt::join(program.remaining(true), " "));
    std::erase(extras, '\0');
    return Message(phrase("Help", "{0} was not expected"), extras).text();
  }
  if (called.empty()) return translate(phrase("Help", "A command is required"));
  for (const auto* option : called.front()->get_options()) {
    const auto name = option->get_name();
    if (is(CLI::ExitCodes::RequiredError) && option->get_required() && option->empty()) {
      return Message(phrase("Help", "{0} is required"), name).text();
    }
    if (is(CLI::ExitCodes::ArgumentMismatch) && name == lastWord && option->empty()) {
      return Message(phrase("Help", "{0} needs a value"), name).text();
    }
  }
  return problem.what();
}

void declare(CLI::App& program, const Command& command) {
  auto* parser = program.add_subcommand(command.name);
  for (const auto& option : command.options) {
    if (isFlag(option)) {
      parser->add_flag(option.name)->disable_flag_override();
      continue;
    }
    auto* declared = parser->add_option(option.name, CLI::callback_t());
    declared->type_name(option.value)->required(option.required);
    if (option.repeatable) declared->take_all();
    if (option.repeatable && option.value.empty()) declared->expected(-1)->allow_extra_args();
  }
}

Arguments argumentsOf(const CLI::App& parser, const Command& command) {
  std::map<std::string, std::vector<std::string>, std::less<>> given;
  for (const auto& option : command.options) {
    auto values = parser.get_option(option.name)->results();
    for (auto& value : values) std::erase(value, '\0');
    if (values.empty()) continue;
    if (values.size() > 1 && !option.repeatable && !isFlag(option)) {
      throw InputError(messages::optionRepeated, option.name);
    }
    given[option.name] = values;
  }
  return Arguments(std::move(given));
}

// In CLI11's order, the last first. It would take [a,b] for a list, and give --text= the next word,
// so such words end in a zero byte, which no real argument has.
std::vector<std::string> wordsToParse(int argc, char** argv) {
  std::vector<std::string> words(std::reverse_iterator(argv + argc),
                                 std::reverse_iterator(argv + 1));
  for (auto& word : words) {
    if (word.ends_with(']') || (word.starts_with("--") && word.find('=') == word.size() - 1))
      word += '\0';
  }
  return words;
}

void parseAndRun(const std::vector<Command>& commands, int argc, char** argv) {
  CLI::App program;
  program.set_version_flag("--version", std::string("attune-cli ") + programVersion());
  program.require_subcommand(1);
  for (const auto& command : commands) declare(program, command);

  const std::string name = argc > 1 ? argv[1] : "";
  const auto command = std::ranges::find(commands, name, &Command::name);
  const bool known = command != commands.end();
  if (!known && !name.empty() && !name.starts_with('-')) {
    throw InputError(messages::unknownCommand, name);
  }
  try {
    program.parse(wordsToParse(argc, argv));
  } catch (const CLI::CallForHelp&) {
    known ? printHelp(*command) : printHelp(commands);
    flushOutput();
    return;
  } catch (const CLI::Success& request) {  // for the version
    program.exit(request);
    return;
  } catch (const CLI::ParseError& problem) {
    throw InputError(messages::wrongCall, describe(problem, program, argv[argc - 1]),
                     known ? name + " --help" : "--help");
  }
  if (!known) throw InputError(messages::unknownCommand, name);
  watchSignals(command->savesOnSignal);
  command->run(argumentsOf(*program.get_subcommand(name), *command));
  flushOutput();
}

}  // namespace

std::string Arguments::text(std::string_view name) const {
  return has(name) ? all(name).back() : std::string();
}

std::vector<std::string> Arguments::all(std::string_view name) const {
  const auto found = given_.find(name);
  return found != given_.end() ? found->second : std::vector<std::string>();
}

std::optional<std::int64_t> Arguments::integer(std::string_view name, std::int64_t minimum,
                                               std::int64_t maximum) const {
  if (!has(name)) return {};
  const auto typed = text(name);
  const char* end = typed.data() + typed.size();
  std::int64_t number = 0;
  const auto [stop, problem] = std::from_chars(typed.data(), end, number);
  if (problem != std::errc() || stop != end || number < minimum || number > maximum) {
    throw InputError(messages::optionNeedsInteger, name, typed, minimum, maximum);
  }
  return number;
}

std::size_t Arguments::choice(std::string_view name,
                              const std::vector<std::string>& choices) const {
  const auto found = has(name) ? std::ranges::find(choices, text(name)) : choices.begin();
  if (found == choices.end()) refuseChoice(name, text(name), choices);
  return found - choices.begin();
}

Settings Arguments::settings(std::initializer_list<std::string> keys) const {
  Settings given;
  for (const auto& key : keys) {
    if (has("--" + key)) given.set(key, text("--" + key));
  }
  for (const auto& assignment : all("--set")) given.assign(assignment);
  return given;
}

void Arguments::refuseBoth(std::string_view name, std::string_view other) const {
  if (has(name) && has(other)) throw InputError(messages::optionsExclude, name, other);
}

void Arguments::refuseWithout(std::string_view name, std::string_view other) const {
  if (has(name) && !has(other)) throw InputError(messages::optionNeedsOption, name, other);
}

void refuseChoice(std::string_view name, std::string_view typed,
                  const std::vector<std::string>& choices) {
  throw InputError(messages::notAChoice, name, typed, fmt::to_string(fmt::join(choices, ", ")));
}

Option jsonFlag() {
  return {"--json", "", phrase("CommandLine", "Print the result as JSON")};
}

std::string reasonOf(const std::exception& error) {
  if (const auto* own = dynamic_cast<const Error*>(&error)) return own->message().text();
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr)
    return translate(messages::outOfMemory);
  const std::string what = error.what();  // LibTorch adds a stack trace
  return what.substr(0, what.find('\n'));
}

int runProgram(const std::vector<Command>& commands, int argc, char** argv) {
  if (terminalTakesUtf8()) speak(userLanguage());
  try {
    auto all = commands;
    all.push_back(manualCommand(commands));
    parseAndRun(all, argc, argv);
    return Done;
  } catch (const Cancelled&) {
    return Interrupted;
  } catch (const std::exception& error) {
    note(Message(messages::errorLine, reasonOf(error)));
    return dynamic_cast<const InputError*>(&error) != nullptr ? WrongInput : Failed;
  }
}

}  // namespace attune::cli
