#pragma once

#include "app/cli/command.h"
#include "core/io/progress.h"

namespace attune::cli {

Option encoderFlag();  // --encoder

// Gives an encoder's folder its whole path. Throws InputError when the model takes no encoder.
void settleEncoder(Settings& settings);

// Downloads the encoder unless it is here, with a progress bar.
void download(const std::string& name, const Progress& progress);

}  // namespace attune::cli
