#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/io/message.h"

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

Option jsonFlag();  // --json

// Parses the call, runs its command, prints any error, and returns the exit status.
int runProgram(const std::vector<Command>& commands, int argc, char** argv);

}  // namespace attune::cli
