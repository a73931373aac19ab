#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/settings/settings.h"

namespace attune::cli {

struct Option {
  std::string name;   // "--out", or "RUN" for an argument that is known by its place
  std::string value;  // what the help calls its value; empty for a flag or such an argument
  Phrase help;
  bool required = false;
  bool repeatable = false;
};

// What was typed, by the options' names.
class Arguments {
 public:
  explicit Arguments(std::map<std::string, std::vector<std::string>, std::less<>> given)
      : given_(std::move(given)) {}

  bool has(std::string_view name) const { return given_.contains(name); }
  std::string text(std::string_view name) const;  // empty when it was not given
  std::vector<std::string> all(std::string_view name) const;
  // Throws InputError for anything but a whole number in the range.
  std::optional<std::int64_t> integer(std::string_view name, std::int64_t minimum,
                                      std::int64_t maximum) const;
  // The place of its value among `choices`; 0 when it was not given. Throws InputError for another.
  std::size_t choice(std::string_view name, const std::vector<std::string>& choices) const;
  int threads() const { return static_cast<int>(integer("--threads", 0, 1024).value_or(0)); }
  // The settings that have options of their own, such as "seed" for --seed, and --set over them.
  Settings settings(std::initializer_list<std::string> keys = {}) const;

  // Each throws InputError.
  void refuseBoth(std::string_view name, std::string_view other) const;
  void refuseWithout(std::string_view name, std::string_view other) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> given_;
};

// A subcommand. `run` ends by returning (status 0), or by throwing InputError (2), Cancelled (130)
// or anything else (1).
struct Command {
  std::string name;
  Phrase summary;
  std::vector<Option> options;
  std::function<void(const Arguments&)> run;
  bool savesOnSignal = false;  // a signal waits for `run`; otherwise only for a moment
  bool hidden = false;
};

// The options that several commands have.
Option jsonFlag();
inline const Option kThreadsFlag{"--threads", "N",
                                 phrase("CommandLine", "Threads to compute with")};
inline const Option kDeviceFlag{"--device", "D", phrase("CommandLine", "auto, cpu or cuda")};
inline const Option kSetFlag{"--set", "KEY=VALUE",
                             phrase("CommandLine", "A setting; may be repeated"), false, true};
inline const Option kMovedDataFlag{"--data", "DIR",
                                   phrase("CommandLine", "Where the run's data was moved to")};
inline const Option kModelArgument{
    "MODEL", "", phrase("CommandLine", "A model file, or the folder of a run"), true};
inline const Option kRunArgument{"RUN", "", phrase("CommandLine", "The folder of a run"), true};

[[noreturn]] void refuseChoice(std::string_view name, std::string_view typed,
                               const std::vector<std::string>& choices);

std::string reasonOf(const std::exception& error);  // on one line, in the user's language

// Parses the call, runs its command, prints any error, and returns the exit status.
int runProgram(const std::vector<Command>& commands, int argc, char** argv);

}  // namespace attune::cli
