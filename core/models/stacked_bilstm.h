#pragma once

#include "core/models/registry.h"

namespace attune {

// The adversarial LSTM that is widely copied for IMDB, after Miyato, Dai and Goodfellow.
ModelEntry adversarialStackedBiLstmEntry();

}  // namespace attune
