#pragma once

#include "app/cli/command.h"

// --help and the man page, both written from the commands' own tables.
namespace attune::cli {

void printHelp(const std::vector<Command>& commands);
void printHelp(const Command& command);

// The hidden command that prints the man page of `commands`, which must outlive it.
Command manualCommand(const std::vector<Command>& commands);

}  // namespace attune::cli
