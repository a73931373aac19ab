#pragma once

#include "core/run/run.h"

namespace attune::cli {

// Tells on standard error how a run is going: its data, a bar, and a line for each validation. The
// bar goes when the observer does.
RunObserver runDisplay();

}  // namespace attune::cli
