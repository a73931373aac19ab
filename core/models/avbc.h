#pragma once

#include "core/models/registry.h"

namespace attune {

// Yin and Zhang's model: a topic model, and a BiLSTM classifier that attends with its topics.
ModelEntry avbcEntry();

}  // namespace attune
