#pragma once

#include "core/models/registry.h"

namespace attune {

// Kim's CNN, and a convolution that feeds an LSTM.
ModelEntry textCnnEntry();
ModelEntry cnnLstmEntry();

}  // namespace attune
