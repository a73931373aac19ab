#pragma once

#include "app/cli/command.h"
#include "core/io/progress.h"

namespace attune::cli {

Option encoderFlag();  // --encoder

// Downloads the encoder unless it is here, with a progress bar.
void download(const std::string& name, const Progress& progress);

}  // namespace attune::cli
