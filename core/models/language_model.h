#pragma once

#include "core/models/registry.h"

namespace attune {

// A BiLSTM that predicts each token's neighbours, for later runs to start from.
ModelEntry languageModelEntry();

}  // namespace attune
