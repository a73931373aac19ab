#pragma once

#include "core/models/registry.h"

namespace attune {

// A linear classifier on the mean of a text's word vectors.
ModelEntry wordMeanEntry();

}  // namespace attune
