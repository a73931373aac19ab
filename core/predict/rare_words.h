#pragma once

#include "core/predict/trained_model.h"

namespace attune {

// A model of Attune 0.1 or 0.2 holds rare words and pairs, from which its training texts can be
// rebuilt. This takes them out, at some cost in accuracy. A later model comes back as it is.
TrainedModel withoutRareWords(TrainedModel model);

}  // namespace attune
