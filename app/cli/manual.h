#pragma once

#include "app/cli/command.h"

namespace attune::cli {

// The hidden command that prints the man page of `commands`, which must outlive it.
Command manualCommand(const std::vector<Command>& commands);

}  // namespace attune::cli
